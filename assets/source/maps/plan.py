"""A map's cells, as a grid of characters."""

from typing import NamedTuple

import numpy as np

from assets.source.kit.masks import Mask

AIR, SOLID, PLATFORM = ".", "#", "-"
# These two play like the two above but draw nothing, so that a prop can be their look.
UNSEEN_SOLID, UNSEEN_PLATFORM = "%", "="
MUD = "~"
CELLS = (AIR, SOLID, PLATFORM, UNSEEN_SOLID, UNSEEN_PLATFORM, MUD)


class Block(NamedTuple):
    """A rectangle of cells."""

    column: int
    row: int
    width: int
    height: int

    @property
    def cells(self) -> tuple[slice, slice]:
        """For indexing a grid, less any part above it or to its left."""
        top, bottom = max(self.row, 0), max(self.row + self.height, 0)
        return slice(top, bottom), slice(max(self.column, 0), max(self.column + self.width, 0))


class Plan:
    """A grid of cells, all air at first."""

    def __init__(self, columns: int, rows: int) -> None:
        self.columns, self.rows = columns, rows
        self.cells = np.full((rows, columns), AIR)

    def fill(
        self, column: int, row: int, width: int = 1, height: int = 1, cell: str = SOLID
    ) -> None:
        """Set a block of cells to one of CELLS."""
        if cell not in CELLS:
            raise ValueError(f"unknown cell {cell!r} at column {column}, row {row}")
        self.cells[self.block(column, row, width, height).cells] = cell

    def holds(self, *cells: str) -> Mask:
        return np.isin(self.cells, cells)

    def surface(self, column: float, row: int = 0) -> int:
        """The first row from `row` down that can be stood on in a column."""
        firm = ~self.holds(AIR, MUD)[:, int(column)]
        tops = np.flatnonzero(firm[1:] & ~firm[:-1]) + 1
        if not (tops >= row).any():
            raise ValueError(f"there is no ground under column {column}, row {row}")
        return int(tops[tops >= row][0])

    def block(self, column: int, row: int, width: int, height: int) -> Block:
        """The block, if it is all within the map."""
        if not (0 <= column <= self.columns - width and 0 <= row <= self.rows - height):
            raise ValueError(f"{width}x{height} cells at column {column}, row {row} leave the map")
        return Block(column, row, width, height)


def blocks(mask: Mask) -> list[Block]:
    """Rectangles that cover a mask, each as wide as it can be, in reading order."""
    left = np.pad(mask, ((0, 1), (0, 1)))
    found = []
    while left.any():
        row, column = map(int, np.argwhere(left)[0])
        width = int(left[row, column:].argmin())
        height = int(left[row:, column : column + width].all(axis=1).argmin())
        found.append(Block(column, row, width, height))
        left[found[-1].cells] = False
    return found
