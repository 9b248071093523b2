"""Shapes of light and shadow: pools with dithered edges, and the shapes of pictures."""

from functools import cache, lru_cache
from typing import NamedTuple

import pygame
from pygame import Mask, Rect, Surface

from soapknights.devices import images
from soapknights.devices.images import Blit
from soapknights.ui import colours
from soapknights.view.gloom.shades import CLEAR, RIM, Shade, in_fours, packed, stamp
from soapknights.world.geometry import Point

_BAYER = (0, 2), (3, 1)
# Each of the three bands of dither at a ring's edge is so many pixels wide, or less.
_FRINGE = 5
_SOFTEST, _FIERY_FRINGE = 0.09, 0.13  # as shares of the light's reach
_EYES = (colours.WHITE, colours.CREAM, colours.GOLD, colours.ORANGE, colours.RED)

Rings = tuple[tuple[Shade, float], ...]  # each shade of a light, and the share that it fills


class Light(NamedTuple):
    at: Point
    reach: int
    rings: Rings
    length: int = 0  # by which it is drawn out sideways

    def placed(self, view: Rect) -> Blit:
        """As `Shades.brighten` takes it."""
        x, y = _corner(self.at, self.reach, self.length, view)
        return _shifted(self.reach, self.rings, self.length, x % 4), (x // 4, y)


def billow(shade: Shade, radius: int, at: Point, view: Rect) -> Blit:
    return _billow(shade, radius), _corner(at, radius, 0, view)


def _corner(at: Point, radius: int, length: int, view: Rect) -> Point:
    """On even pixels of the level, so that a dither stays still as it moves."""
    return ((at[0] - radius - length // 2) & ~1) - view.x, ((at[1] - radius) & ~1) - view.y


@images.derived
@lru_cache(maxsize=40)
def _shifted(reach: int, rings: Rings, length: int, shift: int) -> Surface:
    pixels, size = _pool(reach, rings, length, Shade.NIGHT)
    return in_fours(bytes(shift) + pixels[: len(pixels) - shift], size)


@lru_cache(maxsize=64)
def _billow(shade: Shade, radius: int) -> Surface:
    pixels, size = _pool(radius, ((shade, 1),), 0, CLEAR)
    surface = stamp(size)
    surface.get_buffer().write(pixels)
    return packed(surface)


@images.derived
@lru_cache(maxsize=20)
def _pool(reach: int, rings: Rings, length: int, outside: int) -> tuple[bytes, Point]:
    """A cone less a dither, cut into rings. It has room on its right to be shifted into."""
    size = width, height = (2 * reach + length + 7) // 4 * 4, 2 * reach
    cone, surface = pygame.transform.scale(_cone(), (height, height)), stamp(size, 0)
    ridge = pygame.transform.scale(cone.subsurface(reach, 0, 1, height), (length, height))
    surface.blit(cone)
    surface.blit(ridge, (reach, 0))
    surface.blit(cone, (reach + length, 0), (reach, 0, reach, height))
    fiery = any(shade is Shade.GLOW for shade, _ in rings)
    step = round(255 * (_FIERY_FRINGE if fiery else min(_FRINGE / reach, _SOFTEST)))
    dither = b"".join(bytes(step * each for each in row) * (width // 2) for row in _BAYER) * reach
    heights = bytearray(surface.get_buffer().raw)
    in_fours(heights, size).blit(in_fours(dither, size), special_flags=pygame.BLEND_RGBA_SUB)
    cuts = bytearray([outside]) * 256
    for shade, share in rings:
        lowest = 1 + round(255 * (1 - share))
        cuts[lowest:] = [shade] * (256 - lowest)
    return bytes(heights.translate(cuts)), size


@cache
def _cone() -> Surface:
    """Its height is 255 in the middle, and falls evenly to its rim."""
    cone = stamp((512, 512), 0)
    for height in range(1, 256):
        pygame.draw.circle(cone, height, (256, 256), 257 - height, width=3)
    cone.set_colorkey(None)
    return cone


@images.derived
@lru_cache(maxsize=512)
def silhouette(image: Surface, shade: Shade) -> Surface:
    return packed(_painted(stamp(image.size), pygame.mask.from_surface(image), shade))


@images.derived
@lru_cache(maxsize=128)
def eyes(image: Surface) -> Surface:
    """Light for all that is white or fiery in a picture."""
    surface = stamp(image.size)
    for colour in _EYES:
        _painted(surface, pygame.mask.from_threshold(image, colour, (1, 1, 1)), Shade.LIT)
    return packed(surface)


@images.derived
@lru_cache(maxsize=128)
def outline(image: Surface) -> Surface:
    whole = inside = pygame.mask.from_surface(image)
    for step in ((1, 0), (-1, 0), (0, 1), (0, -1)):
        inside = inside.overlap_mask(whole, step)
    whole.erase(inside, (0, 0))
    return packed(_painted(stamp(image.size), whole, RIM))


def _painted(surface: Surface, mask: Mask, index: int) -> Surface:
    return mask.to_surface(surface, setcolor=(index, index, index), unsetcolor=None)
