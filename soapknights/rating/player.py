"""The ordinary player: he goes from stop to stop, and plans again from wherever he ends up."""

from collections.abc import Iterator, Sequence

from soapknights.autopilot.bench import Bench
from soapknights.autopilot.chart import cell_at
from soapknights.autopilot.fighting import close_target, fight
from soapknights.autopilot.flight import undone
from soapknights.autopilot.manoeuvres import LONGEST, can_stop
from soapknights.autopilot.rehearsal import rehearse
from soapknights.rating.attempt import Attempt, Log
from soapknights.rating.eyes import FORESIGHT
from soapknights.rating.guide import Guide, OutOfWorkError
from soapknights.rating.hands import REACTION, Hands
from soapknights.rating.leaps import Crossing, Flying, Leap
from soapknights.rating.slack import Timing, run_up_for
from soapknights.world.advice import Advice
from soapknights.world.controls import IDLE, Controls
from soapknights.world.enemies.enemy import Enemy
from soapknights.world.events import Bounced, KnightHurt
from soapknights.world.fixtures.goals import Goal
from soapknights.world.fixtures.waypoint import Waypoint
from soapknights.world.level import Level
from soapknights.world.terrain import Cell
from soapknights.world.thing import Thing
from soapknights.world.tuning import TICKS_PER_SECOND
from soapknights.world.world import Status, World

MOST_GAME_OVERS = 5  # in a row, with nothing new done
_PATIENCE = 120 * TICKS_PER_SECOND  # with nothing hit or done, after which he is stuck
_WORK = 2_500_000  # ticks that one try may rehearse or play
_LOST_FOR = 4  # plans that find no way, a moment apart, before he believes it


class Player:
    """With no `seed` he makes no mistakes, and weighs every way for how forgiving it is."""

    def __init__(self, level: Level, stops: Sequence[int], guide: Guide, seed: int | None) -> None:
        self.log = Log()
        self.crossed: dict[Crossing, None] = {}  # in order
        self._level, self._stops, self._guide = level, stops, guide
        self._seed, self._hands = seed or 0, Hands(seed)
        self._ever_done: frozenset[int] = frozenset()
        self._setbacks = 0
        self._start()

    @property
    def world(self) -> World:
        return self._attempt.world

    def play(self) -> Log:
        self._guide.work_left = _WORK
        try:
            while not self.log.ending:
                self._take_stock()
                if not self.log.ending:
                    self._act()
        except OutOfWorkError:
            self.log.ending = "stuck"
        self.log.ended_at = self.world.knight.feet
        return self.log

    def _start(self) -> None:
        world = World(self._level, self._seed + len(self.log.game_overs))
        self._attempt = Attempt(world, self._hands, self.log, self._guide.working)
        self._passed: set[int] = set()  # stops that the door does not need, met or given up
        self._passed_at_checkpoint: set[int] = set()
        self._checkpoint = world.checkpoint
        self._bad_spots: set[Cell] = set()
        self._goals: Sequence[Thing] = ()
        self._done, self._progress_at, self._lost = world.done, 0, 0

    def _take_stock(self) -> None:
        world = self.world
        if world.done != self._done:
            self._done, self._progress_at = world.done, world.tick
            self._bad_spots.clear()
        if not world.done <= self._ever_done:
            self._ever_done, self._setbacks = self._ever_done | world.done, 0
        if world.checkpoint != self._checkpoint:
            self._checkpoint, self._passed_at_checkpoint = world.checkpoint, set(self._passed)
        if world.status is Status.WON:
            self.log.ending = "won"
        elif world.status is Status.LOST:
            self._go_back("beaten")
        elif (
            world.tick - max(self._progress_at, self._attempt.last_hit) > _PATIENCE
            or self._lost >= _LOST_FOR
        ):
            self.log.ending = "stuck"

    def _go_back(self, ending: str) -> None:
        self._setbacks += 1
        if self._setbacks >= MOST_GAME_OVERS:
            self.log.ending = ending
        elif self.world.can_revive:
            self._attempt.play(Controls(revive=True))
            self._passed, self._progress_at = set(self._passed_at_checkpoint), self.world.tick
            self._bad_spots.clear()
        else:
            self._start()

    def _act(self) -> None:
        attempt, knight = self._attempt, self.world.knight
        began = self.world.tick
        if knight.stunned:
            pass
        elif self._should_fight():
            self._fight()
        elif (way := self._way_on()) is None:
            self._lost += knight.supported
            self._wait(REACTION if knight.supported else 4)
        else:
            self._lost = 0
            if not way or (self._cross(way[0]) and len(way) == 1):
                self._arrive()
        if self.world.tick == began and self.world.status is Status.PLAYING:
            attempt.play(IDLE)

    def _wait(self, ticks: int) -> None:
        for _ in range(ticks):
            if not self._attempt.press(IDLE):
                break

    def _choices(self) -> Iterator[list[Thing]]:
        """Where to go next, and then where else if there is no way to that."""
        world = self.world
        needed = undone(world)
        things = {thing.number: thing for thing in world.things}
        stops = [things[n] for n in self._stops if n in things and n not in self._passed]
        for stop in stops:
            if stop in needed:
                yield [stop]
                break
            if self._worth_a_visit(stop):
                yield [stop]
                self._passed.update([stop.number] * world.knight.on_ground)
        if needed:
            yield needed
        if not world.grime:
            yield [thing for thing in world.things if isinstance(thing, Goal)]

    def _worth_a_visit(self, stop: Thing) -> bool:
        """The survey passes checkpoints by, since the door does not need them."""
        if isinstance(stop, Waypoint):
            return True
        return Advice.TOUCH in stop.advice() and not self._hands.steady

    def _way_on(self) -> list[Leap] | None:
        self._note_waypoints()
        for things in self._choices():
            self._goals = things
            way = self._guide.way_to(things, self.world, self._bad_spots, self._hands.steady)
            if way is not None:
                return way
        self._bad_spots.clear()
        return None

    def _note_waypoints(self) -> None:
        for thing in self.world.things_in(self.world.knight.box):
            if isinstance(thing, Waypoint) and thing in self._goals:
                self._passed.add(thing.number)

    def _arrive(self) -> None:
        if any(thing in self.world.grime or thing in undone(self.world) for thing in self._goals):
            self._fight()

    def _should_fight(self, kind: type[Enemy] | None = None) -> bool:
        world, attempt = self.world, self._attempt
        if (
            not can_stop(world.knight, world.course)
            or cell_at(world.knight.feet) in self._bad_spots
        ):
            return False
        self._spare_keys()
        return close_target(attempt, kind) if kind else close_target(attempt)

    def _spare_keys(self) -> None:
        """He opens things in the flawless run's order, as another might cut the way off."""
        world = self.world
        keys = [n for n in self._stops if n in world.links.target_of and n not in world.done]
        wanted = {thing.number for thing in self._goals}
        first = keys and world.links.target_of[keys[0]]
        later = (key for key in keys if world.links.target_of[key] != first and key not in wanted)
        self._attempt.spared = frozenset(n for n in later if not isinstance(world.thing(n), Enemy))

    def _fight(self) -> None:
        if useless := fight(self._attempt, careful=True):
            self._bad_spots.add(useless)

    def _cross(self, leap: Leap) -> bool:
        """Returns whether he got to its end, if not always to where he meant."""
        if not leap.timed:
            return self._run(leap.run_up + leap.planned.controls, [])
        timing = self._guide.timing(leap)
        run_up = run_up_for(timing.run_up, timing.overrun, late := self._hands.lateness())
        if not self._run(run_up if leap.start.knight.supported else [], timing.flight):
            return False
        self.crossed[leap.crossing] = None
        return self._fly(leap, timing, off_time=late != 0)

    def _run(self, controls: list[Controls], then: list[Controls]) -> bool:
        """On his feet he watches for blows, and stops for an enemy in his way."""
        attempt, world, done = self._attempt, self.world, self.world.done
        plan = controls + then
        for tick, each in enumerate(controls):
            if attempt.dodged(plan[tick : tick + 2 * FORESIGHT]) or not attempt.play_firing(each):
                return False
            self._note_waypoints()
            firm = can_stop(world.knight, world.course) and world.knight.riding is None
            if firm and (world.done != done or self._should_fight(Enemy)):
                return False
        return True

    def _fly(self, leap: Leap, timing: Timing, off_time: bool) -> bool:
        """He is blind to each slip until he has had time to react, and then steers.

        That takes all his attention, so he neither fires nor dodges.
        """
        knight, meant, aloft = self.world.knight, timing.flight, False
        for _ in range(LONGEST // REACTION):
            pressed, noticed = self._hands.fumble(meant)
            noticed, off_time = min(noticed, REACTION) if off_time else noticed, False
            for tick in range(noticed):
                if not self._attempt.play(pressed[min(tick, len(pressed) - 1)]):
                    return False
                self._note_waypoints()
                if aloft and (knight.supported or _thrown(self.world)):
                    return True
                aloft |= not knight.supported
            if knight.supported and noticed >= len(meant):
                return True
            meant = self._correction(leap, meant[noticed:])
            if not meant:
                return False
        return False

    def _correction(self, leap: Leap, rest: list[Controls]) -> list[Controls]:
        bench = Bench.of(self.world)
        if rest and leap.made(result := rehearse(Flying(rest), bench, leap.prizes)):
            return result.controls
        if bench.knight.supported:
            return []
        recoveries = []
        for recovery in leap.recoveries(bench):
            self._guide.working(recovery.work)
            if leap.made(recovery):
                return recovery.controls
            recoveries.append(recovery)
        return min(recoveries, key=lambda each: (each.failed, each.hurt)).controls


def _thrown(world: World) -> bool:
    return any(isinstance(event, Bounced | KnightHurt) for event in world.events)
