"""Dusk, or the smog that hides it."""

import math

import numpy as np

from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.moods import Mood
from assets.source.kit.palette import BRASS, DUSK, GRIME, MUD, PEARL, PINK, STONE, WHITE
from assets.source.kit.skies import banded_sky, cloud

SUN = (268, 96)
_BIRDS = ("kk...kk ..k.k.. ...k...", ".kk.kk. k..k..k", "k...k .k.k. ..k..")
# x, base, width, height
_BANKS = (
    (110, 66, 84, 20),
    (420, 78, 140, 38),
    (640, 58, 70, 16),
    (850, 88, 170, 44),
    (1130, 70, 110, 28),
)
_WISPS = ((250, 26, 64), (560, 20, 44), (760, 28, 80), (1010, 22, 56), (1250, 34, 40))


def sky(mood: Mood) -> Canvas:
    if mood.clean:
        canvas = banded_sky(640, 360, (PEARL[0], STONE[3], *DUSK), (24, 52, 102), seed=1)
        halo, ring, disc, core, bars = DUSK[1], BRASS[3], BRASS[3], WHITE, DUSK[0]
    else:
        canvas = banded_sky(640, 360, GRIME[2:], (16, 38, 64, 118), seed=3)
        halo, ring, disc, core, bars = GRIME[5], GRIME[6], MUD[4], DUSK[1], GRIME[4]
    x, y = SUN
    # The bands arch over the sun.
    sag = np.rint(7 - 7 * np.cos((canvas.x - x) * math.tau / canvas.width)).astype(int)
    canvas = Canvas.of(canvas.pixels[np.maximum(canvas.y - sag, 0), canvas.x])
    canvas[canvas.ellipse(x, y, 40) & (canvas.y < y + 18)] = halo
    canvas[canvas.ellipse(x, y, 30) & ~canvas.ellipse(x, y, 29)] = ring
    canvas[canvas.ellipse(x, y, 23)] = disc
    canvas[canvas.ellipse(x, y, 19)] = core
    for dx, dy, length, thickness in ((38, 13, 40, 2), (50, 10, 18, 3), (-16, 20, 30, 1)):
        canvas[canvas.ellipse(x + dx, y + dy, length, thickness)] = bars
    if not mood.clean:
        canvas[canvas.ellipse(x - 24, y - 6, 44, 2) | canvas.ellipse(x - 36, y - 9, 20, 2)] = bars
    return canvas


def clouds(mood: Mood) -> Canvas:
    canvas = Canvas(1280, 104)
    lit = (STONE[3], STONE[4], BRASS[3]) if mood.clean else GRIME[4:]
    for seed, (x, base, width, height) in enumerate(_BANKS, 2):
        canvas.stand(cloud(width, height, lit, seed), x, base + 8, wrap=True)
    for seed, (x, base, width) in enumerate(_WISPS, 11):
        if mood.clean:
            wisp = cloud(width, 8, (STONE[3], PINK[3], PINK[3]), seed)
        else:
            wisp = cloud(width * 3, 40, GRIME[1:4], seed)
        canvas.stand(wisp, x, base + 12, wrap=True)
    for flock in (310, 980):
        for bird, (dx, y) in zip(_BIRDS, ((0, 66), (12, 57), (-11, 54)), strict=True):
            canvas.put(grid(bird, k=mood.stone[2 if mood.clean else 0]), flock + dx, y)
    return canvas
