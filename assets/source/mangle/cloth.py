"""A canvas measured from the Mangle's feet, with brushes for cloth."""

from collections.abc import Iterable, Sequence

import numpy as np

from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.liquids import sparkle
from assets.source.kit.masks import Mask, grow, shift, spline
from assets.source.kit.palette import (
    BRASS,
    DARKER,
    DEEP,
    FIRE,
    INK,
    LIGHTER,
    MUD,
    PEARL,
    PINK,
    STONE,
    WATER,
    WHITE,
    WIND,
    Ramp,
    lookup,
)
from assets.source.kit.posing import turn

FEET = 120 + 272j

LINEN = STONE[1:]
ROSE = (INK[1], *PINK[:3])
PLUM = (INK[1], STONE[0], PINK[0], PINK[1])
TEAL = (DEEP[2], DEEP[3], *WIND)
MUSTARD = (MUD[1], *BRASS[:2], MUD[4])
SCARLET = (PINK[0], FIRE[0], FIRE[0], FIRE[1])
SPOTS = (STONE[3], PINK[3], WHITE, WHITE)
FRESH = (PEARL[0], PEARL[1], WHITE, WHITE)
SKY = (WATER[1], WATER[2], WATER[3], WATER[3])
# What water does to each colour of the washing. Iron, eyes and the knot keep theirs.
WET = {
    **dict(zip(LINEN, (WATER[0], WATER[0], WATER[1], WATER[2]), strict=True)),
    **dict(zip(TEAL, (DEEP[1], WATER[0], WATER[1], WATER[3]), strict=True)),
    **dict(zip(PINK[1:3], (STONE[1], PEARL[0]), strict=True)),
    **dict(zip(MUD[1:3], (INK[1], DEEP[1]), strict=True)),
    PINK[0]: STONE[0],
}
_CUTS = (0.02, 0.42, 0.78)
_PEG = grid("qq. qp. qpo qpo q.o q.o").outlined(INK[1])

Knot = tuple[complex, float]  # a point on a stroke, and the stroke's radius there


def points(text: str) -> list[complex]:
    return [complex(*map(float, each.split(","))) for each in text.split()]


def shaded(ramp: Ramp) -> Ramp:
    """For a limb on the far side."""
    return (DARKER[ramp[0]], *ramp[:3])


class Cloth(Canvas):
    def __init__(self, width: int = 330, height: int = 273, origin: complex = FEET) -> None:
        super().__init__(width, height)
        self.origin = origin

    def xy(self, point: complex) -> tuple[int, int]:
        return round((self.origin + point).real), round((self.origin + point).imag)

    def seen_from(self, point: complex, degrees: float = 0) -> tuple[np.ndarray, np.ndarray]:
        """Every pixel's place across and down from a point, for a pattern that moves with it."""
        (x, y), way = self.xy(point), turn(degrees)
        dx, dy = self.x - x, self.y - y
        return dx * way.real + dy * way.imag, dy * way.real - dx * way.imag

    def oval(self, centre: complex, rx: float, ry: float | None = None) -> Mask:
        return self.ellipse(*self.xy(centre), rx, ry)

    def shape(self, outline: Iterable[complex]) -> Mask:
        return self.blob([self.xy(point) for point in outline])

    def facet(self, outline: Iterable[complex]) -> Mask:
        return self.polygon([self.xy(point) for point in outline])

    def thread(self, *path: complex) -> Mask:
        return self.line([self.xy(point) for point in path], smooth=len(path) > 2)

    def stroke(self, *knots: Knot) -> Mask:
        return self.limb([(*self.xy(point), radius) for point, radius in knots])

    def stamp(self, picture: Canvas, centre: complex) -> None:
        self.centre(picture, *self.xy(centre))

    def drape(self, mask: Mask, ramp: Ramp, puff: int = 60, cast: int = 3) -> Mask:
        return self.form(mask, ramp, _CUTS, puff=puff, edge=INK[1], cast=cast)

    def dye(self, mask: Mask, ground: Ramp, ink: Ramp) -> None:
        """Print a pattern, which keeps the shading of the cloth under it."""
        self.remap(mask, lookup(dict(zip(ground, ink, strict=True))))

    def fold(self, within: Mask, start: complex, bend: complex, end: complex) -> None:
        crease = self.stroke((start, 0.3), (bend, 1.3), (end, 0.3))
        self.remap(shift(crease, -1, -2) & ~crease & within & ~self.holds(STONE[4]), LIGHTER)
        self.remap(crease & within, DARKER)

    def stain(self, within: Mask, centre: complex, size: float) -> None:
        blot = self.oval(centre, size, size * 0.6) | self.oval(
            centre + size * (0.8 - 0.5j), size / 2
        )
        for across, length in ((-0.5, 1.3), (0.35, 2)):
            root = centre + size * across
            blot |= self.stroke(
                (root, 1.6), (root + size * length * 0.6j, 0.6), (root + size * length * 1j, 1.1)
            )
        self[blot & within] = MUD[2]
        self[blot & within & ~shift(blot, -1, -2)] = MUD[1]
        self[blot & within & ~shift(blot, 1, 1)] = MUD[3]

    def rope(self, knots: Sequence[Knot], ramps: Sequence[Ramp], pitch: float = 1.25) -> Mask:
        """Cloths twisted together: each turn is a slanting plump of its own."""
        path = spline([(at.real, at.imag, radius) for at, radius in knots], closed=False, steps=24)
        whole, last, count = self.nothing(), None, 0
        for (x, y, radius), (next_x, next_y, _) in zip(path[:0:-1], path[-2::-1], strict=True):
            at, step = complex(x, y), complex(next_x - x, next_y - y)
            if last is None or abs(at - last) >= radius * pitch:
                slant = step / (abs(step) or 1) * turn(52) * radius * 0.72
                plump = self.stroke(
                    (at - slant, radius * 0.5), (at, radius * 0.8), (at + slant, radius * 0.5)
                )
                whole |= self.drape(plump, ramps[count % len(ramps)], puff=16, cast=0)
                last, count = at, count + 1
        return whole

    def sock(self, top: complex, ramp: Ramp, degrees: float = 0, size: float = 1) -> None:
        way = turn(degrees) * size
        knots = zip(points("0,0 0,7 1,12 7,14"), (3, 2.6, 3.2, 2.4), strict=True)
        sock = self.stroke(*((top + at * way, radius * size) for at, radius in knots))
        self.drape(sock, ramp, puff=8, cast=2)
        down = self.seen_from(top, degrees)[1] / size
        self.dye(sock & (down < 7) & (down % 4 < 2), ramp, SPOTS)

    def peg(self, at: complex) -> None:
        self.stamp(_PEG, at)

    def danger(self, mask: Mask) -> None:
        """The orange rim of what hurts."""
        self[grow(mask, 2) & ~grow(mask)] = FIRE[1]
        self[grow(mask) & ~mask] = BRASS[2]

    def glint(self, centre: complex, strength: float, colour: int = FIRE[1]) -> None:
        """A star, which in orange announces an attack."""
        if (reach := round(strength * 10)) > 1:
            self[self.facet(centre + turn(90 * n) * reach * 0.55 for n in range(4))] = colour
            sparkle(self, *self.xy(centre), reach, colour)
            sparkle(self, *self.xy(centre), reach // 2, BRASS[3])
