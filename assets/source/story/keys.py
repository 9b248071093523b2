"""The three keys, large enough to hang in the sky. Each is drawn about the foot of its bow."""

from assets.source.kit.canvas import Canvas
from assets.source.kit.palette import BRASS, FIRE, GRIME, INK, LEAF, PINK, WHITE
from assets.source.kit.paths import Place
from assets.source.title.armour import GILT, Finish, plate

_JADE: Finish = LEAF, (0, 0.35, 0.78)
_BONE: Finish = (*GRIME[5:], BRASS[3], WHITE), (0, 0.35, 0.8)
_GARNET: Finish = (PINK[0], FIRE[0], *PINK[1:3]), (0.05, 0.5, 0.84)


def _shaft(canvas: Canvas, at: Place, finish: Finish, bit: str) -> None:
    stem = canvas.limb(at("0,0,2.6 0,33,2.6"))
    plate(canvas, stem | canvas.polygon(at(bit)), finish, cast=0)
    plate(canvas, canvas.limb(at("-4,6,1.6 4,6,1.6")), finish, cast=0)


def _paint(canvas: Canvas, at: Place, colour: int, *outlines: str) -> None:
    for outline in outlines:
        canvas[canvas.polygon(at(outline))] = colour


def _halves(at: Place) -> list[Place]:
    return [Place(at.x, at.y, at.turn, side) for side in (-1, 1)]


def goblin(canvas: Canvas, at: Place) -> None:
    _shaft(canvas, at, GILT, "0,19 12,19 12,23 7,23 7,27 12,27 12,31 0,31")
    for half in _halves(at):
        plate(canvas, canvas.polygon(half("8,-14 25,-19 19,-8 9,-4")), _JADE, cast=0)
        _paint(canvas, half, PINK[2], "12,-12 20,-15 17,-10 12,-8")
    plate(canvas, canvas.ellipse(*at.point(0, -8), 12, 10), _JADE, cast=0)
    for half in _halves(at):
        _paint(canvas, half, INK[1], "2,-10 9,-13 8,-7 3,-7", "0,-3 7,-4 4,-1 0,-1")
        _paint(canvas, half, BRASS[2], "4,-9 7,-11 7,-8")
        _paint(canvas, half, WHITE, "4,-2 4,-4 5,-2")


def skeleton(canvas: Canvas, at: Place) -> None:
    _shaft(canvas, at, _BONE, "0,20 11,18 12,23 4,24 4,27 12,27 11,32 0,31")
    skull = canvas.ellipse(*at.point(0, -11), 12, 10) | canvas.polygon(at("-7,-6 7,-6 6,3 -6,3"))
    plate(canvas, skull, _BONE, cast=0)
    for half in _halves(at):
        canvas[canvas.ellipse(*half.point(5, -10), 3)] = INK[1]
        _paint(canvas, half, INK[1], "0,-6 1,-4 0,-4", "2,0 2,3")
        canvas.dot(*half.pixel(5, -10), FIRE[1])


def vampire(canvas: Canvas, at: Place) -> None:
    _shaft(canvas, at, _GARNET, "0,19 13,22 2,26 13,30 0,33")
    for half in _halves(at):
        wing = half("3,-9 12,-20 22,-17 28,-6 21,-9 18,-2 12,-6 8,1 3,-1")
        plate(canvas, canvas.polygon(wing), _GARNET, cast=0)
        _paint(canvas, half, PINK[0], "12,-18 18,-4", "12,-18 8,-2")
    plate(canvas, canvas.polygon(at("-6,-18 -2,-13 2,-13 6,-18 7,-5 0,3 -7,-5")), _GARNET, cast=0)
    for half in _halves(at):
        _paint(canvas, half, BRASS[3], "2,-8 4,-10 4,-8")
        _paint(canvas, half, WHITE, "2,-4 2,-1")
