"""The Queen, in her mud and out of it. The face is the same."""

from assets.source.cast import features
from assets.source.cast.features import Colouring, Look
from assets.source.cast.sitting import SIDE, Beat, Sitter
from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.lather import lather
from assets.source.kit.masks import grow, shift
from assets.source.kit.palette import (
    BRASS,
    DEEP,
    DUSK,
    FIRE,
    GRIME,
    INK,
    LEAF,
    MUD,
    PEARL,
    PINK,
    STONE,
    WATER,
    Ramp,
)
from assets.source.kit.paths import path

_MUDDY_LOOKS = {
    "smug": Look("lidded", "smirk", (-1, 3)),
    "angry": Look("cross", "snarl", (-3, 4)),
    "laughing": Look("happy", "grin", (-1, 3)),
    "shocked": Look("wide", "gasp", (3, 2), 0, sweating=True),
}
_WASHED_LOOKS = {
    "plain": Look("open", "smile", (1, 0)),
    "embarrassed": Look("open", "wobble", (3, -1), 2, flushed=True, sweating=True),
    "glad": Look("happy", "grin", (2, 0), flushed=True),
    "suspicious": Look("lidded", "frown", (-2, 1), -2),
    "shocked": Look("wide", "gasp", (3, 2), 0),
}
_IN_MUD = Colouring(STONE[3], PINK[1], (FIRE[0], BRASS[2]), PINK[:2], INK[0])
_IN_A_TOWEL = Colouring(DUSK[0], DUSK[0], LEAF[1:3], PINK[:2], MUD[2])
_EARRING = grid(".b. dcb cRb .a.").outlined()


def _muddy(mood: str, beat: Beat) -> Canvas:
    canvas = Canvas(SIDE, SIDE)
    _collar(canvas)
    _neck(canvas, STONE[2:4])
    for pauldron in ("2,68 14,72 28,76 26,84 4,84", "78,67 64,72 50,76 52,84 76,84"):
        canvas.form(canvas.blob(path(pauldron)), BRASS, (0.3, 0.68, 0.93), edge=INK[0])
    _mud(
        canvas, "21,28,6 16,42,5 17,54,5", "14,52,2 13,60,1 13,65,2.2", "20,54,3 21,64,1 21,70,2.4"
    )
    _mud(
        canvas, "54,28,8 61,42,6 59,55,6", "64,54,3 65,61,1 65,66,2.4", "57,56,3 56,66,1 56,72,2.4"
    )
    for gleam in path("13,38 12,64 20,69 59,37 64,65 55,71"):
        canvas.put(grid("Y q"), gleam[0], gleam[1])
    _face(canvas, STONE[2:], INK[0])
    canvas[canvas.limb(path("26,46,0.4 26,51,0.4 26,53,1"))] = MUD[2]
    _mud(
        canvas,
        "20,27,3 37,24,3.4 55,27,4",
        "55,28,3 56,38,1.4 56,44,2",
        "37,26,3 37,30,1 37,32,1.3",
        "28,26,2 27,29,1.3",
    )
    _crown(canvas)
    _features(canvas, _MUDDY_LOOKS[mood], beat, _IN_MUD)
    return canvas


def _washed(mood: str, beat: Beat) -> Canvas:
    canvas = Canvas(SIDE, SIDE)
    _towelling(canvas, "56,24,7 63,42,6 64,58,6 66,66,4")
    canvas.form(canvas.ellipse(39, 86, 36, 17), PINK[:3], (0.1, 0.6), edge=INK[1])
    _neck(canvas, (STONE[3], DUSK[0]))
    for lapel in ("52,68,4 48,76,4.5 38,84,4", "26,68,4 29,76,4.5 40,85,4"):
        canvas.form(canvas.limb(path(lapel)), PINK[1:], (0.1, 0.55), puff=30, edge=PINK[0])
    for lock in ("22,28,4 19,38,3 20,46,1", "52,28,4 56,38,3 55,46,1"):
        canvas.form(canvas.limb(path(lock)), (MUD[1], MUD[2], FIRE[1]), edge=MUD[0])
    _face(canvas, (STONE[3], *DUSK), MUD[1])
    for fold in (
        "30,11,7 41,7,8 52,13,7",
        "20,27,4 23,18,7 34,13,7 44,12,4",
        "56,28,4 52,19,7 42,16,6",
        "19,29,3 27,23,4.6 39,19,4 50,11,2",
        "57,30,3 49,24,4.4 38,21,3",
    ):
        _towelling(canvas, fold)
    curl = canvas.limb(path("37,25,2 34,28,1.6 35,31,1 38,30,0.5"))
    canvas.bevel(curl, MUD[2], FIRE[1], MUD[1])
    lather(canvas, path("9,72,4 15,70,5 13,76,4"), PEARL[0])
    _features(canvas, _WASHED_LOOKS[mood], beat, _IN_A_TOWEL)
    return canvas


def _neck(canvas: Canvas, skin: Ramp) -> None:
    neck = canvas.polygon(path("32,60 45,60 46,72 54,80 24,80 31,72"))
    canvas[grow(neck)] = INK[1]
    canvas[neck] = skin[1]
    canvas[neck & canvas.ellipse(41, 63, 12, 9)] = skin[0]


def _face(canvas: Canvas, skin: Ramp, edge: int) -> None:
    """Cut in flat planes: inflated, it would be a balloon."""
    face = canvas.blob(path("22,27 53,27 54,44 51,56 43,65 36,68 28,62 22,52 20,40"))
    canvas[grow(face)] = edge
    canvas[face] = skin[2]
    canvas[face & ~(shift(face, -3, -1) & (canvas.y > 29))] = skin[1]
    canvas[canvas.polygon(path("37,45 38,51 35,52"))] = skin[1]
    canvas[canvas.line(path("33,51 35,53 38,52"))] = skin[0]
    for x in (17, 53):
        canvas.put(_EARRING, x, 49)


def _features(canvas: Canvas, look: Look, beat: Beat, colours: Colouring) -> None:
    features.eyes(canvas, 36, 42, look, beat, colours)
    features.mouth(canvas, 36, 56, look, beat, colours)


def _towelling(canvas: Canvas, stroke: str) -> None:
    spine = path(stroke)
    fold = canvas.form(canvas.limb(spine), PEARL, (0.15, 0.6), puff=50, edge=STONE[1])
    canvas[fold & canvas.line([(x, y + 1) for x, y, _ in spine], smooth=True)] = PINK[2]


def _mud(canvas: Canvas, *strokes: str) -> None:
    mask = canvas.nothing()
    for stroke in strokes:
        mask |= canvas.limb(path(stroke))
    canvas.form(mask, MUD[:4], (-0.1, 0.45, 0.85), puff=50, edge=INK[0])


def _collar(canvas: Canvas) -> None:
    tips = path("1,58 3,36 11,17 68,16 76,35 78,57")
    for first in (0, 1, 3, 4):
        (ax, ay), (bx, by) = tips[first : first + 2]
        x, y = (ax + bx) / 2 + (-6 if first < 2 else 6), (ay + by) / 2 - 2
        web = canvas.polygon([(39, 74), (ax, ay), (bx, by)]) & ~canvas.ellipse(x, y, 9)
        canvas[grow(web)] = INK[0]
        canvas[web] = PINK[0]
        canvas[web & canvas.ellipse(x, y, 12)] = PINK[1]
    for x, y in tips:
        canvas[canvas.line([(39, 74), (x, y)])] = BRASS[1]
        canvas.centre(grid("dc cb").outlined(), x, y)
    canvas[canvas.ellipse(39, 58, 20, 24)] = INK[0]


def _crown(canvas: Canvas) -> None:
    gold = canvas.polygon(path("21,23 16,8 25,15 27,5 33,14 37,3 42,14 48,5 50,15 59,8 54,23"))
    canvas[grow(gold)] = INK[0]
    canvas[gold] = BRASS[1]
    canvas[gold & ~shift(gold, -2, 0)] = BRASS[0]
    canvas[gold & ~shift(gold, 2, 0)] = BRASS[2]
    canvas.form(canvas.limb(path("21,24,1.6 37,22,1.8 54,24,1.6")), BRASS, edge=MUD[1])
    canvas.put(grid("..r.. .rRr. rRdRr rRRrr .rrr. ..r.."), 35, 13)
    for x in (26, 46):
        canvas.put(grid(".g. ghf .e."), x, 17)


MUDDY = Sitter(_muddy, _MUDDY_LOOKS, (DEEP[1], GRIME[2]))
WASHED = Sitter(_washed, _WASHED_LOOKS, WATER[1:3])
