"""A navigator for each state of one level's course."""

from collections.abc import Callable, Hashable

from soapknights.autopilot.manoeuvres import Tricks
from soapknights.autopilot.navigator import Navigator
from soapknights.autopilot.prizes import within_reach
from soapknights.autopilot.room import Room
from soapknights.world.thing import Openable, Thing
from soapknights.world.world import World


class Atlas:
    def __init__(
        self, tricks: Tricks = Tricks.ALL, working: Callable[[int], None] = lambda ticks: None
    ) -> None:
        self._tricks, self._working = tricks, working
        self._pages: dict[Hashable, tuple[Navigator, Room]] = {}

    def navigator(self, world: World) -> Navigator:
        return self._page(world)[0]

    def walled_off(self, thing: Thing, world: World) -> bool:
        """Whether neither he nor his water can get to it, as the course now is."""
        return self._page(world)[1].walled_off(within_reach(thing))

    def _page(self, world: World) -> tuple[Navigator, Room]:
        """Only what has changed for good counts: wiping and pliable toys change no chart."""
        course = world.course
        steps = *course.arcs, *course.bubbles, *course.tracks  # Grime may be one, once washed.
        done = world.done.intersection((*world.links.keys_of, *steps))
        blocks = tuple(course.tracks[n].start for n in sorted(done) if n in course.tracks)
        # A boss may shut a toy that nothing names.
        state = done, blocks, tuple(toy.shut for toy in world.toys if isinstance(toy, Openable))
        if state not in self._pages:
            navigator = Navigator(world, self._tricks, self._working)
            self._pages[state] = navigator, Room(navigator.chart, world.knight.box)
        return self._pages[state]
