"""Quay stones under snow, a ship's timbers, and the tarred planks that go with both.

A frozen style's `growth` is its snow, from the shadow beneath it to its crust.
"""

import random
from bisect import bisect
from dataclasses import replace

import numpy as np

from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.masks import Mask, grow, shift
from assets.source.kit.palette import DARKER
from assets.source.terrain.atlas import TILE, Shape
from assets.source.terrain.bricks import depth_at, outline_sides
from assets.source.terrain.stones import stone_tile
from assets.source.terrain.styles import Style, Top

_SHADE_DEPTHS = (0.9, 1.9, 3.1)
_SAGS = (2, 0, 4, -1, 1, 3, 0, 2)  # pixels, for each variant
_KNEE = """
    kcbbbbbbbak kcbbbbaakk. kcbdbakk... kcbbak..... kcbak...... kcbak...... kcdk.......
    kcak....... kcak....... .kk........
"""
_SHELLS = (".c..... cbc..c. .a..cbc .....a.", "..c.. .cbc. ccbcc .c.c.")


def quay_tile(shape: Shape, variant: int, style: Style, seed: int) -> Canvas:
    tile = stone_tile(shape, variant, replace(style, top=Top.FLAGS), seed)
    if not shape.above:
        cap_with_snow(tile, variant, style)
    return tile


def cap_with_snow(tile: Canvas, variant: int, style: Style) -> None:
    swell = np.sin(tile.x / (TILE - 1) * np.pi) ** 2
    _snow(tile, tile.y < 8.5 - style.grimy + _SAGS[variant] * swell, 0, style)


def _snow(canvas: Canvas, snow: Mask, top: int, style: Style) -> None:
    shadow, hem, body, crust = style.growth
    canvas.remap(shift(snow, 0, 3) & ~snow, DARKER)
    canvas[shift(snow, 0, 1) & ~snow] = style.stone[0]
    canvas[snow] = shadow
    canvas[snow & shift(snow, 0, -1)] = hem
    canvas[snow & shift(snow, 1, -3, True)] = body
    canvas[snow & (canvas.y < top + 4 - style.grimy)] = crust


def timber_tile(shape: Shape, variant: int, style: Style, seed: int) -> Canvas:
    tile, rng = Canvas(TILE, TILE), random.Random(seed)
    for y in (0, 8):
        left, right = (bisect(_SHADE_DEPTHS, depth_at(shape, x, y + 4)) for x in (0, TILE))
        butt = rng.randint(5, 11) if left != right or rng.random() < 0.2 else 0
        for start, end, depth in ((0, butt, left), (butt, TILE, right)):
            dark, body, light = (style.stone[max(tone - depth, 1)] for tone in (4, 5, 6))
            board = tile.rect(start, y, end - start, 8)
            tile[board] = np.array([light, *[body] * 5, dark, style.stone[1]])[tile.y % 8]
            tile[board & tile.rect(rng.randint(1, 14), y + rng.randint(2, 4), 6, 1)] = dark
            tile[board & (abs(tile.x - butt) == 3) & (tile.y % 8 == 3) & (butt > 0)] = light
        tile[tile.rect(butt, y, butt > 0, 8)] = style.stone[1]
    for x in [0] * (not shape.left) + [TILE - 6] * (not shape.right):
        tile[tile.rect(x, 0, 6, TILE)] = style.stone[1]
        tile.bevel(
            tile.rect(x + 1, -1, 4, TILE + 2), style.stone[5], style.stone[6], style.stone[3]
        )
    if not shape.above:
        dark, mid, light = style.inlay
        tile[tile.y < 10] = np.array([light, mid, dark])[(tile.x + tile.y) // 2 % 3]
        tile[tile.y == 9] = style.stone[0]
        _snow(tile, tile.y < 4, 0, style)
    outline_sides(tile, shape, style.stone[0])
    return tile


def tarred_plank(left: bool, right: bool, variant: int, style: Style) -> Canvas:
    """`left` and `right` say whether the platform carries on to that side."""
    tile = Canvas(TILE, TILE)
    shadow, grain, body, light = style.plank
    for y, colour in enumerate((*[body] * 4, light, body, shadow, style.stone[0])):
        tile[tile.y == y] = colour
    tile[tile.rect(3 + variant * 3, 5, 5, 1)] = grain
    for x in [0] * (not left) + [TILE - 1] * (not right):
        tile[tile.rect(x, 0, 1, 8)] = style.stone[0]
    _, hem, snow, crust = style.growth
    tile[(tile.y < 3) | tile.rect(2 + variant * 4, 3, 5, 1)] = hem
    tile[tile.y == 2] = snow
    tile[tile.y < 2] = crust
    return tile


def frozen_trim(canvas: Canvas, name: str, variant: int, style: Style) -> None:
    """Nothing grows here, and nothing hangs that could pass for an icicle."""
    if name == "bracket":
        dark, _, mid, light = style.plank
        canvas.put(grid(_KNEE, k=style.stone[0], a=dark, b=mid, c=light, d=style.inlay[2]), 19, 8)
    elif name == "relic" and style.top is not Top.BERG:
        _mooring(canvas, 3 * TILE, 3 * TILE + 14, variant, style)
    elif style.top is Top.DECK:
        return
    elif name == "lip":
        cornice = canvas.ellipse(TILE + 4, TILE + 3, 6, 5 + variant) & (canvas.y >= TILE)
        _snow(canvas, cornice, TILE, style)
    elif name == "patch":
        drift = canvas.ellipse(TILE, TILE + 1, 9 + variant, 2.5) & (canvas.y < TILE)
        canvas[drift] = style.growth[3]
    elif name == "creeper":
        _stain(canvas, 12 + variant * 2, TILE + 13, variant, style)


def _stain(canvas: Canvas, x: int, y: int, variant: int, style: Style) -> None:
    """A run of grease with a sheen on it, or barnacles and a starfish."""
    dark, light = style.petals[variant % len(style.petals)]
    if not style.grimy:
        canvas.centre(grid(_SHELLS[variant % 2], a=style.stone[1], b=dark, c=light), x, y + 6)
        return
    run = canvas.ellipse(x, y - 1, 8, 2) | canvas.limb([(x - 3, y, 1.5), (x - 3, y + 12, 1.8)])
    run |= canvas.limb([(x + 4, y, 1.5), (x + 4, y + 4 + variant, 1.2)])
    canvas[grow(run)] = style.stone[0]
    canvas.bevel(run, dark, light, style.petals[variant % len(style.petals) - 1][0])


def _mooring(canvas: Canvas, x: int, y: int, variant: int, style: Style) -> None:
    """An iron ring, or a blind porthole."""
    ring = canvas.ellipse(x, y, 9) & ~canvas.ellipse(x, y, 6)
    canvas[grow(ring) | (canvas.ellipse(x, y, 7) & (variant == 1))] = style.stone[0]
    canvas.bevel(ring, style.stone[3], style.stone[4], style.stone[2])
    canvas.bevel(canvas.rect(x - 3, y - 12, 7, 7), style.stone[3], style.stone[4], style.stone[1])
