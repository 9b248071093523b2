"""The washed Queen at the heroes' size, in her towel and her dressing gown."""

from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.output import Clip
from assets.source.kit.palette import CLEAR

_HEAD = """
    .......lwwl.......
    .....lwwwwwwl.....
    ....lwwwslwwwl....
    ...lwwwslwwwwwl...
    ..slwwslwwwlsllw..
    .lslwslwwwlslwww..
    lwssslllsslwwwwl..
    lwlsnnoYYYYonsls..
    lwlsnYYYYYYYYYn...
    lwl.nYYYYYYYYY....
    lwl.yYYYYYYYYY....
    lws.cY33YYYYY3....
    .ls.dyYYY22YYy....
    .s....yYYYYYy.....
"""
_EYES = {"open": "kk..kk wk..wk", "shut": "...... kk..kk"}
_GOWN = """
    ....lwwlyylwwl....
    ...3lwwwllwwwl2...
    ..3443lwwwwl3322..
    ..34233lwwl33222..
    ..342333wl333122..
    ..lwlbccddccb1lw..
    ...YY2333cb332YY..
    ....34333cb332....
    ....3433wlb3322...
    ...34333wl33322...
    ...34333wl333222..
    ..344333wl333222..
    ..lwwwwwwlwwwlls..
    .....ccd..ccd.....
"""
_WAVE = ("..YY ..YY .lwl 3332 332.", ".YY. .YY. .lwl 3332 332.")
_SIZE = 26, 30
FEET = 13, 30


def _queen(eyes: str = "open", nod: int = 0, wave: str = "") -> Canvas:
    canvas = Canvas(*_SIZE)
    canvas.put(grid(_GOWN), 4, 15)
    canvas.put(grid(_HEAD), 4, 1 + nod)
    canvas.put(grid(_EYES[eyes]), 11, 10 + nod)
    if wave:
        canvas[canvas.rect(18, 19, 3, 3)] = CLEAR
        canvas.put(grid(wave), 18, 13)
    return canvas.outline()


def clips() -> dict[str, Clip]:
    idle = [_queen(), _queen(nod=1), _queen(), _queen("shut")]
    return {
        "idle": Clip(idle, (40, 40, 34, 6)),
        "near": Clip([_queen(wave=hand) for hand in _WAVE], 14),
    }
