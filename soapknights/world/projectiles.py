"""Water, and what is thrown back."""

from typing import ClassVar, Self

from pygame import Rect

from soapknights.world.actor import Actor
from soapknights.world.events import Batted, MudSplashed, WaterSplashed, Weapon
from soapknights.world.geometry import Point, Vector, sign
from soapknights.world.knight import tuning
from soapknights.world.stains import PATCH
from soapknights.world.surroundings import Surroundings
from soapknights.world.terrain import Terrain
from soapknights.world.tuning import MAX_FALL, SCREEN

SHOT_TICKS = 240
FASTEST_SHOT = 2 * MAX_FALL
BATTED_SPEED = 5.5
BATTED_DAMAGE = 8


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

    def act(self, world: Surroundings) -> None:
        raise NotImplementedError


class Water(Projectile):
    size = (6, 6)

    seat: int | None = None  # of the knight who fired it

    @classmethod
    def fired(cls, shoulder: Point, aim: Vector, terrain: Terrain) -> Self:
        # It starts at his shoulder and is pushed up the barrel, so it cannot begin beyond a wall.
        drop = cls(shoulder, (aim[0] * tuning.WATER_SPEED, aim[1] * tuning.WATER_SPEED))
        drop.move_x(terrain, aim[0] * tuning.BARREL)
        drop.move_y(terrain, aim[1] * tuning.BARREL, through_platforms=True)
        return drop

    def fly(self, terrain: Terrain) -> bool:
        if self.frame > tuning.WATER_STRAIGHT_TICKS:
            self.vy += tuning.WATER_GRAVITY
        return super().fly(terrain)

    def act(self, world: Surroundings) -> None:
        landed = self.fly(world.terrain)
        at = x, y = self.box.center
        if patches := world.course.stains.splashed.get((x // PATCH, y // PATCH)):
            world.wipe(patches, at)
        target = world.target_touching(self.box)
        if world.course.basins and Rect(at, (1, 1)).collidedict(world.course.basins, True):
            landed = True
        if target and target.vulnerable:
            target.take_hit(world, tuning.WATER_DAMAGE, Weapon.WATER, at, sign(self.vx))
        elif target or landed:
            world.emit(WaterSplashed(at))
        elif self.frame < tuning.WATER_TICKS:
            return
        self.kill()


class Shot(Projectile):
    """Mud that hurts a knight until he bats it back."""

    clips: ClassVar[tuple[str, ...]] = ("fly", "batted")
    gravity: ClassVar[float] = 0
    grounded: ClassVar[bool] = False  # its picture stands on its feet

    def __init__(self, centre: Point, velocity: Vector, damage: int) -> None:
        super().__init__(centre, velocity)
        self.damage = damage
        self.facing = sign(self.vx) or 1

    @classmethod
    def lobbed(cls, start: Point, goal: Point, ticks: float, damage: int) -> Self:
        """A shot whose arc passes through `goal` after so many ticks."""
        vx = (goal[0] - start[0]) / ticks
        vy = (goal[1] - start[1]) / ticks - cls.gravity * (ticks + 1) / 2
        return cls(
            start, (max(-FASTEST_SHOT, min(vx, FASTEST_SHOT)), max(vy, -FASTEST_SHOT)), damage
        )

    def bat(self, world: Surroundings, way: int) -> None:
        """Fly back that way, at the nearest grime that is there, whoever threw it."""
        if self.clip == "fly":
            dx, dy = world.toward_grime(self.box.center, (way, 0), SCREEN[0] // 2, 0)
            self.vx, self.vy = dx * BATTED_SPEED, dy * BATTED_SPEED
            self.facing = way
            self.restart("batted")
            world.emit(Batted(self.box.center))

    def act(self, world: Surroundings) -> None:
        if self.clip == "fly":
            self.vy = min(self.vy + self.gravity, FASTEST_SHOT)
        landed = not self.fits(world.terrain) or self.fly(world.terrain)
        if self._strike(world) or landed:
            world.emit(MudSplashed(self.box.center))
            self.kill()
        elif self.frame > SHOT_TICKS:
            self.kill()

    def _strike(self, world: Surroundings) -> bool:
        if self.clip == "batted":
            target = world.target_touching(self.box)
            if target and target.vulnerable:
                target.take_hit(world, BATTED_DAMAGE, Weapon.BATTED, self.box.center, self.facing)
            return target is not None
        for knight in world.knights_in(self.box):
            if not knight.invulnerable:
                knight.hurt(self.damage, knight.box.centerx - sign(self.vx), world.events)
                return True
        return False
