"""The Frozen Harbour's harbourmaster and its lighthouse keeper."""

from assets.source.cast import features
from assets.source.cast.features import Colouring, Look
from assets.source.cast.sitting import SIDE, Beat, Sitter
from assets.source.cast.villagers import cloth, flesh
from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.masks import grow, shift, shrink
from assets.source.kit.palette import (
    BRASS,
    DARKER,
    DUSK,
    FIRE,
    INK,
    LEAF,
    MUD,
    PEARL,
    PINK,
    SLUSH,
    SOOT,
    STONE,
    WATER,
    WHITE,
)
from assets.source.kit.paths import Place, path

# Little disturbs her: at the worst, one eyebrow goes up and an icicle drops off.
_MASTER_LOOKS = {
    "plain": Look("lidded", "flat", (0, 0), 0),
    "glad": Look("happy", "smile", (1, 0)),
    "worried": Look("open", "flat", (2, -1), 1),
    "cross": Look("cross", "frown", (-2, 1), 0),
    "shocked": Look("open", "gasp", (2, 2), 0),
}
# His look, and where the bobble of his hat has got to.
_KEEPER_MOODS = {
    "plain": (Look("open", "smile", (3, 0)), (55, 13)),
    "glad": (Look("happy", "grin", (3, 1), flushed=True), (50, 8)),
    "worried": (Look("open", "wobble", (4, -2), 1), (59, 27)),
    "cross": (Look("cross", "frown", (-2, 2), 0), (22, 11)),
    "shocked": (Look("wide", "gasp", (4, 3), 0), (39, 6)),
}
_MASTER = Colouring(DUSK[0], DUSK[0], SLUSH[2:4], (PINK[0], DUSK[0]), SOOT[3], 0.9)
_KEEPER = Colouring(STONE[3], STONE[3], WATER[1:3], (PINK[0], STONE[3]), WHITE, 1.2)
_SKIN = (STONE[3], *DUSK)
_NAVY = (INK[1], WATER[0], WATER[1])
_ANCHOR = "..c.. .cdc. ..c.. c.c.c .ccb."


def _harbourmaster(mood: str, beat: Beat) -> Canvas:
    canvas, look = Canvas(SIDE, SIDE), _MASTER_LOOKS[mood]
    cloth(canvas, canvas.ellipse(39, 84, 42, 22), BRASS[1:])
    for x, y, radius in path("66,44,7 14,42,5 13,49,4 61,40,6 62,50,4"):
        cloth(canvas, canvas.ellipse(x, y, radius), (SOOT[3], SOOT[5], PEARL[1]))
    flesh(canvas, canvas.ellipse(37, 66, 17, 8), _SKIN)
    flesh(canvas, canvas.blob(path("19,26 55,26 58,42 61,56 52,66 37,68 22,66 14,56 17,42")), _SKIN)
    for side in (-1, 1):
        collar = canvas.polygon(Place(37, 76, side=side)("1,0 16,-5 27,-20 33,-8 20,5 6,6"))
        canvas.form(collar, BRASS[1:], (0.3, 0.8), puff=20, edge=MUD[1])
        canvas[canvas.ellipse(36 + side * 14, 55, 4.4, 2.8)] = PINK[2]
        canvas.dot(34 + side * 14, 54, PINK[3])
    features.eyes(canvas, 36, 45, look, beat, _MASTER)
    canvas.form(canvas.ellipse(35, 53, 3.6, 2.8), (PINK[1], PINK[2], PINK[3]), puff=8, cast=1)
    features.mouth(canvas, 36, 59, look, beat, _MASTER)
    peaked_cap(canvas, Place(37, 28 - 2 * (mood == "shocked"), -3 * (mood == "glad")))
    for x, length in path("16,10 20,6 25,3 36,5 47,3 52,7 56,12"):
        fallen = 16 * (mood == "shocked" and x == 56)
        top = 31 - abs(x - 36) // 9 + fallen - 2 * (mood == "shocked")
        icicle = canvas.polygon([(x - 1, top), (x + 1, top), (x, top + length)])
        canvas[grow(icicle) & (canvas.y >= top)] = WATER[1]
        canvas[icicle] = WATER[3]
        canvas[icicle & (canvas.x < x)] = WHITE
    return canvas


def peaked_cap(canvas: Canvas, at: Place) -> None:
    crown = canvas.blob(at("-20,-4 -27,-14 -14,-21 6,-22 26,-15 20,-4 0,-5"))
    cloth(canvas, crown, _NAVY)
    drift = grow(crown) & (crown.cumsum(0) < (5 + canvas.x // 4 % 2) * at.scale)
    canvas.form(drift, PEARL, (0.1, 0.4), puff=10, edge=INK[1])
    canvas[canvas.limb(at("-20,-5,2 0,-5,2.4 20,-5,2"))] = INK[0]
    peak = canvas.limb(at("-22,0,1 -10,1,2 10,1,2 22,0,1"))
    canvas.form(peak, SOOT[1:4], puff=8, edge=INK[0], cast=2)
    canvas[canvas.line(at("-19,-3 0,-2 19,-3"))] = BRASS[2]
    canvas.centre(grid(_ANCHOR).outlined(INK[0]), *at.pixel(-1, -10))


def _keeper(mood: str, beat: Beat) -> Canvas:
    """He has the second cup ready, in case."""
    canvas, (look, bobble) = Canvas(SIDE, SIDE), _KEEPER_MOODS[mood]
    jersey = cloth(canvas, canvas.ellipse(37, 90, 24, 18), LEAF[:3])
    canvas.remap(shrink(jersey) & (canvas.x % 4 == 0), DARKER)
    flesh(canvas, canvas.rect(33, 62, 9, 12), _SKIN)
    cloth(canvas, canvas.limb(path("29,75,2.6 37,77,3 46,75,2.6")), LEAF[:3])
    for side in (-1, 1):
        at = Place(37, 0, side=side)
        for wisp in ("14,32,3 21,33,2 26,29,.4", "15,35,2.4 22,38,1.6 27,37,.4"):
            canvas.form(canvas.limb(at(wisp)), PEARL, puff=8, edge=STONE[1])
        flesh(canvas, canvas.ellipse(*at.point(18, 45), 4, 6), _SKIN)
        canvas[canvas.ellipse(*at.point(19, 45), 1, 3)] = DUSK[0]
    face = canvas.blob(path("24,24 50,24 53,40 49,54 45,66 37,71 29,66 25,54 21,40"))
    flesh(canvas, face, _SKIN)
    for crease in ("27,50 29,56", "47,50 45,56", "31,28 43,28"):
        canvas[canvas.line(path(crease))] = STONE[3]
    wag = beat is Beat.TALK
    tuft = canvas.limb([(37, 69, 3.4), (36, 74 + wag, 2.4), (33, 79 + wag, 0.5)])
    canvas.form(tuft, PEARL, puff=10, edge=STONE[1])
    features.eyes(canvas, 37, 41, look, beat, _KEEPER)
    features.mouth(canvas, 37, 59, look, beat, _KEEPER)
    nose = canvas.limb(path("37,44,1.2 35,50,2.2 33,54,3"))
    canvas.form(nose, (PINK[1], DUSK[0], PINK[3]), puff=12, cast=2)
    bobble_hat(canvas, Place(37, 24), bobble)
    _cup(canvas, Place(65, 66 if mood == "glad" else 74 if mood == "worried" else 70), wag)
    return canvas


def bobble_hat(canvas: Canvas, at: Place, bobble: tuple[float, float]) -> None:
    """Striped like his lighthouse."""
    sock = canvas.limb([*at("0,-1,14 1,-7,9"), (*bobble, 2)]) & (canvas.y < at.y)
    cloth(canvas, sock, (PINK[0], *FIRE))
    canvas[sock & ((canvas.y + canvas.x // 8) // 4 % 2 == 0)] = PEARL[1]
    band = cloth(canvas, canvas.limb(at("-14,1,2.6 0,-1,3 14,1,2.6")), (PINK[0], *FIRE))
    canvas.remap(band & shift(band, 0, 1) & (canvas.x % 3 == 0), DARKER)
    cloth(canvas, canvas.ellipse(*bobble, 4.4 * at.scale), BRASS[1:])


def _cup(canvas: Canvas, at: Place, wafted: bool) -> None:
    canvas[canvas.ellipse(*at.point(8, 0), 4) & ~canvas.ellipse(*at.point(8, 0), 2)] = PEARL[1]
    cup = cloth(canvas, canvas.polygon(at("-7,-5 7,-5 5,5 -5,5")), PEARL)
    canvas[cup & (abs(canvas.y - at.y) < 1.5)] = WATER[1]
    canvas[canvas.line(at("-5,-5 5,-5"))] = MUD[2]
    cloth(canvas, canvas.limb(at("-9,7,.8 9,7,.8")), PEARL)
    for x in (-2, 3):
        steam = Place(at.x + x, at.y, side=-1 if wafted else 1)("0,-8 2,-11 -1,-15 1,-18")
        canvas[canvas.line(steam, smooth=True)] = WHITE


HARBOURMASTER = Sitter(_harbourmaster, _MASTER_LOOKS, SLUSH[3:])
KEEPER = Sitter(_keeper, _KEEPER_MOODS, WATER[:2])
