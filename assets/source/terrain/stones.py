"""Draws one solid tile."""

import random

from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.masks import Mask, grow, shift, shrink
from assets.source.kit.palette import CLEAR, Ramp
from assets.source.terrain.atlas import TILE, Shape
from assets.source.terrain.bond import BURIED, COPING, CORBEL, OVERRUN, Stone, lay_stones
from assets.source.terrain.styles import Style, Top
from assets.source.terrain.turf import lay_turf

_PAD = OVERRUN  # the tile is drawn with this margin, then cut out
_KEY = "aaaaaaaa acccccba abaaaaba ababbbba abaaaaaa bbbbbbbb aaaaaaaa"


def stone_tile(shape: Shape, variant: int, style: Style, seed: int) -> Canvas:
    rng = random.Random(seed)
    canvas = Canvas(TILE + 2 * _PAD, TILE + 2 * _PAD, style.stone[1])
    body = _silhouette(canvas, shape, rng)
    inside = shrink(body) | (body & (canvas.y == _PAD) & shift(shrink(body), 0, -1))
    faces = canvas.nothing()
    for stone in lay_stones(shape, variant, style.top, rng):
        faces |= _draw_stone(canvas, stone, inside, style, rng)
    # The edge follows the stones, which leaves a notch at every joint.
    body &= inside | grow(faces) | (canvas.y == _PAD)
    canvas[~faces & ~shrink(body)] = style.stone[0]
    canvas[~body] = CLEAR
    tile = canvas.cropped(_PAD, _PAD, TILE, TILE)
    if not shape.above and style.top is Top.TURF:
        lay_turf(tile, 0, style, rng, (6 if shape.left else 10, 6 if shape.right else 10))
    return tile


def _silhouette(canvas: Canvas, shape: Shape, rng: random.Random) -> Mask:
    """The cell and its solid neighbours, less a chip from each exposed lower corner."""
    x, y = canvas.x - _PAD, canvas.y - _PAD
    body: Mask = (shape.left | (x >= 0)) & (shape.right | (x < TILE))
    body &= (shape.above | (y >= 0)) & (shape.below | (y < TILE))
    for joined, inward in ((shape.left, x), (shape.right, TILE - 1 - x)):
        if not joined and not shape.below:
            chip = rng.randint(6, 8) if shape.above and (shape.left or shape.right) else 3
            body &= inward + (TILE - 1 - y) * 1.2 >= chip
    return body


def _draw_stone(
    canvas: Canvas, stone: Stone, inside: Mask, style: Style, rng: random.Random
) -> Mask:
    width, height = stone.right - stone.left, stone.bottom - stone.top
    bed = canvas.rect(_PAD + stone.left, _PAD + stone.top, width, height)
    face = bed & shift(bed, -1, -1) & inside
    if stone.shade == BURIED:
        return face
    if stone.shade == CORBEL:
        (_inlay if style.inlay else _corbels)(canvas, bed & inside, _PAD + stone.top, style)
        return bed & inside
    canvas[bed] = style.stone[2 if stone.shade <= 0 else 1]
    if stone.shade == COPING:
        return _coping(canvas, face, inside, _PAD + stone.top, style)
    face = _rounded(face, max(style.rounding, 1) if stone.shade > 1 else style.rounding, rng)
    if style.earth:
        face = grow(shrink(face, 1 + stone.shade // 2))  # cobbles, then pebbles in the soil
    dark, mid, light = _tones(stone, style, rng)
    canvas.bevel(face, mid, light, dark, 2 if height > 8 else 1)
    if stone.shade < 3:
        _weather(canvas, face, (dark, mid, light), rng)
    return face


def _tones(stone: Stone, style: Style, rng: random.Random) -> Ramp:
    if stone.shade == 3:
        return [style.stone[2]] * 3
    if stone.shade == 2 and style.earth:
        return style.earth
    if stone.whole and rng.random() < 0.4 and stone.shade < 2 and style.odd_stone:
        return style.odd_stone
    return style.stone[4 - stone.shade : 7 - stone.shade]


def _rounded(face: Mask, rounding: int, rng: random.Random) -> Mask:
    """Knock the corners off, and a larger bite out of one of them."""
    bitten = rng.choice(((1, 1), (-1, 1), (-1, -1), (1, -1)))
    kept = face.copy()
    for dx, dy in ((1, 1), (-1, 1), (-1, -1), (1, -1)):
        bite = min(rounding + ((dx, dy) == bitten), 2)
        for step in range(bite):
            kept &= shift(face, dx * (step + 1), 0) | shift(face, 0, dy * (bite - step))
    return kept


def _weather(canvas: Canvas, face: Mask, tones: Ramp, rng: random.Random) -> None:
    """Now and then a crack, a pit or a glint, well away from the tile's borders."""
    dark, _, light = tones
    x, luck = _PAD + rng.randint(4, 10), rng.random()
    flat = shrink(face, 2)
    rows = canvas.y[flat[:, x], x]
    if not rows.size:
        return
    top, bottom = int(rows[0]), int(rows[-1])
    if luck < 0.14:
        canvas[canvas.line([(x + 1, top - 2), (x, top), (x + 2, top + 3)]) & face] = dark
    elif luck < 0.4:
        canvas[canvas.rect(x, bottom - 1, 2, 1) & flat] = dark
    elif luck < 0.6:
        canvas[canvas.rect(x - 1, top - 1, 4, 1) & face] = light


def _coping(canvas: Canvas, face: Mask, inside: Mask, top: int, style: Style) -> Mask:
    shadow, body, light, glint = style.coping
    if style.top is Top.SETTS:
        face = grow(shrink(face)) | (face & (canvas.y == top))
    canvas.bevel(face, body, light, shadow, 2 if style.top is Top.CORBELS else 1)
    canvas[face & (canvas.y == top + 1) & shift(face, -2, 0)] = light
    canvas[face & (canvas.y == top)] = glint
    # Joints stay pale at the very top, so that the edge to stand on is one unbroken line.
    canvas[~face & shift(face, 1, 0) & inside & (canvas.y == top)] = body
    return face


def _corbels(canvas: Canvas, bed: Mask, top: int, style: Style) -> None:
    across = (canvas.x - _PAD - 2) % 8
    canvas[bed] = style.stone[3]
    canvas[bed & (canvas.y < top + 3)] = style.stone[1]
    corbel = bed & (across < 5) & (canvas.y < top + 6 - (across % 4 == 0))
    canvas.bevel(corbel, style.stone[5], style.stone[6], style.stone[4])
    canvas[corbel & (canvas.y == top)] = style.stone[4]
    canvas[bed & ~corbel & shift(corbel, 1, 1)] = style.stone[1]


def _inlay(canvas: Canvas, bed: Mask, top: int, style: Style) -> None:
    key = grid(_KEY, **dict(zip("abc", style.inlay, strict=True)))
    canvas[bed] = key.pixels[(canvas.y - top) % key.height, (canvas.x - _PAD) % key.width]
