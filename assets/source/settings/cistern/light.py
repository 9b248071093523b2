"""The cistern's light. All its stone is drawn in teal, and turns to marble when it is clean."""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from assets.source.kit.canvas import Canvas
from assets.source.kit.masks import Points, wave
from assets.source.kit.palette import (
    BRASS,
    DARKER,
    DEEP,
    INK,
    LEAF,
    LIGHTER,
    PEARL,
    STONE,
    WATER,
    WHITE,
    WIND,
    lookup,
)

TEAL = (*DEEP, *WIND)
_MARBLE = (*STONE[1:3], *PEARL[:2], BRASS[3], WHITE)
_SUNLIT = lookup({INK[0]: STONE[0]} | dict(zip(TEAL, _MARBLE, strict=True)))


def lit(canvas: Canvas, clean: bool) -> Canvas:
    """The finished picture for one mood."""
    return canvas.recoloured(_SUNLIT) if clean else canvas


def greens(clean: bool) -> tuple[int, ...]:
    return LEAF[1:] if clean else (DEEP[1], *LEAF[:2])


def shaft(canvas: Canvas, corners: Points) -> None:
    """A hard-edged beam: one step up the ramp."""
    canvas.remap(canvas.polygon(corners) & canvas.holds(*TEAL[:-1], *LEAF[:3]), LIGHTER)


def glow(canvas: Canvas, x: int, y: int, radius: int) -> None:
    """A pool of light that breaks up along the courses of the wall."""
    fray = np.array((0, 0, 3, 3, -2, 1, 1, -3))[canvas.y % 8]
    pool = np.hypot(abs(canvas.x - x) + fray, (canvas.y - y) * 0.85) < radius
    canvas.remap(pool & canvas.holds(*DEEP[:3]), LIGHTER)


def reflect(canvas: Canvas, level: int, depth: int, clean: bool) -> None:
    """Mirror what stands above the water line in shifted scanlines, ever more broken."""
    blues = (WATER[0], WATER[0], WATER[1], WATER[1], WATER[2], WATER[3], WATER[3])
    tint = lookup(dict(zip((*TEAL, WHITE), blues, strict=True))) if clean else DARKER
    for down in range(min(depth, canvas.height - level)):
        ripple = round(wave(down // 2, level, (2.6, 1.5 + down / 9), (5, 1)))
        # The median drops mortar lines, which would ripple into speckle.
        line = np.pad(canvas.pixels[level - 1 - down // 2 * 2], 4, mode="wrap")
        blurred = np.sort(sliding_window_view(line, 9))[:, 4]
        canvas.pixels[level + down] = tint[np.roll(blurred, ripple)]
