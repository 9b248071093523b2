"""Where to make for in a chase, in which there is no time to fight."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self

from soapknights.autopilot.bench import Bench
from soapknights.autopilot.flight import Flight
from soapknights.world.advice import Advice
from soapknights.world.controls import IDLE
from soapknights.world.fixtures.waypoint import Waypoint
from soapknights.world.level import Placement
from soapknights.world.road import Road
from soapknights.world.terrain import TILE
from soapknights.world.thing import Thing
from soapknights.world.toys.pursuer import Pursuer
from soapknights.world.tuning import SCREEN
from soapknights.world.world import World

_STRETCH = 16 * TILE
_PLANNED = 3  # stretches at a time: enemies would spoil a longer plan
_LONGEST_WAIT = 300


@dataclass(frozen=True)
class Astray:
    """Shuns a move that leaves the road's next stretch, so that a search which fails is short."""

    road: Road
    stretch: int

    @classmethod
    def of(cls, pursuer: Pursuer, world: World) -> Self:
        return cls(pursuer.road, pursuer.road.headway(world.knight.feet) // _STRETCH)

    def __call__(self, before: Bench, after: Bench) -> bool:
        return not -1 <= self.road.headway(after.knight.feet) // _STRETCH - self.stretch <= _PLANNED


def pursuer_of(world: World) -> Pursuer | None:
    """What is after him, or is about to be."""
    feet = world.knight.feet
    for each in world.pursuers:
        if each.chasing:
            return each
        near = each.box.inflate(SCREEN).collidepoint(feet)
        if near and each.road.headway(feet) > each.headway and Advice.OUTRUN in each.advice():
            return each
    return None


def is_clear_of(pursuer: Pursuer, world: World) -> bool:
    return pursuer.road.headway(world.knight.feet) >= pursuer.road.end + pursuer.berth


def sit_out(pursuer: Pursuer, flight: Flight, careful: bool) -> bool:
    """He waits for the crash, which cleans what he has left. Returns whether it has come."""
    for _ in range(_LONGEST_WAIT):
        if pursuer.number in flight.world.done or not flight.press(IDLE, careful):
            return True
    return False


def on_the_way(pursuer: Pursuer, world: World, wanted: Iterable[Thing] = ()) -> list[Thing]:
    """What he need only touch on the next stretch of road, and then a line across its end."""
    road = pursuer.road
    here = road.headway(world.knight.feet)
    there = min((here // _STRETCH + _PLANNED) * _STRETCH, road.end + pursuer.berth + TILE)
    touched = [
        each
        for each in wanted
        if isinstance(each, Waypoint) or Advice.TOUCH in each.advice()
        if here - _STRETCH < road.headway(each.feet) < there
    ]
    return [*sorted(touched, key=lambda each: road.headway(each.feet)), _line(pursuer, there)]


def _line(pursuer: Pursuer, headway: int) -> Waypoint:
    road = pursuer.road
    (x, y), (across, down) = road.point(min(headway, road.end)), road.way
    beyond = max(headway - road.end, 0)
    line = Waypoint(Placement("Waypoint", (x, y)), pursuer.number)
    line.box.size = (TILE, SCREEN[1]) if across else (SCREEN[0], TILE)
    line.box.center = x + across * beyond, y + down * beyond
    return line
