"""Water on the move."""

from collections.abc import Hashable
from functools import cached_property

from soapknights.world.course import Layout
from soapknights.world.level import Property
from soapknights.world.terrain import TILE
from soapknights.world.thing import OPENS, Openable, placeable
from soapknights.world.tuning import TICKS_PER_SECOND

FASTEST = 40  # tiles a second, which is less than a tile a tick


@placeable
class Current(Openable):
    """Carries lily pads, and a knight who is in the water. Upward, it shoots him out.

    One that something names is still until it is opened.
    """

    size = (6 * TILE, 2 * TILE)
    stretches = True
    clips = ("running", "still", "starting")
    voiced = ("starting",)
    opening = "starting"
    properties = (
        Property("dx", float, 8.0, "Tiles a second, to the right.", -FASTEST, FASTEST),
        Property("dy", float, 0.0, "Tiles a second, downward.", -FASTEST, FASTEST),
        OPENS,
    )

    def lock(self) -> None:
        super().lock()
        self.restart("still")

    @cached_property
    def flow(self) -> tuple[float, float]:
        """In pixels a tick."""
        across, down = self.vector()
        return across * TILE / TICKS_PER_SECOND, down * TILE / TICKS_PER_SECOND

    def shape(self, layout: Layout, setting: Hashable) -> None:
        if setting is not None or not self.shut:
            layout.currents.append(self.box)
            layout.flows.append(self.flow)
