"""From one platform to another, which may be near it only once in many laps."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

from soapknights.autopilot.bench import Bench
from soapknights.autopilot.manoeuvres import Manoeuvre, Start
from soapknights.world.controls import IDLE, Controls
from soapknights.world.geometry import Point, sign
from soapknights.world.knight.tuning import RUN_SPEED
from soapknights.world.terrain import TILE

_LONGEST_WAIT = 2 * 60 * 60  # ticks
_EVERY, _A_JUMP = 10, 36
_EASY = 4 * TILE
_HIGHEST = 3 * TILE


@dataclass(frozen=True)
class Change:
    """Ride on until the jump is easy, or else as easy as it gets."""

    to: int
    hover: bool = False
    wait: int = 0

    def needs_toys(self, bench: Bench) -> bool:
        return False

    def script(self, bench: Bench) -> Iterator[Controls]:
        if chance := min(self._chances(bench), default=None):
            _, wait, goal = chance
            yield from [IDLE] * wait
            way = sign(goal[0] - bench.knight.box.centerx)
            yield from Manoeuvre(Start.JUMP, goal, way, hover=self.hover).script(bench)

    def _chances(self, bench: Bench) -> Iterator[tuple[int, int, Point]]:
        """How far off it is, how long until then, and where to steer."""
        knight, tick, tracks = bench.knight, bench.tick, bench.course.tracks
        assert knight.riding is not None
        own, other = tracks[knight.riding], tracks[self.to]
        along = knight.box.centerx - own.position(tick)[0]
        for wait in range(0, min(math.lcm(own.period, other.period), _LONGEST_WAIT), _EVERY):
            (x, y), (left, _) = own.position(tick + wait), other.position(tick + wait + _A_JUMP)
            flight = max(int(abs(left - x) / RUN_SPEED), _A_JUMP)
            left, top = other.position(tick + wait + flight)
            goal = max(left + TILE, min(x + along, left + other.width - TILE)), top
            if y - top <= _HIGHEST:
                gap = abs(goal[0] - x - along) + abs(top - y - TILE) // 2
                yield max(gap, _EASY), wait, goal
                if gap <= _EASY:
                    return
