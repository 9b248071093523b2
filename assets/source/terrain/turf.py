"""The grass that covers a top when it is clean, and the mud that covers it when it is not."""

import random

import numpy as np

from assets.source.kit.canvas import Canvas
from assets.source.kit.masks import Mask, shift, wave
from assets.source.kit.palette import DARKER, Pixels
from assets.source.terrain.styles import Style


def lay_turf(
    canvas: Canvas, top: int, style: Style, rng: random.Random, ends: tuple[int, int]
) -> None:
    """Cover the canvas from side to side. `ends` is how far the turf hangs down at each side."""
    columns = np.arange(canvas.width)
    muddy = style.grimy and not style.parched
    middle = 5 if style.grimy else 6
    knots = (0, 4, canvas.width - 5, canvas.width - 1)
    left, right = (end - 2 * style.grimy for end in ends)
    depth = np.interp(columns, knots, (left, middle - style.grimy, middle - style.grimy, right))
    depth += (_runs if muddy else _blades)(canvas.width, rng)
    turf = (canvas.y >= top) & (canvas.y < top + depth.round()) & ((ends[0] > 0) | (depth > 1))
    shadow = shift(turf, 0, 2) & ~turf
    canvas[shadow & ~canvas.painted & shift(turf, 0, 1)] = style.growth[0]
    canvas.remap(shadow, DARKER[DARKER])
    (_paint_mud if muddy else _paint_grass)(canvas, turf, top, style, rng)


def skyline(canvas: Canvas, ground: int, style: Style, rng: random.Random) -> None:
    """Blades or lumps that rise a little above the turf, and meet it at both sides."""
    columns = np.arange(canvas.width)
    swell = np.sin((columns + 0.5) / canvas.width * np.pi) ** 0.5
    lumps = wave(columns, rng.randrange(999), (15, 1.2), (7, 0.3 if style.grimy else 0.9))
    heights = (np.maximum(lumps + (0.3 if style.grimy else 1.1), 0) * swell).round()
    lump = (canvas.y < ground) & (canvas.y >= ground - heights)
    canvas[lump] = style.growth[3]
    if style.grimy and not style.parched:
        canvas[lump & ~shift(lump, 0, 1)] = style.coping[3]
        return
    canvas[lump & shift(lump, 0, 1)] = style.growth[2]
    for x in rng.sample(range(2, canvas.width - 2), canvas.width // 7):
        tip = (x + rng.choice((-1, 0, 1)), ground - rng.randint(3, 5))
        canvas[canvas.line([(x, ground - 1), tip])] = style.growth[2]
        canvas.dot(*tip, style.growth[3])


def _blades(width: int, rng: random.Random) -> Pixels:
    points = np.zeros(width, int)
    x = rng.randint(0, 2)
    while x < width - 4:
        blade = rng.choice(((1, 3, 1), (2, 4, 2, 1), (1, 2, 0), (1, 3, 5, 2), (0, -1, 0)))
        points[x : x + len(blade)] = blade
        x += len(blade) + rng.randint(0, 1)
    return points


def _runs(width: int, rng: random.Random) -> Pixels:
    runs = np.zeros(width, int)
    x = rng.randint(1, 9)
    while x < width - 7:
        length = rng.choice((1, 2, 2, 5, 7, 9))
        run = (1, 2, 2, 2, 1, 1) if length < 3 else (1, 2, length - 1, length, length - 1, 1)
        runs[x : x + len(run)] = run
        x += len(run) + rng.randint(2, 8)
    return runs


def _paint_grass(canvas: Canvas, turf: Mask, top: int, style: Style, rng: random.Random) -> None:
    dark, shade, mid, light = style.growth
    tips = np.array([rng.choice((1, 1, 2, 2, 3)) for _ in range(canvas.width // 2 + 1)])
    canvas[turf] = shade
    canvas[turf & ~shift(turf, 0, -1)] = dark
    canvas[turf & (shift(turf, 0, -3) | (canvas.y < top + 2))] = mid
    canvas[turf & (canvas.y < top + np.maximum(tips[canvas.x // 2] - canvas.x % 2, 1))] = light


def _paint_mud(canvas: Canvas, turf: Mask, top: int, style: Style, rng: random.Random) -> None:
    """It has dried pale on top, so that the edge to stand on is one unbroken line."""
    dark, shade, _, crust = style.growth
    canvas[turf] = shade
    canvas[turf & ~shift(turf, 0, -1)] = dark
    canvas[turf & (canvas.y == top + 1)] = crust
    canvas[turf & (canvas.y == top)] = style.coping[3]
    for x in range(rng.randint(1, 14), canvas.width - 4, 15):
        canvas[turf & canvas.rect(x, top + 2, rng.randint(2, 8), 1)] = int(DARKER[crust])
