"""Pictures as a map shows them: scaled, flipped, turned and tinted, with premultiplied alpha."""

import math
from bisect import bisect_right
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate

import pygame

from soapknights.tiled import Image, Layer, Picture, Tile
from soapknights.view.scenery.moods import Mood, as_surface, in_mood
from soapknights.view.scenery.patches import Patch, seal

TICKS_PER_SECOND = 60
_FOR_EVER = 2**62  # Tiled stops at a frame that has no duration


def nearest(value: float) -> int:
    """Round halves up, as Tiled does, so that a move by whole pixels changes nothing else."""
    return math.floor(value + 0.5)


@dataclass(eq=False)
class Look:
    """The frames of one tile, all of one size. A still tile has one. None may be drawn on."""

    frames: list[pygame.Surface]
    ends: list[int]  # the millisecond at which each frame ends

    @cached_property
    def patches(self) -> list[Patch]:
        return [seal(frame.copy()) for frame in self.frames]

    def patch_at(self, tick: int) -> Patch:
        ends = self.ends
        return self.patches[bisect_right(ends, tick * 1000 // TICKS_PER_SECOND % ends[-1])]


class Paintbox:
    """Makes the looks of one mood, each once."""

    def __init__(self, mood: Mood) -> None:
        self.mood = mood
        # The props, each known by its box, that keep another mood and so use another paintbox.
        self.borrowed: dict[tuple[int, int, int, int], Paintbox] = {}
        self._images: dict[Image, pygame.Surface] = {}
        self._looks: dict[tuple[object, ...], Look] = {}

    def load(self, tiles: Iterable[Tile]) -> None:
        """Read the images that some tiles need now: a file read during play would be felt."""
        for tile in tiles:
            for picture, _ in tile.frames or [(tile.picture, 0)]:
                self._image(picture.image)

    def _image(self, image: Image) -> pygame.Surface:
        if image not in self._images:
            self._images[image] = _premultiplied(in_mood(image, self.mood))
        return self._images[image]

    def look(
        self,
        tile: Tile,
        size: tuple[float, float],
        layer: Layer,
        rotation: float = 0,
        opacity: float = 1,
    ) -> Look:
        """A tile at a size (before it is turned), with a layer's tint and opacity."""
        width, height = (max(nearest(length), 1) for length in size)
        key = (tile, width, height, rotation, layer.tint, layer.opacity * opacity)
        if key not in self._looks:
            pictures, durations = zip(*tile.frames or [(tile.picture, 0)], strict=True)
            frames = [self._scaled(each, (width, height), tile.keeps_aspect) for each in pictures]
            self._looks[key] = Look(
                [_tinted(_turned(frame, tile, rotation), layer, opacity) for frame in frames],
                list(accumulate(duration or _FOR_EVER for duration in durations)),
            )
        return self._looks[key]

    def _scaled(self, picture: Picture, size: tuple[int, int], keep_aspect: bool) -> pygame.Surface:
        surface = self._image(picture.image).subsurface(picture.area)
        if size == surface.size:
            return surface
        if not keep_aspect:
            return pygame.transform.scale(surface, size)
        box = pygame.Surface(size, pygame.SRCALPHA)
        fitted = surface.get_rect().fit(box.get_rect())
        box.blit(pygame.transform.scale(surface, fitted.size), fitted)
        return box


def _premultiplied(image: Image) -> pygame.Surface:
    """Art with hard edges is so already, and then its looks need no pixels of their own."""
    plain = as_surface(image)
    multiplied = plain.premul_alpha()
    return plain if multiplied.get_buffer().raw == image.pixels else multiplied


def _turned(surface: pygame.Surface, tile: Tile, rotation: float) -> pygame.Surface:
    if tile.transposed:
        surface = pygame.transform.flip(pygame.transform.rotate(surface, 90), False, True)
    if tile.flip_x or tile.flip_y:
        surface = pygame.transform.flip(surface, tile.flip_x, tile.flip_y)
    return pygame.transform.rotate(surface, -(rotation % 360)) if rotation % 360 else surface


def _tinted(surface: pygame.Surface, layer: Layer, opacity: float) -> pygame.Surface:
    share = layer.opacity * opacity * layer.tint[3] / 255
    factors = [nearest(channel * share) for channel in (*layer.tint[:3], 255)]
    if min(factors) < 255:
        surface = surface.copy()
        surface.fill(factors, special_flags=pygame.BLEND_RGBA_MULT)
    return surface
