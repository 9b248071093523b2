"""Reads a map's tile layers as cells, and lays the right tiles for those cells."""

from pathlib import Path
from xml.etree.ElementTree import Element

import numpy as np

from assets.source.kit.masks import Mask
from assets.source.maps.document import UNTURNED, Document, Gids, UnfitMapError
from assets.source.maps.plan import PLATFORM, SOLID, UNSEEN_PLATFORM, UNSEEN_SOLID, Plan
from assets.source.maps.tiling import TileIds, platform_tiles, terrain_tiles
from assets.source.maps.trimming import trim_tiles
from assets.source.terrain import atlas

_TILES = atlas.COLUMNS * atlas.ROWS


def terrain_tilesets(document: Document) -> list[tuple[int, Path]]:
    """The settings' terrain.tsx files that the map has, with their first gids. It needs one."""
    found = [each for each in document.tilesets() if each[1].name == "terrain.tsx"]
    if not found:
        raise UnfitMapError("it has no setting's terrain.tsx among its tilesets")
    return found


def read_cells(document: Document, plan: Plan) -> None:
    """Any tile is a plank on Platforms and solid on Terrain, and solid wins."""
    unseen = [first + atlas.UNSEEN for first, _ in terrain_tilesets(document)]
    for name, seen, hidden in (
        ("Platforms", PLATFORM, UNSEEN_PLATFORM),
        ("Terrain", SOLID, UNSEEN_SOLID),
    ):
        gids = document.gids(_in_place(document, name)) & UNTURNED
        plan.cells[gids > 0] = seen
        plan.cells[np.isin(gids, unseen)] = hidden


def dress(document: Document, plan: Plan, by_hand: Mask) -> None:
    """Lay the terrain, the planks and the trim. The trim keeps out of the cells `by_hand`."""
    terrain = _in_place(document, "Terrain")
    if terrain is None:
        raise UnfitMapError("it has no tile layer named Terrain")
    platforms, trim = _in_place(document, "Platforms"), _in_place(document, "Trim")
    size = {"width": plan.columns, "height": plan.rows}
    if platforms is None:
        platforms = document.add_layer("layer", "Platforms", terrain, **size)
    if trim is None:
        siblings = list(document.parent(terrain))
        above = next(iter(siblings[siblings.index(terrain) + 1 :]), None)
        trim = document.add_layer("layer", "Trim", above, **size)
    for layer, tiles in ((terrain, terrain_tiles(plan)), (platforms, platform_tiles(plan))):
        document.set_gids(layer, _laid(document, document.gids(layer), tiles))
    old = document.gids(trim)
    # A flipped tile has high bits, and so counts as another tileset's.
    kept = (old > 0) & (by_hand | (_first_gids(document, old) == 0))
    document.set_gids(trim, np.where(kept, old, _laid(document, old, trim_tiles(plan, by_hand))))


def _in_place(document: Document, name: str) -> Element | None:
    node = layer = document.layer("layer", name)
    while node is not None and node is not document.root:
        if any(float(node.get(f"offset{axis}", 0)) for axis in "xy"):
            raise UnfitMapError(f"its layer {name} has an offset; set it to 0")
        node = document.parent(node)
    return layer


def _first_gids(document: Document, gids: Gids) -> Gids:
    """For each cell, the first gid of the terrain tileset that its tile is from, or else 0."""
    firsts = np.zeros_like(gids)
    for first, _ in terrain_tilesets(document):
        firsts[(first <= gids) & (gids < first + _TILES)] = first
    return firsts


def _laid(document: Document, old: Gids, tiles: TileIds) -> Gids:
    """A cell that was painted with another setting's terrain stays in that setting."""
    firsts, own = _first_gids(document, old & UNTURNED), terrain_tilesets(document)[0][0]
    gids = np.zeros_like(old)
    for (column, row), tile_id in tiles.items():
        gids[row, column] = (firsts[row, column] or own) + tile_id
    return gids
