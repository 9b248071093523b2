"""The big stone things that tell one screen from the next."""

import math

import numpy as np

from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.furnishings import banner
from assets.source.kit.lather import lather
from assets.source.kit.liquids import drip
from assets.source.kit.masks import Mask, grow, shift
from assets.source.kit.palette import (
    BRASS,
    CLEAR,
    DARKER,
    DEEP,
    GRIME,
    INK,
    LEAF,
    MUD,
    PEARL,
    PINK,
    SILT,
    STONE,
    WATER,
    WIND,
    lookup,
)
from assets.source.kit.plants import ivy
from assets.source.kit.stonework import masonry, stone_arch
from assets.source.settings.village import openings
from assets.source.settings.village.facades import stone_wall
from assets.source.settings.village.houses import BLUE, ROSE, TILE
from assets.source.settings.village.moods import hang_lantern, in_mood, stain
from assets.source.settings.village.roofs import ridge, spire

BELFRY_ROWS = 21  # from the street to the belfry's floor
STACK_ROWS = 10
_CANDLELIT = lookup({DEEP[1]: BRASS[0], DEEP[2]: BRASS[1], INK[1]: BRASS[2]})
_DUCK_VANE = grid("......cc.. .....cdcb. c....ccbbb cc.cccb... cdccccb... .bbbbb....")


def _finish(canvas: Canvas, creepers: list[tuple[int, int]], grimy: bool) -> Canvas:
    canvas = in_mood(canvas, grimy)
    if grimy:
        stain(canvas, canvas.painted, canvas.width)
    for x, y in creepers:
        ivy(canvas, x, y, 34 + x % 23, GRIME[:3] if grimy else LEAF[:3], x, bloom=not grimy)
    return canvas


def _cornice(canvas: Canvas, left: int, y: int, width: int) -> None:
    """A dark band on corbels, which nobody would try to stand on."""
    canvas.remap(canvas.rect(left, y + 4, width, 4), DARKER)
    canvas.bevel(canvas.rect(left, y, width, 4), STONE[1], STONE[2], INK[1])
    for x in range(left + 3, left + width - 4, 8):
        canvas.bevel(canvas.rect(x, y + 4, 4, 4), STONE[1], STONE[2], INK[1])


def bell_tower(grimy: bool) -> Canvas:
    canvas = Canvas(144, BELFRY_ROWS * TILE + 160)
    floor, street = 160, canvas.height
    stone_wall(canvas, canvas.rect(22, floor - 72, 100, street), 8)
    stone_wall(canvas, canvas.rect(16, street - 96, 112, 96), 9)
    for x in (49, 93):
        stone_arch(canvas, x, floor - 58, 15, floor, 4, openings.DRESSED_STONE, 4, 9)
        canvas[canvas.arch(x, floor - 58, 15, floor, 4)] = INK[1]
    canvas.stand(spire(60, 74, BLUE), 72, floor - 66)
    canvas.put(_DUCK_VANE, 67, 3)
    for y in (floor + 5, floor + 110, street - 100):
        _cornice(canvas, 14, y, 116)
    for x in (50, 92):
        _lancet(canvas, x, floor + 146, 6, 44)
    openings.door(canvas, 71, street, 16, 54)
    canvas = _finish(canvas, [(26, floor + 116), (116, floor + 14), (22, street - 92)], grimy)
    for x in (38, 82):
        canvas.put(_bell().recoloured(DARKER) if grimy else _bell(), x, floor - 55)
    _clock(canvas, 71, floor + 60, lit=grimy)
    canvas.put(in_mood(banner(16, 62, PINK[:3], torn=grimy), grimy), 58, floor + 126)
    for x in (36, 106):
        hang_lantern(canvas, x, street - 52, lit=grimy)
    ridge(canvas, 8, floor, 8, grimy)
    return canvas


def _bell() -> Canvas:
    canvas = Canvas(23, 28)
    canvas[canvas.rect(10, 0, 3, 6) | canvas.ellipse(11, 24, 2)] = MUD[2]
    profile = [(8, 4), (14, 4), (17, 8), (18, 17), (21, 22), (1, 22), (4, 17), (5, 8)]
    canvas.form(canvas.polygon(profile), BRASS, puff=40)
    canvas[canvas.painted & (canvas.y == 18)] = BRASS[0]
    return canvas


def _clock(canvas: Canvas, x: int, y: int, lit: bool) -> None:
    shade, dial, centre = BRASS[1:] if lit else (INK[1], *WATER[:2])
    figures = MUD[0] if lit else BRASS[2]
    canvas.form(canvas.ellipse(x, y, 26), GRIME[:4] if lit else BRASS, edge=INK[0], cast=4)
    face = canvas.ellipse(x, y, 22)
    canvas[face] = dial
    canvas[face & ~shift(face, 2, 3)] = shade
    canvas[canvas.ellipse(x, y, 12)] = centre
    for hour in range(12):
        cos, sin = math.cos(hour * math.tau / 12), math.sin(hour * math.tau / 12)
        mark = [(x + cos * 16, y + sin * 16), (x + cos * 19, y + sin * 19)]
        canvas[canvas.line(mark)] = figures
    for tip in ((x - 8, y - 6), (x + 11, y - 11)):
        canvas[canvas.limb([(x, y, 1.4), (*tip, 0.4)])] = figures


def _lancet(canvas: Canvas, x: int, top: int, radius: int, height: int) -> Mask:
    stone_arch(canvas, x, top, radius, top + height, 3, openings.DRESSED_STONE, 3, 5)
    glass = canvas.arch(x, top, radius, top + height, 3)
    panes = ((canvas.x + canvas.y) // 6 + (canvas.x - canvas.y) // 6 * 2) % 5
    canvas[glass] = np.array((WATER[0], WATER[1], PINK[0], WATER[0], WATER[1]))[panes]
    canvas[glass & (((canvas.x + canvas.y) % 6 == 0) | ((canvas.x - canvas.y) % 6 == 0))] = INK[1]
    canvas[canvas.rect(x - radius - 4, top + height, 2 * radius + 9, 2)] = STONE[0]
    return glass


def bath_house(grimy: bool) -> Canvas:
    """The way out is through its portal, which the Exit's own door fills."""
    canvas = Canvas(320, 236)
    middle, floor = 160, canvas.height
    for x in (52, 268):
        _dome(canvas, x, floor - 100, 30)
    _dome(canvas, middle, floor - 146, 58)
    stone_wall(canvas, canvas.rect(12, floor - 100, 296, 100), 3)
    windows = canvas.nothing()
    for x in (42, 82, 238, 278):
        windows |= _lancet(canvas, x, floor - 70, 9, 48)
    _frieze(canvas, 10, floor - 102, 300)
    canvas.remap(canvas.rect(216, floor - 102, 7, 102), DARKER)
    stone_wall(canvas, canvas.rect(98, floor - 146, 125, 146), 6)
    _frieze(canvas, 94, floor - 148, 133)
    stone_arch(canvas, middle, floor - 112, 40, floor, 8, openings.DRESSED_STONE, stones=15)
    niche = canvas.arch(middle, floor - 112, 40, floor)
    canvas[niche] = WATER[0]
    canvas[niche & ((canvas.x + canvas.y) % 8 == 0) & (canvas.y % 4 == 0)] = WATER[1]
    canvas[niche & ~shift(niche, 5, 5)] = INK[1]
    _bathtub_sign(canvas, middle, floor - 70)
    canvas = _finish(canvas, [(16, floor - 86), (302, floor - 86), (102, floor - 132)], grimy)
    if grimy:
        canvas.remap(windows & canvas.holds(*DEEP, INK[1]), _CANDLELIT)
    for x in (middle - 32, middle + 32):
        hang_lantern(canvas, x, floor - 52, lit=True)
    return canvas


def _dome(canvas: Canvas, x: int, foot: int, radius: int) -> None:
    centre, tip = foot - radius * 0.3, foot - radius * 1.36
    shell = canvas.ellipse(x, centre, radius, radius * 0.85)
    shell |= canvas.polygon(
        [
            (x - radius * 0.6, centre - radius * 0.6),
            (x, tip),
            (x + radius * 0.6, centre - radius * 0.6),
        ]
    )
    shell &= canvas.y < foot + 6
    canvas.form(shell, (DEEP[2], DEEP[3], WIND[0], WIND[1]), puff=radius * 14, edge=DEEP[1])
    for spread in (0.3, 0.7):
        rib = canvas.ellipse(x, centre, radius * spread, radius * 1.02)
        canvas.remap(rib & grow(~rib) & shell, DARKER)
    finial = canvas.rect(x, tip - 9, 1, 10) | canvas.ellipse(x, tip - 1, 3)
    canvas.form(finial, BRASS, puff=10, edge=BRASS[0])


def _frieze(canvas: Canvas, left: int, top: int, width: int) -> None:
    band = canvas.rect(left, top, width, 14)
    canvas.remap(shift(band, 0, 4), DARKER)
    canvas.bevel(band, WATER[0], STONE[2], INK[1])
    swell = top + 7 + (np.sin(canvas.x * math.tau / 16) * 2.5).round()
    canvas[band & (canvas.y >= swell) & (canvas.y < top + 13)] = WATER[1]
    canvas[band & (canvas.y == swell)] = WATER[2]


def _bathtub_sign(canvas: Canvas, x: int, foot: int) -> None:
    lather(canvas, [(x - 12, foot - 17, 5), (x - 2, foot - 20, 7), (x + 10, foot - 17, 5)], INK[1])
    tub = canvas.ellipse(x, foot - 15, 19, 12) & (canvas.y > foot - 15)
    tub |= canvas.rect(x - 13, foot - 5, 4, 5) | canvas.rect(x + 10, foot - 5, 4, 5)
    canvas.form(tub, BRASS, puff=30, edge=INK[1])
    canvas.bevel(canvas.rect(x - 21, foot - 16, 43, 3), BRASS[2], BRASS[3], BRASS[0])


def bridge(grimy: bool) -> Canvas:
    """A humpback bridge farther up the canal, in the quay wall's tones."""
    canvas = Canvas(336, 124)
    middle = canvas.width // 2
    hump = (22 + ((canvas.x - middle) / middle) ** 2 * 44).astype(int)
    body = canvas.y >= hump
    masonry(canvas, body, (STONE[0], STONE[1], STONE[1]), 6, (12, 6), 0.7)
    balustrade = (canvas.y > hump - 11) & ~body & (canvas.x % 7 < 3)
    canvas.bevel(balustrade, STONE[1], STONE[2], STONE[0])
    for level in (hump - 13, hump):
        canvas.bevel((canvas.y >= level) & (canvas.y < level + 3), STONE[1], STONE[2], INK[1])
    for x, top, radius in ((middle, 44, 56), (middle - 108, 74, 28), (middle + 108, 74, 28)):
        stone_arch(canvas, x, top, radius, 124, 8, (INK[1], STONE[1], STONE[2]), stones=radius // 3)
        opening = canvas.arch(x, top, radius, 124)
        canvas[opening] = INK[1]
        canvas[opening & shift(opening, 12, 6)] = CLEAR
    canvas = _finish(canvas, [(94, 34), (236, 32), (246, 36), (20, 58)], grimy)
    for x in (middle - 72, middle + 72):
        hang_lantern(canvas, x, 50, lit=grimy)
    return canvas


def chimney_stack(grimy: bool) -> Canvas:
    """The wash house's boiler flue, with a cap to stand on."""
    canvas = Canvas(56, STACK_ROWS * TILE + 4)
    flue = canvas.polygon([(13, 8), (42, 8), (47, canvas.height), (8, canvas.height)])
    stone_wall(canvas, flue, 2)
    for y in (44, 96):
        canvas.bevel(grow(flue) & canvas.rect(0, y, 56, 3), INK[1], PEARL[0], INK[0])
    _cornice(canvas, 8, 10, 40)
    canvas = _finish(canvas, [(12, 100)], grimy)
    ridge(canvas, 4, 4, 3, grimy)
    return canvas


def dovecote(grimy: bool) -> Canvas:
    """A loft on a pole. The terrace in front of it is 15 rows above its foot."""
    canvas = Canvas(56, 15 * TILE + 56)
    pole = canvas.rect(25, 56, 6, canvas.height)
    for side in (-1, 1):
        pole |= canvas.limb([(28, 84, 1.4), (28 + side * 18, 61, 1.4)])
        pole |= canvas.limb([(28, canvas.height - 30, 1.4), (28 + side * 14, canvas.height, 1.4)])
    canvas.bevel(pole, MUD[2], MUD[3], MUD[1])
    canvas.bevel(canvas.rect(13, 28, 30, 28), DEEP[3], WIND[0], DEEP[2], 4)
    canvas[canvas.arch(21, 38, 2, 46) | canvas.arch(33, 38, 2, 46)] = INK[1]
    canvas.outline(MUD[0])
    canvas.stand(spire(21, 22, ROSE), 28, 35)
    canvas = _finish(canvas, [(28, 120), (27, 210), (29, 250)], grimy)
    if grimy:
        drip(canvas, 16, 34, 9, SILT)
    ridge(canvas, 4, 56, 3, grimy)
    return canvas
