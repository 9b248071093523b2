"""The inside of the drowned temple. Each picture wraps both ways, for a descent of any depth."""

import random

import numpy as np

from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.masks import grow, wave
from assets.source.kit.palette import DARKER, LEAF
from assets.source.kit.paths import Place
from assets.source.kit.plants import ivy
from assets.source.kit.stonework import masonry, stone_arch
from assets.source.settings.marsh.flora import beard, lotus
from assets.source.settings.marsh.light import Light
from assets.source.settings.marsh.temple import fluted, scrolls

_BAY, _STOREY = 160, 240  # pixels


def _bay(light: Light, kind: int) -> Canvas:
    """An arch round a window, a lotus mosaic or a further aisle."""
    canvas, x = Canvas(_BAY, _STOREY), _BAY // 2
    dark, wall, lit = light.far
    masonry(canvas, ~canvas.painted, (dark, wall, wall), kind, (20, 10), 0.45)
    opening = canvas.arch(x, 56, 44, 214)
    stone_arch(canvas, x, 56, 44, 214, 8, light.far, stones=13)
    canvas[opening] = dark
    if kind == 0:
        for radius, top, colour in (
            (30, 84, wall),
            (26, 88, dark),
            (17, 112, wall),
            (14, 115, light.near[0]),
        ):
            canvas[canvas.arch(x, top, radius, 214 - (top - 56) // 4)] = colour
        canvas[
            opening
            & (canvas.y > 198)
            & (canvas.y % 4 < 2)
            & (abs(canvas.x - x) < canvas.y * 2 - 380)
        ] = wall
    elif kind == 1:
        ray = np.arctan2(canvas.y - 150, canvas.x - x) * 5.1 % 2 < 1
        canvas[opening & ray & (canvas.y < 150)] = wall
        lotus(
            canvas,
            Place(x, 156, scale=38),
            light.bloom,
            light.clean,
        )
        canvas[opening & (canvas.y > 162) & ((canvas.y + wave(canvas.x, 1, (16, 2))) % 10 < 3)] = (
            wall
        )
        canvas[opening & (canvas.x % 4 == 0) & (canvas.y % 4 == 0)] = dark
    else:
        pane = canvas.arch(x, 70, 24, 160)
        canvas[grow(pane, 3)] = wall
        canvas[pane] = np.array(light.sky[:0:-1])[np.digitize(canvas.y, (108, 140))]
        scale = np.hypot((canvas.x - x + canvas.y // 8 % 2 * 6) % 12 - 6, canvas.y % 8 - 8)
        canvas[pane & (abs(scale - 7) < 0.8)] = dark
    for top in (14, 34):
        canvas.bevel(canvas.rect(-1, top, _BAY + 2, 4), wall, lit, dark)
    canvas[canvas.rect(0, 18, _BAY, 16)] = dark
    scrolls(canvas, 20, lit)
    return canvas


def wall(light: Light) -> Canvas:
    canvas, rng = Canvas(4 * _BAY, 2 * _STOREY), random.Random(light.seed)
    for number, kind in enumerate((2, 1, 2, 0, 0, 2, 0, 1)):
        canvas.put(_bay(light, kind), number % 4 * _BAY, number // 4 * _STOREY)
    for _ in range(0 if light.clean else 46):
        top = Place(rng.randrange(8, canvas.width - 8), 36 + rng.randrange(2) * _STOREY)
        beard(
            canvas, top, rng.randint(3, 7), rng.randint(14, 80), (light.isles[2],) * 2, int(top.x)
        )
    return canvas


def columns(light: Light) -> Canvas:
    """Giants, ringed with gold, that have neither head nor foot in sight."""
    canvas = Canvas(720, 384)
    tones = (
        (*light.near[1:], light.marble[1]) if light.clean else (*light.near[1:], light.marble[2])
    )
    for x, ring in ((130, 60), (490, 230)):
        fluted(canvas, x, 22, tones)
        canvas.remap(canvas.painted & (abs(canvas.x - x) < 23) & (canvas.y % 64 == 0), DARKER)
        band = canvas.rect(x - 24, ring, 49, 14)
        gilt = (DARKER[light.gold[0]], light.gold[0]) if light.clean else light.marble[1:]
        canvas.bevel(band, gilt[0], gilt[1], light.near[0], 2)
        canvas[band & (abs(canvas.x % 8 - 4) + abs(canvas.y - ring - 6) < 4)] = gilt[1]
        for across, long in ((-17, 70), (-6, 38), (14, 96)):
            if light.clean:
                ivy(
                    canvas,
                    x + across,
                    ring + 13,
                    long,
                    (light.near[1], *light.water[:1], LEAF[1]),
                    long,
                    True,
                )
            else:
                beard(canvas, Place(x + across, ring + 12), 6, long, light.isles[2:], long)
    return canvas


def shafts(light: Light) -> Canvas:
    """Sunlight, in slanting threads that the wall shows through."""
    canvas, rng = Canvas(720, 720), random.Random(light.seed)
    slant = (canvas.x - canvas.y // 2) % 360
    swell = wave(canvas.y, 1, (360, 5))
    for middle, half in ((110, 20), (152, 5), (270, 9)):
        off = abs(slant - middle) - swell * half / 20
        canvas[(off < half) & (slant % 4 == 0) & (canvas.y % 2 == 0)] = light.mist[0]
        canvas[(off < half * 0.65) & (slant % 2 == 0) & (canvas.y % 2 == 0)] = light.mist[1]
    for _ in range(90):
        mote = grid(rng.choice(("a", "a", ".a. a.a .a.")), a=light.mist[1])
        canvas.put(mote, rng.randrange(716), rng.randrange(716))
    return canvas
