"""The stain itself: the Queen's berry dye, which is neither mud nor rubbish, and does no harm."""

import math
import random

import numpy as np

from assets.source.kit.canvas import Canvas
from assets.source.kit.masks import Mask, Points, grow, shift, shrink, wave
from assets.source.kit.palette import INK, PINK

TILE = 16
_BLOB_REACH = 9.5  # pixels round a painted corner
_AROUND = 3 * TILE  # a tile is drawn amid what lies round it, so that its shading runs on


def dyed(shape: Mask, seed: int = 0) -> Canvas:
    """Flat and glossy, with a lit lip. Inflated, it would pass for a creature."""
    canvas, dice = Canvas(shape.shape[1], shape.shape[0]), random.Random(seed)
    canvas[grow(shape)] = INK[1]
    canvas[shape] = PINK[0]
    canvas[shape & ~shift(shape, 0, 1)] = PINK[1]
    canvas[shape & ~shift(shape, 1, 0) & shift(shape, -2, 0)] = PINK[1]
    inner = shrink(shape, 2)
    shoulder = inner & ~shift(inner, 0, 1) & ~shift(inner, 1, 0) & shift(inner, -2, -2)
    canvas[shoulder] = PINK[2]
    deep = shrink(shape, 5)
    if deep.mean() < 0.5:  # in a tile that is all paint, a shine would repeat
        lit = (canvas.x / canvas.width + canvas.y / canvas.height < 0.8) & deep
        canvas[lit & ~shift(deep, 1, 2) & ((canvas.x + canvas.y) % 13 < 9)] = PINK[1]
    for top in range(0, canvas.height, TILE):
        for left in range(0, canvas.width, TILE):
            x, y = left + dice.randint(4, 11), top + dice.randint(4, 11)
            _blister(canvas, x, y, dice.choice((0, 1, 1, 2, 3)), inner)
    return canvas


def _blister(canvas: Canvas, x: int, y: int, radius: int, within: Mask) -> None:
    ball = canvas.ellipse(x, y, radius + 0.5, radius)
    if radius and not (ball & ~within).any():
        canvas[ball & ~shift(ball, -1, -1) & (canvas.y >= y)] = INK[1]
        canvas[ball & ~shift(ball, 1, 1) & (canvas.y <= y) & (canvas.x <= x)] = PINK[1]


def _run(canvas: Canvas, x: float, top: float, length: float) -> Mask:
    """A dribble, which ends in a bead."""
    neck = canvas.rect(x, top, 2, length) | canvas.rect(x - 1, top, 4, 2)
    return neck | canvas.rect(x - 1, top + length - 3, 3, 2) if length > 5 else neck


def _middle(shape: Mask, seed: int) -> Canvas:
    return dyed(shape, seed).cropped(TILE, TILE, TILE, TILE)


def _band(before: bool, after: bool, seed: int, depth: float) -> tuple[Canvas, Mask]:
    """Paint along the top of the middle tile, which runs on or tapers off at each end."""
    canvas = Canvas(_AROUND, _AROUND)
    x, y = canvas.x - TILE, canvas.y - TILE
    # Every tile is equally deep at its two ends, so that any can follow any other.
    own = wave(x, seed, (16, 1.6), (8, 0.6)) * (abs(x % TILE - 7.5) < 6)
    reach = depth + own
    if not before:
        reach = reach * (x.clip(0, 6) / 6) ** 0.5
    if not after:
        reach = reach * ((TILE - 1 - x).clip(0, 6) / 6) ** 0.5
    return canvas, (y >= 0) & (y < reach)


def floor(before: bool, after: bool, seed: int) -> Canvas:
    canvas, shape = _band(before, after, seed, 6.5)
    dice = random.Random(seed)
    if seed % 4 != 3:
        shape |= _run(canvas, TILE + dice.randint(5, 9), TILE + 4, dice.choice((5, 7, 10)))
    tile = _middle(shape, seed)
    # It keeps the pale top edge of all that can be stood on.
    tile[tile.holds(*PINK) & (tile.y == 0)] = PINK[2]
    tile[tile.holds(*PINK) & (tile.y == 1)] = PINK[1]
    tile[tile.rect(dice.randint(4, 9), 0, dice.randint(2, 4), 1)] = PINK[3]
    return tile


def ceiling(before: bool, after: bool, seed: int) -> Canvas:
    canvas, shape = _band(before, after, seed, 3.5)
    dice = random.Random(seed)
    for x in (dice.randint(3, 5), dice.randint(9, 11))[: 1 + seed % 2]:
        shape |= _run(canvas, TILE + x, TILE + 2, dice.choice((6, 9, 12)))
    return _middle(shape | shift(shape, 0, -2), seed)


def wall(above: bool, below: bool, seed: int, right: bool) -> Canvas:
    """Down the left face of a wall, or the right."""
    shape = _band(above, below, seed, 6)[1].T
    return _middle(shape[:, ::-1] if right else shape, seed)


def blob(corners: tuple[bool, ...], seed: int) -> Canvas:
    """Paint round some corners: top left, top right, bottom left, bottom right."""
    canvas, dice = Canvas(_AROUND, _AROUND), random.Random(seed)
    half = _AROUND // 2
    # Beyond the tile, its sides run straight on.
    across, down = (canvas.x - TILE).clip(0, TILE - 1), (canvas.y - TILE).clip(0, TILE - 1)
    xs, ys = (across, TILE - 1 - across), (down, TILE - 1 - down)
    away = [np.hypot(xs[number % 2], ys[number // 2]) for number in range(4)]
    if sum(corners) > 2:
        shape = ~canvas.nothing()
        for painted, distance in zip(corners, away, strict=True):
            shape &= painted | (distance > TILE - 1 - _BLOB_REACH)
    else:
        shape = canvas.nothing()
        for painted, distance in zip(corners, away, strict=True):
            shape |= painted & (distance < _BLOB_REACH)
        for side in range(2):
            shape |= (corners[2 * side] and corners[2 * side + 1]) & (ys[side] < _BLOB_REACH)
            shape |= (corners[side] and corners[side + 2]) & (xs[side] < _BLOB_REACH)
    if sum(corners) == 2:
        # A lobe keeps clear of the tile's sides, where it must meet its neighbours.
        shape |= canvas.ellipse(half + dice.uniform(-2, 1), half + dice.uniform(-2, 1), 4.8)
    for side, x in enumerate((TILE + dice.randint(3, 5), TILE + dice.randint(9, 11))):
        if corners[side] and not corners[side + 2] and dice.random() < 0.65:
            shape |= _run(canvas, x, half - 1, dice.choice((6, 8)))
    return _middle(shape, seed)


def splat(columns: int, rows: int, seed: int, hides: bool = False) -> Canvas:
    """A body, the fingers and drops that it threw out, and what has run down from it.

    One that `hides` something is solid but for a tile all round.
    """
    canvas, dice = Canvas(columns * TILE, rows * TILE), random.Random(seed)
    x, y = canvas.width / 2 - 1, canvas.height * (0.5 if hides else 0.43)
    wide, tall = canvas.width / 2 - 2, min(y - 1.5, canvas.width / 2 + hides * TILE)
    size = min(wide, tall, 1.5 * TILE)
    shape = canvas.ellipse(x, y, wide * 0.56, tall * 0.56)
    if hides:
        shape |= grow(canvas.rect(TILE, TILE, canvas.width - 2 * TILE, canvas.height - 2 * TILE), 2)
        shape |= canvas.ellipse(x, y, wide - 9, tall - 9)
    fingers = 5 + columns + rows
    for finger in range(fingers):
        angle = math.tau * (finger + dice.uniform(-0.25, 0.25)) / fingers
        dx, dy = wide * math.cos(angle), tall * math.sin(angle)
        reach, tip = dice.uniform(0.6, 0.86), max(size * dice.uniform(0.09, 0.17), 0.8)
        root, drop = 0.4, reach < 0.7
        if hides:
            # Out toward its corners, which the picture fills.
            square = max(abs(math.cos(angle)), abs(math.sin(angle))) ** -0.6
            dx, dy, root, reach = dx * square, dy * square, 0.55, 0.55 + reach * 0.4
        stroke: Points = ((root, tip * 2), (reach * 0.86, tip * 0.7), (reach, tip))
        if hides and finger % 3:
            # Like fingers all round would make a germ of it.
            swell = dice.uniform(5, 10)
            stroke = ((0.5, swell), (0.7 - swell / 150, swell))
        shape |= canvas.limb([(x + dx * out, y + dy * out, radius) for out, radius in stroke])
        if drop and size > 8:
            shape |= canvas.ellipse(x + dx * 0.95, y + dy * 0.95, 0.9)
    for run in range(columns if rows > 1 else 0):
        along = x + wide * ((run + dice.uniform(0.3, 0.7)) / columns - 0.5) * (0.9 + 0.4 * hides)
        shape |= _run(canvas, along, y, (canvas.height - y - 2) * dice.uniform(0.75, 1))
    return dyed(shape & canvas.rect(1, 1, canvas.width - 2, canvas.height - 2), seed)
