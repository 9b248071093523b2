"""What a layer puts where: the looks that touch any one chunk, in the order they are drawn."""

import math
from collections import defaultdict
from collections.abc import Iterator
from typing import Protocol

import pygame

from soapknights.tiled import ImageLayer, Layer, MapObject, ObjectLayer, Tile, TileLayer, TileMap
from soapknights.view.scenery.looks import Look, Paintbox, nearest

CHUNK = CHUNK_WIDTH, CHUNK_HEIGHT = 256, 128

Place = tuple[int, int]  # a chunk's column and row
Stamp = tuple[Look, int, int]  # with its left and top, from the chunk's corner
Box = tuple[int, int, int, int]  # a prop's left, top, width and height, in the game's pixels


def places_in(left: int, top: int, width: int, height: int) -> Iterator[Place]:
    for row in range(top // CHUNK_HEIGHT, (top + height - 1) // CHUNK_HEIGHT + 1):
        for column in range(left // CHUNK_WIDTH, (left + width - 1) // CHUNK_WIDTH + 1):
            yield column, row


def stamps_in(layer: "Stamper", area: pygame.Rect, paintbox: Paintbox) -> list[Stamp]:
    """What a layer puts in an area within one chunk, placed on the map."""
    column, row = area.x // CHUNK_WIDTH, area.y // CHUNK_HEIGHT
    left, top = column * CHUNK_WIDTH, row * CHUNK_HEIGHT
    stamps = ((look, left + x, top + y) for look, x, y in layer.stamps((column, row), paintbox))
    return [(look, x, y) for look, x, y in stamps if area.colliderect((x, y), look.first.size)]


def box_of(prop: MapObject, layer: Layer, zoom: float) -> Box:
    left, top, width, height = prop.bounds
    left, top = left + layer.offset[0], top + layer.offset[1]
    return nearest(left * zoom), nearest(top * zoom), nearest(width * zoom), nearest(height * zoom)


class Stamper(Protocol):
    tiles: tuple[Tile, ...]

    def stamps(self, place: Place, paintbox: Paintbox) -> list[Stamp]: ...


def stamper_for(layer: Layer, tile_map: TileMap) -> Stamper:
    if isinstance(layer, TileLayer):
        return _Grid(layer, tile_map)
    if isinstance(layer, ImageLayer):
        tile = Tile(layer.picture, anchor=(0, 0))
        return _Props(layer, [MapObject(0, "", "", (0, 0), tile.picture.size, tile=tile)], tile_map)
    assert isinstance(layer, ObjectLayer)
    props = [each for each in layer.objects if each.visible]
    if layer.top_down:
        props.sort(key=lambda each: each.position[1])
    return _Props(layer, props, tile_map)


class _Grid:
    """A tile layer. Tiles stand on their cell's bottom left corner, and may overhang it."""

    def __init__(self, layer: TileLayer, tile_map: TileMap) -> None:
        self.tiles = layer.tiles
        self._layer, self._map, zoom = layer, tile_map, tile_map.zoom
        self._cell = (nearest(tile_map.tile_size[0] * zoom), nearest(tile_map.tile_size[1] * zoom))
        self._origin = (nearest(layer.offset[0] * zoom), nearest(layer.offset[1] * zoom))
        self._boxes = {tile: self._box(tile) for tile in layer.tiles}
        self._reach = pygame.Rect((0, 0), self._cell).unionall(list(self._boxes.values()))
        self._stamps: dict[Paintbox, dict[Tile, Stamp]] = defaultdict(dict)

    def _box(self, tile: Tile) -> pygame.Rect:
        """Where a tile is drawn, from its cell's top left corner."""
        width, height = (length * self._map.zoom for length in self._map.size_in_cell(tile))
        x = tile.offset[0] * width / tile.picture.size[0]
        y = tile.offset[1] * height / tile.picture.size[1]
        if tile.transposed:
            width, height = height, width
        width, height = max(nearest(width), 1), max(nearest(height), 1)
        return pygame.Rect(nearest(x), nearest(y) + self._cell[1] - height, width, height)

    def stamps(self, place: Place, paintbox: Paintbox) -> list[Stamp]:
        if not self.tiles:
            return []
        left = place[0] * CHUNK_WIDTH - self._origin[0]
        top = place[1] * CHUNK_HEIGHT - self._origin[1]
        (width, height), reach, grid = self._cell, self._reach, self._layer.rows
        columns = _span(left - reach.right, left + CHUNK_WIDTH - reach.left, width, len(grid[0]))
        rows = _span(top - reach.bottom, top + CHUNK_HEIGHT - reach.top, height, len(grid))
        if self._map.render_order.startswith("left"):
            columns = columns[::-1]
        if self._map.render_order.endswith("up"):
            rows = rows[::-1]
        known = self._stamps[paintbox]
        stamps = []
        for row in rows:
            tiles, cell_top = grid[row], row * height - top
            for column in columns:
                if tile := tiles[column]:
                    look, x, y = known.get(tile) or self._learn(tile, paintbox)
                    stamps.append((look, column * width - left + x, cell_top + y))
        return stamps

    def _learn(self, tile: Tile, paintbox: Paintbox) -> Stamp:
        box = self._boxes[tile]
        look = paintbox.look(tile, (box.h, box.w) if tile.transposed else box.size, self._layer)
        stamp = self._stamps[paintbox][tile] = (look, box.x, box.y)
        return stamp


def _span(low: int, high: int, step: int, count: int) -> range:
    """The cells, of `count`, that start strictly between two pixels."""
    return range(max(low // step + 1, 0), min(-(-high // step), count))


class _Props:
    """Tile objects, filed by chunk so that a large map costs no more to draw than a small one."""

    def __init__(self, layer: Layer, props: list[MapObject], tile_map: TileMap) -> None:
        self.tiles = tuple(dict.fromkeys(each.tile for each in props if each.tile))
        self._layer, self._zoom = layer, tile_map.zoom
        self._index: dict[Place, list[tuple[Tile, MapObject, float, float]]] = defaultdict(list)
        for prop in props:
            if prop.tile and min(prop.size) > 0:
                left, top, width, height = (length * self._zoom for length in prop.bounds)
                left += layer.offset[0] * self._zoom
                top += layer.offset[1] * self._zoom
                entry = (prop.tile, prop, left + width / 2, top + height / 2)
                # Rounding and turning can add a pixel on each side.
                around = map(math.floor, (left - 1, top - 1, width + 4, height + 4))
                for place in places_in(*around):
                    self._index[place].append(entry)

    def stamps(self, place: Place, paintbox: Paintbox) -> list[Stamp]:
        left, top = place[0] * CHUNK_WIDTH, place[1] * CHUNK_HEIGHT
        stamps = []
        for tile, prop, x, y in self._index.get(place, ()):
            size = (prop.size[0] * self._zoom, prop.size[1] * self._zoom)
            own = paintbox
            if paintbox.borrowed and self._layer.parallax == (1, 1):
                own = paintbox.borrowed.get(box_of(prop, self._layer, self._zoom), paintbox)
            look = own.look(tile, size, self._layer, prop.rotation, prop.opacity)
            width, height = look.first.size
            stamps.append((look, nearest(x - width / 2) - left, nearest(y - height / 2) - top))
        return stamps
