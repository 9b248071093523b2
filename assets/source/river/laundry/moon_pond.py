"""The secret pond, in a grove where it is always night."""

import math

import numpy as np

from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.masks import shift
from assets.source.kit.palette import (
    INK,
    MUD,
    PEARL,
    STONE,
    WATER,
    WHITE,
)
from assets.source.kit.paths import Place
from assets.source.river import air, night, woods
from assets.source.river.laundry import linen
from assets.source.river.laundry.weather import DUSTY
from assets.source.river.stretch import Stretch

_SHORE = "-36,0 -24,-10 -6,-9 14,-12 30,-6 30,6 18,12 6,18 -14,15 -24,8"
_GROVE = "-52,2 -46,-10 -37,-16 -26,-20 26,-20 38,-16 -58,12 -46,22 62,18 50,26 -34,29 -62,0"
_STARS = "-22,-2 -14,6 18,-4 23,3 12,8 -26,4"
_FIREFLIES = "-36,-6 -30,16 30,-12 34,18 -44,-20 8,20 44,-24"


def paint(stretch: Stretch, x: int, y: int) -> None:
    ground, grove = stretch.ground, Place(x, y)
    pond = night.glade(stretch, grove, _SHORE)
    for number, (across, down) in enumerate(grove(_GROVE)):
        tree = (woods.pine if number % 2 else woods.oak)(7 + number % 3 // 2)
        stretch.stand(tree.recoloured(night.MOONLIT), across, down, None, 0)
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

    stretch.flowing.append(shine)
    air.fireflies(stretch, grove(_FIREFLIES))
