"""The pieces that the near wall is built from."""

import itertools
import math
import random

import numpy as np

from assets.source.kit.canvas import Canvas
from assets.source.kit.liquids import sparkle
from assets.source.kit.masks import Points, grow, shift
from assets.source.kit.palette import (
    BRASS,
    CLEAR,
    DARKER,
    DEEP,
    DUSK,
    INK,
    LEAF,
    LIGHTER,
    MUD,
    PINK,
    WATER,
    WHITE,
    WIND,
)
from assets.source.kit.plants import foliage, ivy
from assets.source.kit.stonework import masonry, stone_arch
from assets.source.settings.cistern.light import greens, reflect

CAPITAL = 78  # the height at which the vaults spring
_RING = (DEEP[0], DEEP[2], DEEP[3])


def pillar(height: int, clean: bool, seed: int) -> Canvas:
    """A round pillar from its capital to its plinth, 45 pixels wide."""
    canvas = Canvas(45, height)
    across = canvas.x - 22
    shaft = abs(across) <= 13
    tones = np.array((DEEP[2], DEEP[3], DEEP[2], DEEP[1], DEEP[0], DEEP[1]))
    canvas[shaft] = tones[np.digitize(across, (-11, -7, 0, 6, 12))]
    canvas.remap(shaft & ((canvas.y + abs(across) // 8) % 20 == 0), DARKER)
    canvas.remap(shaft & (across == canvas.y // 20 % 2 * 9 - 5), DARKER)
    canvas.remap(shaft & (canvas.y < 19), DARKER)
    plinth = ((height - 20, 15, 4), (height - 16, 18, 7), (height - 9, 20, 9))
    for y, half, depth in ((0, 20, 6), (6, 17, 5), (11, 15, 4), *plinth):
        canvas.bevel(canvas.rect(22 - half, y, 2 * half + 1, depth), DEEP[2], DEEP[3], DEEP[0], 2)
    if clean:
        _garland(canvas, seed)
    return canvas


def _garland(canvas: Canvas, seed: int) -> None:
    """Flowering creepers that trail from a pillar's capital and climb from its plinth."""
    rng = random.Random(seed)
    for x in (9, 15, 33):
        ivy(canvas, x, 10, rng.randint(24, 70), LEAF[1:], seed + x, bloom=True)
    climber = Canvas(canvas.width, canvas.height)
    for x in (rng.choice((11, 30)), 35):
        ivy(climber, x, 6, rng.randint(30, 64), LEAF[1:], seed - x, bloom=True)
    canvas.put(Canvas.of(climber.pixels[::-1]))
    foliage(canvas, [(9, 9, 5), (17, 11, 4), (35, 9, 4)], LEAF, seed)


def vault(span: int, rise: int, clean: bool) -> Canvas:
    """The rib between two pillars, and the ceiling above it: dark, or painted with stars."""
    canvas = Canvas(span, CAPITAL + 1, DEEP[0])
    spring = CAPITAL + 12
    opening = canvas.ellipse(span / 2, spring, span / 2 - 15, rise)
    masonry(canvas, ~opening, (INK[0], DEEP[0], DEEP[0]), span, (12, 6), 0.4)
    if clean:
        canvas[~opening] = WATER[0]
        for y, column in itertools.product(range(5, CAPITAL, 11), range(span // 22 + 1)):
            inward = column * 22 + (y % 2) * 11
            for x in (inward, span - inward) if inward < span / 2 - 8 else ():
                sparkle(canvas, x, y, 1 + (y + column) % 2, BRASS[2])
    rib = grow(opening, 11) & ~opening
    angle = np.arctan2((spring - canvas.y) / rise, (canvas.x - span / 2) / (span / 2))
    wedges = (angle * (4 + span / 45)).astype(int)
    for wedge in np.unique(wedges[rib]):
        canvas.bevel(rib & (wedges == wedge), DEEP[1], DEEP[2], INK[0])
    canvas[opening] = CLEAR
    return canvas


def portal(canvas: Canvas, x: int, top: int, radius: int, bottom: int) -> None:
    """Cut a great arch through a wall, showing the wall's thickness."""
    point = radius // 4
    stone_arch(canvas, x, top, radius, bottom, 11, _RING, point, 7 + radius // 13 * 2)
    reveal = canvas.arch(x, top, radius, bottom, point)
    canvas[reveal] = np.where(canvas.x > x, DEEP[3], DEEP[2])
    canvas[reveal & (canvas.y % 12 == 0)] = DEEP[1]
    canvas[canvas.arch(x, top + 5, radius - 6, bottom, point)] = CLEAR


def tunnel(clean: bool) -> Canvas:
    """A side passage that runs back to a barred door."""
    canvas = Canvas(112, 162, WIND[1] if clean else DEEP[3])
    x, water = 58, 134
    canvas[canvas.arch(x, 84, 12, water, 6) & ((canvas.x % 5 == 0) | (canvas.y % 14 == 0))] = DEEP[
        1
    ]
    for radius, top, tone in ((12, 84, DEEP[2 + clean]), (24, 60, DEEP[2]), (37, 32, DEEP[1])):
        ramp = (int(DARKER[tone]), tone, int(LIGHTER[tone]))
        wall = ~canvas.arch(x, top, radius, canvas.height, 6)
        masonry(canvas, wall, (ramp[0], tone, tone), radius, (9, 5), 0.3)
        stone_arch(canvas, x, top, radius, water, 4, ramp, 6)
    reflect(canvas, water, 28, clean)
    return canvas


def gate(clean: bool) -> Canvas:
    """The way in: a stair that comes down from the daylight, under a raised portcullis."""
    canvas = Canvas(76, 100)
    x = 38
    opening = canvas.arch(x, 10, 27, 100, 6)
    canvas[opening] = DEEP[0]
    canvas[canvas.arch(x, 16, 19, 100, 4)] = DEEP[1]
    canvas[canvas.arch(x, 24, 11, 58, 2)] = DEEP[2]
    canvas[canvas.arch(x, 28, 8, 58, 2)] = WHITE if clean else BRASS[3]
    canvas[canvas.rect(x - 8, 50, 17, 8)] = BRASS[3] if clean else DUSK[1]
    y = 58
    for step, depth in enumerate((3, 4, 4, 5, 5, 6, 7, 8)):
        tread = canvas.rect(x - 12 - step * 2.4, y, 25 + step * 4.8, depth) & opening
        canvas[tread] = DEEP[1]
        canvas[tread & (canvas.y < y + 2)] = DEEP[2]
        canvas.remap(tread & (abs(canvas.x - x - step // 2) < 9 + step), LIGHTER)
        y += depth
    bars = ((canvas.x - x) % 7 < 2) & (canvas.y < 38) | (canvas.y % 9 == 3) & (canvas.y < 32)
    canvas[opening & bars] = INK[0]
    stone_arch(canvas, x, 10, 27, 100, 8, _RING, 6)
    return canvas


def oculus(clean: bool) -> Canvas:
    """A round grate that lets the day in."""
    canvas = Canvas(56, 76)
    canvas.form(canvas.ellipse(28, 27, 25), DEEP[1:])
    canvas[canvas.ellipse(28, 27, 19)] = DEEP[0]
    sky = canvas.ellipse(29, 28, 17)
    canvas[sky] = WHITE if clean else BRASS[3]
    canvas[sky & (canvas.y > 33)] = BRASS[3] if clean else DUSK[1]
    bars = ((canvas.x - 28) % 9 < 2) | ((canvas.y - 27) % 12 < 2)
    canvas[sky & bars] = BRASS[1] if clean else DEEP[1]
    for x, length in ((7, 30), (14, 22), (44, 34), (50, 18)):
        ivy(canvas, x, 33 + x % 9, length, greens(clean) if clean else LEAF[:3], x, bloom=clean)
    return canvas


def rose_window(clean: bool) -> Canvas:
    """Stained glass round the kingdom's drop. Grime has put out most of the panes."""
    canvas = Canvas(69, 69)
    stone_arch(canvas, 34, 7, 27, 35, 6, _RING, stones=8)
    canvas[canvas.y > 34] = canvas.pixels[::-1]
    canvas[canvas.ellipse(34, 34, 27)] = DEEP[0]
    for petal in range(10):
        dx, dy = math.sin(petal * math.tau / 10), math.cos(petal * math.tau / 10)
        pane = canvas.limb([(34 + dx * 13, 34 + dy * 13, 1.6), (34 + dx * 21, 34 + dy * 21, 4.4)])
        glass = (PINK, WATER)[petal % 2]
        shining = glass[2:] if clean else glass[:2] if petal % 5 != 1 else DEEP[1:3]
        canvas[pane] = shining[0]
        canvas[pane & ~shift(pane, 2, 2)] = shining[1]
    canvas[canvas.ellipse(34, 34, 9)] = WHITE if clean else DEEP[2]
    drop = canvas.ellipse(34, 36, 4) | canvas.polygon([(34, 27), (37, 34), (31, 34)])
    canvas.bevel(drop, BRASS[1 + clean], BRASS[2 + clean], BRASS[0 + clean])
    return canvas


def niche(radius: int, height: int) -> Canvas:
    """A shallow recess with a stone surround."""
    border = 2 + radius // 7
    canvas = Canvas(2 * (radius + border) + 1, height + border + 2)
    x, top = radius + border, border + 2
    ramp = _RING if radius > 9 else (DEEP[1], DEEP[2], DEEP[2])
    stone_arch(canvas, x, top, radius, canvas.height, border, ramp, 2, 3 + radius // 9 * 2)
    recess = canvas.arch(x, top, radius, canvas.height, 2)
    masonry(canvas, recess, (INK[0], DEEP[0], DEEP[0]), radius, (10, 6), 0.4 if radius > 9 else -1)
    return canvas


def lay_pipe(canvas: Canvas, corners: Points, clean: bool) -> None:
    """A pipe with brass collars, green with age or polished."""
    radius = 3
    run = canvas.nothing()
    for start, end in itertools.pairwise(corners):
        run |= canvas.limb([(*start, radius), (*end, radius)])
    ramp = BRASS if clean else (DEEP[0], LEAF[0], DEEP[3], WIND[0])
    canvas.form(run, ramp, puff=20, edge=DEEP[0], cast=3)
    collar = (BRASS[2], BRASS[3], BRASS[0]) if clean else (BRASS[0], BRASS[1], MUD[0])
    for (x, y), (next_x, next_y) in itertools.pairwise(corners):
        for along in (0.25, 0.75) if abs(next_x - x + next_y - y) > 50 else (0.5,):
            at_x, at_y = x + (next_x - x) * along, y + (next_y - y) * along
            width, height = (11, 4) if x == next_x else (4, 11)
            canvas.bevel(canvas.rect(at_x - width // 2, at_y - height // 2, width, height), *collar)
