"""The order in which the flawless run does things, which is how the player knows the way."""

from collections.abc import Iterable, Iterator, Sequence

from soapknights.autopilot.flight import undone
from soapknights.world.advice import Advice
from soapknights.world.controls import Controls
from soapknights.world.enemies.enemy import Enemy
from soapknights.world.fixtures.goals import Goal
from soapknights.world.fixtures.waypoint import Waypoint
from soapknights.world.level import Level
from soapknights.world.thing import Thing
from soapknights.world.world import World


def stops_of(level: Level, seed: int, controls: Iterable[Controls]) -> list[int]:
    """The numbers of all that a run cleans, lights or opens, and the waypoints that it passes."""
    world = World(level, seed)
    ahead = [thing for thing in world.things if isinstance(thing, Waypoint)]
    ahead.sort(key=lambda each: each.setting("order"))
    stops: list[int] = []
    for each in controls:
        done = world.done
        world.step(each)
        stops += sorted(world.done - done)
        if ahead and ahead[0].is_met(world.knight.box, world.thing):
            stops.append(ahead.pop(0).number)
    return stops + [thing.number for thing in undone(world)]


class Itinerary:
    """How far he has got. Unless he is `thorough`, he passes by what the door does not need."""

    def __init__(self, stops: Sequence[int], thorough: bool) -> None:
        self.bound_for: Sequence[Thing] = ()
        self._stops, self._thorough = stops, thorough
        self._passed: set[int] = set()  # waypoints and checkpoints, met or given up
        self._checkpoint: tuple[object, set[int]] = None, set()  # and what he had passed by then

    def choices(self, world: World) -> Iterator[Sequence[Thing]]:
        """Where to go next, and then where else if there is no way to that."""
        for things in self._choices(world):
            self.bound_for = things
            yield things

    def follow(self, world: World) -> None:
        for thing in self.bound_for:
            if isinstance(thing, Waypoint) and thing.is_met(world.knight.box, world.thing):
                self._passed.add(thing.number)
        if world.checkpoint != self._checkpoint[0]:
            self._checkpoint = world.checkpoint, set(self._passed)

    def back_to_checkpoint(self) -> None:
        self._passed = set(self._checkpoint[1])

    def spared(self, world: World) -> frozenset[int]:
        """The keys whose turn has not come: what they open might cut the way off."""
        opens = world.links.target_of
        keys = [number for number in self._stops if number in opens and number not in world.done]
        later = (world.thing(key) for key in keys if opens[key] != opens[keys[0]])
        return frozenset(
            key.number for key in later if key not in self.bound_for and not isinstance(key, Enemy)
        )

    def _choices(self, world: World) -> Iterator[Sequence[Thing]]:
        needed, things = undone(world), {thing.number: thing for thing in world.things}
        for stop in (things[n] for n in self._stops if n in things and n not in self._passed):
            if stop in needed:
                yield [stop]
                break
            if isinstance(stop, Waypoint) or (self._thorough and Advice.TOUCH in stop.advice()):
                yield [stop]
                if world.knight.on_ground:
                    self._passed.add(stop.number)
        if needed:
            yield needed
        if not world.grime:
            yield [thing for thing in world.things if isinstance(thing, Goal)]
