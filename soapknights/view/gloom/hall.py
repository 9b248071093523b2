"""One dark rectangle, with its smoky edge and the wave of light that ends it."""

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise

import pygame
from pygame import Rect, Surface, Vector2

from soapknights.devices import images
from soapknights.devices.images import Blit
from soapknights.view.gloom.shades import Shade, Shades, packed, stamp
from soapknights.view.gloom.stamps import billow
from soapknights.world.geometry import Point
from soapknights.world.terrain import cells_in
from soapknights.world.toys.darkness import Darkness

# How far past the rectangle's own billows each shade spills.
_SPILLS = {Shade.SOFT: 36, Shade.DIM: 24, Shade.DUSK: 12, Shade.NIGHT: 0}
_BILLOW, _BILLOW_GAP = 36, 48  # the radius of those along an edge, and from one to the next
_AROUND = 2 * (max(_SPILLS.values()) + _BILLOW)
_PALL = 160  # the side of the squares in which it is baked
_DAWN_WAITS, _DAWN_TICKS = 24, 84  # for the last lamp to catch, and then to cross any screen
_DUSK_FROM, _DUSK_HASTE = 56, 2  # the age that a wave runs back from, and how fast


class Hall:
    def __init__(self, darkness: Darkness) -> None:
        self.darkness = darkness
        self.extent = darkness.box.inflate(_AROUND, _AROUND)
        self.dawn: Point | None = None  # where it began to lift
        self._age = _DAWN_TICKS if darkness.opened else -_DAWN_WAITS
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

    def close_in(self, on: Point) -> None:
        """Once a tick, while it is not open. If it had lifted, its wave runs back."""
        self._age = max(min(self._age, _DUSK_FROM) - _DUSK_HASTE, -_DAWN_WAITS)
        self.dawn = on if self._age > 0 else None

    def billows_near(self, view: Rect) -> list[Point]:
        return [*filter(view.inflate(_AROUND, _AROUND).collidepoint, self._billows)]

    def clear(self, screen: Shades, view: Rect) -> None:
        """All that its wave has passed."""
        if self.dawn and self.radius:
            middle = self.dawn[0] - view.x, self.dawn[1] - view.y
            pygame.draw.circle(screen.light, Shade.LIT, middle, self.radius)

    def crest(self, shade: Shade, view: Rect) -> Iterator[Blit]:
        """The billows along that wave."""
        size = 4 * min(4 + self.radius // 24, 10)
        count, around = self.radius * 6 // size, view.inflate(2 * size, 2 * size)
        for step in range(count):
            reach = self.radius + size / 4 * math.sin(step * 2.4)
            x, y = Vector2(reach, 0).rotate(360 * step / count) + (self.dawn or (0, 0))
            if around.collidepoint(x, y) and self.extent.collidepoint(x, y):
                yield billow(shade, size, (int(x), int(y)), view)


def darken(screen: Shades, halls: Sequence[Hall], view: Rect) -> None:
    for column, row in cells_in(view, _PALL):
        area = Rect(column * _PALL, row * _PALL, _PALL, _PALL)
        if near := tuple(hall for hall in halls if area.colliderect(hall.extent)):
            screen.light.blit(_pall(near, area.topleft), (area.x - view.x, area.y - view.y))


@images.derived
@lru_cache(maxsize=64)
def _pall(halls: tuple[Hall, ...], corner: Point) -> Surface:
    """One square of their dark. A shade at a time, so that halls which meet have no seam."""
    area, pall = Rect(corner, (_PALL, _PALL)), stamp((_PALL, _PALL))
    edges = [at for hall in halls for at in hall.billows_near(area)]
    for shade, spill in _SPILLS.items():
        pall.fblits([billow(shade, _BILLOW + spill, at, area) for at in edges])
    for hall in halls:
        pall.fill(Shade.NIGHT, hall.darkness.box.clip(area).move(-area.x, -area.y))
    return packed(pall)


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
