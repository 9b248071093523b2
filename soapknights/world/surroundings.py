"""All that a sprite may know of the World, and all that it may ask of it."""

from collections.abc import Hashable, Sequence
from random import Random
from typing import Protocol

from pygame import Rect

from soapknights.world.actor import Actor
from soapknights.world.course import Course
from soapknights.world.events import Event, Weapon
from soapknights.world.geometry import Point, Vector
from soapknights.world.knight.knight import Knight
from soapknights.world.terrain import Terrain
from soapknights.world.winding import Winding


class Target(Protocol):
    """Something that water or a batted shot has met."""

    @property
    def vulnerable(self) -> bool: ...

    def take_hit(
        self, world: "Surroundings", damage: int, weapon: Weapon, at: Point, push: int
    ) -> None: ...


class Surroundings(Protocol):
    tick: int
    random: Random
    course: Course
    terrain: Terrain  # the course's
    events: list[Event]  # this tick's, so far
    checkpoint: Point | None
    ducks: tuple[int, ...]
    done: frozenset[int]

    @property
    def all_clean(self) -> bool: ...

    @property
    def knights(self) -> Sequence[Knight]: ...

    @property
    def living(self) -> Sequence[Knight]:
        """Those who are in play."""

    def emit(self, event: Event) -> None: ...

    def thing(self, number: int) -> Actor:
        """A placed object that is still there."""

    def quarry(self, hunter: Rect) -> Knight:
        """The knight to chase or to aim at from there."""

    def knights_in(self, box: Rect) -> Sequence[Knight]: ...

    def bodies_in(self, box: Rect) -> Sequence[Actor]:
        """The knights and the enemies who touch it."""

    def drops_in(self, box: Rect) -> Sequence[Actor]: ...

    def toss(self, body: Actor, speed: float, by: int) -> None:
        """Throw one of those up as high as that speed would take a knight."""

    def hurt_knights(self, box: Rect, damage: int, from_x: int) -> None: ...

    def sweep(self, box: Rect) -> None:
        """Run over all that is there."""

    def heat(self, box: Rect) -> None: ...

    def things_in(self, area: Rect) -> Sequence[Actor]: ...

    def target_touching(self, box: Rect) -> Target | None: ...

    def toward_grime(self, start: Point, way: Vector, reach: float, cone: float) -> Vector:
        """`way`, bent toward the nearest grime that is in reach, in view and within the cone."""

    def throw(self, shot: Actor) -> None: ...

    def clear_shots(self) -> None: ...

    def alter(self, number: int, setting: Hashable) -> None:
        """Have a toy shape the course anew, from this setting."""

    def crank(self, number: int, ticks: int, hold: int, sink: float) -> Winding:
        """Wind what this object names, as `Windable.crank` does, and say how that now stands."""

    def winding_of(self, number: int) -> Winding:
        """How what this object names is wound, whoever wound it."""

    def wipe(self, patches: int, at: Point) -> None: ...

    def stain(self, patches: int) -> None:
        """Bring back those that have been wiped."""

    def mark_done(self, number: int) -> None:
        """Something is cleaned, found, lit or opened. What it names may now open."""

    def mark_undone(self, number: int) -> None:
        """Grime that stayed where it was washed is dirty again. What it opened stays open."""
