"""A frost: its air and the rime round it, and the ledges that his spray has frozen into."""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from itertools import product

from pygame import Rect, Surface

from soapknights.devices import images
from soapknights.devices.images import Blit, Clip
from soapknights.view.painters.easel import Easel, paint
from soapknights.world.terrain import AIR, SOLID, TILE, Cell, Terrain, cells_in
from soapknights.world.toys.frost import Frost

LEDGES = "sprites/ledge"
PARTS = 3  # cells after which a bridge or a lid repeats
WEAK_TICKS = 60  # the end of a ledge's life, which shows
_TREMBLING_TICKS = 24
_COLDEST, _COOLING_TICKS = 4, 6  # the air's last picture, and how long each before it shows
_SQUARE = 8 * TILE  # the air is put together in these
_GLINT_TICKS, _GLINTS = 45, 2  # how often a square has new ones, and how many


@paint.register
def _frost(frost: Frost, easel: Easel) -> Iterator[Blit]:
    if frost.halted:
        return
    box, badge = frost.box, images.sprites(frost.kind)["corner"].frame(_coldness(frost))
    for x, y in product((box.left + 4, box.right - 5), (box.top + 4, box.bottom - 5)):
        yield badge.at(x, y)
    if frost.ice:
        yield from _ledges(frost.ice, frost.lasts, easel)


def paint_air(frost: Frost, easel: Easel) -> Iterator[Blit]:
    """Behind the water and every actor, so that it hides nothing."""
    box, cold, terrain = frost.box, _coldness(frost), easel.world.level.terrain
    seen, glint = box.clip(easel.view), images.sprites(frost.kind)["glint"]
    columns = range(seen.left - (seen.left - box.left) % _SQUARE, seen.right, _SQUARE)
    rows = range(seen.top - (seen.top - box.top) % _SQUARE, seen.bottom, _SQUARE)
    for x, y in product(columns, rows) if seen and not frost.halted else ():
        yield _square(terrain, (box.x, box.y, box.width, box.height), x, y, cold), (x, y)
        for number in range(_GLINTS if easel.flashes and cold == _COLDEST else 0):
            turn, age = divmod(easel.tick + number * 22 + (x + 3 * y) // 11, _GLINT_TICKS)
            if age < glint.ticks:
                seed = turn * _GLINTS + number + x + y
                at = x + seed * 47 % _SQUARE, y + seed * seed * 29 % (_SQUARE - 1)
                if box.collidepoint(at) and not terrain.solid_at(*at):
                    yield glint.by_tick[age].at(*at)


def _coldness(frost: Frost) -> int:
    steps = min(1 + frost.frame // _COOLING_TICKS, _COLDEST)
    return {"cold": _COLDEST, "mild": 0, "freeze": steps, "thaw": _COLDEST - steps}[frost.clip]


@images.derived
@lru_cache(maxsize=128)
def _square(
    terrain: Terrain, whole: tuple[int, int, int, int], left: int, top: int, cold: int
) -> Surface:
    sheet, box = images.sprites("Frost"), Rect(whole)
    area = box.clip(left, top, _SQUARE, _SQUARE)
    square = images.blank(area.size)
    square.blit(*sheet["air"].frame(cold).at(0, 0))
    for column, row in cells_in(area):
        cell = Rect(column * TILE, row * TILE, TILE, TILE)
        if terrain.cell(column, row) == SOLID:
            images.erase(square, cell.move(-left, -top))
            continue
        for side in ("top", "left", "bottom", "right"):
            if getattr(cell, side) == getattr(box, side):
                square.blit(*sheet[side].frame(cold).at(cell.x - left, cell.y - top))
    return images.finished(square)


def _ledges(ice: Mapping[Cell, int], lasts: int, easel: Easel) -> Iterator[Blit]:
    now, ground = easel.world.tick, easel.world.level.terrain.cell
    view, riser = easel.view.inflate(2 * TILE, 4 * TILE), images.sheet(LEDGES)["riser"]
    for (column, row), melts in ice.items():
        x, y = column * TILE, row * TILE
        if not view.collidepoint(x, y):
            continue
        left = (column - 1, row) not in ice and ground(column - 1, row) == AIR
        right = (column + 1, row) not in ice and ground(column + 1, row) == AIR
        grow, weak = _pieces(column % PARTS, left, right)
        age, life = now + easel.overtime - melts + lasts, melts - now
        if life > WEAK_TICKS or age < grow.ticks:
            for way, end in ((-1, left), (1, right)):
                if end and ice.get((column + way, row + 1), 0) > now + WEAK_TICKS:
                    yield riser.frame(0, way > 0).at(x + TILE * (way > 0), y)
            yield grow.by_tick[min(max(age, 0), grow.ticks - 1)].at(x, y)
        else:
            trembles = life < _TREMBLING_TICKS and not easel.overtime
            yield weak.frame(WEAK_TICKS - life).at(x, y + trembles * ((life // 3 + column) % 2))


@images.derived
@lru_cache(maxsize=4 * PARTS)
def _pieces(part: int, left: bool, right: bool) -> tuple[Clip, Clip]:
    """A cell's two clips. `left` and `right` say where the ledge ends."""
    sheet, name = images.sheet(LEDGES), f"{part}{'[' * left}{']' * right}"
    return sheet[f"grow{name}"], sheet[f"weak{name}"]
