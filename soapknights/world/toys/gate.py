"""A portcullis, or a hatch."""

from collections.abc import Hashable, Mapping
from typing import ClassVar

from pygame import Rect

from soapknights.world.course import Layout
from soapknights.world.level import Placement
from soapknights.world.surroundings import Surroundings
from soapknights.world.terrain import TILE, on_the_grid
from soapknights.world.thing import Windable, placeable

OPENING_TICKS = 30  # for its picture; it lets him through at once
WINDING_SPEED = 1.1
LEEWAY = 4  # pixels by which a row may fall short of clear, and count as clear


@placeable
class Gate(Windable):
    """Solid until it is opened. It fills the whole cells nearest to its rectangle.

    A wheel raises it row by row, or parts it if it is a hatch. It never comes down on anyone.
    """

    size = (TILE, 3 * TILE)
    stretches = True
    clips = ("shut", "opening", "open", "thud")
    voiced = ("opening", "thud")
    quakes: ClassVar[Mapping[str, int]] = {"opening": 1}
    opening = "opening"

    clear = 0  # rows or columns that a wheel has wound out of the way

    def __init__(self, placement: Placement, number: int) -> None:
        super().__init__(placement, number)
        self.box.update(on_the_grid(self.box))
        self.hatch = self.box.width > self.box.height
        self.length = max(self.box.size)

    @property
    def haul(self) -> tuple[float, float]:
        return self.length, WINDING_SPEED * (2 if self.hatch else 1)

    def shape(self, layout: Layout, setting: Hashable) -> None:
        if isinstance(setting, tuple):
            layout.loose += self._leaves(*setting)
        elif setting is None:
            (layout.loose if self.wound else layout.blocks).append(self.box)

    def act(self, world: Surroundings) -> None:
        if self.clip == "opening" and self.frame >= OPENING_TICKS:
            self.play("open")
        elif self.wound and not self.opened:
            clear = int((self.winding.at(world.tick) * self.length + LEEWAY) // TILE)
            if clear < self.clear:
                clear = self.clear - (not any(map(world.bodies_in, self._leaves(self.clear - 1))))
            if clear != self.clear:
                self.clear = clear
                world.alter(self.number, (clear,))
                if not clear:
                    self.begin("thud", world)

    def run_over(self, world: Surroundings) -> None:
        """Only one that a wheel works is burst open: any other is waiting for its keys."""
        if self.wound and not (self.shut or self.opened or self.hatch):
            self.open(world)

    def _leaves(self, clear: int) -> list[Rect]:
        box, left = self.box, self.length // TILE - clear
        if not self.hatch:
            leaves = [box.move_to(height=left * TILE)]
        else:
            near, far = (left + 1) // 2 * TILE, left // 2 * TILE
            leaves = [box.move_to(width=near), box.move_to(width=far, right=box.right)]
        return [leaf for leaf in leaves if leaf]
