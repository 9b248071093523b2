"""The secret pond, in a grove where it is always night."""

import math

import numpy as np

from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.masks import grow, shift, shrink, wave
from assets.source.kit.palette import (
    BRASS,
    DEEP,
    INK,
    LEAF,
    MUD,
    PEARL,
    STONE,
    WATER,
    WHITE,
    lookup,
)
from assets.source.kit.paths import Place
from assets.source.river import woods
from assets.source.river.laundry import linen
from assets.source.river.laundry.weather import DUSTY
from assets.source.river.stretch import Stretch

_NIGHT = lookup(
    dict(zip(LEAF, (INK[0], INK[1], WATER[0], PEARL[0]), strict=True))
    | {MUD[1]: INK[0], MUD[2]: STONE[0]}
)
_GROVE = "-52,2 -46,-10 -37,-16 -26,-20 26,-20 38,-16 -58,12 -46,22 62,18 50,26 -34,29 -62,0"
_STARS = "-22,-2 -14,6 18,-4 23,3 12,8 -26,4"
_FIREFLIES = "-36,-6 -30,16 30,-12 34,18 -44,-20 8,20 44,-24"


def paint(stretch: Stretch, x: int, y: int) -> None:
    ground, grove = stretch.ground, Place(x, y)
    glade = ground.blob(grove("-62,0 -40,-24 0,-27 40,-22 62,2 50,24 4,28 -44,24")) & ground.holds(
        *LEAF
    )
    fringe = grow(glade, 4) & (wave(ground.y + ground.x / 9, 2, (3, 1)) > 0)
    ground[(fringe | grow(glade, 2)) & ground.holds(*LEAF)] = LEAF[1]
    ground[glade] = LEAF[0]
    ground[shrink(glade, 3)] = DEEP[2]
    pond = ground.blob(grove("-36,0 -24,-10 -6,-9 14,-12 30,-6 30,6 18,12 6,18 -14,15 -24,8"))
    ground[grow(pond, 2)] = DEEP[3]
    ground[shift(pond, 0, -2)] = INK[0]
    stretch.taken |= grow(glade, 4)
    for number, (across, down) in enumerate(grove(_GROVE)):
        tree = (woods.pine if number % 2 else woods.oak)(7 + number % 3 // 2)
        stretch.stand(tree.recoloured(_NIGHT), across, down, None, 0)
    stretch.stand(linen.line("ww", 13, stretch.grimy, x), x + 4, y - 16, DUSTY, 0)
    for across, down in grove("-30,14 24,17 -25,17"):
        stretch.stand(grid("s...s s.s.x x.s.x x.x.x .xxx."), across, down, shadow=0)
    for across, down in grove("-16,21 14,21 34,14 -38,8 -12,-14 30,-11 0,23"):
        ground.centre(grid(".s. sls .s. .x."), across, down)
    moon = (MUD[3], MUD[4]) if stretch.grimy else (PEARL[1], WHITE)

    def shine(canvas: Canvas, phase: float) -> None:
        canvas[pond] = INK[1]
        spread = 19 + 4 * np.sin(canvas.y * 2.1 + phase * math.tau)
        glow = np.hypot((canvas.x - x) / spread, (canvas.y - y - 2) / 10) < 1
        canvas[pond & glow] = STONE[0] if stretch.grimy else WATER[0]
        canvas[pond & ~shift(pond, 0, -1) & (canvas.x % 9 < 6)] = STONE[1]
        disc = canvas.ellipse(x, y + 2, 8, 7) & ~canvas.ellipse(x + 5, y, 6.5, 5.5)
        for row in range(y - 6, y + 11):
            sway = round(math.sin(row * 0.8 + phase * math.tau) * 0.8)
            canvas[shift(disc, sway, 0) & (canvas.y == row)] = moon[row % 4 > 0]
        for number, (star_x, star_y) in enumerate(grove(_STARS)):
            lit = (phase + number * 0.37) % 1 < 0.6
            canvas.dot(star_x, star_y, moon[1] if lit else STONE[1])

    def glimmer(canvas: Canvas, phase: float) -> None:
        for number, (across, down) in enumerate(grove(_FIREFLIES)):
            age = (phase + number * 0.29) % 1
            if age < 0.7:
                spark = ".c. cdc .c." if 0.2 < age < 0.45 else "x"
                canvas.centre(grid(spark, x=BRASS[2]), across + age * 3, down - age * 4)

    stretch.flowing.append(shine)
    stretch.flying.append(glimmer)
