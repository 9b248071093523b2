"""What is seen between two screens: lather while the next one loads, and then a wipe."""

import math
import random

import pygame
from pygame import Surface

from soapknights.devices import images
from soapknights.ui import colours
from soapknights.world.tuning import SCREEN

_WIPE_TICKS = 26
_BUBBLE_SPACING = 48
_FULL_RADIUS = _BUBBLE_SPACING * 0.75  # at which neighbours leave no gap
_LATHER = 90  # bubbles


class Lather:
    """Bubbles boil up over the last picture. It has its own, so the canvas is free meanwhile."""

    def __init__(self, canvas: Surface) -> None:
        self._last, self._picture = images.opaque(SCREEN), images.opaque(SCREEN)
        self._last.blit(canvas)
        self.age = 0
        dice = random.Random(0)
        # Each one's place across, its radius, its speed, and how far under the screen it starts.
        self._bubbles = [
            (
                dice.randrange(SCREEN[0]),
                dice.randint(3, 20),
                dice.uniform(7, 15),
                dice.randrange(260),
            )
            for _ in range(_LATHER)
        ]

    def picture(self) -> Surface:
        picture, span = self._picture, SCREEN[1] + 60
        picture.blit(self._last)
        for x, radius, speed, depth in self._bubbles:
            if (risen := self.age * speed - depth) > 0:
                at = x + 6 * math.sin(risen / 40 + x), SCREEN[1] + 30 - risen % span
                pygame.draw.circle(picture, colours.WATER, at, radius + 1, 2)
                pygame.draw.circle(picture, colours.FOAM, at, radius, 1)
                glint = at[0] - radius * 0.4, at[1] - radius * 0.4
                pygame.draw.circle(picture, colours.WHITE, glint, max(radius // 5, 1))
        return picture


class Wipe:
    """Bubbles swell across the old picture and wash it away. The new scene is live beneath."""

    def __init__(self, canvas: Surface) -> None:
        self._old = images.blank(SCREEN)
        self._old.blit(canvas)
        self._age = 0

    def advance(self) -> bool:
        self._age += 1
        return self._age >= _WIPE_TICKS

    def draw(self, canvas: Surface) -> None:
        bubbles = []
        for row, y in enumerate(range(0, SCREEN[1] + _BUBBLE_SPACING, _BUBBLE_SPACING * 7 // 8)):
            for x in range(
                row % 2 * _BUBBLE_SPACING // 2, SCREEN[0] + _BUBBLE_SPACING, _BUBBLE_SPACING
            ):
                delay = (x + y / 2) / 64 + 1.5 * math.sin(x * y)
                radius = (self._age - delay) * 3
                if radius > 1:
                    bubbles.append(((x, y), min(radius, _FULL_RADIUS)))
        for rim, colour in (
            (3, colours.WATER),
            (2, colours.WHITE),
            (0, self._old.get_colorkey() or 0),
        ):
            for centre, radius in bubbles:
                if radius < _FULL_RADIUS or not rim:
                    pygame.draw.circle(self._old, colour, centre, radius + rim)
        canvas.blit(self._old)
