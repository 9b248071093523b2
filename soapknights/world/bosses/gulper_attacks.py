"""Old Gulper's attacks, and what he throws."""

from pygame import Rect

from soapknights.world.bosses.boss import Attack, Boss
from soapknights.world.bosses.mangle_attacks import Sock, Sweeper
from soapknights.world.events import MudSplashed
from soapknights.world.geometry import Point, box_on, distance
from soapknights.world.knight.knight import Knight
from soapknights.world.surroundings import Surroundings
from soapknights.world.terrain import TILE

LIPS = (60, -62)  # from his chin, facing right
BOOT_SPEED = 3.2
BOOT_TICKS = (54, 90)  # the shortest and the longest flight
BOOT_FRAMES = (1, 23, 45)
WAVE_SPEED = 3.0
WAVE_TICKS = 170
LASH = (22, 10 * TILE)
LASH_LIVE = range(4, 10)
MAW = 56  # how wide he is as he bursts out of the water
LEAP = 8 * TILE


class Boot(Sock):
    """With an odd sock in it. It sinks in any water."""

    def act(self, world: Surroundings) -> None:
        super().act(world)
        if self.alive() and Rect(self.box.center, (1, 1)).collidedict(world.course.basins, True):
            world.emit(MudSplashed(self.box.center))
            self.kill()


class Wave(Sweeper):
    """It runs along the water and up a low bank, and breaks on a wall."""

    size = (18, 22)

    def act(self, world: Surroundings) -> None:
        terrain, step = world.terrain, round(self.vx)
        if not self.fits(terrain, step) and self.fits(terrain, step, -TILE):
            self.box.y -= TILE
        broken = self.move_x(terrain, step)
        self.sweep(world)
        if broken or self.frame >= WAVE_TICKS:
            world.emit(MudSplashed(self.box.center))
            self.kill()


def splash(at: Point, world: Surroundings) -> None:
    for across in (-3 * TILE, 0, 3 * TILE):
        world.emit(MudSplashed((at[0] + across, at[1])))


def surface_under(x: int, boss: Boss, world: Surroundings) -> int:
    """The height of the highest water there, or failing that of his chin."""
    tops = (each.top for each in world.course.basins.values() if each.left <= x < each.right)
    return min(tops, default=boss.box.bottom)


class Spit(Attack):
    """Three boots, each at where the knight then is: keep moving, or bat them away."""

    def proceed(self, boss: Boss, world: Surroundings) -> bool:
        if boss.frame in BOOT_FRAMES:
            lips = boss.feet[0] + boss.facing * LIPS[0], boss.feet[1] + LIPS[1]
            goal = boss.quarry(world).box.center
            shortest, longest = BOOT_TICKS
            ticks = min(max(distance(lips, goal) / BOOT_SPEED, shortest), longest)
            world.throw(Boot.lobbed(lips, goal, ticks, boss.damage))
        return super().proceed(boss, world)


class Slap(Attack):
    """He rears and comes down flat, which sends out a wave: jump it."""

    def release(self, boss: Boss, knight: Knight, world: Surroundings) -> None:
        feet = boss.box.centerx, surface_under(boss.box.centerx, boss, world)
        world.throw(Wave(feet, boss.facing * WAVE_SPEED, boss.damage))
        splash(feet, world)


class Lash(Attack):
    """A whisker comes down where the knight was when it rose: paddle away."""

    def proceed(self, boss: Boss, world: Surroundings) -> bool:
        if boss.frame in LASH_LIVE:
            lash = box_on((boss.goal_x, boss.box.bottom), LASH)
            world.hurt_knights(lash, boss.damage, boss.goal_x)
        return super().proceed(boss, world)


class Breach(Attack):
    """He sinks, and bursts out where the water boils: paddle away."""

    def release(self, boss: Boss, knight: Knight, world: Surroundings) -> None:
        splash((boss.goal_x, surface_under(boss.goal_x, boss, world)), world)

    def height(self, frame: int) -> int:
        """Of his lips over the water."""
        return max(4 * LEAP * frame * (self.ticks - frame) // (self.ticks * self.ticks), 0)

    def proceed(self, boss: Boss, world: Surroundings) -> bool:
        if boss.frame < self.ticks // 2:
            feet = boss.goal_x, surface_under(boss.goal_x, boss, world)
            world.hurt_knights(box_on(feet, (MAW, self.height(boss.frame))), boss.damage, feet[0])
        return super().proceed(boss, world)


SPIT = Spit("spit", windup_ticks=42, ticks=66)
SLAP = Slap("slap", windup_ticks=48, ticks=42)
LASH_OUT = Lash("lash", windup_ticks=60, ticks=36)
BREACH = Breach("breach", windup_ticks=84, ticks=56)
# What these two do to a lily pad is in his own rules.
GULP = Attack("gulp", windup_ticks=48, ticks=140)
TRAWL = Attack("trawl", windup_ticks=54, ticks=170)
ATTACKS = (SPIT, SLAP, LASH_OUT, BREACH, GULP, TRAWL)
