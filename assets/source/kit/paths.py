"""Outlines typed as text: "x,y x,y", or "x,y,radius x,y,radius" for a stroke."""

from __future__ import annotations

import math
from dataclasses import dataclass

from assets.source.kit.masks import Points
from assets.source.kit.motion import Point


def path(text: str) -> Points:
    return [tuple(map(float, point.split(","))) for point in text.split()]


@dataclass(frozen=True)
class Place:
    """A part's own axes, turned clockwise in degrees. Call it to carry a path onto the canvas."""

    x: float = 0
    y: float = 0
    turn: float = 0
    side: int = 1  # -1 mirrors
    scale: float = 1

    @classmethod
    def aimed(cls, start: Point, end: Point) -> Place:
        """At `end`, with its x axis leading on, away from `start`."""
        return cls(*end, math.degrees(math.atan2(end[1] - start[1], end[0] - start[0])))

    def __call__(self, text: str) -> Points:
        return [
            (*self.point(x, y), *(radius * self.scale for radius in rest))
            for x, y, *rest in path(text)
        ]

    def point(self, x: float, y: float) -> Point:
        angle = math.radians(self.turn)
        cos, sin = math.cos(angle) * self.scale, math.sin(angle) * self.scale
        return self.x + x * self.side * cos - y * sin, self.y + x * self.side * sin + y * cos

    def pixel(self, x: float, y: float) -> tuple[int, int]:
        across, down = self.point(x, y)
        return round(across), round(down)
