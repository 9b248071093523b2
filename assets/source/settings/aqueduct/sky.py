"""The night sky, its moon, and the clouds that the climb passes through."""

import math
import random

import numpy as np

from assets.source.kit.canvas import Canvas
from assets.source.kit.liquids import sparkle
from assets.source.kit.masks import Mask, shift, shrink, wave
from assets.source.kit.moods import Mood
from assets.source.kit.palette import DEEP, GRIME, INK, MUD, PEARL, WATER, WHITE
from assets.source.kit.skies import banded_sky, cloud

SKY_WIDTH = 768
MOON_X, MOON_Y = 236, 112
_SEAS = (
    *((-14, -15, 8), (-6, -20, 6), (-20, -6, 6), (-8, -8, 7), (-1, -12, 5), (-17, 2, 4)),
    *((17, -10, 5), (20, -3, 4), (13, -14, 3), (-2, 12, 4), (3, 15, 3)),
)
_CRATERS = ((20, 16, 4), (-18, 18, 3), (14, -26, 2), (8, 29, 2), (30, 2, 2), (-26, 8, 2))


def night_sky(mood: Mood) -> Canvas:
    colours = DEEP if mood.grimy else (DEEP[0], INK[1], WATER[0])
    sky = banded_sky(SKY_WIDTH, 400, colours, (34, 76, 150)[: len(colours) - 1], seed=4)
    _scatter_stars(sky, mood)
    hang_moon(sky, mood, MOON_X, MOON_Y)
    return sky


def _scatter_stars(sky: Canvas, mood: Mood) -> None:
    rng = random.Random(5)
    colours = (DEEP[3], GRIME[3], GRIME[4]) if mood.grimy else (PEARL[0], WATER[1], PEARL[1])
    for _ in range(50 if mood.grimy else 230):
        x, y = rng.randrange(4, SKY_WIDTH - 4), int(rng.triangular(2, 250, 40))
        if rng.random() < 0.14 and not mood.grimy:
            sparkle(sky, x, y, rng.choice((1, 1, 2, 3)), PEARL[0])
        else:
            sky.dot(x, y, rng.choice(colours))


def hang_moon(sky: Canvas, mood: Mood, x: int, y: int, scale: float = 1) -> None:
    def disc(radius: float, dx: float = 0, dy: float = 0) -> Mask:
        return sky.ellipse(x + round(dx * scale), y + round(dy * scale), round(radius * scale))

    outer, inner = DEEP[2:] if mood.grimy else WATER[:2]
    rim, shade, face = (GRIME[4], MUD[4], GRIME[6]) if mood.grimy else (*PEARL[:2], WHITE)
    sea = GRIME[5] if mood.grimy else shade
    # Each row of the halo has its own reach, so the light frays into the sky's streaks.
    fray = wave(sky.y, 2, (2.7, 2.2), (7, 2))
    sky[np.hypot(sky.x - x, sky.y - y) < 68 * scale + fray * abs(sky.x - x) / 40] = outer
    sky[disc(47) | (disc(55) & ~shrink(disc(55)) & (fray < 3))] = inner
    sky[disc(40)] = rim
    sky[disc(38)] = shade
    sky[disc(38) & disc(36, -6, -5)] = face
    for dx, dy, radius in _SEAS:
        sky[disc(radius, dx, dy)] = sea
    for dx, dy, radius in _CRATERS:
        crater = disc(radius, dx, dy)
        sky[crater] = sea
        sky[crater & ~shift(crater, 1, 1)] = rim


def high_clouds(mood: Mood) -> Canvas:
    """Thin clouds that cross the moon. Smog adds heavy ones above them."""
    layer = Canvas(1280, 170)
    if mood.grimy:
        for seed, (x, y, width) in enumerate(((90, 56, 190), (470, 70, 230), (860, 52, 210))):
            layer.stand(cloud(width, 36, GRIME[:3], seed + 12), x, y, wrap=True)
    places = ((150, 150, 130), (290, 124, 90), (560, 160, 150), (800, 110, 80), (1060, 140, 170))
    for seed, (x, y, width) in enumerate(places):
        layer.stand(cloud(width, width // 6 + 2, mood.cloud, seed + 2), x, y, wrap=True)
    return layer


def cloud_bank(mood: Mood) -> Canvas:
    """Big clouds that hang overhead halfway up and lie underfoot at the top."""
    layer = Canvas(1280, 150)
    ramp = (DEEP[1], GRIME[2], GRIME[3]) if mood.grimy else (WATER[0], *mood.cloud[1:])
    for seed in range(7):
        x = seed * 183 + 40 * math.sin(seed * 2.4)
        width, base = (230, 150, 190)[seed % 3], (104, 146, 122, 138)[seed % 4]
        layer.stand(cloud(width, width // 5, ramp, seed + 21), x, base, wrap=True)
    return layer
