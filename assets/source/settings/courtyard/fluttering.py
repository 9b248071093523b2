"""Whatever moves in the evening air. `phase` loops at 1."""

import math

import numpy as np

from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.masks import shift
from assets.source.kit.moods import Mood
from assets.source.kit.palette import (
    BRASS,
    DARKER,
    DEEP,
    GRIME,
    PINK,
    WATER,
    WHITE,
)


def pole(mood: Mood) -> Canvas:
    """A striped mast for the low end of the bunting."""
    canvas = Canvas(9, 128)
    mast = canvas.rect(3, 5, 3, 123) | canvas.rect(2, 116, 5, 12)
    canvas[mast] = mood.stone[4]
    canvas[mast & ((canvas.y + canvas.x) % 10 < 5)] = mood.cloth[1]
    canvas.remap(mast & ~shift(mast, -1, 0), DARKER)
    canvas.form(canvas.ellipse(4, 3, 2.6), mood.straw, puff=8)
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
