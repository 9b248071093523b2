"""The real window: the canvas made large, with bars round it."""

import os

import pygame
from pygame import Rect, Surface

from soapknights import bundled, paths
from soapknights.devices.hush import hushed
from soapknights.devices.images import opaque
from soapknights.devices.scaling import REFUSALS, ByCard, ByProcessor, has_a_card
from soapknights.storage.settings import Scaler
from soapknights.world.tuning import SCREEN

_UNSEEN_DRIVERS = ("offscreen", "dummy", "evdev")
_DESKTOP_MARGIN = 80  # for a title bar and panels
_TITLE_BAR = 40  # which is all that is spared, if the window would otherwise be at its smallest
_NEARLY_TWICE = 1.85  # a window so large is filled, since a panel may have squeezed it
_RESIZINGS = (pygame.WINDOWRESTORED, pygame.WINDOWMAXIMIZED)
_SHOWN = (*_RESIZINGS, pygame.WINDOWSHOWN, pygame.WINDOWFOCUSGAINED)


class NoDisplayError(Exception):
    """There is nowhere to show a window."""


class Window:
    _way: ByCard | ByProcessor

    def __init__(
        self,
        scale: int = 0,
        fullscreen: bool = False,
        fill: bool = False,
        scaler: int = Scaler.AUTO,
    ) -> None:
        """A `scale` of 0 picks the largest that fits the desktop."""
        self.fill = fill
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
            self._open(self._size_for(scale), scaler)
        except pygame.error as error:
            raise NoDisplayError(f"the game needs a display to open its window ({error})") from None
        pygame.mouse.set_visible(False)
        pygame.key.stop_text_input()
        self.canvas = opaque(SCREEN)
        self.fullscreen = False
        self.minimised = False
        self._away = False  # minimised, and not given the focus since
        self._maximised = False
        self._scale_owed: int | None = None  # chosen while in full screen
        self.set_fullscreen(fullscreen)

    def _open(self, size: tuple[int, int], scaler: int) -> None:
        with bundled.from_any_folder(), hushed():
            by_card = scaler == Scaler.CARD or (scaler == Scaler.AUTO and has_a_card())
            self._window = pygame.Window("Soap Knights", size, resizable=True)
            try:
                self._way = ByCard(self._window) if by_card else ByProcessor(self._window)
            except REFUSALS:
                self._way = ByProcessor(self._window)
        self._window.minimum_size = SCREEN
        self._window.set_icon(pygame.image.load(paths.for_sdl(paths.ASSETS / "ui" / "icon.png")))

    def set_scaler(self, scaler: int) -> None:
        """SDL cannot change a window from one way to the other, so this opens another."""
        fullscreen = self.fullscreen
        self.set_fullscreen(False)
        size, position = self._window.size, self._window.position
        self.close()
        self._open(size, scaler)
        self._window.position = position
        self.set_fullscreen(fullscreen)

    @property
    def vsync(self) -> bool:
        """Whether a graphics card shows the frames, and so keeps them in time with the display."""
        return self._way.vsync

    @property
    def largest_scale(self) -> int:
        whole = int(_times_in(_desktop_less(_DESKTOP_MARGIN)))
        return max(whole, min(int(_times_in(_desktop_less(_TITLE_BAR))), 2), 1)

    @property
    def picture_area(self) -> Rect:
        """Where the canvas is in the window."""
        width, height = self._window.size
        scale = _times_in((width, height))
        if not (self.fill or _NEARLY_TWICE <= scale < 2):
            scale = int(scale)
        size = _scaled(max(scale, 1))
        return Rect((width - size[0]) // 2, (height - size[1]) // 2, *size)

    def to_canvas(self, position: tuple[int, int]) -> tuple[int, int]:
        area = self.picture_area
        x, y = position[0] - area.x, position[1] - area.y
        return x * SCREEN[0] // area.width, y * SCREEN[1] // area.height

    def type_at(self, box: Rect) -> None:
        """Have an input method list its candidates by this part of the canvas."""
        area = self.picture_area
        scale = area.width / SCREEN[0]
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

    def present(self, picture: Surface | None = None) -> None:
        """The canvas, or another picture in its place."""
        self._way.show(picture or self.canvas, self.picture_area)

    def close(self) -> None:
        self._way.close()
        self._window.destroy()

    def _size_for(self, scale: int) -> tuple[int, int]:
        largest: float = self.largest_scale
        if self.fill:
            largest = max(_times_in(_desktop_less(_DESKTOP_MARGIN)), largest)
        return _scaled(min(scale or largest, largest))


def _desktop_less(margin: int) -> tuple[int, int]:
    width, height = pygame.display.get_desktop_sizes()[0]
    return width, height - margin


def _times_in(size: tuple[int, int]) -> float:
    return min(size[0] / SCREEN[0], size[1] / SCREEN[1])


def _scaled(times: float) -> tuple[int, int]:
    return round(SCREEN[0] * times), round(SCREEN[1] * times)
