"""The fountain, the statue and the lamps. `phase` loops at 1."""

import math

import numpy as np

from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.liquids import foam
from assets.source.kit.masks import shift, spline
from assets.source.kit.moods import Mood
from assets.source.kit.palette import DARKER, DEEP, INK, LIGHTER, PEARL, WATER, WHITE
from assets.source.kit.plants import ivy
from assets.source.kit.stonework import masonry, stone_arch
from assets.source.settings.courtyard.walls import creepers, mud_splat

_FOUNTAIN = (104, 92)
LANTERN = """
    ....k.... ...kbk... ..kcbak.. .kccbbak. kkkkkkkkk .kcdddck. .kdwwddk.
    .kdwwdck. .kcddcck. .kRcccRk. kkkkkkkkk .kcbbbak. ..kkkkk..
"""


def fountain(mood: Mood) -> Canvas:
    canvas = Canvas(*_FOUNTAIN)
    stone, x = mood.stone, 52
    canvas.form(canvas.limb([(x, 80, 9), (x, 68, 4), (x, 58, 6)]), stone[2:6], edge=stone[0])
    canvas.form(canvas.limb([(x, 50, 5), (x, 42, 2), (x, 34, 3)]), stone[2:6], edge=stone[0])
    canvas.form(canvas.limb([(x, 23, 4.5), (x, 20, 3), (x, 15, 0.4)]), mood.linen, edge=stone[0])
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
        tone = 4 - panel // 3
        canvas.bevel(
            canvas.rect(x - 44 + panel * 11, 82, 11, 10), stone[tone], stone[tone + 1], stone[1]
        )
    canvas.bevel(canvas.rect(x - 46, 79, 92, 4), stone[3], stone[4], stone[1])
    if not mood.clean:
        for dx, y, length in ((-20, 51, 12), (17, 51, 8), (7, 28, 7), (-30, 79, 6), (25, 79, 8)):
            mud_splat(canvas, x + dx, y, length)
        ivy(canvas, x + 22, 50, 24, DEEP[1:], 2)
    return canvas


def fountain_water(mood: Mood, phase: float) -> Canvas:
    """It lies over the fountain. Grime chokes it down to a drip."""
    canvas = Canvas(*_FOUNTAIN)
    x = 52
    if not mood.clean:
        for dx, y, delay in ((-20, 66, 0), (17, 62, 0.5)):
            canvas.put(grid(".n. nJn mnm .m."), x + dx - 1, y + 14 * ((phase + delay) % 1) ** 2)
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
    _marble_knight(canvas, mood)
    for left, top, height in ((14, 92, 20), (11, 88, 5), (9, 110, 6)):
        canvas.bevel(canvas.rect(left, top, 66 - 2 * left, height), stone[2], stone[3], stone[1], 2)
    canvas.bevel(canvas.rect(24, 97, 18, 9), mood.straw[1], mood.straw[2], mood.straw[0])
    canvas[canvas.rect(27, 100, 12, 1) | canvas.rect(29, 103, 8, 1)] = mood.straw[0]
    if not mood.clean:
        for x, y, length in ((30, 26, 6), (44, 88, 9)):
            mud_splat(canvas, x, y, length)
    ivy(canvas, 15, 88, 24, mood.leaf[:3], 3, mood.clean)
    return canvas


def _marble_knight(canvas: Canvas, mood: Mood) -> None:
    stone = mood.stone
    marble = (stone[2], PEARL[0], PEARL[1], WHITE) if mood.clean else stone[2:6]
    cape = canvas.blob([(25, 44), (12, 58), (4, 80), (16, 78), (24, 84), (34, 60)])
    canvas.form(cape, marble[:3], edge=stone[1])
    canvas[canvas.line([(22, 52), (15, 66), (13, 76)], smooth=True)] = stone[1]
    canvas.bevel(canvas.rect(49, 14, 3, 74), stone[3], stone[5], stone[2])
    for part in (
        [(27, 64, 4), (24, 76, 3), (23, 85, 3.5)],  # back leg
        [(33, 64, 4), (38, 73, 3.5), (37, 83, 3), (41, 86, 2)],  # front leg
        [(30, 50, 8), (30, 55, 7), (30, 60, 6)],  # chest
        [(37, 47, 4), (44, 48, 2.5), (50, 40, 3)],  # arm
        [(23, 46, 4.5), (21, 49, 4)],  # shoulder
        [(29, 25, 2), (24, 19, 4), (17, 22, 3), (14, 29, 1)],  # plume
        [(30, 34, 9), (31, 35, 9)],  # helmet
    ):
        canvas.form(canvas.limb(part), marble, puff=40, edge=stone[1])
    canvas[canvas.rect(29, 33, 11, 3) | canvas.rect(34, 33, 2, 8)] = stone[1]
    skirt = canvas.form(
        canvas.polygon([(24, 61), (36, 61), (41, 71), (20, 72)]), marble, edge=stone[1]
    )
    canvas.remap(skirt & (canvas.y % 4 == 1), DARKER)
    shield = canvas.polygon([(12, 52), (27, 52), (27, 63), (20, 73), (12, 63)])
    canvas.form(shield, marble, puff=6, edge=stone[1])
    canvas.form(canvas.limb([(19.5, 63, 3), (19.5, 56, 0.4)]), mood.straw, puff=8)
    for dx in (8, -8, 4, -4, 0):
        strand = canvas.limb(
            [(50, 12, 2), (50 + dx * 0.7, 6 + abs(dx) / 3, 2), (50 + dx * 1.2, 20 - abs(dx) / 3, 1)]
        )
        canvas.form(strand, marble[1:], puff=8, edge=stone[2])


def royal_bath(mood: Mood) -> Canvas:
    """A claw-footed tub, with a crown adrift on top."""
    canvas = Canvas(76, 56)
    tap = canvas.limb([(68, 54, 1), (68, 18, 1), (64, 12, 1), (58, 15, 1.5)])
    canvas.bevel(tap, mood.straw[1], mood.straw[2], mood.straw[0])
    if mood.clean:
        foam(canvas, [(14, 28, 6), (52, 29, 5), (25, 25, 8), (43, 27, 6), (34, 24, 8)])
    else:
        canvas.form(canvas.ellipse(34, 30, 25, 12), DEEP[1:])
    canvas.put(grid("d...d...c dc.dcc.cb dccccccbb dc2cgc2bb cccbbbbba"), 29, 13)
    tub = canvas.ellipse(34, 32, 29, 19) & (canvas.y >= 32)
    canvas.form(tub, (mood.stone[1], *mood.linen), edge=INK[1])
    canvas.form(canvas.limb([(4, 31, 1.6), (64, 31, 1.6)]), mood.straw, puff=8, edge=INK[1])
    for x, splay in ((17, -4), (51, 4)):
        canvas.form(canvas.limb([(x, 47, 3), (x + splay, 54, 1.5)]), mood.straw, puff=8)
    return canvas


def lamp(mood: Mood) -> Canvas:
    canvas = Canvas(30, 68)
    stone = mood.stone
    post = canvas.rect(8, 8, 3, 60) | canvas.rect(6, 58, 7, 10) | canvas.rect(7, 40, 5, 2)
    post |= canvas.limb([(9, 10, 1), (12, 3, 0.8), (19, 2, 0.8), (22, 7, 0.5)])
    canvas.bevel(post, stone[0], stone[3], INK[0])
    canvas.put(grid(LANTERN), 18, 8)
    ivy(canvas, 9, 24, 30, mood.leaf[:3], 5, mood.clean)
    return canvas


def alcove(mood: Mood) -> Canvas:
    """A lamplit shell of plaster. Grime darkens it, so that a pale heap of dirt shows there."""
    canvas = Canvas(77, 66)
    stone, x = mood.stone, 38
    niche = canvas.arch(x, 8, 29, 66)
    masonry(canvas, niche & (canvas.y > 38), (stone[4], stone[5], stone[5]), 2, (10, 6), 1)
    canvas[niche & (canvas.y <= 38)] = stone[5]
    ribs = np.arctan2(canvas.x - x, 40 - canvas.y) * 3.5 % 1 < 0.16
    canvas[niche & ribs & (canvas.y < 38) & ~canvas.ellipse(x, 38, 9)] = stone[4]
    canvas[niche & (~shift(niche, 5, 4) | (canvas.y == 38))] = stone[4]
    canvas[niche & ~shift(niche, 2, 2)] = stone[2]
    if mood.grimy:
        canvas.remap(niche, DARKER[DARKER[DARKER]])
    stone_arch(canvas, x, 8, 29, 66, 6, stone[1:4], stones=13)
    canvas.remap(canvas.ellipse(x, 21, 10) & niche, LIGHTER)
    canvas[canvas.rect(x, 9, 1, 6)] = stone[0]
    canvas.put(grid(LANTERN), x - 4, 14)
    creepers(canvas, mood, 58, 8, 22)
    ivy(canvas, 6, 26, 38, mood.leaf[:3], 1, mood.clean)
    return canvas
