"""The bull of the quay."""

from collections.abc import Mapping
from typing import ClassVar

from pygame import Rect

from soapknights.world.advice import Advice
from soapknights.world.course import Course
from soapknights.world.enemies.enemy import Enemy
from soapknights.world.enemies.grime import Stats
from soapknights.world.events import Rang, WaterSplashed, Weapon
from soapknights.world.geometry import Point, approach
from soapknights.world.knight.knight import Knight
from soapknights.world.knight.tuning import BUBBLE_BOUNCE, SMASH_SPEED
from soapknights.world.sight import on_his_screen
from soapknights.world.surroundings import Surroundings
from soapknights.world.terrain import AIR, TILE, Terrain
from soapknights.world.thing import Strikable, placeable

# The clips in which it only lies there, and their ticks.
PAUSES = {"near": 18, "windup": 40, "puffed": 80, "dazed": 130, "smash": 200, "shake": 24}
OPEN = ("puffed", "dazed", "smash")

CHARGE_SPEED = 4.2
PICK_UP, BRAKE = 0.3, 0.35
OVERSHOOT = 2 * TILE  # past him, before it brakes
RANGE = 20 * TILE  # from its spot
REBOUND = 3.0  # his speed backward, when he slides into it


@placeable
class Walrus(Enemy):
    """Charges, and cannot stop on ice. Its hide turns every blow until it has crashed or tired.

    It sees through ice walls and smashes them, and it flattens small enemies.
    """

    stats = Stats(size=(46, 28), health=18, damage=1, sight=12 * TILE)
    clips = ("idle", *PAUSES, "charge", "brake", "death")
    voiced = (*PAUSES, "charge", "brake", "death")
    quakes: ClassVar[Mapping[str, int]] = {"dazed": 3, "death": 2}
    alarms: ClassVar[Mapping[str, int]] = {"near": 46}
    icon = "icon_walrus"
    death_ticks = 79

    _sunk = False  # as when a lid has thawed under it

    @property
    def armoured(self) -> bool:
        return self.clip not in OPEN

    def advice(self) -> Advice:
        if self._sunk:
            return Advice.DART
        if not self.armoured:
            return Advice.STRIKE
        return Advice.LURE if self.clip == "idle" else Advice.WAIT

    def notices(self, knight: Knight, course: Course) -> bool:
        level = abs(self.box.bottom - knight.box.bottom) <= 3 * TILE
        return level and on_his_screen(self.box, knight) and self.sees(knight, course.fixed)

    def live(self, world: Surroundings) -> None:
        knight = world.quarry(self.box)
        match self.clip:
            case "idle":
                if self.notices(knight, world.course):
                    self.face(knight.box.centerx)
                    self.begin("near", world)
            case "charge":
                past = (self.box.centerx - knight.box.centerx) * self.facing > OVERSHOOT
                if self.strayed() > RANGE or (past and not world.course.is_icy(self.box)):
                    self.begin("brake", world)
                self._plough(approach(abs(self.vx), CHARGE_SPEED, PICK_UP), world)
            case "brake":
                self._plough(approach(abs(self.vx), 0, BRAKE), world)
            case pause if self.frame >= PAUSES[pause]:
                following = {"near": "windup", "windup": "charge", "shake": "idle"}
                self.begin(following.get(pause, "shake"), world)
        self.fall(world.terrain)
        self._sunk = world.course.water_at(self.box.midtop) is not None

    def _plough(self, speed: float, world: Surroundings) -> None:
        self.vx = self.facing * speed
        ahead = self.box.move(self.facing * (int(speed) + 1), 0)
        met = world.things_in(ahead)
        walls = _ice_walls_in(ahead, world)
        for thing in (*walls, *(t for t in met if isinstance(t, Enemy) and t.box.w < self.box.w)):
            thing.run_over(world)
        if walls or world.terrain.blocks(*ahead):
            self.move_x(world.terrain, self.facing * (int(speed) + 1))
            self._stop("smash" if walls else "dazed", world)
        elif not speed or not self._is_footed(ahead, world.terrain):
            self._stop("puffed", world)
        else:
            self.move_x(world.terrain, self.vx)

    def _is_footed(self, box: Rect, terrain: Terrain) -> bool:
        toe = box.right - 1 if self.facing > 0 else box.left
        return terrain.floor(toe, 1, box.bottom) not in ("", AIR)

    def _stop(self, clip: str, world: Surroundings) -> None:
        self.vx = 0.0
        self.begin(clip, world)

    def bounce(self, knight: Knight) -> None:
        knight.spring_from(self.box.top, BUBBLE_BOUNCE)

    def toss(self, world: Surroundings, speed: float) -> None:
        """It is too heavy."""

    def meet(self, knight: Knight, world: Surroundings) -> None:
        if not self.armoured or knight.stunned:
            return
        if not knight.sliding or self.vx * knight.vx < 0:
            knight.hurt(self.damage, self.box.centerx, world.events)
        elif abs(knight.vx) >= SMASH_SPEED:
            world.emit(Rang(knight.box.center))
            self._stop("dazed", world)
        else:
            world.emit(Rang(knight.box.center))
            knight.rebuff(-knight.facing * REBOUND)

    def take_hit(
        self, world: Surroundings, damage: int, weapon: Weapon, at: Point, push: int
    ) -> None:
        if weapon is Weapon.WATER and self.armoured:
            world.emit(WaterSplashed(at))
            return
        super().take_hit(world, damage, weapon, at, push)
        if self.health and self.armoured:
            self._stop("dazed", world)

    def heat(self, world: Surroundings) -> None:
        if self.health and self.clip in ("charge", "brake"):
            self._stop("dazed", world)

    def die(self, world: Surroundings) -> None:
        """Its bellow brings down what it could have charged, so that nobody is left shut in."""
        super().die(world)
        for way in (-1, 1):
            box = self.box.copy()
            while abs(box.centerx - self.placement.feet[0]) <= RANGE + TILE:
                box.x += way * TILE // 2
                for wall in _ice_walls_in(box, world):
                    wall.run_over(world)
                if world.terrain.blocks(*box) or not self._is_footed(box, world.terrain):
                    break


def _ice_walls_in(box: Rect, world: Surroundings) -> list[Strikable]:
    met = world.things_in(box)
    return [each for each in met if isinstance(each, Strikable) and each.brittle and each.present]
