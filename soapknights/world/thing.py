"""What all objects placed in Tiled have in common."""

from collections.abc import Hashable, Mapping
from types import MappingProxyType
from typing import Any, ClassVar, TypeVar

from pygame import Rect

from soapknights.world.actor import Actor
from soapknights.world.advice import Advice
from soapknights.world.course import Layout
from soapknights.world.events import Weapon
from soapknights.world.geometry import Point
from soapknights.world.level import Link, Placement, Property
from soapknights.world.surroundings import Surroundings
from soapknights.world.terrain import TILE, Terrain
from soapknights.world.winding import Winding

# For the properties of anything that can be done: cleaned, found, lit or opened.
OPENS = Property("opens", Link, 0, "What this opens, once it and all others that name it are done.")


class Thing(Actor):
    properties: ClassVar[tuple[Property, ...]] = ()
    in_tiled: ClassVar[bool] = False
    stretches: ClassVar[bool] = False  # it takes the size of the rectangle drawn in Tiled
    follows: ClassVar[bool] = False  # it takes the points of a polyline
    winds: ClassVar[bool] = False  # its `opens` names what it winds
    foul: ClassVar[bool] = False  # Tiled shows it in the colour of mud
    icon: ClassVar[str] = "icon_lock"  # the widget that stands for it, when the arrow leads to it
    seen: ClassVar[bool] = True  # it has a sprite sheet
    on_the_beat: ClassVar[bool] = False  # the music should keep time with it
    shapes: ClassVar[bool] = False  # it is no toy, but adds to the course once they all have

    # The numbers of what its links name, but for `opens`.
    linked: Mapping[str, int] = MappingProxyType({})

    def __init__(self, placement: Placement, number: int) -> None:
        super().__init__(placement.feet)
        self.placement = placement
        self.number = number  # its place among the level's placements
        if self.stretches:
            (width, height), (usual_width, usual_height) = placement.size, self.size
            self.resize((width or usual_width, height or usual_height))

    @property
    def room(self) -> Rect | None:
        """A stretch of the level whose ends the camera does not look past, while he is in it."""
        return None

    def setting(self, name: str) -> Any:
        """A property as set in Tiled, or else its default."""
        for each in self.properties:
            if each.name == name:
                return self.placement.properties.get(name, each.default)
        raise KeyError(name)

    def vector(self) -> tuple[float, float]:
        """Its `dx` and `dy`. The default dx is only for one that has neither set."""
        given = self.placement.properties
        return 0 if "dy" in given and "dx" not in given else self.setting("dx"), self.setting("dy")

    def shape(self, layout: Layout, setting: Hashable) -> None:
        """Add itself. This is asked of a twin that never plays, so only the setting may count."""

    def join(self, terrain: Terrain) -> None:
        """Take its place in a new world."""

    def act(self, world: Surroundings) -> None:
        """One tick awake."""

    def knights_revived(self, world: Surroundings) -> None:
        """Play has gone back to a checkpoint."""

    def face_knights(self, count: int) -> None:
        """A knight has joined, or left."""

    def run_over(self, world: Surroundings) -> None:
        """What is chasing him has got to it, or a piston has."""

    def heat(self, world: Surroundings) -> None:
        """It is touching a hot plate, which says so ten times a second."""

    def rob(self, world: Surroundings, reach: Rect) -> bool:
        """A thief has come by. Returns whether it had anything there to lose."""
        return False

    def kingdom_purified(self) -> None:
        """The lever has been pulled."""

    def touches(self, other: Rect) -> bool:
        return self.box.colliderect(other)

    def advice(self) -> Advice:
        return Advice.NOTHING

    def parts(self) -> list[Rect]:
        """Where it is struck, and so where to follow that advice."""
        return [self.box]

    def vantage(self) -> Rect | None:
        """The air that he must pass through to follow it, if no standing spot will do."""
        return None


class Strikable(Thing):
    """Water, the sword and batted shots do something to it."""

    lured_from: ClassVar[int] = 15 * TILE  # the furthest from which an approach may work

    solid: ClassVar[bool] = False  # it is a wall as well, so the sword can reach only its face
    brittle: ClassVar[bool] = False  # a charge smashes it
    scatters: ClassVar[bool] = False  # its parts may be far from its box

    @property
    def present(self) -> bool:
        """Whether it stops what is thrown at it."""
        return True

    @property
    def vulnerable(self) -> bool:
        return self.present

    def take_hit(
        self, world: Surroundings, damage: int, weapon: Weapon, at: Point, push: int
    ) -> None:
        raise NotImplementedError


class Toy(Thing):
    """Part of the Course. To change that, it gives `world.alter` a new setting."""

    tracked: ClassVar[bool] = False  # its box keeps to the track that it lays
    pliable: ClassVar[bool] = False  # he can change it to and fro, as a way of getting about
    shapes_last: ClassVar[bool] = False  # it changes what the others have added
    far_reaching: ClassVar[bool] = False  # and how it stands matters wherever he is

    @property
    def rehearsed(self) -> bool:
        """Whether the autopilot must play it, to know how the course will change."""
        return self.pliable or self.on_the_beat

    # What the autopilot asks of a pliable one

    def stance(self, tick: int) -> Hashable:
        """Roughly how it stands: the fewer answers, the quicker a search. None as it began."""
        return None

    def busy(self, tick: int) -> bool:
        """Whether it would change if it were left alone."""
        return False

    def spent(self, tick: int) -> bool:
        """Whether more water would do no more."""
        return False

    def footholds(self) -> list[Rect]:
        """All the air that it might carry his feet through."""
        return []


class Openable(Toy):
    """A toy that `opens` may name. Its setting is None, and then the tick at which it opened."""

    properties: ClassVar[tuple[Property, ...]] = (OPENS,)
    opening: ClassVar[str]  # the clip for it

    shut = False  # something names it, and is not done yet
    opened = False

    def lock(self) -> None:
        """Something names it, so it starts shut."""
        self.shut = True

    def open(self, world: Surroundings) -> None:
        self.shut, self.opened = False, True
        self.begin(self.opening, world)
        world.alter(self.number, world.tick)
        world.mark_done(self.number)


class Windable(Openable):
    """A toy that a wheel may wind part of the way open, for a while."""

    wound = False  # a wheel names it
    winding = Winding()

    @property
    def haul(self) -> tuple[float, float]:
        """How many pixels it can be wound, and how many in a tick."""
        raise NotImplementedError

    def crank(self, world: Surroundings, ticks: int, hold: int, sink: float) -> None:
        """Wind on for so many ticks, and after `hold` sink back at `sink` pixels a tick."""
        (length, speed), share = self.haul, self.winding.at(world.tick)
        pace = speed / max(length, 1)
        goal = min(share + pace * ticks, 1)
        self.winding = Winding(share, goal, pace, world.tick, hold, sink / max(length, 1))


_Kind = TypeVar("_Kind", bound=type[Thing])


def placeable(kind: _Kind) -> _Kind:
    """Makes a class one that maps may place, under its own name."""
    kind.in_tiled = True
    return kind
