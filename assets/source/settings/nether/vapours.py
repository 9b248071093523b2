"""What pours, steams and drifts. `phase` loops at 1."""

import math
import random

import numpy as np

from assets.source.kit import land
from assets.source.kit.canvas import Canvas
from assets.source.kit.land import WIDTH
from assets.source.kit.liquids import bubble, waterfall
from assets.source.kit.moods import Mood
from assets.source.kit.palette import STONE, Ramp
from assets.source.kit.paths import Place


def fall(half_width: int, height: int, ramp: Ramp, phase: float) -> Canvas:
    canvas = Canvas(half_width * 6 + 12, height)
    middle = canvas.width // 2
    waterfall(canvas, middle, -4, height - 4, half_width, ramp, phase, height)
    land.froth(canvas, Place(middle, height - 5), half_width * 2 + 2, ramp[2:], phase)
    return canvas


def vent(mood: Mood, phase: float) -> Canvas:
    """A cone from which steam curls."""
    canvas = Canvas(44, 76)
    risen = (64 - canvas.y) / 62
    for strand, colour in enumerate(mood.cloud):
        flow = math.tau * (risen * 1.5 - phase + strand / 3)
        middle = 20 + risen * (8 * (strand - 0.6) + 5 * np.sin(flow))
        girth = (1.2 + 2 * np.cos(flow + 1)) * np.sin(np.pi * (0.12 + risen * 0.88))
        canvas[(abs(canvas.x - middle) < girth) & (risen > 0) & (risen < 1)] = colour
    for half, top in ((15, 71), (10, 67), (6, 63)):
        canvas.form(canvas.ellipse(20, top + 4, half, 4), STONE[:3], puff=10, edge=mood.stone[0])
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
