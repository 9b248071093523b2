"""One dark rectangle, with its smoky edge and the wave of light that ends it."""

import math
from collections.abc import Sequence
from itertools import pairwise

import pygame
from pygame import Rect, Surface, Vector2

from soapknights.view.gloom.shades import Shade
from soapknights.view.gloom.stamps import pool_at
from soapknights.world.geometry import Point
from soapknights.world.toys.darkness import Darkness

# How far past the rectangle's own billows each shade spills.
_SPILLS = {Shade.SOFT: 36, Shade.DIM: 24, Shade.DUSK: 12, Shade.NIGHT: 0}
_BILLOW, _BILLOW_GAP = 36, 48  # the radius of those along an edge, and from one to the next
_AROUND = 2 * (max(_SPILLS.values()) + _BILLOW)
_DAWN_WAITS, _DAWN_TICKS = 24, 84  # for the last lamp to catch, and then to cross any screen
_DAWN = {Shade.DUSK: 0, Shade.DIM: 20, Shade.GLOW: 40, Shade.LIT: 72}  # pixels behind its front
_RAYS = 40


class Hall:
    def __init__(self, darkness: Darkness) -> None:
        self.darkness = darkness
        self.extent = darkness.box.inflate(_AROUND, _AROUND)
        self.dawn: Point | None = None  # where it began to lift
        self._age = -_DAWN_WAITS
        self._billows = _billows_round(darkness.box)

    @property
    def lifted(self) -> bool:
        return self._age >= _DAWN_TICKS

    @property
    def radius(self) -> int:
        """Of the wave that lifts it."""
        return round(self._age * (5 + self._age / 12)) if self._age > 0 else 0

    def lift(self, source: Point) -> None:
        """Once a tick, after it has opened."""
        self.dawn = self.dawn or source
        self._age += 1

    def billows_near(self, view: Rect) -> list[Point]:
        return [*filter(view.inflate(_AROUND, _AROUND).collidepoint, self._billows)]

    def paint_dawn(self, light: Surface, view: Rect) -> None:
        """A sunburst, which turns as it grows."""
        middle = Vector2(self.dawn or (0, 0))
        for shade, behind in _DAWN.items():
            if (reach := self.radius - behind) <= 0:
                break
            size, spokes = 8 + reach // 40 * 4, []
            for ray in range(_RAYS):
                way = Vector2(1, 0).rotate(360 * ray / _RAYS + self._age / 4)
                spokes.append(middle + way * reach * (1.16 if ray % 2 else 0.9))
            pygame.draw.polygon(light, shade, [each - view.topleft for each in spokes])
            if shade is Shade.DUSK:
                light.fblits([pool_at(shade, size, (int(x), int(y)), view) for x, y in spokes])


def darken(light: Surface, halls: Sequence[Hall], view: Rect) -> None:
    """A shade at a time, so that halls which meet have no seam."""
    boxes = [hall.darkness.box.clip(view) for hall in halls]
    edges = [] if view in boxes else [at for hall in halls for at in hall.billows_near(view)]
    for shade, spill in _SPILLS.items():
        light.fblits([pool_at(shade, _BILLOW + spill, at, view) for at in edges])
    for box in boxes:
        light.fill(Shade.NIGHT, box.move(-view.x, -view.y))


def _billows_round(box: Rect) -> list[Point]:
    """Their middles, just far enough inside for them to bulge from its edge."""
    inner = box.inflate(-min(_BILLOW, box.width), -min(_BILLOW, box.height))
    corners = inner.topleft, inner.topright, inner.bottomright, inner.bottomleft, inner.topleft
    spots = []
    for start, end in pairwise(map(Vector2, corners)):
        count = math.ceil(start.distance_to(end) / _BILLOW_GAP) or 1
        spots += [start.lerp(end, step / count) for step in range(count)]
    return [
        (round(x + 7 * math.sin(number * 2.4)), round(y + 7 * math.cos(number * 1.7)))
        for number, (x, y) in enumerate(spots)
    ]
