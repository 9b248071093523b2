"""Pillars, leaded glass and carpets, for the castle's halls."""

import numpy as np

from assets.source.kit.canvas import Canvas
from assets.source.kit.masks import Mask, shift
from assets.source.kit.palette import DARKER, INK, STONE, Ramp

NIGHT_STONE = (INK[0], INK[1], *STONE[:3])


def pillar(canvas: Canvas, x: int, capital: int, foot: int, ramp: Ramp, radius: int = 10) -> None:
    """A column of drums, in five tones, that runs on up into the dark above its capital."""
    shaft = canvas.rect(x - radius, 0, 2 * radius + 1, foot)
    canvas.remap(shift(shaft, radius // 2, 0) & ~shaft, DARKER)
    across = (canvas.x - x) / radius
    tones = np.array(ramp)[[2, 3, 4, 3, 2, 1, 2]]
    canvas[shaft] = tones[np.digitize(across, (-0.9, -0.7, -0.45, -0.1, 0.5, 0.9))]
    canvas.remap(shaft & ((canvas.y + abs(canvas.x - x) // 7) % 22 == 0), DARKER)
    canvas.remap(shaft & (canvas.y < capital + 12), DARKER)
    mouldings = ((capital, 5, 5), (capital + 5, 2, 4), (foot - 20, 2, 4), (foot - 16, 4, 7))
    for y, overhang, height in (*mouldings, (foot - 9, 6, 10)):
        half = radius + overhang
        canvas.bevel(canvas.rect(x - half, y, 2 * half + 1, height), ramp[2], ramp[3], ramp[0], 2)


def leaded_glass(canvas: Canvas, opening: Mask, x: int, panes: Ramp, lead: int = INK[1]) -> None:
    rising = ((canvas.x - x + canvas.y * 0.6) // 8).astype(int)
    falling = ((canvas.x - x - canvas.y * 0.6) // 8).astype(int)
    canvas[opening] = np.array(panes)[
        (rising * 7 + falling * 3 + rising * falling + x) % len(panes)
    ]
    leads = (rising != np.roll(rising, 1, 1)) | (falling != np.roll(falling, 1, 1))
    canvas[opening & leads] = lead


def runner(canvas: Canvas, x: int, top: int, cloth: Ramp, braid: int) -> None:
    """A carpet in (dark, mid) that widens toward us, with a lozenge down its middle."""
    depth = np.maximum(canvas.y - 150, 1)
    across = abs(canvas.x - x) / depth / 0.3
    carpet = (across < 1) & (canvas.y >= top)
    canvas.remap(shift(carpet, 2, 0) & ~carpet, DARKER)
    canvas[carpet] = cloth[1]
    canvas[carpet & (abs(across - 0.87) < 0.05)] = braid
    lozenge = across / 0.5 + abs(np.log(depth) * 6.5 % 1 - 0.5) * 2.3
    for size, colour in ((1, cloth[0]), (0.72, cloth[1]), (0.38, braid)):
        canvas[carpet & (lozenge < size)] = colour
