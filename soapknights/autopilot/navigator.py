"""Finds an exact way across a course, by rehearsing manoeuvres on a copy of the knight."""

from __future__ import annotations

import heapq
from collections.abc import Callable, Hashable, Set
from dataclasses import dataclass, field
from itertools import count

from pygame import Rect

from soapknights.autopilot.chart import Cell, Chart, Distances, cell_at
from soapknights.autopilot.manoeuvres import Start, can_stop, rehearse
from soapknights.autopilot.options import Option, Options
from soapknights.world.controls import Controls
from soapknights.world.course import Course
from soapknights.world.sprites.knight import Knight

_GREED = 1.6  # trusts the chart over the way so far: a little longer a route, far less search
_SAME_BUBBLE = 24  # pixels
_MUD_PRICE = 2000  # in ticks, so he wades only where there is no other way


@dataclass(frozen=True)
class Errand:
    """Where to go. `price` gives the ticks that stopping at a spot is worth, or None to go on."""

    targets: list[Rect]
    price: Callable[[Knight], float | None] = lambda knight: None
    prizes: list[Rect] = field(default_factory=list)  # brushing one of these is enough
    out_of_bounds: Set[Cell] = frozenset()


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

    def find(self, knight: Knight, tick: int, errand: Errand) -> list[Controls] | None:
        """The controls that do the errand, or None once everything in reach has been tried."""
        return _Search(self, errand).run(_Spot(knight, tick))


class _Search:
    """Best first. A manoeuvre waits in the queue at its guessed price, and most are never tried."""

    def __init__(self, navigator: Navigator, errand: Errand) -> None:
        self.navigator = navigator
        self.errand = errand
        self.prizes = errand.prizes
        self.distances = Distances(navigator.chart, errand.targets + errand.prizes)
        self.reached: set[Hashable] = set(errand.out_of_bounds)
        self.tried: set[Hashable] = set()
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

    def _guess(self, feet: tuple[int, int]) -> float:
        return _GREED * self.distances[cell_at(feet)]

    def _open(self, spot: _Spot) -> None:
        options, knight = self.navigator.options, spot.knight
        place = options.place_of(knight, spot.tick)
        barred = knight.on_ground and cell_at(knight.feet) in self.errand.out_of_bounds
        if barred or place in self.reached:
            return
        self.navigator.working()
        self.reached.add(place)
        steady = can_stop(knight, self.navigator.chart.course)
        if steady and (price := self.errand.price(knight)) is not None:
            self._push(price, spot, final=True)
        here = self._guess(knight.feet)
        for option in options.from_spot(knight, spot.tick, self.prizes):
            if option.place not in self.reached:
                # A step toward a wall or an edge may end anywhere, so it is judged by where he is.
                there = self._guess(option.end)
                self._push(
                    option.ticks + (there if option.place else min(there, here)), spot, option
                )

    def _is_new(self, knight: Knight, option: Option) -> bool:
        """A leap for something that stays put is not worth repeating on a later lap or bounce."""
        move = option.manoeuvre
        firm = knight.on_ground and knight.riding is None
        if firm or option.boards is not None or move.start is Start.WALK:
            return True
        # But a bounce is how he passes the time until a platform comes.
        if (
            not knight.on_ground
            and option.place is None
            and abs(option.end[0] - knight.box.centerx) < _SAME_BUBBLE
        ):
            return True
        leap = move.start, move.way, move.detour, move.hover, move.slash
        attempt = cell_at(knight.feet), round(knight.vy), leap, cell_at(option.end)
        new = attempt not in self.tried
        self.tried.add(attempt)
        return new

    def _try(self, spot: _Spot, option: Option) -> None:
        course = self.navigator.chart.course
        result = rehearse(option.manoeuvre, spot.knight, course, spot.tick, self._touching)
        if result is None or not result.knight.health:
            return
        if option.boards is not None and result.knight.riding == option.boards and option.place:
            self.reached.add(option.place)
        ticks = len(result.controls)
        cost = spot.cost + max(ticks, option.ticks) + _MUD_PRICE * result.hurt
        after = _Spot(result.knight, spot.tick + ticks, cost, spot, result.controls)
        self._push(
            0 if result.touched else self._guess(result.knight.feet), after, final=result.touched
        )

    def _touching(self, knight: Knight) -> bool:
        return knight.box.collidelist(self.prizes) >= 0
