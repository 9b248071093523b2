"""Draws one solid tile of brickwork, under a stone kerb."""

import random
from bisect import bisect

from assets.source.kit.canvas import Canvas
from assets.source.terrain.atlas import TILE, Shape
from assets.source.terrain.styles import Style

_LONG, _HIGH = 8, 4  # a brick with its joints, in pixels
_SHADE_DEPTHS = (0.75, 1.6, 2.5, 3.4)
_KERB = 5


def depth_at(shape: Shape, x: float, y: float) -> float:
    """In cells from the air. Along a border it depends only on the corners that two tiles share."""
    across, down = x / TILE, y / TILE
    upper = shape.top_left * (1 - across) + shape.top_right * across
    lower = shape.bottom_left * (1 - across) + shape.bottom_right * across
    return upper * (1 - down) + lower * down


def outline_sides(tile: Canvas, shape: Shape, colour: int) -> None:
    """Wherever it meets the air, but for the edge that is stood on."""
    sides = (tile.x == 0) & (not shape.left) | (tile.x == TILE - 1) & (not shape.right)
    tile[sides & (shape.above | (tile.y > 0)) | (tile.y == TILE - 1) & (not shape.below)] = colour


def brick_tile(shape: Shape, variant: int, style: Style, seed: int) -> Canvas:
    tile, rng = Canvas(TILE, TILE, style.stone[1]), random.Random(seed)
    for course, y in enumerate(range(0, TILE, _HIGH)):
        for x in range(-(course % 2) * _LONG // 2, TILE, _LONG):
            whole = 0 <= x <= TILE - _LONG
            depth = depth_at(shape, x + _LONG / 2, y + _HIGH / 2)
            if whole:
                depth += rng.choice((-0.9, -0.4, 0, 0, 0, 0.5))
            _brick(tile, x, y, bisect(_SHADE_DEPTHS, depth), whole and rng.random() < 0.3, style)
    _quoins(tile, shape, style)
    if not shape.above:
        _kerb(tile, variant, style)
    if not shape.below:
        tile[tile.y == TILE - 2] = style.stone[2]
    outline_sides(tile, shape, style.stone[0])
    return tile


def _brick(tile: Canvas, x: int, y: int, shade: int, odd: bool, style: Style) -> None:
    if shade > 3:
        return
    joint, body, light = (style.stone[max(tone - shade, 1)] for tone in (3, 5, 6))
    if odd and shade < 2:
        body, light = style.odd_stone[1 - shade : 3 - shade]
    tile[tile.rect(x, y, _LONG, _HIGH)] = joint
    tile[tile.rect(x, y, _LONG - 1, _HIGH - 1)] = body
    if shade < 2:
        tile[tile.rect(x, y, _LONG - 3, 1)] = light


def _quoins(tile: Canvas, shape: Shape, style: Style) -> None:
    """Dressed corners, long and short by turns, so that a wall shows against the dark."""
    dark, mid, light = style.inlay
    for y, long in ((0, 8), (8, 5)):
        for x in [0] * (not shape.left) + [TILE - long] * (not shape.right):
            tile[tile.rect(x - 1, y, long + 2, 8)] = style.stone[2]
            tile.bevel(tile.rect(x + (x == 0), y, long - 1, 7), mid, light, dark)


def _kerb(tile: Canvas, variant: int, style: Style) -> None:
    shadow, body, light, glint = style.coping
    for y, colour in enumerate((glint, light, body, body, shadow)):
        tile[tile.y == y] = colour
    if variant % 2:
        tile[tile.rect(3 + variant, 1, 1, _KERB - 1)] = shadow
    tile[tile.rect(0, _KERB, TILE, 3)] = style.stone[1]
    tile[tile.rect(0, _KERB, TILE, 2) & (tile.x % 4 < 2)] = style.inlay[0]
