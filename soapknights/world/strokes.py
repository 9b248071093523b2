"""A piston's round. It follows from the tick alone, so the course can hold it as a track."""

import math
from dataclasses import dataclass
from functools import cache

from pygame import Rect

from soapknights.world.geometry import Point
from soapknights.world.tracks import Track

_LEAST_SLAM = 8  # ticks
_FASTEST = 14  # less than a tile, which is as far as whoever rides it can move at once


@dataclass(frozen=True)
class Stroke(Track):
    """From `began` on, it slams to the end of its travel, dwells, draws back and waits."""

    height: int = 0
    round_ticks: int = 1
    first: int = 0  # a tick at which it would strike

    @property
    def period(self) -> int:
        return self.round_ticks if any(self.travel) else 1

    @property
    def sweep(self) -> Rect:
        """Everywhere that its head goes."""
        head = Rect(self.start, (self.width, self.height))
        return head.union(head.move(self.travel))

    @property
    def slam_ticks(self) -> int:
        return _slam_ticks(self.travel[1])

    @property
    def flings(self) -> bool:
        """Whether it slams upward, and so throws off whoever is on it."""
        return self.travel[1] < 0

    def until_it_strikes(self, tick: int) -> int | None:
        """In ticks, which are 0 as it does; or None if it is still."""
        return (self.first - tick) % self.round_ticks if self._runs(tick) else None

    def position(self, tick: int) -> Point:
        if not self._runs(tick):
            return self.start
        offsets = _offsets(self.travel[1], self.round_ticks)
        return self.start[0], self.start[1] + offsets[(tick - self.first) % self.round_ticks]

    def head(self, tick: int) -> Rect:
        return Rect(self.position(tick), (self.width, self.height))

    def _runs(self, tick: int) -> bool:
        return tick >= self.began and self.travel[1] != 0


def rests_after(round_ticks: int) -> int:
    """Ticks from a strike until it is back."""
    return round_ticks * 7 // 12


@cache
def _slam_ticks(travel: int) -> int:
    return max(_LEAST_SLAM, math.ceil(2 * abs(travel) / _FASTEST))


@cache
def _offsets(travel: int, round_ticks: int) -> tuple[int, ...]:
    dwell, back, slam = round_ticks // 6, rests_after(round_ticks), _slam_ticks(travel)
    return (
        *[travel] * dwell,
        *(travel * (back - tick) // (back - dwell) for tick in range(dwell, back)),
        *[0] * (round_ticks - back - slam),
        *(travel * tick * tick // (slam * slam) for tick in range(slam)),
    )
