"""The part of a level that the rules read: cells and game objects."""

import textwrap
from collections.abc import Mapping
from dataclasses import dataclass, field

import numpy as np

from assets.source.kit.markup import Value
from assets.source.kit.masks import Mask
from assets.source.terrain.atlas import TILE
from assets.source.terrain.objects import PICTURES

AIR, SOLID, PLATFORM = ".", "#", "-"
# These two play like the two above but draw nothing, so that a prop can be their look.
UNSEEN_SOLID, UNSEEN_PLATFORM = "%", "="
MUD = "~"
LETTERS = {
    "K": "Entrance",
    "E": "Exit",
    "d": "Dirt",
    "b": "BasicSlime",
    "p": "PatrolSlime",
    "r": "RangedSlime",
    "C": "Checkpoint",
    "o": "Bubble",
    "D": "Duck",
    "Q": "Queen",
    "W": "Waterfall",
    "L": "Lever",
}
_RAFT_HEIGHT = 8


@dataclass(frozen=True)
class GameObject:
    """Pixels as Tiled stores them: a picture's bottom centre, or a rectangle's top left."""

    kind: str
    x: int
    y: int
    width: int
    height: int
    properties: Mapping[str, Value] = field(default_factory=dict)


class Plan:
    """A grid of cells, all air at first, and the objects in it."""

    def __init__(self, columns: int, rows: int) -> None:
        self.columns, self.rows = columns, rows
        self.cells = np.full((rows, columns), AIR)
        self.untrimmed: Mask = np.zeros((rows, columns), bool)
        self.marks: dict[str, tuple[int, int]] = {}
        self._objects: list[GameObject] = []

    def narrow(self, columns: int) -> None:
        """Keep only the first columns."""
        self.columns = columns
        self.cells, self.untrimmed = self.cells[:, :columns], self.untrimmed[:, :columns]

    def stamp(self, column: int, row: int, text: str) -> None:
        """Copy an indented text grid, with its top-left character at the given cell.

        `#` solid, `-` platform, `%` unseen solid, `=` unseen platform, `~` mud pool, `.` air.
        A space or `?` leaves the cell as it is. Each of LETTERS is air with that object in it.
        """
        for y, line in enumerate(textwrap.dedent(text).strip("\n").splitlines(), row):
            for x, letter in enumerate(line, column):
                if letter in LETTERS:
                    self.clear(x, y)
                    self.place(LETTERS[letter], x, y)
                elif letter not in " ?":
                    self.fill(x, y, cell=letter)

    def fill(
        self, column: int, row: int, width: int = 1, height: int = 1, cell: str = SOLID
    ) -> None:
        """Set a block of cells to one of `stamp`'s characters."""
        if cell not in (AIR, SOLID, PLATFORM, UNSEEN_SOLID, UNSEEN_PLATFORM, MUD):
            raise ValueError(f"unknown cell {cell!r} at column {column}, row {row}")
        self.cells[self._block(column, row, width, height)] = cell

    def clear(self, column: int, row: int, width: int = 1, height: int = 1) -> None:
        self.fill(column, row, width, height, AIR)

    def platform(self, column: int, row: int, width: int) -> None:
        self.fill(column, row, width, 1, PLATFORM)

    def mud_pool(self, column: int, row: int, width: int, height: int = 1) -> None:
        """Turn a block of cells to mud, digging out whatever was there."""
        self.fill(column, row, width, height, MUD)

    def bare(self, column: int, row: int, width: int = 1, height: int = 1) -> None:
        """Keep the automatic trim (tufts, ivy, drips, brackets) out of a block of cells."""
        self.untrimmed[self._block(column, row, width, height)] = True

    def place(self, kind: str, column: float, row: float, **properties: Value) -> None:
        """Stand an object IN a cell: the ground under it is `row + 1`. Fractions are allowed."""
        picture = PICTURES[kind]
        x, y = self._feet(column, row)
        self._objects.append(GameObject(kind, x, y, picture.width, picture.height, properties))

    def mark(self, name: str, column: float, row: float) -> None:
        """Say where the Quest stands something: IN a cell, as for `place`."""
        self.marks[name] = self._feet(column, row)

    def moving_platform(self, column: int, row: int, width: int, **properties: Value) -> None:
        """A raft `width` cells wide, stood on at the top of `row`. Give dx, dy and speed."""
        self._block(column, row, width, 1)
        box = column * TILE, row * TILE, width * TILE, _RAFT_HEIGHT
        self._objects.append(GameObject("MovingPlatform", *box, properties))

    def holds(self, *cells: str) -> Mask:
        return np.isin(self.cells, cells)

    def objects(self) -> list[GameObject]:
        """Everything placed, then the mud cells as rectangles."""
        return [*self._objects, *self._pools()]

    def _pools(self) -> list[GameObject]:
        mud = np.pad(self.holds(MUD), ((0, 1), (0, 1)))
        pools = []
        while mud.any():
            row, column = map(int, np.argwhere(mud)[0])
            width = int(mud[row, column:].argmin())
            height = int(mud[row:, column : column + width].all(axis=1).argmin())
            mud[row : row + height, column : column + width] = False
            box = column * TILE, row * TILE, width * TILE, height * TILE
            pools.append(GameObject("MudPool", *box))
        return pools

    def _feet(self, column: float, row: float) -> tuple[int, int]:
        self._block(int(column), int(row), 1, 1)
        return round((column + 0.5) * TILE), round((row + 1) * TILE)

    def _block(self, column: int, row: int, width: int, height: int) -> tuple[slice, slice]:
        if not (0 <= column <= self.columns - width and 0 <= row <= self.rows - height):
            raise ValueError(f"{width}x{height} cells at column {column}, row {row} leave the map")
        return slice(row, row + height), slice(column, column + width)
