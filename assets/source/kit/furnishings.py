"""Banners, lanterns and torches, which hang in more than one place. `phase` loops at 1."""

import math

import numpy as np

from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.masks import shift
from assets.source.kit.palette import BRASS, FIRE, Ramp

LANTERN = grid("""
    ....k.... ...kbk... ..kcbak.. .kccbbak. kkkkkkkkk .kcdddck. .kdwwddk.
    .kdwwdck. .kcddcck. .kRcccRk. kkkkkkkkk .kcbbbak. ..kkkkk..
""")
_DROP = grid("...d... ...d... ..ddc.. .dddcc. ddddccb dddcccb .cccbb. ..bbb..")
_BRACKET = grid("kkkkkkk kcbbaak .kbaak. ..kak.. ..kak.. ...k...")


def banner(width: int, height: int, ramp: Ramp, phase: float = 0, torn: bool = False) -> Canvas:
    """The kingdom's drop on a swaying cloth of (dark, mid, light), 11 px wider than `width`."""
    canvas = Canvas(width + 11, height + 3)
    left, right, hem = 5, 5 + width, height + 1
    if torn:
        edge = [(right, hem - 12), (right - 3, hem - 3), (right - 6, hem - 17)]
        edge += [(left + 5, hem), (left + 3, hem - 13), (left, hem - 8)]
    else:
        edge = [(right, hem), (left + width // 2, hem - 7), (left, hem)]
    cloth = canvas.polygon([(left, 1), (right, 1), *edge])
    fold = canvas.polygon([(left + 4, 1), (left + 6, 1), (left + 4, height * 0.3)])
    canvas[cloth] = ramp[1]
    canvas[cloth & ((canvas.x > right - 3) | (canvas.y < 4) | fold)] = ramp[0]
    canvas[cloth & (canvas.x == left)] = ramp[2]
    canvas[cloth & ~shift(cloth, 0, -3) & shift(cloth, 0, -1)] = BRASS[2]
    canvas.put(_DROP, left + width // 2 - 3, height // 3)
    for y in range(canvas.height):
        sway = 2.2 * (y / height) ** 1.5 * math.sin(phase * math.tau - y / 11)
        canvas.pixels[y] = np.roll(canvas.pixels[y], round(sway))
    canvas.bevel(canvas.rect(left - 3, 0, width + 7, 2), BRASS[1], BRASS[2], BRASS[0])
    return canvas


def torch(phase: float = 0) -> Canvas:
    """A wall torch, 11 by 18."""
    canvas = Canvas(11, 18)
    turn = phase * math.tau
    lean, height = math.sin(turn) * 1.6, 9 + math.sin(2 * turn + 1) * 1.5
    for colour, size in ((FIRE[1], 1), (BRASS[2], 0.66), (BRASS[3], 0.33)):
        tongue = [(5, 11, 2.2 * size), (5 - lean * 0.3, 11 - 3 * size, 2.2 * size)]
        canvas[canvas.limb([*tongue, (5 + lean * size, 11 - height * size, 0.3)])] = colour
    canvas.put(_BRACKET, 2, 12)
    return canvas
