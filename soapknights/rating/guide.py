"""Finds routes with the autopilot's navigator, but passes over a short cut that is too tight."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass, replace
from functools import partial

from soapknights.autopilot.atlas import Atlas
from soapknights.autopilot.bench import Bench
from soapknights.autopilot.chart import Chart
from soapknights.autopilot.errands import Errand
from soapknights.autopilot.fleeing import pursuer_of
from soapknights.autopilot.prizes import errand_for
from soapknights.rating.dashes import is_a_race, unhurried
from soapknights.rating.leaps import Crossing, Leap, footing, leaps_of, resumed
from soapknights.rating.slack import AMPLE, COMFORTABLE, Timing, easiest
from soapknights.world.bosses.boss import Boss
from soapknights.world.terrain import Cell
from soapknights.world.thing import Thing
from soapknights.world.world import World

_OTHER_WAYS = 6  # that he looks for, to one thing
_FIRST_SEARCH = 300_000  # and for a way, at first: what he is after may soon be easier to get at
_WAYS_KEPT = 4
_SEARCH_FOR_ANOTHER = 60_000  # ticks that may be rehearsed for each


class OutOfWorkError(Exception):
    """A try has used up the work that it is allowed."""


class _SearchTooLongError(Exception):
    pass


@dataclass(frozen=True)
class _Shunning:
    crossings: frozenset[Crossing]
    chart: Chart

    def __call__(self, before: Bench, after: Bench) -> bool:
        origin, landing = footing(before, self.chart), footing(after, self.chart)
        return origin != landing and (origin, landing) in self.crossings


class Guide:
    """One serves all the tries at a level, so what it has learned of the level is kept."""

    def __init__(self) -> None:
        self.atlas = Atlas(working=self.working)
        self.work_left = 0
        self.baffled = False  # the last search was cut short
        self.widest: dict[Hashable, Timing] = {}  # the most slack seen, by a leap's key
        self._shunned: frozenset[Crossing] = frozenset()  # there is an easier way round these
        self._needed: set[Hashable] = set()  # and none has been found round these
        # For each errand, the leap to take from each footing: far quicker than a search.
        self._onward: dict[Hashable, dict[Hashable, Leap | None]] = {}
        self._ways: dict[Hashable, list[list[Leap]]] = {}  # and the whole ways, the latest first
        self._allowance = _FIRST_SEARCH
        self._search_ends: int | None = None

    def working(self, ticks: int) -> None:
        self.work_left -= ticks
        if self.work_left < 0:
            raise OutOfWorkError
        if self._search_ends is not None and self.work_left < self._search_ends:
            raise _SearchTooLongError

    def way_to(
        self, things: Sequence[Thing], world: World, bad_spots: set[Cell], choosy: bool
    ) -> list[Leap] | None:
        """If he is `choosy` he weighs the whole way, and learns which leaps to shun.

        Only the first leap is fit to make. Any others show that there is further to go.
        """
        self.baffled = False
        things = [thing for thing in things if not self.atlas.walled_off(thing, world)]
        if not things:
            return None
        start, chart = Bench.of(world).copy(), self.atlas.navigator(world).chart
        purpose = chart, *(thing.number for thing in things)
        onward = self._onward.setdefault(purpose, {})
        ways = self._ways.setdefault(purpose, [])
        if any(isinstance(thing, Boss) for thing in things):
            ways = []  # It is seldom where it was.
        if pursuer_of(world):
            onward, ways = {}, []  # Walking to a known leap is too slow.
        if (known := onward.get(footing(start, chart))) and (leap := known.again(start)):
            return [leap, known]
        errand = errand_for(things, frozenset(), bad_spots)
        way = next(filter(None, (self._resumed(each, start, errand) for each in ways)), None)
        if way is None and (way := self._planned(errand, world, choosy)):
            ways[:] = [way.copy(), *ways[: _WAYS_KEPT - 1]]
        if way:
            onward |= {leap.origin: leap if leap.repeatable else None for leap in way}
            onward |= dict.fromkeys(way[-1].crossing)  # What he is after may have moved.
            if way[0].works_a_toy:
                way[0], timing = unhurried(way[0], way[1:], self.working)
                tight = choosy and timing.slack < COMFORTABLE
                if tight and not is_a_race(way, partial(self._briefly, errand, world)):
                    timing = replace(timing, slack=AMPLE)
                self._noted(way[0], timing)
        return way

    def forget_ways(self) -> None:
        """Two old ways to something that has moved may lead to each other for ever."""
        self._ways.clear()

    def timing(self, leap: Leap) -> Timing:
        return self._noted(leap, easiest(leap, self.working))

    def _resumed(self, way: list[Leap], start: Bench, errand: Errand) -> list[Leap] | None:
        """Most leaps go as planned, and trying the rest is far quicker than a search."""
        rest = resumed(way, start)
        if not rest:
            return None
        self.working(sum(len(leap.run_up) + leap.planned.work for leap in rest))
        end = rest[-1].planned
        return rest if len(rest) > 1 or end.touched or errand.price(end.bench) == 0 else None

    def _planned(self, errand: Errand, world: World, choosy: bool) -> list[Leap] | None:
        way = self._shunning(self._shunned, errand, world) if self._shunned else None
        if way is None:
            began = self.work_left
            way = self._briefly(errand, world, allowance=self._allowance)
            self.baffled = way is None and began - self.work_left > self._allowance
            self._allowance = 2 * self._allowance if self.baffled else _FIRST_SEARCH
        return self._eased(way, errand, world) if way and choosy else way

    def _noted(self, leap: Leap, timing: Timing) -> Timing:
        if leap.key not in self.widest or timing.slack > self.widest[leap.key].slack:
            self.widest[leap.key] = timing
        return timing

    def _eased(self, way: list[Leap], errand: Errand, world: World) -> list[Leap]:
        """Shuns the tightest leap again and again, and keeps the best way that turns up."""
        best, (most, tightest), shunned = way, self._tightest(way), self._shunned
        first = tightest
        for _ in range(_OTHER_WAYS):
            if most >= COMFORTABLE or tightest is None or tightest in self._needed:
                break
            shunned |= {tightest}
            other = self._shunning(shunned, errand, world)
            if other is None or _wades(other) > _wades(way):
                break
            slack, tightest = self._tightest(other)
            if slack > most:
                best, most, first, self._shunned = other, slack, tightest, shunned
        self._needed.add(first)
        return best

    def _tightest(self, way: list[Leap]) -> tuple[int, Crossing | None]:
        least: tuple[int, Crossing | None] = COMFORTABLE, None
        for leap in (each for each in way if each.timed and each.needed):
            if leap.crossing not in self.widest:
                self.timing(leap)
            if (slack := self.widest[leap.crossing].slack) < least[0]:
                least = slack, leap.crossing
        return least

    def _shunning(
        self, crossings: frozenset[Crossing], errand: Errand, world: World
    ) -> list[Leap] | None:
        shuns = _Shunning(crossings, self.atlas.navigator(world).chart)
        return self._briefly(replace(errand, shuns=shuns), world)

    def _briefly(
        self,
        errand: Errand,
        world: World,
        start: Bench | None = None,
        allowance: int = _SEARCH_FOR_ANOTHER,
    ) -> list[Leap] | None:
        self._search_ends = self.work_left - allowance
        try:
            return self._find(errand, world, start)
        except _SearchTooLongError:
            return None
        finally:
            self._search_ends = None

    def _find(self, errand: Errand, world: World, start: Bench | None = None) -> list[Leap] | None:
        navigator, start = self.atlas.navigator(world), (start or Bench.of(world)).copy()
        route = navigator.find(start, errand)
        if route is None:
            return None
        return list(leaps_of(route, start, navigator.chart, errand.prizes))


def _wades(way: list[Leap]) -> int:
    return sum(leap.planned.hurt for leap in way)
