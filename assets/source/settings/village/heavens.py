"""The farthest backdrops: sky, clouds, and the aqueduct before the mountains."""

import numpy as np

from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.masks import shift, wave
from assets.source.kit.palette import BRASS, DUSK, GRIME, PEARL, STONE, WATER, WHITE, WIND, lookup
from assets.source.kit.skies import banded_sky, cloud

WIDTH = 1280  # of every backdrop that wraps
_SUN = (168, 62)
# x, y of the base, width, height. They stay high, clear of where the white knight jumps.
_CLOUDS = ((90, 84, 130, 40), (330, 50, 96, 26), (520, 94, 160, 48), (760, 58, 70, 20))
_CLOUDS += ((930, 88, 140, 44), (1140, 46, 104, 28))
_SMOG = ((60, 30, 200, 40), (400, 26, 170, 36), (660, 34, 210, 44), (1010, 28, 190, 38))
_SWALLOWS = ((236, 84), (250, 75), (224, 93), (812, 90), (828, 97))
_SMOGGED = lookup(
    {
        PEARL[0]: GRIME[4],
        PEARL[1]: GRIME[5],
        WHITE: GRIME[6],
        STONE[2]: GRIME[3],
        STONE[3]: GRIME[3],
        STONE[4]: GRIME[4],
        WIND[0]: GRIME[3],
        WIND[1]: GRIME[4],
        WATER[1]: GRIME[3],
        WATER[3]: GRIME[6],
    }
)


def sky(grimy: bool) -> Canvas:
    if grimy:
        canvas = banded_sky(640, 360, (*GRIME[2:], DUSK[1]), (16, 48, 88, 122, 152), 3)
        halo, ring, disc = GRIME[5], GRIME[6], DUSK[1]
    else:
        canvas = banded_sky(640, 360, (*WATER[1:], BRASS[3]), (22, 128, 168), 2)
        halo, ring, disc = WATER[3], BRASS[3], WHITE
    x, y = _SUN
    canvas[canvas.ellipse(x, y, 27) | canvas.ellipse(x, y, 44, 30) & (canvas.y % 4 == 0)] = halo
    canvas[canvas.ellipse(x, y, 23) & ~canvas.ellipse(x, y, 22) | canvas.ellipse(x, y, 18)] = ring
    canvas[canvas.ellipse(x, y, 14)] = disc
    return canvas


def clouds(grimy: bool) -> Canvas:
    canvas = Canvas(WIDTH, 104)
    tones = GRIME[3:6] if grimy else (PEARL[0], PEARL[1], WHITE)
    for x, y, width, height in _CLOUDS:
        canvas.stand(cloud(width, height, tones, x), x, y + 8, wrap=True)
    for x, y, width, height in _SMOG if grimy else ():
        canvas.stand(cloud(width, height, GRIME[1:4], x), x, y + 8, wrap=True)
    bird = grid("kk...kk ..k.k.. ...k...", k=GRIME[0] if grimy else WATER[0])
    for x, y in _SWALLOWS:
        canvas.put(bird, x, y)
    return canvas


def aqueduct(grimy: bool) -> Canvas:
    canvas = Canvas(WIDTH, 170)
    _mountains(canvas)
    for left in (20, 660):
        canvas.put(_arcade(384), left, 42)
    downs = canvas.y > 92 + wave(canvas.x[0], 3, (320, 9), (128, 4), (40, 1))
    canvas[downs] = WIND[0]
    canvas[downs & ~shift(downs, 0, 3)] = WIND[1]
    return canvas.recoloured(_SMOGGED) if grimy else canvas


def _mountains(canvas: Canvas) -> None:
    for x, top in ((130, 22), (300, 34), (480, 2), (590, 26), (860, 18), (1010, 30), (1150, 6)):
        peak = Canvas(360, canvas.height)
        across, down = peak.x - 180, peak.y - top
        body = down > abs(across) * 0.62 + wave(peak.x[0], x, (47, 2.5), (17, 1))
        lit = across < down * 0.2 + wave(peak.y, x, (23, 4), (9, 1.5))
        snow = down < 34 - top * 0.7 + wave(peak.x[0], x + 1, (19, 4), (7, 2))
        peak[body] = np.where(lit, PEARL[0], STONE[2])
        peak[body & snow] = np.where(lit, PEARL[1], PEARL[0])
        canvas.put(peak, x - 180, 0, wrap=True)


def _arcade(length: int) -> Canvas:
    canvas = Canvas(length + 16, 80)
    wall = canvas.rect(0, 10, length, 70)
    for x in range(20, length - 10, 8):
        wall &= ~canvas.arch(x, 15, 2, 24)
    for x in range(28, length - 20, 24):
        wall &= ~canvas.arch(x, 30, 8, 80)
    for left in (0, length - 8):
        wall |= canvas.rect(left, 4, 15, 76)
        wall |= canvas.polygon([(left, 4), (left + 7, 0), (left + 14, 4)])
    canvas[wall] = STONE[4]
    canvas[wall & (~shift(wall, -2, -1) | np.isin(canvas.y, (12, 26)))] = STONE[3]
    return canvas
