"""Steps a finished picture down the palette's ramps, by a different amount at each pixel."""

from enum import IntEnum
from functools import cache

import pygame
from pygame import Color, Rect, Surface

from soapknights.devices import images
from soapknights.view.water.lens import colour_of
from soapknights.world.geometry import Point
from soapknights.world.tuning import SCREEN

_TONES = 63  # in each shade. A pixel's index is its tone plus its shade
RIM = _TONES - 1  # a tone that no colour is given: the outline of what lurks in the dark
CLEAR = 254  # in a stamp
_GREYS = [Color(index, index, index) for index in range(256)]


class Shade(IntEnum):
    NIGHT = 0
    DUSK = _TONES
    DIM = 2 * _TONES
    SOFT = 3 * _TONES
    LIT = 255  # The sum stops here whatever the tone, and such a pixel is left as it was.


class Shades:
    """Paint each pixel's shade on `light`. Then `look` at the canvas, and `dim` it."""

    def __init__(self) -> None:
        table = images.picture("sprites/darkness")
        *colours, rim = ([table.get_at((x, y)) for y in range(5)] for x in range(table.width))
        # SDL tells colours apart by 3, 3 and 2 bits, so a few near neighbours share a tone.
        tones = {(own.r >> 5 << 5 | own.g >> 5 << 2 | own.b >> 6): rest for *rest, own in colours}
        columns = [*tones.values(), *[rim] * (_TONES - len(tones))]
        seen = [colour_of(index) for index in tones]
        picture, light = (bytearray(SCREEN[0] * SCREEN[1]) for _ in range(2))
        # SDL matches colours afresh whenever a surface is drawn on another, as the canvas often is.
        self._copy = images.opaque(SCREEN)
        self._intake = _indexed(picture, seen + seen[:1] * (256 - len(seen)))
        self.tones, self.light = _indexed(picture, _GREYS), _indexed(light, _GREYS)
        self._dimmed = _indexed(picture, [each[shade] for shade in range(4) for each in columns])
        self._dimmed.set_colorkey(Shade.LIT)
        # As channels of a picture a quarter as wide, which pygame adds many at a time.
        self._sum, self._addend = (
            pygame.image.frombuffer(each, (SCREEN[0] // 4, SCREEN[1]), "BGRA")
            for each in (picture, light)
        )

    def look(self, canvas: Surface, area: Rect) -> None:
        self._copy.blit(canvas, area, area)
        self._intake.blit(self._copy, area, area)

    def dim(self, canvas: Surface, area: Rect) -> None:
        self._sum.blit(self._addend, special_flags=pygame.BLEND_RGBA_ADD)
        canvas.blit(self._dimmed, area, area)


@cache
def shades() -> Shades:
    """One serves every view, since it keeps nothing from one picture to the next."""
    return Shades()


def stamp(size: Point, fill: int = CLEAR) -> Surface:
    """A surface of shades or tones, to draw on `light` or on `tones`."""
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
