"""A ring that blows bubbles."""

from collections.abc import Hashable
from dataclasses import replace

from pygame import Rect

from soapknights.world import wafts
from soapknights.world.advice import Advice
from soapknights.world.course import Course, Layout
from soapknights.world.enemies.enemy import Enemy
from soapknights.world.events import Burst, WaterSplashed, Weapon
from soapknights.world.geometry import Point, Vector, distance, sign
from soapknights.world.level import Placement, Property
from soapknights.world.surroundings import Surroundings
from soapknights.world.terrain import TILE
from soapknights.world.thing import OPENS, Openable, Strikable, placeable
from soapknights.world.tuning import TICKS_PER_SECOND
from soapknights.world.wafts import Waft

RING = 18  # from its top down to the middle of the ring, where a bubble forms
BLOWING_TICKS = 18  # for which a new bubble clings to it
STEAM_RISE = 2.4
STEAM_DRIFT = 0.5  # the share of its speed across that a bubble keeps in steam
SAILS = 0.6  # the share of a gust's speed that it takes
GIVEN_UP = 6 * TILE  # a bubble that has gone so far without him makes way for another
_SKIN = 8  # pixels by which a bubble gives, against a wall
_AGES = 40  # ticks; the autopilot tells a bubble's age no more finely


def is_frozen(bubble: Rect, course: Course) -> bool:
    return bool(bubble.inflate(-2 * _SKIN, -2 * _SKIN).collidedict(course.frosts, True))


@placeable
class Wand(Openable, Strikable):
    """Sprayed, it blows a bubble that drifts, rides steam, and carries off small enemies.

    It has one at a time. One that something names is dry until it is opened.
    """

    size = (28, 44)
    pliable = True
    clips = ("idle", "blow", "empty", "stuck", "freed")
    voiced = ("blow", "freed")
    opening = "freed"
    properties = (
        Property("dx", float, 3.0, "Tiles a second that its bubble drifts to the right.", -8, 8),
        Property("dy", float, 0.0, "Tiles a second that it drifts down.", -8, 8),
        Property("life", float, 6.0, "Seconds until it bursts.", 1, 15),
        OPENS,
    )

    waft: Waft | None = None

    def __init__(self, placement: Placement, number: int) -> None:
        super().__init__(placement, number)
        across, down = (each * TILE / TICKS_PER_SECOND for each in self.vector())
        self.drift: Vector = across, down
        self.facing = sign(across) or 1
        self.life = round(self.setting("life") * TICKS_PER_SECOND)

    @property
    def ring(self) -> Point:
        return self.box.centerx, self.box.top + RING

    def lock(self) -> None:
        super().lock()
        self.restart("stuck")

    def advice(self) -> Advice:
        return Advice.NOTHING if self.shut or self.waft else Advice.SPRAY

    def stance(self, tick: int) -> Hashable:
        waft = self.waft
        return waft and ((tick - waft.blown) // _AGES, waft.box(tick).y // (4 * TILE))

    def busy(self, tick: int) -> bool:
        return self.waft is not None

    def spent(self, tick: int) -> bool:
        return self.waft is not None

    def footholds(self) -> list[Rect]:
        return [] if self.shut else [box.move(0, -3 * TILE) for box in self.flight()]

    def flight(self) -> list[Rect]:
        """Where a bubble goes, if nothing turns it."""
        waft = Waft(self.ring, self.drift, 0, 0, self.life)
        return [waft.box(tick) for tick in range(0, self.life, 12)]

    def shape(self, layout: Layout, setting: Hashable) -> None:
        if isinstance(setting, Waft):
            layout.wafts[self.number] = setting

    def take_hit(
        self, world: Surroundings, damage: int, weapon: Weapon, at: Point, push: int
    ) -> None:
        if weapon is not Weapon.WATER:
            return
        world.emit(WaterSplashed(at))
        if self.waft and self._is_given_up(self.waft.box(world.tick), world):
            self._burst(self.waft, world)
        if not (self.shut or self.waft):
            self.begin("blow", world)
            self._send(
                Waft(self.ring, (0, 0), world.tick, world.tick, world.tick + self.life), world
            )

    def act(self, world: Surroundings) -> None:
        if waft := self.waft:
            self._fly(waft, world)
        if self.frame >= BLOWING_TICKS and not self.shut:
            self.play("empty" if self.waft else "idle")

    def knights_revived(self, world: Surroundings) -> None:
        if self.waft:
            self._send(None, world)

    def _fly(self, waft: Waft, world: Surroundings) -> None:
        tick, box = world.tick, waft.box(world.tick)
        skin = box.inflate(-2 * _SKIN, -2 * _SKIN)
        stamped = any(skin.colliderect(each.head(tick)) for each in world.course.stamps.values())
        if stamped or tick >= waft.bursts:
            self._burst(waft, world)
            return
        for body in world.bodies_in(box):
            if isinstance(body, Enemy) and body.light:
                body.carry_off(world, self.number)
        still = tick < waft.blown + BLOWING_TICKS or is_frozen(box, world.course)
        velocity = (0, 0) if still else self._velocity(skin, world)
        if velocity != waft.velocity:
            self._send(replace(waft, centre=box.center, velocity=velocity, began=tick), world)

    def _velocity(self, skin: Rect, world: Surroundings) -> Vector:
        wind = world.course.wind_at(skin, world.tick)
        across, down = self.drift[0] + wind[0] * SAILS, self.drift[1] + wind[1] * SAILS
        if skin.move(0, wafts.SIZE[1] // 2).collidedict(world.course.steams, True):
            across, down = across * STEAM_DRIFT, -STEAM_RISE
        elif down > 0 and skin.move(0, _SKIN).collidedict(world.course.basins, True):
            down = 0
        if world.terrain.blocks(*skin.move(sign(across) * _SKIN, 0)):
            across = 0
        if world.terrain.blocks(*skin.move(0, sign(down) * _SKIN)):
            down = 0
        return across, down

    def _is_given_up(self, bubble: Rect, world: Surroundings) -> bool:
        """Nobody is with it, so another robs nobody of a step."""
        return (
            all(
                abs(each.box.centerx - bubble.centerx) > GIVEN_UP
                or (each.supported and distance(each.feet, bubble.center) > GIVEN_UP)
                for each in world.living
            )
            and distance(self.ring, bubble.center) > GIVEN_UP
        )

    def _burst(self, waft: Waft, world: Surroundings) -> None:
        world.emit(Burst(waft.box(world.tick).center))
        self._send(None, world)

    def _send(self, waft: Waft | None, world: Surroundings) -> None:
        self.waft = waft
        world.alter(self.number, waft)
