"""Plays a whole level: clean the nearest thing until none is left, then take the way out."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from pygame import Rect

from soapknights.autopilot import tactics
from soapknights.autopilot.chart import Distances, cell_at
from soapknights.autopilot.errands import DeadEnd, Errand
from soapknights.autopilot.flight import Flight
from soapknights.autopilot.manoeuvres import can_stop, press
from soapknights.autopilot.navigator import Navigator
from soapknights.world.controls import IDLE, Controls
from soapknights.world.enemies.enemy import Enemy
from soapknights.world.enemies.grime import Grime
from soapknights.world.fixtures.duck import Duck
from soapknights.world.fixtures.goals import REACH, Goal
from soapknights.world.geometry import distance
from soapknights.world.knight import tuning
from soapknights.world.knight.knight import Knight
from soapknights.world.terrain import TILE, Cell
from soapknights.world.thing import Thing
from soapknights.world.world import Status, World

_CLOSE = 5 * TILE  # he likes to fight from no further off than this
_LONG_SHOT_PRICE, _JUMP_SHOT_PRICE = 200, 500  # in ticks of walking
_FRUITLESS = 90  # ticks of attacking without a hit, after which a spot is given up
_CAREFUL_TRIES, _MOST_TRIES = 12, 40  # routes in a row that lead to no hit
_PATIENCE = 600_000  # ticks that the searches may rehearse in all
_LARGE_MAP = 32_000  # cells; a map with more gets more patience in proportion


class OutOfPatienceError(Exception):
    """The searches have used up the work that a map of this size is allowed."""


@dataclass(frozen=True)
class Progress:
    cleaned: int
    total: int


class Pilot:
    def __init__(self, world: World, report: Callable[[Progress], None], tricks: bool) -> None:
        self.flight = Flight(world)
        self.moments = [self.flight.copy()]  # the start, then wherever he chose what to do next
        self.traps: set[Cell] = set()  # with no way on to the door
        self.put_off: list[frozenset[Cell]] = []  # with no way back, so entered late
        self.hopeless: set[int] = set()  # the numbers of what he could not reach from the start
        self._total = len(world.grime)
        self._report = report
        self._navigator = Navigator(world.course, tricks, self._working)
        self._from_the_start = Distances(self._navigator.chart, [world.knight.box])
        self._bad_spots: set[Cell] = set()
        cells = world.terrain.columns * len(world.terrain.rows)
        self._patience = _PATIENCE * max(cells, _LARGE_MAP) // _LARGE_MAP

    @property
    def world(self) -> World:
        return self.flight.world

    @property
    def goals(self) -> list[Goal]:
        return [thing for thing in self.world.things if isinstance(thing, Goal)]

    def play(self, ducks: bool) -> list[Thing]:
        """Returns what he found no way to."""
        # Each region takes in those beyond it, so the largest is the first to be entered.
        regions = sorted(self.put_off, key=len, reverse=True)
        for entered in range(len(regions) + 1):
            self._clean(ducks, self.traps.union(*regions[entered:]))
        missed: list[Thing] = list(self.world.grime)
        if not self._take_the_way_out(self.goals) and self.world.status is Status.PLAYING:
            missed += self.goals
        return missed

    def rewind(self, moment: int) -> None:
        del self.moments[moment + 1 :]
        self.flight = self.moments[moment].copy()

    def worth_trying(self, things: Sequence[Thing]) -> list[Thing]:
        """Those that are neither walled in nor given up for good."""
        return [
            thing
            for thing in things
            if thing.number not in self.hopeless
            and not self._from_the_start.walled_off(_within_reach(thing))
        ]

    def shut_in(self, world: World, things: Sequence[Thing]) -> frozenset[Cell] | None:
        """A region that he cannot leave from there, if none of it is in reach of the things."""
        found = self._navigator.explore(world.knight, world.tick, self._errand(things, self.traps))
        return found.cells if isinstance(found, DeadEnd) else None

    def _working(self) -> None:
        if self._navigator.rehearsed > self._patience:
            raise OutOfPatienceError
        self._report(Progress(self._total - len(self.world.grime), self._total))

    def _left(self, ducks: bool) -> list[Thing]:
        world = self.world
        hidden = [t for t in world.things if isinstance(t, Duck) and t.number not in world.ducks]
        return [*world.grime, *hidden] if ducks else [*world.grime]

    def _clean(self, ducks: bool, out_of_bounds: set[Cell]) -> None:
        tries = 0
        while self.world.status is Status.PLAYING and tries < _MOST_TRIES:
            self._land()
            if self.world.knight.on_ground:
                self.moments.append(self.flight.copy())
            before = self.flight.last_hit, len(self.world.grime), self.world.ducks
            careful = tries < _CAREFUL_TRIES
            if not self._fight(careful):
                route = self._route_to(self._left(ducks), out_of_bounds)
                if route is None:
                    return
                if self._follow(route, careful):
                    self._fight_from_here(careful)
            after = self.flight.last_hit, len(self.world.grime), self.world.ducks
            tries = tries + 1 if before == after else 0

    def _route_to(self, things: Sequence[Thing], out_of_bounds: set[Cell]) -> list[Controls] | None:
        things = self.worth_trying(things)
        world, errand = self.world, self._errand(things, out_of_bounds)
        return self._navigator.find(world.knight, world.tick, errand) if things else None

    def _errand(self, things: Sequence[Thing], out_of_bounds: set[Cell]) -> Errand:
        terrain = self.world.terrain
        targets = [thing.box for thing in things if isinstance(thing, Grime)]
        prizes = [_within_reach(thing) for thing in things if not isinstance(thing, Grime)]

        def price(knight: Knight) -> float | None:
            if cell_at(knight.feet) in self._bad_spots:
                return None
            prices = []
            for box in knight.box.inflate(24 * TILE, 28 * TILE).collideobjectsall(targets):
                if tactics.aim_at(box, knight.shoulder, terrain):
                    close = distance(knight.feet, box.midbottom) <= _CLOSE and knight.riding is None
                    prices.append(0 if close else _LONG_SHOT_PRICE)
                elif tactics.aim_from_a_jump(box, knight, terrain):
                    prices.append(_JUMP_SHOT_PRICE)
            return min(prices, default=None)

        return Errand(targets, price, prizes, frozenset(out_of_bounds))

    def _follow(self, route: Sequence[Controls], careful: bool) -> bool:
        """Returns whether he got to its end. He stops for an enemy in his way, or after a kill."""
        left = len(self.world.grime)
        for controls in route:
            if not self.flight.press(tactics.firing_on_the_way(controls, self.world), careful):
                return False
            knight = self.world.knight
            firm = can_stop(knight, self.world.course) and knight.riding is None
            if firm and (len(self.world.grime) != left or self._close_target(Enemy)):
                return False
        return True

    def _close_target(self, kind: type[Grime] = Grime) -> bool:
        knight = self.world.knight
        near = knight.box.inflate(2 * _CLOSE, 3 * TILE)
        return cell_at(knight.feet) not in self._bad_spots and any(
            isinstance(target, kind)
            and target.touches(near)
            and tactics.aim_at(target.box, knight.shoulder, self.world.terrain)
            for target in self.world.grime
        )

    def _fight(self, careful: bool) -> bool:
        """Deal with what is close, if anything is."""
        skidding = self.world.knight.on_ground and not can_stop(
            self.world.knight, self.world.course
        )
        if skidding or not self._close_target():
            return False
        self._fight_from_here(careful)
        return True

    def _fight_from_here(self, careful: bool) -> None:
        began, left = self.world.tick, len(self.world.grime)
        while len(self.world.grime) == left and self.world.status is Status.PLAYING:
            self._working()
            world = self.world
            around = world.knight.box.inflate(2 * tuning.WATER_RANGE + 4 * TILE, 28 * TILE)
            near = [target for target in world.grime if target.touches(around)]
            if any(not target.vulnerable and target.clip != "dormant" for target in near):
                began = world.tick  # The Queen is making a scene, and he waits it out.
                controls = IDLE
            elif found := tactics.nearest_in_range(world):
                controls = tactics.attack(world, *found)
                if not world.knight.on_ground:
                    controls = tactics.firing_on_the_way(press(jump=True), world)
            elif not world.knight.on_ground:
                controls = press(jump=True)
            elif any(tactics.aim_from_a_jump(t.box, world.knight, world.terrain) for t in near):
                controls = press(jump=not world.knight.jump_held)
            else:
                return
            if not self.flight.press(controls, careful):
                return
            if self.world.tick - max(began, self.flight.last_hit) > _FRUITLESS:
                self._bad_spots.add(cell_at(self.world.knight.feet))
                return

    def _land(self) -> None:
        """Wait out a knock-back, so that the next route starts with him in control."""
        while self.world.knight.stunned and self.world.status is Status.PLAYING:
            self.flight.press(IDLE, careful=False)

    def _take_the_way_out(self, goals: Sequence[Goal]) -> bool:
        """Returns whether he got to a door or a lever, even one that stays shut."""
        reaches = [_within_reach(goal) for goal in goals]

        for _ in range(_MOST_TRIES):
            self._land()
            if self.world.status is not Status.PLAYING:
                break
            route = self._route_to(goals, self.traps)
            if route is None:
                break
            for controls in [*route, IDLE]:
                if self.world.knight.box.collidelist(reaches) >= 0:
                    self.flight.press(Controls(interact=True), careful=False)
                    return True
                if not self.flight.press(controls):
                    break
        return False


def _within_reach(thing: Thing) -> Rect:
    return thing.box.inflate(REACH, 0) if isinstance(thing, Goal) else thing.box
