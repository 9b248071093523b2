"""The Dragon perches on the castle and breathes its curse over the town."""

import random

import numpy as np

from assets.source.kit import land, town
from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.finished import actor, prop
from assets.source.kit.floors import chance, cobbles, pool
from assets.source.kit.masks import Points, shift, spline, wave
from assets.source.kit.palette import (
    BRASS,
    CLEAR,
    DEEP,
    INK,
    LEAF,
    LUMINANCE,
    PEARL,
    PINK,
    STONE,
    WATER,
    WHITE,
    WIND,
    Ramp,
)
from assets.source.kit.paths import Place, path
from assets.source.kit.plants import foliage
from assets.source.kit.skies import banded_sky, cloud
from assets.source.story import things
from assets.source.story.things import SIZE

_PERCH = 512, 189
_SQUARE = 226
_VAPOUR = (*LEAF, BRASS[3])
# Who is struck, where they stand, and how far above their feet the change has come down to.
_VICTIMS = (("goblin", 78, 258, 20), ("skeleton", 186, 262, 22), ("vampire", 298, 257, -4))
_FALLS = (
    "46,-204,10 4,-184,10 -22,-150,8 -10,-118,6 6,-98,4 0,-68,2",
    "50,-196,12 22,-168,10 14,-140,7 -8,-116,5 -6,-94,4 2,-72,2",
    "40,-160,9 12,-146,8 -10,-124,6 4,-102,4 6,-86,3 0,-72,2",
)
_BILLOWS = (
    "412,114,3 372,112,9 326,92,17 262,66,21 190,62,21 120,52,17 52,60,12 -6,44,6",
    "380,112,5 330,84,10 292,46,11 246,26,7 212,28,1",
    "230,60,10 170,38,10 122,20,6 84,22,1",
)


def falling() -> Canvas:
    canvas = _night()
    _castle(canvas)
    _town(canvas)
    canvas.centre(actor("dragon", "breath", 3).flipped(), *_PERCH)
    _breath(canvas)
    for name, x, y, hem in _VICTIMS:
        _strike(canvas, _changing(name, x, y, hem), x, y)
    return canvas


def _by_night(picture: Canvas, ramp: Ramp, cuts: tuple[int, ...]) -> Canvas:
    tones = np.array(ramp)[np.digitize(LUMINANCE[picture.pixels], cuts)]
    return Canvas.of(np.where(picture.painted, tones, CLEAR))


def _night() -> Canvas:
    canvas = banded_sky(*SIZE, (*INK, STONE[0], PINK[0], PINK[1]), (18, 70, 132, 178), 5)
    things.sparkles(canvas, "20,12,1 160,8,1 340,20,2 372,54,1 626,22,1 300,10,1", PEARL[0])
    canvas[canvas.ellipse(506, 88, 104)] = STONE[1]
    canvas[canvas.ellipse(506, 88, 95)] = PEARL[0]
    moon = canvas.ellipse(506, 88, 88)
    canvas[moon] = PEARL[1]
    canvas[moon & ~shift(moon, 3, 3)] = WHITE
    for x, y, size in path("440,70,7 452,44,4 566,128,9 446,140,5 580,100,4"):
        crater = canvas.ellipse(x, y, size, size * 0.8)
        canvas[crater & ~shift(crater, 1, 2)] = PEARL[0]
    canvas.stand(cloud(110, 20, STONE[:3], 3), 630, 150)
    land.mountains(canvas, "150,160,.5 270,150,.55 370,168,.5 640,160,.5", STONE[0], STONE[1])
    return canvas


def _castle(canvas: Canvas) -> None:
    walls = Canvas(*SIZE)
    town.castle(walls, _PERCH[0], 258, 1.6)
    canvas.put(_by_night(walls, (*INK, *STONE[:3]), (60, 130, 200, 250)))
    canvas[town.windows(walls)] = BRASS[2]


def _town(canvas: Canvas) -> None:
    homes = Canvas(*SIZE)
    town.street(homes, "90,212 400,216", 11, 3)
    for name, x in (("bakery", 10), ("cottage", 132)):
        homes.stand(prop("village", name), x, _SQUARE + 6)
    town.street(homes, "190,228 400,230", 14, 5)
    canvas.put(_by_night(homes, (*INK, *STONE[:2]), (50, 130, 215)))
    canvas[town.windows(homes) & (homes.x > 190) & (homes.x // 9 % 3 > 0)] = BRASS[1]
    canvas[homes.holds(*WATER[2:]) & (homes.x < 190) & (homes.y > 196)] = BRASS[1]
    ground = canvas.y >= _SQUARE + (canvas.x - 380).clip(0, 50) / 2
    stones, joints = cobbles(canvas, 16, 1, 0.45)
    glow = sum(
        pool(canvas, x, y - 2, reach, reach / 3.4).astype(int)
        for _, x, y, _ in _VICTIMS
        for reach in (56, 36)
    )
    tone = (joints > 0.12) * (1 + (chance(stones, 2) < 0.3)) + glow
    canvas[ground] = np.array((*DEEP, *WIND))[tone.clip(0, 5)]
    bushes = "396,240,14 420,256,16 456,268,18 500,278,16 560,274,18 606,262,20 640,246,22"
    foliage(canvas, path(bushes), (INK[0], *DEEP[:3]), 2)


def _vapour(canvas: Canvas, streams: list[Points]) -> None:
    """Each stream repeats, thinner and more broken, in every brighter tone."""
    for tone, colour in enumerate(_VAPOUR):
        for seed, stream in enumerate(streams):
            rng = random.Random(seed)
            spine = spline(stream, closed=False, steps=14)
            for step, (x, y, radius) in enumerate(spine):
                girth = radius * (1.25 - tone * 0.31 + wave(step, seed, (7, 0.16), (17, 0.12)))
                drift = radius * (wave(step, seed + 1, (13, 0.3)) + rng.uniform(-0.12, 0.12))
                if girth > 0.3:
                    canvas[canvas.ellipse(x, y + drift, girth * 1.2, girth)] = colour


def _breath(canvas: Canvas) -> None:
    falls = [Place(x, y)(fall) for (_, x, y, _), fall in zip(_VICTIMS, _FALLS, strict=True)]
    _vapour(canvas, [*map(path, _BILLOWS), *falls])
    rng = random.Random(3)
    for _ in range(46):
        mote = grid(rng.choice(("C C D", ".C. CDC .C.", "B C", "B C C D d")))
        canvas.put(mote, rng.randint(30, 350), rng.randint(92, 200))


def _changing(name: str, x: int, y: int, hem: int) -> Canvas:
    """A monster down to the hem, and still the person below it."""
    figure, person = Canvas(*SIZE), Canvas(*SIZE)
    figure.centre(actor(name, "hurt", 3), x, y)
    person.centre(actor(name, "villager_idle"), x, y)
    below = figure.y - y + hem + wave(figure.x, 1, (9, 1.5))
    figure[(below > 0) & (abs(figure.x - x) < 15)] = person.pixels
    figure[figure.painted & (abs(below) < 1) & (abs(figure.x - x) < 13)] = LEAF[3]
    return figure


def _strike(canvas: Canvas, figure: Canvas, x: int, y: int) -> None:
    shaft = canvas.polygon(Place(x, y)("-3,-84 3,-84 34,-4 -34,-4"))
    canvas[shaft] = np.array(DEEP)[np.digitize(LUMINANCE[canvas.pixels], (25, 48, 80))]
    canvas[canvas.ellipse(x, y - 3, 34, 7)] = LEAF[3]
    canvas[canvas.ellipse(x, y - 4, 31, 5)] = LEAF[1]
    canvas[canvas.ellipse(x, y - 3, 20, 3)] = LEAF[0]
    for dx, height in path("-33,30 -25,52 -15,22 18,28 26,56 33,26"):
        wisp = Place(x + dx, y - 4, -dx / 5, scale=height / 50)
        canvas[canvas.limb(wisp("0,0,2 -3,-16,2.6 2,-34,1.6 -1,-50,0.4"))] = LEAF[2]
        canvas[canvas.limb(wisp("0,0,1 -3,-16,1.2 0,-28,0.4"))] = LEAF[3]
    canvas.put(figure)
    for dx, dy, reach in path("0,-76,6 -30,-50,3 32,-34,3 26,-64,2"):
        things.sparkles(canvas, f"{x + dx},{y + dy},{reach}", LEAF[3])
