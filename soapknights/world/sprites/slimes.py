"""The three slimes."""

from __future__ import annotations

from typing import TYPE_CHECKING, ClassVar

from soapknights.world import tuning
from soapknights.world.events import Weapon
from soapknights.world.geometry import approach, distance, heading, sign
from soapknights.world.sprites.base import Enemy
from soapknights.world.sprites.projectiles import Bullet
from soapknights.world.terrain import AIR

if TYPE_CHECKING:
    from soapknights.world.world import World


class Slime(Enemy):
    death_ticks = tuning.SLIME_DEATH_TICKS
    committed: ClassVar[tuple[str, ...]] = ()  # clips that only the sword can interrupt

    _steady = 0  # ticks until water can make it flinch again

    def live(self, world: World) -> None:
        if self._steady:
            self._steady -= 1
        if self.clip != "hurt":
            self.behave(world)
        elif self.frame < tuning.FLINCH_TICKS:
            self._slide(world)
        else:
            self.vx = 0.0
            self.play("near" if "near" in self.clips and self.sees_knight(world) else "idle")
        self.fall(world.terrain)

    def behave(self, world: World) -> None:
        raise NotImplementedError

    def sees_knight(self, world: World) -> bool:
        knight = world.knight.box
        if abs(knight.centerx - self.box.centerx) > self.stats.sight:
            return False
        eye, target = self.box.midtop, knight.center
        return distance(
            self.feet, knight.midbottom
        ) <= self.stats.sight and world.terrain.clear_line(eye, target)

    def watch(self, world: World) -> bool:
        """Bristle while the knight is near, and say whether he is."""
        near = self.sees_knight(world)
        if near and self.clip == "idle":
            self.begin("near", world)
        elif not near:
            self.play("idle")
        return near

    def flinch(self, world: World, weapon: Weapon, push: int) -> None:
        if weapon is Weapon.WATER and (self._steady or self.clip in self.committed):
            return
        self._steady = tuning.FLINCH_REST
        self.begin("hurt", world)
        rooted = weapon is Weapon.WATER or not self.stats.speed
        self.vx = 0.0 if rooted else push * tuning.SWORD_SHOVE

    def _slide(self, world: World) -> None:
        if self.vx and not self.at_ledge(world.terrain, sign(self.vx)):
            self.move_x(world.terrain, self.vx)
        self.vx = approach(self.vx, 0, tuning.SWORD_SHOVE / tuning.FLINCH_TICKS)


class BasicSlime(Slime):
    """Keeps to its spot, and hops at a knight who comes near."""

    stats = tuning.BASIC_SLIME
    clips = ("idle", "near", "crouch", "hop", "hurt", "death")
    voiced = ("near", "hop", "hurt", "death")
    committed = ("crouch", "hop")

    _took_off_from = 0

    def behave(self, world: World) -> None:
        if self.clip == "hop":
            if self.on_ground:
                self.restart("near")
            elif self._may_advance(world):
                self.walk(world, self.stats.speed)
        elif self.clip == "crouch":
            if self.frame >= tuning.HOP_CROUCH:
                self._took_off_from = self.box.bottom
                self.vy = -tuning.HOP_SPEED
                self.begin("hop", world)
        elif self.watch(world):
            self.face(world.knight.box.centerx)
            if self.frame >= tuning.HOP_REST and self.on_ground:
                self.begin("crouch", world)

    def _may_advance(self, world: World) -> bool:
        """It never hops far from its spot, nor off its ledge."""
        strayed = (self.box.centerx - self.placement.feet[0]) * self.facing
        ahead = self.box.right + 1 if self.facing > 0 else self.box.left - 2
        floor = world.terrain.floor(ahead, 1, self._took_off_from)
        return strayed < tuning.HOP_LEASH and floor not in ("", AIR)


class PatrolSlime(Slime):
    """Walks from wall to wall, turns at a ledge, and hurries when the knight is ahead."""

    stats = tuning.PATROL_SLIME
    clips = ("idle", "near", "hurt", "death")
    voiced = ("near", "hurt", "death")

    def behave(self, world: World) -> None:
        ahead = (world.knight.box.centerx - self.box.centerx) * self.facing > 0
        hurry = tuning.PATROL_HURRY if self.watch(world) and ahead else 1
        if self.way_ahead_is_clear(world):
            self.walk(world, self.stats.speed * hurry if self.on_ground else 0)
            return
        self.facing = -self.facing
        if not self.way_ahead_is_clear(world):
            self.facing = -self.facing  # With no room either way, it stays as it is.


class RangedSlime(Slime):
    """Sits in its bucket, winds up, and throws at where the knight is."""

    stats = tuning.RANGED_SLIME
    clips = ("idle", "windup", "throw", "hurt", "death")
    voiced = ("windup", "throw", "hurt", "death")
    committed = ("windup", "throw")

    _rest = 0

    def behave(self, world: World) -> None:
        knight = world.knight.box
        if self._rest:
            self._rest -= 1
        if self.clip == "windup":
            self.face(knight.centerx)
            if self.frame >= tuning.RANGED_WINDUP:
                hand = self.box.centerx, self.box.top + Bullet.size[1] // 2
                dx, dy = heading(hand, knight.center)
                speed = tuning.BULLET_SPEED
                world.shots.add(Bullet(hand, (dx * speed, dy * speed), self.damage))
                self._rest = tuning.RANGED_REST
                self.begin("throw", world)
        elif self.clip == "throw":
            if self.frame >= tuning.RANGED_THROW:
                self.play("idle")
        elif not self._rest and self.sees_knight(world):
            self.face(knight.centerx)
            self.begin("windup", world)
