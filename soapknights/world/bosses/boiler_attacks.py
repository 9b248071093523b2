"""The Boiler's attacks, and the fire and soot that they throw. Each blow lands on the beat."""

from typing import ClassVar, Self

from pygame import Rect

from soapknights.world.bosses.boss import Attack, Boss
from soapknights.world.bosses.mangle_attacks import Bundle
from soapknights.world.coal import Coal, Lob
from soapknights.world.geometry import Point, box_on, heading
from soapknights.world.knight.knight import Knight
from soapknights.world.projectiles import SHOT_TICKS, Shot
from soapknights.world.surroundings import Surroundings
from soapknights.world.terrain import TILE
from soapknights.world.tuning import BEAT

FIREBOX = (14, 128)  # from the top of its stack, facing right
SWALLOWED = 6  # how far down the stack a coal is aimed
COAL_FRAMES = (1, 1 + BEAT, 1 + 2 * BEAT)
SHOWER = (-11, -5, 0, 5, 11)  # tiles from the knight, at which coals come down
SHOWER_TICKS = 120
WHEEL_SPEED = 2.8
FLAME_SPEED = 5.0
FLAME_FRAMES = range(1, 34, 3)
HEELS = (112, 24)
SOOTFALLS = (-6, 0, 6)  # tiles from the knight
RAFTERS = 19 * TILE  # over its feet
TRICKLE_TICKS = BEAT
SOOT_SPEED = 6.5
BURST_TICKS = 16


def firebox(boiler: Boss) -> Point:
    return boiler.box.centerx + boiler.facing * FIREBOX[0], boiler.box.top + FIREBOX[1]


def gullet(boiler: Boss) -> Point:
    return boiler.box.centerx, boiler.box.top + SWALLOWED


class Firewheel(Bundle):
    """A hoop of fire, which leaves soot where it has rolled."""

    size = (20, 20)

    def burst(self, world: Surroundings) -> None:
        embers = Flame(self.box.center, (0, 0), 0)
        embers.play("burst")
        world.throw(embers)


class Flame(Shot):
    """It flies straight, and leaves soot where it lands. The sword does not turn it."""

    size = (12, 12)
    clips: ClassVar[tuple[str, ...]] = ("fly", "burst")

    def bat(self, world: Surroundings, way: int) -> None:
        pass

    def act(self, world: Surroundings) -> None:
        if self.frame > (BURST_TICKS if self.clip == "burst" else SHOT_TICKS):
            self.kill()
        elif self.clip == "fly" and (self.fly(world.terrain) or self._strike(world)):
            world.stain(world.course.stains.within(self.box.inflate(3 * TILE, 2 * TILE)))
            self.begin("burst", world)


class Sootfall(Flame):
    """Sparks trickle from the rafters, and then a smouldering lump follows them."""

    size = (18, 16)
    clips = ("trickle", "fly", "burst")
    voiced = ("burst",)

    @classmethod
    def dropped(cls, centre: Point, damage: int) -> Self:
        """One that has given its warning already."""
        lump = cls(centre, (0, SOOT_SPEED), damage)
        lump.play("fly")
        return lump

    def act(self, world: Surroundings) -> None:
        if self.clip == "trickle" and self.frame >= TRICKLE_TICKS:
            self.play("fly")
        super().act(world)


class Spit(Attack):
    """Three coals, each at where he then is: keep moving, or bat them down its stack."""

    def proceed(self, boss: Boss, world: Surroundings) -> bool:
        if boss.frame in COAL_FRAMES:
            goal = boss.quarry(world).box.center
            if lob := Lob.between(firebox(boss), goal, world.terrain):
                world.throw(Coal(lob, boss.damage, gullet(boss)))
        return super().proceed(boss, world)


class Erupt(Attack):
    """A shower of coals from its stack: stand between two, or bat one back."""

    def release(self, boss: Boss, knight: Knight, world: Surroundings) -> None:
        for tiles in SHOWER:
            goal = knight.box.centerx + tiles * TILE, boss.box.bottom
            lob = Lob(boss.box.midtop, goal, SHOWER_TICKS)
            world.throw(Coal(lob, boss.damage, gullet(boss)))


class Bowl(Attack):
    """A wheel of fire along the floor: jump it, or be up on the steam."""

    def release(self, boss: Boss, knight: Knight, world: Surroundings) -> None:
        feet = boss.box.centerx + boss.facing * boss.box.width // 2, boss.box.bottom
        world.throw(Firewheel(feet, boss.facing * WHEEL_SPEED, boss.damage))


class Breathe(Attack):
    """A jet of flame at where he was as it drew breath: move, or douse it first."""

    def proceed(self, boss: Boss, world: Surroundings) -> bool:
        if boss.frame in FLAME_FRAMES:
            dx, dy = heading(firebox(boss), (boss.goal_x, boss.goal_y))
            world.throw(Flame(firebox(boss), (dx * FLAME_SPEED, dy * FLAME_SPEED), boss.damage))
        return super().proceed(boss, world)


class Stomp(Attack):
    """It comes down on whoever is under it, and shakes soot from the rafters: leave the sparks."""

    def release(self, boss: Boss, knight: Knight, world: Surroundings) -> None:
        world.hurt_knights(box_on(boss.feet, HEELS), boss.damage, boss.box.centerx)
        for tiles in SOOTFALLS:
            lump = Rect((0, 0), Sootfall.size)
            lump.center = knight.box.centerx + tiles * TILE, knight.box.centery
            if world.terrain.blocks(*lump):
                continue
            while lump.y > boss.box.bottom - RAFTERS and not world.terrain.blocks(
                *lump.move(0, -4)
            ):
                lump.y -= 4
            world.throw(Sootfall(lump.center, (0, SOOT_SPEED), boss.damage))


SPIT = Spit("spit", windup_ticks=2 * BEAT, ticks=80)
BOWL = Bowl("bowl", windup_ticks=2 * BEAT, ticks=36)
BREATHE = Breathe("breathe", windup_ticks=2 * BEAT, ticks=54)
STOMP = Stomp("stomp", windup_ticks=2 * BEAT, ticks=54)
ERUPT = Erupt("erupt", windup_ticks=2 * BEAT, ticks=70)
# These two hurt nobody. What they do is in its own rules.
SNEEZE = Attack("sneeze", windup_ticks=2 * BEAT, ticks=48)
SNUFF = Attack("snuff", windup_ticks=BEAT, ticks=36)
ATTACKS = (SPIT, BOWL, BREATHE, STOMP, ERUPT, SNEEZE, SNUFF)
