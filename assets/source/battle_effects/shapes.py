"""The strokes that effects are made of. `age` runs from 0 to 1, and ramps from rim to core."""

import math
import random
from collections.abc import Callable

import numpy as np

from assets.source.kit.canvas import Canvas
from assets.source.kit.liquids import sparkle
from assets.source.kit.masks import Mask, Points, grow, shift, shrink, spline
from assets.source.kit.motion import Burst, Point, ages, toward
from assets.source.kit.output import Clip
from assets.source.kit.palette import BRASS, FIRE, PEARL, PINK, WATER, WHITE, Ramp

CENTRE = 80, 80
FLOOR = CENTRE[1] + 30  # the ground under a fighter whose chest is at the centre
SOAPY = (WATER[1], WATER[2], WATER[3], WHITE)
GOLDEN = (BRASS[1], BRASS[2], BRASS[3], WHITE)
BLOODY = (PINK[0], FIRE[0], PINK[2], WHITE)
STEELY = (PEARL[0], PEARL[1], WHITE)

Painter = Callable[[Canvas, float], None]


def blank() -> Canvas:
    return Canvas(2 * CENTRE[0], 2 * CENTRE[1])


def off(dx: float, dy: float) -> Point:
    return CENTRE[0] + dx, CENTRE[1] + dy


def once(paint: Painter, count: int, ticks: int = 2) -> Clip:
    frames = [blank() for _ in range(count)]
    for frame, age in zip(frames, ages(count), strict=True):
        paint(frame, age)
    return Clip(frames, ticks, loop=False)


def during(age: float, start: float, stop: float) -> list[float]:
    """The age within one act of an effect, as a list to loop over: empty outside that act."""
    return [(age - start) / (stop - start)] if start <= age <= stop else []


def eased(age: float) -> float:
    """Fast at first, then settling."""
    return 1 - (1 - min(age, 1)) ** 2


def glow(canvas: Canvas, mask: Mask, ramp: Ramp) -> None:
    """Fill with the ramp's last colour and ring it outward with the others."""
    for place, colour in enumerate(ramp):
        reach = len(ramp) - 2 - place
        canvas[grow(mask, reach) if reach >= 0 else shrink(mask)] = colour


def star(canvas: Canvas, at: Point, reach: float, points: int, waist: float = 0.4) -> Mask:
    """A ragged star, whose spikes differ in length."""
    rng = random.Random(points)
    corners = []
    for spike in range(points):
        heading = 360 * spike / points - 80
        corners.append(toward(at, heading, reach * (0.65 if spike % 2 else rng.uniform(0.9, 1.1))))
        corners.append(toward(at, heading + 180 / points, reach * waist))
    return canvas.polygon(corners)


def flash(canvas: Canvas, at: Point, reach: float, age: float, ramp: Ramp) -> None:
    """A star of impact that swells, then burns out from the middle."""
    size = reach * (0.7 + 0.45 * eased(age))
    burst = star(canvas, at, size, 10)
    burst &= ~canvas.ellipse(*at, size * 0.8 * age) if age > 0.45 else burst
    glow(canvas, burst, ramp)


def cut(canvas: Canvas, course: Points, width: float, age: float, ramp: Ramp) -> None:
    """A blade's trail: its tip races along the course, then its tail catches up."""
    curve = np.array(spline(course, closed=False, steps=16))
    head, tail = min(0.55 + age * 2.6, 1), max(age - 0.3, 0) * 1.25
    part = curve[int(tail * len(curve)) : int(head * len(curve))]
    swell = np.sin(np.linspace(0, 1, len(part)) ** 1.5 * math.pi) * width * (1 - 0.85 * age)
    if len(part) > 2:
        flow = np.gradient(part, axis=0)
        aside = flow[:, ::-1] * (1, -1) / np.hypot(*flow.T)[:, None] * swell[:, None]
        edges = np.vstack([part + aside, (part - aside)[::-1]])
        glow(canvas, canvas.polygon(edges.tolist()), ramp if age < 0.7 else ramp[1:])


def shock(canvas: Canvas, at: Point, radii: Point, age: float, ramp: Ramp) -> None:
    """A ring that spreads, thins and breaks into dashes."""
    rx, ry = (radius * (0.35 + 0.65 * eased(age)) for radius in radii)
    thickness = 1 + 4 * (1 - age)
    outer = canvas.ellipse(*at, rx, ry)
    ring = outer & ~canvas.ellipse(*at, max(rx - thickness, 1), max(ry - thickness * ry / rx, 1))
    turn = np.arctan2((canvas.y - at[1]) / ry, (canvas.x - at[0]) / rx) / math.tau
    ring &= turn * 9 % 1 > (age - 0.55) * 1.7
    canvas[ring] = ramp[-1 if age < 0.6 else -2]
    canvas[ring & ~shrink(outer)] = ramp[-3]


def sparks(canvas: Canvas, burst: Burst, at: Point, age: float, ramp: Ramp) -> None:
    """Needles of light that fly outward and cool."""
    for x, y, radius in burst.pieces(at, age):
        back = math.degrees(math.atan2(at[1] - y, at[0] - x))
        needle = canvas.limb([(*toward((x, y), back, radius * 7), 0.3), (x, y, radius * 0.6)])
        canvas[shift(needle, 0, 1)] = ramp[0]
        canvas[needle] = ramp[-1 if age < 0.5 else -2]


def twinkles(canvas: Canvas, burst: Burst, at: Point, age: float, colour: int) -> None:
    for x, y, radius in burst.pieces(at, age):
        sparkle(canvas, x, y, math.ceil(radius), colour)


def shards(canvas: Canvas, burst: Burst, at: Point, age: float, ramp: Ramp) -> None:
    """Tumbling angular pieces in (outline, dark, mid, light)."""
    for index, (x, y, radius) in enumerate(burst.pieces(at, age)):
        spin = index * 67 + age * (260 if index % 2 else -260)
        corners = ((0, 1.3), (95, 0.8), (170, 1.1), (225, 0.9), (290, 0.7))
        piece = canvas.polygon([toward((x, y), spin + turn, radius * far) for turn, far in corners])
        canvas[grow(piece)] = ramp[0]
        canvas[piece] = ramp[2]
        canvas[piece & (canvas.x - x + (canvas.y - y) * 2 < -radius * 0.3)] = ramp[3]
        canvas[piece & ((canvas.x - x) * 2 + canvas.y - y > radius * 0.6)] = ramp[1]


def helix(canvas: Canvas, height: float, radius: float, turn: float, ramp: Ramp) -> None:
    """A tapering ribbon that has wound round a fighter up to `height` above the floor."""
    ribbon = [
        (
            CENTRE[0] + radius * math.cos(turn - back * 0.45),
            FLOOR - height + back * 1.3 + radius * 0.28 * math.sin(turn - back * 0.45),
            1.5 - back * 0.13,
        )
        for back in range(11)
    ]
    glow(canvas, canvas.limb(ribbon), ramp)
