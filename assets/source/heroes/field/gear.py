"""The weapons, and the kins' features, at the campaign knight's size."""

from collections.abc import Callable, Mapping
from functools import partial

from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.masks import Mask, shift
from assets.source.kit.motion import Axis, Point, toward
from assets.source.kit.palette import BRASS, DUSK, FIRE, INK, MUD, PEARL, PINK, WATER, WHITE
from assets.source.knight.guise import Weapon
from assets.source.knight.rig import blank
from assets.source.knight.sword import draw_blade

_HOOP = grid(
    "..4443... .43hhh32. 43hwggg32 4hwgfffg2 4hgffffg2 3hgfff4g2 32ggg4g21 .32ggg21. ..22211.."
)
_SOCK = grid("ww. rr. ww. rrr")
_EAR = grid("YY..... .YYYY.. .yYyYYY ..yYyyY ....yYY").outlined(*INK)
_FAR_EAR = grid("...Y .YYy YYy.").outlined(*INK)
_TRESS = grid("...dc ..dcc .dccb .dcb. dcb.. cb...").outlined(*INK)
_HORN = grid("w.... wd... wdd.c .ddMc ..MMb").outlined(*INK)
_FAR_HORN = grid("..w ..d .dM dM.").outlined(*INK)
_BEARD = grid(
    "RbbR...RbR. RRRRbRbRRRr RRrRRnnRRrr .RRRRRRRRr. .RrRRrRrRr. ..Rr.r.Rr.. ..cb...cb.."
).outlined(MUD[1])


def _lit(layer: Canvas, mask: Mask, light: int, dark: int) -> None:
    layer[mask] = dark
    layer[mask & ~shift(mask, 1, 1)] = light


def _outlined(draw: Callable[[Canvas, Point, float], None]) -> Weapon:
    def weapon(canvas: Canvas, hand: Point, turn: float) -> None:
        layer = blank()
        draw(layer, hand, turn)
        canvas.put(layer.outline(INK[0], INK[1]))

    return weapon


def _peg(layer: Canvas, hand: Point, turn: float, tones: tuple[int, int]) -> None:
    axis = Axis(layer, hand, turn)
    _lit(layer, axis.bar(-1, 11, 1.5) & ~axis.bar(7, 12, 0.5), *tones)
    layer[axis.bar(4.5, 5.5, 1.5)] = WHITE


peg = _outlined(partial(_peg, tones=(DUSK[1], MUD[4])))
blue_peg = _outlined(partial(_peg, tones=(WATER[2], WATER[1])))


def _twin_pegs(canvas: Canvas, hand: Point, turn: float) -> None:
    blue_peg(canvas, hand, turn)
    peg(canvas, hand, turn + 45)


def _wand(layer: Canvas, hand: Point, turn: float) -> None:
    _lit(layer, Axis(layer, hand, turn).bar(-3, 11, 0.9, 0.4), PINK[3], PINK[1])
    layer.centre(_HOOP, *map(round, toward(hand, turn, 14)))


def _pole(layer: Canvas, hand: Point, turn: float) -> None:
    axis = Axis(layer, hand, turn)
    _lit(layer, axis.bar(-7, 18, 0.9, 0.4), MUD[4], MUD[3])
    layer[axis.bar(18, 22, 2.1, 0.4) & ~axis.bar(19.5, 23, 1, 0.4)] = PEARL[1]
    x, y = map(round, toward(hand, turn, 15))
    layer.put(_SOCK, x + 2, y + 1)


def _brush(layer: Canvas, hand: Point, turn: float) -> None:
    axis = Axis(layer, hand, turn)
    bristles = axis.bar(8, 16, 2, 3.4)
    layer[bristles] = WHITE
    layer[bristles & (axis.along % 2 >= 1)] = PEARL[0]
    _lit(layer, axis.bar(-3, 8, 0.9, 0.4) | axis.bar(7, 17, 1.6), BRASS[2], BRASS[1])
    layer[axis.bar(9, 15, 0.55)] = FIRE[0]


def _dolly(layer: Canvas, hand: Point, turn: float) -> None:
    axis = Axis(layer, hand, turn)
    wood = axis.bar(-4, 9, 0.9, 0.4)
    for leg in (-4.1, -1.1, 1.9, 4.9):
        wood |= axis.bar(13, 16, 0.55, leg)
    _lit(layer, wood, MUD[4], MUD[3])
    seat = layer.bevel(axis.bar(8, 13, 5.9, 0.4), MUD[3], MUD[4], MUD[2])
    layer[seat & (abs(abs(axis.across - 0.4) - 4) < 0.7)] = PEARL[1]


def _elf(canvas: Canvas, x: int, y: int) -> None:
    canvas.put(_TRESS, x - 15, y - 4)
    canvas.put(_EAR, x - 14, y - 8)
    canvas.put(_FAR_EAR, x + 5, y - 7)


def _dwarf(canvas: Canvas, x: int, y: int) -> None:
    canvas.put(_HORN, x - 13, y - 13)
    canvas.put(_FAR_HORN, x + 4, y - 13)
    canvas.put(_BEARD, x - 6, y - 1)


WEAPONS: Mapping[str, Weapon] = {
    "sword": partial(draw_blade, length=12),
    "twin_pegs": _twin_pegs,
    "bubble_wand": _outlined(_wand),
    "laundry_pole": _outlined(_pole),
    "royal_brush": _outlined(_brush),
    "great_dolly": _outlined(_dolly),
}
FEATURES = {"elf": _elf, "dwarf": _dwarf}
