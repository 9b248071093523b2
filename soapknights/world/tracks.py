"""The paths of the platforms that he can stand on and that are not part of the terrain."""

import math
from dataclasses import dataclass
from typing import Self

from pygame import Rect

from soapknights.world.geometry import Point, distance
from soapknights.world.terrain import TILE
from soapknights.world.tuning import TICKS_PER_SECOND

REST = 30  # ticks at each end


@dataclass(frozen=True)
class Track:
    """To and fro for ever. Where it is depends on the tick alone."""

    start: Point  # of its top-left corner
    width: int
    travel: Point = (0, 0)
    travel_ticks: int = 1
    began: int = 0
    carry: float = 0  # the speed across that he keeps when he jumps off it

    @classmethod
    def along(cls, box: Rect, tiles: tuple[float, float], speed: float, began: int) -> Self:
        travel = round(tiles[0] * TILE), round(tiles[1] * TILE)
        ticks = distance((0, 0), tiles) / speed * TICKS_PER_SECOND
        return cls(box.topleft, box.width, travel, max(math.ceil(ticks), 1), began)

    @property
    def period(self) -> int:
        return 2 * (self.travel_ticks + REST) if any(self.travel) else 1

    @property
    def outing(self) -> int:
        """Ticks in which it goes everywhere that it ever will."""
        return self.period // 2

    @property
    def sweep(self) -> Rect:
        """Everywhere that its top edge goes."""
        top = Rect(self.start, (self.width, 1))
        return top.union(top.move(self.travel))

    def position(self, tick: int) -> Point:
        (x, y), (across, down), ticks = self.start, self.travel, self.travel_ticks
        legs, elapsed = divmod(tick - self.began, ticks + REST)
        moved = elapsed - REST if elapsed > REST else 0
        if legs % 2:
            moved = ticks - moved
        return x + across * moved // ticks, y + down * moved // ticks


@dataclass(frozen=True)
class Drift(Track):
    """One tick's travel of something that finds its way as it goes."""

    @property
    def period(self) -> int:
        return 1

    def position(self, tick: int) -> Point:
        (x, y), (across, down) = self.start, self.travel
        return (x + across, y + down) if tick > self.began else (x, y)
