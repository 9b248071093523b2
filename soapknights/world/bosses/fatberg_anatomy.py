"""Where the Fatberg's parts are, and the toys that are on it and in it."""

from dataclasses import dataclass
from typing import Self, TypeVar

from pygame import Rect

from soapknights.world.enemies.lamp import Lamp
from soapknights.world.fixtures.belly import Belly
from soapknights.world.fixtures.checkpoint import Checkpoint
from soapknights.world.geometry import Point, box_on, distance
from soapknights.world.surroundings import Surroundings
from soapknights.world.terrain import TILE
from soapknights.world.thing import Thing
from soapknights.world.toys.darkness import Darkness
from soapknights.world.toys.frost import Frost
from soapknights.world.toys.gust import Gust
from soapknights.world.toys.hotplate import Hotplate
from soapknights.world.toys.ice import Ice
from soapknights.world.toys.sponge import Sponge
from soapknights.world.toys.valve import Valve
from soapknights.world.tuning import SCREEN

NOSE_HEIGHT = 11 * TILE  # over the ice, while only its head is out of the sea
RISE = 45 * TILE  # as it rears up
# Where its nose stops as its face flees up its body: to the right of its feet, and over them.
STATIONS = ((0, 216), (5 * TILE, 536), (0, NOSE_HEIGHT + RISE))
HEARTS = ((0, 264), (-4 * TILE, 264), (4 * TILE, 264))  # the same, from the foot of its belly
_SIZE = (SCREEN[0], 74 * TILE)
_DRAUGHT = 3 * TILE

_OUTSIDE = (Ice, Sponge, Frost, Hotplate, Gust)
_INSIDE = (Lamp, Valve, Checkpoint)

_Kind = TypeVar("_Kind", bound=Thing)


def room_round(feet: Point) -> Rect:
    return box_on(feet, _SIZE).move(0, _DRAUGHT)


@dataclass(frozen=True)
class Anatomy:
    feet: Point
    belly: Rect | None
    outside: tuple[int, ...]  # the numbers of the things there
    inside: tuple[int, ...]

    @classmethod
    def of(cls, feet: Point, world: Surroundings) -> Self:
        def numbers(area: Rect, kinds: tuple[type[Thing], ...]) -> tuple[int, ...]:
            return tuple(each.number for each in world.things_in(area) if isinstance(each, kinds))

        level = Rect(0, 0, world.terrain.width, world.terrain.height)
        bellies = [world.thing(number).box for number in numbers(level, (Belly,))]
        belly = min(bellies, key=lambda box: distance(box.midbottom, feet), default=None)
        inside = numbers(belly, (*_INSIDE, Darkness)) if belly else ()
        return cls(feet, belly, numbers(room_round(feet), _OUTSIDE), inside)

    @property
    def pit(self) -> Point:
        """The foot of its belly. One that has no belly must make do with the open air."""
        return self.belly.midbottom if self.belly else self.feet

    def on_it(self, kind: type[_Kind], world: Surroundings) -> list[_Kind]:
        return [each for each in map(world.thing, self.outside) if isinstance(each, kind)]

    def in_it(self, kind: type[_Kind], world: Surroundings) -> list[_Kind]:
        return [each for each in map(world.thing, self.inside) if isinstance(each, kind)]

    def lacks(self, world: Surroundings) -> list[str]:
        bare = [kind.__name__ for kind in _OUTSIDE if not self.on_it(kind, world)]
        empty = [f"{k.__name__} in its Belly" for k in _INSIDE if not self.in_it(k, world)]
        names = [*bare, *(empty if self.belly else [Belly.__name__])]
        return [name if name == Ice.__name__ else f"a {name}" for name in names]

    def supply(self, cold: bool, blowing: bool, world: Surroundings) -> None:
        """The frost clings to its body, and the gust is its breath, so both come and go."""
        toys: list[tuple[Frost | Gust, bool]] = [(each, cold) for each in self.on_it(Frost, world)]
        for toy, wanted in (*toys, *((each, blowing) for each in self.on_it(Gust, world))):
            if wanted and toy.halted:
                toy.open(world)
            elif not (wanted or toy.halted):
                toy.halt(world)

    def is_lit(self, world: Surroundings) -> bool:
        return all(lamp.cleaned for lamp in self.in_it(Lamp, world))

    def hold_the_tide(self, world: Surroundings) -> bool:
        """Whether the sea has been let in. No stray slash may then let it out again."""
        valves = self.in_it(Valve, world)
        for valve in valves:
            valve.shut = bool(valve.winding.goal)
        return all(valve.shut for valve in valves)

    def valve_to_visit(self, world: Surroundings) -> Rect | None:
        """One that is still to be turned, with nobody at it."""
        boxes = (valve.box for valve in self.in_it(Valve, world) if not valve.shut)
        return next((box for box in boxes if not world.knights_in(box.inflate(TILE, TILE))), None)

    def belch(self, world: Surroundings) -> None:
        """Out goes the sea, and out go the lamps."""
        for valve in self.in_it(Valve, world):
            if valve.winding.goal:
                valve.turn(world)
        for lamp in self.in_it(Lamp, world):
            lamp.snuff(world)
        for darkness in self.in_it(Darkness, world):
            darkness.fall_again()
