"""The wizard's bubbles."""

import math

from assets.source.heroes.rig import Body, at
from assets.source.heroes.staging import Flourish
from assets.source.heroes.weapons import orb as draw_orb
from assets.source.heroes.wizard.figure import ORB
from assets.source.kit.canvas import Canvas
from assets.source.kit.liquids import bubble, sparkle
from assets.source.kit.motion import swing, toward
from assets.source.kit.palette import WATER, WHITE


def fizz(phase: float) -> Flourish:
    """Small bubbles that leave the orb."""

    def draw(canvas: Canvas, body: Body) -> None:
        x, y = body.far.pixel(ORB, 0)
        for side, age in ((1, phase % 1), (-1, (phase + 0.5) % 1)):
            drift = side * (4 + 3 * age) + swing(age)
            canvas.centre(bubble(2 if 0.2 < age < 0.8 else 1), x + drift, y - 9 - 11 * age)

    return draw


def snore(radius: int) -> Flourish:
    """Filled, since a clear bubble is lost against his beard."""
    return lambda canvas, body: draw_orb(canvas, body.head.pixel(9 + radius, 4), radius, 0)


def flare(age: float) -> Flourish:
    """Rays that leap from the orb."""

    def draw(canvas: Canvas, body: Body) -> None:
        orb = body.far.pixel(ORB, 0)
        for ray in range(10):
            start = toward(orb, ray * 36, 10 + 7 * age)
            tip = toward(orb, ray * 36, 15 + 4 * (ray % 2) + 3 * age)
            canvas[canvas.limb([(*start, 1.3 - age), (*tip, 0.3)])] = (WATER[3], WHITE)[ray % 2]

    return draw


def swell(radius: int, phase: float) -> Flourish:
    """The orb, grown great, with stars inside it."""

    def draw(canvas: Canvas, body: Body) -> None:
        centre = body.far.pixel(ORB - 4 + radius * 0.55, 0)
        draw_orb(canvas, centre, radius, phase)
        for star in range(3):
            x, y = toward(centre, 120 * (star + phase), radius * 0.15 * (star + 1))
            sparkle(canvas, round(x), round(y), 1 + radius // 7 - star % 2, WATER[3])

    return draw


def whirl(phase: float) -> Flourish:
    """Bubbles that spiral up from the floor."""

    def draw(canvas: Canvas, _: Body) -> None:
        for index in range(9):
            rise = (index / 9 + phase * 0.6) % 1
            x = math.cos(index * 2.4 + phase * 5) * (32 - 8 * rise)
            canvas.centre(bubble(1 + index % 3), *at(x, -4 - 58 * rise))

    return draw
