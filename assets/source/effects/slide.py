"""What a slide leaves behind it. Each is placed on the floor, and he is heading right."""

import math

from assets.source.effects.bursts import CENTRE, played
from assets.source.kit.canvas import Canvas
from assets.source.kit.lather import lather
from assets.source.kit.liquids import bubble, sparkle
from assets.source.kit.motion import WET, Burst, blow_bubbles, fling
from assets.source.kit.output import Clip
from assets.source.kit.palette import CLEAR, WATER, WHITE

_X, _Y = CENTRE


def _suds(canvas: Canvas, age: float) -> None:
    """It puffs up, sinks lobe by lobe, and lets go one bubble, which pops."""
    swell = min(0.6 + age * 3, 1)
    lobes = [
        (_X + x, _Y - lift, size * swell * (1 - (age / life) ** 3))
        for x, lift, size, life in ((-4, 1, 2.4, 0.7), (0, 2, 3.4, 0.95), (4, 1, 2, 0.82))
    ]
    lather(canvas, [lobe for lobe in lobes if lobe[2] > 0.6])
    canvas[canvas.y >= _Y] = CLEAR
    x, y = _X - 1 - round(age * 3), _Y - 4 - round(age * 8)
    if age == 1:
        sparkle(canvas, x, y, 1, WATER[3])
    elif age > 0.2:
        canvas.centre(bubble(1 + (age > 0.5)), x, y)


def _streak(canvas: Canvas, age: float) -> None:
    """Its tail catches up with its head."""
    length = round(16 * (1 - age) + 3)
    canvas[canvas.rect(_X - length, _Y, length, 1)] = WATER[3]
    canvas[canvas.rect(_X - length // 2, _Y, length // 2, 1)] = WHITE


def _burst(canvas: Canvas, age: float) -> None:
    """A fan of spray, thrown up and back."""
    reach = 0.45 + 0.55 * age**0.5
    for back, up, girth in ((13, 19, 1.7), (22, 13, 2.2), (25, 5, 1.8)) if age < 0.6 else ():
        tongue = canvas.limb(
            [
                (_X + 3 - back * reach * share, _Y - up * reach * share**1.5, radius * (1.1 - age))
                for share, radius in ((age * 1.2, 0.4), (0.55 + age / 2, girth / 2), (1, girth))
            ]
        )
        canvas.bevel(tongue, WATER[3], WHITE, WATER[2])
    if age > 0.3:
        fling(canvas, Burst(6, 26, 1.9, (-172, -105), sink=6, seed=3), CENTRE, age * 0.85, WET)
        blow_bubbles(canvas, Burst(3, 19, 3, (-165, -95), sink=-4, seed=7), CENTRE, age * 0.9)
    size = math.cos(age * 1.5)
    heap = [(_X - x * (0.5 + age), _Y - 2, radius * size) for x, radius in ((9, 4.4), (3, 3.4))]
    lather(canvas, [ball for ball in heap if ball[2] > 0.8])
    canvas[canvas.y >= _Y] = CLEAR


def clips() -> dict[str, Clip]:
    return {
        "slide_suds": played(_suds, 8, 3),
        "slide_streak": played(_streak, 4, 2),
        "slide_burst": played(_burst, 8, 2),
    }
