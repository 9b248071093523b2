"""What pours, steams and drifts. `phase` loops at 1."""

import math
import random

from assets.source.kit.canvas import Canvas
from assets.source.kit.liquids import bubble, foam, waterfall
from assets.source.settings.nether.moods import Mood
from assets.source.settings.wilds import WIDTH
from assets.source.title import land
from assets.source.title.paths import Place


def fall(half_width: int, height: int, mood: Mood, phase: float) -> Canvas:
    canvas = Canvas(half_width * 6 + 12, height)
    middle = canvas.width // 2
    waterfall(canvas, middle, -4, height - 4, half_width, mood.liquid, phase, height)
    land.froth(canvas, Place(middle, height - 3), half_width * 2 + 2, mood.liquid[2:], phase)
    return canvas


def vent(mood: Mood, phase: float) -> Canvas:
    """A cone that puffs steam."""
    canvas = Canvas(44, 76)
    puffs = []
    for age in sorted(((phase + puff) / 4 for puff in range(4)), reverse=True):
        size = 6.5 * math.sin(math.pi * (0.1 + 0.9 * age**1.5))
        x, y = 20 + 9 * age**2, 62 - 54 * age
        puffs += [
            (x - size * 0.6, y + 2, size * 0.7),
            (x + size * 0.6, y + 3, size * 0.6),
            (x, y, size),
        ]
    foam(canvas, puffs, mood.steam)
    for half, top in ((15, 71), (10, 67), (6, 63)):
        canvas.form(
            canvas.ellipse(20, top + 4, half, 4),
            (*mood.rock[2:4], mood.steam[0]),
            puff=10,
            edge=mood.rock[0],
        )
    canvas[canvas.rect(17, 63, 7, 2)] = mood.air[3]
    return canvas


def motes(mood: Mood) -> Canvas:
    """Embers, or bubbles, to drift through the cavern."""
    canvas = Canvas(WIDTH, 280)
    rng = random.Random(6)
    for number in range(70):
        x, y = rng.randrange(WIDTH - 12), rng.randrange(268)
        if mood.clean and number % 4 == 0:
            canvas.put(bubble(rng.randint(1, 4)), x, y)
        else:
            side = 1 + (number % 3 == 0)
            canvas[canvas.rect(x, y, side, side)] = mood.air[3 + number % 2]
    return canvas
