"""The kingdom under its waterfall, before and after the Queen comes."""

import numpy as np

from assets.source.kit import land, town
from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.duck import duck
from assets.source.kit.masks import Mask, shift, wave
from assets.source.kit.palette import (
    BRASS,
    CLEAR,
    DARKER,
    DEEP,
    DUSK,
    GRIME,
    INK,
    LEAF,
    LUMINANCE,
    MUD,
    PEARL,
    PINK,
    STONE,
    TO_SOOT,
    WATER,
    WHITE,
    WIND,
    Ramp,
)
from assets.source.kit.paths import Place, path
from assets.source.kit.plants import foliage, ivy
from assets.source.kit.skies import banded_sky, cloud
from assets.source.story import things
from assets.source.story.things import CLEAR_WATER, SIZE
from assets.source.title import queen

_SHORE = 222
_FALL_X, _LIP = 338, 112
_BOAT = """
    .....w......
    .....ww.....
    ....wwwl....
    ....wwwwl...
    ...ww222l...
    ...w22222l..
    ..wwwwwwwl..
    .wwwwwwwlll.
    .....n......
    qqqqqqqqqqpp
    .ppppppooon.
    ..oooonnnn..
"""


def shining() -> Canvas:
    canvas = _distance()
    things.rainbow(canvas, 450, 200, 130, canvas.y < 200)
    canvas.put(_heights())
    canvas.put(_homes())
    _falls(canvas, CLEAR_WATER)
    _flood(canvas, canvas.y >= _SHORE, WATER, (96, 204))
    land.froth(canvas, Place(_FALL_X + 10, _SHORE + 1), 54, CLEAR_WATER[2:])
    for x, y in path("452,244 236,238"):
        things.afloat(canvas, grid(_BOAT), x, y)
    for x, y, scale in path("400,262,.42 378,264,.28 361,263,.28"):
        things.afloat(canvas, duck(scale), x, y)
    for x, y in path("232,52 246,44 254,58 470,40 484,48"):
        canvas.put(grid("ww...ww ..wlw.. ...l..."), x, y)
    canvas.put(_bank())
    things.sparkles(canvas, "150,52,5 196,96,3 92,112,3 326,130,5 356,176,4 540,186,3", WHITE)
    return canvas


def fouled() -> Canvas:
    canvas = _distance()
    gloom = Canvas(*SIZE, GRIME[1])
    land.smog(gloom, 484, 92, GRIME[2:], (440, 400, 190, 120, 84))
    land.mountains(gloom, "60,130,.7 230,126,.8 620,150,.6", GRIME[3], GRIME[4])
    blight = land.torn_front(canvas, 62, 3, 20)
    canvas.remap(land.torn_front(canvas, 44, 2, 20), TO_SOOT)
    canvas[blight] = gloom.pixels
    for x, y, seed in path("130,36,3 270,22,5 650,26,14"):
        canvas.stand(cloud(160, 40, GRIME[:3], int(seed)), x, y)
    canvas.put(queen.whole((-78, 2), (-98, -50)), 490 - queen.NECK[0], 112 - queen.NECK[1])
    ground, homes = _heights(), _homes()
    ground.remap(blight, TO_SOOT[DARKER])
    homes[blight] = town.blighted(homes).pixels
    canvas.put(ground)
    canvas.put(homes)
    _falls(canvas, MUD)
    for stream in ("368,72,4 366,86,3 362,100,4 358,110,6", "356,72,1.6 355,82,1 354,88,2"):
        land.torrent(canvas, path(stream), MUD)
    land.froth(canvas, Place(350, _LIP), 18, MUD[2:])
    water = canvas.y >= _SHORE
    mud = water & land.torn_front(canvas, 190, 4)
    _flood(canvas, water & ~mud, WATER, (50, 150))
    _flood(canvas, mud, MUD[:4], (44, 96))
    land.froth(canvas, Place(_FALL_X + 10, _SHORE + 1), 54, MUD[2:])
    for x, y, scale in path("142,250,.42 118,243,.28 100,246,.28"):
        things.afloat(canvas, duck(scale).flipped(), x, y)
    bank = _bank()
    bank.remap(bank.x > 320, DARKER[TO_SOOT[DARKER]])
    canvas.put(bank)
    return canvas


def _distance() -> Canvas:
    canvas = banded_sky(*SIZE, (*WATER[1:], BRASS[3]), (16, 74, 146), 3)
    land.sun(canvas, 64, 50, 17)
    for x, y, width, seed in path("20,112,130,2 250,92,120,5 560,100,170,9 420,46,70,4"):
        canvas.stand(
            cloud(int(width), int(width / 3.4), (PEARL[1], PEARL[1], WHITE), int(seed)), x, y
        )
    peaks = "60,110,.7 230,96,.8 470,112,.7 596,96,.75"
    land.mountains(canvas, peaks, PEARL[0], PEARL[1], (PEARL[1], WHITE))
    hills = canvas.y > 160 + wave(canvas.x, 5, (210, 9), (70, 4))
    canvas[hills] = WIND[0]
    canvas[hills & shift(~hills, 3, 3)] = WIND[1]
    return canvas


def _heights() -> Canvas:
    canvas = Canvas(*SIZE)
    land.pines(canvas, "0,168 100,160 260,170 420,180 520,184 644,166", DEEP[3], 2, WIND[0])
    canvas[canvas.y > 188] = DEEP[3]
    _spring(canvas)
    cliff = canvas.polygon(
        path(
            "236,222 246,168 262,160 268,126 278,122 282,106 310,104 318,112 360,112 366,106"
            " 392,110 398,132 412,140 418,180 436,190 444,222"
        )
    )
    land.crag(canvas, cliff, STONE, (19, 30), 4)
    canvas.remap(cliff & (abs(canvas.x - _FALL_X - 6) < 30 + wave(canvas.y, 2, (31, 4))), DARKER)
    land.turf(canvas, cliff & (abs(canvas.x - _FALL_X) > 20), 3)
    foliage(canvas, path("284,100,10 272,120,9 254,158,10 406,136,9 428,184,11"), LEAF, 2)
    for x, y, length in path("288,108,34 304,108,22 376,110,30 390,112,20 270,124,22 408,142,26"):
        ivy(canvas, int(x), int(y), int(length), LEAF, int(x), bloom=True)
    for outline in (
        "-20,224 20,196 80,174 150,170 220,176 270,224",
        "420,226 470,204 560,196 660,186 660,230",
    ):
        hill = canvas.blob(path(outline))
        canvas.form(hill, LEAF[1:], (0.3, 0.8), puff=60)
    foliage(
        canvas, path("30,190,14 56,182,11 236,190,13 258,206,12 452,204,11 620,182,15"), LEAF, 3
    )
    canvas[canvas.y >= _SHORE] = CLEAR
    return canvas


def _spring(canvas: Canvas) -> None:
    """A domed well-house on the summit, where the water rises."""
    summit = canvas.polygon(path("286,112 292,84 300,78 342,78 350,92 360,112"))
    land.crag(canvas, summit, (STONE[1], *STONE[1:]), (14, 20), 2)
    land.turf(canvas, summit, 5)
    foliage(canvas, path("298,70,10 342,74,7"), LEAF, 6)
    canvas.form(canvas.ellipse(320, 54, 13, 14) & (canvas.y < 55), PINK, edge=PINK[0])
    canvas.put(grid("..d.. .ddc. ddccb .cbb. ..b.."), 318, 35)
    canvas.bevel(canvas.rect(307, 57, 27, 22), PEARL[1], WHITE, PEARL[0], depth=3)
    canvas.bevel(canvas.rect(304, 54, 33, 4), BRASS[2], BRASS[3], BRASS[0])
    canvas[canvas.arch(320, 62, 7, 79)] = WATER[0]


def _homes() -> Canvas:
    canvas = Canvas(*SIZE)
    town.castle(canvas, 150, 176, 1.15)
    foliage(canvas, path("88,180,7 106,180,5 124,180,6 178,180,6 200,181,7 218,182,6"), LEAF, 4)
    road = canvas.limb(path("150,181,5 156,190,4 144,200,5 150,216,6")) & (canvas.y > 176)
    canvas.bevel(road, DUSK[1], BRASS[3], DUSK[0])
    town.street(canvas, "62,202 128,198", 6, 1)
    town.street(canvas, "170,198 226,204", 6, 2)
    town.street(canvas, "478,206 604,200", 6, 6)
    town.street(canvas, "8,219 132,219", 8, 3)
    town.street(canvas, "166,219 250,219", 8, 4)
    town.street(canvas, "446,219 640,219", 8, 5)
    for left, right in ((0, 268), (430, 640)):
        canvas.bevel(canvas.rect(left, _SHORE - 3, right - left, 3), STONE[3], STONE[4], STONE[1])
    return canvas


def _falls(canvas: Canvas, ramp: Ramp) -> None:
    """Three leaps. The first, straight from the spring, is always clean."""
    land.torrent(canvas, path("320,76,5 321,88,6 324,110,8"), CLEAR_WATER)
    land.froth(canvas, Place(326, _LIP - 1), 13, CLEAR_WATER[2:])
    things.cascade(canvas, Place(_FALL_X + 10, 166), 52, (26, 38), ramp)
    things.cascade(canvas, Place(_FALL_X, _LIP + 2), 50, (21, 27), ramp)
    land.froth(canvas, Place(_FALL_X + 4, 168), 30, ramp[2:])


def _flood(canvas: Canvas, water: Mask, ramp: Ramp, cuts: tuple[int, int]) -> None:
    """A lake in four tones. It mirrors what stands above it, smeared into level streaks."""
    light = LUMINANCE[land.reflection(canvas, _SHORE, 2).pixels]
    smeared = np.mean([np.roll(light, step, axis=1) for step in range(-7, 8)], axis=0)
    canvas[water] = np.array(ramp)[np.digitize(smeared, cuts)]
    canvas[water & (canvas.y < _SHORE + 2)] = ramp[0]
    canvas.declump(water)
    land.ripples(canvas, water, (ramp[1], ramp[2], ramp[3]), int(water.sum()) // 200)


def _bank() -> Canvas:
    canvas = Canvas(*SIZE)
    for outline in (
        "-30,246 30,248 80,258 130,274 -30,290",
        "520,276 570,256 620,246 670,246 670,290",
    ):
        mound = canvas.blob(path(outline))
        canvas[mound] = DEEP[1]
        land.turf(canvas, mound, 4, blooms=0.7)
    foliage(canvas, path("4,272,20 44,278,16 634,268,22 596,280,17"), (DEEP[0], *LEAF[:2]), 5)
    land.reeds(canvas, 108, 274, 6, 26, DEEP[1])
    land.reeds(canvas, 516, 274, 8, 34, INK[1])
    return canvas
