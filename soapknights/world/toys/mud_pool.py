"""Mud to keep out of."""

from collections.abc import Hashable

from soapknights.world.course import Layout
from soapknights.world.level import Placement, Property
from soapknights.world.terrain import TILE
from soapknights.world.thing import OPENS, Openable, placeable

SHALLOWS = 4  # he may brush the surface and the rim unharmed


@placeable
class MudPool(Openable):
    """Hurts the knight and spits him out. Opened, it clears into harmless water."""

    size = (3 * TILE, TILE)
    stretches = foul = True
    clips = ("idle", "clearing")
    voiced = ("clearing",)
    opening = "clearing"
    properties = (Property("damage", int, 1, "Health that a dip costs.", 0, 1000), OPENS)

    def __init__(self, placement: Placement, number: int) -> None:
        super().__init__(placement, number)
        self.resize((max(self.box.width, TILE), max(self.box.height, TILE)))

    def shape(self, layout: Layout, setting: Hashable) -> None:
        if setting is None:
            layout.pools.append(
                self.box.inflate(-SHALLOWS, -SHALLOWS).move_to(bottom=self.box.bottom)
            )
            layout.pool_damage.append(self.setting("damage"))
