"""Planes: the parts of the scenery that slide past the camera as one."""

import math
from collections import OrderedDict
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import groupby

import pygame

from soapknights.tiled import ImageLayer, Layer, ObjectLayer, Tile, TileLayer, TileMap
from soapknights.view.scenery.chunks import Chunk, bake, join
from soapknights.view.scenery.looks import TICKS_PER_SECOND, Look, Paintbox, nearest
from soapknights.view.scenery.moods import Mood
from soapknights.view.scenery.patches import Blit, Patch, seal
from soapknights.view.scenery.stamps import (
    CHUNK_HEIGHT,
    CHUNK_WIDTH,
    Place,
    Stamp,
    Stamper,
    places_in,
    stamper_for,
    stamps_in,
)

# Enough for a view and the margin that is baked around it, with some to turn back to.
CHUNKS_KEPT = 40
_BLOCKS_KEPT = 8
_SMALLEST_REPEAT = 128  # a smaller repeating image is laid side by side, to save blits

# What a plane shows in a window: its blits, the rows that they paint, and the rows that they
# cover from side to side. Bit n stands for the window's nth row.
Sight = tuple[list[Blit], int, int]


class BakedPlane:
    """Neighbouring layers with one parallax, baked together a chunk at a time."""

    def __init__(
        self, layers: Sequence[Stamper], parallax: tuple[float, float], paintbox: Paintbox
    ) -> None:
        self.parallax = parallax
        self._layers, self._paintbox = layers, paintbox
        self._chunks: OrderedDict[Place, Chunk] = OrderedDict()
        self._stale: dict[Place, Chunk] = {}  # shown until they have been baked again
        # The same chunks stay in view for many frames, so they are joined once.
        self._blocks: dict[tuple[int, int, int, int], Chunk] = {}
        for layer in layers:
            paintbox.load(layer.tiles)

    def sight(self, x: int, y: int, window: pygame.Rect, tick: int) -> Sight:
        """What shows in a window of the screen when the plane's origin is at x, y."""
        column, row = (window.left - x) // CHUNK_WIDTH, (window.top - y) // CHUNK_HEIGHT
        last = (window.right - 1 - x) // CHUNK_WIDTH, (window.bottom - 1 - y) // CHUNK_HEIGHT
        block = self._blocks.get((column, row, *last)) or self._join(column, row, *last)
        x += column * CHUNK_WIDTH
        y += row * CHUNK_HEIGHT
        blits = []
        for piece, dx, dy, area in block.pieces:
            patch = piece.patch_at(tick) if isinstance(piece, Look) else piece
            blits.append((patch.surface, (x + dx, y + dy), area, patch.flags))
        above = window.top - y
        return blits, block.painted >> above, block.solid >> above

    def prepare(self, x: int, y: int, window: pygame.Rect) -> Iterator[None]:
        """Bake what a window would show, a step at a time."""
        for place in places_in(window.x - x, window.y - y, *window.size):
            yield from self._bake(place)

    def stamps(self, area: pygame.Rect, paintbox: Paintbox) -> list[Stamp]:
        return [stamp for layer in self._layers for stamp in stamps_in(layer, area, paintbox)]

    def forget(self, places: Iterable[Place], at_once: bool) -> None:
        """Have some chunks baked again: before they next show, or else one in each frame."""
        old = {place: self._chunks.pop(place, self._stale.get(place)) for place in places}
        self._stale = {place: chunk for place, chunk in old.items() if chunk and not at_once}
        self._blocks.clear()

    def _join(self, left: int, top: int, right: int, bottom: int) -> Chunk:
        if len(self._blocks) >= _BLOCKS_KEPT:
            del self._blocks[next(iter(self._blocks))]
        columns, rows = range(left, right + 1), range(top, bottom + 1)
        grid = [[(column, row) for column in columns] for row in rows]
        waiting = [place for line in grid for place in line if place in self._stale][1:]
        block = join(
            [
                [self._stale[at] if at in waiting else self._chunk(at) for at in line]
                for line in grid
            ]
        )
        if not waiting:
            self._blocks[left, top, right, bottom] = block
        return block

    def _chunk(self, place: Place) -> Chunk:
        for _ in self._bake(place):
            pass
        return self._chunks[place]

    def _bake(self, place: Place) -> Iterator[None]:
        if place in self._chunks:
            self._chunks.move_to_end(place)
            return
        chunk = yield from bake(self._layers, place, self._paintbox)
        self._chunks.setdefault(place, chunk)  # a frame may have needed it in the meantime
        self._stale.pop(place, None)
        if len(self._chunks) > CHUNKS_KEPT:
            self._chunks.popitem(last=False)
        if chunk.pieces:
            yield


class RepeatingPlane:
    """An image layer that goes on for ever across, down or both ways."""

    def __init__(self, layer: ImageLayer, zoom: float, mood: Mood) -> None:
        self.parallax = layer.parallax
        self._repeat, self._drift = layer.repeat, layer.drift * zoom
        self._offset = (nearest(layer.offset[0] * zoom), nearest(layer.offset[1] * zoom))
        self._layer, self._zoom, self._mood = layer, zoom, mood
        self._tile = Tile(layer.picture)

    @cached_property
    def _patch(self) -> Patch:
        """Made just before it is encoded, so that only one backdrop is ever held unencoded."""
        # A paintbox of its own, so that only the finished patch of this large picture is kept.
        return seal(_side_by_side(self._look(Paintbox(self._mood)).first, self._repeat))

    def _look(self, paintbox: Paintbox) -> Look:
        width, height = self._layer.picture.size
        return paintbox.look(self._tile, (width * self._zoom, height * self._zoom), self._layer)

    def stamps(self, area: pygame.Rect, paintbox: Paintbox) -> list[Stamp]:
        """None, if it drifts."""
        look = self._look(paintbox)
        (x, y), (width, height), (across, down) = self._offset, look.first.size, self._repeat
        lefts = () if self._drift else _starts(x, width, area.left, area.right, across)
        tops = _starts(y, height, area.top, area.bottom, down)
        return [(look, left, top) for left in lefts for top in tops]

    def encode_for(self, surface: pygame.Surface) -> None:
        """Pay for the slow first blit now. It spoils one pixel of the surface's clip."""
        surface.blit(self._patch.surface, surface.get_clip(), (0, 0, 1, 1))

    def sight(self, x: int, y: int, window: pygame.Rect, tick: int) -> Sight:
        patch, (across, down) = self._patch, self._repeat
        area = patch.surface.get_rect()
        x += self._offset[0] + math.floor(self._drift * tick / TICKS_PER_SECOND)
        y += self._offset[1]
        lefts = _starts(x, area.width, window.left, window.right, across)
        blits = []
        painted = solid = 0
        for top in _starts(y, area.height, window.top, window.bottom, down):
            for left in lefts:
                blits.append((patch.surface, (left, top), area, patch.flags))
            below = top - window.top
            painted |= patch.painted << below if below > 0 else patch.painted >> -below
            solid |= patch.solid << below if below > 0 else patch.solid >> -below
        return blits, painted, solid if across else 0


def _side_by_side(picture: pygame.Surface, repeat: tuple[bool, bool]) -> pygame.Surface:
    lefts, tops = (
        range(0, _SMALLEST_REPEAT if repeats else 1, length)
        for repeats, length in zip(repeat, picture.size, strict=True)
    )
    if len(lefts) == len(tops) == 1:
        return picture.copy()
    size = (len(lefts) * picture.width, len(tops) * picture.height)
    canvas = pygame.Surface(size, pygame.SRCALPHA)
    canvas.fblits([(picture, (x, y)) for x in lefts for y in tops], pygame.BLEND_PREMULTIPLIED)
    return canvas


def _starts(start: int, length: int, low: int, high: int, repeats: bool) -> Sequence[int]:
    """Where the copies of an image start that show between two pixels."""
    if repeats:
        return range(low - (low - start) % length, high, length)
    return [start] if low - length < start < high else []


Plane = BakedPlane | RepeatingPlane


def planes_of(
    layers: Sequence[Layer], tile_map: TileMap, paintboxes: Sequence[Paintbox]
) -> dict[Mood, list[Plane]]:
    """Some layers as planes, from back to front, in the mood of each paintbox."""
    planes: dict[Mood, list[Plane]] = {paintbox.mood: [] for paintbox in paintboxes}
    for parallax, run in groupby(filter(_shows, layers), key=_baked_parallax):
        if parallax:
            stampers = [stamper_for(layer, tile_map) for layer in run]
            for paintbox in paintboxes:
                planes[paintbox.mood].append(BakedPlane(stampers, parallax, paintbox))
        else:
            images = [layer for layer in run if isinstance(layer, ImageLayer)]
            for mood, own in planes.items():
                own += [RepeatingPlane(layer, tile_map.zoom, mood) for layer in images]
    return planes


def _shows(layer: Layer) -> bool:
    if isinstance(layer, ObjectLayer) and not any(each.tile for each in layer.objects):
        return False
    if isinstance(layer, TileLayer) and not layer.tiles:
        return False
    return layer.visible and layer.opacity > 0


def _baked_parallax(layer: Layer) -> tuple[float, float] | None:
    return None if isinstance(layer, ImageLayer) and any(layer.repeat) else layer.parallax
