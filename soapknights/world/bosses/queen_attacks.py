"""The Queen's attacks, and the mud that they throw."""

import math
from collections.abc import Mapping
from typing import Any, ClassVar

from soapknights.world.bosses.boss import Attack, Boss
from soapknights.world.geometry import Point, box_ahead, distance
from soapknights.world.knight.knight import Knight
from soapknights.world.projectiles import Shot
from soapknights.world.surroundings import Surroundings
from soapknights.world.terrain import AIR, TILE
from soapknights.world.tuning import GRAVITY

HAND = (14, -70)
THROW_SPEED = 3.4
THROW_TICKS = (30, 75)
VOLLEY_HEIGHT = 105
VOLLEY_TICKS = 78
VOLLEY_SPREAD = 4 * TILE
GEYSER_WARNING = 48
GEYSER_LIVE = 24
GEYSER_TICKS = 36
CLAW = (16, -48, 52, 48)
SWIPE_LIVE = 8
CHARGE_SPEED = 4.8
CHARGE_OVERRUN = 11 * TILE
STUNNED_TICKS = 70
POUNCE_HEIGHT = 5 * TILE
POUNCE_SPEED = 5.5
LAND_TICKS = 30


class MudBall(Shot):
    size = (14, 14)
    gravity = 0.13


class Geyser(Shot):
    """Mud that bubbles underfoot and then erupts. It reaches wherever a knight can stand."""

    size = (22, 64)
    clips = ("warn", "erupt")
    voiced = ("warn", "erupt")
    grounded = True
    quakes: ClassVar[Mapping[str, int]] = {"erupt": 2}
    alarms: ClassVar[Mapping[str, int]] = {"warn": 46}  # It begins where his own feet hide it.

    def __init__(self, feet: Point, damage: int) -> None:
        super().__init__((feet[0], feet[1] - self.size[1] // 2), (0, 0), damage)

    def act(self, world: Surroundings) -> None:
        if self.clip == "warn":
            if self.frame >= GEYSER_WARNING:
                self.begin("erupt", world)
        elif self.frame >= GEYSER_TICKS:
            self.kill()
        elif self.frame <= GEYSER_LIVE:
            world.hurt_knights(self.box, self.damage, self.box.centerx)

    def describe(self) -> dict[str, Any]:
        # The public snapshot has one class for all of the Queen's mud.
        return super().describe() | {"class": MudBall.__name__}


def _hand(boss: Boss) -> Point:
    return boss.feet[0] + boss.facing * HAND[0], boss.feet[1] + HAND[1]


class Throw(Attack):
    """One ball, straight at him: step aside, jump it or bat it back."""

    def release(self, boss: Boss, knight: Knight, world: Surroundings) -> None:
        hand, goal = _hand(boss), knight.box.center
        shortest, longest = THROW_TICKS
        ticks = min(max(distance(hand, goal) / THROW_SPEED, shortest), longest)
        world.throw(MudBall.lobbed(hand, goal, ticks, boss.damage))


class Volley(Attack):
    """Three high lobs, at him and to each side: stand in a gap."""

    def release(self, boss: Boss, knight: Knight, world: Surroundings) -> None:
        x, y = knight.box.center
        for side in (-1, 0, 1):
            start = boss.feet[0] + side * TILE, boss.feet[1] - VOLLEY_HEIGHT
            goal = x + side * VOLLEY_SPREAD, y
            world.throw(MudBall.lobbed(start, goal, VOLLEY_TICKS, boss.damage))


class Summon(Attack):
    """A geyser under his feet, wherever they are: move."""

    def release(self, boss: Boss, knight: Knight, world: Surroundings) -> None:
        terrain = world.terrain
        x, y = knight.feet
        if not knight.on_ground:
            rows = range(-(-y // TILE), len(terrain.rows))
            y = next((row * TILE for row in rows if terrain.cell(x // TILE, row) != AIR), y)
        geyser = Geyser((x, y), boss.damage)
        world.throw(geyser)
        geyser.begin("warn", world)


class Swipe(Attack):
    """A claw at close range: back away."""

    def proceed(self, boss: Boss, world: Surroundings) -> bool:
        claw = box_ahead(boss.feet, boss.facing, CLAW)
        if boss.frame <= SWIPE_LIVE:
            world.hurt_knights(claw, boss.damage, boss.box.centerx)
        return super().proceed(boss, world)


class Charge(Attack):
    """A low gallop through where he stands: jump her. A wall stuns her."""

    def release(self, boss: Boss, knight: Knight, world: Surroundings) -> None:
        boss.goal_x = knight.box.centerx + boss.facing * CHARGE_OVERRUN

    def proceed(self, boss: Boss, world: Surroundings) -> bool:
        if boss.move_x(world.terrain, boss.facing * CHARGE_SPEED):
            boss.reel("stunned", STUNNED_TICKS, world)
            return False
        passed = (boss.box.centerx - boss.goal_x) * boss.facing >= 0
        return passed or boss.at_ledge(world.terrain, boss.facing) or super().proceed(boss, world)


class Pounce(Attack):
    """A leap that comes down through where he stands, on a platform or off it: run."""

    def release(self, boss: Boss, knight: Knight, world: Surroundings) -> None:
        x, y = knight.feet
        above = min(max(boss.box.bottom - y, 0), 2 * POUNCE_HEIGHT)
        height = max(above + 2 * TILE, POUNCE_HEIGHT)
        rising = math.sqrt(2 * height / GRAVITY)
        falling = math.sqrt(2 * (height - above) / GRAVITY)
        speed = (x - boss.box.centerx) / (rising + falling)
        boss.vx = max(-POUNCE_SPEED, min(speed, POUNCE_SPEED))
        boss.vy = -rising * GRAVITY

    def proceed(self, boss: Boss, world: Surroundings) -> bool:
        if boss.on_ground:
            boss.reel("land", LAND_TICKS, world)
        else:
            boss.move_x(world.terrain, boss.vx)
        return False


THROW = Throw("throw", windup_ticks=42, ticks=20)
VOLLEY = Volley("volley", windup_ticks=54, ticks=24)
SUMMON = Summon("summon", windup_ticks=36, ticks=30)
SWIPE = Swipe("swipe", windup_ticks=42, ticks=22)
CHARGE = Charge("charge", windup_ticks=48, ticks=180)
POUNCE = Pounce("pounce", windup_ticks=42, ticks=0)
HOWL = Summon("howl", windup_ticks=36, ticks=30)
ATTACKS = (THROW, VOLLEY, SUMMON, SWIPE, CHARGE, POUNCE, HOWL)
