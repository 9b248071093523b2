"""The Marsh's waters, and the planks that carry the road over them."""

import math
import random
from collections.abc import Sequence

import numpy as np

from assets.source.kit import land
from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.masks import Mask, grow, shift, shrink, spline, wave
from assets.source.kit.palette import DARKER, DUSK, INK, MUD, OCHRE
from assets.source.kit.paths import Place, path
from assets.source.river import waters
from assets.source.river.marsh.fog import DAMP
from assets.source.river.stretch import Stretch

_INLET = f"-30,{waters.JOIN} 0,{waters.JOIN} 30,214,13 80,212,20 190,208,22 280,200,14"
_MERE = (
    "44,200 56,170 50,138 66,108 110,98 160,96 210,92 270,96 330,94 390,86 456,88 470,100"
    " 452,118 400,118 356,114 336,136 322,160 312,190 304,226 270,246 226,250 186,260 140,250"
    " 96,252 54,240"
)
# Far pools, which are only streaks of sky.
_FLATS = "504,93,24,4 552,87,22,3 586,99,32,5 628,88,18,3"
_ISLES = "98,194,12,4 146,234,13,5 246,212,9,4"
_RACE = "386,158,8 412,160,11 446,160,9 482,158,7 520,150,7 546,158,10 548,182,13"
_RAPIDS = "548,166,12 548,190,14 554,216,16 580,236,16 616,236,16 652,222,14"
_POND = "646,206 660,180 700,170 746,174 770,196 764,228 730,244 684,244 654,230"
_OUTLET = f"750,214,14 790,214,13 820,{waters.JOIN} 850,{waters.JOIN}"
_BOULDERS = "545,220 567,224 573,244 596,232 610,247 632,230 462,162 498,157"
_BOULDER = "..XV... .XVVU.. XVVUUT. VVUUTTS"
_SPANS = ((40, 150, 288, 50), (470, 144, 24, 28), (512, 190, 72, 20))  # where the road is planks


def flood(stretch: Stretch) -> None:
    ground = stretch.ground
    still = ground.blob(path(_MERE)) | ground.blob(path(_POND))
    # Bays and spits, which lie level as they would from afar.
    ragged = wave(ground.y + ground.x / 23, 3, (13, 1), (31, 0.8))
    still = np.where(ragged > 0.3, still | shift(still, 5, 0) | shift(still, -5, 0), still)
    water = still | ground.ellipse(548, 184, 44, 6)
    for course in (_INLET, _RACE, _RAPIDS, _OUTLET):
        water |= ground.limb(path(course))
    water = shrink(grow(water, 2), 2)
    for isle in path(_ISLES):
        water &= ~ground.ellipse(*isle)
    for flat in path(_FLATS):
        water |= ground.ellipse(*flat)
    waters.flood(stretch, water)
    _depths(stretch, water)
    for course in (_INLET, _RACE, _OUTLET, "60,140,30 200,128,30 330,108,12 440,104,8"):
        waters.current(stretch, course)


def _depths(stretch: Stretch, water: Mask) -> None:
    """The far water holds the sky, and the catfish's pond has no bottom."""
    ground, ramp = stretch.ground, stretch.water
    streaks = wave(ground.y, 1, (3.1, 5)) + wave(ground.x + ground.y * 31, 2, (67, 5))
    far = water & shift(water, 0, 1) & (ground.y + streaks < 112)
    deep = np.hypot((ground.x - 708) / (46 + streaks), (ground.y - 210) / 24) < 1

    def shade(canvas: Canvas, _: float) -> None:
        canvas[far] = ramp[2]
        canvas[deep] = ramp[0]

    stretch.flowing.append(shade)


def boardwalk(stretch: Stretch) -> None:
    ground = stretch.ground
    road = ground.limb([(x, y, 4) for x, y in stretch.road])
    deck = road & np.any([ground.rect(*span) for span in _SPANS], axis=0)
    along = np.where(abs(ground.x - 482) < 12, ground.y, ground.x)  # one bridge runs toward us
    planks = Canvas(ground.width, ground.height)
    planks[road & stretch.inland(24)] = ground.pixels  # so that the sand stays brown in the fog
    edge = shift(deck, 0, 2) & ~road
    for down in range(5):
        piles = shift(edge, 0, down) & (ground.x % 12 < 2) & stretch.wet
        planks[piles] = np.where(ground.x % 2, MUD[1], MUD[2])
    planks[grow(deck) & ~road | edge] = MUD[1]
    planks[edge & shift(deck, 0, 1)] = MUD[2]
    planks[deck] = np.where(along // 4 * 7 % 5 < 2, OCHRE[5], DUSK[1])
    planks[deck & (along % 4 == 0)] = MUD[3]
    shadow = shift(deck, 2, 5) & stretch.wet
    stretch.taken |= grow(deck, 4)

    def lay(canvas: Canvas, _: float) -> None:
        canvas[shadow] = stretch.water[0]
        canvas.put(planks.recoloured(DAMP) if stretch.grimy else planks)

    stretch.flowing.append(lay)


def wade(stretch: Stretch, picture: Canvas | Sequence[Canvas], x: float, y: float) -> None:
    """Stand something in the water, over its broken reflection and inside a spreading ring."""
    stretch.stand(picture, x, y, DAMP, 0)
    ground = stretch.ground
    first = picture if isinstance(picture, Canvas) else picture[0]
    mirror = Canvas(ground.width, ground.height)
    mirror.put(Canvas.of(first.pixels[::-2][:12]), x - first.width // 2, y)
    reach = np.ptp(np.flatnonzero(first.painted[-4:].any(axis=0))) / 2
    stretch.taken |= ground.ellipse(x, y - 2, reach + 8, 9)

    def ripple(canvas: Canvas, phase: float) -> None:
        water = stretch.wet & canvas.holds(*stretch.water[1:3])
        reflection = np.where(ground.y % 2, shift(mirror.painted, 1, 0), mirror.painted)
        canvas.remap(reflection & water & ((ground.y - y) % 4 < 3), DARKER)
        ring = canvas.ellipse(x, y - 1, reach + 2 + phase * 5, 2 + phase * 2)
        rim = ring & ~(shift(ring, 2, 0) & shift(ring, -2, 0))
        canvas[rim & water] = stretch.water[3 if phase < 0.6 else 2]

    stretch.flowing.append(ripple)


def white_water(stretch: Stretch) -> None:
    """Streaks that race down the course, and boulders that break it."""
    spine = np.array(spline(path(_RAPIDS), closed=False, steps=30))
    ramp = stretch.water
    bed = stretch.ground.limb([(x, y, radius - 3) for x, y, radius in path(_RAPIDS)])

    def race(canvas: Canvas, phase: float) -> None:
        canvas[bed] = ramp[1 if stretch.grimy else 2]
        rng = random.Random(2)
        for _ in range(150):
            age = (phase + rng.random()) % 1
            head = int(rng.randrange(len(spine) - 30) + age * 22)
            aside = rng.uniform(-11, 11), rng.uniform(-11, 11)
            streak = spine[head : head + 2 + int(6 * math.sin(age * math.pi)), :2] + aside
            canvas[canvas.line(streak.tolist()) & stretch.wet] = rng.choice(
                (*ramp[3:], ramp[4], ramp[1])
            )
        for x, y in path(_BOULDERS):
            land.froth(canvas, Place(x + 1, y), 5, ramp[2:], phase + x / 7)

    stretch.flowing.append(race)
    for x, y in path(_BOULDERS):
        stretch.stand(grid(_BOULDER).outlined(INK[1]), x, y - 1, DAMP, 0)
