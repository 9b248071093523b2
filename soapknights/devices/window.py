"""The real window: the canvas scaled by a whole number, with bars round it."""

import os

import pygame
from pygame import Rect, Surface

from soapknights import paths
from soapknights.devices import bundled
from soapknights.devices.hush import hushed
from soapknights.devices.images import opaque
from soapknights.world.tuning import SCREEN

_UNSEEN_DRIVERS = ("offscreen", "dummy", "evdev")
_DESKTOP_MARGIN = 80  # for title bars and panels
_RESIZINGS = (pygame.WINDOWRESTORED, pygame.WINDOWMAXIMIZED)
_SHOWN = (*_RESIZINGS, pygame.WINDOWSHOWN, pygame.WINDOWFOCUSGAINED)


class NoDisplayError(Exception):
    """There is nowhere to show a window."""


class Window:
    def __init__(self, scale: int = 0, fullscreen: bool = False) -> None:
        """A `scale` of 0 picks the largest that fits the desktop."""
        # Or Windows stretches the window on a scaled display, and blurs the pixels.
        os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
        try:
            with hushed():
                pygame.display.init()
            # With no display SDL falls back on a driver that shows nothing, and says nothing.
            if pygame.display.get_driver() in _UNSEEN_DRIVERS and not os.environ.get(
                "SDL_VIDEODRIVER"
            ):
                raise pygame.error("none was found")
            with bundled.from_any_folder():
                self._window = pygame.Window("Soap Knights", self._size_for(scale), resizable=True)
            self._window.get_surface()
        except pygame.error as error:
            raise NoDisplayError(f"the game needs a display to open its window ({error})") from None
        self._window.minimum_size = SCREEN
        self._window.set_icon(pygame.image.load(paths.for_sdl(paths.ASSETS / "ui" / "icon.png")))
        pygame.mouse.set_visible(False)
        pygame.key.stop_text_input()
        self.canvas = opaque(SCREEN)
        self.fullscreen = False
        self.minimised = False
        self._away = False  # minimised, and not given the focus since
        self._maximised = False
        self._scale_owed: int | None = None  # chosen while in full screen
        self.set_fullscreen(fullscreen)

    @property
    def largest_scale(self) -> int:
        width, height = pygame.display.get_desktop_sizes()[0]
        return max(min(width // SCREEN[0], (height - _DESKTOP_MARGIN) // SCREEN[1]), 1)

    @property
    def picture_area(self) -> Rect:
        """Where the canvas is in the window."""
        width, height = self._window.size
        scale = max(min(width // SCREEN[0], height // SCREEN[1]), 1)
        size = SCREEN[0] * scale, SCREEN[1] * scale
        return Rect((width - size[0]) // 2, (height - size[1]) // 2, *size)

    def to_canvas(self, position: tuple[int, int]) -> tuple[int, int]:
        area = self.picture_area
        scale = area.width // SCREEN[0]
        return (position[0] - area.x) // scale, (position[1] - area.y) // scale

    def type_at(self, box: Rect) -> None:
        """Have an input method list its candidates by this part of the canvas."""
        area = self.picture_area
        scale = area.width // SCREEN[0]
        pygame.key.set_text_input_rect(Rect([side * scale for side in box]).move(area.topleft))

    def handle(self, event: pygame.Event) -> None:
        kind = event.type
        if kind in (pygame.WINDOWMINIMIZED, *_SHOWN):
            self.minimised = kind == pygame.WINDOWMINIMIZED
        if kind in (pygame.WINDOWMINIMIZED, pygame.WINDOWFOCUSGAINED):
            self._away = self.minimised
        # Coming back from the task bar is also called being restored, and changes no size.
        elif kind in _RESIZINGS and not (self.fullscreen or self._away):
            self._maximised = kind == pygame.WINDOWMAXIMIZED

    def set_scale(self, scale: int) -> None:
        self._scale_owed = scale if self.fullscreen else None
        if not self.fullscreen:
            self._maximised = False
            self._window.restore()
            self._window.size = self._size_for(scale)
            self._window.position = pygame.WINDOWPOS_CENTERED

    def set_fullscreen(self, wanted: bool) -> None:
        if wanted != self.fullscreen:
            self.fullscreen = wanted
            if wanted:
                self._window.set_fullscreen(desktop=True)
            else:
                self._window.set_windowed()
                if self._scale_owed is not None:
                    self.set_scale(self._scale_owed)
                elif self._maximised:  # SDL forgets that it was.
                    self._window.maximize()

    def present(self) -> None:
        surface, area = self._window.get_surface(), self.picture_area
        whole = surface.get_rect()
        for bar in (
            (0, 0, whole.width, area.top),
            (0, area.bottom, whole.width, whole.height),
            (0, 0, area.left, whole.height),
            (area.right, 0, whole.width, whole.height),
        ):
            surface.fill("black", bar)
        if whole.contains(area) and _same_format(surface, self.canvas):
            pygame.transform.scale(self.canvas, area.size, surface.subsurface(area))
        else:
            surface.blit(pygame.transform.scale(self.canvas, area.size), area)
        self._window.flip()

    def close(self) -> None:
        self._window.destroy()

    def _size_for(self, scale: int) -> tuple[int, int]:
        scale = min(scale or self.largest_scale, self.largest_scale)
        return SCREEN[0] * scale, SCREEN[1] * scale


def _same_format(one: Surface, other: Surface) -> bool:
    return one.get_bitsize() == other.get_bitsize() and one.get_masks() == other.get_masks()
