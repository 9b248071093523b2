"""Moves under water, and which of them are worth trying."""

from collections.abc import Hashable, Iterator
from dataclasses import dataclass

from pygame import Rect

from soapknights.autopilot.bench import Bench
from soapknights.autopilot.chart import cell_at
from soapknights.autopilot.manoeuvres import LONGEST, Move, press, steer
from soapknights.world.advice import Advice
from soapknights.world.controls import Controls
from soapknights.world.geometry import Point, sign
from soapknights.world.knight import tuning
from soapknights.world.knight.knight import Knight
from soapknights.world.terrain import TILE

_STRETCH = 48  # ticks under water before he thinks again
_SWERVES = (0, -2 * TILE, 2 * TILE, -8 * TILE, 8 * TILE)
WITHIN_A_DIVE = 16 * TILE, 28 * TILE


@dataclass(frozen=True)
class Glide:
    """Steer for a column, until he is out or has been under for a while."""

    x: int
    push_off: bool = False
    wait: int = 0

    def needs_toys(self, bench: Bench) -> bool:
        return False

    def script(self, bench: Bench) -> Iterator[Controls]:
        knight = bench.knight
        for tick in range(_STRETCH):
            if knight.supported:
                return
            yield press(steer(knight, self.x), jump=self.push_off and tick == 1)
        for _ in range(LONGEST):  # A current may have run him out over a fall.
            if knight.supported or knight.submerged:
                return
            yield press(steer(knight, self.x))


def place_under(knight: Knight) -> Hashable:
    column, row = cell_at(knight.feet)
    return "diving", column // 2, row // 2, round(knight.spring / TILE), sign(knight.vy)


def glides(bench: Bench, prizes: list[Rect]) -> Iterator[tuple[Move, Point, float]]:
    """Each with where it is meant to end, and a guess of its ticks."""
    knight, (x, y) = bench.knight, bench.knight.feet
    around = knight.box.inflate(WITHIN_A_DIVE)
    switches = [toy.box for toy in bench.pliable if Advice.SLASH in toy.advice()]
    goals = [box.center for box in around.collideobjectsall([*prizes, *switches])]
    goals += [(x + swerve, y - round(knight.spring)) for swerve in _SWERVES]
    for goal in goals:
        yield Glide(goal[0]), goal, max(abs(goal[0] - x) / tuning.RUN_SPEED, 24)
        if not knight.fits(bench.course.terrain, 0, -1):
            yield Glide(goal[0], push_off=True), goal, _STRETCH
