"""What goes with a pool: the pipe from its valve, and its lily pads."""

from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from pygame import Rect

from soapknights.devices import images
from soapknights.devices.images import Blit
from soapknights.view.painters import strips
from soapknights.world.geometry import sign
from soapknights.world.terrain import TILE, Terrain
from soapknights.world.toys.lily_pad import LilyPad
from soapknights.world.toys.pool import Pool
from soapknights.world.toys.valve import Valve
from soapknights.world.world import World

_BURIED = 9  # how far under the valve's feet its pipe runs
_LONGEST_RUN = 20 * TILE  # a pool that is further from its valve has only its gauge
_UNDER_WAY = 2.0  # the speed at which a pad needs no more hinting


class Plumbing(NamedTuple):
    valve: Valve
    pool: Pool
    x: int  # of the pipe that stands in the pool
    joined: bool  # whether a pipe is seen to run to it from the valve
    lengths: list[tuple[int, int]]  # the top and foot of each part of it that no wall hides

    @property
    def box(self) -> Rect:
        """Round the whole of it."""
        return self.pool.box.union(self.valve.box).inflate(2 * TILE, 2 * TILE)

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
            x, y = min(places)[2], valve.feet[1] + _BURIED
            top, foot = min(pool.filled(0).top, pool.filled(1).top) - 6, box.bottom - 4
            joined = max(abs(x - valve.feet[0]), top - y, y - foot) <= _LONGEST_RUN
            if joined:
                top, foot = min(y, top), max(y, foot)
            yield Plumbing(
                valve, pool, x, joined, [*_in_the_open(x, top, foot, world.level.terrain)]
            )


def _in_the_open(x: int, top: int, foot: int, terrain: Terrain) -> Iterator[tuple[int, int]]:
    """Each goes a little way into the wall, where it ends in a joint."""
    rows = range(top // TILE, foot // TILE + 1)
    for hidden, run in groupby(rows, lambda row: terrain.solid_at(x, row * TILE)):
        if not hidden:
            shown = list(run)
            yield max(shown[0] * TILE - _BURIED, top), min((shown[-1] + 1) * TILE + _BURIED, foot)


def paint_plumbing(plumbing: Plumbing, view: Rect, tick: int) -> Iterator[Blit]:
    """Two marks on the pipe, in the colours of the valve's two faces, show where the water goes."""
    (valve, pool, x, joined, lengths), sheet, flow = (
        plumbing,
        images.sprites("Valve"),
        plumbing.flow,
    )
    (start, ground), marks = valve.feet, (pool.filled(0).top, pool.filled(1).top)
    y, suffix = ground + _BURIED, "_flow" if flow else ""
    level, upright = sheet[f"level{suffix}"], sheet[f"upright{suffix}"]
    joints = [(x, end) for length in lengths for end in length]
    if joined:
        joints += (start, y), (x, y)
        yield from strips.down(sheet["upright"].frame(), start, ground, y, view)
        along = level.frame(tick * flow * sign(x - start))
        yield from strips.across(along, min(start, x), max(start, x), y, view)
    for top, foot in lengths:
        yield from strips.down(upright.frame(tick * flow), x, top, foot, view)
    for joint in joints:
        yield sheet["elbow"].frame().at(*joint)
    for name, height in zip(("mark_level", "mark_turned"), marks, strict=True):
        yield sheet[name].frame(0, x > pool.box.centerx).at(x, min(height, pool.box.bottom - 4) - 1)


def paint_pad(pad: LilyPad, world: World, bob: int, tick: int) -> Iterator[Blit]:
    """Until it is under way, chevrons behind whoever is aboard show where firing will send it."""
    sheet, (x, y) = images.sprites(pad.kind), pad.feet
    yield sheet[pad.clip].frame(tick + x if pad.clip == "idle" else pad.frame).at(x, y + bob)
    for knight in world.knights:
        if knight.riding == pad.number and pad.floating and abs(pad.vx) < _UNDER_WAY:
            yield sheet["drive"].frame(tick, knight.facing > 0).at(x, y + bob)
