"""A red and white rope, its posts, its washing, and the hanger that he rides."""

import math

from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.motion import phases, swing
from assets.source.kit.output import Clip, save_sheet
from assets.source.kit.palette import BRASS, INK, LEAF, PEARL, PINK, WATER, WHITE

_ROPE = """
    kkkkkkkk
    wwwwrrrr
    wwwrrrrw
    ll1111ll
    kkkkkkkk
"""
_KNOT = """
    ...kkk...
    ..kddck..
    .kddccbk.
    .kdccbbk.
    .kcbbbak.
    ..kbaak..
    .kkkkkkk.
    kwwwrrr1k
    krrwwwl1k
    kwrrr1llk
    kll111lsk
    .kkkkkkk.
    .kdccbak.
    ..kkkkk..
"""
_POLE = ".kwwlsk. " * 14 + ".kwllsk. " * 2
_HANGER = """
    .........kkk.........
    ........kddck........
    .......kdkkkck.......
    .......kck.kck.......
    ........k.kcbk.......
    ........kkcbk........
    ......kkddcckkk......
    ....kkddckkcccckk....
    ..kkddckk..kkkccckk..
    .kddckk.......kkccck.
    kdckkkkkkkkkkkkkkkcbk
    kcccccccccccccccccbbk
    .kkkkkkkkkkkkkkkkkkk.
"""
_SOCK = "OOOOO OOOOO PPPPQ OOOOO PPPPQ PPPPQ PPPPQ PPPPPQ OPPPPPPO OOPPPPOO .QQQQQO"
_MITTEN = ".OOOOO .OOOOO .PPPPQ .PPPPQ PPPOPQ PPOOOQ PQPOPQ ..PPPQ ..PPQQ ...QQ"
_SMALLS = """
    OOOOOOOOOOO PPPPPPPPPPQ POOPPPPPOPQ POOPPOPPPPQ PPPPPQPPOOQ
    PPOPQ.PPOOQ PPPPQ.PPPPQ OOOOO.OOOOO
"""
_WASHING = (
    grid(_SOCK, O=WHITE, P=WATER[2], Q=WATER[1]),
    grid(_SOCK, O=WHITE, P=PINK[2], Q=PINK[1]).flipped(),
    grid(_SMALLS, O=PINK[1], P=WHITE, Q=PEARL[1]),
    grid(_SOCK, O=LEAF[1], P=BRASS[2], Q=BRASS[1]),
    grid(_MITTEN, O=WHITE, P=LEAF[3], Q=LEAF[2]),
)
_PEG = grid(".k. kdk kdk kck kck")
_PEGGED = (16, 8)


def build() -> None:
    clips = {
        "rope": Clip([grid(_ROPE)], anchor=(0, 2)),
        "knot": Clip([grid(_KNOT)], anchor=(4, 9)),
        "pole": Clip([grid(_POLE)], anchor=(4, 0)),
        "hanger": Clip([grid(_HANGER)], anchor=(10, 3)),
    }
    for number, piece in enumerate(_WASHING):
        calm = [_pegged(piece, 0.14 * swing(phase), phase, 0.4) for phase in phases(6)]
        wild = [_pegged(piece, 0.9 + 0.35 * swing(phase), phase, 1.3) for phase in phases(4)]
        clips[f"hang{number}"] = Clip(calm, 11, anchor=_PEGGED)
        clips[f"flap{number}"] = Clip(wild, 3, anchor=_PEGGED)
    save_sheet("sprites/clothesline", clips)


def _pegged(piece: Canvas, blown: float, phase: float, ripple: float) -> Canvas:
    """Each row goes `blown` pixels further to the right, and the wind lifts it as it does."""
    canvas = Canvas(40, 26)
    x, y = _PEGGED
    for row in range(piece.height):
        aside = blown * row + ripple * row / piece.height * math.sin(row * 0.8 - phase * math.tau)
        down = round(row * (1 - 0.25 * abs(blown)))
        left = x - piece.width // 2 + round(aside)
        canvas.put(piece.cropped(0, row, piece.width, 1), left, y + 3 + down)
    canvas.outline(INK[0])
    canvas.put(_PEG, x - 1, y - 2)
    return canvas
