"""The patrol slime: a slug that inches along under a stolen helmet."""

import math

import numpy as np

from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.liquids import sparkle
from assets.source.kit.motion import phases
from assets.source.kit.output import Clip
from assets.source.kit.palette import MUD
from assets.source.slimes.bowling import bowled
from assets.source.slimes.jelly import Wobble, at, blank, burst, flesh, grounded, tossed

_HELMET = grid("""
    ..........w..........
    ..........l..........
    .........wlT.........
    .........wlT.........
    .......TslssTT.......
    .....slwwllsssTT.....
    ....slwwllssssTTS....
    ...slwllsssssbTTTS...
    ...sllsssssssabTTS...
    ..TslssssssssTTTSSS..
    ..TssssssssTTTTSSSS..
    lwwlllllsssssssssssTT
    .TSSSSSSSSSSSSSSSSSS.
""")
_BORED = """
    mmmmmmmmmmmmm mwwkkmmmwwkkm .lwkk...lwkk. ..ll.....ll.. ............. ....w....w...
    ...mwmmmmwm.. ..m.qqppp..m.
"""
_ANGRY = """
    mmmmmmmmmmmmm mwwRmmmmmwRwm .wwRkm.mwRkw. ..lll...lll.. ...mmmmmmmm.. ..mwmwmmwmwm.
    ..mmmrrrrmmm. ...mwmmmmwm..
"""
_SHOCKED = """
    .www.....www. wwwww...wwwww wwkww...wwkww lwwwl...lwwwl .lll.mmm.lll. ....mwmwm....
    ....mrrrm.... .....mmm.....
"""
_DAZED = """
    .www......... wkwww....www. wwwww...wwwww lwwwl...wwwkw .lll....lwwwl ...w.....lll.
    ..mwm.mmm.... .m...mrRm....
"""


def _slug(wobble: Wobble, face: str, phase: float = 0, spines: float = 4, knock: int = 0) -> Canvas:
    """A hump travels from tail to head once each `phase`. `knock` lifts the helmet off."""
    canvas = blank()
    turn = phase * math.tau
    gather = 1.8 * math.sin(turn)

    def back(x: float, height: float) -> tuple[float, float]:
        return x + gather * max(0, -x) / 14, -height - 1.5 * math.sin(turn - (x + 14) / 6)

    ridge = [back(-18, 9), back(-14, 6), back(-9, 8), back(-4, 12)]
    head = [(0, -16), (7, -17), (12, -14), (14, -8), (14.6 - gather / 2, -2), (8, -1)]
    body = wobble.shape(canvas, [*ridge, *head, (-2, -1), (-12 + gather, -1), (-17 + gather, -4)])
    flesh(canvas, body)
    for x, y in (back(-11, 6), back(-5, 10)):
        spine = ((x - 2.5, y + 1), (x - 3, y - spines - 1), (x + 2.5, y))
        canvas.form(canvas.polygon([wobble.at(*corner) for corner in spine]), MUD[2:], puff=10)
    wobble.place(canvas, grid(".YYd Yq.."), *back(-5, 7))
    x, y = wobble.at(6, -12)
    canvas.put(grid(face), x - 6, y + 1)
    canvas.put(_HELMET, x - 11, y - 12 - knock)
    return grounded(canvas)


def _crawl(face: str, vigour: float, spines: float, ticks: int) -> Clip:
    frames = [
        _slug(Wobble.cycle(phase - 0.45, 0.07 * vigour, -1.6 * vigour), face, phase, spines, knock)
        for phase, knock in zip(phases(8), (0, 0, 0, 0, 0, 0, 0, 1), strict=True)
    ]
    return Clip(frames, ticks)


def _spinning_helmet(age: float) -> Canvas:
    """It tumbles away and winks out."""
    canvas = blank()
    x, y = at(4 - age * 14, tossed(age, -29, 13, -24))
    if age < 0.7:
        helmet = Canvas.of(np.rot90(_HELMET.pixels, round(age * 7)))
        canvas.centre(helmet, x, y)
    grounded(canvas)
    if age > 0.7:
        sparkle(canvas, x, y, round(26 * (1 - age)))
    return canvas


def clips() -> dict[str, Clip]:
    hurt = [
        _slug(Wobble(1.15, -5), _SHOCKED, 0.25, 7, knock=4),
        _slug(Wobble(1.05, -2), _SHOCKED, 0.4, 6, knock=6),
        _slug(Wobble(0.88, 2), _BORED, 0.6, 3, knock=-2),
        _slug(Wobble(1.04), _ANGRY, 0.8, 5),
    ]
    swelling = [
        _slug(Wobble(0.85), _BORED, knock=-2),
        _slug(Wobble(1.12, 0, 1.15), _SHOCKED, 0.3, 7, knock=4),
    ]
    return {
        "idle": _crawl(_BORED, 1, 4, 6),
        "near": _crawl(_ANGRY, 1.5, 7, 3),
        "hurt": Clip(hurt, 3, loop=False),
        "bowled": bowled(
            hurt[0],
            _slug(Wobble(1.15), _SHOCKED, 0.25, 2),
            lambda wobble: _slug(wobble, _DAZED, spines=2, knock=round((wobble.stretch - 1) * 12)),
        ),
        "death": burst(swelling, 9, _spinning_helmet),
    }
