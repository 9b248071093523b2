"""Draws in the space of one part of a body, at any angle and size. A point is x + yj."""

from __future__ import annotations

from dataclasses import dataclass

from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.masks import Mask, grow, shift
from assets.source.kit.palette import DARKER, MUD, PEARL, Ramp
from assets.source.kit.posing import turn

_SMALL = 0.8  # below this scale, faces and emblems switch to their small drawings


@dataclass(frozen=True)
class Pen:
    canvas: Canvas
    origin: complex
    axis: complex

    @property
    def scale(self) -> float:
        return abs(self.axis)

    @property
    def small(self) -> bool:
        return self.scale < _SMALL

    def at(self, point: complex) -> tuple[float, float]:
        spot = self.origin + point * self.axis
        return spot.real, spot.imag

    def moved(self, point: complex, degrees: float = 0) -> Pen:
        """A pen for a part joined on here. It starts on a whole pixel, so shapes do not boil."""
        x, y = self.at(point)
        return Pen(self.canvas, complex(round(x), round(y)), self.axis * turn(degrees))

    def ellipse(self, centre: complex, rx: float, ry: float | None = None) -> Mask:
        return self.canvas.ellipse(*self.at(centre), rx * self.scale, (ry or rx) * self.scale)

    def polygon(self, *points: complex) -> Mask:
        return self.canvas.polygon([self.at(point) for point in points])

    def blob(self, *points: complex) -> Mask:
        return self.canvas.blob([self.at(point) for point in points])

    def line(self, *points: complex) -> Mask:
        return self.canvas.line([self.at(point) for point in points])

    def box(self, corner: complex, opposite: complex) -> Mask:
        return self.polygon(
            corner,
            complex(opposite.real, corner.imag),
            opposite,
            complex(corner.real, opposite.imag),
        )

    def limb(self, *knots: tuple[complex, float]) -> Mask:
        """A tapered stroke through (point, radius) knots."""
        return self.canvas.limb([(*self.at(point), size * self.scale) for point, size in knots])

    def flat(self, mask: Mask, colour: int, edge: int) -> Mask:
        """Paint a mask, with a line wherever it overlaps an earlier part."""
        self.canvas[grow(mask) & self.canvas.painted] = edge
        self.canvas[mask] = colour
        return mask

    def shape(self, mask: Mask, ramp: Ramp) -> Mask:
        """A rounded part in three tones."""
        self.flat(mask, ramp[1], int(DARKER[ramp[0]]))
        return self.canvas.form(mask, ramp, (0.2, 0.72), puff=round(36 * self.scale**2))

    def bright(self, mask: Mask, ramp: Ramp = PEARL) -> Mask:
        """A pale part, such as linen or a face, that keeps its shadow to the rim."""
        self.flat(mask, ramp[1], int(DARKER[DARKER[ramp[0]]]))
        return self.canvas.form(mask, ramp, (-0.05, 0.36), puff=round(24 * self.scale**2))

    def slim(self, mask: Mask, ramp: Ramp) -> Mask:
        """A part too thin to inflate: lit along one side and shaded along the other."""
        self.flat(mask, ramp[1], int(DARKER[ramp[0]]))
        return self.canvas.bevel(mask, ramp[1], ramp[2], ramp[0])

    def shade(self, mask: Mask) -> None:
        self.canvas.remap(mask, DARKER)

    def stamp(self, centre: complex, large: str, small: str = "") -> None:
        """Centre a text grid on a point, upright. Without a small drawing, it is left out."""
        if text := small if self.small else large:
            picture = grid(text)
            x, y = self.at(centre)
            self.canvas.centre(picture, round(x), round(y))

    def mud(self, mask: Mask) -> None:
        """The curse coats only what is already drawn, so that it never reads as hair."""
        coat = mask & self.canvas.painted
        self.canvas[coat] = MUD[3]
        self.canvas[coat & ~shift(coat, -1, -1)] = MUD[2]
        self.canvas[coat & ~shift(coat, 1, 1) & shift(coat, -2, -1)] = MUD[4]

    def drip(self, source: complex, phase: float) -> None:
        """A bead of mud that swells, lets go and falls, once a loop."""
        age = phase % 1
        if age < 0.5:
            self.stamp(source + 3j * age, ".p. qpo .o." if age > 0.2 else "po", "p o")
        elif age < 0.9:
            x, y = self.at(source)
            fall = Pen(self.canvas, complex(x, y), self.scale)
            fall.stamp(3j + 110j * (age - 0.5) ** 2, ".p. qpo Ypo .o.", "qp po")
