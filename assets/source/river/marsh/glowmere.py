"""The secret mere, lit by its great lotus."""

import math

import numpy as np

from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.motion import looped, swing
from assets.source.kit.palette import BRASS, INK, LEAF, PINK, STONE
from assets.source.kit.paths import Place
from assets.source.river import air, night
from assets.source.river.marsh.growth import cypress, willow
from assets.source.river.stretch import FRAMES, Stretch
from assets.source.settings.marsh.flora import lotus

_SHORE = "-40,2 -30,-12 -4,-14 24,-13 44,-4 42,10 22,19 -6,20 -30,15"
_TREES = "-42,-14 -30,-20 30,-20 44,-14 56,-2 62,14 52,28 -44,30 -58,20 38,34"
_BUDS = "-28,2 30,0 -16,15 20,14"
_WISPS = "-34,-8 -26,20 26,-16 38,18 -18,-26 8,24 48,-26 16,-32"


def paint(stretch: Stretch, x: int, y: int) -> None:
    middle = Place(x, y)
    pond = night.glade(stretch, middle, _SHORE)
    for number, (across, down) in enumerate(middle(_TREES)):
        tree = (willow if number % 3 == 1 else cypress)(7 + number % 2)
        stretch.stand(tree.recoloured(night.MOONLIT), across, down, None, 0)
    stretch.stand(_great_lotus(stretch.grimy), x, y + 5, None, 0)
    bud = (
        "..U.. .UTU. .TTS. eeeee"
        if stretch.grimy
        else "...w... .3.w.3. .34d43. 2334332 e22222e .eeeee."
    )
    for across, down in middle(_BUDS):
        stretch.stand(grid(bud), across, down, None, 0)
    glows = (STONE[0], STONE[1]) if stretch.grimy else (STONE[0], PINK[0], PINK[1])

    def shine(canvas: Canvas, phase: float) -> None:
        canvas[pond] = INK[1]
        spread = 30 + 5 * np.sin(canvas.y * 2.1 + phase * math.tau)
        away = np.hypot((canvas.x - x) / spread, (canvas.y - y - 5) / 13)
        for ring, colour in enumerate(glows):
            canvas[pond & (away < 1 - ring * 0.32)] = colour

    stretch.flowing.append(shine)
    air.fireflies(stretch, middle(_WISPS))


def _great_lotus(shut: bool) -> list[Canvas]:
    def draw(phase: float) -> Canvas:
        canvas = Canvas(55, 38)
        canvas.form(canvas.limb([(27, 26, 1.4), (26, 32, 1.2), (27, 38, 2)]), LEAF[:3], puff=6)
        petals = (INK[1], STONE[1], PINK[0], PINK[1]) if shut else PINK
        lotus(
            canvas,
            Place(27, 26, scale=23),
            petals,
            0 if shut else 0.92 + swing(phase) * 0.04,
            BRASS,
        )
        return canvas

    return looped(draw, FRAMES)
