"""Walls and arches."""

import math
import random

import numpy as np

from assets.source.kit.canvas import Canvas
from assets.source.kit.masks import Mask, wave
from assets.source.kit.palette import Ramp


def masonry(
    canvas: Canvas,
    wall: Mask,
    ramp: Ramp,
    seed: int = 1,
    brick: tuple[int, int] = (14, 7),
    amount: float = 0.5,
) -> None:
    """A flat wall in (dark, base, light), with bricks showing only in clusters."""
    dark, base, light = ramp
    width, height = brick
    rng = random.Random(seed)
    bricks = Canvas(canvas.width + width + 1, canvas.height + height + 1, base)
    for course, y in enumerate(range(0, canvas.height, height)):
        for x in range(course % 2 * width // 2, canvas.width, width):
            showing = wave(x + y * 1.7, seed, (97, 0.5)) + wave(y - x * 0.3, seed + 1, (53, 0.5))
            showing += rng.uniform(-0.45, 0.45)
            if showing < 0.9 - amount * 1.6:
                continue
            if showing > 0.72:
                bricks.pixels[y + 1 : y + height, x + 1 : x + width] = light
                for corner in ((1, 1), (width - 1, 1), (width - 1, height - 1)):
                    bricks.dot(x + corner[0], y + corner[1], base)
            bricks.pixels[y + height, x + 1 : x + width - rng.choice((0, 0, 4))] = dark
            bricks.pixels[y + 2 : y + height, x + width] = dark
    canvas[wall] = bricks.pixels[: canvas.height, : canvas.width]


def stone_arch(
    canvas: Canvas,
    x: float,
    top: float,
    radius: float,
    bottom: float,
    thickness: int,
    ramp: Ramp,
    point: float = 0,
    stones: int = 11,
) -> Mask:
    """Separate wedge stones on jambs, in (dark, mid, light), around `canvas.arch` of that size."""
    dark, mid, light = ramp
    ring = canvas.arch(x, top - thickness, radius + thickness, bottom, point)
    ring &= ~canvas.arch(x, top, radius, bottom + 1, point)
    spring = top + radius + point * 0.8
    wedge = (np.arctan2(spring - canvas.y, canvas.x - x) / math.pi * stones).astype(int)
    jamb = stones + 1 + (canvas.y - int(spring)) // (thickness + 4)
    stone = np.where(canvas.y < spring, wedge, jamb)
    for number in np.unique(stone[ring]):
        canvas.bevel(ring & (stone == number), mid, light, dark)
    return ring
