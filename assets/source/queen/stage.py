"""A canvas measured from the Queen's feet, with brushes for wet mud."""

from collections.abc import Iterable, Sequence
from itertools import pairwise

import numpy as np

from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.liquids import sparkle
from assets.source.kit.masks import Mask, grow, shift, spline
from assets.source.kit.motion import swing
from assets.source.kit.palette import BRASS, CLEAR, FIRE, INK, MUD, PINK, STONE, Ramp
from assets.source.kit.posing import turn

FEET = (80, 124)
LIT, SHADED = MUD[:4], (MUD[0], MUD[0], MUD[1], MUD[2])
_CUTS = (-0.4, 0.33, 0.74)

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

_BEAD = grid("dc cb")
# Each is (place, half width, height), as shares of the puddle's half width and height.
_LUMPS = (
    (0.05, 0.55, 1),
    (-0.42, 0.38, 0.62),
    (0.52, 0.3, 0.5),
    (-0.74, 0.24, 0.26),
    (0.8, 0.2, 0.22),
    (-0.16, 0.3, 0.3),
    (0.28, 0.2, 0.2),
)
_LUMP_GLOSS = ((0.55, 0.62), (0.38, 0.78))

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
        """Like `limb`, but it tests every disc at once: the sheet takes thousands of strokes."""
        path = [(*_place(point), radius + 0.3) for point, radius in knots]
        steps = 2 + round(1.5 * max(abs(b - a) for (a, _), (b, _) in pairwise(knots)))
        x, y, radius = np.array(spline(path, closed=False, steps=steps)).T[:, :, None, None]
        reach = radius.max() + 1
        box = self.rect(
            x.min() - reach, y.min() - reach, np.ptp(x) + 2 * reach + 1, np.ptp(y) + 2 * reach + 1
        )
        inside = (self.x[box] - x) ** 2 + (self.y[box] - y) ** 2 <= radius**2
        box[box] = inside.any(axis=(0, 1))
        return box

    def bones(self, *knots: Knot) -> Mask:
        """A stroke that runs straight from knot to knot, so that its joints stay sharp."""
        mask = self.nothing()
        for start, end in pairwise(knots):
            mask |= self.stroke(start, end)
        return mask

    def stamp(self, picture: Canvas, centre: complex) -> None:
        x, y = _pixel(centre)
        self.centre(picture, x, y)

    def run(self, root: complex, length: float, phase: float, trail: float = 0) -> Mask:
        """A drip that stretches and draws back."""
        age = phase % 1
        tip = root + complex(trail, length * (0.55 + 0.6 * age))
        neck = (root + tip) / 2 - trail / 4
        return self.stroke((root - 2j, 2.8), (neck, 1.2 - age * 0.5), (tip, 1 + age * 0.7))

    def drip(self, root: complex, length: float, phase: float, trail: float = 0) -> Mask:
        """A run over open air, whose bead falls as it draws back."""
        mask, age = self.run(root, length, phase, trail), phase % 1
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
        """Tilted by shearing, which keeps the points and the jewels whole."""
        crown, slope = Canvas(30, 31), turn(tilt).imag
        crown.put(_CROWN, 6, 10)
        for x in range(crown.width):
            crown.pixels[:, x] = np.roll(crown.pixels[:, x], round((x - 15) * slope))
        for y in range(crown.height if abs(tilt) > 18 else 0):
            crown.pixels[y] = np.roll(crown.pixels[y], round((15 - y) * slope * 0.8))
        self.stamp(crown.outline(MUD[0]), base + turn(tilt) * -5j)

    def ball(self, centre: complex, radius: float) -> None:
        if radius < 1.5:
            return
        ball = self.oval(centre, radius)
        self.mud(ball)
        self[ball & ~shift(ball, -1, -1)] = FIRE[1]
        self.gloss(centre - radius * (0.55 + 0.2j), centre - radius * (0.25 + 0.55j))

    def puddle(self, half_width: float, height: float, phase: float, middle: float = 0) -> None:
        """Lumps that heave in turn. Low ones merge, since outlined they look like planks."""
        pool = self.oval(middle - 1j, half_width, 1.6)
        crests = []
        for x, width, share in _LUMPS:
            rise = 2 + height * share * (1 + 0.22 * swing(phase + x * 1.3))
            centre = complex(middle + half_width * x, -1)
            rx = min(half_width * width, rise * 2)
            lump = self.oval(centre, rx, rise)
            if rise > 9:
                self.mud(lump, puff=round(rise * 5), cast=2)
            else:
                pool |= lump
            if share > 0.5:
                crests.append([centre + complex(-rx * a, -rise * b) for a, b in _LUMP_GLOSS])
        self[shift(pool, 0, -1) & self.painted] = MUD[1]
        self[pool] = MUD[2]
        self[pool & ~shift(pool, 1, 2)] = MUD[3]
        self[pool & ~shift(pool, -2, -2)] = MUD[1]
        for crest in crests:
            self.gloss(*crest)

    def fan(self, hub: complex, ribs: Sequence[complex]) -> None:
        """The pleated ruff that both of her forms wear."""
        edge = [hub]
        for rib, following in pairwise([*ribs, hub]):
            edge += [rib, hub + ((rib + following) / 2 - hub) * 0.76]
        fan = self.facet(edge)
        self[grow(fan)] = INK[0]
        self[fan] = PINK[0]
        for rib in ribs:
            self[self.facet((hub, rib, hub + (rib - hub) * turn(9) * 0.78)) & fan] = PINK[1]
            self.stamp(_BEAD, rib)
        self[fan & self.oval(hub, abs(ribs[1] - hub) * 0.5)] = INK[1]

    def splash(self, origin: complex, reach: float, age: float) -> None:
        """Clods thrown up and out, `age` of the way through their flight."""
        if not 0 < age < 1:
            return
        clods = self.nothing()
        for clod, lean in enumerate((-1, -0.7, -0.42, -0.15, 0.25, 0.5, 0.78, 1.05)):
            lift = (0.5, 0.9, 0.65)[clod % 3] * 3.2 * age * (1 - age * 0.85)
            place = origin + reach * complex(lean * (0.4 + age * 0.8), -lift)
            size, tail = (3.2 - clod % 3 * 0.6) * (1 - age * 0.55), complex(-lean * 3, 5 - age * 9)
            clods |= self.stroke((place + tail, 0.5), (place, size))
        self.mud(clods, puff=6)

    def smear(self, outer: Iterable[complex], inner: Iterable[complex]) -> None:
        """The track of a blow, between two curves, with the orange rim of things that hurt."""
        track = self.shape([*outer, *reversed(list(inner))])
        self[track] = MUD[2]
        self[track & ~shift(track, -6, 3)] = MUD[3]
        self[track & ~shift(track, -3, 2)] = FIRE[1]
        self[track & ~shift(track, -1, 1)] = BRASS[2]

    def finish(self) -> None:
        """Turn the brown outlines of the parts into one dark outline around the whole."""
        fill = self.painted & ~(self.holds(MUD[0], INK[0]) & grow(~self.painted))
        self[~fill] = CLEAR
        self.outline()

    def glint(self, centre: complex, strength: float) -> None:
        """The orange star that announces an attack."""
        reach = round(strength * 8)
        if reach > 1:
            self[self.facet(centre + turn(90 * n) * reach * 0.55 for n in range(4))] = FIRE[1]
            sparkle(self, *_pixel(centre), reach, FIRE[1])
            sparkle(self, *_pixel(centre), reach // 2, BRASS[3])
