"""The track of a platform that follows a line."""

from bisect import bisect_right
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate, pairwise

from pygame import Rect

from soapknights.world.geometry import Point, distance
from soapknights.world.tracks import REST, Track
from soapknights.world.winding import Winding


@dataclass(frozen=True)
class Trail(Track):
    """To and fro along its bends; or round and round, if they end where they began."""

    bends: tuple[Point, ...] = ()  # from its start, which is the first of them
    winding: Winding | None = None  # if it goes only as far as it is wound

    @cached_property
    def marks(self) -> list[float]:
        """How far along it each bend is."""
        return [0, *accumulate(distance(*leg) for leg in pairwise(self.bends))]

    @property
    def loops(self) -> bool:
        return self.bends[0] == self.bends[-1]

    @property
    def period(self) -> int:
        return 1 if self.winding else (self.travel_ticks + REST) * (1 if self.loops else 2)

    @property
    def outing(self) -> int:
        return self.period if self.loops else super().outing

    @property
    def sweep(self) -> Rect:
        top = Rect(self.start, (self.width, 1))
        return top.unionall([top.move(bend) for bend in self.bends])

    def position(self, tick: int) -> Point:
        if self.winding:
            return self._at(self.winding.at(tick))
        legs, elapsed = divmod(tick - self.began, self.travel_ticks + REST)
        share = max(elapsed - REST, 0) / self.travel_ticks
        return self._at(1 - share if legs % 2 and not self.loops else share)

    def _at(self, share: float) -> Point:
        marks = self.marks
        gone = share * marks[-1]
        leg = bisect_right(marks, gone, hi=len(marks) - 1)
        (x, y), (to_x, to_y) = self.bends[leg - 1 : leg + 1]
        part = (gone - marks[leg - 1]) / (marks[leg] - marks[leg - 1])
        left, top = self.start
        return left + round(x + (to_x - x) * part), top + round(y + (to_y - y) * part)
