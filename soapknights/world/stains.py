"""The splats that water and the sword wipe away, patch by patch."""

from collections.abc import Iterable, Iterator

from pygame import Rect

from soapknights.world.terrain import TILE, Cell, cells_in

PATCH = TILE // 2
# The patches that a drop wipes, from the one that it is in. Water runs down, so a level jet
# washes the floor beneath it.
_SPLASH = Rect(-PATCH, -PATCH, 3 * PATCH, 4 * PATCH)


class Stains:
    """A level's patches. Any number of them is an int, in which bit n stands for `patches[n]`."""

    def __init__(self, patches: Iterable[Cell]) -> None:
        self.patches = tuple(sorted(set(patches)))  # in columns and rows of PATCH pixels
        self._columns: dict[int, list[tuple[int, int]]] = {}  # each one's rows and their numbers
        self.splashed: dict[Cell, int] = {}  # what a drop wipes, by the patch that it is in
        for number, (column, row) in enumerate(self.patches):
            self._columns.setdefault(column, []).append((row, number))
            for across, down in cells_in(_SPLASH, PATCH):
                place = column - across, row - down
                self.splashed[place] = self.splashed.get(place, 0) | 1 << number

    def within(self, box: Rect) -> int:
        top, bottom, bits = box.top // PATCH, (box.bottom - 1) // PATCH, 0
        for column in range(box.left // PATCH, (box.right - 1) // PATCH + 1):
            for row, number in self._columns.get(column, ()):
                if top <= row <= bottom:
                    bits |= 1 << number
        return bits

    def under(self, box: Rect) -> int:
        """Those on the floor that a box stands on."""
        return 0 if box.bottom % TILE else self.within(Rect(box.bottomleft, (box.width, 1)))

    def listed(self, bits: int) -> Iterator[Cell]:
        while bits:
            number = bits.bit_length() - 1
            bits ^= 1 << number
            yield self.patches[number]

    def shine(self, wiped: int) -> int | None:
        """The whole percent that is wiped, or None if there is nothing to wipe."""
        return 100 * wiped.bit_count() // len(self.patches) if self.patches else None


NO_STAINS = Stains(())
