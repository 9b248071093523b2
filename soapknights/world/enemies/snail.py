"""The snail that undoes his washing."""

from collections.abc import Mapping
from typing import ClassVar

from soapknights.world.advice import Advice
from soapknights.world.enemies.enemy import BOWLED_LIFT, Enemy
from soapknights.world.enemies.grime import Stats
from soapknights.world.events import Hit, WaterSplashed, Weapon
from soapknights.world.geometry import Point
from soapknights.world.knight.knight import Knight
from soapknights.world.stains import PATCH
from soapknights.world.surroundings import Surroundings
from soapknights.world.terrain import TILE, Terrain
from soapknights.world.thing import placeable

BEAT = 4 * TILE  # how far it crawls each way from its spot
LEASH = 7 * TILE  # and how far it rolls
TRAIL_LENGTH = 10  # in patches
# The clips in which it only sits there, their ticks, and what follows each.
PAUSES = {"near": (18, "windup"), "hide": (26, "crawl"), "idle": (44, "crawl")}

WINDUP_TICKS = 36
ROLL_SPEED = 3.0
ROLL_TICKS = 36
REST_TICKS = 90  # from one roll to the next look

SOMERSAULT_TICKS = 24
FLINCH_TICKS = 10
RIGHTING_TICKS = 40  # the last of its time on its back, in which it rocks


@placeable
class Snail(Enemy):
    """Crawls, stains the floor and rolls at the knight. Nothing hurts it until it is flipped."""

    stats = Stats(size=(24, 20), health=18, damage=1, speed=0.45, sight=6 * TILE)
    clips = (
        *("crawl", "idle", "near", "windup", "roll", "hide"),
        *("bowled", "flipped", "hurt", "righting", "death"),
    )
    voiced = ("near", "windup", "roll", "bowled", "hurt", "righting", "death")
    alarms: ClassVar[Mapping[str, int]] = {"near": 38}
    icon = "icon_snail"
    death_ticks = 79
    bowled_ticks = 240

    trail: tuple[Point, ...] = ()  # where it has lately been, newest first
    _rest = 0

    @property
    def armoured(self) -> bool:
        return not self.bowled

    def advice(self) -> Advice:
        return Advice.STRIKE if self.bowled else Advice.BOWL | Advice.POUNCE

    def live(self, world: Surroundings) -> None:
        self._rest = max(self._rest - 1, 0)
        match self.clip:
            case "crawl":
                self._crawl(world.quarry(self.box), world)
            case "windup":
                if self.frame >= WINDUP_TICKS:
                    self.begin("roll", world)
            case "roll":
                if self.frame < ROLL_TICKS and self._may_advance(world.terrain, LEASH):
                    self.walk(world.terrain, ROLL_SPEED)
                else:
                    self._stop_rolling()
            case pause if self.frame >= PAUSES[pause][0]:
                self.begin(PAUSES[pause][1], world)
        self.fall(world.terrain)
        if self.on_ground:
            self._smear(world)

    def _crawl(self, knight: Knight, world: Surroundings) -> None:
        level = abs(knight.box.bottom - self.box.bottom) < TILE
        if level and not self._rest and self.sees(knight, world.terrain):
            self.face(knight.box.centerx)
            self.begin("near", world)
        elif self._may_advance(world.terrain, BEAT):
            self.walk(world.terrain, self.stats.speed)
        elif self.on_ground:
            self.facing = -self.facing
            self.restart("idle")

    def _may_advance(self, terrain: Terrain, reach: int) -> bool:
        return self.on_ground and self.strayed() < reach and self.way_ahead_is_clear(terrain)

    def _stop_rolling(self) -> None:
        self._rest = REST_TICKS
        self.restart("hide")

    def _smear(self, world: Surroundings) -> None:
        world.stain(world.course.stains.under(self.box))
        here = self.box.centerx // PATCH * PATCH, self.box.bottom
        if here not in self.trail[:1]:
            self.trail = (here, *self.trail[: TRAIL_LENGTH - 1])

    def tumble(self, world: Surroundings) -> None:
        if self.bowled == RIGHTING_TICKS:
            self.begin("righting", world)
        elif self.frame >= {"bowled": SOMERSAULT_TICKS, "hurt": FLINCH_TICKS}.get(self.clip, 0):
            self.play("flipped" if self.bowled > RIGHTING_TICKS else "righting")
        super().tumble(world)

    def recover(self, world: Surroundings) -> None:
        self._stop_rolling()

    def take_hit(
        self, world: Surroundings, damage: int, weapon: Weapon, at: Point, push: int
    ) -> None:
        if not self.armoured:
            super().take_hit(world, damage, weapon, at, push)
        elif weapon is Weapon.WATER:
            world.emit(WaterSplashed(at))
        else:
            world.emit(Hit(at, self.number, self.kind, weapon))
            if weapon in (Weapon.BATTED, Weapon.DART):
                self.toss(world, BOWLED_LIFT)

    def ring(self, world: Surroundings, push: int, from_above: bool) -> None:
        if from_above:
            self.toss(world, BOWLED_LIFT)
        elif self.clip == "roll":
            self.facing = push  # Sent back the way that it came.
        elif self.clip in ("crawl", "idle"):
            self.restart("hide")

    def flinch(self, world: Surroundings, weapon: Weapon, push: int) -> None:
        if self.clip == "flipped" and weapon is not Weapon.WATER:
            self.begin("hurt", world)
