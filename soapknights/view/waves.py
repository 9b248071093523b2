"""One wave of cleaning, and what it has covered so far."""

import math
from dataclasses import dataclass, field
from functools import cache

from pygame import Rect

from soapknights.view import polygons
from soapknights.view.polygons import Polygon, Side
from soapknights.world.geometry import Point, Vector

_SCREEN_ACROSS = 760  # a wave this wide has left any screen that its middle is on


@dataclass(eq=False)
class Wave:
    """A disc that spreads until it fills its limit."""

    origin: Point
    limit: Polygon
    ticks: int = 0  # how long it takes to cross a screen; 0 for an ordinary wave's own pace
    owner: int | None = None
    age: int = 0
    settled: bool = False
    polygon: Polygon = field(default_factory=list)
    sides: list[Side] = field(default_factory=list)
    box: Rect = field(default_factory=Rect)

    @property
    def radius(self) -> float:
        return self.radius_at(self.age)

    def radius_at(self, age: int) -> float:
        if self.ticks:
            return _SCREEN_ACROSS * (0.4 * age / self.ticks + 0.6 * (age / self.ticks) ** 2)
        # Slow while it is in view, and then quick, however large the part is.
        return 4 * age + 0.02 * age**2 + max(age - 90, 0) ** 2

    def spread(self) -> None:
        self.age += 1
        radius = self.radius
        self.settled = all(math.dist(self.origin, corner) <= radius for corner in self.limit)
        self.polygon = self.limit if self.settled else _disc(self.origin, radius, self.limit)
        self.sides = polygons.sides(self.polygon)
        self.box = polygons.bounds(self.polygon) if self.polygon else Rect()

    def part_in(self, area: Rect) -> Polygon:
        if area.contains(self.box):
            return self.polygon
        return polygons.overlap(self.polygon, polygons.sides(polygons.corners(area)))

    def stirs(self, area: Rect) -> bool:
        """Whether its front may be crossing an area."""
        if self.settled or not self.box.colliderect(area):
            return False
        behind = self.radius_at(self.age - 1) * 0.98  # its disc has corners
        return any(math.dist(self.origin, each) > behind for each in polygons.corners(area))

    def covers(self, point: Vector) -> bool:
        return self.box.collidepoint(point) and polygons.contains(self.sides, point)


def _disc(centre: Point, radius: float, limit: Polygon, sides: int = 28) -> Polygon:
    ring = [(centre[0] + radius * x, centre[1] + radius * y) for x, y in _unit_disc(sides)]
    return polygons.overlap(ring, polygons.sides(limit))


def oval(box: Rect, sides: int = 12) -> Polygon:
    return [
        (box.centerx + box.w * x / 2, box.centery + box.h * y / 2) for x, y in _unit_disc(sides)
    ]


@cache
def _unit_disc(sides: int) -> Polygon:
    turns = (math.tau * side / sides for side in range(sides))
    return [(math.cos(turn), math.sin(turn)) for turn in turns]
