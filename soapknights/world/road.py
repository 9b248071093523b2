"""The way that a chase goes."""

from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

from soapknights.world.geometry import Point, sign


@dataclass(frozen=True)
class Road:
    """It makes headway along one axis, so that any two places are one behind the other."""

    way: Point  # right, left, up or down
    marks: tuple[int, ...]  # the headway at each point, rising
    points: tuple[Point, ...]

    @classmethod
    def through(cls, points: Sequence[Point], way: Point) -> Self:
        """Points that make no headway on those before are left out."""
        kept: dict[int, Point] = {}
        for x, y in points:
            mark = x * way[0] + y * way[1]
            if not kept or mark > next(reversed(kept)):
                kept[mark] = x, y
        return cls(way, tuple(kept), tuple(kept.values()))

    @property
    def start(self) -> int:
        return self.marks[0]

    @property
    def end(self) -> int:
        return self.marks[-1]

    def headway(self, at: Point) -> int:
        return at[0] * self.way[0] + at[1] * self.way[1]

    def point(self, headway: float) -> Point:
        span = self._span(headway)
        (x, y), (next_x, next_y) = self.points[span - 1 : span + 1]
        share = (headway - self.marks[span - 1]) / (self.marks[span] - self.marks[span - 1])
        return x + round((next_x - x) * share), y + round((next_y - y) * share)

    def fall(self, headway: float) -> float:
        """How far it drops there, for each pixel of headway."""
        span = self._span(headway)
        drop = self.points[span][1] - self.points[span - 1][1]
        return drop / (self.marks[span] - self.marks[span - 1])

    def _span(self, headway: float) -> int:
        return bisect_right(self.marks, headway, 1, len(self.marks) - 1)


def way_of(points: Sequence[Point]) -> Point:
    """The direction in which the last point mostly lies from the first."""
    across, down = points[-1][0] - points[0][0], points[-1][1] - points[0][1]
    return (sign(across), 0) if abs(across) >= abs(down) else (0, sign(down))
