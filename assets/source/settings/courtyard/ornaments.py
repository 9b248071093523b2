"""The fountain, the statue, and whatever flutters. `phase` loops at 1."""

import math

import numpy as np

from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.liquids import drip, foam
from assets.source.kit.masks import shift, spline
from assets.source.kit.palette import BRASS, DARKER, DEEP, GRIME, INK, MUD, PINK, WATER, WHITE
from assets.source.kit.plants import ivy
from assets.source.settings.courtyard.moods import Mood

_FOUNTAIN = (104, 92)
_LANTERN = """
    ....k.... ...kbk... ..kcbak.. .kccbbak. kkkkkkkkk .kcdddck. .kdwwddk.
    .kdwwdck. .kcddcck. .kRcccRk. kkkkkkkkk .kcbbbak. ..kkkkk..
"""


def fountain(mood: Mood) -> Canvas:
    canvas = Canvas(*_FOUNTAIN)
    stone, x = mood.stone, 52
    canvas.form(canvas.limb([(x, 80, 9), (x, 68, 4), (x, 58, 6)]), stone[2:6], edge=stone[0])
    canvas.form(canvas.limb([(x, 50, 5), (x, 42, 2), (x, 34, 3)]), stone[2:6], edge=stone[0])
    canvas.form(canvas.limb([(x, 26, 3), (x, 21, 3.5), (x, 16, 1)]), mood.straw, edge=stone[0])
    for y, radius, depth in ((52, 26, 10), (29, 13, 6)):
        bowl = canvas.form(
            canvas.ellipse(x, y, radius, depth) & (canvas.y >= y), stone[2:6], edge=stone[0]
        )
        flute = (canvas.x - x) / (1.15 - (canvas.y - y).clip(0, depth) / depth * 0.6) % 8 < 1.2
        canvas.remap(bowl & flute, DARKER)
        canvas.bevel(
            canvas.rect(x - radius - 1, y - 1, 2 * radius + 3, 3), stone[4], stone[5], stone[2]
        )
    for panel in range(8):
        tone = 3 - panel // 5
        canvas.bevel(
            canvas.rect(x - 44 + panel * 11, 82, 11, 10), stone[tone], stone[tone + 1], stone[1]
        )
    canvas.bevel(canvas.rect(x - 46, 79, 92, 4), stone[3], stone[4], stone[1])
    if not mood.clean:
        for dx, y, length in (
            (-20, 51, 12),
            (-12, 51, 5),
            (17, 51, 8),
            (7, 28, 7),
            (-30, 79, 6),
            (25, 79, 8),
        ):
            drip(canvas, x + dx, y, length, MUD[:3])
        ivy(canvas, x + 22, 50, 24, DEEP[1:], 2)
    return canvas


def fountain_water(mood: Mood, phase: float) -> Canvas:
    """It lies over the fountain. Grime chokes it down to a drip."""
    canvas = Canvas(*_FOUNTAIN)
    x = 52
    if not mood.clean:
        for dx, y, delay in ((-20, 66, 0), (17, 62, 0.5)):
            canvas.put(grid(".o. opo non .n."), x + dx - 1, y + 14 * ((phase + delay) % 1) ** 2)
        return canvas
    streams = ([(0, 15), (3, 4), (10, 3), (17, 18), (21, 50)], [(13, 29), (15, 35), (15, 50)])
    for side in (-1, 1):
        for number, stream in enumerate((*streams, [(27, 52), (33, 59), (36, 78)])):
            path = spline([(x + side * dx, y) for dx, y in stream], closed=False, steps=6)
            line = canvas.line(path)
            canvas[shift(line, side, 0) | shift(line, 0, 1)] = WATER[1]
            canvas[line] = WATER[2]
            for step in range(len(path) - 1):
                if (step / 6 - phase + number / 3) % 1 < 0.4:
                    canvas[canvas.line(path[step : step + 2])] = WATER[3]
        swell = math.sin(phase * math.tau + side)
        balls = [
            (36, 77, 3 + swell),
            (41, 78, 2 - swell / 2),
            (31, 78, 2),
            (20, 49, 2 - swell * 0.7),
        ]
        foam(canvas, [(x + side * dx, y, radius) for dx, y, radius in balls], (*WATER[2:], WHITE))
        canvas.dot(x + side * (39 + phase * 8), 73 - 7 * math.sin(phase * math.pi), WHITE)
    return canvas


def statue(mood: Mood) -> Canvas:
    """The first Soap Knight, raising her mop."""
    canvas = Canvas(64, 116)
    stone = mood.stone
    marble = stone[2:6]
    cape = canvas.blob([(25, 44), (12, 58), (4, 80), (16, 78), (24, 84), (34, 60)])
    canvas.form(cape, stone[1:5])
    canvas[canvas.line([(22, 52), (15, 66), (13, 76)], smooth=True)] = stone[1]
    canvas.bevel(canvas.rect(49, 14, 3, 74), stone[3], stone[5], stone[2])
    for part in (
        [(27, 64, 4), (24, 76, 3), (23, 85, 3.5)],
        [(33, 64, 4), (38, 73, 3.5), (37, 83, 3), (41, 86, 2)],
        [(30, 50, 8), (30, 60, 6), (30, 65, 8)],
        [(37, 47, 4), (44, 48, 2.5), (50, 40, 3)],
        [(23, 47, 4.5), (17, 56, 2.5), (24, 61, 2.5)],
        [(29, 25, 2), (24, 19, 4), (17, 22, 3), (14, 29, 1)],
        [(30, 34, 9), (31, 35, 9)],
    ):
        canvas.form(canvas.limb(part), marble, puff=40, edge=stone[1])
    canvas[canvas.rect(29, 33, 11, 3) | canvas.rect(34, 33, 2, 8) | canvas.rect(26, 60, 11, 1)] = (
        stone[1]
    )
    for dx in (8, -8, 4, -4, 0):
        strand = canvas.limb(
            [(50, 12, 2), (50 + dx * 0.7, 6 + abs(dx) / 3, 2), (50 + dx * 1.2, 20 - abs(dx) / 3, 1)]
        )
        canvas.form(strand, stone[3:6], puff=8, edge=stone[2])
    for left, top, height in ((14, 92, 20), (11, 88, 5), (9, 110, 6)):
        canvas.bevel(canvas.rect(left, top, 66 - 2 * left, height), stone[2], stone[3], stone[1], 2)
    canvas.bevel(canvas.rect(24, 97, 18, 9), mood.straw[1], mood.straw[2], mood.straw[0])
    canvas[canvas.rect(27, 100, 12, 1) | canvas.rect(29, 103, 8, 1)] = mood.straw[0]
    if not mood.clean:
        for x, y, length in ((27, 27, 9), (33, 26, 4), (22, 44, 8)):
            drip(canvas, x, y, length, MUD[:3])
    ivy(canvas, 15, 88, 24, mood.leaf[:3], 3, mood.clean)
    return canvas


def lamp(mood: Mood) -> Canvas:
    canvas = Canvas(30, 68)
    stone = mood.stone
    post = canvas.rect(8, 8, 3, 60) | canvas.rect(6, 58, 7, 10) | canvas.rect(7, 40, 5, 2)
    post |= canvas.limb([(9, 10, 1), (12, 3, 0.8), (19, 2, 0.8), (22, 7, 0.5)])
    canvas.bevel(post, stone[0], stone[3], INK[0])
    canvas.put(grid(_LANTERN), 18, 8)
    ivy(canvas, 9, 24, 30, mood.leaf[:3], 5, mood.clean)
    return canvas


def pennant(mood: Mood, phase: float) -> Canvas:
    canvas = Canvas(16, 10)
    for x in range(16 if mood.clean else 10):
        ripple = math.sin(x / 2.4 - phase * math.tau)
        top = round(1 + x / 7 + ripple * min(x / 5, 1.3))
        height = max(1, round(5.5 - x / 3.2)) - (not mood.clean and x % 4 == 2)
        canvas[canvas.rect(x, top, 1, height)] = mood.cloth[2 if ripple > 0.3 and mood.clean else 1]
    return canvas


def _rope(canvas: Canvas, mood: Mood, left: int, right: int, sag: int) -> list[int]:
    """Sling a rope between two heights, and return its height in each column."""
    along = np.linspace(0, 1, canvas.width)
    heights = np.rint(left + (right - left) * along + 4 * sag * along * (1 - along)).astype(int)
    canvas[canvas.line(list(enumerate(heights)))] = mood.stone[1]
    return list(heights)


def bunting(mood: Mood, phase: float) -> Canvas:
    canvas = Canvas(160, 64)
    rope = _rope(canvas, mood, 0, 46, 18)
    colours = (PINK[1], WATER[1], WHITE, BRASS[2]) if mood.clean else (PINK[0], DEEP[2], GRIME[3])
    for flag, x in enumerate(range(8, 154, 11)):
        if mood.clean or flag % 5 not in (1, 4):
            tip = (x + 1.6 * math.sin(phase * math.tau - flag), rope[x] + 8)
            cloth = canvas.polygon([(x - 3, rope[x - 3] + 1), (x + 3, rope[x + 3] + 1), tip])
            canvas[cloth] = colours[flag % len(colours)]
    return canvas


def washing(mood: Mood, phase: float) -> Canvas:
    """Sheets and socks on a line, hung above the knight's head."""
    canvas = Canvas(124, 76)
    rope = _rope(canvas, mood, 4, 4, 7)
    for x in (0, 121):
        canvas.bevel(canvas.rect(x, 1, 3, 75), mood.wood[1], mood.wood[2], mood.wood[0])
    wash = ((12, 26, 27, mood.linen), (44, 5, 11, mood.straw), (53, 5, 11, mood.straw))
    for left, width, drop, ramp in (*wash, (65, 17, 19, mood.cloth), (88, 23, 25, mood.linen)):
        down = canvas.y - np.array(rope)
        across = canvas.x - left - down / 14 * (1 + np.sin(phase * math.tau - down / 9 - left))
        hem = (
            drop + np.sin(across / 3 - phase * math.tau)
            if mood.clean
            else drop - across * 5 // 2 % 9
        )
        cloth = (
            (across >= 0)
            & (across < width + 3 * ((width < 6) & (down > 6)))
            & (down >= 0)
            & (down < hem)
        )
        canvas.bevel(cloth, ramp[1], ramp[2], ramp[0])
        canvas[cloth & (across % 9 > 7.5 - down / 16) & (down > 3)] = ramp[0]
        for x in (left + 1, left + width - 2):
            canvas[canvas.rect(x, rope[x] - 2, 1, 4)] = mood.wood[3]
    return canvas


def flutter(mood: Mood, phase: float) -> Canvas:
    """Two butterflies, or the marsh lights that take their place."""
    canvas = Canvas(40, 28)
    for number, wing in enumerate((BRASS[2], PINK[3])):
        turn = (phase + number * 0.4) * math.tau
        x, y = 18 + 14 * math.sin(turn), 8 + number * 7 + 5 * math.sin(2 * turn + number)
        beat = int(phase * 16 + number) % 2
        if mood.clean:
            canvas.put(grid(("a...a aaKaa .aKa.", "..... .aKa. .aKa.")[beat], a=wing), x, y)
        else:
            canvas.put(grid(".b. bdb .b." if math.sin(turn * 2) > 0 else "... .c."), x, y)
    return canvas
