"""A stack of scenes. Changes wait until the scene that asked for them has finished its turn."""

import math
from collections.abc import Callable

import pygame
from pygame import Surface

from soapknights.devices import images
from soapknights.scenes.stacked import Stacked
from soapknights.ui import colours
from soapknights.world.tuning import SCREEN

_WIPE_TICKS = 26
_BUBBLE_SPACING = 48
_FULL_RADIUS = _BUBBLE_SPACING * 0.75  # at which neighbours leave no gap


class SceneManager:
    def __init__(self) -> None:
        self.stack: list[Stacked] = []
        self._changes: list[Callable[[], None]] = []
        self._wipe: _Wipe | None = None
        self._canvas: Surface | None = None

    @property
    def top(self) -> Stacked:
        return self.stack[-1]

    def push(self, scene: Stacked) -> None:
        self._changes.append(lambda: self.stack.append(scene))

    def pop(self) -> None:
        self._changes.append(lambda: self.stack.pop().close())

    def swap(self, scene: Stacked) -> None:
        """Replace the top scene."""
        self.pop()
        self.push(scene)

    def go(self, scene: Stacked) -> None:
        """Replace the whole stack."""
        self._changes.append(self.clear)
        self.push(scene)

    def dismiss(self, kind: type[Stacked]) -> None:
        """Close the scene of that kind, if there is one, and all that is over it."""

        def change() -> None:
            while any(isinstance(scene, kind) for scene in self.stack):
                self.stack.pop().close()

        self._changes.append(change)

    def make_room(self) -> None:
        for scene in self.stack:
            scene.make_room()

    def clear(self) -> None:
        while self.stack:
            self.stack.pop().close()

    def apply_changes(self) -> None:
        if not self._changes:
            return
        before = self._shown()[:1]
        changes, self._changes = self._changes, []
        for change in changes:
            change()
        if self._canvas and self._shown()[:1] != before:
            self._wipe = _Wipe(self._canvas)
        if self.stack:
            self.top.enter()
            self.apply_changes()

    def update(self) -> None:
        self.top.update()
        if self._wipe and self._wipe.advance():
            self._wipe = None
        self.apply_changes()

    def draw(self, canvas: Surface) -> None:
        for scene in self._shown():
            scene.draw(canvas)
        if self._wipe:
            self._wipe.draw(canvas)
        self._canvas = canvas

    def _shown(self) -> list[Stacked]:
        """The last full screen, and the top overlay if there is one."""
        screens = [scene for scene in self.stack if not scene.overlay]
        return screens[-1:] + [scene for scene in self.stack[-1:] if scene.overlay]


class _Wipe:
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
