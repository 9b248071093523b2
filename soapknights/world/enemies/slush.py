"""The heap of dirty snow."""

from collections.abc import Hashable, Mapping
from typing import ClassVar

from pygame import Rect

from soapknights.world.advice import Advice
from soapknights.world.course import Layout
from soapknights.world.enemies.enemy import Enemy
from soapknights.world.enemies.grime import Stats
from soapknights.world.events import Acted, Hit, WaterSplashed, Weapon
from soapknights.world.geometry import Point, approach, box_on, sign
from soapknights.world.knight.knight import Knight
from soapknights.world.knight.tuning import SMASH_SPEED, SWORD_DAMAGE
from soapknights.world.surroundings import Surroundings
from soapknights.world.terrain import AIR, TILE, Terrain
from soapknights.world.thing import Strikable, placeable
from soapknights.world.tracks import Track

LEASH = 5 * TILE
# The clips that last a set time, and what follows each.
STEPS = {
    "near": (18, "walk"),
    "windup": (34, "surge"),
    "surge": (22, "slump"),
    "slump": (40, "walk"),
    "split": (24, "quiver"),
    "quiver": (50, "dash"),
    "dash": (40, "merge"),
    "merge": (24, "walk"),
    "freeze": (24, "block"),
}
HARMLESS = ("slump", "quiver")
SURGE_RANGE = 4 * TILE
SURGE_SPEED = 2.8

HALF = (16, 14)
APART = 4 * TILE  # how far each half is flung
DASH_SPEED = 2.2

DROPS_TO_FREEZE = 4
BLOCK = (28, 2 * TILE)
SKID_SPEED = 7.0
SKID_DAMAGE = 18


@placeable
class Slush(Enemy):
    """A slash splits it, and the halves close on him from both sides. Water only freezes it.

    Washed in frost, it is a block: a step, which a slash or a slide sends along its floor.
    """

    stats = Stats(size=(28, 26), health=18, damage=1, speed=0.6, sight=10 * TILE)
    clips = ("idle", "walk", *STEPS, "block", "skid", "death")
    voiced = tuple(clip for clip in clips if clip not in ("idle", "walk", "slump"))
    alarms: ClassVar[Mapping[str, int]] = {"near": 42}
    icon = "icon_slush"
    death_ticks = 79
    shapes = scatters = True

    halves: tuple[float, ...] = ()  # where each is along the floor; its box is the nearer to him
    marks: tuple[float, ...] = ()  # and where each is going
    first_half = 0  # which of the two is listed first, for one may be gone
    sore_half = 0  # and which was last struck
    chill = 0  # the drops that have frozen on it
    frozen = False
    _cold = False  # it is in frost
    _span = (0, 0)  # of the floor that they keep to
    _struck: tuple[int, ...] = ()  # on this skid

    @classmethod
    def forms(cls) -> tuple[Point, ...]:
        return cls.size, BLOCK

    @property
    def vulnerable(self) -> bool:
        return self.health > 0 or self.clip == "block"

    @property
    def springy(self) -> bool:
        return not self.frozen

    def parts(self) -> list[Rect]:
        others = (box_on((round(x), self.box.bottom), HALF) for x in self.halves)
        return [self.box, *(box for box in others if box != self.box)]

    def advice(self) -> Advice:
        if self.frozen:
            return Advice.WAIT if self.clip == "skid" else Advice.SHOVE
        if self._cold:
            return Advice.SPRAY
        if self.halves:
            return Advice.WAIT if self.clip == "split" else Advice.SLASH | Advice.PARRY
        return Advice.SLASH

    def shape(self, layout: Layout, setting: Hashable) -> None:
        if isinstance(setting, tuple):
            layout.tracks[self.number] = Track(setting, BLOCK[0])

    def act(self, world: Surroundings) -> None:
        if self.frozen:
            self._be_a_block(world)
        else:
            super().act(world)

    def live(self, world: Surroundings) -> None:
        knight, terrain = world.quarry(self.box), world.terrain
        self._cold = bool(self.box.collidedict(world.course.frosts, True))
        if self.halves:
            self._move_halves(knight, world)
        elif self.clip == "idle" and self.sees(knight, terrain):
            self.face(knight.box.centerx)
            self.begin("near", world)
        elif self.clip == "walk":
            self._close_in(knight, world)
        elif self.clip == "surge":
            self._advance(terrain, SURGE_SPEED)
        if self.health:
            self._go_on(world)
        self.fall(terrain)

    def _go_on(self, world: Surroundings) -> None:
        ticks, following = STEPS.get(self.clip, (0, ""))
        if following and self.frame >= ticks:
            if following == "dash":
                left, right = self._span
                mark = min(max(world.quarry(self.box).box.centerx, left), right)
                self.marks = (mark,) * len(self.halves)
            elif following == "merge" and len(self.halves) == 1:
                self._hop_back(world)
                return
            elif following == "merge":
                self.health = self.full_health
                self._make_whole(world.terrain)
            self.begin(following, world)

    def _close_in(self, knight: Knight, world: Surroundings) -> None:
        self.face(knight.box.centerx)
        gap = abs(knight.box.centerx - self.box.centerx)
        if not self.sees(knight, world.terrain):
            self.play("idle")
        elif gap <= SURGE_RANGE and abs(knight.box.bottom - self.box.bottom) < 2 * TILE:
            self.begin("windup", world)
        elif gap > TILE:
            self._advance(world.terrain, self.stats.speed)

    def _advance(self, terrain: Terrain, speed: float) -> None:
        if self.strayed() < LEASH and self._reach(terrain, self.facing, 3) == 3:
            self.walk(terrain, speed)

    def _reach(self, terrain: Terrain, way: int, most: int) -> int:
        """How far it could go that way, and still be wholly on its floor."""
        toe = self.box.right - 1 if way > 0 else self.box.left
        for gone in range(most):
            floor = terrain.floor(toe + way * (gone + 1), 1, self.box.bottom)
            if floor in ("", AIR) or not self.fits(terrain, way * (gone + 1)):
                return gone
        return most

    # In halves

    def _split(self, world: Surroundings) -> None:
        x = self.box.centerx
        left, right = (x + way * self._reach(world.terrain, way, APART) for way in (-1, 1))
        self.halves, self.marks, self._span = (x, x), (left, right), (left, right)
        self.first_half = 0
        self.resize(HALF)
        self.begin("split", world)

    def _hop_back(self, world: Surroundings) -> None:
        self.marks = (max(self._span, key=lambda end: abs(end - self.halves[0])),)
        self.begin("split", world)

    def _move_halves(self, knight: Knight, world: Surroundings) -> None:
        speed = {"split": APART / STEPS["split"][0], "dash": DASH_SPEED}.get(self.clip, 0)
        pairs = zip(self.halves, self.marks, strict=True)
        self.halves = tuple(approach(x, mark, speed) for x, mark in pairs)
        x, mark = min(
            zip(self.halves, self.marks, strict=True),
            key=lambda pair: abs(pair[0] - knight.box.centerx),
        )
        self.box.centerx, self.vx = round(x), sign(mark - x) * speed
        self.face(knight.box.centerx)
        for part in self.parts()[1:]:
            for other in world.knights_in(part):
                self._touch(other, part, world)

    def _make_whole(self, terrain: Terrain) -> None:
        self.halves = self.marks = ()
        self.resize(self.size)
        self.settle(terrain)

    def _lose_a_half(self, at: Point, world: Surroundings) -> None:
        kept = self.first_half = max(range(2), key=lambda each: abs(self.halves[each] - at[0]))
        self._pop(self.halves[1 - kept], world)
        self.halves, self.marks = (self.halves[kept],), (self.marks[kept],)
        self.box.centerx = round(self.halves[0])

    def _pop(self, x: float, world: Surroundings) -> None:
        world.emit(Acted((round(x), self.box.bottom), self.kind, "pop"))

    # Blows

    def meet(self, knight: Knight, world: Surroundings) -> None:
        self._touch(knight, self.box, world)

    def _touch(self, knight: Knight, part: Rect, world: Surroundings) -> None:
        if self.clip in ("split", "merge") or not self.health:
            return
        if knight.sliding:
            damage = self.health if abs(knight.vx) >= SMASH_SPEED else SWORD_DAMAGE
            self.take_hit(world, damage, Weapon.SLIDE, part.center, knight.facing)
        elif self.clip not in HARMLESS:
            knight.hurt(self.damage, part.centerx, world.events)

    def take_hit(
        self, world: Surroundings, damage: int, weapon: Weapon, at: Point, push: int
    ) -> None:
        if gaps := [abs(x - at[0]) for x in self.halves]:
            self.sore_half = self.first_half + gaps.index(min(gaps))
        if self.frozen:
            self._shove(push, world)
        elif weapon is Weapon.WATER:
            self._take_a_drop(at, world)
        elif self.clip != "split":
            super().take_hit(world, damage, weapon, at, push)
            if (
                len(self.halves) > 1
                and self.clip != "split"
                and self.health <= self.full_health / 3
            ):
                self._lose_a_half(at, world)

    def _take_a_drop(self, at: Point, world: Surroundings) -> None:
        if not self._cold:
            world.emit(WaterSplashed(at))
            return
        self.chill += 1
        world.emit(Hit(at, self.number, self.kind, Weapon.WATER))
        if self.chill >= DROPS_TO_FREEZE:
            self.health = 0
            self.die(world)

    def flinch(self, world: Surroundings, weapon: Weapon, push: int) -> None:
        if not self.halves:
            self._split(world)

    def immerse(self, world: Surroundings) -> None:
        self.run_over(world)

    def heat(self, world: Surroundings) -> None:
        self._cold = False
        self.run_over(world)

    def die(self, world: Surroundings) -> None:
        for part in self.parts()[1:]:
            self._pop(part.centerx, world)
        self.halves = self.marks = ()
        if not self._cold:
            super().die(world)
            return
        self.frozen = True
        self.resize(BLOCK)
        self.settle(world.terrain)
        self.begin("freeze", world)
        self._be_a_block(world)
        self.count_as_cleaned(world)

    # As a block

    def _be_a_block(self, world: Surroundings) -> None:
        self._go_on(world)
        if self.clip == "skid":
            self._skid(world)
        for knight in world.knights_in(self.box):
            if knight.sliding:
                self._shove(knight.facing, world)
        if self.box.top <= world.terrain.height:
            self.fall(world.terrain)
        place = self.box.topleft if self.on_ground and self.clip != "skid" else None
        if place != dict(world.course.state.settings).get(self.number):
            world.alter(self.number, place)

    def _shove(self, way: int, world: Surroundings) -> None:
        if self.clip != "skid" and way and self._reach(world.course.fixed, way, 1):
            self.facing, self._struck = way, ()
            self.begin("skid", world)

    def _skid(self, world: Surroundings) -> None:
        ahead = self.box.move(self.facing * SKID_SPEED, 0)
        for thing in world.things_in(ahead):
            if not isinstance(thing, Strikable) or thing.number in self._struck:
                continue
            if (thing.brittle or isinstance(thing, Enemy)) and thing.present and thing.vulnerable:
                self._struck = (*self._struck, thing.number)
                thing.take_hit(world, SKID_DAMAGE, Weapon.BATTED, ahead.center, self.facing)
        room = self._reach(world.terrain, self.facing, int(SKID_SPEED))
        self.box.x += self.facing * room
        if room < SKID_SPEED:
            self.begin("block", world)
