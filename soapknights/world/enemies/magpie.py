"""The bird that throws mud from above."""

import math
from collections.abc import Mapping
from typing import ClassVar

from soapknights.world.advice import Advice
from soapknights.world.enemies.enemy import Enemy
from soapknights.world.enemies.grime import Stats
from soapknights.world.events import Hit, WaterSplashed, Weapon
from soapknights.world.geometry import Point, approach, distance, heading, sign
from soapknights.world.knight.knight import Knight
from soapknights.world.projectiles import Shot
from soapknights.world.surroundings import Surroundings
from soapknights.world.terrain import TILE, Terrain
from soapknights.world.thing import placeable

HEIGHT = 11 * TILE  # over his feet: beyond the gun, and still on the screen
HEADROOM = 10  # that it leaves its wings under a roof
BEAT = 4 * TILE  # how far it patrols each way from its spot
SHORTEST_LEG = 40  # ticks from one turn to the next, unless it meets a wall
LEASH = 8 * TILE  # how far it follows him, sideways or down
SEES_ABOVE, SEES_BELOW = 4 * TILE, 16 * TILE
# How far to his side it attacks from, so that it falls beyond his sword. A flock shares them out.
STAND_OFFS = (72, 52, 92)
CHASE_SPEED = 2.2
# The clips that last a set time, or at most that.
TICKS = (
    {"near": 18, "chase": 50, "windup": 32, "throw": 36, "rear": 32}
    | {"dive": 70, "swoop": 70, "climb": 90}
    | {"stuck": 70, "dazed": 80, "down": 110, "shake": 26}
)

SHORTEST_THROW = 26  # ticks in the air
DIVE_SPEED = 4.4
STEEP = 0.55  # the sine of the angle under which a dive is drawn as a swoop
CLIMB_SPEED = 2.8

DROPS_TO_SOAK = 4
KNOCK_LIFT = 2.0  # its speed upward when it is struck or soaked
AMBUSH_HEIGHT = 3 * TILE  # a knight in the air is level with it, from so far beneath
AMBUSH_DAMAGE = 4  # for each drop that he fires from there


class MudBomb(Shot):
    size = (10, 10)
    gravity = 0.14


@placeable
class Magpie(Enemy):
    """Bombs from on high, then dives. Water from the ground only weighs it down."""

    stats = Stats(size=(22, 16), health=12, damage=1, speed=0.9, sight=9 * TILE)
    clips = (
        *("idle", "near", "chase", "windup", "throw", "rear", "dive", "swoop", "climb"),
        *("stuck", "hurt", "dazed", "soaked", "down", "shake", "death"),
    )
    voiced = (
        "near",
        "windup",
        "throw",
        "rear",
        "dive",
        "stuck",
        "hurt",
        "soaked",
        "shake",
        "death",
    )
    alarms: ClassVar[Mapping[str, int]] = {"near": 34, "rear": 36}
    icon = "icon_magpie"
    death_ticks = 79

    _drops = 0
    _in_mud = False  # where he cannot follow it
    _leg = 0  # ticks since it last turned

    def join(self, terrain: Terrain) -> None:
        """One that is put on the ground starts high over it."""
        self.settle(terrain)
        for _ in range(HEIGHT if self.on_ground else 0):
            if self.box.top > HEADROOM and self.fits(terrain, 0, -HEADROOM):
                self.box.y -= 1
        self.on_ground = False
        self._home = self._perch = self.feet  # its perch is where it climbs back to

    @property
    def grounded(self) -> bool:
        return self.clip in ("stuck", "hurt", "dazed", "soaked", "down", "shake")

    @property
    def diving(self) -> bool:
        return self.clip in ("dive", "swoop")

    def advice(self) -> Advice:
        if self.grounded:
            down = Advice.SLASH | Advice.RISES
            return down if self.on_ground and not self._in_mud else down | Advice.WAIT
        meanwhile = Advice.APPROACH if self.clip == "idle" else Advice.WAIT
        if self.clip == "climb":
            meanwhile |= Advice.RISES
        return Advice.STRIKE | Advice.AMBUSH | meanwhile

    def live(self, world: Surroundings) -> None:
        knight, over = world.quarry(self.box), self.frame >= TICKS.get(self.clip, 0)
        if self.grounded:
            self._lie(world, over)
        elif self.clip == "idle":
            self._patrol(world.terrain)
            if self._spies(knight, world.terrain):
                self._perch = self.feet
                self.begin("near", world)
        elif self.diving:
            self._dive(world, over)
        elif self.clip == "climb":
            if self._fly_to(world.terrain, self._perch, CLIMB_SPEED) or over:
                self.play("chase")
        else:
            self._harry(knight, world, over)

    # In the air

    def _patrol(self, terrain: Terrain) -> None:
        speed, (x, y) = self.stats.speed, self._home
        self._leg += 1
        self.move_y(terrain, approach(0, y - self.box.bottom, speed), through_platforms=True)
        far = (self.box.centerx - x) * self.facing >= BEAT and self._leg >= SHORTEST_LEG
        if self.move_x(terrain, self.facing * speed) or far:
            self.facing, self._leg = -self.facing, 0

    def _spies(self, knight: Knight, terrain: Terrain) -> bool:
        return (
            abs(knight.box.centerx - self.box.centerx) <= self.stats.sight
            and -SEES_ABOVE <= knight.box.bottom - self._home[1] <= SEES_BELOW
            and terrain.clear_line(self.box.center, knight.box.center)
        )

    def _in_his_view(self, knight: Knight, terrain: Terrain) -> bool:
        return self._spies(knight, terrain) and knight.box.bottom - self.box.bottom <= HEIGHT + TILE

    def _harry(self, knight: Knight, world: Surroundings, over: bool) -> None:
        """Take up a place over him, throw, and dive."""
        self.face(knight.box.centerx)
        if self.clip == "chase":
            over |= self._fly_to(world.terrain, self._station(knight), CHASE_SPEED)
            self._perch = self.feet
        if not over:
            return
        if self.clip == "near":
            self.play("chase")
        elif not self._in_his_view(knight, world.terrain):
            self.restart("chase" if self._spies(knight, world.terrain) else "idle")
        elif self.clip == "chase":
            self.begin("windup", world)
        elif self.clip == "windup":
            self._throw(knight, world)
        elif self.clip == "throw":
            self.begin("rear", world)
        elif knight.swinging:
            self.play("chase")  # It is too wily to dive onto a sword that is already swinging.
        else:
            dx, dy = heading(self.feet, knight.feet, (0, 1))
            self.vx, self.vy = dx * DIVE_SPEED, dy * DIVE_SPEED
            self.begin("dive", world)
            if dy < STEEP:
                self.play("swoop")

    def _station(self, knight: Knight) -> Point:
        (x, y), (home_x, home_y) = knight.feet, self._home
        x -= self.facing * STAND_OFFS[self.number % len(STAND_OFFS)]
        return max(home_x - LEASH, min(x, home_x + LEASH)), max(home_y, y - HEIGHT)

    def _fly_to(self, terrain: Terrain, goal: Point, speed: float) -> bool:
        """Returns whether it is there."""
        dx, dy = heading(self.feet, goal, (0, 0))
        self.move_x(terrain, dx * speed)
        self.move_y(terrain, dy * speed, through_platforms=True)
        return distance(self.feet, goal) <= speed

    def _throw(self, knight: Knight, world: Surroundings) -> None:
        # It only lets go of it, at the speed that carries it across, so no roof is in the way.
        drop = max(knight.box.centery - self.box.centery, 0)
        ticks = max(math.sqrt(2 * drop / MudBomb.gravity), SHORTEST_THROW)
        start = self.box.centerx, self.box.bottom - MudBomb.size[1] // 2
        world.throw(MudBomb.lobbed(start, knight.box.center, ticks, self.damage))
        self.begin("throw", world)

    def _dive(self, world: Surroundings, over: bool) -> None:
        terrain = world.terrain
        walled = self.move_x(terrain, self.vx) and self.clip == "swoop"  # A dive scrapes past.
        # Planks stop it only at his level, so that none shelters him or strands it.
        above_him = self.box.bottom + DIVE_SPEED < world.quarry(self.box).box.bottom
        stopped = self.move_y(terrain, self.vy, through_platforms=above_him)
        if stopped and self.vy > 0:
            self.vx, self.vy, self.on_ground = 0.0, 0.0, True
            self.begin("stuck", world)
        elif walled or stopped or over or self._too_far():
            self.play("climb")

    def _too_far(self) -> bool:
        (x, y), (home_x, home_y) = self.feet, self._home
        return abs(x - home_x) > LEASH + BEAT or y > home_y + SEES_BELOW

    def meet(self, knight: Knight, world: Surroundings) -> None:
        """Only its dive hurts."""
        if self.diving:
            knight.hurt(self.damage, self.box.centerx - sign(self.vx) * TILE, world.events)
            self.play("climb")

    # Brought down

    def toss(self, world: Surroundings, speed: float) -> None:
        """A sponge's throw only dazes it."""
        self._drop("hurt", world)

    def immerse(self, world: Surroundings) -> None:
        self._drops, self.on_ground = 0, False
        self.play("climb")

    def _lie(self, world: Surroundings, over: bool) -> None:
        terrain = world.terrain
        self.fall(terrain)
        self._in_mud = self.box.collidelist(world.course.pools) >= 0
        sunk = self._too_far() or self.box.bottom > terrain.height - TILE // 2
        if self.clip in ("hurt", "soaked") and self.on_ground:
            self.play("dazed" if self.clip == "hurt" else "down")
        elif (sunk and not self.on_ground) or (over and self.clip in ("stuck", "dazed", "shake")):
            self._drops, self.on_ground = 0, False
            self.play("climb")
        elif over and self.clip == "down":
            self.begin("shake", world)

    def take_hit(
        self, world: Surroundings, damage: int, weapon: Weapon, at: Point, push: int
    ) -> None:
        if weapon is Weapon.WATER and self._ambushed(world.quarry(self.box)):
            super().take_hit(world, AMBUSH_DAMAGE, weapon, at, push)
        elif weapon not in (Weapon.WATER, Weapon.BATTED):
            super().take_hit(world, damage, weapon, at, push)
        elif self.grounded:
            world.emit(WaterSplashed(at))
        else:
            world.emit(Hit(at, self.number, self.kind, weapon))
            self._drops += 1 if weapon is Weapon.WATER else DROPS_TO_SOAK
            if self._drops >= DROPS_TO_SOAK:
                self._drop("soaked", world)

    def _ambushed(self, knight: Knight) -> bool:
        level = knight.box.top <= self.box.bottom + AMBUSH_HEIGHT
        return level and not (knight.on_ground or knight.stunned or self.grounded)

    def flinch(self, world: Surroundings, weapon: Weapon, push: int) -> None:
        if weapon is not Weapon.WATER:
            self._drop("hurt", world)

    def _drop(self, clip: str, world: Surroundings) -> None:
        self.vx, self.vy, self.on_ground = 0.0, -KNOCK_LIFT, False
        self.begin(clip, world)
