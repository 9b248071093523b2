"""Banded skies and clouds."""

import math
import random
from collections.abc import Sequence

from assets.source.kit.canvas import Canvas
from assets.source.kit.masks import wave
from assets.source.kit.palette import CLEAR, Ramp


def banded_sky(width: int, height: int, colours: Ramp, edges: Sequence[int], seed: int) -> Canvas:
    """Flat bands that break into streaks at each edge. It wraps from side to side."""
    sky = Canvas(width, height, colours[0])
    for band, (colour, level) in enumerate(zip(colours[1:], edges, strict=True)):
        edge = (level + wave(sky.x[0], seed, (width, 3))).astype(int)
        sky[sky.y > edge] = colour
        for streak, (above, rarity) in enumerate(((2, -0.7), (5, -0.1), (9, 0.5))):
            dashes = wave(sky.x[0], seed + band * 5 + streak, (width / 4, 0.8), (width / 11, 0.4))
            sky[(sky.y == edge - above) & (dashes > rarity)] = colour
    return sky


def cloud(width: int, height: int, ramp: Ramp, seed: int) -> Canvas:
    """Rows of puffs in (shadow, body, light), each a lit cap over a body set down and right."""
    shadow, body, light = ramp
    rng = random.Random(seed)
    canvas = Canvas(int(width * 1.5) + 20, height * 2 + 20)
    centre, base = canvas.width / 2, canvas.height - 12
    for row in (1, 0.62, 0.25):
        half = width / 2 * (1.12 - row * 0.8)
        x = centre - half
        while x < centre + half:
            bulk = 1 - abs(x - centre) / width * 1.5
            size = max(3, height * 0.36 * bulk * rng.uniform(0.55, 1.15))
            y = base - height * row * bulk * rng.uniform(0.55, 0.85)
            x += size * 0.6
            puff = canvas.ellipse(x, y, size * 1.25, size)
            for angle in (2.7, 2, 1.2):
                dx, dy = size * 1.05 * math.cos(angle), -size * 0.72 * math.sin(angle)
                puff |= canvas.ellipse(x + dx, y + dy, size * rng.uniform(0.3, 0.46))
            canvas[puff | canvas.ellipse(x, y + size, size * 1.4, size)] = body
            if row == 1 or (size > 6 and rng.random() < 0.6):
                shade = canvas.ellipse(x + size * 0.45, y + size * 0.55, size * 1.2, size * 0.95)
                shade |= canvas.ellipse(x - size * 0.4, y + size * 0.6, size * 0.7, size * 0.55)
                canvas[puff & ~shade] = light
            x += size * 0.85
    for x in range(int(centre - width * 0.4), int(centre + width * 0.6), 11):
        belly = canvas.ellipse(x, base + 3, rng.uniform(7, 13), rng.uniform(3, height * 0.22 + 3))
        canvas[belly & canvas.painted] = shadow
    canvas[canvas.y > base + 3] = CLEAR
    canvas.declump()
    canvas[canvas.ellipse(centre + 4, base + 3, width * 0.6, 1)] = shadow
    canvas[canvas.ellipse(centre - width * 0.2, base + 7, width * 0.25, 0.8)] = shadow
    return canvas.trimmed()
