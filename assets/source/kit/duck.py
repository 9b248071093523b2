"""The rubber duck, at any size."""

from assets.source.kit.canvas import Canvas
from assets.source.kit.masks import shift
from assets.source.kit.palette import BRASS, FIRE, INK, MUD, PINK, WHITE
from assets.source.kit.paths import Place


def duck(scale: float = 1) -> Canvas:
    """A rubber duck facing right, about 44 wide at full scale."""
    canvas = Canvas(round(52 * scale) + 4, round(44 * scale) + 4)
    at = Place(22 * scale + 2, 42 * scale + 2, scale=scale)
    puff = round(150 * scale**2) + 20
    rubber = BRASS, (-0.25, 0.22, 0.84)
    canvas.form(
        canvas.blob(at("-21,-24 -13,-18 0,-19 14,-19 19,-9 12,-1 -9,-1 -19,-9")), *rubber, puff=puff
    )
    wing = canvas.blob(at("-12,-14 -3,-14 6,-13 6,-8 -2,-5 -9,-8"))
    canvas[wing & ~shift(wing, 0, -1 - round(scale))] = BRASS[1]
    canvas.form(canvas.limb(at("8,-29,10 9,-28,10")), *rubber, puff=puff, cast=round(2 * scale))
    beak = canvas.limb(at("17,-25,3.2 22,-26,2.4 25,-27,1.6"))
    canvas[beak] = FIRE[1]
    canvas[beak & ~shift(beak, 0, -1)] = FIRE[0]
    x, y = at.pixel(12, -31)
    canvas[canvas.ellipse(x, y, 1.6 * scale, 2.6 * scale)] = INK[0]
    if scale > 0.6:
        canvas[canvas.ellipse(x, y - round(scale), 0.6 * scale)] = WHITE
        canvas[canvas.ellipse(*at.pixel(9, -25), 2 * scale, scale)] = PINK[2]
        canvas[canvas.limb(at("2,-32,0.4 4,-35,0.9 7,-36,0.4"))] = WHITE
    return canvas.outline(MUD[1], BRASS[0])
