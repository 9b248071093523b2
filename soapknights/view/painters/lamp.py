"""A lamp, and the post, bracket or chain that joins it to whatever is nearest."""

from collections.abc import Iterator
from enum import Enum, auto
from functools import lru_cache

from soapknights.devices import images
from soapknights.devices.images import Blit
from soapknights.view.painters import strips
from soapknights.view.painters.easel import Easel
from soapknights.world.enemies.lamp import Lamp
from soapknights.world.geometry import Point
from soapknights.world.terrain import AIR, TILE, Terrain

_RING = 49  # from its foot up to where a chain is made fast
_LONGEST_ARM, _LONGEST_POST = 4 * TILE, 7 * TILE
_PLINTH = 11


class Mount(Enum):
    POST = auto()
    BRACKET = auto()
    CHAIN = auto()


@images.derived
@lru_cache(maxsize=256)
def mount_of(feet: Point, terrain: Terrain) -> tuple[Mount, int]:
    """What holds a lamp there, and the height of its floor or roof, or the place of its wall."""
    x, y = feet
    column = x // TILE
    rows = [n for n in range(terrain.height // TILE) if terrain.cell(column, n) != AIR]
    floor = next((row * TILE for row in rows if row * TILE > y - TILE // 2), None)
    roof = next(((row + 1) * TILE for row in rows[::-1] if (row + 1) * TILE <= y - TILE), None)
    faces = [
        (column + way * step + (way < 0)) * TILE
        for step in range(1, _LONGEST_ARM // TILE + 1)
        for way in (-1, 1)
        if all(terrain.solid_at(x + way * step * TILE, y + down) for down in (0, TILE))
    ]
    if floor is not None and floor - y <= (2 * TILE if faces else _LONGEST_POST):
        return Mount.POST, floor
    if faces:
        return Mount.BRACKET, faces[0]
    if roof is None and floor is not None:
        return Mount.POST, floor
    return Mount.CHAIN, roof or 0


def paint_lamp_irons(easel: Easel) -> Iterator[Blit]:
    """A chain shows even when its lamp is far below the view."""
    world = easel.world
    for thing in world.things_in(easel.view.inflate(4 * _LONGEST_ARM, 2 * world.terrain.height)):
        if isinstance(thing, Lamp):
            yield from _mount(thing, easel)


def _mount(lamp: Lamp, easel: Easel) -> Iterator[Blit]:
    sheet, view, (x, y) = images.sprites(lamp.kind), easel.view, lamp.feet
    mount, end = mount_of(lamp.feet, easel.world.level.terrain)
    if mount is Mount.POST:
        yield from strips.down(sheet["post"].frame(), x, y, end, view)
        if end - y >= _PLINTH:
            yield sheet["plinth"].frame().at(x, end)
        if end - y >= 2 * TILE:
            yield sheet["collar"].frame().at(x, y + 5)
    elif mount is Mount.BRACKET:
        yield from strips.across(sheet["arm"].frame(), min(x - 4, end), max(x + 5, end), y, view)
        yield sheet["scroll"].frame(mirrored=end > x).at(end, y)
        yield sheet["drop"].frame().at(x, y + 2)
    else:
        yield from strips.down(sheet["chain"].frame(), x, end, y - _RING, view)
        yield sheet["rose"].frame().at(x, end)
        yield sheet["drop"].frame().at(x, y)
