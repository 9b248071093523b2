"""Draws one solid tile of peat: beds that darken inward, bound with roots."""

import math
import random
from collections.abc import Iterator

import numpy as np

from assets.source.kit.canvas import Canvas
from assets.source.kit.masks import Mask, Points, grow, shift, shrink, wave
from assets.source.kit.palette import CLEAR
from assets.source.kit.paths import Place
from assets.source.terrain.atlas import TILE, Shape
from assets.source.terrain.styles import Style
from assets.source.terrain.turf import lay_turf

_PAD = 4  # the tile is drawn with this margin, then cut out
_BEDS = (0.75, 1.7, 2.8)  # cells from the air at which the peat darkens
_CROSSING = 8  # where a root passes from one tile to the next


def peat_tile(shape: Shape, variant: int, style: Style, seed: int) -> Canvas:
    rng = random.Random(seed)
    canvas = Canvas(TILE + 2 * _PAD, TILE + 2 * _PAD)
    _beds(canvas, shape, style, rng)
    for course in _courses(shape, variant, rng):
        root = canvas.limb([(x + _PAD, y + _PAD, girth) for x, y, girth in course])
        deep = min(shape.corners) > 0
        canvas[shift(root, 1, 1) & ~canvas.holds(*style.roots[1:])] = style.stone[1]
        canvas[root] = style.roots[0 if deep else 1]
        canvas[root & ~shift(root, 1, 1) & shift(root, -1, 0)] = style.roots[1 if deep else 2]
    body = _silhouette(canvas, shape, rng)
    canvas[~shrink(body)] = style.stone[0]
    canvas[~body] = CLEAR
    tile = canvas.cropped(_PAD, _PAD, TILE, TILE)
    if not shape.above:
        lay_turf(tile, 0, style, rng, (6 if shape.left else 11, 6 if shape.right else 11))
    return tile


def _beds(canvas: Canvas, shape: Shape, style: Style, rng: random.Random) -> None:
    """Depth is blended between the corners, and so carries on into any neighbour."""
    across, down = ((canvas.x - _PAD) / TILE).clip(0, 1), ((canvas.y - _PAD) / TILE).clip(0, 1)
    depth = (shape.top_left * (1 - across) + shape.top_right * across) * (1 - down)
    depth += (shape.bottom_left * (1 - across) + shape.bottom_right * across) * down
    own = np.sin(across * math.pi) * wave(canvas.x, rng.randrange(999), (23, 0.2), (9, 0.06))
    fibres = wave(canvas.y, 2, (TILE / 5, 0.11), (TILE / 3, 0.07))
    bed = 4 - np.digitize(depth + own + fibres, _BEDS)
    canvas[bed > 0] = np.array(style.stone)[bed]
    for _ in range(2 if min(shape.corners) < 2 else rng.randrange(4) // 3):
        x, y = _PAD + rng.randint(2, 11), _PAD + rng.randint(2, 13)
        clod = canvas.ellipse(x + 1, y, rng.uniform(1.5, 3.5), rng.uniform(0.5, 1.3))
        canvas[shift(clod, 0, 1)] = style.stone[max(bed[y, x] - 1, 1)]
        canvas[clod] = style.stone[bed[y, x] + 1]


def _courses(shape: Shape, variant: int, rng: random.Random) -> Iterator[Points]:
    """Roots leave each top tile at one place, and wander to their ends in the tile below."""
    sway = rng.choice((-4, -3, 3, 4))
    if not shape.above:
        x = 3 + variant * 10 / 7
        carries_on = shape.bottom_left and shape.bottom_right
        tip = (_CROSSING, 18, 0.7) if carries_on else (x, 14, 0.3)
        if variant % 4 == 2:  # it loops out from under the moss
            yield [(1, 5, 1.6), (5, 12, 1.5), (11, 11, 1.3), (14, 5, 1)]
            yield [(7, 12, 1), tip]
        else:
            yield [(x, 2, 2), (x * 0.9 + 1, 9, 1.2 + variant % 2 * 0.5), (tip[0], 15, tip[2]), tip]
        if variant % 2:
            yield [(x, 7, 1), (15 - x, 10, 0.6), (15 - x + sway / 3, 14, 0.3)]
    elif shape.corners == (1, 1, 2, 2):
        long = (1, 13, 2, 14, 1, 7, 1, 3)[variant]
        knee = (_CROSSING + sway * long / 14, long * 0.55, 0.8)
        yield [
            (_CROSSING, -3, 0.7),
            (_CROSSING, 0, 0.7),
            knee,
            (_CROSSING + sway * long / 9, long, 0.3),
        ]
        if long > 8:
            yield [knee, (_CROSSING - sway, long * 0.8, 0.3)]
    elif min(shape.corners) < 2 and variant % 7 == 0:
        yield [(8 - sway, 2, 0.3), (8 + sway / 2, 6, 1), (8, 10, 0.9), (8 + sway, 14, 0.3)]


def _silhouette(canvas: Canvas, shape: Shape, rng: random.Random) -> Mask:
    """The cell and its solid neighbours, a little worn wherever it meets the air."""
    x, y = canvas.x - _PAD, canvas.y - _PAD
    side, under = (
        np.sin(along.clip(0, TILE) / TILE * math.pi * rng.choice((1, 2))) ** 2 * 1.4
        for along in (y, x)
    )
    body: Mask = (shape.above | (y >= 0)) & (shape.below | (y < TILE - under.round()))
    for joined, inward in ((shape.left, x), (shape.right, TILE - 1 - x)):
        body &= joined | (inward >= side.round())
        body &= joined | shape.below | (inward + TILE - 1 - y >= 5)
    return body


def buried(canvas: Canvas, x: int, y: int, variant: int, style: Style) -> None:
    """What the bog has kept: a log, a jar or a great snail's shell."""
    if variant == 1:
        jar = Place(x, y, 30)
        thing = canvas.limb(jar("0,-9,2 0,-5,2.5 0,0,6.5 0,10,1")) | canvas.limb(
            jar("-3,-10,1 3,-10,1")
        )
        marks = canvas.line(jar("-7,-1 7,-1")) | canvas.line(jar("-7,2 7,2"))
    else:
        thing = canvas.ellipse(x, y, 11, 9)
        turn = np.arctan2(canvas.y - y, canvas.x - x) / math.tau * 2 * variant
        marks = (np.hypot(canvas.x - x, (canvas.y - y) * 1.2) + turn) % 4 < 1
    canvas[grow(thing)] = style.stone[1]
    canvas.form(thing, style.stone[2:5], puff=20)
    canvas[thing & marks] = style.stone[1]
