"""Scatters the trim: whatever grows on, hangs from or holds up the terrain."""

import numpy as np

from assets.source.kit.masks import Mask
from assets.source.maps.plan import AIR, UNSEEN_PLATFORM, Plan
from assets.source.maps.tiling import Cell, TileIds, cells_of, dice
from assets.source.terrain.atlas import TRIMS, Trim, trim_id

_MARGIN = 5  # cells beyond the map's edge that a trim may reach
_OFF_LIMITS = "x"


def trim_tiles(plan: Plan, untrimmed: Mask) -> TileIds:
    """Try each trim in turn wherever its site matches and nothing is in the way."""
    cells = np.where(plan.holds(UNSEEN_PLATFORM), AIR, plan.cells)
    cells = np.pad(np.where(untrimmed, _OFF_LIMITS, cells), _MARGIN, mode="edge")
    tiles: TileIds = {}
    for number, trim in enumerate(TRIMS):
        fits = np.ones((plan.rows + _MARGIN, plan.columns + _MARGIN), bool)
        for y, line in enumerate(trim.site):
            for x, wanted in enumerate(line):
                if wanted != "?":
                    fits &= cells[y : y + fits.shape[0], x : x + fits.shape[1]] == wanted
        for column, row in cells_of(fits):
            _try_trim(tiles, trim, (column - _MARGIN, row - _MARGIN), number)
    return {
        (column, row): tile
        for (column, row), tile in tiles.items()
        if 0 <= column < plan.columns and 0 <= row < plan.rows
    }


def _try_trim(tiles: TileIds, trim: Trim, corner: Cell, salt: int) -> None:
    column, row = corner
    rng = dice((column, row + 1000 * salt))
    if rng.random() < trim.chance:
        variant = rng.randrange(trim.variants)
        pieces = {(column + x, row + y): trim_id(trim, variant, x, y) for x, y in trim.cells()}
        if tiles.keys().isdisjoint(pieces):
            tiles |= pieces
