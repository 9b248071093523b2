"""Wind."""

from collections.abc import Hashable

from pygame import Rect

from soapknights.world.course import Layout
from soapknights.world.level import Placement, Property
from soapknights.world.surroundings import Surroundings
from soapknights.world.terrain import TILE
from soapknights.world.thing import OPENS, Openable, placeable
from soapknights.world.tuning import TICKS_PER_SECOND
from soapknights.world.winds import Wind

BEND = 0.06  # the share of its speed that it gives a drop, in a tick
WARNING_TICKS = 36


@placeable
class Gust(Openable):
    """Bends his jumps, his spray and bubbles. It never moves him while he is on his feet.

    One that something names is calm until it is opened.
    """

    size = (10 * TILE, 8 * TILE)
    stretches = True
    clips = ("calm", "warn", "blow")
    voiced = ("warn", "blow")
    opening = "warn"
    properties = (
        Property("dx", float, 6.0, "Tiles a second, to the right. He runs at 10.", -20, 20),
        Property("dy", float, 0.0, "Tiles a second, downward.", -20, 20),
        Property("blows", float, 2.0, "Seconds for which it blows.", 1, 60),
        Property("rests", float, 0.0, "Seconds between. With none, it never stops.", 0, 60),
        Property("delay", float, 0.0, "Seconds by which it blows later than one with none.", 0, 60),
        OPENS,
    )

    halted = False

    def __init__(self, placement: Placement, number: int) -> None:
        super().__init__(placement, number)
        across, down = (each * TILE / TICKS_PER_SECOND for each in self.vector())
        blows, rests, first = (
            round(self.setting(name) * TICKS_PER_SECOND) for name in ("blows", "rests", "delay")
        )
        self.wind = Wind(self.box.copy(), (across, down), blows, rests, first)

    def open(self, world: Surroundings) -> None:
        self.halted = False
        super().open(world)

    def halt(self, world: Surroundings) -> None:
        """Be gone without a trace, until it is opened again."""
        self.shut = self.halted = True
        self.restart("calm")
        world.alter(self.number, "calm")

    def footholds(self) -> list[Rect]:
        return [self.box] if self.wind.velocity[1] < 0 and not self.shut else []

    def shape(self, layout: Layout, setting: Hashable) -> None:
        if setting != "calm" and (setting is not None or not self.shut):
            layout.winds.append(self.wind)

    def act(self, world: Surroundings) -> None:
        if self.shut:
            return
        strength, (across, down) = self.wind.strength(world.tick), self.wind.velocity
        coming = self.wind.strength(world.tick + WARNING_TICKS)
        clip = "blow" if strength else "warn" if coming else "calm"
        if clip != self.clip:
            self.begin(clip, world)
        for drop in world.drops_in(self.box) if strength else ():
            drop.vx += across * strength * BEND
            drop.vy += down * strength * BEND
