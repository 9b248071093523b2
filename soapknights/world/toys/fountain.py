"""A jet of water to ride."""

from collections.abc import Hashable

from soapknights.world.course import Layout
from soapknights.world.level import Link, Placement, Property
from soapknights.world.surroundings import Surroundings
from soapknights.world.terrain import TILE, Terrain
from soapknights.world.thing import OPENS, Openable, placeable
from soapknights.world.tracks import Track

JET_WIDTH = 24
CROWN_WIDTH = 36
STARTING_TICKS = 20


@placeable
class Fountain(Openable):
    """Carries the knight up to the top of its rectangle, where he can stand on its crown.

    One that something names is dry until it is opened. One with a valve runs while that is turned.
    """

    size = (JET_WIDTH, 6 * TILE)
    stretches = True
    clips = ("running", "dry", "starting")
    voiced = ("starting",)
    opening = "starting"
    properties = (Property("valve", Link, 0, "The valve that turns it on.", names="Valve"), OPENS)

    def __init__(self, placement: Placement, number: int) -> None:
        super().__init__(placement, number)
        self.resize((JET_WIDTH, max(self.box.height, TILE)))

    def join(self, terrain: Terrain) -> None:
        if "valve" in self.linked:
            self.restart("dry")

    def lock(self) -> None:
        super().lock()
        self.restart("dry")

    def shape(self, layout: Layout, setting: Hashable) -> None:
        valve = self.linked.get("valve")
        turn = 1.0 if valve is None else layout.settings.get(valve)
        if (setting is not None or not self.shut) and isinstance(turn, float) and turn:
            layout.jets.append(self.box)
            corner = self.box.centerx - CROWN_WIDTH // 2, self.box.top
            layout.tracks[self.number] = Track(corner, CROWN_WIDTH)

    def act(self, world: Surroundings) -> None:
        if self.number not in world.course.tracks:
            self.play("dry")
        elif self.clip == "dry":
            self.begin("starting", world)
        elif self.clip == "starting" and self.frame >= STARTING_TICKS:
            self.play("running")
