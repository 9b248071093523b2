"""Finds ledges that the knight can get to and not get on from: `python -m tests.stranding ID`.

A map with no toys to work is searched whole. With them there are too many ways for it to stand, so
the search starts afresh every few seconds along a winning run, and goes as far as its budget.
A ledge that has once led on is then not tried again.
"""

import sys
from collections import defaultdict
from contextlib import suppress
from math import inf

from soapknights import World, load_level
from soapknights.autopilot import Tricks
from soapknights.autopilot.bench import Bench
from soapknights.autopilot.chart import Ledge, cell_at
from soapknights.autopilot.errands import Errand
from soapknights.autopilot.flight import undone
from soapknights.autopilot.manoeuvres import can_stop
from soapknights.autopilot.navigator import Navigator
from soapknights.autopilot.pilot import OutOfPatienceError
from soapknights.autopilot.prizes import errand_for
from soapknights.packs import shipped
from soapknights.storage.replays import load_replay
from soapknights.world.fixtures.goals import Goal
from soapknights.world.terrain import SOLID, TILE

_STANCES = 3  # ways for the toys to stand that are tried on each ledge
_STRETCH = 420  # ticks of the run between searches, at least
_WORK = 120_000  # ticks that one search may rehearse


class _Seeker:
    """A navigator that gives up, in a map with toys to work."""

    def __init__(self, world, tricks=Tricks.ALL):
        self._navigator = Navigator(world, tricks, self._working)
        self._budget = self._left = _WORK if _has_toys(world) else inf

    def _working(self, ticks):
        self._left -= ticks
        if self._left < 0:
            raise OutOfPatienceError

    def finds(self, start, errand):
        self._left = self._budget
        with suppress(OutOfPatienceError):
            return self._navigator.find(start, errand) is not None
        return False

    def reaches(self, start, ledges):
        def price(bench):
            return 0 if self.ledge_under(bench) in ledges else None

        return self.finds(start, Errand([ledge.box.move(0, -1) for ledge in ledges], price))

    def ledge_under(self, bench):
        """Each stretch of water between two walls counts as one."""
        knight, terrain = bench.knight, bench.course.terrain
        column, row = cell_at(knight.feet)
        if knight.riding is not None or not knight.on_ground:
            return None
        if knight.afloat is None:
            return self._navigator.chart.ledge_at.get((column, row))
        water = bench.course.waters[knight.afloat]
        walls = [x for x in range(-1, terrain.columns + 1) if terrain.cell(x, row) == SOLID]
        left = max(water.left // TILE, *(x + 1 for x in walls if x < column))
        return Ledge(row, range(left, min(water.right // TILE, *(x for x in walls if x > column))))

    def survey(self, start):
        """A bench on each ledge that he can get to, for each of a few ways that the toys stand."""
        places = defaultdict(dict)

        def note(bench):
            if ledge := self.ledge_under(bench):
                stances = places[ledge]
                if len(stances) < _STANCES:
                    stances.setdefault(bench.stance, bench)

        def shuns(before, after):
            stances = places.get(self.ledge_under(before), {})
            return len(stances) == _STANCES and before.stance not in stances

        self.finds(start, Errand([], note, shuns=shuns))
        return [(ledge, bench) for ledge, each in places.items() for bench in each.values()]


def traps(world, errands, escapes=Tricks.ALL, good=None):
    """A cell of each place that he can get to, from which one of the errands cannot be done.

    `good` holds the ledges that are known to lead on, and gains those that are found to.
    """
    seeker, found = _Seeker(world, escapes), []
    good = set() if good is None else good
    known = set(good)
    for ledge, bench in _Seeker(world).survey(Bench.of(world)):
        if ledge in known:
            continue
        # Getting to another ledge that is known to be good is as good as doing every errand.
        others = good - {ledge}
        if (others and seeker.reaches(bench, others)) or all(
            seeker.finds(bench, e) for e in errands
        ):
            good.add(ledge)
        else:
            found.append((ledge, bench))
    # A search that ran out of work may get to a ledge that was found to be good after it.
    return [
        cell_at(bench.knight.feet)
        for ledge, bench in found
        if not (good - {ledge} and seeker.reaches(bench, good - {ledge}))
    ]


def traps_along(level, controls):
    """The same for each stretch of a winning run, with an errand for all that he does in it."""
    found, good = set(), set()
    for world, things in _stretches(level, controls):
        seeker, errands = _Seeker(world), (errand_for([each], ()) for each in things)
        errands = [each for each in errands if seeker.finds(Bench.of(world), each)]
        good |= {seeker.ledge_under(Bench.of(world))} - {None}  # The run itself goes on from here.
        found.update(traps(world, errands, good=good if _has_toys(world) else None))
    return sorted(found)


def _stretches(level, controls):
    world = World(level)
    start, longest = world.copy(), _STRETCH if _has_toys(world) else inf
    for each in controls:
        world.step(each)
        knight, done = world.knight, world.done - start.done
        over = done & world.links.keys_of.keys() or (done and world.tick - start.tick > longest)
        if over and can_stop(knight, world.course) and knight.riding is None:
            yield start, [thing for thing in undone(start) if thing.number in done]
            start = world.copy()
    yield start, [*undone(start), *(thing for thing in start.things if isinstance(thing, Goal))]


def _has_toys(world):
    return any(toy.pliable for toy in world.toys)


if __name__ == "__main__":
    for name in sys.argv[1:]:
        route = load_replay(shipped().stage(name).route)
        print(name, traps_along(load_level(name), route.controls) or "strands him nowhere")
