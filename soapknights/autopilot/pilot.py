"""Plays a whole level: deal with the nearest thing until none is left, then take the way out."""

from collections import Counter
from collections.abc import Callable, Sequence, Set
from dataclasses import dataclass, replace

from soapknights.autopilot import tactics
from soapknights.autopilot.atlas import Atlas
from soapknights.autopilot.bench import Bench
from soapknights.autopilot.chart import cell_at
from soapknights.autopilot.errands import DeadEnd, Route
from soapknights.autopilot.fighting import close_target, fight
from soapknights.autopilot.fleeing import Astray, is_clear_of, on_the_way, pursuer_of, sit_out
from soapknights.autopilot.flight import Flight, undone
from soapknights.autopilot.manoeuvres import LONGEST, Tricks, can_stop
from soapknights.autopilot.prizes import errand_for, in_passing, within_reach
from soapknights.autopilot.shoving import behind, shove, shoves
from soapknights.autopilot.vaulting import Vault, vault_over
from soapknights.world.advice import Advice
from soapknights.world.controls import IDLE, Controls
from soapknights.world.enemies.enemy import Enemy
from soapknights.world.fixtures.duck import Duck
from soapknights.world.fixtures.goals import Goal
from soapknights.world.fixtures.waypoint import Waypoint
from soapknights.world.footing import is_exposed, is_safe
from soapknights.world.geometry import Point
from soapknights.world.terrain import Cell
from soapknights.world.thing import Thing
from soapknights.world.tuning import BEAT
from soapknights.world.world import Status, World

_CAREFUL_TRIES, _MOST_TRIES = 12, 40  # routes in a row that lead to no hit
_VAULT_TRIES, _MOST_WAITS, _PASSES = 12, 8, 6
_PATIENCE = 1_200_000  # ticks that may be rehearsed or played in all
_LARGE_MAP = 32_000  # cells; a map with more gets more patience in proportion
_REPORT_EVERY = 500  # of those ticks


class OutOfPatienceError(Exception):
    """It has used up the work that a map of this size is allowed."""


@dataclass(frozen=True)
class Progress:
    cleaned: int
    total: int


class Pilot:
    def __init__(self, world: World, report: Callable[[Progress], None], tricks: Tricks) -> None:
        self.flight = Flight(world, self._working)
        self.moments = [self.flight.copy()]  # the start, then wherever he chose what to do next
        self.traps: set[Cell] = set()  # with no way on to the door
        self.put_off: list[frozenset[Cell]] = []  # with no way back, so entered late
        self.keys_put_off: list[int] = []  # what they open cuts something off, so done late
        self.hopeless: set[int] = set()  # the numbers of what he could not reach from the start
        self.vault: Vault | None = None  # its enemy is spared until all else in reach is done
        self.atlas = Atlas(tricks, self._working)
        self.total = len(world.grime)
        self._report = report
        self._bad_spots: set[Cell] = set()
        self._shoved: set[tuple[int, Point, int]] = set()  # which block, from where, and which way
        self._waits: Counter[int] = Counter()  # for each bird
        self._strayed = False  # from the last route, perhaps through his own water
        cells = world.terrain.columns * len(world.terrain.rows)
        self._patience = _PATIENCE * max(cells, _LARGE_MAP) // _LARGE_MAP
        self._unreported = _REPORT_EVERY
        waypoints = [thing for thing in world.things if isinstance(thing, Waypoint)]
        self._waypoints = sorted(waypoints, key=lambda each: each.setting("order"))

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
        if self.vault:
            self.flight.spared = frozenset((self.vault.enemy, *self.keys_put_off))
            self._clean(ducks, self.traps)
            self.flight.wearing = self.vault.enemy
            self._take_the_vault(self.vault)
            self.flight.wearing = None
        for kept in range(len(self.keys_put_off), -1, -1):
            self.flight.spared = frozenset(self.keys_put_off[:kept])
            for entered in range(len(regions) + 1):
                self._clean(ducks, self.traps.union(*regions[entered:]))
        while self._strafes():
            self._clean(ducks, self.traps)
        missed: list[Thing] = list(self.world.grime)
        if not self._take_the_way_out(self.goals) and self.world.status is Status.PLAYING:
            missed += self.goals
        if self.world.status is not Status.WON:
            missed += [thing for thing in undone(self.world) if thing not in missed]
        return missed

    def rewind(self, moment: int) -> None:
        del self.moments[moment + 1 :]
        self._shoved.clear()
        self._waits.clear()
        self.flight = self.moments[moment].copy()

    def worth_trying(self, things: Sequence[Thing], world: World) -> list[Thing]:
        """Those that are neither walled in nor given up for good."""
        return [
            thing
            for thing in things
            if thing.number not in self.hopeless and not self.atlas.walled_off(thing, world)
        ]

    def shut_in(self, world: World, things: Sequence[Thing]) -> frozenset[Cell] | None:
        """A region that he cannot leave from there, if none of it is in reach of the things."""
        errand = errand_for(things, self.traps, self._bad_spots)
        found = self.atlas.navigator(world).explore(Bench.of(world), errand)
        return found.cells if isinstance(found, DeadEnd) else None

    def _working(self, ticks: int) -> None:
        self._patience -= ticks
        self._unreported += ticks
        if self._patience < 0:
            raise OutOfPatienceError
        if self._unreported >= _REPORT_EVERY:
            self._unreported = 0
            self._report(Progress(self.total - len(self.world.grime), self.total))

    def _left(self, ducks: bool) -> list[Thing]:
        world = self.world
        hidden = [t for t in world.things if isinstance(t, Duck) and t.number not in world.ducks]
        left = dict.fromkeys((*undone(world), *(hidden if ducks else ())))
        return [thing for thing in left if thing.number not in self.flight.spared]

    def _clean(self, ducks: bool, out_of_bounds: Set[Cell]) -> None:
        tries = 0
        while self.world.status is Status.PLAYING and tries < _MOST_TRIES:
            self._land()
            flight = self.flight
            if self.world.knight.on_ground:
                self.moments.append(flight.copy())
            before = flight.last_hit, self.world.done, flight.waypoints
            careful = tries < _CAREFUL_TRIES
            if self._flee(ducks, out_of_bounds, careful):
                tries = 0 if self._gained_ground() else tries + 1
                continue
            if self._has_close_target():
                self._fight(careful)
            elif route := self._route_to_waypoint(out_of_bounds):
                flight.waypoints += self._follow(route, careful)
            elif route := self._route_to(self._left(ducks), out_of_bounds):
                if self._follow(route, careful) and self.world.done == before[1]:
                    self._fight(careful)
            elif not (self._has_stirred() or self._gets_unstuck(self._left(False), out_of_bounds)):
                return
            after = flight.last_hit, self.world.done, flight.waypoints
            tries = tries + 1 if before == after else 0

    def _gets_unstuck(self, wanted: Sequence[Thing], out_of_bounds: Set[Cell]) -> bool:
        """With no route to any of them. Returns whether it is worth looking again."""
        if self._is_caught() or self._falls_through():
            return True
        for block, way in shoves(self.world, wanted[0]) if wanted else ():
            if (attempt := (block.number, block.feet, way)) not in self._shoved:
                self._shoved.add(attempt)
                navigator = self.atlas.navigator(self.world)
                if route := navigator.find(Bench.of(self.world), behind(block, way, out_of_bounds)):
                    if self._follow(route, careful=True):
                        shove(block.number, way, self.flight)
                    return True
        return False

    def _strafes(self) -> bool:
        """What he cannot fight from a ledge, he sprays in passing. Returns if one is washed."""
        done, tries = self.world.done, 0
        while self.world.done == done and self.world.status is Status.PLAYING and tries < _PASSES:
            self._land()
            errand = in_passing(self.worth_trying([*self.world.grime], self.world), self.traps)
            route = errand and self.atlas.navigator(self.world).find(Bench.of(self.world), errand)
            if not route:
                break
            left = self._health_left
            self._strayed = False
            self._follow(route, careful=True)
            tries = tries + 1 if self._health_left >= left else 0
        return self.world.done != done

    @property
    def _health_left(self) -> int:
        return sum(each.health for each in self.world.grime)

    def _take_the_vault(self, vault: Vault) -> None:
        """If he cannot wear its enemy down, he may yet wash it from above."""
        for tries_left in reversed(range(_VAULT_TRIES)):
            self._land()
            if vault.enemy in self.world.done or self.world.status is not Status.PLAYING:
                return
            if route := self._route_to([self.world.thing(vault.enemy)], self.traps):
                self._follow(route, careful=True)
            fight(self.flight, careful=True)
            worn = self.flight.is_worn(self.world)
            if vault.enemy in self.world.done:
                return
            if (worn or not tries_left) and vault_over(vault, self.flight, tries_left > 0):
                return
            for _ in range(BEAT * worn):  # It may be laid open, or better placed, in a moment.
                self.flight.press(IDLE)

    def _has_stirred(self) -> bool:
        """Something that was waiting for what he has just done takes a tick to notice."""
        if not self.world.tick and self.world.grime:  # Nothing has yet seen where it is.
            return self.flight.press(IDLE, careful=False)
        if self._waits_for_a_bird():
            return True
        dormant = [each.number for each in self.world.grime if not each.advice()]
        if dormant:
            self.flight.press(IDLE, careful=False)
        return any(self.world.thing(number).advice() for number in dormant)

    def _waits_for_a_bird(self) -> bool:
        """One that is down where he cannot follow will be back, but he tires of that."""
        for number in [each.number for each in self.world.grime if Advice.RISES in each.advice()]:
            self._waits[number] += 1
            if self._waits[number] <= _MOST_WAITS:
                for _ in range(LONGEST):
                    if Advice.RISES not in self.world.thing(number).advice():
                        break
                    self.flight.press(IDLE)
                return True
        return False

    def _falls_through(self) -> bool:
        """No route allows for a floe's sinking, so he lets one go if it is a safe way down."""
        box, course = self.world.knight.box.copy(), self.world.course
        floe = box.move(0, 1).collideobjects([b for b in course.brittle if b in course.loose])
        if not (floe and is_safe(box.move_to(top=floe.bottom), course)):
            return False
        while self.world.knight.box == box and self.world.status is Status.PLAYING:
            self.flight.press(IDLE)
        return True

    def _flee(self, ducks: bool, out_of_bounds: Set[Cell], careful: bool) -> bool:
        """Returns whether he is being chased, and has found a way on."""
        world, flight = self.world, self.flight
        if (pursuer := pursuer_of(world)) is None:
            return False
        if is_clear_of(pursuer, world):
            return sit_out(pursuer, flight, careful)
        next_waypoint = self._waypoints[flight.waypoints :][:1]
        for thing in on_the_way(pursuer, world, [*next_waypoint, *self._left(ducks)]):
            if route := self._route_to([thing], out_of_bounds, Astray.of(pursuer, world)):
                arrived = self._follow(route, careful)
                flight.waypoints += arrived and thing in next_waypoint
                return True
        return False

    def _gained_ground(self) -> bool:
        """Whether he is further along the road than at any moment before."""
        if (pursuer := pursuer_of(self.world)) is None:
            return True
        places = [each.world.knight.feet for each in self.moments[-_MOST_TRIES:]]
        return pursuer.road.headway(self.world.knight.feet) > max(map(pursuer.road.headway, places))

    def _route_to_waypoint(self, out_of_bounds: Set[Cell]) -> Route | None:
        """One with no way to it yet must wait until more has been cleaned."""
        ahead = self._waypoints[self.flight.waypoints :][:1]
        return self._route_to([w for w in ahead if w.is_due(self.world.done)], out_of_bounds)

    def _route_to(
        self, things: Sequence[Thing], out_of_bounds: Set[Cell], shuns: Astray | None = None
    ) -> Route | None:
        world = self.world
        if not (things := self.worth_trying(things, world)):
            return None
        errand = replace(errand_for(things, out_of_bounds, self._bad_spots), shuns=shuns)
        return self.atlas.navigator(world).find(Bench.of(world), errand)

    def _follow(self, route: Route, careful: bool) -> bool:
        """Returns whether he got to its end. He stops for an enemy in his way, or after a kill."""
        flight, done = self.flight, self.world.done
        firing, self._strayed = not self._strayed, False
        pursuer = pursuer_of(self.world)
        for leg in route.legs:
            for controls in leg.controls:
                targets = flight.targets if firing else ()
                if not flight.press(
                    tactics.firing_on_the_way(controls, self.world, targets), careful
                ):
                    return False
                knight = self.world.knight
                firm = can_stop(knight, self.world.course) and knight.riding is None
                if firm and not pursuer and (self.world.done != done or self._is_waylaid()):
                    return False
            if self.world.knight.feet != leg.end:
                self._strayed = True
                return False
        return True

    def _is_waylaid(self) -> bool:
        return self._has_close_target(Enemy) or pursuer_of(self.world) is not None

    def _has_close_target(self, kind: type[Enemy] | None = None) -> bool:
        knight = self.world.knight
        skidding = knight.on_ground and not can_stop(knight, self.world.course)
        if skidding or cell_at(knight.feet) in self._bad_spots:
            return False
        return close_target(self.flight, kind) if kind else close_target(self.flight)

    def _fight(self, careful: bool) -> None:
        if useless := fight(self.flight, careful):
            self._bad_spots.add(useless)

    def _land(self) -> None:
        """Wait out a knock-back, so that the next route starts with him in control."""
        while self.world.knight.stunned and self.world.status is Status.PLAYING:
            self.flight.press(IDLE, careful=False)

    def _is_caught(self) -> bool:
        """Under a piston it may be too late for any route. He then lets it come, and dodges."""
        exposed = is_exposed(self.world.knight.box, self.world.course)
        return exposed and not all(self.flight.press(IDLE) for _ in range(BEAT))

    def _take_the_way_out(self, goals: Sequence[Goal]) -> bool:
        """Returns whether he got to a door or a lever, even one that stays shut."""
        reaches = [within_reach(goal) for goal in goals]
        for _ in range(_MOST_TRIES):
            self._land()
            if self.world.status is not Status.PLAYING:
                break
            route = self._route_to(goals, self.traps)
            if route is None:
                if self._gets_unstuck(goals, self.traps):
                    continue
                break
            for controls in [*route, IDLE]:
                if self.world.knight.box.collidelist(reaches) >= 0:
                    self.flight.press(Controls(interact=True), careful=False)
                    return True
                if not self.flight.press(controls):
                    break
        return False
