"""The checkpoint: a wash shrine that stands dry and dull until the knight reaches it."""

import math

from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.liquids import bubble, foam
from assets.source.kit.masks import shift, spline
from assets.source.kit.output import Clip, save_sheet
from assets.source.kit.palette import (
    BRASS,
    CLEAR,
    DARKER,
    INK,
    PEARL,
    PINK,
    STONE,
    WATER,
    WHITE,
    lookup,
)
from assets.source.kit.stonework import stone_arch
from assets.source.objects import flourishes

_MIDDLE, _FLOOR = 40, 88
_SPOUT, _RIM = 57, 67
_DULL = lookup(
    dict(zip(PEARL, STONE[2:], strict=True))
    | dict(zip(PINK, (INK[1], PINK[0], PINK[1], PINK[1]), strict=True))
    | dict(zip(WATER, STONE[:4], strict=True))
    | {colour: int(DARKER[colour]) for colour in BRASS}
)

_TAP = grid(".cdccb. ...b... .dccba. dcbbbba cb...ba .a...cb .....aa").flipped()
_TOWEL = grid("43332 43332 wwwll 43332 3.3.2")
_FINIAL = grid("...h... ...h... ..hhg.. .hwhgg. hwwhggf hwhhggf .hgggf. ..fff..")
_CANDLE = grid(".k. wwl wll wll wls")
_FLAMES = (".R. .c. cdc .d.", "R.. cR. cdR .d.", "... .R. RdR .d.", "..R .Rc Rdc .d.")


def build() -> None:
    shrine = _shrine()
    dull = shrine.recoloured(_DULL)
    clips = {
        "idle": Clip([dull]),
        "light": Clip([_lighting(dull, shrine, frame / 9) for frame in range(10)], 3, loop=False),
        "lit": Clip([_lit(shrine, frame) for frame in range(12)], 5),
    }
    save_sheet("sprites/checkpoint", clips, (_MIDDLE, _FLOOR))


def _shrine() -> Canvas:
    canvas = Canvas(80, _FLOOR)
    niche = canvas.arch(_MIDDLE, 43, 14, _FLOOR - 2, 4)
    canvas[niche] = WATER[0]
    canvas[niche & (canvas.x % 5 == 1) & (canvas.y % 5 == 1)] = WATER[1]
    canvas[niche & ((canvas.x % 5 == 0) | (canvas.y % 5 == 0))] = INK[1]
    stone_arch(canvas, _MIDDLE, 43, 13, _FLOOR - 3, 5, (STONE[1], *PEARL[:2]), 4, 7)
    slope = spline([(25, 49), (12, 39), (0, 28)], closed=False)
    for side in (-1, 1):
        eave = [(_MIDDLE + side * dx, y) for dx, y in (*slope, (0, 37), (21, 52))]
        roof = canvas.form(canvas.polygon(eave), PINK if side < 0 else PINK[:3], puff=12, cast=2)
        canvas.remap(roof & shift(roof, 0, 2) & ((canvas.x * side + canvas.y) % 8 == 0), DARKER)
    canvas.bevel(canvas.rect(_MIDDLE - 25, _FLOOR - 4, 51, 4), PEARL[0], PEARL[1], STONE[1])
    stem = canvas.rect(_MIDDLE - 3, 74, 7, 8) | canvas.rect(_MIDDLE - 6, 81, 13, 3)
    canvas.bevel(stem, PEARL[1], WHITE, PEARL[0], 2)
    basin = canvas.ellipse(_MIDDLE, _RIM + 1, 14, 8) & (canvas.y > _RIM)
    canvas.form(basin, PEARL, (0, 0.5), edge=INK[1])
    canvas.bevel(canvas.rect(_MIDDLE - 15, _RIM, 31, 3), BRASS[2], BRASS[3], BRASS[0])
    canvas.put(_TAP, _MIDDLE, _SPOUT - 7)
    canvas.put(_TOWEL, _MIDDLE - 11, _RIM + 3)
    canvas.put(_FINIAL, _MIDDLE - 3, 21)
    for side in (-1, 1):
        canvas.put(_CANDLE, _MIDDLE + side * 23 - 1, _FLOOR - 9)
    return canvas.outline(INK[0], INK[1])


def _lit(shrine: Canvas, frame: int) -> Canvas:
    canvas, phase = shrine.copy(), frame / 12
    stream = canvas.rect(_MIDDLE, _SPOUT, 2, _RIM - _SPOUT)
    canvas[stream] = WATER[2]
    canvas[stream & ((canvas.y - frame * 2 + canvas.x * 3) % 6 < 3)] = WHITE
    suds = ((-12, 2), (-7, 3), (0, 1.6), (6, 2.2), (11, 3))
    for dx, size in suds:
        foam(canvas, [(_MIDDLE + dx, _RIM - 2, size + 0.6 * math.sin(phase * math.tau + dx))])
    for side in (-1, 1):
        canvas.put(grid(_FLAMES[(frame + side) % 4]), _MIDDLE + side * 23 - 1, _FLOOR - 12)
        age = (phase + side / 4) % 1
        x = _MIDDLE + side * (10 + age * 20) + 2 * math.sin(age * 9)
        canvas.put(bubble(1 + round(2 * math.sin(age * math.pi))), x - 3, _RIM - 8 - age * 26)
    flourishes.twinkle(canvas, ((_MIDDLE - 2, 24), (_MIDDLE + 13, 29)), phase)
    return canvas


def _lighting(dull: Canvas, shrine: Canvas, progress: float) -> Canvas:
    """Colour spreads out from the tap behind a white edge."""
    canvas, radius = dull.copy(), 6 + progress * 56
    canvas[canvas.ellipse(_MIDDLE, _SPOUT, radius + 3) & canvas.painted] = WHITE
    lit = _lit(shrine, round(progress * 9) + 2)
    lit[~lit.ellipse(_MIDDLE, _SPOUT, radius)] = CLEAR
    canvas.put(lit)
    flourishes.burst(canvas, _MIDDLE, _SPOUT, progress, 32)
    return canvas
