"""A live coal: thrown, batted back, and burst; and the smuts that fly off anything sooty."""

from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.flames import HEAT
from assets.source.kit.masks import grow
from assets.source.kit.motion import Burst, Point, ages, fling, looped, swing, toward
from assets.source.kit.output import Clip
from assets.source.kit.palette import BRASS, FIRE, INK, STONE, WATER, WHITE, Ramp
from assets.source.kit.paths import Place
from assets.source.pests.works.soot import SMOKE, SPARKS, billow

MIDDLE = (28, 28)
_SOAPED = (WATER[1], WATER[2], WATER[3], WHITE)  # Blue is his, and harmless to him.


def lump(canvas: Canvas, middle: Point, phase: float, glow: Ramp = HEAT) -> None:
    place = Place(*middle, 360 * phase)
    rock = canvas.polygon(place("-5,-1 -2,-5 3,-4 5,0 3,4 -3,4"))
    canvas[grow(rock)] = glow[1]
    canvas[rock] = glow[2]
    canvas[rock & canvas.ellipse(*place.pixel(1, 1), 2)] = glow[3]
    for crust in ("-5,-1 -2,-5 1,-4 0,-1 -3,0", "3,-2 5,0 3,2", "-3,3 0,3 0,4 -3,4"):
        canvas.bevel(canvas.polygon(place(crust)) & rock, INK[1], STONE[0], INK[0])


def _flying(phase: float, glow: Ramp, heading: float, length: float) -> Canvas:
    canvas, tail = Canvas(56, 56), Place(*MIDDLE, heading)
    for tone, colour in enumerate(glow[:3]):
        size = 1 - tone * 0.24
        for side in (-1, 0, 1):
            beat = swing(2 * phase + side / 3)
            far = length * size * (1 - 0.3 * abs(side) + 0.15 * beat)
            tongue = (
                f"0,{side},{5 * size} {far / 2},{3 * side},{2.4 * size} {far},{4 * side + beat},0"
            )
            canvas[canvas.limb(tail(tongue))] = colour
    lump(canvas, MIDDLE, phase, glow)
    canvas.outline(INK[0])
    for spark in range(2):
        age = (phase + spark / 2) % 1
        canvas.dot(*toward(MIDDLE, heading + 30 * spark - 15, length + 8 * age), glow[3])
    return canvas


def _bursting(age: float) -> Canvas:
    canvas = Canvas(56, 56)
    billow(canvas, Burst(4, 13, 5, (-170, -10), sink=-9, seed=3), MIDDLE, age * 0.9, SMOKE)
    fling(canvas, Burst(8, 24, 1.8, (-200, 20), sink=9), MIDDLE, 0.1 + age * 0.85, SPARKS)
    if not age:
        canvas[canvas.ellipse(*MIDDLE, 7)] = FIRE[1]
        canvas[canvas.ellipse(*MIDDLE, 5)] = BRASS[3]
    for x, y, _ in Burst(3, 15, 2, (-160, -20), sink=14, seed=6).pieces(MIDDLE, age):
        canvas.centre(grid("UT. TKR .K."), x, y)
    return canvas


def clips() -> dict[str, Clip]:
    return {
        "fly": Clip(looped(lambda phase: _flying(phase, HEAT, -150, 14), 8), 3),
        "batted": Clip(looped(lambda phase: _flying(phase, _SOAPED, 180, 19), 4), 2),
        "smut": Clip.centred([grid(".ss. sTKK TKKk .kk."), grid(".s.. sTK. .Kk.")], 5),
        "smut_small": Clip.centred([grid("sT Kk")]),
        "burst": Clip([_bursting(age) for age in ages(6)], 3, loop=False),
    }
