"""A weapon, and then a step."""

from collections.abc import Hashable, Mapping
from typing import ClassVar

from pygame import Rect

from soapknights.world.advice import Advice
from soapknights.world.course import Course, Layout
from soapknights.world.enemies.grime import Grime
from soapknights.world.events import WaterSplashed, Weapon
from soapknights.world.geometry import Point
from soapknights.world.level import Placement
from soapknights.world.surroundings import Surroundings
from soapknights.world.terrain import AIR, TILE, Terrain
from soapknights.world.thing import Strikable, Toy, placeable
from soapknights.world.toys.ice_wall import IceWall
from soapknights.world.tracks import Track
from soapknights.world.tuning import GRAVITY

SHAKING_TICKS = 14
GROWING_TICKS = 120
FASTEST = 9.0
DAMAGE, KNIGHT_DAMAGE = 18, 1
STANDS = 2 * TILE + TILE // 2  # how high its top is over the floor that it sticks in
FREEBOARD = 12  # and over water
POINT = 8  # the width of what hurts a knight


@placeable
class Icicle(Toy, Strikable):
    """Any blow brings it down. It hurts what it falls on, and then stands or floats as a step.

    Another grows in its place, which knocks the last one away.
    """

    size = (2 * TILE, 3 * TILE)
    pliable = True
    clips = ("idle", "shake", "fall", "land", "splash")
    voiced = ("shake", "land", "splash")
    quakes: ClassVar[Mapping[str, int]] = {"land": 2}

    falling: Rect | None = None
    step: int | None = None  # the height of the last one's top
    _struck: tuple[int, ...] = ()

    def __init__(self, placement: Placement, number: int) -> None:
        super().__init__(placement, number)
        self.home = self.box.copy()

    def join(self, terrain: Terrain) -> None:
        """Its box is all that it may fall through."""
        self.box.height = max(terrain.height - self.box.top, self.box.height)
        self._shaft = self.box.move_to(
            height=self._floor(terrain, ()) - self.box.top, top=self.box.top
        )

    @property
    def present(self) -> bool:
        return self.clip == "idle"

    @property
    def feet(self) -> Point:
        """Where it is heard."""
        landed = self.clip in ("land", "splash") and self.step is not None
        return self.home.centerx, self.step + STANDS if landed and self.step else self.home.bottom

    def parts(self) -> list[Rect]:
        return [self.home]

    def advice(self) -> Advice:
        return Advice.SPRAY if self.present and self.step is None else Advice.NOTHING

    def stance(self, tick: int) -> Hashable:
        return "falling" if self.busy(tick) else (self.step is not None or None)

    def busy(self, tick: int) -> bool:
        return self.clip in ("shake", "fall")

    def spent(self, tick: int) -> bool:
        return self.clip != "idle" and not self.busy(tick)

    def footholds(self) -> list[Rect]:
        return [self._shaft.move_to(height=STANDS + TILE, bottom=self._shaft.bottom)]

    def shape(self, layout: Layout, setting: Hashable) -> None:
        if isinstance(setting, int):
            layout.tracks[self.number] = Track((self.home.x, setting), self.home.width)

    def take_hit(
        self, world: Surroundings, damage: int, weapon: Weapon, at: Point, push: int
    ) -> None:
        if weapon is Weapon.WATER:
            world.emit(WaterSplashed(at))
        self.run_over(world)

    def run_over(self, world: Surroundings) -> None:
        if self.present:
            self.begin("shake", world)

    def act(self, world: Surroundings) -> None:
        if self.falling:
            self._fall(self.falling, world)
        elif self.clip == "shake" and self.frame >= SHAKING_TICKS:
            self.falling, self.vy, self._struck = self.home, 0.0, ()
            self.play("fall")
        elif self.clip in ("land", "splash") and self.frame >= GROWING_TICKS:
            self.play("idle")
        if self.step is not None and not world.tick % 2:
            self._stand(self._rest(world.course)[0], world)  # What bears it may move.

    def _fall(self, was: Rect, world: Surroundings) -> None:
        self.vy = min(self.vy + GRAVITY, FASTEST)
        self.falling = box = was.move(0, round(self.vy))
        world.hurt_knights(
            Rect(box.centerx - POINT // 2, box.centery, POINT, TILE), KNIGHT_DAMAGE, box.centerx
        )
        for thing in world.things_in(box):
            if (
                isinstance(thing, Grime | IceWall)
                and thing.vulnerable
                and thing.number not in self._struck
            ):
                self._struck = (*self._struck, thing.number)
                thing.take_hit(world, DAMAGE, Weapon.BATTED, box.midbottom, 0)
        top, clip = self._rest(world.course)
        if box.top >= (world.terrain.height if top is None else top):
            self.falling = None
            self._stand(top, world)
            if top is None:
                self.restart(clip)  # It has left the level, and struck nothing.
            else:
                self.begin(clip, world)

    def _stand(self, top: int | None, world: Surroundings) -> None:
        if top != self.step:
            self.step = top
            world.alter(self.number, top)

    def _rest(self, course: Course) -> tuple[int | None, str]:
        """Where its top would come to rest, if anywhere, and the clip for that."""
        floor = self._floor(course.fixed, course.loose)
        line = Rect(self.home.centerx, self.home.bottom, 1, floor - self.home.bottom)
        surfaces = [water.top for _, water in line.collidedictall(course.basins, True)]
        if surfaces and min(surfaces) - FREEBOARD < floor - STANDS:
            return min(surfaces) - FREEBOARD, "splash"
        return (floor - STANDS if floor < course.terrain.height else None), "land"

    def _floor(self, terrain: Terrain, blocks: list[Rect] | tuple[()]) -> int:
        x, first = self.home.centerx, -(-self.home.bottom // TILE)
        rows = (r for r in range(first, len(terrain.rows)) if terrain.cell(x // TILE, r) != AIR)
        tops = (b.top for b in blocks if b.left <= x < b.right and b.top >= self.home.bottom)
        return min([next(rows, len(terrain.rows) + 4) * TILE, *tops])
