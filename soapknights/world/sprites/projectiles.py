"""Water, and the mud that is thrown back."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, ClassVar

from soapknights.world import tuning
from soapknights.world.events import Batted, MudSplashed, WaterSplashed, Weapon
from soapknights.world.geometry import Point, Vector, sign
from soapknights.world.sprites.base import Actor
from soapknights.world.terrain import Terrain

if TYPE_CHECKING:
    from soapknights.world.world import World


class Projectile(Actor):
    clips: ClassVar[tuple[str, ...]] = ("fly",)

    def __init__(self, centre: Point, velocity: Vector) -> None:
        super().__init__((centre[0], centre[1] + self.size[1] // 2))
        self.vx, self.vy = velocity

    def fly(self, terrain: Terrain) -> bool:
        """Move on by one tick. Returns whether it has met the ground."""
        return self.move_x(terrain, self.vx) or self.move_y(
            terrain, self.vy, through_platforms=True
        )

    def act(self, world: World) -> None:
        raise NotImplementedError


class Water(Projectile):
    size = (6, 6)

    @classmethod
    def fired(cls, shoulder: Point, aim: Vector, terrain: Terrain) -> Water:
        # It starts at his shoulder and is pushed up the barrel, so it cannot begin beyond a wall.
        drop = cls(shoulder, (aim[0] * tuning.WATER_SPEED, aim[1] * tuning.WATER_SPEED))
        drop.move_x(terrain, aim[0] * tuning.BARREL)
        drop.move_y(terrain, aim[1] * tuning.BARREL, through_platforms=True)
        return drop

    def fly(self, terrain: Terrain) -> bool:
        if self.frame > tuning.WATER_STRAIGHT_TICKS:
            self.vy += tuning.WATER_GRAVITY
        return super().fly(terrain)

    def act(self, world: World) -> None:
        landed = self.fly(world.terrain)
        target = world.grime_touching(self.box)
        if target and target.vulnerable:
            target.take_hit(
                world, tuning.WATER_DAMAGE, Weapon.WATER, self.box.center, sign(self.vx)
            )
        elif target or landed:
            world.emit(WaterSplashed(self.box.center))
        elif self.frame < tuning.WATER_TICKS:
            return
        self.kill()


class Shot(Projectile):
    """Mud that hurts the knight until he bats it back."""

    clips: ClassVar[tuple[str, ...]] = ("fly", "batted")
    gravity: ClassVar[float] = 0

    def __init__(self, centre: Point, velocity: Vector, damage: int) -> None:
        super().__init__(centre, velocity)
        self.damage = damage
        self.facing = sign(self.vx) or 1

    def bat(self, world: World) -> None:
        """Fly back the way the knight faces, at whoever is there."""
        if self.clip == "fly":
            dx, dy = world.toward_grime(
                self.box.center, (world.knight.facing, 0), tuning.SCREEN[0] // 2, 0
            )
            self.vx, self.vy = dx * tuning.BATTED_SPEED, dy * tuning.BATTED_SPEED
            self.facing = world.knight.facing
            self.restart("batted")
            world.emit(Batted(self.box.center))

    def act(self, world: World) -> None:
        if self.clip == "fly":
            self.vy = min(self.vy + self.gravity, tuning.MAX_FALL * 2)
        landed = not self.fits(world.terrain) or self.fly(world.terrain)
        if self._strike(world) or landed:
            world.emit(MudSplashed(self.box.center))
            self.kill()
        elif self.frame > tuning.SHOT_TICKS:
            self.kill()

    def _strike(self, world: World) -> bool:
        if self.clip == "batted":
            target = world.grime_touching(self.box)
            if target and target.vulnerable:
                target.take_hit(
                    world, tuning.BATTED_DAMAGE, Weapon.BATTED, self.box.center, self.facing
                )
            return target is not None
        knight = world.knight
        if knight.invulnerable or not self.box.colliderect(knight.box):
            return False
        world.hurt_knight(self.damage, knight.box.centerx - sign(self.vx))
        return True


class Bullet(Shot):
    size = (8, 8)


class MudBall(Shot):
    size = (14, 14)
    gravity = tuning.MUD_BALL_GRAVITY

    @classmethod
    def lobbed(cls, start: Point, goal: Point, ticks: float, damage: int) -> MudBall:
        """A ball whose arc passes through `goal` after so many ticks."""
        vx = (goal[0] - start[0]) / ticks
        vy = (goal[1] - start[1]) / ticks - cls.gravity * (ticks + 1) / 2
        limit = tuning.MAX_FALL * 2
        return cls(start, (max(-limit, min(vx, limit)), max(vy, -limit)), damage)


class Geyser(Shot):
    """Mud that bubbles underfoot and then erupts. It reaches wherever the knight can stand."""

    size = (22, 64)
    clips = ("warn", "erupt")
    voiced = ("warn", "erupt")

    def __init__(self, feet: Point, damage: int) -> None:
        super().__init__((feet[0], feet[1] - self.size[1] // 2), (0, 0), damage)

    def act(self, world: World) -> None:
        if self.clip == "warn":
            if self.frame >= tuning.GEYSER_WARNING:
                self.begin("erupt", world)
        elif self.frame >= tuning.GEYSER_TICKS:
            self.kill()
        elif self.frame <= tuning.GEYSER_LIVE and self.box.colliderect(world.knight.box):
            world.hurt_knight(self.damage, self.box.centerx)

    def describe(self) -> dict[str, Any]:
        # The public snapshot has one class for all of the Queen's mud.
        return super().describe() | {"class": MudBall.__name__}
