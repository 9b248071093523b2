"""The sock that mud has baked hard."""

from collections.abc import Mapping
from typing import ClassVar

from soapknights.world.advice import Advice
from soapknights.world.enemies.enemy import Enemy
from soapknights.world.enemies.grime import Stats
from soapknights.world.events import Hit, Rang, WaterSplashed, Weapon
from soapknights.world.geometry import Point, box_on
from soapknights.world.knight.knight import Knight
from soapknights.world.surroundings import Surroundings
from soapknights.world.terrain import AIR, TILE, Terrain
from soapknights.world.thing import placeable

LEASH = 5 * TILE
# The clips in which it only stands there, and their ticks.
PAUSES = {"near": 18, "ring": 12, "stomp": 36, "sag": 20, "hurt": 14, "harden": 18}

LEAP_RANGE = 4 * TILE + TILE // 2
WINDUP_TICKS = 34
LEAP_SPEED = 5.2
LEAP_TICKS = 27  # in the air, on level ground
STOMP_AREA = (60, 8)  # the grit that flies from under it, which a jump clears

DROPS_TO_SOAK = 9
SHED_TICKS = 40  # with no more water, it loses a drop this often
WET_TICKS = 210  # after the last drop
DRYING_TICKS = 70  # the last of those, in which it steams
WET_SPEED = 0.3
SWORD_SHOVE = 2.0


@placeable
class Crust(Enemy):
    """Stomps at the knight. The sword rings off it until it is soaked, and water never hurts it."""

    stats = Stats(size=(22, 30), health=18, damage=1, speed=1.0, sight=10 * TILE)
    clips = (
        *("idle", "near", "walk", "windup", "leap", "stomp", "ring"),
        *("sag", "wet", "drying", "harden", "hurt", "bowled", "death"),
    )
    voiced = (
        "near",
        "windup",
        "leap",
        "stomp",
        "sag",
        "drying",
        "harden",
        "hurt",
        "bowled",
        "death",
    )
    quakes: ClassVar[Mapping[str, int]] = {"stomp": 2}
    alarms: ClassVar[Mapping[str, int]] = {"near": 46}
    icon = "icon_crust"
    death_ticks = 79

    drops = 0  # that it has drunk while dry
    wet = 0  # ticks until it is hard again
    _shed = 0  # ticks until it loses one of those drops
    _took_off_from = 0

    @property
    def armoured(self) -> bool:
        return not self.wet

    @property
    def bowlable(self) -> bool:
        return self.wet > 0

    def advice(self) -> Advice:
        return Advice.SLASH | Advice.POUNCE if self.wet else Advice.SPRAY

    def live(self, world: Surroundings) -> None:
        knight = world.quarry(self.box)
        if self.wet:
            self._droop(knight, world)
        else:
            self._shed = max(self._shed - 1, 0)
            if self.drops and not self._shed:
                self.drops, self._shed = self.drops - 1, SHED_TICKS
            self._march(knight, world)
        self.fall(world.terrain)

    def _march(self, knight: Knight, world: Surroundings) -> None:
        terrain = world.terrain
        match self.clip:
            case "idle":
                if self.sees(knight, terrain):
                    self.face(knight.box.centerx)
                    self.begin("near", world)
            case "walk":
                self._close_in(knight, world)
            case "windup":
                if self.frame >= WINDUP_TICKS:
                    self._took_off_from, self.vy = self.box.bottom, -LEAP_SPEED
                    self.begin("leap", world)
            case "leap":
                if self.on_ground:
                    world.hurt_knights(box_on(self.feet, STOMP_AREA), self.damage, self.box.centerx)
                    self.begin("stomp", world)
                elif self._may_advance(terrain, self._took_off_from):
                    self.move_x(terrain, self.vx)
            case pause if self.frame >= PAUSES[pause]:
                self.play("walk")

    def _close_in(self, knight: Knight, world: Surroundings) -> None:
        gap = knight.box.centerx - self.box.centerx
        self.face(knight.box.centerx)
        if not self.sees(knight, world.terrain):
            self.play("idle")
        elif abs(gap) <= LEAP_RANGE and self.on_ground:
            self.vx = gap / LEAP_TICKS  # Where he is now, so that he can step out from under it.
            self.begin("windup", world)
        elif self._may_advance(world.terrain, self.box.bottom):
            self.walk(world.terrain, self.stats.speed)

    def _droop(self, knight: Knight, world: Surroundings) -> None:
        self.wet -= 1
        if not self.wet:
            self.begin("harden", world)
        elif self.frame < PAUSES.get(self.clip, 0):
            self.skid(world.terrain, SWORD_SHOVE / PAUSES["hurt"])
        elif self.wet <= DRYING_TICKS:
            if self.clip != "drying":
                self.begin("drying", world)
        else:
            self.play("wet")
            self.face(knight.box.centerx)
            if self._may_advance(world.terrain, self.box.bottom):
                self.walk(world.terrain, WET_SPEED)

    def _may_advance(self, terrain: Terrain, floor: int) -> bool:
        """It never goes far from its spot, nor off its ledge."""
        ahead = self.box.right + 2 if self.facing > 0 else self.box.left - 3
        return self.strayed() < LEASH and terrain.floor(ahead, 1, floor) not in ("", AIR)

    def take_hit(
        self, world: Surroundings, damage: int, weapon: Weapon, at: Point, push: int
    ) -> None:
        if weapon is Weapon.WATER:
            self._drink(world, at)
        elif self.armoured:
            world.emit(Rang(at))
        else:
            super().take_hit(world, damage, weapon, at, push)

    def immerse(self, world: Surroundings) -> None:
        if self.wet:
            self.wet = WET_TICKS
        else:
            self._drink(world, self.box.center)

    def heat(self, world: Surroundings) -> None:
        self.drops, self.wet = 0, min(self.wet, DRYING_TICKS // 2)

    def _drink(self, world: Surroundings, at: Point) -> None:
        if self.wet:
            self.wet = WET_TICKS
            world.emit(WaterSplashed(at))
            return
        world.emit(Hit(at, self.number, self.kind, Weapon.WATER))
        self.drops, self._shed = self.drops + 1, SHED_TICKS
        if self.drops >= DROPS_TO_SOAK:
            self.drops, self.wet, self.vx = 0, WET_TICKS, 0.0
            self.begin("sag", world)

    def ring(self, world: Surroundings, push: int, from_above: bool) -> None:
        if self.clip in ("idle", "walk"):
            self.restart("ring")

    def flinch(self, world: Surroundings, weapon: Weapon, push: int) -> None:
        if not self.bowled and weapon is not Weapon.SLIDE:
            self.vx = push * SWORD_SHOVE if self.on_ground else 0.0
            self.begin("hurt", world)

    def recover(self, world: Surroundings) -> None:
        self.restart("wet")
