"""The fish that drinks what he fires at it."""

from collections.abc import Hashable, Mapping
from typing import ClassVar

from pygame import Rect

from soapknights.world.advice import Advice
from soapknights.world.course import Layout
from soapknights.world.enemies.enemy import Enemy
from soapknights.world.enemies.grime import Stats
from soapknights.world.events import Bounced, WaterSplashed, Weapon
from soapknights.world.geometry import Point, approach, box_on, distance, heading
from soapknights.world.knight import tuning
from soapknights.world.knight.knight import Knight
from soapknights.world.level import Property
from soapknights.world.projectiles import Shot
from soapknights.world.surroundings import Surroundings
from soapknights.world.terrain import TILE
from soapknights.world.thing import placeable

# For each stage of swelling: its width and height, and the speed at which it bounces him.
GIRTHS = (18, 26, 34, 44)
BOUNCES = (tuning.ENEMY_SLASH_BOUNCE, 6.6, 7.6, tuning.BUBBLE_SLASH_BOUNCE)
FULL = len(GIRTHS) - 1
DROPS_A_STAGE = 3
HOLDING_TICKS = (0, 90, 120, 240)  # before it spits, from when it last swelled
# The clips that last a set time, or at most that.
TICKS = {"windup": 34, "lunge": 44, "winded": 60, "hurt": 22}
TICKS |= {"swell": 14, "boing": 18, "gargle": 34, "spit": 30}

DRAFT = 4
LUNGE_SPEED = 3.2
REST_TICKS = 80  # from one attack to the next wind-up
SHY_DISTANCE = 4 * TILE  # it comes no nearer than this to a swinging sword
KNOCK_SPEED = 4.6
SPIT_SPEED = 2.8
SPIT_RANGE = 10 * TILE


class Spit(Shot):
    size = (10, 10)
    gravity = 0.04


@placeable
class Puffer(Enemy):
    """Small, it lunges, and the sword hurts it. Water swells it into a spiky spring.

    Swollen, only a dart or a batted shot hurts it, until it has spat the water back.
    """

    stats = Stats(size=(GIRTHS[0], GIRTHS[0]), health=12, damage=1, speed=1.2, sight=8 * TILE)
    lured_from = stats.sight
    clips = ("idle", *TICKS, "death", "glad", "glad_boing")
    voiced = (*TICKS, "death")
    alarms: ClassVar[Mapping[str, int]] = {"windup": 36}
    properties = (Property("stays", bool, False, "Whether, washed, it stays on as a bubble."),)
    icon = "icon_puffer"
    death_ticks = 79
    shapes = True

    stage = 0
    _drops = 0  # toward the next stage
    _wait = 0  # ticks until it winds up
    _goal: Point = (0, 0)  # of its lunge
    _lodging: tuple[object, Point] = None, (0, 0)  # its home, and the water that gave that

    def advice(self) -> Advice:
        if self.stage:
            return Advice.WAIT
        idle = self.clip == "idle" and not self._wait
        return Advice.SLASH | (Advice.APPROACH if idle else Advice.WAIT)

    def shape(self, layout: Layout, setting: Hashable) -> None:
        if setting is not None:
            layout.bubbles[self.number] = box_on(self._home(layout.basins), (GIRTHS[FULL],) * 2)

    def _home(self, basins: Mapping[int, Rect]) -> Point:
        """Where it was put, or the surface of any water over that."""
        x, y = self.placement.feet
        tops = [water.top + DRAFT for water in basins.values() if water.collidepoint(x, y - 1)]
        return x, min([y, *tops])

    def live(self, world: Surroundings) -> None:
        knight, over = world.quarry(self.box), self.frame >= TICKS.get(self.clip, 0)
        self._wait = max(self._wait - 1, 0)
        match self.clip:
            case "idle":
                self._loiter(knight, world)
            case "windup" | "gargle":
                self.face(knight.box.centerx)
                if over:
                    self._attack(knight, world)
            case "lunge":
                if self._float_to(self._goal, LUNGE_SPEED, world) or over:
                    self.begin("winded", world)
            case "spit" if over and self.stage:
                self._attack(knight, world)
            case _ if over:
                self._wait = self._wait if self.stage else REST_TICKS
                self.play("idle")
            case _:
                self.move_x(world.terrain, self.vx)
                self.vx = approach(self.vx, 0, KNOCK_SPEED / TICKS["hurt"])
        self._keep_afloat(world)

    def _loiter(self, knight: Knight, world: Surroundings) -> None:
        if self._lodging[0] is not (basins := world.course.basins):
            self._lodging = basins, self._home(basins)
        home, sees = self._lodging[1], self.sees(knight, world.terrain)
        hacking = knight.swinging and not knight.slashing_down
        shy = hacking and distance(self.feet, knight.feet) < SHY_DISTANCE
        if not shy and self.feet != home:
            self._float_to(home, self.stats.speed, world)
        if sees:
            self.face(knight.box.centerx)
        settled = shy or distance(self.feet, home) < TILE or self.frame > 3 * REST_TICKS
        if not self._wait and (self.stage or (sees and settled)):
            self.begin("gargle" if self.stage else "windup", world)

    def _attack(self, knight: Knight, world: Surroundings) -> None:
        """It is too wily to lunge onto a sword that is already swinging."""
        if not (self.stage or knight.swinging):
            self._goal = knight.box.centerx, knight.box.bottom - DRAFT
            self.begin("lunge", world)
            return
        self.face(knight.box.centerx)
        mouth, gap = self.box.center, distance(self.box.center, knight.box.center)
        if gap <= SPIT_RANGE:
            ticks = max(gap / SPIT_SPEED, TICKS["swell"])
            world.throw(Spit.lobbed(mouth, knight.box.center, ticks, self.damage))
        self._become(max(self.stage - 1, 0), world)
        self.begin("spit", world)

    def _float_to(self, goal: Point, speed: float, world: Surroundings) -> bool:
        """Returns whether it is there."""
        (dx, dy), gap = heading(self.feet, goal, (0, 0)), distance(self.feet, goal)
        self.move_x(world.terrain, dx * min(speed, gap))
        self.move_y(world.terrain, dy * min(speed, gap), through_platforms=True)
        return gap <= speed

    def _keep_afloat(self, world: Surroundings) -> None:
        keel = Rect(self.box.centerx, self.box.bottom - DRAFT - 1, 1, 1)
        if found := keel.collidedict(world.course.basins, True):
            self.move_y(world.terrain, approach(0, found[1].top - keel.bottom, TILE // 2))

    def _become(self, stage: int, world: Surroundings) -> bool:
        """Returns whether there is room for that, with a nudge from any wall."""
        grown = box_on(self.feet, (GIRTHS[stage],) * 2)
        more = max(grown.width - self.box.width, 0)
        for down in (0, more):
            for across in (0, -more // 2, more // 2):
                if not world.terrain.blocks(*grown.move(across, down)):
                    self.box.update(grown.move(across, down))
                    self.stage, self._drops, self.vx = stage, 0, 0.0
                    return True
        return False

    def meet(self, knight: Knight, world: Surroundings) -> None:
        """He has a moment to get clear of one that swells against him."""
        if self.clip == "lunge" or (self.stage and self.clip not in ("swell", "boing")):
            super().meet(knight, world)
        if self.clip == "lunge":
            self.begin("winded", world)

    def toss(self, world: Surroundings, speed: float) -> None:
        """It is afloat already."""

    def bounce(self, knight: Knight) -> None:
        knight.spring_from(self.box.top, BOUNCES[self.stage])

    def take_hit(
        self, world: Surroundings, damage: int, weapon: Weapon, at: Point, push: int
    ) -> None:
        if weapon is Weapon.WATER or (weapon is Weapon.BATTED and not self.stage):
            world.emit(WaterSplashed(at))
            self._drink(1 if weapon is Weapon.WATER else DROPS_A_STAGE, world)
        elif not self.stage:
            super().take_hit(world, damage, weapon, at, push)
        elif weapon is not Weapon.SWORD:
            super().take_hit(world, self.full_health, weapon, at, push)  # It bursts.
        elif self.clip in ("idle", "swell", "boing"):
            self.begin("boing", world)

    def _drink(self, drops: int, world: Surroundings) -> None:
        if self.stage == FULL or (self.stage and self.clip in ("gargle", "spit")):
            return
        self._drops += drops
        if self._drops >= DROPS_A_STAGE and self._become(self.stage + 1, world):
            self._wait = HOLDING_TICKS[self.stage]
            self.begin("swell", world)

    def flinch(self, world: Surroundings, weapon: Weapon, push: int) -> None:
        self.vx = push * KNOCK_SPEED
        self.begin("hurt", world)

    def die(self, world: Surroundings) -> None:
        super().die(world)
        if self.setting("stays"):
            world.alter(self.number, True)

    def act(self, world: Surroundings) -> None:
        if bubble := world.course.bubbles.get(self.number):
            self._serve_as(bubble, world)
        else:
            super().act(world)

    def _serve_as(self, bubble: Rect, world: Surroundings) -> None:
        """Washed, it hurries to where the course now has a bubble."""
        (x, y), (to_x, to_y) = self.feet, bubble.midbottom
        feet = round(approach(x, to_x, TILE // 2)), round(approach(y, to_y, TILE // 2))
        self.box.update(box_on(feet, bubble.size))
        if any(isinstance(e, Bounced) and e.bubble == self.number for e in world.events):
            self.restart("glad_boing")
        elif self.frame >= TICKS["boing"]:
            self.play("glad")
