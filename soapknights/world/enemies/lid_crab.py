"""The crab behind a pot lid."""

import math
from collections.abc import Mapping
from typing import ClassVar

from soapknights.world.advice import Advice
from soapknights.world.enemies.enemy import BOWLED_LIFT, Enemy
from soapknights.world.enemies.grime import Stats
from soapknights.world.events import Rang, WaterSplashed, Weapon
from soapknights.world.footing import water_round
from soapknights.world.geometry import Point, approach
from soapknights.world.knight.knight import Knight
from soapknights.world.surroundings import Surroundings
from soapknights.world.terrain import AIR, TILE
from soapknights.world.thing import placeable

LEASH = 6 * TILE
# The clips in which it only stands there, and their ticks. Its back is bare in each.
PAUSES = {"near": 18, "block": 10, "hurt": 16, "puffed": 44}
TURN_TICKS = 40
KEEPS_OFF = 2 * TILE  # from a knight whom it cannot charge

CHARGE_RANGE = 4 * TILE + TILE // 2
WINDUP_TICKS = 36
CHARGE_SPEED = 3.4
CHARGE_TICKS = 30
REST_TICKS = 100  # from one charge to the next wind-up
REBOUND = 3.0  # his speed backward, when he slides into the lid

DEEPEST = 6 * TILE  # bottom that a dive can reach
DRAFT = 6
SWIM_SPEED = 1.5
WADING = 0.7  # the share of its speed that it has in water


@placeable
class LidCrab(Enemy):
    """Nothing gets past its lid, but it is slow to turn round.

    It walks the bottom of a pool, or paddles on top where no dive could reach it there.
    """

    stats = Stats(size=(26, 22), health=12, damage=1, speed=0.7, sight=10 * TILE)
    clips = (
        *("idle", "near", "walk", "turn", "windup", "charge", "puffed"),
        *("block", "hurt", "bowled", "death"),
    )
    voiced = ("near", "turn", "windup", "charge", "puffed", "hurt", "bowled", "death")
    alarms: ClassVar[Mapping[str, int]] = {"near": 42}
    icon = "icon_lid_crab"
    death_ticks = 79
    bowled_ticks = 110

    afloat = False
    _sunk = False
    _wet = False
    _rest = 0
    _turning = 0  # ticks for which he has been behind it

    def advice(self) -> Advice:
        if self._sunk:
            return Advice.DART
        return Advice.STRIKE if self.bowled else Advice.POUNCE

    def live(self, world: Surroundings) -> None:
        knight = world.quarry(self.box)
        self._rest = max(self._rest - 1, 0)
        match self.clip:
            case "idle":
                if self.sees(knight, world.terrain):
                    self.begin("near", world)
            case "walk" | "turn":
                self._square_up(knight, world)
            case "windup":
                if self.frame >= WINDUP_TICKS:
                    self.begin("charge", world)
            case "charge":
                if self.frame >= CHARGE_TICKS or not self._advance(world, CHARGE_SPEED):
                    self._pull_up(world)
            case pause if self.frame >= PAUSES[pause]:
                self.play("walk")
        self._sink_or_swim(world)

    def _square_up(self, knight: Knight, world: Surroundings) -> None:
        ahead = (knight.box.centerx - self.box.centerx) * self.facing
        level = abs(knight.box.bottom - self.box.bottom) < TILE + TILE // 2
        if ahead < 0 or self._turning:
            self._turn(world)
        elif not self.sees(knight, world.terrain):
            self.play("idle")
        elif level and ahead <= CHARGE_RANGE and not self._rest:
            self.begin("windup", world)
        elif ahead > (CHARGE_RANGE if level else KEEPS_OFF):
            self._advance(world, self.stats.speed)

    def _turn(self, world: Surroundings) -> None:
        """Once begun it is finished, blows or no blows, so that he can trick it."""
        if self.clip != "turn":
            self.begin("turn", world)
            self.frame = self._turning
        self._turning += 1
        if self._turning >= TURN_TICKS:
            self.facing, self._turning = -self.facing, 0
            self.play("walk")

    def _advance(self, world: Surroundings, speed: float) -> bool:
        """Returns whether it could: it keeps near its spot, and to its ledge or its water."""
        terrain, ahead = world.terrain, self.box.move(self.facing * math.ceil(speed), 0)
        if self.afloat:
            footed = water_round(ahead.move(self.facing * TILE, 0), world.course) is not None
        else:
            toe = ahead.right - 1 if self.facing > 0 else ahead.left
            footed = terrain.floor(toe, 1, ahead.bottom) not in ("", AIR)
        if not (footed and self.strayed() < LEASH) or self.blocked_ahead(terrain, self.facing):
            return False
        self.walk(terrain, speed * (WADING if self._wet else 1))
        return True

    def _pull_up(self, world: Surroundings) -> None:
        self._rest = REST_TICKS
        self.begin("puffed", world)

    def _sink_or_swim(self, world: Surroundings) -> None:
        terrain, box = world.terrain, self.box
        water = water_round(box, world.course)
        self._wet = water is not None
        if water is None:
            self.afloat = False
        elif world.course.water_at((box.centerx, box.bottom - 1)) is None:
            self.afloat = True  # It is foul.
        else:
            self.afloat = not terrain.blocks(box.x, water.top, box.width, DEEPEST + 1)
        self._sunk = water is not None and not self.afloat and box.top >= water.top
        if water and self.afloat:
            self.vy, self.on_ground = 0.0, False
            self.move_y(terrain, approach(0, water.top + DRAFT - box.bottom, SWIM_SPEED))
        else:
            self.vy = min(self.vy, SWIM_SPEED) if water else self.vy
            self.fall(terrain)

    def tumble(self, world: Surroundings) -> None:
        self._sink_or_swim(world)
        self.bowled -= 1
        if not self.bowled:
            self.play("walk")

    def _guards(self, push: int) -> bool:
        """Whether its lid is in the way of what travels so."""
        return not self.bowled and push != self.facing

    def parries(self, knight: Knight) -> bool:
        behind = (knight.box.centerx - self.box.centerx) * self.facing < 0
        return not (self.bowled or behind or knight.slashing_down)

    def ring(self, world: Surroundings, push: int, from_above: bool) -> None:
        if self.clip in ("idle", "walk"):
            self.restart("block")

    def meet(self, knight: Knight, world: Surroundings) -> None:
        if knight.stunned:
            return  # He is still bouncing off its lid.
        if not knight.sliding or self.clip == "charge":
            knight.hurt(self.damage, self.box.centerx, world.events)
        elif self._guards(knight.facing):
            world.emit(Rang(knight.box.center))
            knight.rebuff(self.facing * REBOUND)
            self.ring(world, knight.facing, from_above=False)
        else:
            super().meet(knight, world)
        if self.clip == "charge":
            self._pull_up(world)

    def take_hit(
        self, world: Surroundings, damage: int, weapon: Weapon, at: Point, push: int
    ) -> None:
        if weapon is Weapon.WATER and self._guards(push):
            world.emit(WaterSplashed(at))
            self.ring(world, push, from_above=False)
            return
        super().take_hit(world, damage, weapon, at, push)
        if weapon is Weapon.BATTED and self.health:
            self.toss(world, BOWLED_LIFT)

    def flinch(self, world: Surroundings, weapon: Weapon, push: int) -> None:
        if weapon is Weapon.WATER:
            if self.clip == "idle" or (self.clip == "walk" and not self.bowled):
                self._turn(world)  # Even if it cannot see who is firing.
        elif not self.bowled:
            self.begin("hurt", world)
