"""The grid that things stand on and bump into."""

from collections.abc import Callable, Iterable, Iterator

from pygame import Rect

TILE = 16
AIR, SOLID, PLATFORM = ".", "#", "-"

Cell = tuple[int, int]  # a column and a row


def cells_in(box: Rect, size: int = TILE) -> Iterator[Cell]:
    for row in range(box.top // size, (box.bottom - 1) // size + 1):
        for column in range(box.left // size, (box.right - 1) // size + 1):
            yield column, row


def on_the_grid(box: Rect) -> Rect:
    """The nearest box of whole cells, of one at least."""
    left, top, right, bottom = (
        (edge + TILE // 2) // TILE * TILE for edge in (*box.topleft, *box.bottomright)
    )
    if left == right:
        left, right = box.centerx // TILE * TILE, box.centerx // TILE * TILE + TILE
    return Rect(left, min(top, bottom - TILE), right - left, max(bottom - top, TILE))


class Terrain:
    """Rows of cells. The left and right edges are walls; above and below the map is air."""

    def __init__(self, rows: Iterable[str]) -> None:
        self.rows = tuple(rows)
        self.columns = len(self.rows[0])
        self.width = self.columns * TILE
        self.height = len(self.rows) * TILE

    def with_blocks(self, blocks: Iterable[Rect]) -> "Terrain":
        """The same, with every cell that a box overlaps made solid."""
        return self._with(blocks, lambda cells: SOLID * len(cells))

    def with_planks(self, planks: Iterable[Rect]) -> "Terrain":
        """The same, with a platform in every cell of air that a box overlaps."""
        return self._with(planks, lambda cells: cells.replace(AIR, PLATFORM))

    def _with(self, boxes: Iterable[Rect], change: Callable[[str], str]) -> "Terrain":
        rows = list(self.rows)
        for box in filter(None, (each.clip(0, 0, self.width, self.height) for each in boxes)):
            first, last = box.left // TILE, (box.right - 1) // TILE + 1
            for row in range(box.top // TILE, (box.bottom - 1) // TILE + 1):
                cells = rows[row]
                rows[row] = cells[:first] + change(cells[first:last]) + cells[last:]
        return Terrain(rows)

    def cell(self, column: int, row: int) -> str:
        if not 0 <= column < self.columns:
            return SOLID
        return self.rows[row][column] if 0 <= row < len(self.rows) else AIR

    def solid_at(self, x: float, y: float) -> bool:
        return self.cell(int(x // TILE), int(y // TILE)) == SOLID

    def blocks(self, left: int, top: int, width: int, height: int) -> bool:
        """Whether a box overlaps a wall."""
        if left < 0 or left + width > self.width:
            return True
        bottom = top + height - 1
        if bottom < 0:
            return False
        first, last = left // TILE, (left + width - 1) // TILE + 1
        for row in self.rows[top // TILE if top > 0 else 0 : bottom // TILE + 1]:
            if SOLID in row[first:last]:
                return True
        return False

    def floor(self, left: int, width: int, y: int) -> str:
        """The cells whose top edge lies at height `y` under a span; empty between tile rows."""
        if y % TILE or not 0 <= y < self.height:
            return ""
        first = left // TILE if left > 0 else 0
        return self.rows[y // TILE][first : (left + width - 1) // TILE + 1]

    def clear_line(self, start: tuple[float, float], end: tuple[float, float]) -> bool:
        """Whether no wall stands between two points."""
        dx, dy = end[0] - start[0], end[1] - start[1]
        steps = int(max(abs(dx), abs(dy)) // 4) + 1
        return not any(
            self.solid_at(start[0] + dx * i / steps, start[1] + dy * i / steps)
            for i in range(steps + 1)
        )
