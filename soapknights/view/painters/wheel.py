"""A wheel with its dial, and the chain from it to what it winds."""

from collections.abc import Iterator

from soapknights.devices import images
from soapknights.devices.images import Blit
from soapknights.view.painters import strips
from soapknights.view.painters.easel import Easel, paint
from soapknights.world.geometry import Point, sign
from soapknights.world.terrain import TILE
from soapknights.world.thing import Thing, Windable
from soapknights.world.toys.gate import Gate
from soapknights.world.toys.moving_platform import MovingPlatform
from soapknights.world.toys.wheel import Wheel

_LEGS, _LONGEST_LEG = 16, 3 * TILE  # from its middle; it stands on them if the ground is near
_OVER_THE_WHEEL = 20  # the least height of a pulley
_BRIDLE = 36  # from a platform up to the ring that it hangs by
_RAILS = 5  # from a platform's ends in to its bridle


@paint.register
def _wheel(wheel: Wheel, easel: Easel) -> Iterator[Blit]:
    sheet, world = images.sprites(wheel.kind), easel.world
    x, y = wheel.feet
    for leg in (x - _LEGS, x + _LEGS):
        if ground := easel.ground_under((leg, y), _LONGEST_LEG):
            yield from strips.down(sheet["leg"].frame(), leg, y, ground, easel.view)
    yield sheet[wheel.clip].frame(wheel.frame + easel.overtime).at(*wheel.feet)
    if wheel.clip not in ("stuck", "freed") and wheel.number in world.links.wound_by:
        load, dial = world.thing(world.links.wound_by[wheel.number]), sheet["dial"]
        # Another wheel may have wound it since this one did.
        if isinstance(load, Windable) and (share := load.winding.at(world.tick)):
            yield dial.frame(max(int(share * (dial.ticks - 1)), 1)).at(*wheel.feet)


def paint_chains(easel: Easel) -> Iterator[Blit]:
    """They show even when both of their ends are out of view."""
    world = easel.world
    for number, wound in world.links.wound_by.items():
        if isinstance(load := world.thing(wound), Windable):
            yield from _chain(world.thing(number), load, easel)


def _chain(wheel: Thing, load: Windable, easel: Easel) -> Iterator[Blit]:
    """Up from the hub, across, and down to the load. The links run toward the wheel as it winds."""
    sheet, view = images.sheet("sprites/rigging"), easel.view
    hauled = round(load.winding.at(easel.world.tick) * load.haul[0])
    (hub_x, hub_y), ((x, y), highest) = wheel.box.center, _hitch(load)
    top, way = min(wheel.box.top - _OVER_THE_WHEEL, highest), sign(hub_x - x)
    level, upright = sheet["level"], sheet["upright"]
    yield from strips.across(level.frame(hauled * way), min(hub_x, x), max(hub_x, x), top, view)
    yield from strips.down(upright.frame(hauled), hub_x, top, hub_y, view)
    yield from strips.down(upright.frame(-hauled), x, top, y, view)
    for corner in (hub_x, x):
        yield sheet["pulley"].frame(-hauled * way).at(corner, top)
    if isinstance(load, MovingPlatform):
        box, stay = load.box, sheet["stay"].frame()
        yield strips.between(stay, (box.left + _RAILS, box.top + 1), (x, y))
        yield strips.between(stay, (x, y), (box.right - _RAILS, box.top + 1))
        yield sheet["ring"].frame().at(x, y)


def _hitch(load: Windable) -> tuple[Point, int]:
    """Where the chain is made fast, and the lowest that the pulley over that can be."""
    box = load.box
    if isinstance(load, MovingPlatform):
        return (box.centerx, box.top - _BRIDLE), load.highest - _BRIDLE - 10
    if isinstance(load, Gate) and load.hatch:
        return (box.left - 2, box.top), box.top - 3 * TILE
    return (box.centerx, box.top + 8), box.top + 8
