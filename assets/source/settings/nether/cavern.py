"""The Nether's backdrops, from the farthest to the nearest."""

import random

import numpy as np

from assets.source.kit import land
from assets.source.kit.canvas import Canvas
from assets.source.kit.land import WIDTH
from assets.source.kit.masks import Mask, grow, shift, wave
from assets.source.kit.moods import Mood
from assets.source.kit.motion import Point
from assets.source.kit.palette import INK, PINK, STONE, Ramp, lookup
from assets.source.kit.paths import Place, path
from assets.source.settings.nether.minerals import cluster, dripstones
from assets.source.settings.nether.plumbing import pipe

SHORE = 204
FALLS = (170, 500, 790)  # each at the heart of a glow


def _apart(canvas: Canvas, x: float) -> np.ndarray:
    """Each column's distance right of x, the short way round."""
    return np.asarray((canvas.x - x + WIDTH / 2) % WIDTH - WIDTH / 2)


def _rimmed(canvas: Canvas, mass: Mask, body: int, rim: int) -> None:
    canvas[mass] = body
    canvas[mass & ~(np.roll(mass, 1, 1) & np.roll(mass, -1, 1) & shift(mass, 0, 1, True))] = rim


def depths(mood: Mood) -> Canvas:
    canvas = Canvas(WIDTH, 368, mood.air[0])
    nearest = np.min([abs(_apart(canvas, x)) for x in FALLS], axis=0)
    distance = np.hypot(nearest / 1.5, canvas.y - SHORE) + wave(canvas.y, 3, (9, 2), (4, 1.6))
    for colour, radius in zip(mood.air[1:], (230, 112, 62, 24), strict=True):
        canvas[distance < radius] = colour
    dimmer = lookup(dict(zip(mood.air[2:], mood.air[1:], strict=False)))
    far = dripstones(canvas, SHORE - 4, -64, 24, 2)
    canvas.remap(far, dimmer)
    canvas[dripstones(canvas, 84, 70, 20, 1)] = mood.air[1]
    arcade = canvas.rect(0, 142, WIDTH, SHORE - 141) | canvas.rect(0, 139, WIDTH, 3) & (
        canvas.x % 8 < 5
    )
    for x in range(0, WIDTH + 1, 30):
        arcade &= ~canvas.arch(x, 152, 10, SHORE + 2)
    arcade &= nearest > 62 + wave(canvas.y // 4, 1, (5, 6)) - (canvas.y - 142) / 5
    _rimmed(canvas, arcade, mood.air[1], mood.air[2])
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
    rock = dripstones(canvas, 40, 70, 24, 3) | dripstones(canvas, 250, -46, 30, 9)
    for x, waist, girth in path("40,130,9 340,150,13 392,120,3 650,130,10 900,160,5"):
        flare = girth + ((canvas.y - waist) / 20) ** 2 + wave(canvas.y, int(x), (37, 1.2))
        rock |= abs(_apart(canvas, x)) < flare
    canvas[rock] = mood.air[0]
    flutes = wave(canvas.x + wave(canvas.y, 1, (90, 2)), 2, (12, 1), (40, 0.6))
    lit = ~np.roll(rock, 4, 1) | (flutes > 1) & ~np.roll(rock, 22, 1)
    canvas[rock & lit] = STONE[0]
    canvas[rock & ~np.roll(rock, -1, 1) & (canvas.y > 110)] = mood.air[2]
    return canvas


def works(mood: Mood) -> Canvas:
    """Far boilers and their mains, lit only by their own fires."""
    dim = (mood.air[0], mood.air[0], STONE[0], STONE[0], mood.air[1])
    canvas = Canvas(WIDTH, 310)
    pipe(canvas, "0,150 40,150 40,104 230,104 230,200 330,200", 3, dim)
    pipe(canvas, "330,128 450,128 450,84 700,84 700,150 960,150", 3, dim)
    for x, top, radius in path("120,136,42 330,168,30 560,120,48 810,160,34"):
        pipe(canvas, f"{x},0 {x},{top + 4}", 7, dim)
        for side in (-1, 1):
            leg = x + side * (radius + 12)
            pipe(canvas, f"{x},{top + radius + 14} {leg},{top + radius + 14} {leg},310", 4, dim)
        _copper(canvas, (x, top + radius), radius, dim, mood)
    canvas[canvas.holds(INK[0])] = mood.air[0]
    return canvas


def _copper(canvas: Canvas, centre: Point, radius: float, ramp: Ramp, mood: Mood) -> None:
    """A riveted globe on a furnace, with a porthole."""
    x, y = centre
    canvas.bevel(canvas.rect(x - radius * 0.7, y, radius * 1.4, 200), ramp[0], ramp[2], ramp[0], 3)
    globe = canvas.ellipse(x, y, radius)
    canvas[globe] = ramp[0]
    canvas[globe & canvas.ellipse(x - radius * 0.2, y - radius * 0.2, radius * 0.9)] = ramp[2]
    canvas[globe & ~shift(globe, 2, 2)] = ramp[4]
    canvas[globe & ~shift(globe, -1, -1)] = mood.air[2]
    for share in (0.45, 0.8):
        gore = canvas.ellipse(x, y, radius * share, radius)
        seam = gore & grow(~gore)
        canvas[seam] = ramp[0]
        canvas[shift(seam, 2, 0) & globe & (canvas.y % 5 == 0)] = ramp[4]
    canvas.bevel(globe & (abs(canvas.y - y) < 3), ramp[2], ramp[4], ramp[0])
    for colour, size in zip(mood.air[:4], (0.36, 0.28, 0.22, 0.12), strict=True):
        canvas[canvas.ellipse(x, y, radius * size)] = colour


def spires(mood: Mood) -> Canvas:
    """Crystals as tall as towers."""
    canvas = Canvas(WIDTH, 190)
    glassy = (mood.air[0], *mood.air[:4])
    rosy = (
        (INK[1], STONE[0], *PINK[:3]) if mood.clean else (INK[1], INK[1], STONE[0], *mood.air[1:3])
    )
    for number, (x, height) in enumerate(path("90,150 250,96 430,180 610,110 780,160")):
        canvas.stand(cluster(int(height), glassy if number % 2 else rosy), x, 190, wrap=True)
    return canvas


def banks(mood: Mood) -> Canvas:
    """Dark behind the path, so that whoever walks it shows."""
    canvas = Canvas(WIDTH, 150)
    rng = random.Random(3)
    crest = 40 + wave(canvas.x[0] // 6 * 6, 4, (WIDTH / 3, 12), (WIDTH / 8, 7), (WIDTH / 31, 3))
    for x in range(40, WIDTH, 96):
        sprig = cluster(rng.randint(16, 30), mood.crystals[x // 96 % 2])
        canvas.stand(sprig, x, crest[x] + 5)
    rock = canvas.y > crest
    land.crag(canvas, rock, mood.stone, (28, 18), 4, wrap=True)
    canvas[rock & ~shift(rock, 0, 1)] = mood.air[2]
    return canvas


def roof(mood: Mood) -> Canvas:
    canvas = Canvas(WIDTH, 110)
    rock = dripstones(canvas, 38, 68, 48, 12) | dripstones(canvas, 36, 34, 16, 2)
    canvas[rock] = INK[0]
    canvas[rock & ~np.roll(rock, 2, 1)] = STONE[0]
    for x in range(70, WIDTH, 170):
        sprig = cluster(26 + x % 23, mood.crystals[x // 170 % 2])
        canvas.put(Canvas.of(sprig.pixels[::-1]), x, 38)
        canvas[canvas.ellipse(x + sprig.width / 2, 34, sprig.width / 2.4, 10)] = INK[0]
    return canvas


def boulders(mood: Mood) -> Canvas:
    """Nearer than the path. They are rounded, so that nobody takes them for spikes."""
    canvas = Canvas(WIDTH, 56)
    for x, height in path("60,40 94,24 330,20 520,34 490,18 552,14 790,26"):
        rock = canvas.blob(Place(x, 58, scale=height)("-1,.3 -.8,-.5 -.3,-1 .4,-.85 .9,-.3 1,.3"))
        _rimmed(canvas, rock, INK[0], mood.air[1])
        canvas[rock & shift(rock, 2, 2) & ~shift(rock, 7, 6)] = INK[1]
    return canvas
