"""Finds an exact way across a course, by rehearsing moves on a copy of the knight."""

from __future__ import annotations

import heapq
from collections.abc import Callable, Hashable
from dataclasses import dataclass, replace
from itertools import count

from pygame import Rect

from soapknights.autopilot.bench import Bench
from soapknights.autopilot.changing import Change
from soapknights.autopilot.chart import Chart, Distances, cell_at
from soapknights.autopilot.diving import WITHIN_A_DIVE
from soapknights.autopilot.errands import DeadEnd, Errand, Leg, Route
from soapknights.autopilot.lessons import Lesson, is_lasting, topic
from soapknights.autopilot.manoeuvres import Manoeuvre, Start, Tricks, can_stop
from soapknights.autopilot.options import Option, Options
from soapknights.autopilot.places import is_on_his_own_ice, place_of
from soapknights.autopilot.rehearsal import Rehearsal, rehearse
from soapknights.world.footing import is_exposed
from soapknights.world.geometry import distance, sign
from soapknights.world.knight.knight import Knight
from soapknights.world.knight.tuning import WATER_RANGE
from soapknights.world.terrain import Cell
from soapknights.world.world import World

_GREED = 1.6  # trusts the chart over the way so far: a little longer a route, far less search
_DETOUR = 400  # ticks; options that lead further astray than this all rank alike
_LONG_SEARCH = 200  # places
_LAST_RESORT = 20_000  # ticks
_NEAR_MISS = 32, 32  # pixels
_SAME_BUBBLE = 24  # pixels
_WIDE_OF_THE_MARK = 32
_PAUSE, _LONGEST_PAUSE = 24, 150  # ticks for which he lets a fish, a piston or a gust go by
_SCORE = 800  # ticks taken off once he has bounced, so that he looks for a landing at once
_A_SHOT = 2 * WATER_RANGE, 2 * WATER_RANGE
_THIN_ICE = 60  # added for a stop on his own ice, which will not last
_MUD_PRICE = 2000  # in ticks, so he wades only where there is no other way


@dataclass(frozen=True)
class _Spot:
    bench: Bench
    stance: Hashable
    place: Hashable  # with that stance
    cost: float = 0
    before: _Spot | None = None
    leg: Leg | None = None
    scored: bool = False  # he has bounced on one of the errand's steps

    @property
    def wary(self) -> bool:
        """Caught under a piston at the start, he must take whatever way out there is."""
        return self.before.wary if self.before and self._exposed else not self._exposed

    @property
    def _exposed(self) -> bool:
        return is_exposed(self.bench.knight.box, self.bench.course)

    def route(self) -> Route:
        legs, spot = [], self
        while spot.leg and spot.before:
            legs.append(spot.leg)
            spot = spot.before
        return Route(legs[::-1])


class Navigator:
    """It holds for as long as nothing opens. Toys that he can change to and fro are its own job.

    `working` is told of each piece of work, in ticks rehearsed: a measure that needs no clock.
    """

    def __init__(
        self,
        world: World,
        tricks: Tricks = Tricks.ALL,
        working: Callable[[int], None] = lambda ticks: None,
    ) -> None:
        self.chart = Chart(world.course, world.toys)
        self.tricks, self.working = tricks, working
        self.lessons: dict[Hashable, Lesson] = {}
        self._dead_ends: list[DeadEnd] = []

    def find(self, start: Bench, errand: Errand) -> Route | None:
        """The way to do the errand, or None once everything in reach has been tried."""
        found = self.explore(start, errand)
        return None if isinstance(found, DeadEnd) else found

    def explore(self, start: Bench, errand: Errand) -> Route | DeadEnd:
        """As `find`, but a failure says where it looked. No dead end is searched twice."""
        health = start.knight.health
        known = next(
            (end for end in reversed(self._dead_ends) if end.rules_out(errand, health)),
            DeadEnd(errand, health, frozenset(), {}),
        )
        search = _Search(self, errand, known)
        route = search.run(start.copy())
        if route is not None:
            return route
        if not search.stops:
            return known
        cells, stops = known.cells | search.cells, {**known.stops, **search.stops}
        self._dead_ends.append(DeadEnd(errand, health, cells, stops, (*known.dives, *search.dives)))
        return self._dead_ends[-1]


class _Search:
    """Best first. A move waits in the queue at its guessed price, and most are never tried.

    All that it remembers goes with a stance, since a changed toy makes every place new.
    """

    def __init__(self, navigator: Navigator, errand: Errand, dead_end: DeadEnd) -> None:
        self.navigator = navigator
        self.errand = errand
        self.prizes = errand.prizes
        self.sought = errand.prizes + errand.quarry
        self.distances = Distances(navigator.chart, errand.targets + errand.prizes)
        self.reached: set[Hashable] = {*dead_end.stops}
        self.cells: set[Cell] = set()
        self.stops: dict[Hashable, Bench] = {}
        self.dives: list[Rect] = []
        self.boarded: set[int] = set()
        self.tried: set[Hashable] = set()
        self.transfers: set[Hashable] = set()  # those that have come off
        self.good_stances: set[Hashable] = set()  # in which he has found somewhere to stop
        self.queue: list[tuple[float, int, _Spot, Option | None, bool]] = []
        self.order = count()

    def run(self, bench: Bench) -> Route | None:
        start = _Spot(bench, bench.stance, self._place(bench, bench.stance))
        self._open(start)
        while self.queue:
            price, _, spot, option, final = heapq.heappop(self.queue)
            if final:
                return spot.route()
            # With a way in hand, a better one is not worth going through every setting of the toys.
            if self.good_stances and spot.stance not in (start.stance, *self.good_stances):
                continue
            if option is None:
                self._open(spot)
            elif self._leads_on(spot, option):
                self._consider(spot, option, price - spot.cost)
        return None

    def _place(self, bench: Bench, stance: Hashable) -> Hashable:
        return stance, place_of(bench, self.navigator.chart, self.boarded)

    def _consider(self, spot: _Spot, option: Option, price: float) -> None:
        """A move that did badly in an earlier search goes back, to wait at that price."""
        known = topic(spot.place, spot.bench, option)
        lesson = self.navigator.lessons.get(known)
        if lesson and lesson.path.inflate(_NEAR_MISS).collidelist(self.sought) < 0:
            if lesson.place is None or lesson.place in self.reached:
                learned: float = _LAST_RESORT
            else:
                learned = lesson.price + _GREED * self._guess(spot, lesson.cell)
            if learned > price + 1:
                self._push(learned, spot, option)
                return
        if self._is_new(spot, option):
            self._try(spot, option, known)

    def _guess(self, spot: _Spot, cell: Cell) -> int:
        return self.distances.at(cell, self.distances.at(cell_at(spot.bench.knight.feet)) + _DETOUR)

    def _push(
        self, price: float, spot: _Spot, option: Option | None = None, final: bool = False
    ) -> None:
        heapq.heappush(self.queue, (spot.cost + price, next(self.order), spot, option, final))

    def _open(self, spot: _Spot) -> None:
        bench, knight = spot.bench, spot.bench.knight
        if knight.riding is not None:
            self.boarded.add(knight.riding)
        place = self._place(bench, spot.stance)
        barred = knight.on_ground and cell_at(knight.feet) in self.errand.out_of_bounds
        if barred or place in self.reached:
            return
        self.reached.add(place)
        if knight.submerged:
            self.dives.append(knight.box.inflate(WITHIN_A_DIVE))
        if can_stop(knight, bench.course):
            self.cells.add(cell_at(knight.feet))
            self.stops[place] = bench
            if (price := 0 if spot.scored else self.errand.price(bench)) is not None:
                self._push(price, spot, final=True)
                self.good_stances.add(spot.stance)
        elif spot.before and (price := self._price_on_his_own_ice(bench)) is not None:
            self._push(price + _THIN_ICE, spot, final=True)
        choice = Options(self.navigator.chart, self.navigator.tricks, bench)
        options = [*choice.all(self.prizes, self.errand.quarry)]
        if not (spot.before or knight.supported) and all(o.end == knight.feet for o in options):
            # Falling with nothing to aim at, he needs no guess, and one from a pit floods the map.
            for option in options:
                self._push(option.ticks, spot, option)
            return
        here = self.distances.at(cell_at(knight.feet))
        for option in options:
            if self._leads_on(spot, option):
                # A step toward a wall or an edge may end anywhere, so it is judged by where he is.
                there = self.distances.at(cell_at(option.end), here + _DETOUR)
                guess = there if option.place else min(there, here)
                self._push(option.ticks + _GREED * guess + self._doubt(spot, option), spot, option)

    def _price_on_his_own_ice(self, bench: Bench) -> float | None:
        """He stops there only for a target that he could fight from no ledge."""
        if bench.knight.sliding or not is_on_his_own_ice(bench):
            return None
        near = bench.knight.box.inflate(_A_SHOT).collideobjectsall(self.errand.targets)
        ledges = self.navigator.chart.ledge_boxes
        remote = any(target.inflate(_A_SHOT).collidelist(ledges) < 0 for target in near)
        return self.errand.price(bench) if remote else None

    def _leads_on(self, spot: _Spot, option: Option) -> bool:
        barred = option.place in self.errand.out_of_bounds
        return not barred and (spot.stance, option.place) not in self.reached

    def _doubt(self, spot: _Spot, option: Option) -> int:
        """A fall that misses may still be a short cut, but a long search has too many to try."""
        long = len(self.stops) > _LONG_SEARCH
        return _LAST_RESORT * (
            long and self.navigator.chart.is_roofed(spot.bench.knight.feet, option.end)
        )

    def _is_new(self, spot: _Spot, option: Option) -> bool:
        """A leap for something that stays put is not worth repeating on a later lap or bounce."""
        knight, move = spot.bench.knight, option.move
        if (spot.stance, _transfer(knight, option)) in self.transfers:
            return False
        if isinstance(move, Change):  # It looks through every lap, wherever it begins.
            return self._is_untried((spot.stance, knight.riding, move))
        firm = knight.on_ground and knight.riding is None
        if firm or option.timed or option.boards is not None or not isinstance(move, Manoeuvre):
            return True
        # But a bounce is how he passes the time until a platform comes.
        if move.start in (Start.WALK, Start.SLIDE) or _on_the_spot(knight, option):
            return True
        leap = move.start, move.way, move.detour, move.hover, move.slash, move.dive, move.skim
        attempt = (
            spot.stance,
            cell_at(knight.feet),
            round(knight.vy),
            leap,
            move.douse,
            cell_at(option.end),
        )
        return self._is_untried(attempt)

    def _is_untried(self, attempt: Hashable) -> bool:
        new = attempt not in self.tried
        self.tried.add(attempt)
        return new

    def _try(self, spot: _Spot, option: Option, known: Hashable) -> None:
        knight = spot.bench.knight
        result = rehearse(option.move, spot.bench, self.prizes, self.errand.quarry, spot.wary)
        self.navigator.working(result.work)
        bench, feet = result.bench, result.bench.knight.feet
        price = max(len(result.controls), option.ticks) + _MUD_PRICE * result.hurt
        scored = spot.scored or bool(result.bounce and result.bounce.bubble in self.errand.steps)
        stance = (bench.stance, "scored") if scored else bench.stance
        place = None if result.failed else self._place(bench, stance)
        if is_lasting(spot.bench, option, result):
            self.navigator.lessons[known] = Lesson(place, cell_at(feet), price, result.path)
        astray = distance(feet, option.end) > _WIDE_OF_THE_MARK
        mistimed = result.mistimed or (result.gusty and astray and option.place)
        if mistimed and isinstance(option.move, Manoeuvre) and option.move.goal:
            self._try_later(spot, option, option.move)
        if result.failed or (self.errand.shuns and self.errand.shuns(spot.bench, result.bench)):
            return
        if result.bitten and isinstance(option.move, Manoeuvre):
            self._try_later(spot, option, option.move)
            return
        if _came_off(option, result):
            if option.place:
                self.reached.add((spot.stance, option.place))
            elif transfer := _transfer(knight, option):
                self.transfers.add((spot.stance, transfer))
        cost = spot.cost + price - _SCORE * (scored and not spot.scored)
        leg = Leg(option.move, result.controls, feet)
        after = _Spot(bench, stance, place, cost, spot, leg, scored)
        guess = 0 if result.touched else self._guess(spot, cell_at(feet))
        self._push(_GREED * guess, after, final=result.touched)

    def _try_later(self, spot: _Spot, option: Option, move: Manoeuvre) -> None:
        if spot.bench.knight.on_ground and not option.timed and move.wait < _LONGEST_PAUSE:
            later = replace(move, wait=move.wait + _PAUSE)
            guess = self.distances.at(cell_at(spot.bench.knight.feet))
            self._push(
                option.ticks + later.wait + _GREED * guess, spot, replace(option, move=later)
            )


def _on_the_spot(knight: Knight, option: Option) -> bool:
    """Whether it brings him down where he has just bounced."""
    return (
        not knight.supported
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
        return "bubble", option.bounces, side
    return None


def _came_off(option: Option, result: Rehearsal) -> bool:
    """Whether he has met the platform or the bubble that he leapt for."""
    if bounce := result.bounce:
        return (bounce.bubble, bounce.slashed) == option.bounces
    return option.boards is not None and result.bench.knight.riding == option.boards
