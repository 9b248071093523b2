"""Steps a finished picture down the palette's ramps, by a different amount at each pixel."""

from collections.abc import Iterable
from enum import IntEnum
from functools import cache

import pygame
from pygame import Color, Rect, Surface

from soapknights.devices import images
from soapknights.devices.images import Blit
from soapknights.view.water.lens import colour_of
from soapknights.world.geometry import Point
from soapknights.world.tuning import SCREEN

_TONES = 51  # in each shade. A pixel's index is its tone plus its shade
RIM = _TONES - 1  # a tone that no colour is given: the outline of what lurks in the dark
CLEAR = 254  # in a stamp
_AREA = SCREEN[0] * SCREEN[1]
_GREYS = [Color(index, index, index) for index in range(256)]


class Shade(IntEnum):
    """In the order of the rows of `sprites/darkness.png`, whose last is the colours themselves."""

    NIGHT = 0
    DUSK = _TONES
    DIM = 2 * _TONES
    GLOW = 3 * _TONES  # firelight
    SOFT = 4 * _TONES
    LIT = 255  # The sum stops here whatever the tone, and such a pixel is left as it was.


class Shades:
    """`look` at the canvas, give each pixel a shade on `light`, and then `dim` the canvas.

    What is painted on `shapes`, or given to `brighten`, can only make a pixel lighter.
    """

    def __init__(self) -> None:
        table = images.picture("sprites/darkness")
        *rows, own = ([table.get_at((x, y)) for x in range(_TONES)] for y in range(len(Shade)))
        # SDL cuts a colour to 3, 3 and 2 bits, and only then looks for the nearest in a palette.
        seen = [colour_of(each.r & 0xE0 | each.g >> 5 << 2 | each.b >> 6) for each in own[:RIM]]
        buffers = [bytearray(_AREA) for _ in range(3)]
        self.tones, self.light, self.shapes = (_indexed(each, _GREYS) for each in buffers)
        # SDL matches colours afresh whenever a surface is drawn on another, as the canvas often is.
        self._copy = images.opaque(SCREEN)
        self._intake = _indexed(buffers[0], seen + seen[:1] * (256 - RIM))
        self._dimmed = _indexed(buffers[0], [colour for row in rows for colour in row])
        self._dimmed.set_colorkey(Shade.LIT)
        self._tones, self._light, self._shapes = (in_fours(each, SCREEN) for each in buffers)
        # SDL fills a large area by a way that is several times slower than a copy.
        self._night, self._day = (_indexed(bytearray([each]) * _AREA, _GREYS) for each in (0, 255))

    def look(self, canvas: Surface, area: Rect) -> None:
        self._copy.blit(canvas, area, area)
        self._intake.blit(self._copy, area, area)
        self.light.blit(self._day)
        self.shapes.blit(self._night)

    def brighten(self, lights: Iterable[Blit]) -> None:
        """By its shapes, and by these, which are `in_fours` and placed in fours."""
        self._light.fblits([(self._shapes, (0, 0)), *lights], pygame.BLEND_RGBA_MAX)

    def dim(self, canvas: Surface, area: Rect) -> None:
        self._tones.blit(self._light, special_flags=pygame.BLEND_RGBA_ADD)
        canvas.blit(self._dimmed, area, area)


@cache
def shades() -> Shades:
    """One serves every view, since it keeps nothing from one picture to the next."""
    return Shades()


def stamp(size: Point, fill: int = CLEAR) -> Surface:
    """A surface of shades or tones, to draw on those of `Shades`."""
    surface = Surface(size, depth=8)
    surface.set_palette(_GREYS)
    surface.fill(fill)
    surface.set_colorkey(CLEAR)
    return surface


def packed(surface: Surface) -> Surface:
    surface.set_colorkey(CLEAR, pygame.RLEACCEL)
    return surface


def in_fours(pixels: bytes | bytearray, size: Point) -> Surface:
    """Shades as the channels of a picture a quarter as wide, which pygame blends many at a time."""
    return pygame.image.frombuffer(pixels, (size[0] // 4, size[1]), "BGRA")


def _indexed(pixels: bytearray, palette: list[Color]) -> Surface:
    surface = pygame.image.frombuffer(pixels, SCREEN, "P")
    surface.set_palette(palette)
    return surface
