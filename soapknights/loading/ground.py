"""Makes the Terrain and Platforms layers into the grid that the rules use."""

import math
from dataclasses import replace

from soapknights.loading.names import closest, plain
from soapknights.tiled import Layer, Report, Tile, TileLayer, TileMap, quoted
from soapknights.world.terrain import AIR, PLATFORM, SOLID, Terrain

_CELLS = {"terrain": SOLID, "platforms": PLATFORM}


def cell_of(layer: Layer) -> str | None:
    """What a layer's tiles are to the rules; None for scenery."""
    return _CELLS.get(plain(layer.name)) if isinstance(layer, TileLayer) else None


def is_mud(tile: Tile) -> bool:
    """Such a tile is a MudPool on any layer, and never ground."""
    return plain(tile.kind) == "mudpool"


def first_cell(layer: Layer, tile_map: TileMap) -> tuple[int, int]:
    """The column and row nearest to where a layer starts."""
    (x, y), (width, height) = layer.offset, tile_map.tile_size
    return math.floor(x / width + 0.5), math.floor(y / height + 0.5)


def check_layer_names(tile_map: TileMap, report: Report) -> None:
    names = [each.name for each in tile_map.layers if isinstance(each, TileLayer)]
    scenery = [name for name in names if plain(name) not in _CELLS]
    meant = {closest(name, ("Terrain", "Platforms")): name for name in scenery}
    present = set(map(plain, names))
    if "terrain" not in present:
        fix = f"rename {quoted(meant['Terrain'])}" if "Terrain" in meant else "add one"
        report.problem("", f"there is no tile layer named Terrain, for the solid ground; {fix}")
    if "platforms" not in present and "Platforms" in meant:
        report.warn(f"layer {quoted(meant['Platforms'])}", "is scenery; did you mean Platforms?")


def pin_to_grid(tile_map: TileMap, report: Report) -> TileMap:
    """Have the ground drawn exactly where it is solid."""
    layers = list(tile_map.layers)
    for place, layer in enumerate(layers):
        if cell_of(layer):
            column, row = first_cell(layer, tile_map)
            offset = (column * tile_map.tile_size[0], row * tile_map.tile_size[1])
            where = f"layer {quoted(layer.name)}"
            if math.dist(offset, layer.offset) > 0.01:
                report.warn(where, "its offset is rounded to whole tiles; set it to 0")
            if layer.parallax != (1, 1):
                report.warn(where, "its parallax is ignored, since it is walked on; set it to 1")
            layers[place] = replace(layer, offset=offset, parallax=(1, 1))
    return replace(tile_map, layers=tuple(layers))


def read_terrain(tile_map: TileMap) -> Terrain:
    grid = [[AIR] * tile_map.columns for _ in range(tile_map.rows)]
    for cell in (PLATFORM, SOLID):  # solid wins where the two overlap
        for layer in tile_map.layers:
            if isinstance(layer, TileLayer) and cell_of(layer) == cell:
                _paste(grid, layer, first_cell(layer, tile_map), cell)
    return Terrain(map("".join, grid))


def _paste(grid: list[list[str]], layer: TileLayer, start: tuple[int, int], cell: str) -> None:
    columns, mud = len(grid[0]), {*filter(is_mud, layer.tiles)}
    for row, tiles in enumerate(layer.rows, start[1]):
        if 0 <= row < len(grid):
            for column, tile in enumerate(tiles, start[0]):
                if tile and 0 <= column < columns and tile not in mud:
                    grid[row][column] = cell
