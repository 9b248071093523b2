"""Each race's face and helmet."""

from assets.source.guards.arms import STEEL
from assets.source.kit.masks import shift
from assets.source.kit.palette import BRASS, DUSK, FIRE, MUD, PEARL, STONE, Ramp
from assets.source.monsters.pen import Pen
from assets.source.monsters.rig import Figure
from assets.source.monsters.villagers import FAIR, TAN

_BLOND = BRASS[1:]
_GINGER = (BRASS[0], FIRE[1], BRASS[2])
_EYES = {
    "calm": "kkk......kk .kkkk..kkk. .wwk....wk. .wwk....wk.",
    "shout": "kkk......kk .wkkk..kkw. .wwkw..wkw. .wwww..www.",
    "hurt": ".kk......kk ...kk..kk.. ...kk..kk.. .kk......kk",
}
_SMALL_EYES = "kk..kk .k..k."
_MOUTHS = {"calm": ".ooo o...", "shout": "kkkkk kwwwk k122k .kkk.", "hurt": ".kk. k11k k22k .kk."}


def _polished(pen: Pen, *outline: complex) -> None:
    pen.shape(pen.blob(*outline), STEEL)
    pen.stamp(-3 - 10j, ".ww ww. w..", "w")


def _face(figure: Figure, skin: Ramp, *outline: complex) -> None:
    pen = figure.head
    pen.bright(pen.blob(*outline), skin)
    pen.stamp(3 + 1j, _EYES[figure.stance.face], _SMALL_EYES)


def elf(figure: Figure) -> None:
    pen, hat, drag = figure.head, figure.hat, figure.drag
    locks = pen.limb((-5, 4), (-12 + 6j + drag / 2, 3), (-19 + 10j + drag * 1.5, 0.6))
    pen.shape(locks, _BLOND)
    pen.slim(pen.polygon(7 - 2j, 14 - 6j, 8 + 3j), FAIR)
    pen.shape(pen.ellipse(-1 - 1j, 8), _BLOND)
    _face(figure, FAIR, -5 - 3j, 1 - 5j, 8 - 3j, 9 + 3j, 5 + 10j, -1 + 8j, -5 + 3j)
    pen.stamp(5 + 4j, ".y yy")
    pen.stamp(4 + 7j, _MOUTHS[figure.stance.face], "oo")
    _polished(hat, -8 - 2j, -8 - 8j, -2 - 12j, 5 - 10j, 9 - 4j, 3 - 4j)
    hat.flat(hat.limb((-8 - 3j, 0.8), (-5j, 0.8), (9 - 5j, 0.8)), BRASS[2], BRASS[0])
    pen.flat(pen.polygon(-5, -17 - 5j + figure.drag / 2, -9 + 3j, -5 + 4j), FAIR[2], MUD[2])
    pen.canvas[pen.line(-6 + 2j, -11 - 1j)] = DUSK[0]


def human(figure: Figure) -> None:
    pen, hat = figure.head, figure.hat
    pen.shape(pen.ellipse(-1 + 1j, 9), (STONE[0], STONE[1], PEARL[0]))
    _face(figure, TAN, -4 - 3j, 2 - 5j, 9 - 3j, 10 + 4j, 7 + 10j, 10j, -4 + 5j)
    pen.stamp(4 + 8j, _MOUTHS[figure.stance.face])
    pen.stamp(5 + 5j, "n.....Yq....n nn..nnqpnn.nn .nnnnmmmnnnn. ..nmm...mmn..", "n.....n .nnnnn.")
    _polished(hat, -8 - 4j, -7 - 10j, -13j, 7 - 10j, 8 - 4j)
    brim = hat.polygon(-13 - 1j, -8 - 6j, 8 - 7j, 14 - 4j, 7 - 4j, -4 - 3j)
    hat.shade(shift(brim, 0, 1))
    hat.slim(brim, PEARL)
    hat.stamp(-8j, "c...c...c")


def dwarf(figure: Figure) -> None:
    pen, hat, sway = figure.head, figure.hat, figure.drag * 0.7
    hat.slim(hat.limb((7 - 6j, 2), (13 - 9j, 1.6), (13 - 15j, 0.4)), (STONE[3], STONE[4], BRASS[3]))
    pen.shape(pen.ellipse(-1 + 1j, 9.5, 8), _GINGER)
    _face(figure, FAIR, -4 - 3j, 2 - 5j, 9 - 3j, 10 + 4j, 2 + 8j, -4 + 4j)
    beard = pen.blob(-7 + 3j, 2 + 5j, 11 + 4j, 11 + 12j, 4 + 21j + sway, -5 + 13j)
    pen.shape(beard, _GINGER)
    for x in (-2, 3, 8):
        strand = pen.line(x + 11j, x * 0.6 + 1.5 + 16j + sway / 2)
        pen.canvas[strand & beard] = BRASS[0]
    pen.stamp(4 + 19j + sway, "dccb cbba", "cb")
    pen.stamp(5 + 9j, _MOUTHS[figure.stance.face].replace("o", "n"))
    pen.stamp(5 + 6j, "..yyyy.yyyR.. yyRRRa.aRRRRR RRaa.....aaRa", "yyR.RR")
    pen.stamp(6 + 4j, ".YY. YYY3 y332 .22.", "Y3")
    _polished(hat, -9 - 3j, -8 - 9j, -12j, 8 - 9j, 9 - 4j)
    hat.slim(hat.limb((-9 - 4j, 1), (-5j, 1), (9 - 5j, 1)), BRASS[1:])
    horn = hat.limb((-7 - 6j, 2.4), (-14 - 8j, 1.9), (-16 - 15j, 0.4))
    hat.slim(horn, (STONE[3], STONE[4], BRASS[3]))
