"""Dirt: it does nothing but wait to be cleaned."""

from soapknights.world.enemies.grime import Grime, Stats
from soapknights.world.events import Weapon
from soapknights.world.surroundings import Surroundings
from soapknights.world.thing import placeable

STAGES = (("small", (22, 14)), ("medium", (28, 18)), ("large", (34, 24)))


@placeable
class Dirt(Grime):
    """A pile that shrinks through three stages as it is hit."""

    stats = Stats(size=STAGES[-1][1], health=18)
    clips = ("large", "medium", "small", "death")
    voiced = ("medium", "small", "death")
    icon = "icon_dirt"
    death_ticks = 20

    def flinch(self, world: Surroundings, weapon: Weapon, push: int) -> None:
        clip, size = STAGES[(self.health * len(STAGES) - 1) // self.full_health]
        if clip != self.clip:
            self.begin(clip, world)
            self.resize(size)
