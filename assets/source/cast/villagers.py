"""Two of the crowd from the festival, close to."""

from assets.source.cast import features
from assets.source.cast.features import Colouring, Look
from assets.source.cast.sitting import SIDE, Beat, Sitter
from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.masks import Mask, grow, shift
from assets.source.kit.palette import (
    DUSK,
    FIRE,
    INK,
    LEAF,
    MUD,
    PEARL,
    PINK,
    STONE,
    WATER,
    WHITE,
    Ramp,
)
from assets.source.kit.paths import path

_LOOKS = {
    "plain": Look("open", "smile", (1, 0)),
    "glad": Look("happy", "grin", (2, 0)),
    "worried": Look("open", "wobble", (3, -1), 1, sweating=True),
    "cross": Look("lidded", "frown", (-3, 2), 0),
    "shocked": Look("wide", "gasp", (3, 2), 0),
}
_BAKER = Colouring(MUD[2], MUD[2], MUD[1:3], MUD[:2], INK[0], 1.1)
_WASHERWOMAN = Colouring(DUSK[0], DUSK[0], WATER[1:3], (PINK[0], DUSK[0]), STONE[2], 0.9)


def _baker(mood: str, beat: Beat) -> Canvas:
    canvas = Canvas(SIDE, SIDE)
    skin, look = MUD[2:], _LOOKS[mood]
    cloth(canvas, canvas.ellipse(40, 86, 38, 19), PEARL)
    for stroke in ("22,67,3 38,73,4 56,66,3", "40,75,2 50,79,3", "38,75,2 31,80,3"):
        cloth(canvas, canvas.limb(path(stroke)), (PINK[0], *FIRE))
    for ear in (17, 60):
        flesh(canvas, canvas.ellipse(ear, 45, 3.4, 5), skin)
    flesh(canvas, canvas.blob(path("22,26 54,26 58,42 60,57 51,68 37,71 23,67 16,56 18,42")), skin)
    for x, y, radius in path("56,13,10 20,13,10 38,8,12"):
        cloth(canvas, canvas.ellipse(x, y, radius + 1, radius), PEARL)
    band = cloth(canvas, canvas.blob(path("20,19 38,17 56,19 57,28 38,26 19,28")), PEARL)
    canvas[band & (canvas.x % 6 == 2) & shift(band, 0, 2) & shift(band, 0, -2)] = PEARL[0]
    features.eyes(canvas, 37, 41, look, beat, _BAKER)
    features.mouth(canvas, 36, 59, look, beat, _BAKER)
    # The moustache says as much as the mouth.
    tips = {"glad": 46, "worried": 61, "cross": 58, "shocked": 44}.get(mood, 50)
    for side in (-1, 1):
        whisker = [(2, 54, 2), (9, 55, 3), (16, (tips + 57) / 2, 1.8), (20, tips, 0.6)]
        lift = beat is Beat.TALK
        hair = canvas.limb([(36 + side * x, y - lift, radius) for x, y, radius in whisker])
        canvas.form(hair, (*INK, STONE[1]), (0.4, 0.85), puff=20)
    flesh(canvas, canvas.ellipse(35, 49, 5, 3.6), skin)
    canvas[canvas.rect(32, 47, 2, 1)] = DUSK[1]
    return canvas


def _washerwoman(mood: str, beat: Beat) -> Canvas:
    canvas = Canvas(SIDE, SIDE)
    skin, look = (STONE[3], *DUSK), _LOOKS[mood]
    cloth(canvas, canvas.ellipse(40, 86, 37, 19), WATER[:3])
    for strap in ("23,70,2 25,82,2.6", "55,70,2 53,82,2.6"):
        cloth(canvas, canvas.limb(path(strap)), PEARL)
    for x, y, radius in path("18,47,5 59,48,6 17,38,6 60,38,7"):
        cloth(canvas, canvas.ellipse(x, y, radius), PEARL)
    flesh(canvas, canvas.ellipse(38, 66, 12, 8), skin)
    flesh(canvas, canvas.blob(path("23,25 52,25 56,42 58,56 49,66 37,69 24,65 17,55 19,42")), skin)
    scarf = cloth(
        canvas, canvas.blob(path("14,33 19,18 37,11 56,17 63,33 52,27 37,23 23,27")), WATER[:3]
    )
    for x, y in path("21,23 28,17 36,19 45,16 52,22 57,26"):
        canvas[scarf & canvas.ellipse(x, y, 1.2)] = WHITE
    for ear in ("39,12,2 48,7,4 56,7,1", "36,12,2 28,6,4 21,7,1", "37,12,3 38,12,3"):
        cloth(canvas, canvas.limb(path(ear)), WATER[:3])
    for x, y, radius in path("45,26,3.6 30,26,3.6 37,26,4"):
        cloth(canvas, canvas.ellipse(x, y, radius), PEARL)
    for x in (24, 49):
        canvas[canvas.ellipse(x, 53, 4, 2.6)] = PINK[2]
        canvas.dot(x - 2, 52, PINK[3])
    features.eyes(canvas, 36, 43, look, beat, _WASHERWOMAN)
    nose = canvas.ellipse(35, 51, 3.4, 2.8)
    canvas[shift(nose, 1, 1)] = MUD[3]
    canvas.bevel(nose, DUSK[0], PINK[3], DUSK[0])
    features.mouth(canvas, 36, 58, look, beat, _WASHERWOMAN)
    peg = grid("qq.qp qq.qp qq.qp qqqqp slwls qqqqp .qnp. .qnp. .qnp.")
    canvas.put(peg.outlined(MUD[1]), 60, 66)
    return canvas


def cloth(canvas: Canvas, mask: Mask, ramp: Ramp) -> Mask:
    return canvas.form(mask, ramp, (0.15, 0.62), puff=70, edge=INK[1])


def flesh(canvas: Canvas, mask: Mask, skin: Ramp) -> None:
    canvas[grow(mask)] = MUD[1]
    dark = skin[0] in MUD
    canvas[mask] = skin[1 if dark else 2]
    canvas[mask & ~(shift(mask, -3, -2) & (canvas.y > 30))] = skin[0 if dark else 1]
    canvas[mask & ~shift(mask, 1, 0) & (canvas.y > 32) & (canvas.y < 58)] = skin[2]


BAKER = Sitter(_baker, _LOOKS, PINK[1:3])
WASHERWOMAN = Sitter(_washerwoman, _LOOKS, LEAF[1:3])
