"""Chooses a tile for each solid cell and each platform."""

import random
from collections.abc import Iterator

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from assets.source.kit.masks import Mask
from assets.source.maps.plan import PLATFORM, SOLID, UNSEEN_PLATFORM, UNSEEN_SOLID, Plan
from assets.source.terrain import atlas
from assets.source.terrain.atlas import Shape

Cell = tuple[int, int]  # column, row
TileIds = dict[Cell, int]
# The chance that a corner of each depth is lit as if it were one cell shallower.
_ROUGHNESS = {2: 0.04, 3: 0.12, 4: 0.3}


def cells_of(mask: Mask) -> Iterator[Cell]:
    """The cells that are set, in reading order."""
    return ((column, row) for row, column in np.argwhere(mask).tolist())


def dice(cell: Cell) -> random.Random:
    """A cell's own random source, so that editing one place does not reshuffle the map."""
    return random.Random(cell[0] * 7919 + cell[1] * 104729)


def terrain_tiles(plan: Plan) -> TileIds:
    # The map's edge cells carry on beyond it, so no wall shows a face there.
    solid = np.pad(plan.holds(SOLID), 1, mode="edge")
    depths = _corner_depths(solid).tolist()
    tiles = dict.fromkeys(cells_of(plan.holds(UNSEEN_SOLID)), atlas.UNSEEN)
    variants: dict[Cell, int] = {}
    for column, row in cells_of(plan.holds(SOLID)):
        (_, above, _), (left, _, right), (_, below, _) = solid[row : row + 3, column : column + 3]
        corners = (*depths[row][column : column + 2], *depths[row + 1][column : column + 2])
        shape = Shape(bool(above), bool(right), bool(below), bool(left), *corners)
        near = {variants.get(cell) for cell in ((column - 1, row), (column, row - 1))}
        unlike = [variant for variant in range(atlas.VARIANTS) if variant not in near]
        variant = variants[column, row] = dice((column, row)).choice(unlike)
        tiles[column, row] = atlas.stone_id(shape, variant)
    return tiles


def platform_tiles(plan: Plan) -> TileIds:
    joined = np.pad(plan.holds(PLATFORM, SOLID), ((0, 0), (1, 1)), constant_values=True)
    tiles = dict.fromkeys(cells_of(plan.holds(UNSEEN_PLATFORM)), atlas.UNSEEN)
    for column, row in cells_of(plan.holds(PLATFORM)):
        left, _, right = joined[row, column : column + 3].tolist()
        tiles[column, row] = atlas.plank_id(left, right, (column + row) % atlas.PLANK_VARIANTS)
    return tiles


def _corner_depths(solid: Mask) -> NDArray[np.int_]:
    """How many cells lie between each cell corner and the air, roughened to avoid bands."""
    buried = sliding_window_view(solid, (2, 2)).all(axis=(2, 3))
    depths = _slope(np.where(buried, atlas.DEEPEST, 0))
    for column, row in cells_of(depths > 1):
        depths[row, column] -= dice((column, -row)).random() < _ROUGHNESS[depths[row, column]]
    return _slope(depths)


def _slope(depths: NDArray[np.int_]) -> NDArray[np.int_]:
    """Lower the depths until none is more than one above a neighbour."""
    for _ in range(atlas.DEEPEST):
        around = sliding_window_view(np.pad(depths, 1, mode="edge"), (3, 3))
        depths = np.minimum(depths, around.min(axis=(2, 3)) + 1)
    return depths
