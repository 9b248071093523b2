"""The glazed tiles that line the drain, kept dark so that all who stand before them show."""

import random

from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.masks import shift
from assets.source.kit.moods import Mood
from assets.source.kit.palette import BRASS, DARKER, DEEP, GRIME, INK, LEAF, WATER, WIND, Ramp
from assets.source.kit.stonework import stone_arch
from assets.source.terrain.atlas import TILE

_SQUARE = 8  # pixels
_DUCK = "......aa... .....aaaa.. .....aaaabb a.....aa... aaaaaaaaa.. aaaaaaaaa.. .aaaaaaa..."


def _glaze(mood: Mood) -> Ramp:
    """Grout, tile, odd tile and glint."""
    return (DEEP[0], DEEP[1], GRIME[0], DEEP[2]) if mood.grimy else (DEEP[1], LEAF[0], *DEEP[2:])


def wall(mood: Mood, columns: int, rows: int) -> Canvas:
    grout, tile, odd, glint = _glaze(mood)
    canvas = Canvas(columns * TILE, rows * TILE, grout)
    rng = random.Random(columns * 7 + rows)
    for y in range(0, canvas.height, _SQUARE):
        for x in range(0, canvas.width, _SQUARE):
            canvas[canvas.rect(x, y, _SQUARE - 1, _SQUARE - 1)] = (
                odd if rng.random() < 0.22 else tile
            )
            if rng.random() < 0.2:
                canvas[canvas.rect(x + 1, y + 1, 3, 1) | canvas.rect(x + 1, y + 1, 1, 2)] = glint
    return canvas


def frieze(mood: Mood) -> Canvas:
    """A band of mosaic ducks, swimming in file."""
    ground, wave, duck = (DEEP[0], DEEP[2], GRIME[2]) if mood.grimy else (*WATER[:2], BRASS[1])
    canvas = Canvas(3 * TILE, TILE, ground)
    for x in (2, 18, 34):
        canvas.put(grid(_DUCK, a=duck, b=int(DARKER[duck])), x, 4)
    canvas[canvas.y == 11 + (canvas.x % 8 < 4)] = wave
    canvas[(canvas.y == 0) | (canvas.y == 14)] = int(DARKER[duck])
    return canvas


def gutter(mood: Mood) -> Canvas:
    """The back of a gap that only a slide fits: brighter than any wall, and pointing through."""
    ground, arrow = (DEEP[2], WIND[0]) if mood.grimy else WATER[:2]
    canvas = Canvas(TILE, TILE, ground)
    canvas[(canvas.x + abs(canvas.y - 9) - 8) % TILE < 4] = arrow
    canvas.remap(canvas.y < 3, DARKER)
    return canvas


def niche(mood: Mood) -> Canvas:
    """A scallop shell under an arch, to hold a lamp or a spout."""
    canvas = Canvas(57, 64)
    dark, mid, light = (DEEP[0], DEEP[1], DEEP[2]) if mood.grimy else (INK[1], *WATER[:2])
    hollow = canvas.arch(28, 6, 22, 64)
    canvas[hollow] = mid
    for dx, y in ((-22, 22), (-17, 12), (-8, 6), (0, 4), (8, 6), (17, 12), (22, 22)):
        canvas[canvas.line([(28, 30), (28 + dx, y)]) & hollow] = light
    canvas[hollow & (canvas.y == 31)] = light
    canvas[hollow & ~shift(hollow, 4, 3)] = dark
    stone_arch(canvas, 28, 6, 22, 64, 5, mood.stone[1:4], stones=9)
    return canvas
