"""The large knight's limbs and weapons. Every plate is its own inflated mask."""

from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.masks import Mask, grow, shift, spline
from assets.source.kit.motion import Point
from assets.source.kit.palette import BRASS, INK, PEARL, PINK, STONE, WATER, WHITE
from assets.source.kit.paths import Place

# A ramp, and where light turns into each of its tones.
Finish = tuple[tuple[int, ...], tuple[float, ...]]
PORCELAIN: Finish = (STONE[2], *PEARL), (-0.12, 0.3, 0.66)
SOAP: Finish = PINK, (0.02, 0.48, 0.86)
GILT: Finish = BRASS, (0.1, 0.5, 0.86)
GLASS: Finish = WATER, (0.05, 0.45, 0.85)


def plate(canvas: Canvas, mask: Mask, finish: Finish = PORCELAIN, cast: int = 2) -> Mask:
    return canvas.form(mask, *finish, puff=300, edge=INK[1], cast=cast)


def arm(canvas: Canvas, shoulder: Point, elbow: Point, hand: Point) -> None:
    """As far as the cuff; the fist goes on over whatever it holds."""
    wrist = Place.aimed(elbow, hand)
    plate(canvas, canvas.limb([(*shoulder, 6), (*elbow, 5)]))
    plate(canvas, canvas.limb([(*elbow, 5.2), (*wrist.point(-7, 0), 6)]), cast=1)
    plate(canvas, canvas.limb(wrist("-8,-6,1.8 -7,0,2.4 -8,6,1.8")), SOAP, cast=0)


def fist(canvas: Canvas, grip: Place) -> None:
    plate(canvas, canvas.ellipse(grip.x, grip.y, 6.5), cast=0)
    for knuckle in (-3, 0, 3):
        canvas[canvas.line(grip(f"{knuckle},2 {knuckle},5"))] = STONE[2]
    canvas[canvas.line(grip("4,-1 -1,-1 -2,-4"))] = PEARL[0]


def boot(canvas: Canvas, heel: Place) -> None:
    shape = canvas.polygon(spline(heel("0,0 1,-9 9,-11 17,-9 25,-5 27,0"), closed=False))
    plate(canvas, shape, SOAP)
    canvas[canvas.limb(heel("5,-7,0.9 4,-4,0.8"))] = WHITE
    canvas[canvas.polygon(heel("0,-1 27,-1 27,0 0,0"))] = PINK[0]
    canvas[canvas.line(heel("17,-8 15,-5 15,-2"))] = PINK[0]


def leg(canvas: Canvas, hip: Point, knee: Point, heel: Place) -> None:
    """A flared greave and a pointed knee, so that it reads as armour and not as beads."""
    plate(canvas, canvas.limb([(*hip, 8), (*knee, 7)]))
    boot(canvas, heel)
    ankle, cop = Place.aimed(knee, heel.point(10, -10)), Place(*knee)
    greave = [*ankle("-6,-6 1,-9 -1,0 1,9 -6,6"), cop.point(-7, 0), cop.point(7, 1)]
    plate(canvas, canvas.polygon(greave), cast=1)
    plate(canvas, canvas.polygon(cop("-7,-1 1,-7 7,-1 4,5 -3,5")), cast=1)
    canvas.put(grid("dc cb"), *cop.point(0, -1))


def blade(canvas: Canvas, grip: Place) -> Mask:
    return canvas.polygon(grip("10,-6 68,-6.5 84,0 68,6.5 10,6"))


def sword(canvas: Canvas, grip: Place) -> None:
    plate(canvas, canvas.limb(grip("-9,0,2.2 8,0,2.2")), SOAP, cast=0)
    plate(canvas, canvas.limb(grip("-11,0,3.4 -10,0,3.4")), GILT, cast=0)
    steel = blade(canvas, grip)
    canvas[grow(steel)] = INK[1]
    canvas[steel] = PEARL[0]
    canvas[canvas.polygon(grip("10,-6 68,-6.5 84,0 10,0"))] = WHITE
    canvas[canvas.polygon(grip("10,-1.5 58,-1 64,0 58,1.5 10,2"))] = WATER[3]
    canvas[canvas.line(grip("10,2 58,1.5"))] = WATER[2]
    canvas[steel & ~shift(steel, -1, 0)] = PEARL[1]
    plate(canvas, canvas.limb(grip("13,-14,3 9,-7,2.2 9,7,2.2 13,14,3")), GILT)
    plate(canvas, canvas.ellipse(*grip.pixel(10, 0), 3), GLASS, cast=0)


def water_gun(canvas: Canvas, grip: Place) -> None:
    """The barrel runs along the grip's x axis, with the flask on top."""
    plate(canvas, canvas.limb(grip("6,-11,4.4 14,-11,4.4")), GLASS)
    canvas[canvas.line(grip("6,-13 12,-13"))] = WHITE
    plate(canvas, canvas.limb(grip("16,-3,3 30,-3,2.6")), GILT)
    plate(canvas, canvas.limb(grip("-2,-3,5 17,-3,4.6")), GILT)
    plate(canvas, canvas.polygon(grip("27,-6 34,-8.5 34,2.5 27,0")), GILT, cast=0)
    canvas[canvas.limb(grip("35,-6,1 35,0,1"))] = WATER[2]
    canvas[canvas.line(grip("13,-7 13,1")) | canvas.line(grip("16,-7 16,1"))] = BRASS[0]
