"""The Queen's attacks. Each is announced by a wind-up of at least half a second.

An attack keeps no state of its own: what it must remember is on the Queen, who can be copied.
"""

from __future__ import annotations

import math
from dataclasses import dataclass
from typing import TYPE_CHECKING

from soapknights.world import tuning
from soapknights.world.geometry import Point, box_ahead, distance
from soapknights.world.sprites.projectiles import Geyser, MudBall
from soapknights.world.terrain import AIR, TILE

if TYPE_CHECKING:
    from soapknights.world.sprites.queen import Queen
    from soapknights.world.world import World


@dataclass(frozen=True)
class Attack:
    clip: str
    windup_ticks: int
    ticks: int  # from the blow until she is ready again

    @property
    def windup(self) -> str:
        return f"{self.clip}_windup"

    def release(self, queen: Queen, world: World) -> None:
        """The wind-up has ended."""

    def proceed(self, queen: Queen, world: World) -> bool:
        """One tick after the release. Returns whether the attack is over."""
        return queen.frame >= self.ticks


def _hand(queen: Queen) -> Point:
    return queen.feet[0] + queen.facing * tuning.QUEEN_HAND[0], queen.feet[1] + tuning.QUEEN_HAND[1]


class Throw(Attack):
    """One ball, straight at him: step aside, jump it or bat it back."""

    def release(self, queen: Queen, world: World) -> None:
        hand, goal = _hand(queen), world.knight.box.center
        shortest, longest = tuning.THROW_TICKS
        ticks = min(max(distance(hand, goal) / tuning.THROW_SPEED, shortest), longest)
        world.shots.add(MudBall.lobbed(hand, goal, ticks, queen.damage))


class Volley(Attack):
    """Three high lobs, at him and to each side: stand in a gap."""

    def release(self, queen: Queen, world: World) -> None:
        x, y = world.knight.box.center
        for side in (-1, 0, 1):
            start = queen.feet[0] + side * TILE, queen.feet[1] - tuning.VOLLEY_HEIGHT
            goal = x + side * tuning.VOLLEY_SPREAD, y
            world.shots.add(MudBall.lobbed(start, goal, tuning.VOLLEY_TICKS, queen.damage))


class Summon(Attack):
    """A geyser under his feet, wherever they are: move."""

    def release(self, queen: Queen, world: World) -> None:
        knight, terrain = world.knight, world.terrain
        x, y = knight.feet
        if not knight.on_ground:
            rows = range(-(-y // TILE), len(terrain.rows))
            y = next((row * TILE for row in rows if terrain.cell(x // TILE, row) != AIR), y)
        geyser = Geyser((x, y), queen.damage)
        world.shots.add(geyser)
        geyser.begin("warn", world)


class Swipe(Attack):
    """A claw at close range: back away."""

    def proceed(self, queen: Queen, world: World) -> bool:
        claw = box_ahead(queen.feet, queen.facing, tuning.SWIPE)
        if queen.frame <= tuning.SWIPE_LIVE and claw.colliderect(world.knight.box):
            world.hurt_knight(queen.damage, queen.box.centerx)
        return super().proceed(queen, world)


class Charge(Attack):
    """A low gallop through where he stands: jump her. A wall stuns her."""

    def release(self, queen: Queen, world: World) -> None:
        queen.goal_x = world.knight.box.centerx + queen.facing * tuning.CHARGE_OVERRUN

    def proceed(self, queen: Queen, world: World) -> bool:
        if queen.clip == "stunned":
            return queen.frame >= tuning.STUNNED_TICKS
        if queen.move_x(world.terrain, queen.facing * tuning.CHARGE_SPEED):
            queen.begin("stunned", world)
            return False
        passed = (queen.box.centerx - queen.goal_x) * queen.facing >= 0
        return (
            passed or queen.at_ledge(world.terrain, queen.facing) or super().proceed(queen, world)
        )


class Pounce(Attack):
    """A leap that comes down through where he stands, on a platform or off it: run."""

    def release(self, queen: Queen, world: World) -> None:
        x, y = world.knight.feet
        above = min(max(queen.box.bottom - y, 0), 2 * tuning.POUNCE_HEIGHT)
        height = max(above + 2 * TILE, tuning.POUNCE_HEIGHT)
        rising = math.sqrt(2 * height / tuning.GRAVITY)
        falling = math.sqrt(2 * (height - above) / tuning.GRAVITY)
        speed = (x - queen.box.centerx) / (rising + falling)
        queen.vx = max(-tuning.POUNCE_SPEED, min(speed, tuning.POUNCE_SPEED))
        queen.vy = -rising * tuning.GRAVITY

    def proceed(self, queen: Queen, world: World) -> bool:
        if queen.clip == "land":
            return queen.frame >= tuning.LAND_TICKS
        if queen.on_ground:
            queen.begin("land", world)
        else:
            queen.move_x(world.terrain, queen.vx)
        return False


THROW = Throw("throw", windup_ticks=42, ticks=20)
VOLLEY = Volley("volley", windup_ticks=54, ticks=24)
SUMMON = Summon("summon", windup_ticks=36, ticks=30)
SWIPE = Swipe("swipe", windup_ticks=42, ticks=22)
CHARGE = Charge("charge", windup_ticks=48, ticks=180)
POUNCE = Pounce("pounce", windup_ticks=42, ticks=0)
HOWL = Summon("howl", windup_ticks=36, ticks=30)
ATTACKS = (THROW, VOLLEY, SUMMON, SWIPE, CHARGE, POUNCE, HOWL)
