"""What all the ice has in common: its colours, its facets, and the spikes that hang from it."""

import random

import numpy as np

from assets.source.kit.canvas import Canvas
from assets.source.kit.masks import Mask, shift
from assets.source.kit.palette import WATER, WHITE, lookup

NAVY, BLUE, CYAN, FOAM = WATER
WETTER = lookup({WHITE: FOAM, FOAM: CYAN, CYAN: BLUE})


class Facets:
    """Splits a canvas into straight-sided pieces, in a pattern that repeats."""

    def __init__(
        self, canvas: Canvas, period: tuple[int, int], count: tuple[int, int], seed: int
    ) -> None:
        rng, (width, height), (columns, rows) = random.Random(seed), period, count
        xs, ys = np.array(
            [
                ((c + r / 2 + rng.uniform(0, 0.6)) / columns, (r + rng.uniform(0, 0.7)) / rows)
                for c in range(columns)
                for r in range(rows)
            ]
        ).T[:, :, None, None]
        dx = (canvas.x - xs * width + width / 2) % width - width / 2
        dy = (canvas.y - ys * height + height / 2) % height - height / 2
        self.piece = np.hypot(dx, dy).argmin(axis=0)
        self.seams: Mask = (self.piece != np.roll(self.piece, 1, 0)) & (canvas.y > 0)
        self.seams |= (self.piece != np.roll(self.piece, 1, 1)) & (canvas.x > 0)


def hang_spike(canvas: Canvas, x: float, top: float, half_width: float, length: float) -> None:
    """Lit on its left."""
    left = 1 - (canvas.y - top) / max(length, 1)
    spike = (canvas.y >= top) & (left > 0) & (abs(canvas.x - x) <= half_width * left + 0.2)
    canvas[spike] = CYAN
    canvas[spike & (canvas.x > x)] = BLUE
    canvas[spike & (canvas.x <= x) & ~shift(spike, 1, 0)] = FOAM


def shadowed(canvas: Canvas, colour: int = NAVY) -> Canvas:
    """A thin pale thing needs a dark side, to show against snow."""
    canvas[shift(canvas.painted, 0, 1) & ~canvas.painted] = colour
    return canvas


def sheen(canvas: Canvas, period: int, *bands: tuple[int, int]) -> Mask:
    """Slanting bands of light, each with its place and its width."""
    slant = canvas.x + canvas.y
    return np.any([(slant - start) % period < width for start, width in bands], axis=0)  # type: ignore[no-any-return]
