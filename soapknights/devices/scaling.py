"""Two ways to get the canvas onto the window, large: by the processor, or by a graphics card."""

import os
import sys
import time
from pathlib import Path

import pygame
from pygame import Rect, Surface
from pygame._sdl2 import sdl2
from pygame._sdl2.video import Renderer, Texture

from soapknights.world.tuning import SCREEN

REFUSALS = (pygame.error, sdl2.error)

_NEAREST, _SMOOTH = 0, 1
_TRIAL_SIZE = 1920, 1080
_TRIALS = 3
_QUICK = 0.003  # seconds for a trial
_CARDS = ("dri/renderD*", "nvidia0", "dxg")  # as Linux lists them in /dev


class ByProcessor:
    vsync = False

    def __init__(self, window: pygame.Window) -> None:
        if pygame.display.get_driver() == "x11":
            # Or SDL sends the finished picture through OpenGL after all.
            os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
        self._window = window
        window.get_surface()

    def show(self, canvas: Surface, area: Rect) -> None:
        surface = self._window.get_surface()
        whole = surface.get_rect()
        for bar in (
            (0, 0, whole.width, area.top),
            (0, area.bottom, whole.width, whole.height),
            (0, 0, area.left, whole.height),
            (area.right, 0, whole.width, whole.height),
        ):
            surface.fill("black", bar)
        if whole.contains(area) and _same_format(surface, canvas):
            pygame.transform.scale(canvas, area.size, surface.subsurface(area))
        else:
            surface.blit(pygame.transform.scale(canvas, area.size), area)
        self._window.flip()

    def close(self) -> None:
        """Its surface goes with the window."""


def _same_format(one: Surface, other: Surface) -> bool:
    return one.get_bitsize() == other.get_bitsize() and one.get_masks() == other.get_masks()


class ByCard:
    vsync = True

    def __init__(self, window: pygame.Window) -> None:
        self.renderer = Renderer(window, vsync=True, target_texture=True)
        self._small = Texture(self.renderer, SCREEN, streaming=True, scale_quality=_NEAREST)
        self._large: Texture | None = None

    def show(self, canvas: Surface, area: Rect) -> None:
        self.draw(canvas, area)
        self.renderer.present()

    def draw(self, canvas: Surface, area: Rect) -> None:
        self._small.update(canvas)
        times, over = divmod(area.width, SCREEN[0])
        picture = self._enlarged(times + 1) if over else self._small
        self.renderer.draw_color = "black"
        self.renderer.clear()
        picture.draw(dstrect=area)

    def close(self) -> None:
        """These must go before their window does."""
        del self._large, self._small, self.renderer

    def _enlarged(self, times: int) -> Texture:
        """Made larger by a whole number, to be smoothed down: so its pixels look all one size."""
        size = SCREEN[0] * times, SCREEN[1] * times
        if self._large is None or self._large.get_rect().size != size:
            self._large = Texture(self.renderer, size, target=True, scale_quality=_SMOOTH)
        self.renderer.target = self._large
        self._small.draw()
        self.renderer.target = None
        return self._large


def has_a_card() -> bool:
    """A virtual machine may offer one that is only software, so it is put to a trial."""
    if pygame.display.get_driver() == "dummy":
        return False  # Direct3D would be tried on a window that does not exist.
    if sys.platform == "linux" and not any(any(Path("/dev").glob(each)) for each in _CARDS):
        return False  # The trial alone would load all that software.
    return is_quick()


def is_quick() -> bool:
    window = pygame.Window(size=SCREEN, hidden=True)
    try:
        return _trial(Renderer(window, accelerated=1, target_texture=True)) < _QUICK
    except REFUSALS:
        return False
    finally:
        window.destroy()


def _trial(renderer: Renderer) -> float:
    """The quickest that it fills a large screen. Reading a pixel back makes it finish."""
    small = Texture.from_surface(renderer, Surface(SCREEN))
    large = Texture(renderer, _TRIAL_SIZE, target=True)
    renderer.target, times = large, []
    for _ in range(_TRIALS):
        began = time.perf_counter()
        small.draw()
        renderer.to_surface(area=Rect(0, 0, 1, 1))
        times.append(time.perf_counter() - began)
    renderer.target = None  # Or each would keep the other, until after their window had gone.
    return min(times)
