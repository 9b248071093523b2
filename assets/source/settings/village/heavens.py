"""The farthest backdrops: sky, clouds, and the aqueduct before the mountains."""

import numpy as np

from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.masks import Mask, shift, wave
from assets.source.kit.palette import (
    BRASS,
    DEEP,
    DUSK,
    GRIME,
    PEARL,
    STONE,
    WATER,
    WHITE,
    WIND,
    lookup,
)
from assets.source.kit.skies import banded_sky, cloud

WIDTH = 1280  # of every backdrop that wraps
_SUN = (168, 62)
# x, y of the base, width, height. They stay high, clear of where the white knight jumps.
_CLOUDS = (
    (90, 80, 130, 40),
    (330, 50, 96, 26),
    (520, 84, 160, 48),
    (760, 58, 70, 20),
    (930, 80, 140, 44),
    (1140, 46, 104, 28),
)
_SMOG = ((60, 30, 200, 40), (400, 26, 170, 36), (660, 34, 210, 44), (1010, 28, 190, 38))
_SWALLOWS = ((236, 84), (250, 75), (224, 93), (812, 90), (828, 97))
_SMOGGED = lookup(
    {
        PEARL[0]: GRIME[4],
        PEARL[1]: GRIME[5],
        STONE[2]: GRIME[3],
        STONE[3]: GRIME[3],
        DEEP[3]: GRIME[2],
        WIND[0]: GRIME[3],
        WIND[1]: GRIME[4],
        WHITE: GRIME[5],
    }
)


def sky(grimy: bool) -> Canvas:
    if grimy:
        canvas = banded_sky(640, 360, (*GRIME[2:], DUSK[1]), (14, 36, 62, 86, 106), 3)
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
    _mountains(canvas, ((130, 20), (300, 30), (590, 24), (860, 16), (1010, 28)))
    canvas.put(_arcade(), 0, 42)
    _mountains(canvas, ((480, 6), (1150, 10)))
    downs = canvas.y > 92 + wave(canvas.x[0], 3, (320, 9), (128, 4), (40, 1))
    canvas[downs] = WIND[0]
    canvas[downs & ~shift(downs, 0, 3)] = WIND[1]
    _hedgerows(canvas, downs)
    return canvas.recoloured(_SMOGGED) if grimy else canvas


def _hedgerows(canvas: Canvas, downs: Mask) -> None:
    """Part the downs into fields, with every fourth one in furrows."""
    across = canvas.x + canvas.y * 3 + wave(canvas.y, 1, (30, 6)).astype(int)
    inland = shift(downs, 0, 5)
    canvas[inland & (across % 320 < 80) & (canvas.y % 3 == 0) & (across % 80 > 12)] = WIND[1]
    bushy = across % 80 < 4 + wave(canvas.x, 2, (5, 2.5))
    canvas[inland & bushy] = DEEP[3]


def _mountains(canvas: Canvas, summits: tuple[tuple[int, int], ...]) -> None:
    for x, top in summits:
        peak = Canvas(360, canvas.height)
        across, down = peak.x - 180, peak.y - top
        body = down > abs(across) * 0.62 + wave(peak.x[0], x, (47, 2.5), (17, 1))
        lit = across < down * 0.2 + wave(peak.y, x, (23, 4), (9, 1.5))
        snow = down < 30 - top * 0.6 + wave(peak.x[0], x + 1, (19, 4), (7, 2))
        streaks = (
            wave(across - down * 0.5 * np.sign(across), x, (27, 11), (11, 6)) > down - 36 + top
        )
        peak[body] = PEARL[0]
        spurs = wave(across - down * 0.45, x + 2, (31, 1), (13, 0.5))
        peak[body & ~lit & (spurs > -0.1 + down / 80)] = STONE[2]
        peak[body & lit & streaks] = PEARL[1]
        peak[body & snow] = np.where(lit, WHITE, PEARL[1])
        canvas.put(peak, x - 180, 0, wrap=True)


def _arcade() -> Canvas:
    canvas = Canvas(WIDTH, 80)
    wall = canvas.y >= 10
    for x in range(4, WIDTH, 8):
        wall &= ~canvas.arch(x, 15, 2, 24)
    for x in range(10, WIDTH, 20):
        wall &= ~canvas.arch(x, 30, 6, 80)
    for x in (40, 240, 700, 920):
        wall |= canvas.rect(x - 6, 4, 13, 76) | canvas.polygon([(x - 7, 4), (x, 0), (x + 7, 4)])
    canvas[wall] = STONE[3]
    canvas[wall & (~shift(wall, -2, -1, fill=True) | np.isin(canvas.y, (12, 26)))] = STONE[2]
    return canvas
