"""Pictures as a map shows them: scaled, flipped, turned and tinted, with premultiplied alpha."""

import math
from bisect import bisect_right
from collections import OrderedDict
from collections.abc import Callable, Hashable, Iterable, Sequence
from functools import cache, cached_property, lru_cache, partial
from itertools import accumulate
from weakref import WeakValueDictionary

import pygame

from soapknights.tiled import Layer, Picture, Tile
from soapknights.view.scenery.moods import Mood, as_surface, in_mood
from soapknights.view.scenery.patches import Patch, seal

TICKS_PER_SECOND = 60
_FOR_EVER = 2**62  # Tiled stops at a frame that has no duration
_SHEETS_KEPT, _LOOKS_KEPT = 4, 40
_SMALL = 32 * 32  # pixels; a look of no more is quick to make again


def nearest(value: float) -> int:
    """Round halves up, as Tiled does, so that a move by whole pixels changes nothing else."""
    return math.floor(value + 0.5)


class Look:
    """The frames of one tile, all of one size. A still tile has one. None may be drawn on.

    Only the first is made at once: a windmill's sails have two dozen, each as large as the view.
    """

    def __init__(self, frame: Callable[[int], pygame.Surface], durations: Sequence[int]) -> None:
        self._frame = frame
        self.first = frame(0)
        self.moves = len(durations) > 1
        self._ends = list(accumulate(each or _FOR_EVER for each in durations))  # milliseconds
        self._patches: dict[int, Patch] = {}

    @cached_property
    def sweep(self) -> pygame.Surface:
        """All of its frames, added up."""
        total = self.first.copy()
        for number in range(1, len(self._ends)):
            total.blit(self._frame(number), special_flags=pygame.BLEND_RGBA_ADD)
        return total

    def patch_at(self, tick: int) -> Patch:
        number = bisect_right(self._ends, tick * 1000 // TICKS_PER_SECOND % self._ends[-1])
        if number not in self._patches:
            self._patches[number] = seal(self._frame(number))
        return self._patches[number]


class _Originals:
    """The images of one mood, each read once. Only the latest sheets are kept unpacked."""

    def __init__(self, mood: Mood) -> None:
        self.image = cache(partial(in_mood, mood=mood))
        self._sheet = lru_cache(_SHEETS_KEPT)(as_surface)

    def cut(self, picture: Picture) -> pygame.Surface:
        image = self.image(picture.image)
        if picture.size == image.size:
            return as_surface(image).premul_alpha()
        return self._sheet(image).subsurface(picture.area).copy().premul_alpha()


class Paintbox:
    """Makes the looks of one mood. It keeps those that are in use, and the latest large ones."""

    def __init__(self, mood: Mood) -> None:
        self.mood = mood
        # The props, each known by its box, that keep another mood and so use another paintbox.
        self.borrowed: dict[tuple[int, int, int, int], Paintbox] = {}
        self._originals = _Originals(mood)
        self._looks: WeakValueDictionary[Hashable, Look] = WeakValueDictionary()
        self._latest: OrderedDict[Hashable, Look] = OrderedDict()

    def load(self, tiles: Iterable[Tile]) -> None:
        """Read the images that some tiles need now: a file read during play would be felt."""
        for tile in tiles:
            for picture, _ in tile.frames or [(tile.picture, 0)]:
                self._originals.image(picture.image)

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
        if (look := self._looks.get(key)) is None:
            pictures, durations = zip(*tile.frames or [(tile.picture, 0)], strict=True)
            cut = self._originals.cut

            def frame(number: int) -> pygame.Surface:
                scaled = _scaled(cut(pictures[number]), (width, height), tile.keeps_aspect)
                return _tinted(_turned(scaled, tile, rotation), layer, opacity)

            look = self._looks[key] = Look(frame, durations)
        if width * height > _SMALL:
            self._latest[key] = look
            self._latest.move_to_end(key)
            if len(self._latest) > _LOOKS_KEPT:
                self._latest.popitem(last=False)
        return look


def _scaled(surface: pygame.Surface, size: tuple[int, int], keep_aspect: bool) -> pygame.Surface:
    if size == surface.size:
        return surface
    if not keep_aspect:
        return pygame.transform.scale(surface, size)
    box = pygame.Surface(size, pygame.SRCALPHA)
    fitted = surface.get_rect().fit(box.get_rect())
    box.blit(pygame.transform.scale(surface, fitted.size), fitted)
    return box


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
        surface.fill(factors, special_flags=pygame.BLEND_RGBA_MULT)
    return surface
