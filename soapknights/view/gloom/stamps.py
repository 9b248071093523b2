"""Shapes of light and shadow: pools with dithered edges, and the shapes of pictures."""

from functools import cache, lru_cache
from typing import NamedTuple
from weakref import WeakKeyDictionary

import pygame
from pygame import Mask, Rect, Surface

from soapknights.devices.images import Blit
from soapknights.ui import colours
from soapknights.view.gloom.shades import RIM, Shade, in_fours, packed, stamp
from soapknights.world.geometry import Point

_WEAVE = 64  # the side of a piece of dither
_FRINGE = 5  # the widest that each of a pool's three bands of dither is
_EYES = (colours.WHITE, colours.CREAM, colours.GOLD, colours.ORANGE, colours.RED)

Rings = tuple[tuple[Shade, float], ...]  # each shade of a light, and the share that it fills

_made: WeakKeyDictionary[Surface, dict[Shade | str, Surface]] = WeakKeyDictionary()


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


@lru_cache(maxsize=96)
def _shifted(reach: int, rings: Rings, length: int, shift: int) -> Surface:
    pixels, size = _light(reach, rings, length)
    return in_fours(bytes(shift) + pixels[: len(pixels) - shift], size)


@lru_cache(maxsize=32)
def _light(reach: int, rings: Rings, length: int) -> tuple[bytes, Point]:
    """With room on its right to be shifted into."""
    surface = stamp(((2 * reach + length + 7) // 4 * 4, 2 * reach), Shade.NIGHT)
    for shade, share in rings:
        inset = round(reach * (1 - share) / 2) * 2
        surface.blit(_pool(shade, reach - inset, length), (inset, inset))
    return surface.get_buffer().raw, surface.size


@lru_cache(maxsize=64)
def _billow(shade: Shade, radius: int) -> Surface:
    return packed(_pool(shade, radius))


def _pool(shade: Shade, radius: int, length: int = 0) -> Surface:
    """A disc, or one drawn out sideways. Its edge thins away in three steps."""
    surface = stamp((2 * radius + length, 2 * radius))
    box = surface.get_rect()
    fringe = 1 + radius // 8 if shade is Shade.GLOW else min(1 + radius // 14, _FRINGE)
    for holes in (1, 2, 3, 0):
        pygame.draw.rect(surface, shade, box, border_radius=box.height // 2)
        if holes:
            corners = range(0, surface.width, _WEAVE), range(0, surface.height, _WEAVE)
            surface.fblits([(_holes(holes), (x, y)) for x in corners[0] for y in corners[1]])
        box.inflate_ip(-2 * fringe, -2 * fringe)
        if box.height <= 0:
            break
    return surface


@cache
def _holes(kept: int) -> Surface:
    """It clears all but so many pixels in every four."""
    weave = stamp((_WEAVE, _WEAVE))
    for across, down in ((0, 0), (1, 1), (1, 0))[:kept]:
        for y in range(down, _WEAVE, 2):
            for x in range(across, _WEAVE, 2):
                weave.set_at((x, y), 0)
    weave.set_colorkey(0)
    return weave


def silhouette(image: Surface, shade: Shade) -> Surface:
    made = _made.setdefault(image, {})
    if shade not in made:
        made[shade] = packed(_painted(stamp(image.size), pygame.mask.from_surface(image), shade))
    return made[shade]


def eyes(image: Surface) -> Surface:
    """Light for all that is white or fiery in a picture."""
    made = _made.setdefault(image, {})
    if "eyes" not in made:
        surface = stamp(image.size)
        for colour in _EYES:
            _painted(surface, pygame.mask.from_threshold(image, colour, (1, 1, 1)), Shade.LIT)
        made["eyes"] = packed(surface)
    return made["eyes"]


def outline(image: Surface) -> Surface:
    made = _made.setdefault(image, {})
    if "outline" not in made:
        whole = pygame.mask.from_surface(image)
        inside = whole
        for step in ((1, 0), (-1, 0), (0, 1), (0, -1)):
            inside = inside.overlap_mask(whole, step)
        whole.erase(inside, (0, 0))
        made["outline"] = packed(_painted(stamp(image.size), whole, RIM))
    return made["outline"]


def _painted(surface: Surface, mask: Mask, index: int) -> Surface:
    return mask.to_surface(surface, setcolor=(index, index, index), unsetcolor=None)
