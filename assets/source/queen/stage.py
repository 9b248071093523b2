"""A canvas measured from the Queen's feet, with brushes for wet mud."""

from collections.abc import Iterable
from itertools import pairwise

from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.liquids import sparkle
from assets.source.kit.masks import Mask, grow, shift
from assets.source.kit.palette import BRASS, CLEAR, FIRE, INK, MUD, STONE, Ramp
from assets.source.queen.motion import swing, turn

FEET = (80, 124)
LIT, SHADED = MUD[:4], (MUD[0], MUD[0], MUD[1], MUD[2])
_CUTS = (-0.25, 0.36, 0.8)

_CROWN = grid("""
    ..........d......
    .........ddb.....
    ....d.....c...c..
    d...dc...dcb..cb.
    dc..dc...dcb..cb.b
    .dc.dcb..dcb.ccbba
    .dccdccbdcRcbcbba.
    ..dccccccRdrcbbba.
    ..dcgccccrrrbbfa..
    ...cccccccrbbbba..
    ...bbbbbbbbaaaa...
""")

Knot = tuple[complex, float]  # a point on a stroke, and the stroke's radius there


def _place(point: complex) -> tuple[float, float]:
    return FEET[0] + point.real, FEET[1] + point.imag


def _pixel(point: complex) -> tuple[int, int]:
    x, y = _place(point)
    return round(x), round(y)


class Stage(Canvas):
    def __init__(self) -> None:
        super().__init__(FEET[0] * 2, FEET[1])

    def oval(self, centre: complex, rx: float, ry: float | None = None) -> Mask:
        return self.ellipse(*_pixel(centre), rx, ry)

    def shape(self, points: Iterable[complex]) -> Mask:
        return self.blob([_place(point) for point in points])

    def facet(self, points: Iterable[complex]) -> Mask:
        return self.polygon([_place(point) for point in points])

    def thread(self, *points: complex) -> Mask:
        return self.line([_place(point) for point in points])

    def stroke(self, *knots: Knot) -> Mask:
        return self.limb([(*_place(point), radius) for point, radius in knots])

    def bones(self, *knots: Knot) -> Mask:
        """A stroke that runs straight from knot to knot, so that its joints stay sharp."""
        mask = self.nothing()
        for start, end in pairwise(knots):
            mask |= self.stroke(start, end)
        return mask

    def stamp(self, picture: Canvas, centre: complex) -> None:
        x, y = _pixel(centre)
        self.put(picture, x - picture.width // 2, y - picture.height // 2)

    def run(self, root: complex, length: float, phase: float, trail: float = 0) -> Mask:
        """A drip that stretches, lets its bead fall and draws back."""
        age = phase % 1
        tip = root + complex(trail, length * (0.55 + 0.6 * age))
        neck = (root + tip) / 2 - trail / 4
        mask = self.stroke((root - 2j, 2.6), (neck, 1.1 - age * 0.6), (tip, 0.9 + age * 0.7))
        if age < 0.45:
            bead = root + complex(trail * (1 + age * 3), length * 1.2 + 2 + age * 12 + age**2 * 70)
            mask |= self.stroke((bead - 2j, 0.3), (bead, 1.1))
        return mask

    def mud(self, mask: Mask, ramp: Ramp = LIT, puff: int = 30, cast: int = 0) -> Mask:
        return self.form(mask, ramp, _CUTS, puff=puff, edge=MUD[0], cast=cast)

    def gloss(self, *points: complex) -> None:
        """A hard, cool highlight. Broad warm ones make mud look like toffee."""
        streak = self.thread(*points) & self.holds(*MUD[2:])
        self[shift(streak, 1, 0) & self.holds(*MUD[2:])] = MUD[4]
        self[streak] = STONE[4]

    def crown(self, base: complex, tilt: float) -> None:
        """Tilted by shearing its columns, which keeps the points and the jewels whole."""
        crown, slope = Canvas(24, 27), turn(tilt).imag
        for column in range(_CROWN.width):
            crown.put(_CROWN.cropped(column, 0, 1, 11), column + 3, 8 + round((column - 9) * slope))
        self.stamp(crown.outline(MUD[0]), base + turn(tilt) * -5j)

    def ball(self, centre: complex, radius: float) -> None:
        if radius < 1.5:
            return
        ball = self.oval(centre, radius)
        self.mud(ball)
        self[ball & ~shift(ball, -1, -1)] = FIRE[1]
        self.gloss(centre - radius * (0.55 + 0.2j), centre - radius * (0.25 + 0.55j))

    def puddle(self, half_width: float, height: float, phase: float) -> Mask:
        """A low heap with a restless top."""
        top = [
            complex(half_width * x, -1.5 - height * (1 - x * x) * (1 + 0.22 * swing(phase + x * 2)))
            for x in (-0.85, -0.6, -0.35, -0.1, 0.15, 0.4, 0.65, 0.88)
        ]
        heap = self.mud(self.shape([-half_width - 1j, *top, half_width - 1j, 6j]), puff=14)
        self.gloss(top[2] + 2j, top[2] + 4 + 2j)
        return heap

    def splash(self, origin: complex, reach: float, age: float) -> None:
        """Clods thrown up and out, `age` of the way through their flight."""
        if not 0 < age < 1:
            return
        clods = self.nothing()
        for clod, lean in enumerate((-1, -0.7, -0.42, -0.15, 0.25, 0.5, 0.78, 1.05)):
            lift = (0.5, 0.9, 0.65)[clod % 3] * 3.2 * age * (1 - age * 0.85)
            place = origin + reach * complex(lean * (0.4 + age * 0.8), -lift)
            clods |= self.oval(place, (2.9 - clod % 2 * 0.8) * (1 - age * 0.6))
        self.mud(clods, puff=6)

    def smear(self, outer: Iterable[complex], inner: Iterable[complex]) -> None:
        """The track of a blow, between two curves, with the orange rim of things that hurt."""
        track = self.shape([*outer, *reversed(list(inner))])
        self[track] = MUD[2]
        self[track & ~shift(track, -6, 3)] = MUD[3]
        self[track & ~shift(track, -3, 2)] = FIRE[1]
        self[track & ~shift(track, -1, 1)] = BRASS[2]

    def finish(self) -> None:
        """Light the shadowed edge coolly, so that it parts from dark walls, and outline."""
        body = self.painted
        self[body & ~grow(body & ~self.holds(MUD[0])) & self.holds(MUD[0]) & grow(~body)] = CLEAR
        fill = self.painted & ~(self.holds(MUD[0]) & grow(~self.painted))
        self[fill & ~shift(fill, -1, 0) & shift(fill, 3, 0) & self.holds(*MUD[:2])] = STONE[1]
        self[grow(fill) & ~fill] = INK[0]

    def glint(self, centre: complex, strength: float) -> None:
        """The orange star that announces an attack."""
        reach = round(strength * 8)
        if reach > 1:
            self[self.facet(centre + turn(90 * n) * reach * 0.55 for n in range(4))] = FIRE[1]
            sparkle(self, *_pixel(centre), reach, FIRE[1])
            sparkle(self, *_pixel(centre), reach // 2, BRASS[3])
