"""The Fatberg, seen from the shore."""

from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.liquids import bubble, foam
from assets.source.kit.masks import shift, wave
from assets.source.kit.motion import swing
from assets.source.kit.palette import BRASS, INK, OCHRE, PEARL, PINK, SLUSH, WHITE
from assets.source.kit.paths import Place

_MOUNTAIN = "-56,0 -50,-24 -38,-40 -32,-64 -14,-80 0,-98 16,-84 30,-68 38,-44 52,-28 57,0 0,4"
_RUBBISH = (
    "rrr.. www.. rrr.. rrrrr .rrrr",
    "qqq... qpp... qpp... qppppp nnnnnn",
    "sllls sl.ls sllls",
)


def draw(clean: bool, phase: float) -> Canvas:
    canvas = Canvas(125, 112)
    at = Place(62, 108 + round(swing(phase)))
    mass = canvas.form(
        canvas.blob(at(_MOUNTAIN)), (*PINK[1:], WHITE) if clean else OCHRE[1:5], edge=INK[0]
    )
    cap = mass & (canvas.y < at.y - 70 + wave(canvas.x, 2, (11, 4), (5, 2)))
    canvas.form(cap, PEARL if clean else SLUSH[2:], edge=INK[1])
    for side in (-1, 1):
        x, y = at.pixel(side * 14 - 3, -50)
        eye = canvas.ellipse(x, y, 7, 6)
        if clean:
            canvas[eye & ~shift(eye, 0, 2)] = INK[1]
        else:
            canvas.form(
                eye & (canvas.y > y - 2 - side * (canvas.x - x) / 2), BRASS[1:], edge=INK[0]
            )
            canvas[canvas.ellipse(x - 1, y + 2, 1.6)] = INK[0]
    x, y = at.pixel(-3, -34 if clean else -16)
    mouth = canvas.ellipse(x, y, 20, 14) & ((canvas.y > y) if clean else (canvas.y < y))
    canvas[mouth] = INK[1] if clean else INK[0]
    canvas[mouth & (mouth.cumsum(0) < (4 if clean else 7 - abs(canvas.x % 6 - 3) * 2))] = PEARL[1]
    for number, place in enumerate(at("-40,-26 40,-20 28,-60 -46,-8 -28,-62 34,-6")):
        thing = bubble(3 + number % 3) if clean else grid(_RUBBISH[number % 3]).outlined()
        canvas.centre(thing, *place)
    foam(canvas, [(x, 109, 3 + x % 3) for x in range(6, 122, 7)], PEARL if clean else SLUSH[1:4])
    return canvas
