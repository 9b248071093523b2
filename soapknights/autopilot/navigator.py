"""Finds an exact way across a course, by rehearsing manoeuvres on a copy of the knight."""

from __future__ import annotations

import heapq
from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from itertools import count

from soapknights.autopilot.chart import Chart, Distances, cell_at
from soapknights.autopilot.errands import DeadEnd, Errand
from soapknights.autopilot.manoeuvres import Rehearsal, Start, can_stop, rehearse
from soapknights.autopilot.options import Option, Options
from soapknights.world.controls import Controls
from soapknights.world.course import Course
from soapknights.world.geometry import sign
from soapknights.world.knight.knight import Knight
from soapknights.world.terrain import Cell

_GREED = 1.6  # trusts the chart over the way so far: a little longer a route, far less search
_DETOUR = 400  # ticks; options that lead further astray than this all rank alike
_LONG_SEARCH = 200  # places
_LAST_RESORT = 20_000  # ticks
_SAME_BUBBLE = 24  # pixels
_MUD_PRICE = 2000  # in ticks, so he wades only where there is no other way


@dataclass(frozen=True)
class _Spot:
    knight: Knight
    tick: int
    cost: float = 0
    before: _Spot | None = None
    controls: list[Controls] = field(default_factory=list)

    def route(self) -> list[Controls]:
        legs = []
        spot: _Spot | None = self
        while spot:
            legs.append(spot.controls)
            spot = spot.before
        return [controls for leg in reversed(legs) for controls in leg]


class Navigator:
    def __init__(self, course: Course, tricks: bool, working: Callable[[], None]) -> None:
        self.chart = Chart(course)
        self.options = Options(self.chart, tricks)
        self.working = working
        self.rehearsed = 0  # ticks, in all searches: a measure of work that needs no clock
        self._dead_ends: list[DeadEnd] = []

    def find(self, knight: Knight, tick: int, errand: Errand) -> list[Controls] | None:
        """The controls that do the errand, or None once everything in reach has been tried."""
        found = self.explore(knight, tick, errand)
        return None if isinstance(found, DeadEnd) else found

    def explore(self, knight: Knight, tick: int, errand: Errand) -> list[Controls] | DeadEnd:
        """As `find`, but a failure says where it looked. No dead end is searched twice."""
        known = next(
            (end for end in reversed(self._dead_ends) if end.rules_out(errand, knight.health)),
            DeadEnd(errand, knight.health, frozenset(), {}),
        )
        search = _Search(self, errand, known)
        route = search.run(_Spot(knight, tick))
        if route is not None:
            return route
        if search.cells <= known.cells:
            return known
        cells, stops = known.cells | search.cells, {**known.stops, **search.stops}
        self._dead_ends.append(DeadEnd(errand, knight.health, cells, stops))
        return self._dead_ends[-1]


class _Search:
    """Best first. A manoeuvre waits in the queue at its guessed price, and most are never tried."""

    def __init__(self, navigator: Navigator, errand: Errand, dead_end: DeadEnd) -> None:
        self.navigator = navigator
        self.errand = errand
        self.prizes = errand.prizes
        self.distances = Distances(navigator.chart, errand.targets + errand.prizes)
        self.reached: set[Hashable] = {*errand.out_of_bounds, *dead_end.stops}
        self.cells: set[Cell] = set()
        self.stops: dict[Hashable, Knight] = {}
        self.boarded: set[int] = set()
        self.tried: set[Hashable] = set()
        self.transfers: set[Hashable] = set()  # those that have come off
        self.queue: list[tuple[float, int, _Spot, Option | None, bool]] = []
        self.order = count()

    def run(self, start: _Spot) -> list[Controls] | None:
        self._open(start)
        while self.queue:
            _, _, spot, option, final = heapq.heappop(self.queue)
            if final:
                return spot.route()
            if option is None:
                self._open(spot)
            elif option.place not in self.reached and self._is_new(spot.knight, option):
                self._try(spot, option)
        return None

    def _push(
        self, price: float, spot: _Spot, option: Option | None = None, final: bool = False
    ) -> None:
        heapq.heappush(self.queue, (spot.cost + price, next(self.order), spot, option, final))

    def _open(self, spot: _Spot) -> None:
        options, knight = self.navigator.options, spot.knight
        if knight.riding is not None:
            self.boarded.add(knight.riding)
        place = options.place_of(knight, spot.tick, self.boarded)
        barred = knight.on_ground and cell_at(knight.feet) in self.errand.out_of_bounds
        if barred or place in self.reached:
            return
        self.navigator.working()
        self.reached.add(place)
        if can_stop(knight, self.navigator.chart.course):
            self.cells.add(cell_at(knight.feet))
            self.stops[place] = knight.copy()
            if (price := self.errand.price(knight)) is not None:
                self._push(price, spot, final=True)
        here = self.distances.at(cell_at(knight.feet))
        for option in options.from_spot(knight, spot.tick, self.prizes):
            if option.place not in self.reached:
                # A step toward a wall or an edge may end anywhere, so it is judged by where he is.
                there = self.distances.at(cell_at(option.end), here + _DETOUR)
                guess = there if option.place else min(there, here)
                self._push(option.ticks + _GREED * guess + self._doubt(spot, option), spot, option)

    def _doubt(self, spot: _Spot, option: Option) -> int:
        """A fall that misses may still be a short cut, but a long search has too many to try."""
        long = len(self.stops) > _LONG_SEARCH
        return _LAST_RESORT * (
            long and self.navigator.chart.is_roofed(spot.knight.feet, option.end)
        )

    def _is_new(self, knight: Knight, option: Option) -> bool:
        """A leap for something that stays put is not worth repeating on a later lap or bounce."""
        if _transfer(knight, option) in self.transfers:
            return False
        move = option.manoeuvre
        firm = knight.on_ground and knight.riding is None
        if firm or option.boards is not None or move.start is Start.WALK:
            return True
        # But a bounce is how he passes the time until a platform comes.
        if _on_the_spot(knight, option):
            return True
        leap = move.start, move.way, move.detour, move.hover, move.slash
        attempt = cell_at(knight.feet), round(knight.vy), leap, cell_at(option.end)
        new = attempt not in self.tried
        self.tried.add(attempt)
        return new

    def _try(self, spot: _Spot, option: Option) -> None:
        course = self.navigator.chart.course
        result = rehearse(option.manoeuvre, spot.knight, course, spot.tick, self.prizes)
        self.navigator.rehearsed += len(result.controls) - option.manoeuvre.wait
        if result.failed:
            return
        if _came_off(option, result):
            if option.place:
                self.reached.add(option.place)
            elif transfer := _transfer(spot.knight, option):
                self.transfers.add(transfer)
        ticks = len(result.controls)
        cost = spot.cost + max(ticks, option.ticks) + _MUD_PRICE * result.hurt
        after = _Spot(result.knight, spot.tick + ticks, cost, spot, result.controls)
        limit = self.distances.at(cell_at(spot.knight.feet)) + _DETOUR
        guess = 0 if result.touched else self.distances.at(cell_at(result.knight.feet), limit)
        self._push(_GREED * guess, after, final=result.touched)


def _on_the_spot(knight: Knight, option: Option) -> bool:
    """Whether it brings him down where he has just bounced."""
    return (
        not knight.on_ground
        and option.place is None
        and abs(option.end[0] - knight.box.centerx) < _SAME_BUBBLE
    )


def _transfer(knight: Knight, option: Option) -> Hashable:
    """Names a leap onto a platform or a bubble. Once one has come off, its like are no use.

    A platform takes him through all its places, and a bubble always throws him as high.
    """
    if option.boards is not None and option.place is None:
        return "platform", option.boards, knight.riding
    if option.bounces is not None and not _on_the_spot(knight, option):
        side = sign(option.end[0] - knight.box.centerx) or 1
        return "bubble", option.bounces, option.manoeuvre.slash, side
    return None


def _came_off(option: Option, result: Rehearsal) -> bool:
    """Whether he has met the platform or the bubble that he leapt for."""
    if bounce := result.bounce:
        return (bounce.bubble, bounce.slashed) == (option.bounces, option.manoeuvre.slash)
    return option.boards is not None and result.knight.riding == option.boards
