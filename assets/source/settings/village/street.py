"""Street furniture: stalls, tubs, barrels, lamps and the fountain."""

import math

import numpy as np

from assets.source.kit.canvas import Canvas
from assets.source.kit.lather import lather
from assets.source.kit.liquids import bubble, drip
from assets.source.kit.masks import Mask, grow
from assets.source.kit.palette import (
    DARKER,
    GRIME,
    INK,
    MUD,
    PEARL,
    SILT,
    STONE,
    WATER,
    WHITE,
    Ramp,
)
from assets.source.settings.village import openings
from assets.source.settings.village.houses import TILE
from assets.source.settings.village.moods import hang_lantern, in_mood
from assets.source.settings.village.roofs import ridge

STALL_COLUMNS, STALL_ROWS = 3, 3


def stall(paint: Ramp, stock: int, grimy: bool) -> Canvas:
    canvas = Canvas(STALL_COLUMNS * TILE + 16, STALL_ROWS * TILE + 4)
    middle, floor = canvas.width // 2, canvas.height
    for x in (8, canvas.width - 11):
        canvas.bevel(canvas.rect(x, 8, 3, floor), MUD[2], MUD[3], MUD[1])
    counter = canvas.bevel(canvas.rect(7, floor - 14, 50, 14), MUD[1], MUD[2], MUD[0])
    canvas[counter & (canvas.x % 7 == 0)] = MUD[0]
    canvas.bevel(canvas.rect(5, floor - 15, 54, 3), MUD[2], MUD[3], MUD[0])
    canvas.outline(MUD[0])
    for tier, half_width in enumerate(() if grimy else (20, 12)):
        openings.wares(canvas, middle, floor - 15 - 4 * tier, half_width, stock)
    openings.awning(canvas, middle, 9, 30, paint, 10)
    canvas = in_mood(canvas, grimy)
    if grimy:
        hang_lantern(canvas, middle + 10, 22, lit=True)
    ridge(canvas, 8, 4, STALL_COLUMNS, grimy)
    return canvas


def _staves(canvas: Canvas, body: Mask, x: int, half_width: int, hoops: tuple[int, ...]) -> None:
    cuts = [x - half_width * 0.7, x - half_width * 0.25, x + half_width * 0.4]
    canvas[grow(body)] = MUD[0]
    canvas[body] = np.array((MUD[2], MUD[3], MUD[2], MUD[1]))[np.digitize(canvas.x, cuts)]
    canvas.remap(body & ((canvas.x - x) % 5 == 0), DARKER)
    canvas[body & np.isin(canvas.y, hoops)] = np.where(canvas.x < x + 3, PEARL[0], STONE[1])


def _tub(canvas: Canvas, x: int, half_width: int, height: int) -> None:
    top, floor = canvas.height - height, canvas.height - 1
    rim = [(x - half_width, top), (x + half_width, top)]
    body = canvas.polygon([*rim, (x + half_width - 2, floor), (x - half_width + 2, floor)])
    _staves(canvas, body, x, half_width, (top + 3, floor - 3))


def wash_tub(grimy: bool) -> Canvas:
    canvas = Canvas(34, 30)
    board = canvas.polygon([(18, 17), (23, 3), (30, 5), (26, 17)])
    canvas[grow(board)] = MUD[0]
    canvas.bevel(board, PEARL[0], MUD[4], MUD[2])
    canvas[board & canvas.holds(PEARL[0]) & (canvas.y % 2 == 0)] = STONE[1]
    _tub(canvas, 15, 12, 13)
    canvas = in_mood(canvas, grimy)
    if grimy:
        drip(canvas, 9, 17, 7, SILT)
    else:
        lather(canvas, [(6, 15, 3), (12, 13, 5), (18, 15, 3), (4, 19, 2)], STONE[0])
    return canvas


def dye_vat(dye: Ramp, grimy: bool) -> Canvas:
    canvas = Canvas(40, 38)
    canvas.bevel(canvas.limb([(22, 18, 1), (32, 2, 1)]), MUD[3], MUD[4], MUD[1])
    _tub(canvas, 19, 17, 21)
    canvas.form(canvas.ellipse(19, 17, 16, 2), dye[1:], puff=10, edge=MUD[0])
    for x, length in ((8, 11), (14, 5), (28, 8)):
        drip(canvas, x, 19, length, dye[:3])
    return in_mood(canvas, grimy)


def barrels(grimy: bool) -> Canvas:
    canvas = Canvas(38, 38)
    for x, y in ((19, 10), (10, 28), (28, 28)):
        body = canvas.ellipse(x, y, 8, 14) & (abs(canvas.y - y) < 10)
        _staves(canvas, body, x, 8, (y - 6, y + 6))
    return in_mood(canvas, grimy)


def lamp_post(grimy: bool) -> Canvas:
    canvas = Canvas(30, 66)
    iron = canvas.rect(7, 6, 3, 60) | canvas.rect(5, 56, 7, 10) | canvas.ellipse(8, 40, 2)
    iron |= canvas.limb([(8, 9, 1), (11, 3, 1), (18, 2, 0.8), (22, 6, 0.6)])
    canvas.bevel(iron, STONE[0], PEARL[0], INK[1])
    canvas = in_mood(canvas.outline(), grimy)
    hang_lantern(canvas, 22, 7, lit=grimy)
    return canvas


def washing_pole(grimy: bool) -> Canvas:
    canvas = Canvas(15, 5 * TILE)
    pole = canvas.rect(6, 1, 3, canvas.height) | canvas.rect(1, 5, 13, 2)
    canvas.bevel(pole, MUD[2], MUD[3], MUD[1])
    return in_mood(canvas.outline(MUD[0]), grimy)


def fountain(grimy: bool, phase: float) -> Canvas:
    canvas = Canvas(84, 72)
    x, stone = 42, (STONE[0], STONE[1], STONE[2], STONE[3])
    column = canvas.limb([(x, 24, 2), (x, 34, 3), (x, 46, 5), (x, 58, 3)]) | canvas.ellipse(
        x, 21, 4
    )
    canvas.form(column, stone, puff=20)
    canvas.form(canvas.ellipse(x, 32, 19, 8) & (canvas.y > 31), stone, puff=20, cast=3)
    basin = canvas.ellipse(x, 56, 38, 19) & (canvas.y > 55)
    canvas.form(basin, stone, puff=40)
    canvas.remap(basin & (canvas.x % 12 == 0), DARKER)
    canvas.bevel(canvas.rect(2, 55, 81, 3), STONE[1], STONE[2], STONE[0])
    canvas = in_mood(canvas.outline(INK[1]), grimy)
    if grimy:
        for left, top, length in ((28, 33, 12), (52, 33, 7), (16, 57, 8), (60, 57, 10)):
            drip(canvas, left, top, length, SILT)
        return canvas
    lather(canvas, [(16, 53, 4), (23, 52, 5), (29, 54, 3), (62, 53, 4), (69, 52, 5)], STONE[0])
    for side in (-1, 1):
        jet = canvas.limb(
            [(x, 17, 1), (x + side * 6, 5, 1), (x + side * 12, 12, 1), (x + side * 15, 31, 1)]
        )
        spill = canvas.limb(
            [(x + side * 19, 32, 1), (x + side * 24, 39, 1), (x + side * 26, 54, 1)]
        )
        beat = (canvas.y - round(phase * 8)) % 8
        canvas[jet | spill] = np.array((WHITE, WATER[3], WATER[2], WATER[1]))[beat // 2]
    return canvas


def rising_bubbles(grimy: bool, phase: float) -> Canvas:
    """What comes out of a chimney here: bubbles, or soot."""
    canvas = Canvas(32, 64)
    if grimy:
        _smoke(canvas, phase)
        return canvas
    for place in range(4):
        age = (place + phase) / 4
        x, y = 14 + math.sin(age * 8) * 5 * age + age * 5, 60 - age * 54
        radius = round(1 + 4.4 * math.sin(age * math.pi * 0.96))
        canvas.put(bubble(radius), x - radius, y - radius)
    return canvas


def _smoke(canvas: Canvas, phase: float) -> None:
    """One ribbon that thins and parts: separate shaded puffs read as stones."""
    rise = 1 - canvas.y / canvas.height
    swirl = (rise * 2.5 - phase) * math.tau
    middle = 14 + rise * 7 + np.sin(swirl) * rise * 5
    girth = 1.4 + np.sin(rise * math.pi) * 3 + np.cos(swirl * 2) * rise * 1.6 - rise**3 * 2.4
    canvas[abs(canvas.x - middle) < girth] = GRIME[1]
    canvas[abs(canvas.x - middle + 1.5) < girth - 1.5] = GRIME[2]
