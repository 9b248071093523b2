"""Boolean masks, and the curves that shape them."""

import math
import random
from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

Mask = NDArray[np.bool_]
Points = Sequence[Sequence[float]]


def shift(mask: Mask, dx: int, dy: int, fill: bool = False) -> Mask:
    """Move a mask right and down. `mask & ~shift(mask, 0, 1)` is its top edge."""
    height, width = mask.shape
    moved = np.full_like(mask, fill)
    if abs(dx) < width and abs(dy) < height:
        moved[max(dy, 0) : height + min(dy, 0), max(dx, 0) : width + min(dx, 0)] = mask[
            max(-dy, 0) : height + min(-dy, 0), max(-dx, 0) : width + min(-dx, 0)
        ]
    return moved


def grow(mask: Mask, steps: int = 1) -> Mask:
    for _ in range(steps):
        mask = (
            mask | shift(mask, 1, 0) | shift(mask, -1, 0) | shift(mask, 0, 1) | shift(mask, 0, -1)
        )
    return mask


def shrink(mask: Mask, steps: int = 1) -> Mask:
    return ~grow(~mask, steps)


def spline(points: Points, closed: bool = True, steps: int = 8) -> list[tuple[float, ...]]:
    """A Catmull-Rom curve through points of any dimension, with `steps` samples a span."""
    knots = np.array(points, float)
    before, after = (knots[-1:], knots[:2]) if closed else (knots[:1], knots[-1:])
    padded = np.vstack([before, knots, after])
    t = (np.arange(steps) / steps)[:, None]
    spans = []
    for index in range(len(padded) - 3):
        a, b, c, d = padded[index : index + 4]
        bend = (2 * a - 5 * b + 4 * c - d) * t**2 + (3 * b - a - 3 * c + d) * t**3
        spans.append(b + ((c - a) * t + bend) / 2)
    if not closed:
        spans.append(knots[-1:])
    return [tuple(point) for point in np.vstack(spans).tolist()]


def wave(x: ArrayLike, seed: int, *octaves: tuple[float, float]) -> Any:
    """Sines of (period, amplitude) at seeded phases. It wraps at any multiple of every period."""
    rng = random.Random(seed)
    return sum(
        amplitude * np.sin(np.asarray(x) * math.tau / period + rng.random() * math.tau)
        for period, amplitude in octaves
    )
