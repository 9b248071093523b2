"""Heaps of lather."""

import math
import random

from assets.source.kit.canvas import Canvas
from assets.source.kit.masks import Mask, Points, grow, shift
from assets.source.kit.palette import PEARL, PINK, WATER, WHITE


def lather(canvas: Canvas, balls: Points, edge: int | None = None) -> Mask:
    """One merged heap of (x, y, radius) balls, outlined in `edge`."""
    heap = canvas.nothing()
    for x, y, radius in balls:
        heap |= canvas.ellipse(x, y, radius)
    if edge is not None:
        canvas[grow(heap)] = edge
    canvas[heap] = WHITE
    canvas[heap & ~shift(heap, -1, -3)] = PEARL[1]
    canvas[heap & ~shift(heap, 0, -1)] = PEARL[0]
    for x, y, radius in balls[1::2]:
        canvas[_underside(canvas.ellipse(x, y, radius)) & shift(heap, 0, -2)] = PEARL[1]
    rng = random.Random(len(balls))
    for x, y, radius in balls:
        if radius >= 5:
            _add_bubbles(canvas, heap, x, y, int(radius), rng)
    return heap


def _underside(mask: Mask) -> Mask:
    return mask & ~shift(mask, -1, -1)


def _add_bubbles(
    canvas: Canvas, heap: Mask, x: float, y: float, radius: int, rng: random.Random
) -> None:
    """Plain lather reads as snow and ringed cells as eyes: so arcs inside, bubbles on the rim."""
    for _ in range(radius // 3):
        dx, dy = (rng.randint(-radius // 2, radius // 2) for _ in range(2))
        cell = canvas.ellipse(x + dx, y + dy, rng.randint(1, 3))
        canvas[_underside(cell) & heap] = rng.choice((WATER[3], PEARL[1], PINK[3]))
    for angle in (rng.uniform(3.3, 4.4), rng.uniform(5, 6.1)):
        rim_x = round(x + (radius + 1) * math.cos(angle))
        rim_y = round(y + (radius + 1) * math.sin(angle))
        ball = canvas.ellipse(rim_x, rim_y, rng.choice((1, 2, 2, 3)))
        if not (heap & canvas.rect(rim_x, rim_y - 1, 1, 1)).any():
            canvas[ball] = WATER[2]
            canvas[ball & grow(~ball)] = WATER[3]
            canvas[ball & ~shift(ball, 1, 1)] = WHITE
