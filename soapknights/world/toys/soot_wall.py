"""A rolling bank of soot, in a temper."""

from collections.abc import Sequence
from dataclasses import replace

from pygame import Rect

from soapknights.world.geometry import Point
from soapknights.world.knight.knight import Knight
from soapknights.world.level import Placement
from soapknights.world.road import way_of
from soapknights.world.surroundings import Surroundings
from soapknights.world.terrain import TILE
from soapknights.world.thing import placeable
from soapknights.world.toys.pursuer import Pursuer, Stage, properties_at

TAKES_UP, TAKES_DOWN = 22 * TILE, 12 * TILE  # how far from its line it takes what he leaves
FAN_AHEAD, FAN_HEIGHT = 6 * TILE, 7 * TILE  # from the end of its line
CRASH_TICKS = 100  # until the fan has swallowed it


def goes_sideways(path: Sequence[Point]) -> bool:
    return not path or not way_of(path)[1]


@placeable
class SootWall(Pursuer):
    """Once woken it fills all that is behind its front, at any height. It needs no ground.

    A fan stands at the end of its line, and swallows it.
    """

    size = (6 * TILE, 6 * TILE)
    clips = ("idle", "warn", "run", "gloat", "wait", "crash", "gone")
    voiced = ("warn", "gloat", "crash", "gone")
    properties = properties_at(7.5)
    backing_speed = 5.0  # faster than a slide, so that he cannot get into it while it waits
    berth = size[0] // 2 + TILE // 2

    def __init__(self, placement: Placement, number: int) -> None:
        sideways = goes_sideways(placement.path)
        super().__init__(placement if sideways else replace(placement, path=()), number)

    @property
    def front(self) -> int:
        return self.box.right if self.facing > 0 else self.box.left

    @property
    def fan(self) -> Point:
        x, y = self.road.points[-1]
        return x + FAN_AHEAD * self.facing, y - FAN_HEIGHT

    @property
    def swath(self) -> Rect:
        box = self.box
        return Rect(box.x, box.bottom - TAKES_UP, box.width, TAKES_UP + TAKES_DOWN)

    def caught(self, world: Surroundings) -> Sequence[Knight]:
        return [each for each in world.living if (each.box.centerx - self.front) * self.facing < 0]

    def act(self, world: Surroundings) -> None:
        super().act(world)
        if self.stage is Stage.WAIT and self.lead < 0 and self.headway == self.road.start:
            self._enter(Stage.IDLE, world)  # He has driven it home, and may go by.
        elif self.clip == "crash" and world.tick >= self.since + CRASH_TICKS:
            self.begin("gone", world)
