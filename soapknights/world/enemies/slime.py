"""What the three slimes have in common."""

from collections.abc import Mapping
from typing import ClassVar

from soapknights.world.enemies.enemy import Enemy
from soapknights.world.events import Weapon
from soapknights.world.knight.knight import Knight
from soapknights.world.surroundings import Surroundings

FLINCH_TICKS = 12
FLINCH_REST = 40  # water cannot make a slime flinch again sooner, so the gun never stun-locks
SWORD_SHOVE = 2.2


class Slime(Enemy):
    alarms: ClassVar[Mapping[str, int]] = {"near": 34}
    committed: ClassVar[tuple[str, ...]] = ()  # clips that only the sword can interrupt

    _steady = 0  # ticks until water can make it flinch again

    def live(self, world: Surroundings) -> None:
        knight = world.quarry(self.box)
        if self._steady:
            self._steady -= 1
        if self.clip != "hurt":
            self.behave(knight, world)
        elif self.frame < FLINCH_TICKS:
            self.skid(world.terrain, SWORD_SHOVE / FLINCH_TICKS)
        else:
            self.vx = 0.0
            near = "near" in self.clips and self.sees(knight, world.terrain)
            self.play("near" if near else "idle")
        self.fall(world.terrain)

    def behave(self, knight: Knight, world: Surroundings) -> None:
        raise NotImplementedError

    def immerse(self, world: Surroundings) -> None:
        """It is only mud, and dissolves."""
        self.take_hit(world, self.health, Weapon.WATER, self.box.center, 0)

    def watch(self, knight: Knight, world: Surroundings) -> bool:
        """Bristle while the knight is near, and say whether he is."""
        near = self.sees(knight, world.terrain)
        if near and self.clip == "idle":
            self.begin("near", world)
        elif not near:
            self.play("idle")
        return near

    def flinch(self, world: Surroundings, weapon: Weapon, push: int) -> None:
        if self.bowled or weapon is Weapon.SLIDE:
            return
        if weapon is Weapon.WATER and (self._steady or self.clip in self.committed):
            return
        self._steady = FLINCH_REST
        self.begin("hurt", world)
        rooted = weapon is Weapon.WATER or not self.stats.speed
        self.vx = 0.0 if rooted else push * SWORD_SHOVE
