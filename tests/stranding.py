"""Finds ledges that the knight can get to and not get on from: `python -m tests.stranding ID`."""

import sys
from collections import defaultdict
from functools import partial

from soapknights import World, load_level
from soapknights.autopilot import Tricks
from soapknights.autopilot.bench import Bench
from soapknights.autopilot.chart import Ledge, cell_at
from soapknights.autopilot.errands import Errand
from soapknights.autopilot.flight import undone
from soapknights.autopilot.manoeuvres import can_stop
from soapknights.autopilot.navigator import Navigator
from soapknights.autopilot.prizes import errand_for
from soapknights.packs import shipped
from soapknights.storage.replays import load_replay
from soapknights.world.fixtures.goals import Goal
from soapknights.world.terrain import SOLID, TILE
from soapknights.world.tuning import SCREEN

_STANCES = 3  # ways for the toys to stand that are tried on each ledge
_NEAR = 2 * SCREEN[0], 2 * SCREEN[1]


def traps(world, errands, escapes=Tricks.ALL, beyond=lambda box: False):
    """A cell of each place that he can get to, from which one of the errands cannot be done.

    It does not go where `beyond` says so.
    """
    scout, navigator = Navigator(world), Navigator(world, escapes)
    seen = defaultdict(set)

    def shuns(before, after):
        stances = seen[_ledge_under(after, scout) or cell_at(after.knight.feet)]
        if after.stance != before.stance:
            return False  # He may always work a toy, if not go far with every result.
        if len(stances) < _STANCES:
            stances.add(after.stance)
        return after.stance not in stances or beyond(after.knight.box)

    places = {}
    for bench in scout.explore(Bench.of(world), Errand([], shuns=shuns)).stops.values():
        ledge = _ledge_under(bench, navigator)
        if bench.knight.riding is None and bench.stance in seen.get(ledge, ()) and ledge:
            places.setdefault((ledge, bench.stance), bench)
    good, found = set(), []
    for (ledge, _), bench in places.items():
        # Getting to a ledge that is known to be good is as good as doing every errand.
        others = good - {ledge}
        if _reaches(navigator, bench, others) or all(navigator.find(bench, e) for e in errands):
            good.add(ledge)
        else:
            found.append(cell_at(bench.knight.feet))
    return found


def _ledge_under(bench, navigator):
    """Each stretch of water between two walls counts as one."""
    column, row = cell_at(bench.knight.feet)
    if bench.knight.afloat is None:
        return navigator.chart.ledge_at.get((column, row))
    terrain, water = bench.course.terrain, bench.course.waters[bench.knight.afloat]
    walls = [x for x in range(-1, terrain.columns + 1) if terrain.cell(x, row) == SOLID]
    left = max(water.left // TILE, *(x + 1 for x in walls if x < column))
    return Ledge(row, range(left, min(water.right // TILE, *(x for x in walls if x > column))))


def _reaches(navigator, start, good):
    def price(bench):
        return 0 if bench.knight.riding is None and _ledge_under(bench, navigator) in good else None

    return good and navigator.find(start, Errand([ledge.box.move(0, -1) for ledge in good], price))


def traps_along(level, controls):
    """The same for each stretch of a winning run, from one opening to the next."""
    found, behind = set(), []
    for world, trail, errands in _stretches(level, controls):
        found.update(traps(world, errands, beyond=partial(_far_behind, trail, behind)))
        behind += trail
    return sorted(found)


def _far_behind(trail, behind, box):
    """An earlier stretch has seen to it."""
    around = box.inflate(_NEAR)
    return around.collidelist(trail) < 0 <= around.collidelist(behind)


def _stretches(level, controls):
    """Each one's first moment, the way that he goes, and an errand for all that he does."""
    world = World(level)
    start, trail = world.copy(), []
    for each in controls:
        world.step(each)
        if world.tick % 30 == 1:
            trail.append(world.knight.box.copy())
        opened = (world.done - start.done) & world.links.keys_of.keys()
        if opened and can_stop(world.knight, world.course) and world.knight.riding is None:
            yield (
                start,
                trail,
                _errands(start, [t for t in undone(start) if t.number in world.done]),
            )
            start, trail = world.copy(), [world.knight.box.copy()]
    goals = [thing for thing in start.things if isinstance(thing, Goal)]
    yield start, trail, _errands(start, undone(start) + goals)


def _errands(world, things):
    """For those that the autopilot can find a way to from where he is."""
    navigator, errands = Navigator(world), (errand_for([each], ()) for each in things)
    return [each for each in errands if navigator.find(Bench.of(world), each)]


if __name__ == "__main__":
    for name in sys.argv[1:]:
        route = load_replay(shipped().stage(name).route)
        print(name, traps_along(load_level(name), route.controls) or "strands him nowhere")
