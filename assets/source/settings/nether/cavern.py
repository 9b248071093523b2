"""The Nether's backdrops, from the farthest to the nearest."""

import random

import numpy as np

from assets.source.kit.canvas import Canvas
from assets.source.kit.masks import Mask, grow, shift, wave
from assets.source.kit.palette import DARKER, INK
from assets.source.settings.nether.minerals import cluster, dripstones
from assets.source.settings.nether.moods import Mood
from assets.source.settings.wilds import WIDTH, toning
from assets.source.title import land
from assets.source.title.paths import path

SHORE = 204
FALLS = (170, 500, 790)  # each at the heart of a glow


def _apart(canvas: Canvas, x: float) -> np.ndarray:
    """Each column's distance right of x, the short way round."""
    return np.asarray((canvas.x - x + WIDTH / 2) % WIDTH - WIDTH / 2)


def _rimmed(canvas: Canvas, mass: Mask, body: int, rim: int, width: int = 1) -> None:
    canvas[mass] = body
    canvas[mass & ~(np.roll(mass, width, 1) & np.roll(mass, -1, 1) & shift(mass, 0, 1, True))] = rim


def depths(mood: Mood) -> Canvas:
    canvas = Canvas(WIDTH, 368, mood.air[0])
    nearest = np.min([abs(_apart(canvas, x)) for x in FALLS], axis=0)
    distance = np.hypot(nearest / 1.5, canvas.y - SHORE) + wave(canvas.y, 3, (9, 2), (4, 1.6))
    for colour, radius in zip(mood.air[1:], (176, 112, 62, 24), strict=True):
        canvas[distance < radius] = colour
    dimmer = toning(mood.air)
    dimmer[list(mood.air)] = (mood.air[0], *mood.air[:-1])
    far = dripstones(canvas, 58, 90, 20, 1) | dripstones(canvas, SHORE - 4, -64, 24, 2)
    canvas.remap(far, dimmer)
    arcade = canvas.rect(0, 142, WIDTH, SHORE - 141) | canvas.rect(0, 139, WIDTH, 3) & (
        canvas.x % 8 < 5
    )
    for x in range(0, WIDTH + 1, 30):
        arcade &= ~canvas.arch(x, 152, 10, SHORE + 2)
    arcade &= nearest > 62 + wave(canvas.y // 4, 1, (5, 6)) - (canvas.y - 142) / 5
    _rimmed(canvas, arcade, mood.air[1], mood.air[2])
    _rimmed(canvas, dripstones(canvas, 30, 76, 32, 5), mood.air[0], mood.air[1])
    _lake(canvas, nearest, mood)
    return canvas


def _lake(canvas: Canvas, nearest: np.ndarray, mood: Mood) -> None:
    lake = canvas.y > SHORE
    heat = nearest / (1 + (canvas.y - SHORE).clip(0) / 60) + wave(canvas.y, 2, (2.3, 9), (7, 7))
    canvas[lake] = np.array(mood.air[:0:-1])[np.digitize(heat, (22, 62, 120))]
    canvas[canvas.y == SHORE + 1] = mood.air[3]
    land.ripples(canvas, lake, mood.air[1:4], 420)


def pillars(mood: Mood) -> Canvas:
    """Where roof and floor have dripped together."""
    canvas = Canvas(WIDTH, 300)
    rock = dripstones(canvas, 14, 64, 40, 3) | dripstones(canvas, 250, -46, 30, 9)
    for x, waist, girth in path("40,130,9 340,150,13 392,110,4 650,120,10 900,160,5"):
        flare = girth + ((canvas.y - waist) / 20) ** 2 + wave(canvas.y, int(x), (23, 1.6), (9, 0.8))
        rock |= abs(_apart(canvas, x)) < flare
    _rimmed(canvas, rock, mood.air[0], mood.air[2])
    inner = np.roll(rock, 2, 1) & np.roll(rock, -2, 1) & rock
    flank = inner & ~np.roll(rock, 8, 1)
    canvas[flank & (wave(canvas.y + canvas.x * 2, 1, (15, 1)) > -0.7)] = mood.air[1]
    flutes = wave(canvas.x + wave(canvas.y, 1, (60, 3)), 2, (12, 1), (40, 0.6)) > 1.2
    canvas[inner & flutes & (wave(canvas.y + canvas.x // 12 * 40, 3, (70, 1)) > 0)] = mood.rock[3]
    return canvas


def works(mood: Mood) -> Canvas:
    """Far boilers and their mains, lit only by their own fires."""
    canvas = Canvas(WIDTH, 310)
    body, rim = mood.rock[1], mood.air[1]
    for left, right, y in path("0,110,150 110,330,96 330,560,176 560,800,70 800,960,150"):
        main = canvas.rect(left, y, right - left, 7)
        main |= grow(main, 2) & (canvas.x % 32 < 3)
        _rimmed(canvas, main, body, mood.air[2])
    for x, top, radius in path("110,128,36 330,160,28 560,112,42 626,190,20 800,150,32"):
        stack = canvas.rect(x - 7, 0, 15, top + 4)
        stack |= grow(stack, 2) & (canvas.y % 36 < 3)
        _rimmed(canvas, stack, body, rim, 3)
        shell = canvas.arch(x, top, radius, 310)
        _rimmed(canvas, shell, body, mood.air[2])
        canvas[shell & shift(shell, 3, 2) & ~shift(shell, 12, 5)] = mood.rock[3]
        hoops = shell & (canvas.y > top + radius - 6) & ((canvas.y - top) % 34 < 4)
        canvas.bevel(hoops, mood.rock[3], rim, INK[0])
        canvas[hoops & ((canvas.y - top) % 34 == 2) & (canvas.x % 6 == 0)] = mood.air[2]
        for colour, size in zip((INK[0], *mood.air[1:]), (1, 0.86, 0.7, 0.52, 0.3), strict=True):
            canvas[canvas.ellipse(x, top + radius + 18, radius * 0.36 * size)] = colour
        canvas[canvas.ellipse(x, top + radius + 18, radius * 0.36) & ((canvas.x - x) % 5 == 2)] = (
            INK[0]
        )
    return canvas


def spires(mood: Mood) -> Canvas:
    """Crystals as tall as towers."""
    canvas = Canvas(WIDTH, 190)
    for number, (x, height) in enumerate(path("90,150 250,96 430,180 610,110 780,160")):
        ramp = mood.crystals[0] if number % 2 == 0 else mood.air
        dimmed = (mood.air[0], mood.air[0], *ramp[:3]) if ramp is not mood.air else ramp
        if not mood.clean:
            dimmed = (INK[0], INK[0], *mood.air[:3])
        canvas.stand(cluster(int(height), dimmed), x, 190, wrap=True)
    return canvas


def banks(mood: Mood) -> Canvas:
    """Dark behind the path, so that whoever walks it shows."""
    canvas = Canvas(WIDTH, 150)
    rng = random.Random(3)
    crest = 40 + wave(canvas.x[0] // 6 * 6, 4, (WIDTH / 3, 12), (WIDTH / 8, 7), (WIDTH / 31, 3))
    for x in range(40, WIDTH, 96):
        sprig = cluster(rng.randint(16, 30), DARKER[list(mood.crystals[x // 96 % 2])].tolist())
        canvas.stand(sprig, x, crest[x] + 5)
    rock = canvas.y > crest
    land.crag(canvas, rock, (INK[0], *mood.rock[:4]), (28, 18), 4)
    canvas[rock & ~shift(rock, 0, 1)] = mood.air[2]
    return canvas


def roof(mood: Mood) -> Canvas:
    canvas = Canvas(WIDTH, 110)
    for x in range(70, WIDTH, 170):
        sprig = cluster(26 + x % 23, mood.crystals[x // 170 % 2])
        canvas.put(Canvas.of(sprig.pixels[::-1]), x, 36)
    _rimmed(canvas, dripstones(canvas, 38, 68, 48, 12), INK[0], mood.rock[3], 3)
    return canvas


def fangs(mood: Mood) -> Canvas:
    """Stalagmites, nearer than the path."""
    canvas = Canvas(WIDTH, 56)
    _rimmed(canvas, dripstones(canvas, 57, -56, 40, 4), INK[0], mood.air[1], 2)
    return canvas
