"""Small vector sums. Only exactly rounded arithmetic, so a replay is the same on any machine."""

import math

from pygame import Rect

Point = tuple[int, int]
Vector = tuple[float, float]


def sign(value: float) -> int:
    return (value > 0) - (value < 0)


def approach(value: float, goal: float, step: float) -> float:
    if value + step < goal:
        return value + step
    return value - step if value - step > goal else goal


def distance(start: Vector, end: Vector) -> float:
    dx, dy = end[0] - start[0], end[1] - start[1]
    return math.sqrt(dx * dx + dy * dy)


def heading(start: Vector, end: Vector, otherwise: Vector = (1, 0)) -> Vector:
    """The unit vector from one point to another, or `otherwise` if they are the same."""
    length = distance(start, end)
    return ((end[0] - start[0]) / length, (end[1] - start[1]) / length) if length else otherwise


def box_on(feet: Point, size: Point) -> Rect:
    return Rect(feet[0] - size[0] // 2, feet[1] - size[1], *size)


def box_ahead(feet: Point, facing: int, shape: tuple[int, int, int, int]) -> Rect:
    """A box given from the feet of someone who faces right, mirrored if they do not."""
    x, y, width, height = shape
    return Rect(feet[0] + (x if facing > 0 else -x - width), feet[1] + y, width, height)
