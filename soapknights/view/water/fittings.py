"""What goes with a pool: the pipe from its valve, and its lily pads."""

from collections.abc import Iterator
from typing import NamedTuple

from pygame import Rect

from soapknights.devices import images
from soapknights.devices.images import Blit
from soapknights.view.painters import strips
from soapknights.world.geometry import sign
from soapknights.world.terrain import TILE
from soapknights.world.toys.lily_pad import LilyPad
from soapknights.world.toys.pool import Pool
from soapknights.world.toys.valve import Valve
from soapknights.world.world import World

_BURIED = 9  # how far under the valve's feet its pipe runs
_UNDER_WAY = 2.0  # the speed at which a pad needs no more hinting


class Plumbing(NamedTuple):
    valve: Valve
    pool: Pool
    x: int  # of the pipe that stands in the pool

    @property
    def flow(self) -> int:
        """1 while it fills the pool, and -1 while it drains it."""
        if self.valve.clip not in ("turn", "turn_back"):
            return 0
        rise = sign(self.pool.filled(1).height - self.pool.filled(0).height)
        return rise if self.valve.clip == "turn" else -rise


def plumbing_of(world: World) -> Iterator[Plumbing]:
    """A pipe stands in the open water that is nearest to its valve."""
    for pool in world.toys:
        if isinstance(pool, Pool) and "valve" in pool.linked:
            valve, box = world.thing(pool.linked["valve"]), pool.box
            assert isinstance(valve, Valve)
            middle = (pool.filled(0).top + pool.filled(1).top) // 2
            places = [
                (world.level.terrain.solid_at(x, middle), abs(abs(x - valve.feet[0]) - TILE), x)
                for x in range(box.left + TILE // 2, box.right, TILE)
            ]
            yield Plumbing(valve, pool, min(places)[2])


def paint_plumbing(plumbing: Plumbing, view: Rect, tick: int) -> Iterator[Blit]:
    """Two marks on the pipe, in the colours of the valve's two faces, show where the water goes."""
    (valve, pool, x), sheet, flow = plumbing, images.sprites("Valve"), plumbing.flow
    (start, ground), marks = valve.feet, (pool.filled(0).top, pool.filled(1).top)
    y, suffix = ground + _BURIED, "_flow" if flow else ""
    level, upright = sheet[f"level{suffix}"], sheet[f"upright{suffix}"]
    top, foot = min(y, min(marks) - 6), max(y, pool.box.bottom - 4)
    yield from strips.down(sheet["upright"].frame(), start, ground, y, view)
    along = level.frame(tick * flow * sign(x - start))
    yield from strips.across(along, min(start, x), max(start, x), y, view)
    yield from strips.down(upright.frame(tick * flow), x, top, foot, view)
    for joint in ((start, y), (x, y), (x, top), (x, foot)):
        yield sheet["elbow"].frame().at(*joint)
    for name, height in zip(("mark_level", "mark_turned"), marks, strict=True):
        yield sheet[name].frame(0, x > pool.box.centerx).at(x, min(height, foot) - 1)


def paint_pad(pad: LilyPad, world: World, bob: int, tick: int) -> Iterator[Blit]:
    """Until it is under way, chevrons behind whoever is aboard show where firing will send it."""
    sheet, (x, y) = images.sprites(pad.kind), pad.feet
    yield sheet[pad.clip].frame(tick + x if pad.clip == "idle" else pad.frame).at(x, y + bob)
    for knight in world.knights:
        if knight.riding == pad.number and pad.floating and abs(pad.vx) < _UNDER_WAY:
            yield sheet["drive"].frame(tick, knight.facing > 0).at(x, y + bob)
