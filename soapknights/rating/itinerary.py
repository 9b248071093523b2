"""The order in which the flawless run does things, which is how the player knows the way."""

from collections.abc import Iterable

from soapknights.autopilot.flight import undone
from soapknights.world.controls import Controls
from soapknights.world.fixtures.waypoint import Waypoint
from soapknights.world.level import Level
from soapknights.world.world import World


def itinerary(level: Level, seed: int, controls: Iterable[Controls]) -> list[int]:
    """The numbers of all that it cleans, lights or opens, and of the waypoints that it passes."""
    world = World(level, seed)
    ahead = [thing for thing in world.things if isinstance(thing, Waypoint)]
    ahead.sort(key=lambda each: each.setting("order"))
    stops: list[int] = []
    for each in controls:
        done = world.done
        world.step(each)
        stops += sorted(world.done - done)
        if ahead and ahead[0].touches(world.knight.box):
            stops.append(ahead.pop(0).number)
    return stops + [thing.number for thing in undone(world)]
