"""Lines to hang from."""

from dataclasses import dataclass
from itertools import pairwise

from pygame import Rect

from soapknights.world.geometry import Point


@dataclass(frozen=True)
class Line:
    points: tuple[Point, ...]  # from left to right, no two above one another

    @property
    def left(self) -> int:
        return self.points[0][0]

    @property
    def right(self) -> int:
        return self.points[-1][0]

    @property
    def box(self) -> Rect:
        return Rect(self.points[0], (1, 1)).unionall([Rect(at, (1, 1)) for at in self.points])

    def height(self, x: int) -> int:
        (left, top), (right, bottom) = self._span(x)
        return top + (bottom - top) * (x - left) // (right - left)

    def slope(self, x: int) -> float:
        """How far it falls for each pixel to the right."""
        (left, top), (right, bottom) = self._span(x)
        return (bottom - top) / (right - left)

    def _span(self, x: int) -> tuple[Point, Point]:
        spans = list(pairwise(self.points))
        return next((span for span in spans if x < span[1][0]), spans[-1])
