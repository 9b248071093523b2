"""A floor on which a slide gathers speed."""

from collections.abc import Hashable

from pygame import Rect

from soapknights.world.course import Layout
from soapknights.world.level import Placement, Property
from soapknights.world.surroundings import Surroundings
from soapknights.world.terrain import TILE, on_the_grid
from soapknights.world.thing import Toy, placeable
from soapknights.world.tuning import TICKS_PER_SECOND

SUNK_TICKS = 120


@placeable
class Ice(Toy):
    """Solid, and slick. Walking on it is as walking on stone.

    One that `cracks` is a floe: it sinks soon after he touches it, and bobs up again.
    """

    size = (8 * TILE, TILE)
    stretches = True
    clips = ("idle", "crack", "sink", "rise")
    voiced = ("crack", "sink", "rise")
    properties = (
        Property(
            "cracks", float, 0.0, "Seconds that it bears him. With none, it always does.", 0, 10
        ),
    )

    def __init__(self, placement: Placement, number: int) -> None:
        super().__init__(placement, number)
        self.box.update(on_the_grid(self.box))
        self.bears = round(self.setting("cracks") * TICKS_PER_SECOND)

    def footholds(self) -> list[Rect]:
        return [self.box.move_to(height=1, bottom=self.box.top)] if self.bears else []

    def shape(self, layout: Layout, setting: Hashable) -> None:
        if setting is not None:
            return
        layout.slicks.append(self.box)
        if self.bears:
            layout.loose.append(self.box)
            layout.brittle.append(self.box)
        else:
            layout.blocks.append(self.box)

    def act(self, world: Surroundings) -> None:
        if not self.bears:
            return
        match self.clip:
            case "crack" if self.frame >= self.bears:
                self.run_over(world)
            case "sink" if self.frame >= SUNK_TICKS and not world.bodies_in(self.box):
                self.begin("rise", world)
                world.alter(self.number, None)
            case "idle" | "rise":
                if any(each.on_ground for each in world.knights_in(self.box.move(0, -1))):
                    self.begin("crack", world)

    def run_over(self, world: Surroundings) -> None:
        if self.bears and self.clip != "sink":
            self.begin("sink", world)
            world.alter(self.number, "sunk")
