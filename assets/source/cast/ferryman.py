"""The Marsh's ferryman. Little moves his face, so the frog on his hat does his feeling for him."""

from assets.source.cast import features
from assets.source.cast.features import Colouring, Look
from assets.source.cast.sitting import SIDE, SWEAT, Beat, Sitter
from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.masks import grow, shift
from assets.source.kit.palette import (
    BRASS,
    DARKER,
    DUSK,
    INK,
    LEAF,
    MUD,
    OCHRE,
    PEARL,
    PINK,
    STONE,
    WATER,
    WHITE,
)
from assets.source.kit.paths import Place, path

# His look, the tilt of his hat, and the height of his moustache's ends.
_MOODS = {
    "plain": (Look("lidded", "flat", (0, -1), 0), -5, 66),
    "glad": (Look("happy", "grin", (1, -1)), -9, 50),
    "worried": (Look("open", "wobble", (3, -2), 1), -2, 70),
    "cross": (Look("lidded", "frown", (-3, 3), 0), 2, 61),
    "shocked": (Look("wide", "gasp", (4, 3), 0), 4, 58),
}
_COLOURING = Colouring(STONE[3], STONE[3], (INK[1], WATER[1]), (PINK[0], STONE[3]), STONE[3])
_FROGS = {
    "plain": ".DD...DD... CCCC.CCCC.. kkkCDkkkC.. CCCCCCCCCC. AAAAAACCCCB .dddddCCBCB .CdddCCBCCB"
    " CC.CC.BBBB.",
    "glad": ".DD...DD... DkCC.DkCC.. kCkCDkCkC.. AAAAAAACCC. .A222ACCCCB .d33ddCCBCB .CdddCCBCCB"
    " CC.CC.BBBB.",
    "worried": ".ww...ww... wwkw.wwkw.. wwkCDwwkC.. CCCCCCCCCCB CACACACCBCB CCdCCCBBBB.",
    "cross": ".CC...CC... CCkk.kkCC.. CkwCDwkCC.. CCCCCCCCCC. .AAAAACCCCB 34433ACCBCB 444332CBCCB"
    " 33322.BBBB. .222.......",
    "shocked": ".www..www... wwwwwwwwww.. wwkwwwwkww.. .wwwCCwwwC.. CCCkkkCCCC.C .CCk2kCCCCC."
    " C.dddddCC... ..dddddCB... ..CC..CCB... .CC....CB... CC......CB..",
}


def _draw(mood: str, beat: Beat) -> Canvas:
    canvas = Canvas(SIDE, SIDE)
    look, tilt, ends = _MOODS[mood]
    canvas.form(canvas.blob(path("4,84 14,63 38,56 62,63 74,84")), WATER[:3], edge=INK[1])
    canvas.form(canvas.limb(path("7,0,1.8 11,80,2.2")), MUD[2:], puff=12, edge=MUD[0])
    for y in (73, 69, 65):
        finger = canvas.limb([(7, y, 1.5), (13, y + 1, 1.7)])
        canvas.form(finger, (DUSK[0], STONE[4]), (0.3,), puff=8, edge=MUD[1])
    for ear in (17, 57):
        canvas.form(canvas.ellipse(ear, 44, 3.4, 6), (DUSK[0], STONE[4]), edge=MUD[1])
    face = canvas.blob(path("21,22 53,22 55,42 52,58 37,66 22,58 19,42"))
    canvas[grow(face)] = MUD[1]
    canvas[face] = DUSK[0]
    canvas[face & shift(face, -3, 0) & (canvas.y > 31)] = STONE[4]
    for side in (-1, 1):
        canvas[canvas.ellipse(36 + side * 12, 50, 3.4, 1.6) & face] = DUSK[0]
    features.eyes(canvas, 36, 41, look, beat, _COLOURING)
    for bag in ("24,46 27,47 31,47", "41,47 45,47 48,46", "21,43 23,42", "50,42 52,43"):
        canvas[canvas.line(path(bag))] = STONE[3]
    _whiskers(canvas, look, beat, ends)
    canvas.form(canvas.limb(path("36,45,1.4 34,51,4")), (MUD[3], DUSK[0], PINK[3]), cast=2)
    _hat(canvas, Place(37, 25 - 2 * (mood == "shocked") + 2 * (mood == "cross"), tilt), mood)
    _brows(canvas, look)
    if mood == "worried":
        canvas.put(SWEAT, 55, 32 + (beat is Beat.BLINK))
    return canvas


def _whiskers(canvas: Canvas, look: Look, beat: Beat, ends: int) -> None:
    wag = beat is Beat.TALK
    beard = canvas.blob(path(f"19,49 26,56 46,56 55,49 53,64 44,77 35,{86 + wag} 27,76 20,63"))
    canvas.form(beard, PEARL, (0.2, 0.8), edge=STONE[1], cast=2)
    for lock in ("28,66 30,72 33,78", "36,69 37,73 36,79", "45,65 43,71 40,77"):
        canvas[canvas.line([(x, y + wag) for x, y in path(lock)], smooth=True)] = PEARL[0]
    features.mouth(canvas, 35, 59, look, beat, _COLOURING)
    for side in (-1, 1):
        droop = [(2, 55, 1.6), (8, 56, 2.4), (14, (ends + 55) / 2 + 1, 2), (18, ends, 0.5)]
        hair = canvas.limb([(35 + side * x, y - wag, radius) for x, y, radius in droop])
        canvas.form(hair, PEARL[1:], (0.3,), puff=20, edge=STONE[2])


def _brows(canvas: Canvas, look: Look) -> None:
    """So long that they hang past his eyes."""
    inner, outer = look.brows
    for side in (-1, 1):
        tuft = [(4, 34 - inner, 1.2), (10, 33 - (inner + outer) / 2, 1.8)]
        tuft += [(16, 34 - outer, 1.4), (20, 40 - outer * 3, 0.4)]
        hair = canvas.limb([(36 + side * x, y, radius) for x, y, radius in tuft])
        canvas[shift(hair, 0, 1)] = STONE[2]
        canvas[hair] = PEARL[1]
        canvas[hair & shift(hair, 0, -1)] = WHITE


def _hat(canvas: Canvas, brim: Place, mood: str) -> None:
    cone = canvas.polygon(brim("-34,2 -15,-8 -2,-19 2,-19 15,-8 34,2 18,4 -18,4"))
    canvas.remap(shift(cone, 0, 3) & ~cone, DARKER)
    canvas[grow(cone)] = MUD[1]
    canvas[cone] = OCHRE[5]
    canvas[cone & canvas.polygon(brim("0,-20 -28,5 -14,5"))] = BRASS[3]
    canvas[cone & canvas.polygon(brim("0,-20 12,5 40,5 20,-20"))] = OCHRE[4]
    for rib in (-21, -7, 3, 13, 23):
        canvas.remap(cone & canvas.line(brim(f"{rib / 5},-15 {rib},4")), DARKER)
    canvas[cone & canvas.line(brim("-12,-10 0,-8 12,-10"), smooth=True)] = MUD[2]
    canvas[cone & ~shift(cone, 0, -2)] = OCHRE[3]
    x, y = brim.pixel(24, 0) if mood != "shocked" else (64, 18)
    canvas.stand(grid(_FROGS[mood]).outlined(LEAF[0]), x, y)


SITTER = Sitter(_draw, _MOODS, STONE[:2])
