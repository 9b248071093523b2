"""The water wheel, and the race that turns it."""

import math
from functools import cache

import numpy as np

from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.liquids import foam
from assets.source.kit.masks import grow, shift
from assets.source.kit.palette import GRIME, MUD, PEARL, SILT, STONE, WATER, WHITE
from assets.source.settings.village.moods import in_mood

_SPOKES, _BUCKETS = 8, 24  # a loop turns it by one spoke, which is three buckets
_HUB_X, _HUB_Y = 72, 74
_STREAM = ((86, 12, 2), (70, 15, 2.6), (52, 25, 2.6), (32, 40, 2.4), (21, 64, 3), (17, 120, 4.5))


def water_wheel(grimy: bool, phase: float) -> Canvas:
    canvas = Canvas(126, 128)
    turn = -phase * math.tau / _SPOKES
    canvas.bevel(canvas.rect(_HUB_X, _HUB_Y - 4, 54, 8), MUD[1], MUD[2], MUD[0])
    canvas.put(_wheel(turn), _HUB_X - 54, _HUB_Y - 54)
    flume = canvas.polygon([(82, 11), (125, 2), (125, 11), (85, 19)])
    canvas[grow(flume)] = MUD[0]
    canvas.bevel(flume, MUD[2], MUD[3], MUD[1])
    canvas[flume & (canvas.x % 9 == 7)] = MUD[1]
    buckets = canvas.holds(WATER[1])
    canvas = in_mood(canvas, grimy)
    if grimy:
        canvas[buckets] = MUD[1]
    _race(canvas, phase, grimy)
    return canvas


@cache
def _wheel(turn: float) -> Canvas:
    """Buckets between two rims: paddles that stick out make it a ship's helm."""
    canvas = Canvas(109, 109)
    reach = np.hypot(canvas.x - 54, canvas.y - 54)

    def at(angle: float, radius: float) -> tuple[float, float]:
        return 54 + radius * math.cos(angle), 54 + radius * math.sin(angle)

    canvas[(reach < 51) & (reach > 36)] = MUD[0]
    canvas[(reach < 47) & (reach > 36) & (canvas.x < 50) & (canvas.y < 84)] = WATER[1]
    for bucket in range(_BUCKETS):
        angle = turn + bucket * math.tau / _BUCKETS
        board = canvas.limb([(*at(angle, 37), 1.3), (*at(angle + 0.12, 50), 1.3)])
        canvas.bevel(board, MUD[3], MUD[4], MUD[2])
    spokes = [turn + 0.3 + spoke * math.tau / _SPOKES for spoke in range(_SPOKES)]
    for angle in spokes:
        canvas.bevel(canvas.limb([(54, 54, 2.2), (*at(angle, 36), 2.2)]), MUD[2], MUD[3], MUD[0])
    canvas.form((reach < 38.5) & (reach > 33), MUD[1:], puff=20)
    canvas.bevel((reach < 52) & (reach > 48.6), MUD[3], MUD[4], MUD[1])
    for angle in spokes:
        canvas.put(grid("ls sS"), *at(angle, 35.5))
    canvas.form(reach < 8, (STONE[0], STONE[1], PEARL[0], PEARL[1]), edge=MUD[0])
    canvas.bevel(canvas.ellipse(54, 54, 2), MUD[1], MUD[0], MUD[3])
    return canvas.outline(MUD[0])


def _race(canvas: Canvas, phase: float, grimy: bool) -> None:
    edge, body, streak, glint = (*SILT, GRIME[4]) if grimy else (*WATER[1:], WHITE)
    stream = canvas.limb(_STREAM) | canvas.limb([(125, 1, 1), (84, 10, 1.4)])
    along = canvas.y - canvas.x // 2 - round(phase * 36)
    canvas[grow(stream)] = edge
    canvas[stream] = body
    canvas[stream & ((along + canvas.x**2 % 7) % 12 < 5)] = streak
    canvas[stream & ~shift(stream, 1, 1) & (along % 9 < 5)] = glint
    churn = [
        (x, 112 + math.sin(2 * phase * math.tau + x) * 1.5, 4 + math.cos(phase * math.tau + x * 2))
        for x in (*range(8, 44, 5), *range(100, 122, 6))
    ]
    foam(canvas, churn, (body, streak, glint))
