"""A gas lamp under a coat of soot."""

from soapknights.world.enemies.grime import Grime, Stats
from soapknights.world.events import Weapon
from soapknights.world.level import Property
from soapknights.world.surroundings import Surroundings
from soapknights.world.thing import placeable


@placeable
class Lamp(Grime):
    """It must be washed, as dirt must. Then it stays, and lights the dark around it."""

    stats = Stats(size=(24, 32), health=6)
    clips = ("sooty", "smeared", "death", "lit")
    voiced = ("death",)
    icon = "icon_lamp"
    death_ticks = 30
    properties = (Property("reach", float, 10.0, "Tiles that it lights, each way.", 2, 20),)

    def flinch(self, world: Surroundings, weapon: Weapon, push: int) -> None:
        if self.health <= self.full_health / 2:
            self.play("smeared")

    def vanish(self, world: Surroundings) -> None:
        self.play("lit")

    def snuff(self, world: Surroundings) -> None:
        """Coat it again."""
        self.health, self.cleaned = self.full_health, False
        self.restart("sooty")
        world.mark_undone(self.number)
