"""Water to float on and dive into."""

from collections.abc import Hashable
from functools import cached_property

from pygame import Rect

from soapknights.world.course import SHALLOWS, Layout
from soapknights.world.knight import tuning
from soapknights.world.level import Link, Placement, Property
from soapknights.world.terrain import TILE, on_the_grid
from soapknights.world.thing import OPENS, Openable, placeable


@placeable
class Pool(Openable):
    """Fills its rectangle, to the height that its valve sets. Foul, it hurts as mud does.

    One that something names is foul until it is opened.
    """

    size = (6 * TILE, 4 * TILE)
    stretches = True
    clips = ("idle", "clearing")
    voiced = ("clearing",)
    opening = "clearing"
    properties = (
        Property("foul", bool, False, "Whether it is foul though nothing names it."),
        Property("valve", Link, 0, "The valve that fills and drains it.", names="Valve"),
        Property("level", float, 1.0, "The share of its height that is water, at first.", 0, 1),
        Property("turned", float, 0.0, "The same, once its valve is turned.", 0, 1),
        OPENS,
    )

    def __init__(self, placement: Placement, number: int) -> None:
        super().__init__(placement, number)
        self.box.update(on_the_grid(self.box))

    @property
    def murky(self) -> bool:
        return self.shut or (self.setting("foul") and not self.opened)

    def shape(self, layout: Layout, setting: Hashable) -> None:
        turn = layout.settings.get(self.linked.get("valve", -1))
        water = self.filled(turn if isinstance(turn, float) else 0)
        layout.basins[self.number] = water
        if setting is not None or not self.murky:
            layout.waters[self.number] = water
        elif water.height > SHALLOWS:
            layout.add_mud(water, 1)

    def footholds(self) -> list[Rect]:
        rise = min(self.box.height * tuning.POP_PER_DEPTH, tuning.HIGHEST_POP)
        return [self.box.union(self.box.move(0, -rise))]

    @cached_property
    def _depths(self) -> list[int]:
        """Each end of its travel is a whole row, so that it lies level with the banks."""
        rows = self.box.height // TILE
        return [round(self.setting(name) * rows) * TILE for name in ("level", "turned")]

    def filled(self, turn: float) -> Rect:
        first, last = self._depths
        return self.box.move_to(height=round(first + (last - first) * turn), bottom=self.box.bottom)
