"""The light sleeper."""

from collections.abc import Mapping
from typing import ClassVar

from pygame import Rect

from soapknights.world.advice import Advice
from soapknights.world.enemies.enemy import BOWLED_LIFT, Enemy
from soapknights.world.enemies.grime import Stats
from soapknights.world.events import WaterSplashed, Weapon
from soapknights.world.geometry import Point, Vector, approach, distance, heading, sign
from soapknights.world.knight.knight import Knight
from soapknights.world.sight import on_his_screen
from soapknights.world.surroundings import Surroundings
from soapknights.world.terrain import TILE, Terrain
from soapknights.world.thing import placeable

HEIGHT = 7 * TILE  # to which one that is put on the ground flies up, unless there is a roof
HEAD = 10  # how much lower it reaches when it hangs
HEARS_ABOVE, HEARS_BELOW = 6 * TILE, 18 * TILE
# The clips that last a set time, or at most that.
TICKS = {"flit": 150, "windup": 32, "swoop": 130, "puzzled": 44, "sneeze": 40, "home": 200}
ASLEEP = ("idle", "hover")

SWOOP_SPEED = 3.4
RUN_IN = 6 * TILE  # It swings this far out, so as to come at him level, where his sword is.
BRAKE = 0.3
_CHECKS = 12  # points of a swoop that are checked for walls
_CRUMB_TICKS = 4
_STRIDE = 1 / 32  # of a swoop


@placeable
class SootBat(Enemy):
    """Sleeps until a gun is fired, and swoops at where that was. Water only makes it sneeze."""

    stats = Stats(size=(18, 16), health=6, damage=1, speed=2.2, sight=10 * TILE)
    clips = (*ASLEEP, "flit", "windup", "swoop", "puzzled", "sneeze", "home", "bowled", "death")
    voiced = ("flit", "windup", "swoop", "puzzled", "sneeze", "bowled", "death")
    alarms: ClassVar[Mapping[str, int]] = {"windup": 30}
    icon = "icon_soot_bat"
    death_ticks = 79

    _gone = 0.0  # the share of its swoop
    _trail: tuple[Point, ...] = ()  # where it has been since it woke
    _sneezed = False  # on this outing

    def join(self, terrain: Terrain) -> None:
        self.settle(terrain)
        near_a_roof = not self.fits(terrain, 0, -TILE)
        for _ in range(HEIGHT if self.on_ground or near_a_roof else 0):
            if self.box.top > 0 and self.fits(terrain, 0, -1):
                self.box.y -= 1
        self.on_ground = False
        # A swoop curves from its start, inside its corner, to its mark.
        self._roost = self._start = self._corner = self._mark = self.box.center
        self._sleep(terrain)

    def advice(self) -> Advice:
        if self.clip in ASLEEP:
            return Advice.LURE | Advice.SLASH
        if self.clip in ("windup", "swoop"):
            return Advice.PARRY | Advice.WAIT
        return Advice.SLASH | Advice.WAIT

    def parts(self) -> list[Rect]:
        hanging = self.box.move_to(height=self.box.height + HEAD, top=self.box.top)
        return [hanging if self.clip == "idle" else self.box]

    def sees(self, knight: Knight, terrain: Terrain) -> bool:
        """Whether it would hear him fire."""
        return (
            abs(knight.box.centerx - self.box.centerx) <= self.stats.sight
            and -HEARS_ABOVE <= knight.box.bottom - self.box.bottom <= HEARS_BELOW
            and terrain.clear_line(self.box.center, knight.box.center)
        )

    def live(self, world: Surroundings) -> None:
        terrain, over = world.terrain, self.frame >= TICKS.get(self.clip, 0)
        if self.clip in ("flit", "swoop") and self.frame % _CRUMB_TICKS == 1:
            self._trail = (*self._trail, self.box.center)
        match self.clip:
            case "idle" | "hover":
                if self._listen(world):
                    self._wake(world)
            case "flit":
                self._flit(world, over)
            case "windup":
                self._listen(world)
                if over:
                    self._set_off(world)
            case "swoop":
                if self._swoop(terrain) or over:
                    self.facing = 1  # It faces us, and its question mark must not be mirrored.
                    self.begin("puzzled", world)
            case "home":
                self._go_home(terrain, over)
            case _:
                self.vx, self.vy = approach(self.vx, 0, BRAKE), 0.0
                self.move_x(terrain, self.vx)
                if over:
                    self.play("home")

    def _listen(self, world: Surroundings) -> bool:
        """Returns whether it has heard a shot, which it then marks."""
        for knight in world.living:
            fired = knight.reload if self.pace < 1 else knight.firing  # A slow one skips ticks.
            if fired and self.sees(knight, world.terrain):
                self._take_aim(knight)
                return True
        return False

    def _take_aim(self, knight: Knight) -> None:
        self._mark = knight.box.center
        gap = knight.box.centerx - self.box.centerx
        self.facing = sign(gap) if abs(gap) > TILE else -knight.facing  # From overhead, in front.

    def _wake(self, world: Surroundings) -> None:
        self._sneezed, self._trail = False, ()
        self.begin("windup" if self._may_wind_up(world) else "flit", world)

    def _flit(self, world: Surroundings, over: bool) -> None:
        """It comes onto his screen, and waits its turn there."""
        self._listen(world)
        if self._may_wind_up(world):
            self.begin("windup", world)
        elif over:
            self.play("home")
        elif not self._is_seen(world):
            self._fly_to(world.terrain, self._mark, self.stats.speed)

    def _is_seen(self, world: Surroundings) -> bool:
        return on_his_screen(self.box, world.quarry(self.box.move_to(center=self._mark)))

    def _may_wind_up(self, world: Surroundings) -> bool:
        """Those of a colony take turns, so that one sword can meet them all."""
        near = world.bodies_in(self.box.inflate(4 * self.stats.sight, 2 * HEARS_BELOW))
        waiting = any(isinstance(each, SootBat) and each.clip == "windup" for each in near)
        return self._is_seen(world) and not waiting

    def _set_off(self, world: Surroundings) -> None:
        (x, y), self._start, self._gone = self._mark, self.box.center, 0.0
        far = max(abs(x - self._start[0]), RUN_IN)
        level = [(x - self.facing * far // part, y) for part in (1, 2)]
        straight = (x + self._start[0]) // 2, (y + self._start[1]) // 2
        corners = *level, straight, (x, self._start[1])
        self._corner = min(corners, key=lambda corner: self._scrapes(corner, world.terrain))
        self.begin("swoop", world)

    def _scrapes(self, corner: Point, terrain: Terrain) -> int:
        points = (self._curve(corner, step / _CHECKS) for step in range(_CHECKS))
        return sum(terrain.blocks(*self.box.move_to(center=point)) for point in points)

    def _curve(self, corner: Point, gone: float) -> Vector:
        left = 1 - gone
        x, y = (
            left * left * start + 2 * left * gone * middle + gone * gone * mark
            for start, middle, mark in zip(self._start, corner, self._mark, strict=True)
        )
        return x, y

    def _swoop(self, terrain: Terrain) -> bool:
        """Returns whether it is there. It chases a point, so a wall only turns it aside."""
        goal = self._curve(self._corner, self._gone)
        while self._gone < 1 and distance(self.box.center, goal) < TILE:
            self._gone += _STRIDE
            goal = self._curve(self._corner, self._gone)
        return self._fly_to(terrain, goal, SWOOP_SPEED)

    def _go_home(self, terrain: Terrain, over: bool) -> None:
        """Straight there if it can, and until then back the way that it came."""
        roost = self.box.move_to(center=self._roost)
        if self._trail and _has_a_clear_run(self.box, roost, terrain):
            self._trail = ()
        goal = self._trail[-1] if self._trail else self._roost
        if abs(goal[0] - self.box.centerx) > TILE // 2:
            self.face(goal[0])
        there = self._fly_to(terrain, goal, self.stats.speed)
        if there and not (self._trail or terrain.blocks(*roost)):
            self.box.update(roost)
            self._sleep(terrain)
        elif over:  # If a gate has shut it out, it sleeps where it is.
            self._sleep(terrain)
        elif there:
            self._trail = self._trail[:-1]

    def _fly_to(self, terrain: Terrain, goal: Vector, speed: float) -> bool:
        """Returns whether it is there."""
        dx, dy = heading(self.box.center, goal, (0, 0))
        self.vx, self.vy, self.on_ground = dx * speed, dy * speed, False
        # What a wall takes from one way goes to the other, so that it slips round corners.
        if self.move_x(terrain, self.vx):
            self.vy = sign(dy) * speed
        if self.move_y(terrain, self.vy, through_platforms=True):
            self.move_x(terrain, sign(dx) * speed - self.vx)
        return distance(self.box.center, goal) <= speed

    def _sleep(self, terrain: Terrain) -> None:
        self.vx, self.vy, self.facing = 0.0, 0.0, 1
        self.restart("hover" if self.fits(terrain, 0, -1) else "idle")

    def meet(self, knight: Knight, world: Surroundings) -> None:
        """Only its swoop hurts."""
        if self.clip == "swoop":
            knight.hurt(self.damage, knight.box.centerx - self.facing, world.events)
            self.play("home")
        elif knight.sliding:
            super().meet(knight, world)
        elif self.clip in ASLEEP:
            self._take_aim(knight)
            self._wake(world)

    def take_hit(
        self, world: Surroundings, damage: int, weapon: Weapon, at: Point, push: int
    ) -> None:
        if weapon is not Weapon.WATER:
            super().take_hit(world, damage, weapon, at, push)
            return
        world.emit(WaterSplashed(at))
        if self.clip in ("puzzled", "home") and not self._sneezed:
            self._sneezed, self.vx = True, 0.0
            self.begin("sneeze", world)

    def flinch(self, world: Surroundings, weapon: Weapon, push: int) -> None:
        if weapon is not Weapon.SLIDE:
            self.toss(world, BOWLED_LIFT / 2)

    def die(self, world: Surroundings) -> None:
        self.facing = 1
        super().die(world)

    def recover(self, world: Surroundings) -> None:
        self.restart("home")

    def immerse(self, world: Surroundings) -> None:
        """Flooded out, it moves up."""
        self._trail = ()
        self._roost = self._roost[0], min(self._roost[1], self.box.centery - 2 * TILE)
        if not self.bowled:
            self.play("home")


def _has_a_clear_run(start: Rect, end: Rect, terrain: Terrain) -> bool:
    start, end = start.inflate(-2, -2), end.inflate(-2, -2)
    corners = ("topleft", "topright", "bottomleft", "bottomright")
    return all(terrain.clear_line(getattr(start, each), getattr(end, each)) for each in corners)
