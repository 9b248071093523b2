"""The coal that got out of the grate."""

import math
from collections.abc import Mapping
from typing import ClassVar

from pygame import Rect

from soapknights.world.advice import Advice
from soapknights.world.enemies.enemy import Enemy
from soapknights.world.enemies.grime import Stats
from soapknights.world.events import Hit, Rang, WaterSplashed, Weapon
from soapknights.world.footing import water_round
from soapknights.world.geometry import Point, approach, sign
from soapknights.world.knight.knight import Knight
from soapknights.world.surroundings import Surroundings
from soapknights.world.terrain import AIR, TILE, Terrain
from soapknights.world.thing import placeable

LEASH = 7 * TILE
BEAT = 2 * TILE  # how far it strolls each way from its spot
STROLL_SPEED = 0.6
# The clips in which it only stands there, and their ticks.
PAUSES = {"near": 14, "windup": 30, "gloat": 36, "douse": 22, "flare": 24}

HOP_RANGE = 5 * TILE
HOPS = 3
HOP_SPEED, HOP_LIFT = 2.2, 3.4

DROPS_TO_DOUSE = 3
DOUSED_TICKS = 160  # More water adds nothing to them.
KINDLING_TICKS = 40  # the last of those, in which it stands and puffs
SCURRY_SPEED = 1.7
SHY_OF = 7 * TILE  # It runs from a knight who is nearer than this, if it has no fire to run to.
DRAFT, BOB_SPEED = 5, 1.5


@placeable
class Ember(Enemy):
    """Alight, it skips at the knight and no sword bites. Doused, it runs for the nearest fire."""

    stats = Stats(size=(16, 18), health=3, damage=1, speed=1.5, sight=9 * TILE)
    clips = (
        *("idle", "near", "run", "windup", "hop", "gloat"),
        *("douse", "scurry", "cower", "kindle", "flare", "bowled", "death"),
    )
    voiced = ("near", "windup", "hop", "douse", "kindle", "flare", "bowled", "death")
    alarms: ClassVar[Mapping[str, int]] = {"near": 38}
    icon = "icon_ember"
    death_ticks = 79

    drops = 0  # that have hit it since it was lit
    doused = 0  # ticks until it lights itself again
    _hops = 0  # still to make

    def join(self, terrain: Terrain) -> None:
        super().join(terrain)
        self._floor = self.box.bottom

    @property
    def armoured(self) -> bool:
        return not self.doused

    @property
    def bowlable(self) -> bool:
        return self.doused > 0

    @property
    def light(self) -> bool:
        return True

    def advice(self) -> Advice:
        return Advice.SLASH if self.doused else Advice.SPRAY

    def live(self, world: Surroundings) -> None:
        knight = world.quarry(self.box)
        if self.on_ground:
            self._floor = self.box.bottom
        if self.doused:
            self._shiver(knight, world)
        else:
            self._burn(knight, world)
        if water := water_round(self.box, world.course):
            self._bob(water, world)
        else:
            self.fall(world.terrain)

    # Alight

    def _burn(self, knight: Knight, world: Surroundings) -> None:
        match self.clip:
            case "idle":
                self._stroll(knight, world)
            case "run":
                self._close_in(knight, world)
            case "hop":
                if self.on_ground:
                    self._hop(world)
                else:
                    self._advance(world.terrain, HOP_SPEED)
            case "windup" if self.frame >= PAUSES["windup"]:
                self._hops = HOPS
                self._hop(world)
            case pause if self.frame >= PAUSES[pause]:
                self.play("run")
                self._close_in(knight, world)

    def _stroll(self, knight: Knight, world: Surroundings) -> None:
        if self.sees(knight, world.terrain):
            self.face(knight.box.centerx)
            self.begin("near", world)
        elif self.strayed() >= BEAT:
            self.facing = -self.facing
        else:
            self.patrol(world.terrain, STROLL_SPEED)

    def _close_in(self, knight: Knight, world: Surroundings) -> None:
        self.face(knight.box.centerx)
        if not self.sees(knight, world.terrain):
            self.play("idle")
        elif abs(knight.box.centerx - self.box.centerx) <= HOP_RANGE and self.on_ground:
            self.begin("windup", world)
        elif not self._advance(world.terrain, self.stats.speed):
            self.play("gloat")

    def _hop(self, world: Surroundings) -> None:
        """It keeps to the way that it set off in, so he can jump it or let it go by."""
        if self._hops:
            self._hops, self.vy = self._hops - 1, -HOP_LIFT
            self.begin("hop", world)
        else:
            self.play("gloat")

    def _advance(self, terrain: Terrain, speed: float) -> bool:
        """Returns whether it could: it keeps near its spot, and to its ledge."""
        ahead = self.box.move(self.facing * math.ceil(speed), 0)
        toe = ahead.right - 1 if self.facing > 0 else ahead.left
        footed = terrain.floor(toe, 1, self._floor) not in ("", AIR)
        if not footed or self.strayed() >= LEASH or self.blocked_ahead(terrain, self.facing):
            return False
        self.walk(terrain, speed)
        return True

    def meet(self, knight: Knight, world: Surroundings) -> None:
        """Out, or only just caught, it burns nobody."""
        harmless = self.doused or self.clip == "flare"
        if not harmless or (self.doused and knight.sliding):
            super().meet(knight, world)

    # Doused

    def _shiver(self, knight: Knight, world: Surroundings) -> None:
        if self.clip == "douse" and self.frame < PAUSES["douse"]:
            self.doused -= 1
        elif self.doused == 1 or any(map(_is_alight, world.bodies_in(self.box))):
            self._relight(world)
        else:
            self.doused -= 1
            if self.doused > KINDLING_TICKS:
                self._scurry(knight, world)
            elif self.clip != "kindle":
                self.begin("kindle", world)

    def _scurry(self, knight: Knight, world: Surroundings) -> None:
        gap = self.box.centerx - knight.box.centerx
        if (fire := self._nearest_fire(world)) is not None:
            self.face(fire)
        elif abs(gap) < SHY_OF or (self.clip == "scurry" and abs(gap) < SHY_OF + TILE):
            self.facing = sign(gap) or self.facing
        else:
            self.play("cower")
            return
        self.play("scurry" if self._advance(world.terrain, SCURRY_SPEED) else "cower")

    def _nearest_fire(self, world: Surroundings) -> int | None:
        """How far across it is, if there is one on its own floor."""
        x, terrain = self.box.centerx, world.terrain
        floor = self.box.inflate(2 * self.stats.sight, 2)
        fires = [each.box for each in world.bodies_in(floor) if _is_alight(each)]
        fires += [top for _, top in floor.collidedictall(world.course.burners, True)]
        for fire in sorted(fires, key=lambda fire: max(fire.left - x, x - fire.right)):
            goal = max(fire.left, min(x, fire.right))
            left, width = min(x, goal), abs(goal - x) + 1
            walled = terrain.blocks(left, self.box.top, width, self.box.height)
            if not walled and AIR not in terrain.floor(left, width, self._floor):
                return fire.centerx
        return None

    def heat(self, world: Surroundings) -> None:
        if self.doused and self.health and self.clip not in ("douse", "bowled"):
            self._relight(world)

    def _relight(self, world: Surroundings) -> None:
        if world.course.water_at((self.box.centerx, self.box.bottom - 1)) is None:
            self.doused = 0
            self.begin("flare", world)

    def _douse(self, world: Surroundings) -> None:
        self.drops, self.doused = 0, DOUSED_TICKS
        self.begin("douse", world)

    def _bob(self, water: Rect, world: Surroundings) -> None:
        """It floats, as a cinder does, and clean water keeps it out."""
        if world.course.water_at((self.box.centerx, self.box.bottom - 1)) is not None:
            if not self.doused:
                self._douse(world)
            self.doused = DOUSED_TICKS
        self.vy, self.on_ground = 0.0, False
        self.move_y(world.terrain, approach(0, water.top + DRAFT - self.box.bottom, BOB_SPEED))

    def take_hit(
        self, world: Surroundings, damage: int, weapon: Weapon, at: Point, push: int
    ) -> None:
        if weapon is not Weapon.WATER:
            if self.doused:
                super().take_hit(world, damage, weapon, at, push)
            else:
                world.emit(Rang(at))
        elif self.doused or self.clip == "flare":
            world.emit(WaterSplashed(at))
        else:
            world.emit(Hit(at, self.number, self.kind, weapon))
            self.drops += 1
            if self.drops >= DROPS_TO_DOUSE:
                self._douse(world)

    def recover(self, world: Surroundings) -> None:
        self.restart("cower" if self.doused else "idle")


def _is_alight(body: object) -> bool:
    return isinstance(body, Ember) and not body.doused
