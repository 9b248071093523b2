"""Planes: the parts of the scenery that slide past the camera as one."""

import math
from collections import OrderedDict
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

import pygame

from soapknights.tiled import ImageLayer, Layer, ObjectLayer, Tile, TileLayer, TileMap
from soapknights.view.scenery.chunks import Chunk, bake
from soapknights.view.scenery.looks import TICKS_PER_SECOND, Look, Paintbox, nearest
from soapknights.view.scenery.patches import Blit, seal
from soapknights.view.scenery.stamps import (
    CHUNK_HEIGHT,
    CHUNK_WIDTH,
    Place,
    places_in,
    stamper_for,
)

# Enough for a view and the margin that is baked around it, with some to turn back to.
CHUNKS_KEPT = 40
_SMALLEST_REPEAT = 128  # a smaller repeating image is laid side by side, to save blits


class Sight(NamedTuple):
    """What a plane shows in a window. Bit n of `painted` and `solid` is about the nth row down."""

    blits: list[Blit]
    painted: int
    solid: int


def _shifted(rows: int, down: int) -> int:
    return rows << down if down >= 0 else rows >> -down


class BakedPlane:
    """Neighbouring layers with one parallax, baked together a chunk at a time."""

    def __init__(self, layers: Sequence[Layer], tile_map: TileMap, paintbox: Paintbox) -> None:
        self.parallax = layers[0].parallax
        self._paintbox = paintbox
        self._layers = [stamper_for(layer, tile_map) for layer in layers]
        self._chunks: OrderedDict[Place, Chunk] = OrderedDict()
        # Reading a file in the middle of play would be felt.
        for layer in self._layers:
            for tile in layer.tiles:
                for picture, _ in tile.frames or [(tile.picture, 0)]:
                    paintbox.image(picture.image)

    def sight(self, x: int, y: int, window: pygame.Rect, tick: int) -> Sight:
        """What shows in a window of the screen when the plane's origin is at x, y."""
        blits: list[Blit] = []
        painted = solid = 0
        columns = range((window.left - x) // CHUNK_WIDTH, (window.right - 1 - x) // CHUNK_WIDTH + 1)
        rows = range((window.top - y) // CHUNK_HEIGHT, (window.bottom - 1 - y) // CHUNK_HEIGHT + 1)
        for row in rows:
            top = y + row * CHUNK_HEIGHT
            in_any, in_all = 0, -1
            for column in columns:
                chunk = self._chunk((column, row))
                in_any |= chunk.painted
                in_all &= chunk.solid
                left = x + column * CHUNK_WIDTH
                for piece, dx, dy, area in chunk.pieces:
                    patch = piece.patch_at(tick) if isinstance(piece, Look) else piece
                    blits.append((patch.surface, (left + dx, top + dy), area, patch.flags))
            painted |= _shifted(in_any, top - window.top)
            solid |= _shifted(in_all, top - window.top)
        return Sight(blits, painted, solid)

    def prepare(self, x: int, y: int, window: pygame.Rect) -> Iterator[None]:
        """Bake what a window would show, a step at a time."""
        for place in places_in(window.x - x, window.y - y, *window.size):
            if place in self._chunks:
                self._chunks.move_to_end(place)
            else:
                yield from self._bake(place)

    def _chunk(self, place: Place) -> Chunk:
        if place in self._chunks:
            self._chunks.move_to_end(place)
        else:
            for _ in self._bake(place):
                pass
        return self._chunks[place]

    def _bake(self, place: Place) -> Iterator[None]:
        chunk = self._chunks[place] = yield from bake(self._layers, place, self._paintbox)
        if len(self._chunks) > CHUNKS_KEPT:
            self._chunks.popitem(last=False)
        if chunk.pieces:
            yield


class RepeatingPlane:
    """An image layer that goes on for ever across, down or both ways."""

    def __init__(self, layer: ImageLayer, tile_map: TileMap, paintbox: Paintbox) -> None:
        zoom = tile_map.zoom
        self.parallax = layer.parallax
        self._repeat, self._drift = layer.repeat, layer.drift * zoom
        self._offset = (nearest(layer.offset[0] * zoom), nearest(layer.offset[1] * zoom))
        size = (layer.picture.size[0] * zoom, layer.picture.size[1] * zoom)
        picture = paintbox.look(Tile(layer.picture), size, layer).frames[0]
        lefts, tops = (
            range(0, _SMALLEST_REPEAT if repeats else 1, length)
            for repeats, length in zip(layer.repeat, picture.size, strict=True)
        )
        self._size = (len(lefts) * picture.width, len(tops) * picture.height)
        canvas = pygame.Surface(self._size, pygame.SRCALPHA)
        canvas.fblits([(picture, (x, y)) for x in lefts for y in tops], pygame.BLEND_PREMULTIPLIED)
        self._patch = seal(canvas)

    def sight(self, x: int, y: int, window: pygame.Rect, tick: int) -> Sight:
        x += self._offset[0] + math.floor(self._drift * tick / TICKS_PER_SECOND)
        y += self._offset[1]
        lefts = _starts(x, self._size[0], window.left, window.right, self._repeat[0])
        patch, whole = self._patch, self._patch.surface.get_rect()
        blits: list[Blit] = []
        painted = solid = 0
        for top in _starts(y, self._size[1], window.top, window.bottom, self._repeat[1]):
            blits += [(patch.surface, (left, top), whole, patch.flags) for left in lefts]
            painted |= _shifted(patch.painted, top - window.top)
            solid |= _shifted(patch.solid, top - window.top)
        return Sight(blits, painted, solid if self._repeat[0] else 0)


def _starts(start: int, length: int, low: int, high: int, repeats: bool) -> Sequence[int]:
    """Where the copies of an image start that show between two pixels."""
    if repeats:
        return range(low - (low - start) % length, high, length)
    return [start] if low - length < start < high else []


Plane = BakedPlane | RepeatingPlane


def planes_of(layers: Sequence[Layer], tile_map: TileMap, paintbox: Paintbox) -> list[Plane]:
    planes: list[Plane] = []
    for parallax, run in groupby(filter(_shows, layers), key=_baked_parallax):
        if parallax:
            planes.append(BakedPlane(list(run), tile_map, paintbox))
        else:
            images = (layer for layer in run if isinstance(layer, ImageLayer))
            planes += [RepeatingPlane(layer, tile_map, paintbox) for layer in images]
    return planes


def _shows(layer: Layer) -> bool:
    if isinstance(layer, ObjectLayer) and not any(each.tile for each in layer.objects):
        return False
    if isinstance(layer, TileLayer) and not layer.tiles:
        return False
    return layer.visible and layer.opacity > 0


def _baked_parallax(layer: Layer) -> tuple[float, float] | None:
    return None if isinstance(layer, ImageLayer) and any(layer.repeat) else layer.parallax
