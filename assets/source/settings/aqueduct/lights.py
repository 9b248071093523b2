"""Lanterns, their posts, and the insects that come out at night. `phase` loops at 1."""

import math

import numpy as np

from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.furnishings import LANTERN
from assets.source.kit.masks import wave
from assets.source.kit.moods import Mood
from assets.source.kit.palette import BRASS, DUSK, GRIME, INK, LEAF, STONE

_MOTH = ("d.d .b.", "... dbd")
LANTERN_HOOK = 16  # how far down its picture a lantern's ring is


def lantern(mood: Mood, phase: float) -> Canvas:
    """A flame whose light breaks into shimmering lines on the damp air, with a moth round it."""
    canvas = Canvas(49, 47)
    dx, dy, turn = canvas.x - 24, canvas.y - 23, phase * math.tau
    # Between a diamond and a disc, with every row breathing on its own.
    distance = (abs(dx) ** 1.5 + abs(dy * 1.1) ** 1.5) ** (1 / 1.5)
    distance = distance + np.sin(turn + dy * 1.3) * 1.1 * (abs(dx) > 5)
    lines = dy % 2 == 0
    faint, soft = GRIME[3:5] if mood.grimy else STONE[2:4]
    canvas[(distance < 21) & lines & (wave(dx + dy * 9, 3, (11, 1)) > -0.3)] = faint
    canvas[(distance < 15) & lines] = soft
    canvas[distance < 10] = soft
    canvas[(distance < 10) & lines] = DUSK[1]
    flare = 14 + 2 * math.sin(turn)
    canvas[(dx * dy == 0) & (abs(dx) + abs(dy) < flare)] = BRASS[3]
    canvas.put(LANTERN, 20, LANTERN_HOOK)
    moth = grid(_MOTH[round(phase * 8) % 2], d=GRIME[5] if mood.grimy else BRASS[3])
    canvas.put(moth, 23 + 15 * math.cos(turn), 14 + 6 * math.sin(2 * turn))
    return canvas


def chain(mood: Mood, length: int) -> Canvas:
    canvas = Canvas(3, length)
    for y in range(0, length, 4):
        canvas.put(grid(".k. aka k.k .a.", a=mood.stone[3]), 0, y)
    return canvas


def lamp_post(mood: Mood) -> Canvas:
    """A crook to hang a lantern from, 13 px right of its foot and 52 px up."""
    canvas = Canvas(35, 66)
    crook = canvas.line([(17, 12), (19, 4), (26, 2), (30, 7), (30, 13)], smooth=True)
    scroll = canvas.line([(17, 22), (23, 16), (24, 10), (21, 10)], smooth=True)
    post = canvas.rect(16, 11, 3, 50) | canvas.rect(15, 50, 5, 14) | canvas.rect(13, 62, 9, 4)
    post |= canvas.rect(15, 26, 5, 2)
    canvas.bevel(post | crook | scroll, mood.metal[1], mood.metal[2], mood.metal[0])
    return canvas.outline()


def fireflies(mood: Mood, phase: float) -> Canvas:
    """Fireflies, or marsh gas, each on its own small orbit."""
    canvas = Canvas(64, 44)
    dim, bright = (mood.haze[3], GRIME[5]) if mood.grimy else (LEAF[2], BRASS[3])
    for index, (x, y) in enumerate(((9, 30), (24, 9), (38, 35), (54, 17))):
        turn = (phase + index * 0.31) * math.tau
        fly_x, fly_y = round(x + 5 * math.cos(turn)), round(y + 3 * math.sin(turn * 2))
        glowing = math.sin(turn + index) > -0.2
        canvas[canvas.ellipse(fly_x, fly_y, 1 if glowing else 0.3)] = dim
        if glowing:
            canvas.dot(fly_x, fly_y, bright)
    return canvas


def window(canvas: Canvas, mood: Mood, x: int, top: int, radius: int, height: int) -> None:
    """A leaded window: bright when clean, down to embers behind boards when grimy."""
    glass = canvas.arch(x, top, radius, top + height, radius / 2)
    frame = canvas.arch(x, top - 3, radius + 3, top + height + 3, radius / 2)
    canvas.bevel(frame, mood.stone[3], mood.stone[4], mood.stone[0])
    canvas[glass] = BRASS[1 - mood.grimy]
    canvas[glass & canvas.ellipse(x, top + height, radius + 2, height * 0.7)] = BRASS[
        2 - mood.grimy
    ]
    canvas[glass & ((canvas.x == x) | ((canvas.y - top) % 8 == 7))] = INK[0]
    if mood.grimy:
        board = [
            (x - radius - 3, top + height * 0.7, 1.6),
            (x + radius + 3, top + height * 0.4, 1.6),
        ]
        canvas.bevel(canvas.limb(board), GRIME[2], GRIME[3], INK[0])
