"""What dirt and enemies have in common."""

from dataclasses import dataclass
from typing import Any, ClassVar

from soapknights.world.advice import Advice
from soapknights.world.events import Cleaned, Hit, Swept, Weapon
from soapknights.world.geometry import Point
from soapknights.world.level import Placement, Property
from soapknights.world.surroundings import Surroundings
from soapknights.world.thing import OPENS, Strikable


@dataclass(frozen=True)
class Stats:
    size: Point
    health: int
    damage: int = 0
    speed: float = 0
    sight: int = 0


class Grime(Strikable):
    """It has health, and the way out stays shut while it is there."""

    stats: ClassVar[Stats]
    death_ticks: ClassVar[int]
    foul = True

    cleaned = False

    def __init_subclass__(cls) -> None:
        if "stats" in vars(cls):
            stats = cls.stats
            cls.size = stats.size
            health = Property("health", int, stats.health, "Water takes 1, a slash 6.", 1, 100_000)
            damage = Property("damage", int, stats.damage, "Health that a hit costs.", 0, 1000)
            usual = (health, damage, OPENS) if stats.damage else (health, OPENS)
            cls.properties = (*usual, *vars(cls).get("properties", ()))

    def __init__(self, placement: Placement, number: int) -> None:
        super().__init__(placement, number)
        self.full_health: int = self.setting("health")
        self.health: int = self.full_health

    @property
    def present(self) -> bool:
        return self.health > 0

    @property
    def vulnerable(self) -> bool:
        return self.health > 0

    def advice(self) -> Advice:
        return Advice.STRIKE if self.vulnerable else Advice.WAIT

    def act(self, world: Surroundings) -> None:
        if self.health > 0:
            self.live(world)
        elif self.frame >= self.death_ticks:
            self.vanish(world)

    def live(self, world: Surroundings) -> None:
        """One tick alive and awake."""

    def take_hit(
        self, world: Surroundings, damage: int, weapon: Weapon, at: Point, push: int
    ) -> None:
        self.health = max(self.health - damage, 0)
        world.emit(Hit(at, self.number, self.kind, weapon))
        if self.health:
            self.flinch(world, weapon, push)
        else:
            self.die(world)

    def run_over(self, world: Surroundings) -> None:
        if self.health:
            self.health = 0
            self.die(world)
            world.emit(Swept(self.box.center))

    def flinch(self, world: Surroundings, weapon: Weapon, push: int) -> None:
        """React to a hit that it has survived."""

    def die(self, world: Surroundings) -> None:
        self.begin("death", world)
        self.count_as_cleaned(world)

    def vanish(self, world: Surroundings) -> None:
        self.kill()

    def count_as_cleaned(self, world: Surroundings) -> None:
        if not self.cleaned:
            self.cleaned = True
            world.emit(Cleaned(self.box.center, self.number, self.kind))
            world.mark_done(self.number)

    def describe(self) -> dict[str, Any]:
        return super().describe() | {"health": self.health}
