"""The pictures in the long gallery. Each fills a canvas of any size."""

from collections.abc import Callable

import numpy as np

from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.masks import Mask, shrink, wave
from assets.source.kit.palette import BRASS, CLEAR, INK, LEAF, MUD, PEARL, PINK, WATER, WHITE, Ramp
from assets.source.settings.castle.shapes import plate, swell
from assets.source.settings.castle.tones import (
    EMERALD,
    GOLD,
    RUBY,
    SAPPHIRE,
    STEEL,
    VELVET,
    WOOD,
    ramp_of,
)

Subject = Callable[[int, int], Canvas]
_SKIN = ramp_of("VyYY")


class _Sitting(Canvas):
    """Shoulders and a ruff. Its shapes are measured in heads, from the middle of the face."""

    def __init__(self, width: int, height: int, backing: Ramp, robe: Ramp) -> None:
        super().__init__(width, height, backing[0])
        self._size = min(width, height) * 0.23
        self[self.oval(-0.2, 0, 2, 2.2)] = backing[1]
        swell(self, self.oval(0, 3.4, 2, 2.5), robe)
        for ball in np.linspace(-1, 1, 5):
            self.form(self.oval(ball, 1.2 - ball**2 / 4, 0.34, 0.34), PEARL, puff=8)

    def at(self, x: float, y: float) -> tuple[float, float]:
        return self.width // 2 + x * self._size, self.height // 2 + y * self._size

    def oval(self, x: float, y: float, rx: float, ry: float) -> Mask:
        return self.ellipse(*self.at(x, y), rx * self._size, ry * self._size)

    def face(self) -> None:
        self.form(self.oval(0, 0.05, 0.88, 0.98), _SKIN, edge=MUD[1])
        for side in (-1, 1):
            self[self.oval(side * 0.6, 0.35, 0.14, 0.1)] = PINK[2]
            self[self.oval(side * 0.38, -0.05, 0.06, 0.13)] = INK[0]

    def crown(self, left: float = 0) -> None:
        points = [self.at(left + step * 0.25, -1.2 - step % 2 * 0.5) for step in range(-3, 4)]
        band = [self.at(left + 0.65, -0.8), self.at(left - 0.65, -0.8)]
        plate(self, self.polygon([*points, *band]), GOLD[1:])


def king(width: int, height: int) -> Canvas:
    sitter = _Sitting(width, height, SAPPHIRE, RUBY)
    swell(sitter, sitter.oval(0, 0, 1.2, 1.1), STEEL)
    sitter.face()
    sitter.form(sitter.oval(0, 1.05, 0.75, 0.7), STEEL, puff=20)
    for side in (-1, 1):
        sitter.form(sitter.oval(side * 0.4, 0.5, 0.45, 0.18), PEARL, puff=8, edge=STEEL[0])
    sitter.crown()
    return sitter


def lady(width: int, height: int) -> Canvas:
    sitter = _Sitting(width, height, EMERALD, VELVET)
    for side in (-1, 1):
        swell(sitter, sitter.oval(side * 0.95, 0.2, 0.5, 0.75), WOOD)
    sitter.face()
    sitter[sitter.oval(0, 0.6, 0.16, 0.07)] = RUBY[1]
    hat = [sitter.at(-0.9, -0.45), sitter.at(0.9, -0.45), sitter.at(0.7, -2.1)]
    sitter[sitter.polygon([hat[2], sitter.at(1.9, 0.2), sitter.at(1.5, 0.5)])] = PEARL[1]
    swell(sitter, sitter.polygon(hat), PINK, 14)
    return sitter


def duck(width: int, height: int) -> Canvas:
    sitter = _Sitting(width, height, VELVET, SAPPHIRE)
    swell(sitter, sitter.oval(-0.1, 0, 1.05, 1.05), GOLD, 80)
    swell(sitter, sitter.oval(0.95, 0.3, 0.7, 0.26), RUBY, 10)
    sitter[sitter.oval(0.3, -0.25, 0.12, 0.17)] = INK[0]
    sitter.crown(-0.1)
    return sitter


def champion(width: int, height: int) -> Canvas:
    sitter = _Sitting(width, height, RUBY, STEEL)
    swell(sitter, sitter.oval(-0.5, -1.2, 0.8, 0.5), WATER, 14)
    swell(sitter, sitter.oval(0, 0, 1.05, 1.05), (*PEARL, WHITE), 80)
    sitter[sitter.oval(0.2, 0.05, 0.82, 0.45)] = PINK[1]
    sitter[sitter.oval(0.25, 0.1, 0.68, 0.3)] = INK[0]
    for eye in (0, 0.5):
        sitter[sitter.oval(eye, 0.1, 0.07, 0.14)] = WATER[3]
    return sitter


def landscape(width: int, height: int) -> Canvas:
    canvas = Canvas(width, height, WATER[2])
    canvas[canvas.ellipse(width * 0.7, height * 0.3, 5)] = BRASS[3]
    for level, colour in ((0.55, PEARL[0]), (0.7, LEAF[2]), (0.85, LEAF[1])):
        canvas[canvas.y > height * level + wave(canvas.x, colour, (37, 3))] = colour
    tower = grid("..2.. .221. 22211 .wls. .wks. .wls. .wls. .wls.")
    canvas.stand(tower, width * 0.3, height * 0.75)
    return canvas


def cameo(subject: Subject) -> Canvas:
    """A small picture in an oval frame."""
    canvas = Canvas(35, 43)
    canvas.put(subject(31, 39), 2, 2)
    oval = canvas.ellipse(17, 21, 15, 19)
    canvas[~oval] = CLEAR
    plate(canvas, oval & ~shrink(oval, 2), GOLD)
    return canvas
