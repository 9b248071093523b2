"""The ordinary player: he goes from stop to stop, and plans again from wherever he ends up."""

from collections import Counter
from collections.abc import Hashable, Sequence

from soapknights.autopilot.bench import Bench
from soapknights.autopilot.chart import cell_at
from soapknights.autopilot.fighting import close_target, fight
from soapknights.autopilot.fleeing import is_clear_of, on_the_way, pursuer_of, sit_out
from soapknights.autopilot.flight import undone
from soapknights.autopilot.manoeuvres import can_stop
from soapknights.rating.attempt import Attempt, Ending, Log
from soapknights.rating.eyes import FORESIGHT
from soapknights.rating.flying import fly
from soapknights.rating.guide import Guide, OutOfWorkError
from soapknights.rating.hands import REACTION, Hands
from soapknights.rating.itinerary import Itinerary
from soapknights.rating.leaps import Leap, footing
from soapknights.rating.slack import run_up_for
from soapknights.world.controls import IDLE, Controls
from soapknights.world.enemies.enemy import Enemy
from soapknights.world.level import Level
from soapknights.world.terrain import Cell
from soapknights.world.thing import Strikable
from soapknights.world.tuning import TICKS_PER_SECOND
from soapknights.world.world import Status, World

MOST_GAME_OVERS = 5  # in a row, with nothing new done
_PATIENCE = 90 * TICKS_PER_SECOND  # with nothing hit or done, after which he is stuck
_WORK = 1_200_000  # ticks that one try may rehearse or play
_USUAL_STOPS = 30  # and toys to work; a level with more is allowed more work in proportion
_LOST_FOR = 8  # plans that find no way, a moment apart, before he believes it
_IN_CIRCLES = 4  # tries of one leap with nothing done between
_PONDERING = 2 * TICKS_PER_SECOND  # for which he watches what he sees no way to
_TUMBLE = 4  # ticks between plans, while he is falling with no way to land well


class Player:
    """With no `seed` he makes no mistakes, and weighs every way for how forgiving it is."""

    def __init__(self, level: Level, stops: Sequence[int], guide: Guide, seed: int | None) -> None:
        self.log = Log()
        self.crossed: dict[Hashable, None] = {}  # the key of each leap that he has needed
        self._level, self._stops, self._guide = level, stops, guide
        self._seed, self._hands = seed or 0, Hands(seed)
        self._ever_done: frozenset[int] = frozenset()
        self._setbacks = 0
        self._start()

    @property
    def world(self) -> World:
        return self._attempt.world

    def play(self) -> Log:
        stops = len(self._stops) + sum(toy.pliable for toy in self.world.toys)
        self._guide.work_left = _WORK * max(stops, _USUAL_STOPS) // _USUAL_STOPS
        try:
            while (ending := self._take_stock()) is None:
                self._act()
        except OutOfWorkError:
            ending = Ending.CUT_SHORT
        self.log.ending, self.log.ended_at = ending, self.world.knight.feet
        return self.log

    def _new_world(self, seed: int) -> World:
        return World(self._level, seed)

    def _start(self) -> None:
        world = self._new_world(self._seed + len(self.log.game_overs))
        self._itinerary = itinerary = Itinerary(self._stops, thorough=not self._hands.steady)
        self._attempt = Attempt(world, self._hands, itinerary, self.log, self._guide.working)
        self._bad_spots: set[Cell] = set()
        self._tried: Counter[Hashable] = Counter()
        self._done, self._progress_at, self._lost = world.done, 0, 0

    def _take_stock(self) -> Ending | None:
        world = self.world
        if world.done != self._done:
            self._done, self._progress_at = world.done, world.tick
            self._tried.clear()
            self._bad_spots.clear()
        if not world.done <= self._ever_done:
            self._ever_done, self._setbacks = self._ever_done | world.done, 0
        if world.status is Status.WON:
            return Ending.WON
        if world.status is Status.LOST:
            self._setbacks += 1
            return Ending.BEATEN if self._setbacks >= MOST_GAME_OVERS else self._go_back()
        fruitless = world.tick - max(self._progress_at, self._attempt.last_hit)
        if fruitless > _PATIENCE // 2:
            self._guide.forget_ways()
        return Ending.STUCK if fruitless > _PATIENCE or self._lost >= _LOST_FOR else None

    def _go_back(self) -> Ending | None:
        if self.world.can_revive:
            self._attempt.play(Controls(revive=True))
            self._itinerary.back_to_checkpoint()
            self._progress_at, self._lost = self.world.tick, 0
            self._bad_spots.clear()
        else:
            self._start()
        return None

    def _act(self) -> None:
        """It always takes a tick at least."""
        world, began = self.world, self.world.tick
        if not (world.knight.stunned or self._flee()):
            if self._should_fight(Strikable):
                self._fight()
            else:
                self._travel()
        if world.tick == began:
            self._attempt.play(IDLE)

    def _flee(self) -> bool:
        """Returns whether he is being chased, and has found a way on."""
        world = self.world
        if (pursuer := pursuer_of(world)) is None:
            return False
        if is_clear_of(pursuer, world):
            return sit_out(pursuer, self._attempt, careful=True)
        way = self._guide.way_to(on_the_way(pursuer, world), world, set(), self._hands.steady)
        for leap in way or ():  # He has no time to think again while all goes to plan.
            if world.knight.feet != leap.start.knight.feet or not self._cross(leap):
                break
        return bool(way)

    def _travel(self) -> None:
        world, choosy = self.world, self._hands.steady
        for things in self._itinerary.choices(world):
            way = self._guide.way_to(things, world, self._bad_spots, choosy)
            if way is not None:
                self._lost = 0
                arrived = not way or self._set_out(way)
                if arrived and not set(things).isdisjoint(undone(world)):
                    self._fight()
                return
            if self._guide.baffled and world.knight.supported:
                self._wait(_PONDERING)
                return
        self._bad_spots.clear()
        self._lost += world.knight.supported
        self._wait(REACTION if world.knight.supported else _TUMBLE)

    def _set_out(self, way: list[Leap]) -> bool:
        """Returns whether he has arrived. He makes only the first leap, and then plans again."""
        self._tried[way[0].key] += 1
        if not self._hands.steady or self._tried[way[0].key] < _IN_CIRCLES:
            return self._cross(way[0]) and len(way) == 1
        # Two plans may lead to each other for ever, with no slip to shake him out of it.
        for leap in way:
            knight = self.world.knight
            if leap.start.knight.feet != knight.feet or leap.start.tick != self.world.tick:
                return False
            if not self._run(leap.run_up + leap.planned.controls, []):
                return False
            if leap.needed:
                self.crossed[leap.key] = None
        return True

    def _wait(self, ticks: int) -> None:
        for _ in range(ticks):
            if not self._attempt.press(IDLE):
                break

    def _should_fight(self, kind: type[Strikable]) -> bool:
        knight = self.world.knight
        firm = can_stop(knight, self.world.course) and cell_at(knight.feet) not in self._bad_spots
        return firm and close_target(self._attempt, kind)

    def _fight(self) -> None:
        if useless := fight(self._attempt, careful=True):
            self._bad_spots.add(useless)

    def _cross(self, leap: Leap) -> bool:
        """Returns whether he got to its end, if not always to where he meant."""
        late = self._hands.lateness()
        # In a chase he takes a hop for speed in his stride.
        if not leap.timed or (pursuer_of(self.world) and not leap.needed):
            if not self._run(leap.run_up + leap.planned.controls, []):
                return False
            self.crossed[leap.key] = None
            self._wait(late if leap.works_a_toy else 0)
            return True
        timing = self._guide.timing(leap)
        late *= leap.start.knight.supported  # A bounce needs no take-off.
        if not self._run(run_up_for(timing.run_up, timing.overrun, late), timing.flight):
            return False
        if leap.needed:
            self.crossed[leap.key] = None
        if not fly(self._attempt, leap, timing.flight, off_time=late != 0):
            return False
        return self.world.knight.submerged or self._attempt.carry_on(self._pause_after(leap))

    def _pause_after(self, leap: Leap) -> int:
        """Letting go as he lands is a press like any other, and a wrong landing is a surprise."""
        if self._hands.steady:
            return 0
        astray = footing(Bench.of(self.world), leap.chart) != leap.crossing[1]
        return self._hands.lateness() + REACTION * astray

    def _run(self, controls: list[Controls], then: list[Controls]) -> bool:
        """On his feet he watches for blows, and stops for an enemy in his way."""
        attempt, world, done = self._attempt, self.world, self.world.done
        plan, chased = controls + then, pursuer_of(world)
        for tick, each in enumerate(controls):
            if attempt.dodged(plan[tick : tick + 2 * FORESIGHT]) or not attempt.play_firing(each):
                return False
            firm = can_stop(world.knight, world.course) and world.knight.riding is None
            if chased or not firm:
                continue
            if world.done != done or self._should_fight(Enemy) or pursuer_of(world):
                return False
        return True
