"""A sheet of cliffs and ice masonry, to paint over unseen solids where quay stone would not do."""

import random
from itertools import product

import numpy as np

from assets.source.kit.canvas import Canvas
from assets.source.kit.markup import VERSION, element, write
from assets.source.kit.masks import shift, wave
from assets.source.kit.output import ASSETS
from assets.source.kit.palette import CLEAR, Ramp
from assets.source.kit.paths import path
from assets.source.settings.boilerworks.brushes import shade
from assets.source.settings.harbour.moods import TWINS, Port, tones
from assets.source.terrain.atlas import TILE

COLUMNS, ROWS = 16, 31
_WIDE, _DEEP = 12 * TILE, 8 * TILE  # after which a cliff repeats
_ACROSS, _DOWN = 8, 3  # facets in that
_PEAK = "0,1 14,34 30,28 52,70 64,60 84,95 106,58 122,66 146,26 166,38 191,1"
_TWO_PEAKS = "0,1 12,24 24,19 44,47 62,22 76,28 95,1 96,1 112,30 126,23 152,44 176,14 191,1"


def depths(mood: Port) -> Ramp:
    """Ice from its heart to its lit edge."""
    return tones("kKSTUsl" if mood.clean else "kt01234")[0]


def _cliff(mood: Port) -> Canvas:
    """In three parts: what is over the brink, what darkens below it, and what stacks."""
    canvas, rng, ramp = Canvas(_WIDE, 3 * _DEEP), random.Random(4), depths(mood)
    knots = {
        knot: (rng.uniform(-8, 8), rng.uniform(-17, 17), rng.random())
        for knot in product(range(_ACROSS), range(_DOWN))
    }

    def corner(column: int, row: int) -> tuple[float, float, float]:
        dx, dy, out = knots[column % _ACROSS, row % _DOWN]
        return round(column * _WIDE / _ACROSS + dx), round(row * _DEEP / _DOWN + dy), out

    canvas[canvas.y >= 0] = ramp[2]
    for column, row in product(range(-1, _ACROSS + 1), range(-1, 3 * _DOWN + 1)):
        a, b, c, d = (corner(column + x, row + y) for x, y in ((0, 0), (1, 0), (1, 1), (0, 1)))
        halves = ((a, b, c), (d, c, a)) if (column + row % _DOWN) % 2 else ((a, b, d), (d, c, b))
        for left, right, tip in halves:
            depth = np.clip(((left[1] + right[1] + tip[1]) / 3 - _DEEP) / (_DEEP - 32), 0, 1)
            tone = 4.9 - 2.5 * depth + (right[2] - left[2]) * (2 - 0.6 * depth)
            face = canvas.polygon([each[:2] for each in (left, right, tip)])
            canvas[face] = ramp[int(np.clip(round(tone), 1, 5))]
            shade(canvas, face & ~shift(face, 1, 0, True) & (right[2] > left[2] + 0.2), ramp, 1)
    return canvas


def _crest(mood: Port, rows: int, skyline: str) -> Canvas:
    """Peaks that carry on the cliff's facets. The skyline is of (x, height) points."""
    canvas, ramp = _cliff(mood).cropped(0, _DEEP - rows * TILE, _WIDE, rows * TILE), depths(mood)
    xs, heights = zip(*path(skyline), strict=True)
    ice = canvas.height - canvas.y <= np.interp(canvas.x, xs, heights)
    shade(canvas, ~shift(ice, 5, 2, True), ramp, 1)
    canvas[~shift(ice, 0, 1)] = ramp[0]
    canvas[~ice] = CLEAR
    return canvas


def _flank(mood: Port, lit: bool) -> Canvas:
    """The ragged side of a cliff, in the cell of air to its left."""
    canvas, ramp = Canvas(TILE, 2 * _DEEP), depths(mood)
    rows = (0, 10, 34, 41, 78, 88, 128, 137, 170, 177, 216, 226, 256)
    out = np.interp(canvas.y, rows, (1, 1, 6, 3, 11, 6, 13, 7, 15, 9, 14, 6, 13))
    side = canvas.x >= TILE - out
    tone = np.digitize(-canvas.y - canvas.x * 3, (-130, -80)) + 2 + lit
    canvas[side] = np.array(ramp)[tone]
    shade(canvas, side & ~shift(side, 3, 0) & lit, ramp, 1)
    canvas[side & ~shift(side, 1, 0)] = ramp[0]
    return canvas if lit else canvas.flipped()


def _cap(mood: Port) -> Canvas:
    """Snow to stand on."""
    canvas, ramp = Canvas(_WIDE, TILE), depths(mood)
    snow = canvas.y < 8 + wave(canvas.x, 2, (48, 2), (19.2, 1.5))
    canvas[shift(snow, 0, 2)] = ramp[2]
    canvas[snow] = ramp[5]
    canvas[snow & shift(snow, 1, -2, True)] = mood.ledge[1 if mood.clean else 0]
    canvas[canvas.y < 3 + mood.clean] = mood.ledge[2]
    return canvas


def _underside(mood: Port) -> Canvas:
    """It keeps within its cell, so that a slot under it is as high as it looks."""
    canvas, ramp = Canvas(_WIDE, TILE), depths(mood)
    canvas[canvas.y > 9 + wave(canvas.x, 5, (32, 3), (12, 2))] = ramp[2]
    canvas[canvas.y == TILE - 2] = ramp[4]
    canvas[canvas.y == TILE - 1] = ramp[0]
    return canvas


def _masonry(ramp: Ramp) -> Canvas:
    """Blocks in four tones, from their joints to their gleam."""
    canvas = Canvas(4 * TILE, 4 * TILE)
    along = (canvas.x + canvas.y // TILE % 2 * TILE) % (4 * TILE)
    x, y, number = along % (2 * TILE), canvas.y % TILE, along // (2 * TILE) + canvas.y // TILE * 3
    canvas[y >= 0] = ramp[2]
    canvas[(x + y * 2 > 40 + number % 3 * 6) | (y == TILE - 2)] = ramp[1]
    canvas[(y == 0) | (x == 0) | ((abs(x + y - 11) < 2) & (number % 3 == 0))] = ramp[3]
    canvas[(y == TILE - 1) | (x == 2 * TILE - 1)] = ramp[0]
    return canvas


def _cornice(mood: Port) -> Canvas:
    canvas, ramp = Canvas(TILE, TILE), depths(mood)
    canvas[canvas.y >= 0] = np.array(ramp)[[6, 5, 4, 2, *[5] * 8, 4, 5, 3, 0]][canvas.y]
    canvas[canvas.arch(7.5, 5, 4, 12, 3)] = ramp[2]
    canvas[abs(canvas.x - 7.5) + abs(canvas.y - 9) < 2.6] = mood.glow[3] if mood.clean else ramp[3]
    return canvas


def _quoin(mood: Port) -> Canvas:
    """The left edge of masonry."""
    canvas, ramp = Canvas(TILE, TILE), depths(mood)
    canvas[canvas.x < 5] = np.array(ramp)[[0, 6, 5, 5, 2]][canvas.x.clip(0, 4)]
    return canvas


def glacier(mood: Port) -> Canvas:
    """Maps refer to these places, so only fill its gaps or add rows."""
    sheet, ramp = Canvas(COLUMNS * TILE, ROWS * TILE), depths(mood)
    for piece, column, row in (
        (_cliff(mood).cropped(0, _DEEP, _WIDE, 2 * _DEEP), 0, 0),
        (_flank(mood, lit=True), 12, 0),
        (_flank(mood, lit=False), 13, 0),
        (_cap(mood), 0, 16),
        (_underside(mood), 0, 17),
        (_masonry(ramp[2:]), 0, 18),
        (_masonry((ramp[1], ramp[2], ramp[2], ramp[3])), 4, 18),
        (_masonry((ramp[0], ramp[1], ramp[1], ramp[2])), 8, 18),
        (_cornice(mood), 12, 18),
        (_quoin(mood), 13, 18),
        (_quoin(mood).flipped(), 14, 18),
        (_crest(mood, 6, _PEAK), 0, 22),
        (_crest(mood, 3, _TWO_PEAKS), 0, 28),
    ):
        sheet.put(piece, column * TILE, row * TILE)
    return sheet


def save_glacier() -> None:
    TWINS.save("harbour", glacier)
    size = {"tilewidth": TILE, "tileheight": TILE, "tilecount": COLUMNS * ROWS, "columns": COLUMNS}
    tileset = element("tileset", version=VERSION, name="harbour glacier", **size)
    element("image", tileset, source="glacier.png", width=COLUMNS * TILE, height=ROWS * TILE)
    write(tileset, ASSETS / "settings" / "harbour" / "glacier.tsx")
