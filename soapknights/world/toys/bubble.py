"""A spring made of soap."""

from collections.abc import Hashable

from soapknights.world.course import Layout
from soapknights.world.events import Bounced
from soapknights.world.surroundings import Surroundings
from soapknights.world.thing import Toy, placeable
from soapknights.world.wafts import SIZE

BOUNCE_TICKS = 24


@placeable
class Bubble(Toy):
    """Bounces the knight, and higher if he slashes down on it."""

    size = SIZE
    clips = ("idle", "bounce")

    def shape(self, layout: Layout, setting: Hashable) -> None:
        layout.bubbles[self.number] = self.box

    def act(self, world: Surroundings) -> None:
        for event in world.events:
            if isinstance(event, Bounced) and event.bubble == self.number:
                self.restart("bounce")
        if self.clip == "bounce" and self.frame >= BOUNCE_TICKS:
            self.play("idle")
