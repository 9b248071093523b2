"""Roofs, each under a pale ridge to stand on, and what sticks out of them."""

import random

from assets.source.kit.canvas import Canvas
from assets.source.kit.liquids import drip
from assets.source.kit.masks import Mask, grow, shift, wave
from assets.source.kit.palette import (
    BRASS,
    DARKER,
    FIRE,
    GRIME,
    INK,
    MUD,
    PINK,
    SILT,
    STONE,
    Ramp,
)
from assets.source.kit.stonework import masonry
from assets.source.settings.village import openings
from assets.source.settings.village.houses import EAVES, TILE, Covering, House
from assets.source.settings.village.moods import in_mood

RIDGE_TOP = 4  # pixels of picture above the edge that is stood on
_COURSES = {Covering.SCALES: (8, 6), Covering.PANTILES: (6, 7), Covering.THATCH: (3, 9)}


def roof(house: House, grimy: bool) -> Canvas:
    height = house.roof_height
    canvas = Canvas(house.width + 2 * EAVES, RIDGE_TOP + height + 8)
    left, right, eaves = EAVES, EAVES + house.width - 1, RIDGE_TOP + height
    waist = RIDGE_TOP + height * 0.6
    corners = [(left, RIDGE_TOP + 3), (right, RIDGE_TOP + 3), (right + 5, waist)]
    slope = canvas.polygon([*corners, (right + 12, eaves), (left - 12, eaves), (left - 5, waist)])
    cover(canvas, slope, house.tiles, house.covering, house.seed)
    canvas[canvas.rect(left, RIDGE_TOP + 6, house.width, 2)] = house.tiles[0]
    for x in house.along_roof("d"):
        _gable(canvas, x, eaves - 1, 9, 22, house.plaster)
    for x in house.along_roof("G"):
        _gable(canvas, x, eaves + 2, 25, 41, house.plaster)
    canvas = in_mood(canvas.outline(), grimy)
    if grimy:
        _cave_in(canvas, house)
    ridge(canvas, left, RIDGE_TOP, house.columns, grimy)
    return canvas


def cover(canvas: Canvas, slope: Mask, paint: Ramp, covering: Covering, seed: int) -> None:
    """Lay tiles or straw over a slope, from the eaves up, brighter toward the left."""
    rng = random.Random(seed)
    width, height = _COURSES[covering]
    laid = Canvas(canvas.width, canvas.height, paint[0])
    stamps = {tone: _tile(covering, paint, tone) for tone in (1, 2)}
    for course, y in reversed(list(enumerate(range(0, canvas.height, height)))):
        stagger = course % 2 * width // 2 if covering is Covering.SCALES else 0
        for x in range(-stagger, canvas.width, width):
            light = wave(x + y * 2, seed, (70, 0.7)) + rng.uniform(-0.4, 0.4)
            light += (0.45 - x / canvas.width) * 2.4
            ragged = rng.randint(-2, 1) if covering is Covering.THATCH else 0
            laid.put(stamps[2 if light > 0 else 1], x, y + ragged)
    hem = shift(slope, 0, 2) & ~laid.holds(paint[0])
    canvas[slope | hem] = laid.pixels


def _tile(covering: Covering, paint: Ramp, tone: int) -> Canvas:
    tile = Canvas(8, 13)
    if covering is Covering.SCALES:
        shape = tile.rect(0, 0, 7, 5) | tile.rect(1, 0, 5, 6) | tile.rect(2, 0, 3, 7)
    else:
        shape = tile.rect(0, 0, *((5, 7) if covering is Covering.PANTILES else (3, 11)))
    tile[shift(shape, 0, 1)] = paint[0]
    tile[shape] = paint[tone]
    lit_from = 6 if covering is Covering.THATCH else 2
    tile[shape & ~shift(shape, 1, 0) & (tile.y >= lit_from)] = paint[tone + 1]
    return tile


def ridge(canvas: Canvas, left: int, top: int, columns: int, grimy: bool) -> None:
    """The pale capstones that mark an edge as standable, in either mood."""
    canvas[grow(canvas.rect(left, top, columns * TILE, 6))] = INK[0]
    mid, light, dark = (GRIME[5], BRASS[3], GRIME[3]) if grimy else (STONE[4], BRASS[3], STONE[2])
    rng = random.Random(left + columns + canvas.height)
    for x in range(left, left + columns * TILE, TILE):
        canvas.bevel(canvas.rect(x, top, TILE, 6), mid, light, dark)
        canvas[canvas.rect(x + 1, top + 1, TILE - 2, 1)] = light
    for x in range(left + 10, left + columns * TILE - 12, 43) if grimy else ():
        splat = x + rng.randint(0, 8)
        canvas.form(canvas.ellipse(splat, top + 4, rng.randint(5, 8), 1.6), SILT, puff=10)
        drip(canvas, splat + 2, top + 5, rng.randint(6, 11) - 2, SILT)


def _gable(canvas: Canvas, x: int, foot: int, half_width: int, height: int, plaster: Ramp) -> None:
    peak = foot - height
    shoulder = peak + half_width * 1.15
    left, right = x - half_width, x + half_width
    wall = canvas.polygon(
        [(left, foot), (left, shoulder), (x, peak), (right, shoulder), (right, foot)]
    )
    canvas.remap(shift(wall, 5, 1) & ~wall, DARKER)
    canvas[wall] = plaster[1]
    canvas[wall & ~shift(wall, 0, 6)] = plaster[0]
    if half_width > 12:
        timbers = (abs(canvas.x - x) % 12 > 9) | (abs(canvas.y - foot + 11.5) < 1)
        canvas.bevel(wall & (timbers | (canvas.y > foot - 3)), MUD[1], MUD[2], MUD[1])
        openings.round_window(canvas, x, foot - 21, 4)
    else:
        pane = canvas.arch(x, peak + 9, 4, foot - 1)
        canvas[pane] = INK[1]
        canvas[pane & ((canvas.x == x) | (canvas.y == peak + 15))] = MUD[3]
    for end in (left - 2, right + 2):
        board = canvas.limb([(end, shoulder + 2, 1.4), (x, peak, 1.4)])
        canvas.bevel(board, MUD[2], MUD[3], MUD[0])


def _cave_in(canvas: Canvas, house: House) -> None:
    for x in house.along_roof(".")[:2]:
        y = RIDGE_TOP + 12 + x % 5
        hole = canvas.polygon(
            [(x - 9, y + 3), (x - 1, y), (x + 9, y + 4), (x + 6, y + 13), (x - 6, y + 11)]
        )
        canvas[hole] = INK[0]
        canvas[hole & (canvas.x % 6 < 2)] = GRIME[2]


def chimney(height: int, width: int = 13) -> Canvas:
    canvas = Canvas(width + 6, height + 11)
    stack = canvas.rect(3, 10, width, height)
    masonry(canvas, stack, STONE[:3], height, (6, 4), 0.9)
    canvas.remap(stack & (canvas.x > width - 2), DARKER)
    canvas.bevel(canvas.rect(1, 7, width + 4, 4), STONE[1], STONE[2], STONE[0])
    canvas.bevel(canvas.rect(width // 2, 1, 7, 6), PINK[0], FIRE[0], INK[1])
    return canvas.outline(INK[1])


def spire(half_width: int, height: int, paint: Ramp) -> Canvas:
    """A flared cone of tiles under a brass finial."""
    canvas = Canvas(2 * half_width + 5, height + 13)
    x, foot = half_width + 2, height + 9
    flare = half_width * (0.55 * (canvas.y - 9) / height + 0.45 * ((canvas.y - 9) / height) ** 3)
    cone = (abs(canvas.x - x) <= flare + 0.5) & (canvas.y > 8) & (canvas.y < foot)
    cover(canvas, cone, paint, Covering.SCALES, height)
    canvas.remap(canvas.painted & (canvas.x > x + flare * 0.45), DARKER)
    canvas.bevel(canvas.rect(x, 1, 1, 9) | canvas.ellipse(x, 7, 2), BRASS[1], BRASS[2], BRASS[0])
    return canvas.outline(INK[1])


def turret(house: House) -> Canvas:
    canvas = Canvas(37, 70)
    wall = canvas.rect(7, 42, 23, 28)
    canvas[grow(wall)] = INK[1]
    masonry(canvas, wall, STONE[:3], house.seed, (8, 5), 0.8)
    canvas.remap(wall & ((canvas.x > 23) | (canvas.y < 49)), DARKER)
    canvas[canvas.arch(16, 52, 2, 63)] = INK[1]
    canvas.put(spire(16, 34, house.tiles))
    return canvas
