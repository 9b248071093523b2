"""Mud to keep out of."""

from collections.abc import Hashable

from soapknights.world.course import Layout
from soapknights.world.level import Placement, Property
from soapknights.world.terrain import TILE
from soapknights.world.thing import OPENS, Openable, placeable

DAMAGE = Property("damage", int, 1, "Health that a dip costs.", 0, 1000)


@placeable
class MudPool(Openable):
    """Hurts the knight and spits him out. Opened, it clears into water to float on."""

    size = (3 * TILE, TILE)
    stretches = foul = True
    clips = ("idle", "clearing")
    voiced = ("clearing",)
    opening = "clearing"
    properties = (DAMAGE, OPENS)

    def __init__(self, placement: Placement, number: int) -> None:
        super().__init__(placement, number)
        self.resize((max(self.box.width, TILE), max(self.box.height, TILE)))

    def shape(self, layout: Layout, setting: Hashable) -> None:
        if setting is None:
            layout.add_mud(self.box, self.setting("damage"))
        else:
            layout.basins[self.number] = layout.waters[self.number] = self.box
