"""The Merchant's cart from close by, which fills the shop's screen."""

from itertools import pairwise

import numpy as np

from assets.source.heroes import weapons
from assets.source.heroes.flourishes import draw_flask
from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.lather import lather
from assets.source.kit.masks import grow, shift, shrink
from assets.source.kit.motion import looped, swing
from assets.source.kit.output import Clip
from assets.source.kit.palette import (
    BRASS,
    DARKER,
    DEEP,
    FIRE,
    INK,
    LEAF,
    MUD,
    PEARL,
    PINK,
    WATER,
    WHITE,
    lookup,
)
from assets.source.kit.paths import Place, path
from assets.source.quest_props.joinery import brass, edged, timber

_SIZE = 640, 342
_COUNTER = 220  # the row of its far edge
_STRIPE = 20
_TAIL = ".ddddddd. .ddddddd. kdddddddk kddddddk. kdddddk.. kddddk... kdddk.... kddk..... kkk......"
_DUCK = """
    ...ccc..... ..cdccc.... ..cckccRR.. ..cccccRr..
    c..cccb.... cccdcccc... cddcccccb.. .cccccbb...
"""


def _back() -> Canvas:
    canvas = Canvas(*_SIZE, DEEP[1])
    canvas[canvas.x % 32 < 14] = DEEP[2]
    canvas[canvas.x % 32 == 15] = DEEP[2]
    canvas[canvas.x % 32 == 23] = DEEP[0]
    glow = canvas.ellipse(138, 150, 86) | canvas.ellipse(138, 150, 98) & (canvas.y % 2 == 0)
    canvas.remap(glow, lookup(dict(pairwise(DEEP))))
    canvas.remap(canvas.y < 40 + 3 * np.sin(canvas.x / _STRIPE * np.pi) ** 2, DARKER)
    _shelves(canvas)
    for name, x, y, turn in (
        ("laundry_pole", 258, 140, -90),
        ("royal_brush", 236, 136, -104),
        ("great_dolly", 248, 200, -90),
    ):
        weapons.WEAPONS[name](canvas, Place(x, y, turn))
    for x in (1, 268, 634):
        timber(canvas, canvas.rect(x, 0, 5, _SIZE[1]))
    return canvas


def _shelves(canvas: Canvas) -> None:
    for y in (118, 156):
        canvas.remap(canvas.rect(6, y + 4, 52, 4), DARKER)
        timber(
            canvas, canvas.rect(4, y, 54, 4) | canvas.polygon([(8, y), (20, y + 3), (8, y + 13)])
        )
    for x, ramp in ((16, FIRE), (32, WATER[1:3]), (48, LEAF[2:])):
        flask = Canvas(20, 24)
        draw_flask(flask, Place(10, 18, -90))
        flask.put(edged("qp po"), 8, 1)
        canvas.stand(flask.recoloured(lookup(dict(zip(FIRE, ramp, strict=True)))), x, 118)
    for row, ramp in enumerate((PINK[1:], PEARL, WATER[1:])):
        towel = canvas.limb([(14 + row, 151 - row * 7, 3), (32 - row, 151 - row * 7, 3)])
        canvas.form(towel, ramp, puff=10, edge=INK[0])
        canvas[towel & (canvas.y == 151 - row * 7) & (canvas.x > 20)] = ramp[0]
    canvas.form(canvas.ellipse(47, 148, 6), PINK[1:], puff=20, edge=INK[0])
    canvas.put(grid("..d .q. .p."), 47, 139)


def _counter() -> Canvas:
    canvas = Canvas(*_SIZE)
    front = canvas.y > _COUNTER + 14
    canvas[front] = np.where(canvas.x // 22 % 3 == 1, MUD[1], MUD[2])
    canvas[front & (canvas.x % 22 == 0)] = MUD[0]
    canvas.remap(front & (canvas.y < _COUNTER + 21), DARKER)
    top = timber(canvas, canvas.rect(0, _COUNTER, _SIZE[0], 17))
    canvas[top & (canvas.y < _COUNTER + 13)] = MUD[4]
    canvas[top & (canvas.y % 5 == 3) & ((canvas.x + canvas.y * 31) % 71 < 40)] = MUD[3]
    canvas[top & (canvas.y == _COUNTER + 12)] = BRASS[3]
    _tub(canvas)
    for x, y, ramp in ((228, 226, PINK[1:]), (246, 226, LEAF[1:]), (237, 218, WATER[1:])):
        bar = canvas.form(
            canvas.limb([(x - 4, y, 3.6), (x + 4, y, 3.6)]), ramp, puff=8, edge=INK[0]
        )
        canvas[shrink(bar, 3)] = ramp[0]
    sign = canvas.rect(60, 236, 156, 27)
    canvas[grow(sign)] = INK[0]
    brass(canvas, sign)
    canvas[shrink(sign, 2)] = WATER[0]
    return canvas


def _tub(canvas: Canvas) -> None:
    lather(canvas, path("17,203,7 28,199,9 41,201,8 50,205,5"), INK[1])
    tub = canvas.form(
        canvas.polygon(path("10,207 56,207 52,229 14,229")), MUD[1:], puff=50, edge=INK[0]
    )
    canvas[tub & (canvas.x % 7 == 2)] = MUD[1]
    for y in (210, 223):
        brass(canvas, tub & canvas.rect(0, y, 60, 3))
    lather(canvas, path("22,207,3 23,212,2 27,206,3"))


def _duck(phase: float) -> Canvas:
    canvas = Canvas(60, 200)
    canvas.put(edged(_DUCK), 25, 183 + round(swing(phase)))
    return canvas


def _awning(phase: float) -> Canvas:
    """Two stripes of it, which repeat."""
    canvas = Canvas(2 * _STRIPE, 36)
    cloth = canvas.y < 23
    for stripe in range(2):
        x = stripe * _STRIPE + 9.5
        cloth |= canvas.ellipse(x, 23, 9, 8 + round(swing(phase + stripe / 4)))
    canvas[grow(cloth)] = INK[0]
    canvas[cloth] = np.where(canvas.x < _STRIPE, PINK[2], WHITE)
    canvas.remap(
        cloth & ((canvas.y < 4) | (canvas.y == 19) | ~shift(cloth, -1, -2, fill=True)), DARKER
    )
    return canvas


def clips() -> dict[str, Clip]:
    """All but the tail of her speech are placed by the screen's top left corner."""
    return {
        "back": Clip([_back()]),
        "counter": Clip([_counter()]),
        "duck": Clip(looped(_duck, 4), 16),
        "awning": Clip(looped(_awning, 4), 14),
        "tail": Clip([grid(_TAIL)], anchor=(4, 3)),
    }
