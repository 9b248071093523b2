"""Finds a map's stains: the tiles of class Stain on its Stains layers.

It takes both, so that a layer of scenery that happens to have that name stays scenery.
"""

from collections.abc import Iterator
from dataclasses import replace
from itertools import chain

from pygame import Rect

from soapknights.loading.ground import first_cell
from soapknights.loading.names import plain
from soapknights.loading.properties import read_properties
from soapknights.tiled import Layer, Report, Tile, TileLayer, TileMap, limits, quoted
from soapknights.world.level import Property
from soapknights.world.stains import PATCH, Stains
from soapknights.world.terrain import SOLID, TILE, Cell, Terrain, cells_in

_PATCHES = Property("patches", int, 15, "The quarters that hold paint, as bits", 0, 15)
_QUARTERS = ((0, 0), (1, 0), (0, 1), (1, 1))


def read_stains(
    tile_map: TileMap, terrain: Terrain, report: Report
) -> tuple[Stains, TileLayer | None]:
    """The patches that can be wiped, and one layer, as large as the map, of their tiles."""
    cells: dict[Cell, Tile] = {}
    for layer in tile_map.layers:
        if isinstance(layer, TileLayer) and any(map(_is_stain, layer.tiles)):
            if not _holds_stains(layer):
                fix = "paint them on a layer named Stains"
                report.warn(f"layer {quoted(layer.name)}", f"its stains cannot be wiped; {fix}")
            elif layer.visible:
                cells |= _stained_cells(layer, tile_map)
    report.check(limits.STAINS, len(cells), f"it has {len(cells):,} stained cells")
    if not cells:
        return Stains(()), None
    quarters = {tile: _quarters(tile, report) for tile in dict.fromkeys(cells.values())}
    patches = (
        (2 * column + across, 2 * row + down)
        for (column, row), tile in cells.items()
        for across, down in quarters[tile]
    )
    rows = tuple(
        tuple(cells.get((column, row)) for column in range(tile_map.columns))
        for row in range(tile_map.rows)
    )
    layer = TileLayer(name="Stains", rows=rows, tiles=tuple(quarters))
    return Stains(patch for patch in patches if _in_reach(patch, terrain)), layer


def without_stains(tile_map: TileMap) -> TileMap:
    return replace(tile_map, layers=tuple(map(_rest_of, tile_map.layers)))


def _rest_of(layer: Layer) -> Layer:
    if not (isinstance(layer, TileLayer) and _holds_stains(layer)):
        return layer
    rows = tuple(tuple(None if _is_stain(tile) else tile for tile in row) for row in layer.rows)
    return replace(layer, rows=rows, tiles=tuple(t for t in layer.tiles if not _is_stain(t)))


def _holds_stains(layer: TileLayer) -> bool:
    return plain(layer.name) == "stains"


def _is_stain(tile: Tile | None) -> bool:
    return tile is not None and plain(tile.kind) == "stain"


def _stained_cells(layer: TileLayer, tile_map: TileMap) -> Iterator[tuple[Cell, Tile]]:
    left, top = first_cell(layer, tile_map)
    for row, tiles in enumerate(layer.rows, top):
        for column, tile in enumerate(tiles, left):
            inside = 0 <= column < tile_map.columns and 0 <= row < tile_map.rows
            if tile and inside and _is_stain(tile):
                yield (column, row), tile


def _quarters(tile: Tile, report: Report) -> list[Cell]:
    """Those that hold paint, turned as the tile is."""
    given = read_properties(tile.properties, [_PATCHES], "a tile of class Stain", report)
    bits = given.get("patches", _PATCHES.default)
    painted = (quarter for bit, quarter in enumerate(_QUARTERS) if bits >> bit & 1)
    turned = ((y, x) if tile.transposed else (x, y) for x, y in painted)
    return [(x ^ tile.flip_x, y ^ tile.flip_y) for x, y in turned]


def _in_reach(patch: Cell, terrain: Terrain) -> bool:
    """Whether it is in the open, or on the face of a wall."""
    box = Rect(patch[0] * PATCH, patch[1] * PATCH, PATCH, PATCH)
    around = chain(cells_in(box.inflate(2, 0), TILE), cells_in(box.inflate(0, 2), TILE))
    return any(terrain.cell(*cell) != SOLID for cell in around)
