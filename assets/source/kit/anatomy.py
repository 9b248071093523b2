"""What great beasts are made of: spines, scales, belly plates and horns."""

import cmath
import math
from collections.abc import Iterable, Iterator, Sequence

import numpy as np

from assets.source.kit.canvas import Canvas
from assets.source.kit.masks import Mask, Points, grow, shift, shrink, spline
from assets.source.kit.motion import Point
from assets.source.kit.palette import DARKER, INK, Ramp, lookup
from assets.source.kit.paths import Place

Joint = tuple[complex, float]  # a centre and a radius


def xy(point: complex) -> Point:
    return point.real, point.imag


def outline_of(points: Iterable[complex]) -> Points:
    return [xy(point) for point in points]


def stroke(*joints: Joint) -> Points:
    return [(*xy(centre), radius) for centre, radius in joints]


def snapped(point: complex) -> complex:
    """On a whole pixel, so that a rigid part moves without its edges boiling."""
    return complex(round(point.real), round(point.imag))


def heading(direction: complex) -> float:
    return math.degrees(cmath.phase(direction))


def placed(point: complex, degrees: float = 0, scale: float = 1) -> Place:
    return Place(*xy(snapped(point)), degrees, scale=scale)


def stamp(canvas: Canvas, picture: Canvas, centre: Point, degrees: float = 0) -> None:
    """Paste a small drawing by its centre, tilted by sliding its columns, which keeps it crisp."""
    slope = math.tan(math.radians(degrees)) if abs(degrees) > 12 else 0
    left, top = round(centre[0]) - picture.width // 2, round(centre[1]) - picture.height // 2
    for column in range(picture.width):
        drop = round((column - picture.width // 2) * slope)
        canvas.put(picture.cropped(column, 0, 1, picture.height), left + column, top + drop)


class Spine:
    """A smooth tube. `along` counts joints from the first; `across` is 1 on the right-hand skin."""

    def __init__(self, *joints: Joint) -> None:
        self._joints = joints
        self._samples = np.array(spline(stroke(*joints), closed=False, steps=20))

    def mask(self, canvas: Canvas) -> Mask:
        return canvas.limb(stroke(*self._joints))

    def _index(self, along: float) -> int:
        return min(max(round(along * 20), 0), len(self._samples) - 1)

    def direction(self, along: float) -> complex:
        ahead, behind = (self._samples[self._index(along + step)] for step in (0.2, -0.2))
        span = complex(*(ahead - behind)[:2])
        return span / abs(span)

    def at(self, along: float, across: float = 0) -> complex:
        x, y, radius = self._samples[self._index(along)]
        return complex(x, y) + self.direction(along) * 1j * across * float(radius)

    def band(self, canvas: Canvas, start: float, stop: float, inner: float, outer: float) -> Mask:
        steps = np.linspace(start, stop, 2 + int(6 * (stop - start))).tolist()
        inside = [self.at(along, inner) for along in steps]
        return canvas.polygon(outline_of(inside + [self.at(along, outer) for along in steps[::-1]]))


def rows_of_scales(mask: Mask, origin: complex) -> Iterator[tuple[int, int, complex]]:
    """The centre of each scale, bottom row first, and where it lies from the part's `origin`."""
    rows, columns = np.nonzero(mask)
    down, across = rows - round(origin.imag), columns - round(origin.real)
    for index in np.flatnonzero((down % 4 == 0) & (across % 6 == down // 4 % 2 * 3))[::-1]:
        yield int(columns[index]), int(rows[index]), complex(across[index], down[index])


def lay_scales(canvas: Canvas, mask: Mask, origin: complex, ramp: Ramp) -> None:
    """Give each scale the tone under its centre, so that bands of light end in scallops."""
    inner, tones = shrink(mask, 2), canvas.pixels.copy()
    cell = Canvas(7, 7)
    shape = cell.ellipse(3, 3, 2.8, 3)
    lip = shape & ~shift(shape, 0, -1) & (cell.y > 4)
    for x, y, place in rows_of_scales(inner, origin):
        box = slice(y - 3, y + 4), slice(x - 3, x + 4)
        patch, tone = canvas.pixels[box], ramp.index(tones[y, x])
        patch[shape & inner[box]] = ramp[tone]
        if tone and _is_rough(place):
            patch[lip & inner[box]] = ramp[tone - 1]
            if tone == len(ramp) - 2:
                patch[3, 2:4] = ramp[-1]


def _is_rough(place: complex) -> bool:
    """Scales show in patches: all over, they are noise."""
    across = math.sin((place.real + place.imag * 0.6) / 6.8)
    return across + math.sin((place.imag - place.real * 0.4) / 4.9 + 2) > -0.6


def lay_plates(
    canvas: Canvas, spine: Spine, body: Mask, seams: Sequence[float], ramp: Ramp
) -> None:
    """Belly plates on the right-hand side of a spine, between `seams`, in four tones."""
    first, last = seams[0], seams[-1]
    belly = spine.band(canvas, first, last, 0.14, 1.3) & body
    canvas.remap(grow(belly) & body, DARKER)
    canvas[belly] = ramp[1]
    canvas[belly & spine.band(canvas, first, last, 0.36, 1.3)] = ramp[2]
    canvas[belly & spine.band(canvas, first, last, 0.6, 0.84) & ~shift(body, 6, 2)] = ramp[3]
    underside = belly & ~shift(body, 0, -9)
    canvas.remap(underside, lookup({ramp[3]: ramp[2], ramp[2]: ramp[1]}))
    for along in seams:
        sag = spine.direction(along) * 1.5
        curve = spine.at(along, 0.1), spine.at(along, 0.6) + sag, spine.at(along, 1.2)
        seam = canvas.line(outline_of(curve), smooth=True) & belly
        canvas[shift(seam, 0, 1) & belly & canvas.holds(ramp[2])] = ramp[1]
        lit = seam & canvas.holds(ramp[3])
        canvas[seam] = ramp[0]
        canvas[lit] = ramp[1]


def horn(canvas: Canvas, points: Points, ramp: Ramp, ringed: bool = False) -> None:
    cuts = (-0.05, 0.35, 0.74)[4 - len(ramp) :]
    mask = canvas.form(canvas.limb(points), ramp, cuts, edge=INK[0], puff=24)
    if ringed:
        spine = Spine(*((complex(x, y), radius) for x, y, radius in points))
        for along in np.arange(0.35, len(points) - 1.8, 0.4).tolist():
            ring = canvas.line(outline_of(spine.at(along, side) for side in (-1.5, 1.5)))
            canvas.remap(ring & mask & shift(mask, 0, 2), DARKER)
