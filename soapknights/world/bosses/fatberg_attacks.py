"""The Fatberg's attacks. All that it throws but its grease, it had from the other bosses."""

from dataclasses import dataclass
from typing import ClassVar

from pygame import Rect

from soapknights.world.bosses.boiler_attacks import SOOT_SPEED, Flame, Sootfall
from soapknights.world.bosses.boss import Attack, Boss
from soapknights.world.bosses.gulper_attacks import Boot
from soapknights.world.bosses.mangle_attacks import Sock
from soapknights.world.events import MudSplashed, WaterSplashed
from soapknights.world.geometry import Point, box_on, distance, heading
from soapknights.world.knight.knight import Knight
from soapknights.world.projectiles import Shot
from soapknights.world.surroundings import Surroundings
from soapknights.world.terrain import AIR, TILE
from soapknights.world.tuning import MAX_FALL, SCREEN

LIPS = 56  # under its nose
FIST = (56, 60)
HOVER = 104  # from the floor up to a fist that is about to fall
FALL_TICKS = 6
PALM = (60, 64)
SWAT_LIVE = range(4, 9)
EDGE = (52, 28)  # of a hand that sweeps the ice
SWEEP_SPEED, SWEEP_FROM = 6, SCREEN[0] // 2 - 24
JUNK = {1: Boot, 25: Sock, 49: Boot}  # by the frame at which each is spat
JUNK_SPEED, JUNK_TICKS = 3.2, (54, 84)  # the shortest and the longest flight
POINT_BLANK = 5 * TILE  # Nothing spat from so near could be dodged.
GOBS = (-5, 0, 5)  # tiles from the knight
GOB_TICKS = 60
PUDDLE_TICKS = 330
LUMPS = (-5, 0, 5)
LUMPS_FROM = 8 * TILE  # over his feet
FLAME_SPEED = 2.6
FAN = (-1.2, -0.55, 0, 0.55, 1.2)  # how far aside each flame goes, for each pixel toward him


class Grease(Shot):
    """It lands as a puddle that hurts, until it is sprayed, slashed or has set."""

    size = (18, 8)
    gravity = 0.12
    clips: ClassVar[tuple[str, ...]] = ("fly", "puddle")
    voiced = ("puddle",)
    grounded = True

    def bat(self, world: Surroundings, way: int) -> None:
        world.emit(MudSplashed(self.box.center))
        self.kill()

    def act(self, world: Surroundings) -> None:
        if self.clip == "fly":
            self.vy = min(self.vy + self.gravity, MAX_FALL)
            self.move_x(world.terrain, self.vx)
            if self.move_y(world.terrain, self.vy) and self.vy > 0:
                world.stain(world.course.stains.within(self.box.inflate(3 * TILE, TILE)))
                self.begin("puddle", world)
        # A level shot passes just over it, and must count.
        sprayed = world.drops_in(self.box.inflate(TILE, 2 * TILE))
        if sprayed or self.box.collidedict(world.course.basins, True):
            world.emit(WaterSplashed(self.box.center))
            self.kill()
        elif self._strike(world) or self.frame > PUDDLE_TICKS:
            self.bat(world, 0)


@dataclass(frozen=True)
class Blow(Attack):
    """It follows him for the first ticks of its wind-up, and is then sure to land there."""

    follows: int = 0

    def aim(self, boss: Boss, knight: Knight, world: Surroundings) -> Point:
        return knight.box.center

    def hand(self, boss: Boss) -> Rect | None:
        """What hurts on this tick."""
        return None

    def proceed(self, boss: Boss, world: Surroundings) -> bool:
        if hand := self.hand(boss):
            world.hurt_knights(hand, boss.damage, hand.centerx)
        return super().proceed(boss, world)


class Slam(Blow):
    """A fist comes down on its shadow: get out from under it."""

    def aim(self, boss: Boss, knight: Knight, world: Surroundings) -> Point:
        (x, y), terrain = knight.feet, world.terrain
        rows = range(-(-y // TILE) * TILE, terrain.height, TILE)
        floors = [top for top in rows if terrain.floor(knight.box.x, knight.box.w, top).strip(AIR)]
        pools = [water.top for water in world.course.basins.values() if 0 <= x - water.x < water.w]
        return x, min((*floors, *pools), default=y)

    def hand(self, boss: Boss) -> Rect | None:
        if boss.frame > FALL_TICKS:
            return None
        return box_on((boss.goal_x, boss.goal_y - HOVER + HOVER * boss.frame // FALL_TICKS), FIST)


class Sweep(Blow):
    """The edge of a hand, across all the ice from its far side: jump it."""

    def aim(self, boss: Boss, knight: Knight, world: Surroundings) -> Point:
        return boss.placement.feet

    def hand(self, boss: Boss) -> Rect | None:
        gone = boss.frame * SWEEP_SPEED
        if gone > 2 * SWEEP_FROM:
            return None
        return box_on((boss.goal_x + boss.facing * (gone - SWEEP_FROM), boss.goal_y), EDGE)


class Swat(Blow):
    """It slaps itself, as if he were a fly: be somewhere else."""

    def hand(self, boss: Boss) -> Rect | None:
        palm = Rect((0, 0), PALM).move_to(center=(boss.goal_x, boss.goal_y))
        return palm if boss.frame in SWAT_LIVE else None


class Spit(Blow):
    """Two boots and a sock, each at where he then is: keep moving, or bat them away."""

    def proceed(self, boss: Boss, world: Surroundings) -> bool:
        lips, goal = (boss.box.centerx, boss.box.centery + LIPS), boss.quarry(world).box.center
        if boss.frame in JUNK and distance(lips, goal) > POINT_BLANK:
            shortest, longest = JUNK_TICKS
            ticks = min(max(distance(lips, goal) / JUNK_SPEED, shortest), longest)
            world.throw(JUNK[boss.frame].lobbed(lips, goal, ticks, boss.damage))
        return super().proceed(boss, world)


@dataclass(frozen=True)
class Gob(Blow):
    """Three gobs of grease: stand between two, and then wash them away."""

    spout: int = LIPS

    def release(self, boss: Boss, knight: Knight, world: Surroundings) -> None:
        start, (x, y) = (boss.box.centerx, boss.box.centery + self.spout), knight.feet
        for tiles in GOBS:
            world.throw(Grease.lobbed(start, (x + tiles * TILE, y), GOB_TICKS, boss.damage))


class Shudder(Blow):
    """It shakes the Boiler's soot out of its folds: leave the sparks."""

    def release(self, boss: Boss, knight: Knight, world: Surroundings) -> None:
        x, y = knight.feet
        for tiles in LUMPS:
            lump = Sootfall((x + tiles * TILE, y - LUMPS_FROM), (0, SOOT_SPEED), boss.damage)
            if lump.fits(world.terrain):
                world.throw(lump)


class Heartburn(Blow):
    """A fan of slow flames, with its middle one at where he was: slip between two."""

    def release(self, boss: Boss, knight: Knight, world: Surroundings) -> None:
        dx, dy = heading(boss.box.center, (boss.goal_x, boss.goal_y))
        for aside in FAN:
            x, y = heading((0, 0), (dx - dy * aside, dy + dx * aside))
            world.throw(Flame(boss.box.center, (x * FLAME_SPEED, y * FLAME_SPEED), boss.damage))


SLAM = Slam("slam", windup_ticks=72, ticks=48, follows=34)
SWEEP = Sweep("sweep", windup_ticks=48, ticks=120)
SPIT = Spit("spit", windup_ticks=42, ticks=84)
GOB = Gob("gob", windup_ticks=42, ticks=66)
SWAT = Swat("swat", windup_ticks=72, ticks=44, follows=30)
SHUDDER = Shudder("shudder", windup_ticks=36, ticks=60)
PROD = Slam("prod", windup_ticks=78, ticks=48, follows=36)
HEARTBURN = Heartburn("heartburn", windup_ticks=48, ticks=72, follows=48)
SQUIRT = Gob("squirt", windup_ticks=42, ticks=72, spout=0)
ATTACKS = (SLAM, SWEEP, SPIT, GOB, SWAT, SHUDDER, PROD, HEARTBURN, SQUIRT)
