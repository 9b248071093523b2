"""The fish that is a stepping stone."""

from collections.abc import Hashable
from dataclasses import replace
from functools import lru_cache

from pygame import Rect

from soapknights.world import arcs
from soapknights.world.advice import Advice
from soapknights.world.arcs import Arc
from soapknights.world.course import Layout
from soapknights.world.enemies.enemy import FRAME, SHEET, Enemy
from soapknights.world.enemies.grime import Stats
from soapknights.world.events import WaterSplashed, Weapon
from soapknights.world.geometry import Point, distance
from soapknights.world.knight.knight import Knight
from soapknights.world.level import Property
from soapknights.world.surroundings import Surroundings
from soapknights.world.terrain import TILE, Terrain
from soapknights.world.thing import placeable
from soapknights.world.tuning import TICKS_PER_SECOND

WINDUP_TICKS = 36
FLIGHT_TICKS = 68  # and for each tile of height,
TICKS_A_TILE = 5
LURKING_DEPTH = 26
SHALLOWEST = 12  # water in which it can still leap
LOWEST = TILE + TILE // 2  # to which a roof may cut its leap
# The clips that break into whatever it is doing, and their ticks.
UPSETS = {"flinch": 10, "hurt": 22, "death": 30}

FLOP_TICKS = 40
FLOP_SPEED = 2.6


@placeable
class Leaper(Enemy):
    """Leaps on a beat from the pool that it is in or over. Washed, it leaps on, harmless.

    Nothing moves it off its arc, which is part of the course: that is what bounces him.
    """

    stats = Stats(size=arcs.SIZE, health=18, damage=1, sight=7 * TILE)
    clips = (
        *("idle", "windup", "leap", "spin", "dive", "flop", "flinch", "hurt", "death"),
        *("glad_windup", "glad_leap", "glad_dive", "glad_flop"),
    )
    voiced = ("windup", "leap", "spin", "dive", "flop", "flinch", "hurt", "death", "glad_leap")
    options = (SHEET, FRAME)  # Its `beat` is its speed.
    properties = (
        Property("height", float, 2.5, "Tiles that its back rises over the water.", 1.5, 9),
        Property("across", float, 3.0, "Tiles that it leaps to the right, and then back.", -10, 10),
        Property("beat", float, 2.5, "Seconds from one leap to the next.", 1.5, 10),
        Property("delay", float, 0.0, "Seconds by which it is behind the beat.", 0, 20),
    )
    icon = "icon_leaper"
    shapes = True

    stranded = False
    _wary = False  # his sword was swinging before it leapt
    _warned = False  # it bites only after its bubbles, so not as its pool comes back
    _doing = "idle"  # which its clip shows, unless it is upset

    def advice(self) -> Advice:
        return Advice.SLASH | Advice.POUNCE if self.stranded else Advice.STEP

    def shape(self, layout: Layout, setting: Hashable) -> None:
        (x, y), terrain = self.placement.feet, layout.terrain
        bed = _bed_under((x, y), terrain)
        under = [w for w in layout.basins.values() if w.left <= x < w.right and w.bottom >= y]
        water = min(under, key=lambda each: each.bottom, default=None)
        if water is None or (depth := min(water.bottom, bed) - water.top) < SHALLOWEST:
            return
        beat, delay = (round(self.setting(n) * TICKS_PER_SECOND) for n in ("beat", "delay"))
        height, across = (round(self.setting(n) * TILE) for n in ("height", "across"))
        flight = min(FLIGHT_TICKS + height * TICKS_A_TILE // TILE, beat - WINDUP_TICKS)
        first, depth = delay + WINDUP_TICKS + 1, min(depth, LURKING_DEPTH)
        arc = Arc((x, water.top), height, across, depth, beat, flight, first, setting is None)
        layout.arcs[self.number] = _fitted(arc, water.left, water.right, terrain)

    def act(self, world: Surroundings) -> None:
        if self.health:
            super().act(world)
        else:
            self.live(world)

    def live(self, world: Surroundings) -> None:
        arc = world.course.arcs.get(self.number)
        self.stranded = arc is None
        doing = self._swim(arc, world) if arc else self._flop(world)
        afresh = doing != self._doing or (doing == "flop" and self.vy == -FLOP_SPEED)
        self._doing = doing
        if self.frame < UPSETS.get(self.clip, 0):
            return
        clip = doing if self.health else f"glad_{doing}"
        if afresh:
            self.begin(clip, world)
        else:
            self.play(clip)

    def _swim(self, arc: Arc, world: Surroundings) -> str:
        since, way = arc.since(world.tick), arc.way(world.tick)
        self.box.update(arc.box(world.tick))
        self.vy, self.on_ground = 0.0, False
        if since < arc.flight:
            self.facing = way
            return "spin" if self._wary and self.health else "leap"
        if since < arc.beat - WINDUP_TICKS:
            self._wary = False
            return "dive"
        if self._doing != "windup":
            self.facing, self._wary = -way, False
        knight = world.quarry(self.box)
        near = distance(knight.feet, arc.middle) <= self.stats.sight + abs(arc.across) / 2
        self._wary |= near and knight.swinging and not knight.slashing_down
        self._warned = True
        return "windup"

    def _flop(self, world: Surroundings) -> str:
        if self._doing != "flop":
            self.settle(world.terrain)
            self._warned = False
        self.fall(world.terrain)
        if self.on_ground and self.frame >= FLOP_TICKS:
            self.vy, self.on_ground, self.facing = -FLOP_SPEED, False, -self.facing
        return "flop"

    def meet(self, knight: Knight, world: Surroundings) -> None:
        if self._warned and self._doing in ("leap", "spin") and self.clip != "hurt":
            super().meet(knight, world)

    def parries(self, knight: Knight) -> bool:
        """It comes up spinning, spines out, at a sword that is already swinging."""
        return self._doing == "spin" and not knight.slashing_down

    @property
    def springy(self) -> bool:
        """At other times, its arc bounces him."""
        return self.stranded

    def take_hit(
        self, world: Surroundings, damage: int, weapon: Weapon, at: Point, push: int
    ) -> None:
        if weapon is Weapon.WATER:
            world.emit(WaterSplashed(at))
            if self.clip == "leap":
                self.begin("flinch", world)
        elif weapon is Weapon.DART or self._doing not in ("dive", "windup"):
            super().take_hit(world, damage, weapon, at, push)

    def flinch(self, world: Surroundings, weapon: Weapon, push: int) -> None:
        self.begin("hurt", world)

    def die(self, world: Surroundings) -> None:
        super().die(world)
        world.alter(self.number, True)


@lru_cache(maxsize=256)
def _bed_under(spot: Point, terrain: Terrain) -> int:
    x, y = spot
    rows = range((y - 1) // TILE * TILE, terrain.height, TILE)
    return next((top for top in rows if terrain.solid_at(x, top)), terrain.height)


@lru_cache(maxsize=256)  # A valve has the course shaped anew on every tick.
def _fitted(arc: Arc, left: int, right: int, terrain: Terrain) -> Arc:
    """Cut short, so that it keeps to its pool and clear of the walls."""
    while arc.height > LOWEST and terrain.blocks(*arc.headroom):
        arc = replace(arc, height=max(arc.height - 4, LOWEST))
    pool = Rect(left, arc.sweep.top, right - left, arc.sweep.height)
    while arc.across and not (pool.contains(arc.sweep) and _is_clear(arc, terrain)):
        arc = replace(arc, across=int(arc.across * 0.9))
    return arc


def _is_clear(arc: Arc, terrain: Terrain) -> bool:
    ticks = range(arc.first, arc.first + arc.flight + 4, 4)
    return not any(terrain.blocks(*arc.box(tick)) for tick in ticks)
