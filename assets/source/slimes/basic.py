"""The basic slime: a dome of jelly with a sprout on top."""

from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.motion import phases, swing, toward
from assets.source.kit.output import Clip
from assets.source.slimes.bowling import bowled
from assets.source.slimes.jelly import GLOSS, Wobble, at, blank, burst, flesh, grounded, tossed

_DOME = (
    (-13, -4),
    (-12, -8),
    (-10, -13),
    (-5, -18),
    (1, -19),
    (7, -17),
    (11, -11),
    (13, -5),
    (11, -2),
    (5, -1),
    (-5, -1),
    (-11, -2),
)
_BALL = (
    (-7, -3),
    (-11, -8),
    (-10, -14),
    (-5, -18),
    (1, -19),
    (7, -17),
    (11, -12),
    (10, -6),
    (5, -3),
    (-2, -1),
)

_DOZY = """
    ............. .mmmm...mmmm. .wwkk...wwkk. .lwkk...lwkk. ..ll.....ll.. .............
    .....mmmm.... ....m.qq.m... .............
"""
_BLINK = """
    ............. ............. ............. .mmmm...mmmm. ..qq.....qq.. .............
    .....mmmm.... ....m.qq.m... .............
"""
_ANGRY = """
    mm.........mm .mmm.....mmm. .wwmmm.mmmww. .wwkkm.mwkkw. .lwkk...wkkl. ..ll.....ll..
    ....mmmmm.... ...mwmmmwm... ...mmrrrmm... ....qqqp.....
"""
_STRAINING = """
    mm.........mm .mmmm...mmmm. ..wkkm.mwkk.. .mmmm...mmmm. ............. ...mmmmmmm...
    ..mwwlwwlwm.. ...mmmmmmm...
"""
_ROARING = """
    mm.........mm .mmm.....mmm. .wwmmm.mmmww. .wwkkm.mwkkw. ..lkk...lkk.. ....mmmmm....
    ...mwmmmwm... ...mmmmmmm... ...mmrrrmm... ...mwrRrwm... ....mmmmm....
"""
_SHOCKED = """
    .mmm.....mmm. mwwwm...mwwwm wwwww...wwwww wwkww...wwkww lwwwl...lwwwl .lll.mmm.lll.
    ....mwmwm.... ....mmmmm.... ....mrrrm.... .....mmm.....
"""
_WINCING = """
    .mm.......mm. ..mmm...mmm.. ....mm.mm.... ..mmm...mmm.. .mm.......mm. .............
    ....mm.mm.... ...m..m..m...
"""
_DAZED = """
    .www......... wwwww....www. wwwkw...wkwww lwwwl...wwwww .lll....lwwwl .........lll.
    ...mm.mmm.... ..m..mrRm.... ......rR.....
"""
# Bent back, upright and bent forward, each rooted at its bottom centre.
_SPROUTS = (
    grid("....DDC.... DDC.DCB.... CDCCCB..... .BBCB...... ....CB..... .....B..... ....BCB...."),
    grid(".DDC....... .CDCC.DDC.. ..BCCDCCB.. ....BCBB... .....C..... .....B..... ....BCB...."),
    grid("...DDC..... ...CDCC.... ....BCCDDC. ......CCCCB .....CB.BB. .....B..... ....BCB...."),
)


def _slime(
    wobble: Wobble, face: str, bend: int = 0, bristle: float = 0, aloft: bool = False
) -> Canvas:
    canvas = blank()
    body = wobble.shape(canvas, _BALL if aloft else _DOME)
    for heading in (-170, -143, -116, -52, -22) if bristle else ():
        spike = ((heading - 20, 9), (heading, 11.5 + bristle), (heading + 20, 9))
        body |= canvas.polygon([wobble.at(*toward((0, -8), *corner)) for corner in spike])
    flesh(canvas, body)
    wobble.place(canvas, GLOSS, -5, -13)
    wobble.place(canvas, grid(".p po oo"), -7, -5)
    wobble.place(canvas, grid(face), 3, -8.5 - aloft)
    x, y = wobble.at(1, -18)
    canvas.put(_SPROUTS[bend + 1], x - 5, y - 6)
    return grounded(canvas)


def _trailing(phase: float) -> int:
    """The sprout bends a quarter of a cycle after the body leans."""
    return round(swing(phase))


def _freed_sprout(age: float) -> Canvas:
    canvas = blank()
    if age < 0.8:
        canvas.stand(_SPROUTS[round(age * 8) % 3], *at(-age * 6, tossed(age, -22, 14, -20)))
    return grounded(canvas)


def clips() -> dict[str, Clip]:
    idle = [
        _slime(
            Wobble.cycle(phase * 2, 0.1, 1.6),
            _BLINK if frame == 13 else _DOZY,
            _trailing(phase * 2),
        )
        for frame, phase in enumerate(phases(16))
    ]
    near = [
        _slime(Wobble.cycle(phase, 0.1, 1.6), _ANGRY, _trailing(phase), 3.2 + _trailing(phase))
        for phase in phases(6)
    ]
    crouch = [
        _slime(Wobble(1.1, -1), _ANGRY, 0, 3),
        _slime(Wobble(0.85, -2), _STRAINING, 1, 2),
        *(
            _slime(Wobble(0.68, lean), _STRAINING, bend)
            for lean, bend in ((-4, 0), (-2, -1), (-5, 0))
        ),
    ]
    hop = [
        _slime(Wobble(stretch, lean), _ROARING, bend, aloft=True)
        for stretch, lean, bend in ((1.26, 3, -1), (1.16, 2, -1), (1.04, 1, 0), (1.14, 2, -1))
    ]
    hurt = [
        _slime(Wobble(1.2, -5), _SHOCKED, 1),
        _slime(Wobble(0.82, -2), _WINCING, -1),
        _slime(Wobble(1.08, 2), _WINCING, -1),
        _slime(Wobble(0.95, 0), _ANGRY, 1),
    ]
    swelling = [_slime(Wobble(0.8), _WINCING), _slime(Wobble(1.1, 0, 1.2), _SHOCKED, aloft=True)]
    return {
        "idle": Clip(idle, 7),
        "near": Clip(near, 4),
        "crouch": Clip(crouch, (3, 3, 4, 4, 4), loop=False),
        "hop": Clip(hop, 6),
        "hurt": Clip(hurt, 3, loop=False),
        "bowled": bowled(
            hurt[0], _slime(Wobble(), _SHOCKED, aloft=True), lambda wobble: _slime(wobble, _DAZED)
        ),
        "death": burst(swelling, 11, _freed_sprout),
    }
