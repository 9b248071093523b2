"""The large knight, in layers that share one canvas so that each can move alone."""

import math
from dataclasses import dataclass

import numpy as np

from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.masks import grow, shift
from assets.source.kit.motion import Point
from assets.source.kit.palette import BRASS, DARKER, INK, PEARL, PINK, STONE, WATER, WHITE
from assets.source.kit.paths import Place, path
from assets.source.title import armour
from assets.source.title.armour import GILT, GLASS, SOAP, plate

SIZE = 240, 190

# The near eye and the far one.
_EYES = {
    "keen": (
        "hh...... whhh.... wwwhhh.. wwwhhhhg wwhhhhhg hhhhhhhg hhhhhhgg hhhhhggg ghhggggf"
        " gggggggf .ggggff.",
        ". .....h ...whh .wwwhg wwwhhg wwhhhg hhhhhg hhhhgg hhgggg ggggff .gfff.",
    ),
    "narrow": (
        ". . . . hhh..... wwhhhhhg hhhhhhgg ghhggggf .ggggff.",
        ". . . . ....hh wwhhhg hhhhgg hgggff .gfff.",
    ),
    "round": (
        "..hhhh.. .wwwhhh. wwwhhhhg wwhhhhhg hhhhhhhg hhhhhhhg hhhhhhgg hhhhhggg ghhggggf"
        " .gggggf. ..ggff..",
        ".hhhh. wwwhhg wwhhhg whhhhg hhhhhg hhhhhg hhhhgg hhgggg ggggff .gfff.",
    ),
    "level": (
        ". . . . . hhhhhhhh wwhhhhhg ghhggggf .ggggff.",
        ". . . . . hhhhhh wwhhhg hgggff .gfff.",
    ),
    "staring": (
        "..wwwh.. .wwwwwh. wwwwwwhh wwwwwwhh www..whh www..hhh wwwwhhhh hwwhhhhg hhhhhhgg"
        " .hhhhgg. ..gggg..",
        ".wwwh. wwwwhh wwwwhh wwwwhh ww..hh ww..hh wwhhhh hhhhhg hhhhgg .gggg.",
    ),
    "shut": (". . . . . . . hhhhhhhg .gggggf.", ". . . . . . . hhhhhg .gggf."),
    "happy": (
        ". . . ...wh... .wwhhhg. whhgghhg hhg..ghg hg....gg gf....gf",
        ". . . ..wh.. .whhhg whgghg hg..gg hg..gg gf..gf",
    ),
    "resting": (
        ". . . . wh.....hg hhg...hhg .hhhhhhg. ..ggggf..",
        ". . . . wh...hg hhg.hhg .hhhhg. ..ggf..",
    ),
}
_DROP = """
    ....f....
    ....f....
    ...fgf...
    ...fgf...
    ..fhggf..
    .fhwggfe.
    .fwhggfe.
    fghgggffe
    fggggfffe
    .fggfffe.
    ..eeeee..
"""


@dataclass(frozen=True)
class Limbs:
    """Each limb is its middle joint and the place of its end."""

    sword_arm: tuple[Point, Place]
    gun_arm: tuple[Point, Place]
    near_leg: tuple[Point, Place]
    far_leg: tuple[Point, Place]


def whole(pose: Limbs, eyes: str, wind: float = 1) -> Canvas:
    canvas = cape(0.2, wind)
    for layer in (plume(0), body(pose), helmet(eyes)):
        canvas.put(layer)
    return canvas


def cape(phase: float, wind: float = 1) -> Canvas:
    """Threads fan out from the neck, and a ripple runs down each. `phase` loops at 1."""
    canvas = Canvas(*SIZE)
    across, along = np.meshgrid(np.linspace(0, 1, 150), np.linspace(0, 1, 200))
    fold = across * 2.6 * math.tau - along * 2 + 0.7 * np.sin(math.tau * (phase - along))
    reach = (90 - 24 * across + 4 * np.cos(fold)) * along
    heading = np.radians(180 - (1 - wind) * 48 - across * (20 + 14 * wind))
    ripple = np.sin(math.tau * (along * 1.25 - phase) - across * 1.6)
    x = 100 + reach * np.cos(heading)
    y = 98 + across * 22 + reach * np.sin(heading) + ripple * along * 5.5
    light = np.sin(fold + 0.9) * np.minimum(1, along * 1.8) + ripple * 0.3 - (1 - along) * 0.35
    colours = np.array(PINK[:3])[np.digitize(light, (-0.55, 0.5))]
    colours = np.where(along > 0.955, np.where(light > -0.3, BRASS[2], BRASS[1]), colours)
    canvas.pixels[y.round().astype(int), x.round().astype(int)] = colours
    canvas[canvas.painted & ~shift(canvas.painted, 0, 1) & canvas.holds(*PINK[1:])] = PINK[3]
    canvas.declump(canvas.holds(*PINK[:3]))
    return canvas.outline()


def plume(phase: float) -> Canvas:
    canvas = Canvas(*SIZE)
    for x, y, radius in path("62,46,4 70,34,7 73,49,7 101,27,8 84,26,8 83,42,9 97,37,9"):
        turn = phase * math.tau + x / 9
        sway = (120 - x) / 36
        x, y = round(x + 0.6 * sway * math.cos(turn)), round(y + sway * math.sin(turn))
        ball = canvas.ellipse(x, y, radius)
        canvas[grow(ball)] = WATER[0]
        canvas[ball] = WATER[2]
        canvas[ball & canvas.ellipse(x - 1, y - 1, radius - 1.5)] = WATER[3]
        canvas[ball & ~shift(ball, -1, -1)] = PINK[3]
        canvas[canvas.ellipse(x - radius // 3, y - radius // 3, radius * 0.3, radius / 5)] = WHITE
    return canvas.outline()


def helmet(eyes: str) -> Canvas:
    canvas = Canvas(*SIZE)
    plate(canvas, canvas.ellipse(99, 46, 7, 4), GILT)
    dome = canvas.blob(
        path("81,72 85,53 99,43 116,41 134,47 143,63 144,82 138,95 120,99 98,96 85,87")
    )
    canvas[grow(dome)] = INK[1]
    canvas[dome] = PEARL[0]
    canvas[dome & canvas.ellipse(112, 62, 34, 31)] = PEARL[1]
    canvas[dome & canvas.ellipse(108, 58, 24, 21)] = WHITE
    canvas[dome & ~shift(dome, 0, -2)] = STONE[2]
    canvas[dome & ~shift(dome, 1, 0) & (canvas.y > 62)] = PINK[3]
    face = canvas.blob(path("104,68 122,62 142,62 143,76 140,86 128,89 113,87 106,81"))
    canvas[shift(face, -1, 2) & dome] = WHITE
    canvas[face] = INK[0]
    canvas[face & ~shift(face, 0, -2)] = INK[1]
    for eye, x in zip(_EYES[eyes], (114, 133), strict=True):
        canvas.put(grid(eye), x, 71)
    _visor(canvas)
    canvas[canvas.limb(path("88,60,0.4 85,70,0.8 86,78,0.4"))] = WHITE
    for rivet in path("92,85 100,90"):
        canvas.put(grid(".c. cdb .a."), rivet[0], rivet[1])
    return canvas


def _visor(canvas: Canvas) -> None:
    outline = path("95,66 104,56 116,46 132,41 144,45 150,55 147,63 130,65 112,68 100,73")
    plate(canvas, canvas.blob(outline), SOAP)
    for x, y in path("122,52 129,50 136,49 143,50"):
        slot = canvas.rect(x, y, 2, 8) | canvas.rect(x - 1, y + 1, 2, 8)
        canvas[shift(slot, 1, 1)] = PINK[2]
        canvas[slot] = PINK[0]
    canvas[canvas.limb(path("107,57,0.5 115,50,1.2 124,46,0.8"))] = WHITE
    plate(canvas, canvas.ellipse(97, 71, 6.5), GILT)
    canvas[canvas.ellipse(97, 71, 3)] = BRASS[0]
    canvas[canvas.ellipse(97, 71, 2)] = BRASS[2]
    canvas.dot(96, 70, WHITE)


def body(pose: Limbs) -> Canvas:
    canvas = Canvas(*SIZE)
    _tank(canvas)
    elbow, grip = pose.sword_arm
    armour.arm(canvas, (127, 108), elbow, (grip.x, grip.y))
    armour.sword(canvas, grip)
    armour.fist(canvas, grip)
    armour.leg(canvas, (104, 136), *pose.near_leg)
    armour.leg(canvas, (119, 137), *pose.far_leg)
    _trunk(canvas)
    elbow, grip = pose.gun_arm
    armour.arm(canvas, (92, 108), elbow, (grip.x, grip.y))
    armour.water_gun(canvas, grip)
    armour.fist(canvas, grip)
    plate(canvas, canvas.blob(path("81,110 83,101 93,98 102,103 103,113 92,114")), cast=3)
    plate(canvas, canvas.limb(path("81,111,1.6 92,115,1.8 103,113,1.6")), SOAP, cast=1)
    canvas.remap(canvas.ellipse(116, 94, 22, 8), DARKER)  # the helmet's shadow
    return canvas.outline()


def _tank(canvas: Canvas) -> None:
    plate(canvas, canvas.limb(path("76,94,9 74,112,9")), GLASS)
    canvas[canvas.limb(path("71,98,1 69,108,1"))] = WHITE
    canvas[canvas.rect(73, 107, 2, 2) | canvas.rect(75, 99, 2, 2)] = WATER[3]
    plate(canvas, canvas.blob(path("66,92 69,85 77,83 85,86 86,94 76,94")), GILT)
    plate(canvas, canvas.blob(path("64,113 74,115 84,115 81,122 68,121")), GILT)


def _trunk(canvas: Canvas) -> None:
    for tasset in (
        "120,126 130,125 136,135 124,141",
        "93,125 106,128 102,143 87,138",
        "104,127 123,127 124,142 114,145 103,143",
    ):
        plate(canvas, canvas.polygon(path(tasset)), SOAP)
    plate(canvas, canvas.blob(path("94,100 112,96 130,100 134,112 128,127 112,130 95,126 91,112")))
    canvas[canvas.blob(path("106,110 118,111 127,109 126,119 118,125 107,123"))] = PEARL[1]
    canvas[canvas.blob(path("106,111 116,112 114,120 107,121"))] = WHITE
    plate(canvas, canvas.limb(path("95,126,2.4 112,130,2.4 128,126,2.4")), GILT)
    plate(canvas, canvas.ellipse(117, 130, 4.5), GILT)
    canvas.put(grid("hg gf"), 116, 129)
    canvas.put(grid(_DROP), 114, 111)
    plate(canvas, canvas.limb(path("93,96,4 106,102,5 120,103,4.6 132,98,3.4")), SOAP, cast=3)
    canvas[canvas.line(path("102,102 114,106 126,103"), smooth=True)] = PINK[1]
