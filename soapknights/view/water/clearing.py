"""A ring of light that races across a foul pool, with clean water inside it."""

import math
from dataclasses import dataclass

import pygame
from pygame import Rect, Surface

from soapknights.ui import colours
from soapknights.world.geometry import Point

_SPEED, _HASTE = 2.5, 0.07  # pixels a tick at first, and how many more each tick
_RAGGED = 44  # how far ahead of the ring the scum is breaking up
_HOLE_GAP = 13
_BRIGHT = ((0, 3, colours.WHITE), (3, 3, colours.CREAM), (6, 4, colours.FOAM))
_GENTLE = ((0, 2, colours.FOAM),)
_ECHOES = ((16, 2, colours.FOAM), (28, 1, colours.FOAM), (46, 1, colours.WATER))


@dataclass(frozen=True)
class Clearing:
    centre: Point
    began: int

    def radius(self, tick: int) -> int:
        age = tick - self.began
        return round(age * (_SPEED + _HASTE * age))

    def since_passing(self, at: Point, tick: int) -> int:
        """For how many ticks the ring has been beyond a point. Negative until it gets there."""
        root = math.sqrt(_SPEED**2 + 4 * _HASTE * math.dist(at, self.centre))
        return tick - self.began - math.ceil((root - _SPEED) / (2 * _HASTE))

    def has_left(self, box: Rect, tick: int) -> bool:
        corners = box.topleft, box.topright, box.bottomleft, box.bottomright
        farthest = max(math.dist(self.centre, corner) for corner in corners)
        return self.radius(tick) > farthest + _ECHOES[-1][0]

    def dissolve(self, scum: Surface, area: Rect, view: Rect, tick: int) -> None:
        """Rub out what the ring has passed, and eat holes in what it is coming to."""
        key, radius, water = scum.get_colorkey(), self.radius(tick), area.move(view.topleft)
        assert key is not None
        _disc(scum, key, (self.centre[0] - view.x, self.centre[1] - view.y), radius)
        for row in range(water.top // _HOLE_GAP, water.bottom // _HOLE_GAP + 1):
            for column in range(water.left // _HOLE_GAP, water.right // _HOLE_GAP + 1):
                x = column * _HOLE_GAP + (row * 7 + column * column) % 9
                y = row * _HOLE_GAP + (column * 5 + row * row) % 8
                ahead = math.dist((x, y), self.centre) - radius
                if -_HOLE_GAP < ahead < min(_RAGGED, 2 * radius):
                    size = (1 - ahead / _RAGGED) * (6 + (row + column * 2) % 4)
                    pygame.draw.circle(scum, key, (x - view.x, y - view.y), size)

    def shine(self, water: Surface, view: Rect, tick: int, flashes: bool) -> None:
        centre = self.centre[0] - view.x, self.centre[1] - view.y
        for behind, width, colour in (*(_BRIGHT if flashes else _GENTLE), *_ECHOES):
            _disc(water, colour, centre, self.radius(tick) - behind, width)


def _disc(
    target: Surface, colour: pygame.typing.ColorLike, centre: Point, radius: int, width: int = 0
) -> None:
    if radius > 0:
        pygame.draw.circle(target, colour, centre, radius, width)
