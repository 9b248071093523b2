"""The guards' weapons, drawn along x from the grip, and their shields."""

from assets.source.guards.liveries import Livery
from assets.source.kit.masks import Mask, shrink
from assets.source.kit.palette import BRASS, INK, MUD, PEARL, STONE
from assets.source.monsters.pen import Pen

STEEL = (STONE[1], PEARL[0], PEARL[1])


def _blade(pen: Pen, mask: Mask) -> None:
    pen.flat(mask, PEARL[2], INK[1])
    pen.canvas[mask & pen.box(0.8j, 50 + 5j)] = PEARL[0]


def spear(pen: Pen, livery: Livery) -> None:
    pen.slim(pen.box(-22, 27 + 1j), MUD[2:])
    pen.slim(pen.polygon(25, 17 - 9j, 19 - 3j, 13 - 5j, 19), livery.cloth)
    _blade(pen, pen.polygon(26, 30 - 3j, 41, 30 + 3j))
    pen.slim(pen.ellipse(26, 1.7), BRASS[1:])


def sword(pen: Pen, livery: Livery) -> None:
    _blade(pen, pen.polygon(4 - 2j, 23 - 2j, 28, 23 + 2j, 4 + 2j))
    pen.slim(pen.limb((4 - 5j, 1), (4 + 5j, 1)), BRASS[1:])
    pen.slim(pen.ellipse(-4, 1.7), livery.cloth)


def hammer(pen: Pen, livery: Livery) -> None:
    pen.slim(pen.limb((-5, 1.1), (25, 1.1)), MUD[2:])
    head = pen.shape(pen.box(14 - 8j, 24 + 8j), STEEL)
    pen.canvas.bevel(head & pen.box(12 - 2j, 26 + 2j), livery.cloth[1], *livery.cloth[2::-2])
    for side in (-8j, 8j):
        pen.slim(pen.limb((14 + side, 1), (24 + side, 1)), PEARL)


def kite(pen: Pen) -> Mask:
    return pen.blob(-12j, 6 - 5j, 5 + 4j, 12j, -5 + 4j, -6 - 5j)


def heater(pen: Pen) -> Mask:
    return pen.polygon(-7 - 8j, -10j, 7 - 8j, 7 + 2j, 4 + 8j, 11j, -4 + 8j, -7 + 2j)


def roundel(pen: Pen) -> Mask:
    return pen.ellipse(0, 8, 9.5)


def shield(pen: Pen, outline: Mask, livery: Livery) -> None:
    pen.slim(outline, BRASS[1:])
    pen.canvas[shrink(outline)] = livery.field
    if not pen.small:
        pen.canvas.bevel(shrink(outline), livery.field, BRASS[0], BRASS[1])
    pen.stamp(0, livery.emblem, livery.small_emblem)
