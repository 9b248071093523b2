"""A portcullis, or a hatch."""

from collections.abc import Hashable, Mapping
from typing import ClassVar

from soapknights.world.course import Layout
from soapknights.world.level import Placement
from soapknights.world.surroundings import Surroundings
from soapknights.world.terrain import TILE, on_the_grid
from soapknights.world.thing import Openable, placeable

OPENING_TICKS = 30  # for its picture; it lets him through at once


@placeable
class Gate(Openable):
    """Solid until it is opened. It fills the whole cells nearest to its rectangle."""

    size = (TILE, 3 * TILE)
    stretches = True
    clips = ("shut", "opening", "open")
    voiced = ("opening",)
    quakes: ClassVar[Mapping[str, int]] = {"opening": 1}
    opening = "opening"

    def __init__(self, placement: Placement, number: int) -> None:
        super().__init__(placement, number)
        self.box.update(on_the_grid(self.box))

    def shape(self, layout: Layout, setting: Hashable) -> None:
        if setting is None:
            layout.blocks.append(self.box)

    def act(self, world: Surroundings) -> None:
        if self.clip == "opening" and self.frame >= OPENING_TICKS:
            self.play("open")
