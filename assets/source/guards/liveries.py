"""What each element gives a guard: colours, an emblem, and a crest with its own outline."""

from collections.abc import Callable
from dataclasses import dataclass

from assets.source.kit.masks import shift
from assets.source.kit.motion import swing
from assets.source.kit.palette import BRASS, DEEP, FIRE, LEAF, MUD, PINK, WATER, WHITE, WIND, Ramp
from assets.source.monsters.pen import Pen


@dataclass(frozen=True)
class Livery:
    cloth: Ramp
    field: int  # the colour of the shield, behind the emblem
    emblem: str
    small_emblem: str
    crest: Callable[[Pen, complex, float], None]  # given the drag and the phase


def _flame(pen: Pen, drag: complex, phase: float) -> None:
    for colour, size in ((FIRE[0], 1), (FIRE[1], 0.82), (BRASS[2], 0.56), (BRASS[3], 0.28)):
        for index, tip in enumerate((-8 - 8j, 4 - 8j, -2 - 13j)):
            beat = phase + index * 0.37
            lick = tip + drag + swing(beat) * 1.5 + swing(2 * beat) * 1.2j
            waist = tip * 0.5 + tip.real * 0.2 - swing(beat)
            tongue = pen.limb(
                (-2j, 3.6 * size), (waist * size - 1j, 2.4 * size), (lick * size, 0.3)
            )
            pen.canvas[tongue] = colour


def _crag(pen: Pen, drag: complex, phase: float) -> None:
    for foot, peak, half in ((-5 + 2j, -8 - 6j, 5), (1j, -11j, 7)):
        rock = pen.flat(pen.polygon(foot - half, peak, foot + half), MUD[4], MUD[1])
        pen.canvas[rock & pen.polygon(peak, foot + 2, foot + 9, peak + 4)] = MUD[3]
        pen.canvas.bevel(rock & pen.ellipse(peak, 4, 4), LEAF[2], LEAF[3], LEAF[1])
    pen.stamp(6 - 5j + drag / 2 + swing(phase) * 0.7, ".4. 4d3 .3. .C. C..")


def _wing(pen: Pen, drag: complex, phase: float) -> None:
    for index, tip in enumerate((-15 + 1j, -16 - 5j, -12 - 10j, -5 - 13j)):
        flutter = drag + swing(phase + index * 0.12) * (0.8 - 1.2j)
        feather = pen.limb((1 - 1j, 1.4), (tip * 0.5 + 1.5 - 1.5j, 2.2), (tip + flutter, 0.6))
        pen.flat(feather, WHITE, WIND[0])
        pen.canvas[feather & ~shift(feather, 0, -1)] = WIND[1]


def _wave(pen: Pen, drag: complex, phase: float) -> None:
    curl = drag / 2 + swing(phase) * (1 + 0.5j)
    knots = ((-2 - 1j, 4), (-3 - 6j, 3.2), (1 - 10j + curl, 2.4), (6 - 9j + curl, 1.6))
    water = pen.limb(*knots, (6 - 6j + curl, 0.6)) | pen.polygon(-11 + 3j, -5 - 6j, 0)
    pen.slim(water, WATER[1:])
    pen.canvas[water & ~shift(water, 0, 2) & pen.box(-5 - 16j, 10 - 7j)] = WHITE


LIVERIES = {
    "fire": Livery(
        (PINK[0], FIRE[0], FIRE[1]),
        FIRE[0],
        "...c... ...cc.. c.ccc.. c.cdc.c cccdccc ccdddcc cddwddc .cdwdc. ..ccc..",
        "..c.. c.cc. ccdcc cdwdc .cdc.",
        _flame,
    ),
    "earth": Livery(
        LEAF[1:],
        LEAF[0],
        "...D..... ..DDC.... ..YDp.D.. .YYqppDC. .Yqqpqqp. YYqqpqqpp qqqppqppp",
        "..D.. .DDC. .Yqp. Yqqpp qqppp",
        _crag,
    ),
    "wind": Livery(
        (WIND[0], WIND[1], WHITE),
        DEEP[3],
        "....ww.. ......w. wwwwww.. ........ .ZZZZZZ. .......Z wwww..Z. ....w... ...w....",
        ".www. w...w w.w.w w..w. .w...",
        _wing,
    ),
    "water": Livery(
        WATER[:3],
        WATER[0],
        "...h... ...h... ..hhg.. .hhggg. hwhgggg hwggggf hgggggf .gggff. ..fff..",
        "..h.. .hhg. hwggg hgggf .gff.",
        _wave,
    ),
}
