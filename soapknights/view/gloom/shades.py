"""Steps a finished picture down the palette's ramps, by a different amount at each pixel."""

from enum import IntEnum
from functools import cache

import pygame
from pygame import Color, Rect, Surface

from soapknights.devices import images
from soapknights.view.water.lens import colour_of
from soapknights.world.geometry import Point
from soapknights.world.tuning import SCREEN

_TONES = 51  # in each shade. A pixel's index is its tone plus its shade
RIM = _TONES - 1  # a tone that no colour is given: the outline of what lurks in the dark
CLEAR = 254  # in a stamp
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
    """`look` at the canvas, paint shades on `ambient` and on `rays`, and then `dim` it.

    Each pixel takes the lighter of its two shades.
    """

    def __init__(self) -> None:
        table = images.picture("sprites/darkness")
        *rows, own = ([table.get_at((x, y)) for x in range(_TONES)] for y in range(len(Shade)))
        # SDL cuts a colour to 3, 3 and 2 bits, and only then looks for the nearest in a palette.
        seen = [colour_of(each.r & 0xE0 | each.g >> 5 << 2 | each.b >> 6) for each in own[:RIM]]
        buffers = [bytearray(SCREEN[0] * SCREEN[1]) for _ in range(3)]
        self.tones, self.ambient, self.rays = (_indexed(each, _GREYS) for each in buffers)
        # SDL matches colours afresh whenever a surface is drawn on another, as the canvas often is.
        self._copy = images.opaque(SCREEN)
        self._intake = _indexed(buffers[0], seen + seen[:1] * (256 - RIM))
        self._dimmed = _indexed(buffers[0], [colour for row in rows for colour in row])
        self._dimmed.set_colorkey(Shade.LIT)
        # The same bytes as the channels of narrow pictures, which pygame blends many at a time.
        self._in_fours = [
            pygame.image.frombuffer(each, (SCREEN[0] // 4, SCREEN[1]), "BGRA") for each in buffers
        ]

    def look(self, canvas: Surface, area: Rect) -> None:
        self._copy.blit(canvas, area, area)
        self._intake.blit(self._copy, area, area)
        self.ambient.fill(Shade.LIT)
        self.rays.fill(Shade.NIGHT)

    def dim(self, canvas: Surface, area: Rect) -> None:
        tones, ambient, rays = self._in_fours
        ambient.blit(rays, special_flags=pygame.BLEND_RGBA_MAX)
        tones.blit(ambient, special_flags=pygame.BLEND_RGBA_ADD)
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


def _indexed(pixels: bytearray, palette: list[Color]) -> Surface:
    surface = pygame.image.frombuffer(pixels, SCREEN, "P")
    surface.set_palette(palette)
    return surface
