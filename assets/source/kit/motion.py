"""Loops, and things that point, fly and burst."""

import math
import random
from collections.abc import Callable, Iterator
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.lather import lather
from assets.source.kit.liquids import bubble
from assets.source.kit.masks import Mask, grow, shift
from assets.source.kit.palette import DARKER, FIRE, INK, MUD, WATER, WHITE, Ramp

Point = tuple[float, float]

# Nine aims from straight up to straight down, in degrees below level. Those between the
# diagonals are bent to slopes of one in two, which step evenly in pixels.
AIMS = (-90, -63.435, -45, -26.565, 0, 26.565, 45, 63.435, 90)
WET = (WATER[1], WATER[2], WHITE)
MUDDY = (MUD[1], MUD[3], MUD[4])


def toward(start: Point, degrees: float, distance: float) -> Point:
    angle = math.radians(degrees)
    return start[0] + distance * math.cos(angle), start[1] + distance * math.sin(angle)


def phases(count: int) -> list[float]:
    """Even steps around a loop that closes at 1."""
    return [frame / count for frame in range(count)]


def looped(draw: Callable[[float], Canvas], count: int) -> list[Canvas]:
    """The frames of a loop, drawn from their phases."""
    return [draw(phase) for phase in phases(count)]


def swing(phase: float) -> float:
    """Out to 1, over to -1 and back, once a loop."""
    return math.sin(phase * math.tau)


def ages(count: int) -> list[float]:
    """Even steps through a life, from 0 to 1 inclusive."""
    return [frame / (count - 1) for frame in range(count)]


class Axis:
    """Every pixel's distance `along` a ray and `across` it, to draw a shape at any angle."""

    def __init__(self, canvas: Canvas, origin: Point, degrees: float) -> None:
        cos, sin = toward((0, 0), degrees, 1)
        dx, dy = canvas.x - origin[0], canvas.y - origin[1]
        self.along: NDArray[np.float64] = np.round(dx * cos + dy * sin, 3)
        self.across: NDArray[np.float64] = np.round(dy * cos - dx * sin, 3)

    def bar(self, start: float, stop: float, half_width: float, offset: float = 0) -> Mask:
        within = (self.along >= start) & (self.along <= stop)
        return within & (abs(self.across - offset) <= half_width)


@dataclass(frozen=True)
class Burst:
    """Pieces thrown in a fan of directions, which slow, sink and shrink as `age` nears 1."""

    count: int
    reach: float
    size: float
    fan: tuple[float, float] = (-180, 180)
    sink: float = 0
    seed: int = 1

    def pieces(self, origin: Point, age: float) -> Iterator[tuple[int, int, float]]:
        """Each surviving piece's x, y and radius."""
        rng = random.Random(self.seed)
        first, last = self.fan
        for index in range(self.count):
            heading = first + (last - first) * (index + rng.uniform(0.25, 0.75)) / self.count
            reach = self.reach * rng.uniform(0.6, 1) * (1 - 0.6 * (1 - age) ** 2)
            life = rng.uniform(0.8, 1.15)
            radius = self.size * rng.uniform(0.7, 1.1) * (1 - (age / life) ** 2)
            x, y = toward(origin, heading, reach)
            if radius > 0.2:
                yield round(x), round(y + self.sink * age**2), radius


def fling(canvas: Canvas, burst: Burst, origin: Point, age: float, ramp: Ramp) -> None:
    """Drops in (dark, mid, glint), with tails that point back while they are still fast."""
    for x, y, radius in burst.pieces(origin, age):
        back = math.degrees(math.atan2(origin[1] - y, origin[0] - x))
        tail = toward((x, y), back, radius * 3.2 * (1 - age))
        drop = canvas.limb([(*tail, 0.3), (x, y, radius)])
        canvas[drop] = ramp[1]
        if radius > 0.9:
            canvas[drop & ~shift(drop, 0, -1)] = ramp[0]
            canvas.dot(x - (radius > 1.5), y - 1, ramp[2])


def froth(canvas: Canvas, burst: Burst, origin: Point, age: float) -> None:
    """Lather that starts as one cloud and tears into clumps."""
    lather(canvas, [piece for piece in burst.pieces(origin, age) if piece[2] > 0.9])


def blow_bubbles(canvas: Canvas, burst: Burst, origin: Point, age: float) -> None:
    for x, y, radius in burst.pieces(origin, age):
        canvas.centre(bubble(math.ceil(radius)), x, y)


def mud_shot(radius: int, phase: float = 0) -> Canvas:
    """A tumbling lump of mud with the orange rim of danger, centred 3 px inside its canvas."""
    centre = radius + 3
    canvas = Canvas(2 * centre + 1, 2 * centre + 1)
    ball = canvas.ellipse(centre, centre, min(radius + 0.1, radius * 0.75 + 1.1))
    for lump in range(3):
        spot = toward((centre, centre), 120 * (lump + phase), radius * 0.66)
        ball |= canvas.ellipse(*spot, radius * 0.42)
    canvas[grow(ball)] = FIRE[1]
    canvas.form(ball, MUD[1:], puff=30)
    for pit in range(3):
        x, y = map(round, toward((centre, centre), 120 * (pit + phase) + 60, radius * 0.55))
        canvas.remap(canvas.ellipse(x, y, radius / 7), DARKER)
    if radius > 2:
        glint = centre - radius // 2 - 1
        canvas.put(grid(".Y Yd" if radius < 5 else ".YY Yd. Y.."), glint, glint)
    return canvas.outline(INK[0], MUD[0])
