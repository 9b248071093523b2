"""The building site: a draft of the map, and the means to raise arcades and furnish them.

Everything here goes by grid lines, so column 10 is the left edge of cell 10, and a deck at
row 20 is stood on at the top of cell 20.
"""

import random
from itertools import pairwise

from assets.source.maps import TILE, Draft
from assets.source.maps.plan import SOLID
from assets.source.settings.aqueduct.arches import MIDDLE, SMALL, Order, shaft_variants
from assets.source.settings.aqueduct.lights import LANTERN_HOOK


class Site:
    """Lay every deck before any arcade, because piers reach down until they meet one."""

    def __init__(self, draft: Draft) -> None:
        self.draft = draft
        self.behind = draft.scenery("Behind the arches")
        self.piers = draft.scenery("Piers")
        self.arches = draft.scenery("Arches")
        self.fittings = draft.scenery("Fittings")
        self.moving = draft.scenery("Flames and water")
        self._rng = random.Random(3)
        self._pier_cells: set[tuple[int, int, int]] = set()

    # What the knight touches

    def deck(self, left: int, right: int, row: int, depth: int = 2) -> None:
        self.draft.fill(left, row, right - left, depth)

    def pool(self, left: int, right: int, row: int) -> None:
        """Sink a mud pool into a deck that is at least three deep."""
        self.draft.clear(left, row, right - left)
        self.draft.mud_pool(left, row + 1, right - left)

    def place(self, kind: str, column: float, row: float) -> None:
        self.draft.place(kind, column - 0.5, row - 1)

    def sign(self, column: float, row: int, text: str) -> None:
        self.draft.place("Sign", column - 0.5, row - 1, text=text)

    def bubbles(self, *places: tuple[float, float]) -> None:
        for column, row in places:
            self.place("Bubble", column, row)

    # Stonework

    def arcade(self, left: int, row: int, order: Order, states: str) -> None:
        """A bay for each word of `states`, under a deck whose underside is at `row`."""
        span = order.bay // TILE
        for bay, state in enumerate(states.split()):
            start = left + bay * span
            self.arches.put(f"{order.name}_arch_{state}", start * TILE, row * TILE)
            for column, fallen in ((start, state == "right"), (start + span, state == "left")):
                if not fallen:
                    self.pier(column, row, order)
                    spring = row * TILE + order.spring - 2
                    self.fittings.hang(f"impost_{order.pier}", column * TILE - 1, spring)

    def pier(self, column: int, row: int, order: Order) -> None:
        """Stack lengths of shaft from `row` down to whatever will bear them."""
        ground = self._ground_under(column, row)
        while row < ground:
            length = 4 if ground - row >= 4 and order is not SMALL else 1
            if (column, row, order.pier) not in self._pier_cells:
                variant = self._rng.randrange(shaft_variants(length * TILE))
                name = f"pier_{order.pier}x{length * TILE}_{variant}"
                self.piers.hang(name, column * TILE, row * TILE)
            self._pier_cells |= {(column, row + down, order.pier) for down in range(length)}
            row += length

    def _ground_under(self, column: int, row: int) -> int:
        beneath = self.draft.cells[row:, max(column - 1, 0) : column + 1] == SOLID
        bearing = beneath.all(axis=1)
        bearing[0] = False
        return row + int(bearing.argmax()) if bearing.any() else self.draft.rows

    def storey(self, left: int, row: int, states: str) -> None:
        """A lower row of middle arches between tall piers, with a parapet along it."""
        bays = len(states.split())
        for length in range(bays * 3 // 2):
            self.parapet(left + length * 4, row, broken=self._rng.random() < 0.3)
        self.arcade(left, row, MIDDLE, states)

    def parapet(self, left: float, row: int, broken: bool = False) -> None:
        name = "balustrade_broken" if broken else "balustrade"
        self.behind.stand(name, (left + 2) * TILE, row * TILE)

    # Furnishings

    def stand(self, name: str, column: float, row: float, flip: bool = False) -> None:
        self.fittings.stand(name, column * TILE, row * TILE, flip)

    def stand_behind(self, name: str, column: float, row: float, flip: bool = False) -> None:
        self.behind.stand(name, column * TILE, row * TILE, flip)

    def hang(self, name: str, column: float, row: float) -> None:
        self.fittings.hang(name, column * TILE, row * TILE)

    def animate(self, name: str, column: float, row: float) -> None:
        """Hang a moving prop by its top centre."""
        self.moving.hang(name, column * TILE, row * TILE)

    def chain(self, column: float, top: float, length: int) -> None:
        for down in range(0, length - 3, 4):
            self.hang("long_chain", column, top + down)
        for down in range(length - length % 4, length):
            self.hang("chain", column, top + down)

    def lantern(self, column: float, row: float, drop: int = 1) -> None:
        """Hang a lantern on `drop` tiles of chain."""
        self.chain(column, row, drop)
        self.animate("lantern", column, row + drop - LANTERN_HOOK / TILE)

    def lamp_post(self, column: float, row: int, flip: bool = False) -> None:
        self.stand("lamp_post", column, row, flip)
        self.lantern(column + (-13 if flip else 13) / TILE, row - 52 / TILE, drop=0)

    def torch(self, column: int, row: int, order: Order) -> None:
        """A torch on a pier, and the stones that it lights."""
        self.hang(f"pier_{order.pier}_lit", column, row - 2)
        self.animate("torch", column, row - 0.6)

    def pipe(self, *corners: tuple[float, float]) -> None:
        """A run of pipe whose lengths are whole tiles, level or upright."""
        for start, end in pairwise(corners):
            (left, top), (right, bottom) = sorted((start, end))
            done, length = 0, round(right - left + bottom - top)
            while done < length:
                piece = 3 if length - done >= 3 else 1
                if left == right:
                    self.hang(f"pipe_upright_{piece * TILE}", left, top + done)
                else:
                    name = f"pipe_level_{piece * TILE}"
                    self.fittings.put(name, (left + done) * TILE, top * TILE - 7)
                done += piece
        for column, row in corners[1:-1]:
            self.hang("joint", column, row - 9 / TILE)

    def valve(self, column: float, row: float) -> None:
        self.hang("valve", column, row - 9 / TILE)

    def pour(self, column: float, floor: float, tiles: int) -> None:
        self.animate(f"stream_{tiles * TILE}", column, floor - tiles)

    def spout(self, column: float, floor: float, tiles: int) -> None:
        """A lion's mask that pours onto `floor` from `tiles` above it."""
        self.hang("spout", column, floor - tiles - 21 / TILE)
        self.pour(column, floor, tiles)

    def scaffold(self, column: float, floor: int, storeys: int) -> None:
        for storey in range(storeys):
            self.stand("scaffold", column, floor - 3 * storey, flip=storey % 2 == 1)

    def hoist(self, left: int, top: int, bottom: int) -> None:
        """The gears and guide chains of a lift four tiles wide."""
        for column in (left + 0.3, left + 3.7):
            self.chain(column, top, bottom - top)
        self.hang("gears", left + 2, top - 1.9)

    def girder(self, left: int, right: int, row: int) -> None:
        for column in range(left + 2, right, 4):
            self.stand_behind("girder", column, row)

    def basket(self, column: float, row: float, drop: int) -> None:
        self.chain(column, row, drop)
        self.hang("basket", column, row + drop)

    def perch(self, column: float, row: float) -> None:
        self.moving.stand("bird", column * TILE, row * TILE)
