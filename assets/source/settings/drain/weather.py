"""A thunderstorm, and the bright morning with a rainbow that the wash leaves."""

import random

import numpy as np

from assets.source.kit.canvas import Canvas
from assets.source.kit.moods import Mood
from assets.source.kit.palette import (
    BRASS,
    DUSK,
    GRIME,
    INK,
    LEAF,
    PEARL,
    PINK,
    STONE,
    WATER,
    WIND,
    Ramp,
    lookup,
)
from assets.source.kit.skies import banded_sky, cloud
from assets.source.settings.aqueduct import marsh
from assets.source.settings.aqueduct.moods import CLEAN

_BOW = (PINK[2], DUSK[0], BRASS[3], WIND[1], WATER[2], PEARL[0])  # from the outside in
_STORM_HAZE = (*INK, *STONE[:3], GRIME[5])
_RAIN_REPEAT = (-30, 120)  # how far a drop falls in one loop


def sky(mood: Mood) -> Canvas:
    if mood.grimy:
        return banded_sky(640, 360, (INK[1], *STONE[:2], *GRIME[3:5]), (44, 104, 150, 176), seed=6)
    canvas = banded_sky(640, 360, (WATER[1], WATER[2], WATER[3], PINK[3]), (26, 104, 170), seed=6)
    rainbow(canvas, 380, 270, 220, 5)
    return canvas


def rainbow(canvas: Canvas, x: int, y: int, radius: int, band: int) -> None:
    depth = (radius - np.hypot(canvas.x - x, canvas.y - y)) // band
    for number, colour in enumerate(_BOW):
        canvas[(depth == number) & (canvas.y < y)] = colour


def clouds(mood: Mood) -> Canvas:
    layer = Canvas(1280, 170)
    if mood.grimy:
        for seed in range(9):
            heap = cloud(250, 52, (INK[0], INK[1], STONE[0]), seed + 30)
            layer.stand(heap, seed * 142, (52, 84, 40, 70)[seed % 4], wrap=True)
    ramp = STONE[:3] if mood.grimy else PEARL
    places = ((120, 140, 150), (390, 96, 80), (610, 160, 190), (880, 120, 110), (1100, 150, 140))
    for seed, (x, base, width) in enumerate(places):
        layer.stand(cloud(width, width // 5, ramp, seed + 40), x, base, wrap=True)
    return layer


def _by_day(picture: Canvas, tones: Ramp) -> Canvas:
    """One of the aqueduct's moonlit backdrops, with these tones for its haze."""
    return picture.recoloured(lookup(dict(zip(CLEAN.haze, tones, strict=True))))


def peaks(mood: Mood) -> Canvas:
    morning = (LEAF[0], LEAF[1], WATER[1], PEARL[0], PEARL[1], PEARL[2])
    return _by_day(marsh.peaks(CLEAN), _STORM_HAZE if mood.grimy else morning)


def far_aqueduct(mood: Mood) -> Canvas:
    morning = (STONE[1], STONE[2], STONE[3], PINK[3], PEARL[1], PEARL[2])
    return _by_day(marsh.far_aqueduct(CLEAN), _STORM_HAZE if mood.grimy else morning)


def lake(mood: Mood) -> Canvas:
    morning = (INK[1], WATER[0], WATER[1], WATER[2], WATER[3], PEARL[2])
    return _by_day(marsh.shallows(CLEAN), _STORM_HAZE if mood.grimy else morning)


def rain(mood: Mood, phase: float) -> Canvas:
    """Half a screen of it, which joins itself on every side."""
    canvas = Canvas(320, 360)
    rng = random.Random(8)
    across, down = _RAIN_REPEAT
    for _ in range(44 * mood.grimy):
        x, y, length = rng.randrange(320), rng.randrange(down), rng.choice((8, 12, 16))
        streak = Canvas(length // 4 + 1, length)
        streak[streak.line([(length // 4, 0), (0, length - 1)])] = STONE[1 + (length > 8)]
        for lap in range(-2, 4):
            canvas.put(streak, x + across * (lap + phase), y + down * (lap + phase), wrap=True)
    return canvas
