"""The Quest's weapons at battle size. Each is drawn about its grip, pointing along the x axis."""

from collections.abc import Callable, Mapping
from dataclasses import replace

from assets.source.heroes.rig import GILT, SOAP, Finish, mould, stamp
from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.masks import grow, shrink
from assets.source.kit.motion import Axis, Point, swing
from assets.source.kit.palette import (
    BRASS,
    DUSK,
    FIRE,
    INK,
    MUD,
    PEARL,
    PINK,
    STONE,
    WATER,
    WHITE,
)
from assets.source.kit.paths import Place

Weapon = Callable[[Canvas, Place], None]

_WOOD = Finish(MUD[2:], (0.2, 0.7), MUD[0])
_VELVET = Finish((PINK[0], *FIRE), (0.2, 0.85), MUD[1])
_SOCK = grid("wwwl rrr1 wwwl rrr1 wwwl rrr1. wwwwlr .wllr1").outlined(INK[1])


def _axis(canvas: Canvas, grip: Place) -> Axis:
    return Axis(canvas, (grip.x, grip.y), grip.turn)


def sword(canvas: Canvas, grip: Place) -> None:
    axis = _axis(canvas, grip)
    steel = axis.bar(5, 31, 2.4) & (abs(axis.across) <= (31.2 - axis.along) * 0.5)
    canvas[grow(steel)] = STONE[0]
    canvas[steel] = WHITE
    canvas[steel & (axis.across > 0.5)] = PEARL[1]
    canvas[steel & (axis.across > 1.5)] = PEARL[0]
    canvas[axis.bar(5, 24, 0.55)] = WATER[3]
    mould(canvas, canvas.limb(grip("-5,0,1.6 4,0,1")), GILT)
    mould(canvas, canvas.limb(grip("6,-5,1.2 5,0,1 6,5,1.2")), GILT)
    stamp(canvas, grip, 5, 0, "hg gf")


def peg(
    canvas: Canvas, grip: Place, tones: tuple[int, int, int] = (MUD[4], DUSK[1], MUD[3])
) -> None:
    """Two prongs on a steel spring, with its jaws agape."""
    axis = _axis(canvas, grip)
    gape = ((axis.along - 15) * 0.2).clip(0)
    whole = (axis.along > -4) & (axis.along < 25) & (abs(axis.across) < 3.3 + gape / 2)
    whole &= abs(axis.across) >= gape
    canvas[grow(whole)] = MUD[0]
    canvas.bevel(whole, *tones)
    canvas[whole & axis.bar(-4, 18, 0.55)] = MUD[0]
    canvas[whole & axis.bar(12, 13.4, 4)] = PEARL[0]
    stamp(canvas, grip, 9, 0, ".wl. wSSs lSSs .ss.")


def blue_peg(canvas: Canvas, grip: Place) -> None:
    peg(canvas, grip, (WATER[2], WATER[3], WATER[1]))


def _twin_pegs(canvas: Canvas, grip: Place) -> None:
    blue_peg(canvas, replace(grip, turn=grip.turn - 12))
    peg(canvas, replace(grip, turn=grip.turn + 22))


def orb(canvas: Canvas, centre: Point, radius: float, phase: float = 0) -> None:
    """A bubble of blue water with a pink sheen that slides round it."""
    x, y = centre
    ball = canvas.ellipse(x, y, radius)
    canvas[grow(ball)] = WATER[0]
    canvas[ball] = WATER[3]
    canvas[ball & (canvas.x + canvas.y < x + y - radius * 0.6)] = WHITE
    canvas[ball & (canvas.x + canvas.y > x + y + radius * 0.7)] = PINK[3]
    inside = shrink(ball)
    canvas[inside] = WATER[2]
    canvas[inside & canvas.ellipse(x - radius / 7, y - radius / 7, radius * 0.74)] = WATER[1]
    sheen = Place(x, y, 45 + 25 * swing(phase), scale=radius / 7)
    canvas[canvas.limb(sheen("3.6,-2.4,0.2 4.4,0,0.6 3.6,2.4,0.2"))] = PINK[2]
    shine = Place(x, y, scale=radius / 7)
    canvas[canvas.limb(shine("-4,-1,0.3 -3,-3,0.9 -1,-4,0.3"))] = WHITE


def _bubble_wand(canvas: Canvas, grip: Place) -> None:
    middle, butt = grip.pixel(31, 0), grip.pixel(-8, 0)
    orb(canvas, middle, 6)
    hoop = canvas.ellipse(*middle, 9) & ~canvas.ellipse(*middle, 6.6)
    loop = canvas.ellipse(*butt, 3) & ~canvas.ellipse(*butt, 1)
    stem = canvas.limb(grip("-5,0,1.2 22,0,1.2"))
    mould(canvas, hoop | loop | stem, SOAP)
    canvas[shrink(stem) & (_axis(canvas, grip).along % 5 < 2)] = WHITE
    mould(canvas, canvas.limb(grip("20,-2.4,1.2 20,2.4,1.2")), GILT)


def _laundry_pole(canvas: Canvas, grip: Place) -> None:
    """It has brought a sock with it, which hangs down however it is held."""
    fork = canvas.limb(grip("43,-4,0.6 37,-3,1 34,0,1 37,3,1 43,4,0.6"))
    mould(canvas, canvas.limb(grip("-20,0,1.2 33,0,1.2")), _WOOD)
    canvas.form(fork, PEARL, puff=8, edge=STONE[0])
    for band in (-19, 6, 31):
        mould(canvas, canvas.limb(grip(f"{band},0,1.7 {band + 1},0,1.7")), GILT)
    x, y = grip.pixel(30, 0)
    canvas.put(_SOCK, x + 1, y)


def _royal_brush(canvas: Canvas, grip: Place) -> None:
    axis = _axis(canvas, grip)
    bristles = axis.bar(17, 34, 4.5, 7)
    canvas[grow(bristles)] = STONE[1]
    canvas[bristles] = WHITE
    canvas[bristles & (axis.across < 6)] = PEARL[1]
    canvas[bristles & ((axis.along - 17) % 3.6 > 2.5)] = PEARL[0]
    mould(canvas, canvas.polygon(grip("35,-2 42,-5 39,-1 43,0 39,1 42,5 35,2")), GILT)
    back = canvas.blob(grip("14,0 18,-4 26,-5 33,-4 36,0 33,3 26,3 18,3"))
    mould(canvas, back | canvas.limb(grip("-7,0,2 -3,0,1.1 10,0,1.1 15,0,2")), GILT)
    mould(canvas, shrink(back, 2), replace(_VELVET, edge=BRASS[1]))
    stamp(canvas, grip, 25, -1, ".h. hwg .f.")


def _great_dolly(canvas: Canvas, grip: Place) -> None:
    """A stool on a shaft, for pounding a tub of washing."""
    mould(canvas, canvas.limb(grip("-8,0,1.5 22,0,1.9")), _WOOD)
    mould(canvas, canvas.limb(grip("-9,-5,1.2 -9,5,1.2")), _WOOD)
    for leg in (
        "31,-7,1.4 38,-11,1.6",
        "31,-2,1.4 39,-4,1.6",
        "31,2,1.4 39,4,1.6",
        "31,7,1.4 38,11,1.6",
    ):
        mould(canvas, canvas.limb(grip(leg)), _WOOD)
    outline = grip("21,-13 20,0 21,13 26,14 32,13 33,0 32,-13 26,-14")
    seat, axis = mould(canvas, canvas.blob(outline), _WOOD), _axis(canvas, grip)
    for grain in ("24,-6 24,5", "29,-4 29,6"):
        canvas[canvas.line(grip(grain))] = MUD[2]
    for side in (-10, 10):
        canvas.bevel(seat & axis.bar(18, 35, 1.6, side), PEARL[1], WHITE, PEARL[0])
    mould(canvas, canvas.limb(grip("18,-2,1.2 18,2,1.2")), GILT)


WEAPONS: Mapping[str, Weapon] = {
    "sword": sword,
    "twin_pegs": _twin_pegs,
    "bubble_wand": _bubble_wand,
    "laundry_pole": _laundry_pole,
    "royal_brush": _royal_brush,
    "great_dolly": _great_dolly,
}
