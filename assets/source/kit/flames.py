"""Fire, as tongues that repeat thinner and shorter in each hotter tone."""

import math
import random

from assets.source.kit.canvas import Canvas
from assets.source.kit.palette import BRASS, FIRE, Ramp

HEAT = (FIRE[0], FIRE[1], BRASS[2], BRASS[3])


def blaze(
    canvas: Canvas,
    foot: tuple[float, float],
    half_width: float,
    height: float,
    phase: float,
    ramp: Ramp = HEAT,
) -> None:
    """A fire that stands on `foot`, tallest in the middle. `phase` loops at 1."""
    rng = random.Random(int(foot[0]))
    x, y = foot
    tongues = [(place, rng.random()) for place in (-1, -0.5, 0, 0.5, 1)]
    for tone, colour in enumerate(ramp):
        size = 1 - tone * 0.22
        for place, lead in tongues:
            beat = (phase + lead) % 1
            tall = height * size * (1 - 0.5 * abs(place)) * (0.72 + 0.4 * beat)
            girth = half_width * 0.5 * size * (1 - 0.3 * abs(place))
            sway = half_width * 0.22 * math.sin(math.tau * (phase + lead))
            spread = place * half_width * size
            tongue = [
                (x + spread * 0.45, y - girth * 0.6, girth),
                (x + spread * 0.85 - sway * 0.4, y - tall * 0.4, girth * 0.85),
                (x + spread * 0.8 + sway, y - tall * 0.75, girth * 0.35),
                (x + spread * 0.7, y - tall, 0.3),
            ]
            canvas[canvas.limb(tongue)] = colour
            # A tongue that has just snapped back leaves its tip to float away.
            if tone == 1 and beat < 0.4:
                tip = y - height * (1 - 0.5 * abs(place)) * (1 + beat * 0.6)
                canvas[canvas.ellipse(x + spread, tip, girth * 0.2, girth * (0.7 - beat))] = colour
