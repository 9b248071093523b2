"""High clouds, and what the wind carries."""

import math
import random

import numpy as np

from assets.source.kit import heavens
from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.land import WIDTH
from assets.source.kit.masks import wave
from assets.source.kit.palette import LEAF, OCHRE, PEARL, PINK
from assets.source.settings.laundry.light import Light


def high_clouds(light: Light) -> Canvas:
    """For a climb, which passes up through them."""
    return heavens.clouds(
        light, "150,110,250 620,210,300 380,330,130 860,400,220 190,500,270 600,560,150"
    )


def breeze(light: Light) -> Canvas:
    """Petals and leaves on a clean wind, and long wisps on a dusty one."""
    canvas, rng = Canvas(WIDTH, 300), random.Random(light.seed)
    for number in range(26 if light.clean else 14):
        x, y = rng.randrange(WIDTH), rng.randrange(20, 280 if light.clean else 124)
        if light.clean:
            canvas.put(grid("aa. .aa", a=(PINK[3], PEARL[1], LEAF[3])[number % 3]), x, y, True)
            continue
        wisp = Canvas(rng.randint(30, 110), 12)
        middle = 6 + wave(wisp.x, number, (90, 2.6))
        thick = np.sin(wisp.x / wisp.width * math.pi) * 0.9
        wisp[abs(wisp.y - middle) < thick] = light.downs[2]
        canvas.put(wisp, x, y, wrap=True)
    return canvas


def glimmer(light: Light) -> Canvas:
    """Fireflies, of which a few outlast the dust."""
    canvas, rng = Canvas(WIDTH, 300), random.Random(9)
    for number in range(70 if light.clean else 24):
        shape = "c" if number % 3 else ".a. ada .a."
        spark = grid(shape, a=LEAF[2] if light.clean else OCHRE[3])
        canvas.put(spark, rng.randrange(WIDTH), rng.triangular(120, 290, 230), wrap=True)
    return canvas


def rain(light: Light) -> Canvas:
    return heavens.rain(light.downs[2])
