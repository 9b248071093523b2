"""Lifts and ferries."""

from collections.abc import Hashable

from soapknights.world.course import Layout
from soapknights.world.level import Placement, Property
from soapknights.world.surroundings import Surroundings
from soapknights.world.terrain import TILE
from soapknights.world.thing import OPENS, Openable, placeable
from soapknights.world.tracks import Track


@placeable
class MovingPlatform(Openable):
    """Carries the knight to and fro. One that something names stays put until it is opened."""

    size = (3 * TILE, 8)
    stretches = tracked = True
    clips = ("idle", "stuck", "starting")
    voiced = ("starting",)
    opening = "starting"
    properties = (
        Property("dx", float, 4.0, "Tiles that it travels to the right.", -1000, 1000),
        Property("dy", float, 0.0, "Tiles that it travels down.", -1000, 1000),
        Property("speed", float, 3.0, "Tiles a second.", 0.1, 20),
        OPENS,
    )

    def __init__(self, placement: Placement, number: int) -> None:
        super().__init__(placement, number)
        self.resize((max(self.box.width, TILE), self.box.height))

    def lock(self) -> None:
        super().lock()
        self.restart("stuck")

    def act(self, world: Surroundings) -> None:
        if self.clip == "starting":
            self.play("idle")

    def shape(self, layout: Layout, setting: Hashable) -> None:
        if self.shut and setting is None:
            layout.tracks[self.number] = Track(self.box.topleft, self.box.width)
            return
        # A lift needs only its dy: the default dx is for a platform with no travel set at all.
        given = self.placement.properties
        dx = 0 if "dy" in given and "dx" not in given else self.setting("dx")
        began = setting if isinstance(setting, int) else 0
        travel = dx, self.setting("dy")
        layout.tracks[self.number] = Track.along(self.box, travel, self.setting("speed"), began)
