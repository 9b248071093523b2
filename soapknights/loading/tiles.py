"""What a tileset says of the tiles that are painted on a map: their classes, and their shapes."""

from collections.abc import Iterator
from itertools import groupby, islice

from pygame import Rect

from soapknights.loading.ground import cell_of, first_cell, is_mud
from soapknights.loading.names import plain
from soapknights.loading.properties import read_properties
from soapknights.tiled import Report, Tile, TileLayer, TileMap, quoted
from soapknights.world.classes import PLACEABLE
from soapknights.world.level import Placement
from soapknights.world.terrain import SOLID, TILE, Cell
from soapknights.world.toys.mud_pool import DAMAGE

MOST_POOLS = 2000
_OBJECTS_ONLY = {plain(name): name for name in PLACEABLE if name != "MudPool"}


def read_mud(tile_map: TileMap, report: Report) -> list[Placement]:
    """Tiles of class MudPool, joined into rectangles."""
    pools: list[Placement] = []
    for layer in _tile_layers(tile_map):
        if layer.parallax != (1, 1) or not any(map(is_mud, layer.tiles)):
            continue
        where, room = f"layer {quoted(layer.name)}", MOST_POOLS - len(pools)
        blocks = [*islice(_blocks(layer, tile_map, report), room + 1)]
        if len(blocks) > room:
            cause = f"only the first {MOST_POOLS:,} patches of MudPool tiles hurt"
            report.warn(where, f"{cause}; join some up")
        pools += [
            Placement("MudPool", box.midbottom, box.size, {DAMAGE.name: damage}, painted=True)
            for box, damage in blocks[:room]
        ]
    return pools


def warn_of_tiles(tile_map: TileMap, report: Report) -> None:
    """Once for each layer and fault."""
    for layer in _tile_layers(tile_map):
        faults: dict[str, Tile] = {}
        for tile in layer.tiles:
            if fault := _fault(tile, cell_of(layer)):
                faults.setdefault(fault, tile)
        for fault, tile in faults.items():
            column, row = _first(tile, layer, tile_map)
            report.warn(f"layer {quoted(layer.name)}, cell {column},{row}", fault)


def _fault(tile: Tile, cell: str | None) -> str | None:
    if kind := _OBJECTS_ONLY.get(plain(tile.kind)):
        return f"a tile of class {kind} is only a picture here; place it on an object layer"
    if cell and not is_mud(tile):
        whole = "a full block" if cell == SOLID else "a level plank"
        if tile.outline == "sloped":
            return f"slopes are not read, so its tile is {whole}; build steps instead"
        if tile.outline == "partial" and cell == SOLID:
            return f"collision shapes are not read, so its tile is {whole}; paint it on Platforms"
    return None


def _tile_layers(tile_map: TileMap) -> Iterator[TileLayer]:
    return (layer for layer in tile_map.layers if isinstance(layer, TileLayer))


def _first(tile: Tile, layer: TileLayer, tile_map: TileMap) -> Cell:
    left, top = first_cell(layer, tile_map)
    found = ((left + row.index(tile), y) for y, row in enumerate(layer.rows, top) if tile in row)
    return next(found, (left, top))


def _blocks(layer: TileLayer, tile_map: TileMap, report: Report) -> Iterator[tuple[Rect, int]]:
    """Each with its damage. A run that lies just under its like makes that one deeper."""
    damages: dict[Tile | None, int] = {t: _damage(t, report) for t in layer.tiles if is_mud(t)}
    left, top = first_cell(layer, tile_map)
    above: dict[tuple[int, int, int], Rect] = {}
    for row, tiles in enumerate((*layer.rows, ()), top):
        here, column = {}, left
        for damage, cells in groupby(map(damages.get, tiles)):
            width = len([*cells])
            if damage is not None:
                run, box = (column, width, damage), Rect(column * TILE, row * TILE, width * TILE, 0)
                here[run] = above.pop(run, box)
                here[run].height += TILE
            column += width
        yield from ((box, damage) for (_, _, damage), box in above.items())
        above = here


def _damage(tile: Tile, report: Report) -> int:
    given = read_properties(tile.properties, [DAMAGE.leniently], "a tile of class MudPool", report)
    return int(given.get(DAMAGE.name, DAMAGE.default))
