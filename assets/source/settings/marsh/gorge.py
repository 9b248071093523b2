"""The rapids' gorge, whose thunderstorm the wash clears to gold."""

import random
from dataclasses import replace

import numpy as np

from assets.source.kit import heavens
from assets.source.kit.canvas import Canvas
from assets.source.kit.land import WIDTH, crag
from assets.source.kit.liquids import foam, waterfall
from assets.source.kit.masks import wave
from assets.source.kit.paths import Place, path
from assets.source.kit.plants import foliage
from assets.source.settings.marsh import distance
from assets.source.settings.marsh.distance import ruin, wood
from assets.source.settings.marsh.flora import beard
from assets.source.settings.marsh.light import Light

_FOOT = 150  # the row of `cliffs` at which the river runs


def sky(light: Light) -> Canvas:
    return heavens.sky(light, (30, 74, 112)) if light.clean else heavens.storm_sky(_sunless(light))


def mere(light: Light) -> Canvas:
    return distance.mere(light if light.clean else _sunless(light))


def _sunless(light: Light) -> Light:
    return replace(light, sun=(0, 0, 0))


def clouds(light: Light) -> Canvas:
    if light.clean:
        return heavens.clouds(light, "90,60,150 420,44,110 700,76,190").cropped(0, 0, WIDTH, 130)
    return heavens.thunderheads(light).cropped(0, 52, WIDTH, 130)


def rain(light: Light) -> Canvas:
    drops = heavens.rain(light.mist[0])
    return Canvas(drops.width, drops.height) if light.clean else drops


def _bluff(light: Light, width: int, height: int) -> Canvas:
    """Wooded on top, with a fall down its face."""
    canvas, rng = Canvas(width + 60, _FOOT + 8), random.Random(width)
    dark, mid, pale, lit = light.isles
    top, middle = _FOOT - height, canvas.width // 2
    flank = width / 2 + (canvas.y - top) * 0.2 + wave(canvas.y, width, (29, 3), (11, 1.5))
    rock = (abs(canvas.x - middle) < flank) & (canvas.y > top) & (canvas.y < _FOOT)
    crag(canvas, rock, (dark, dark, mid, mid, pale), (18, 26), width)
    canvas.stand((ruin if width % 20 else wood)(light, width // 10), middle - width // 5, top + 8)
    spots = range(middle - width // 2, middle + width // 2, 7)
    for x in spots[::2]:
        beard(canvas, Place(x, top + 4), 3, rng.randint(8, 26), (dark, mid), x)
    foliage(canvas, [(x, top + rng.randint(0, 4), 8) for x in spots], light.isles[:3], width)
    for x in range(8, canvas.width - 8, 5):
        if rock[_FOOT - 1, x - 4 : x + 5].any():
            canvas[canvas.ellipse(x, _FOOT, rng.uniform(3, 7), rng.uniform(0.6, 3))] = light.mist[0]
    fall = middle + width // 4
    waterfall(canvas, fall, top + 2, _FOOT, 7, (mid, pale, *light.mist, light.mist[1]), seed=width)
    foam(
        canvas,
        [(fall + x, _FOOT - 2, rng.uniform(3, 7)) for x in range(-14, 15, 5)],
        (lit, *light.mist),
    )
    return canvas


def cliffs(light: Light) -> Canvas:
    canvas = Canvas(WIDTH, _FOOT + 8)
    for x, width, height in path("60,150,74 340,120,52 640,170,66 850,100,80"):
        canvas.stand(_bluff(light, int(width), int(height)), x, _FOOT + 5, wrap=True)
    return canvas


def race(light: Light) -> Canvas:
    """White water, which drifts."""
    canvas, rng = Canvas(WIDTH, 170), random.Random(light.seed)
    for _ in range(240):
        y = int(rng.triangular(0, 160, 0))
        long = rng.randint(6, 18) + y // 5
        crest = Canvas(2 * long + 1, 6)
        curl = crest.ellipse(long, 4, long, 2.4) & ~crest.ellipse(long - 4, 5.4, long, 2.4)
        crest[curl] = np.where(crest.x > long, light.mist[1], light.mist[0])
        canvas.put(crest, rng.randrange(WIDTH), y, wrap=True)
    return canvas
