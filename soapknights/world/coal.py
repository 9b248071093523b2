"""A live coal, and the slow arc on which it is lobbed and batted back."""

import math
from dataclasses import dataclass
from typing import Self

from pygame import Rect

from soapknights.world.events import Batted, Weapon
from soapknights.world.geometry import Point, distance, sign
from soapknights.world.knight.tuning import BLADE_TICKS
from soapknights.world.projectiles import BATTED_DAMAGE, SHOT_TICKS, Shot
from soapknights.world.surroundings import Surroundings
from soapknights.world.terrain import TILE, Terrain

SIZE = (10, 10)
GRAVITY = 0.07
RISES = (40, 24, 12, 4, 64)  # how far an arc may top its higher end, the likeliest first
FASTEST_ACROSS = 4.6  # A flatter throw than this could not be read.
RETURN_PACE = 2.5  # how many times faster it goes back
HOMING = 2 * TILE  # A batted one passes all that is further than this from its home.
GRAZE = 3  # pixels of its rim that do no harm
BURST_TICKS = 18
SPARKS = TILE  # how far round it a burst heats things
_STRIDE = 2  # ticks between the points at which an arc is checked for walls


@dataclass(frozen=True)
class Lob:
    """The arc that passes through `goal` after so many ticks."""

    start: Point
    goal: Point
    ticks: float

    @classmethod
    def between(cls, start: Point, goal: Point, terrain: Terrain) -> Self | None:
        """One that clears every wall, if there is any."""
        for rise in RISES:
            top = min(start[1], goal[1]) - rise
            ticks = sum(math.sqrt(2 * (y - top) / GRAVITY) for _, y in (start, goal))
            lob = cls(start, goal, ticks)
            if abs(goal[0] - start[0]) <= FASTEST_ACROSS * ticks and lob.clears(terrain):
                return lob
        return None

    def at(self, tick: float) -> Point:
        (x, y), share = self.start, tick / self.ticks
        lift = GRAVITY * tick * (self.ticks - tick) / 2
        return round(x + (self.goal[0] - x) * share), round(y + (self.goal[1] - y) * share - lift)

    def clears(self, terrain: Terrain) -> bool:
        width, height = SIZE
        points = map(self.at, range(0, int(self.ticks), _STRIDE))
        return not any(terrain.blocks(x - width // 2, y - height // 2, *SIZE) for x, y in points)


class Coal(Shot):
    """However it is batted, it goes `home`: to where it was thrown from, unless that is given."""

    size = SIZE
    clips = ("fly", "batted", "burst")
    voiced = ("burst",)

    def __init__(self, lob: Lob, damage: int, home: Point | None = None) -> None:
        super().__init__(lob.start, ((lob.goal[0] - lob.start[0]) / lob.ticks, 0), damage)
        self.lob, self.home = lob, home or lob.start

    def box_in(self, ticks: int) -> Rect:
        """Where it will be, unless it meets something."""
        pace = RETURN_PACE if self.clip == "batted" else 1
        return self.box.move_to(center=self.lob.at((self.frame + ticks) * pace))

    def bat(self, world: Surroundings, way: int) -> None:
        if self.clip != "fly":
            return
        here, terrain = self.box.center, world.terrain
        # The way that it came is known to be open, so no roof or ledge can spoil a return.
        back = Lob(here, self.home, max(self.frame, 2 * RETURN_PACE))
        if self.home != self.lob.start:
            back = Lob.between(here, self.home, terrain) or back
        self.lob, self.facing = back, sign(self.home[0] - here[0]) or way
        self.restart("batted")
        world.emit(Batted(here))

    def act(self, world: Surroundings) -> None:
        if self.clip == "burst":
            if self.frame >= BURST_TICKS:
                self.kill()
            return
        ahead = self.box_in(0)
        self.vx, self.vy = ahead.x - self.box.x, ahead.y - self.box.y
        self.box.update(ahead)
        quenched = Rect(ahead.center, (1, 1)).collidedict(world.course.basins, True)
        if self._strike(world) or quenched or world.terrain.solid_at(*ahead.center):
            self.begin("burst", world)
            if not quenched:
                world.heat(ahead.inflate(2 * SPARKS, 2 * SPARKS))
        elif self.frame > SHOT_TICKS:
            self.kill()

    def _burn(self, world: Surroundings) -> bool:
        """Only its core hurts, and a swing that has barely begun still bats it."""
        for knight in world.knights_in(self.box.inflate(-2 * GRAZE, -2 * GRAZE)):
            if knight.swing < BLADE_TICKS.stop:
                self.bat(world, knight.facing)
                break
            if not knight.invulnerable:
                knight.hurt(self.damage, knight.box.centerx - self.facing, world.events)
                return True
        return False

    def _strike(self, world: Surroundings) -> bool:
        if self.clip == "fly":
            return self._burn(world)
        if distance(self.box.center, self.home) > HOMING:
            return False
        target = world.target_touching(self.box)
        if target and target.vulnerable:
            target.take_hit(world, BATTED_DAMAGE, Weapon.BATTED, self.box.center, self.facing)
        return target is not None
