"""Plays a whole level: clean the nearest thing until none is left, then take the way out."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from soapknights.autopilot import tactics
from soapknights.autopilot.chart import Cell, cell_at
from soapknights.autopilot.flight import Flight
from soapknights.autopilot.manoeuvres import press
from soapknights.autopilot.navigator import Errand, Navigator
from soapknights.world import tuning
from soapknights.world.controls import IDLE, Controls
from soapknights.world.geometry import distance
from soapknights.world.level import Level, Placement
from soapknights.world.sprites.base import Enemy, Grime, Thing
from soapknights.world.sprites.interactables import Duck, Goal
from soapknights.world.sprites.knight import Knight
from soapknights.world.terrain import TILE
from soapknights.world.world import Status, World

_CLOSE = 5 * TILE  # he likes to fight from no further off than this
_LONG_SHOT_PRICE, _JUMP_SHOT_PRICE = 200, 500  # in ticks of walking
_FRUITLESS = 90  # ticks of attacking without a hit, after which a spot is given up
_CAREFUL_TRIES, _MOST_TRIES = 12, 40  # routes in a row that lead to no hit
_FRESH_STARTS = 5


@dataclass(frozen=True)
class Progress:
    cleaned: int
    total: int


@dataclass(frozen=True)
class Outcome:
    controls: tuple[Controls, ...]
    status: Status
    unreached: tuple[Placement, ...] = ()  # what it found no way to

    @property
    def won(self) -> bool:
        return self.status is Status.WON


def solve(
    level: Level,
    seed: int = 0,
    report: Callable[[Progress], None] = lambda progress: None,
    *,
    ducks: bool = False,
    tricks: bool = True,
) -> Outcome:
    """Try to win. `report` is called often, and may raise to stop the work.

    With `ducks` it fetches those that it can as well. Without `tricks` it never hovers or slashes
    a bubble. A win is claimed only after its controls have won a fresh World.
    """
    first: list[int] = []
    for _ in range(_FRESH_STARTS):
        pilot = _Pilot(World(level, seed), report, tricks)
        missed = pilot.play(first, ducks)
        # A one-way drop may have shut him off from something, so he starts again with that.
        cut_off = [n for n in missed if n not in first and pilot.reachable_from_the_start(n)]
        if not cut_off:
            break
        first = cut_off + first
    world = World(level, seed)
    for controls in pilot.flight.controls:
        world.step(controls)
    unreached = tuple(level.placements[number] for number in missed)
    return Outcome(tuple(pilot.flight.controls), world.status, unreached)


class _Pilot:
    def __init__(self, world: World, report: Callable[[Progress], None], tricks: bool) -> None:
        self.flight = Flight(world)
        self._start = world.copy()
        self._report = report
        self._navigator = Navigator(world.course, tricks, self._working)
        self._bad_spots: set[Cell] = set()

    @property
    def world(self) -> World:
        return self.flight.world

    def play(self, first: Sequence[int], ducks: bool) -> list[int]:
        """Returns the numbers of what he found no way to."""
        for number in first:
            self._see_to([number])
        wanted = (Grime, Duck) if ducks else Grime
        self._see_to([thing.number for thing in self.world.things if isinstance(thing, wanted)])
        missed = [target.number for target in self.world.grime]
        goals = [thing for thing in self.world.things if isinstance(thing, Goal)]
        if not self._take_the_way_out(goals) and self.world.status is Status.PLAYING:
            missed += [goal.number for goal in goals]
        return missed

    def reachable_from_the_start(self, number: int) -> bool:
        world = self._start
        things = [target for target in world.grime if target.number == number]
        return bool(things) and self._route_to(things, world) is not None

    def _working(self) -> None:
        total = len(self._start.grime)
        self._report(Progress(total - len(self.world.grime), total))

    def _left_of(self, numbers: Sequence[int]) -> list[Thing]:
        world = self.world
        ducks = [t for t in world.things if isinstance(t, Duck) and t.number not in world.ducks]
        return [thing for thing in (*world.grime, *ducks) if thing.number in numbers]

    def _see_to(self, numbers: Sequence[int]) -> None:
        tries = 0
        while self.world.status is Status.PLAYING and tries < _MOST_TRIES:
            self._land()
            before = self.flight.last_hit, len(self.world.grime), self.world.ducks
            careful = tries < _CAREFUL_TRIES
            if not self._fight(careful):
                things = self._left_of(numbers)
                route = self._route_to(things, self.world) if things else None
                if route is None:
                    return
                if self._follow(route, careful):
                    self._fight_from_here(careful)
            after = self.flight.last_hit, len(self.world.grime), self.world.ducks
            tries = tries + 1 if before == after else 0

    def _route_to(self, things: Sequence[Thing], world: World) -> list[Controls] | None:
        terrain = world.terrain
        targets = [thing.box for thing in things if isinstance(thing, Grime)]
        prizes = [thing.box for thing in things if isinstance(thing, Duck)]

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

        return self._navigator.find(world.knight, world.tick, Errand(targets, price, prizes))

    def _follow(self, route: Sequence[Controls], careful: bool) -> bool:
        """Returns whether he got to its end. He stops for an enemy in his way, or after a kill."""
        left = len(self.world.grime)
        for controls in route:
            if not self.flight.press(tactics.firing_on_the_way(controls, self.world), careful):
                return False
            knight = self.world.knight
            firm = knight.on_ground and knight.riding is None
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
        if not self._close_target():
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
            if any(not target.vulnerable for target in near):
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
        reaches = [goal.box.inflate(tuning.REACH, 0) for goal in goals]

        for _ in range(_MOST_TRIES):
            self._land()
            world = self.world
            if world.status is not Status.PLAYING:
                break
            route = self._navigator.find(world.knight, world.tick, Errand([], prizes=reaches))
            if route is None:
                break
            for controls in [*route, IDLE]:
                if self.world.knight.box.collidelist(reaches) >= 0:
                    self.flight.press(Controls(interact=True), careful=False)
                    return True
                if not self.flight.press(controls):
                    break
        return False
