"""Finds ledges that the knight can get to and not get on from: `python -m tests.stranding ID`."""

import sys

from soapknights import World, load_level
from soapknights.autopilot import Tricks, solve
from soapknights.autopilot.atlas import Atlas
from soapknights.autopilot.bench import Bench
from soapknights.autopilot.chart import Ledge, cell_at
from soapknights.autopilot.errands import Errand
from soapknights.autopilot.flight import undone
from soapknights.autopilot.navigator import Navigator
from soapknights.autopilot.prizes import errand_for
from soapknights.world.fixtures.goals import Goal
from soapknights.world.terrain import SOLID, TILE


def traps(world, errands, escapes=Tricks.ALL):
    """A cell of each place that he can get to, from which one of the errands cannot be done."""
    everywhere = Navigator(world).explore(Bench.of(world), Errand([]))
    navigator = Navigator(world, escapes)
    places = {}
    for bench in everywhere.stops.values():
        if bench.knight.riding is None and (ledge := _ledge_under(bench, navigator)):
            places.setdefault((ledge, bench.stance), bench)
    good, found = set(), []
    for (ledge, stance), bench in places.items():
        # Getting to a place that is known to be good is as good as doing every errand.
        if _reaches(navigator, bench, good) or all(navigator.find(bench, e) for e in errands):
            good.add((ledge, stance))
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
        ledge = _ledge_under(bench, navigator)
        return 0 if bench.knight.riding is None and (ledge, bench.stance) in good else None

    return good and navigator.find(
        start, Errand([ledge.box.move(0, -1) for ledge, _ in good], price)
    )


def traps_along(level, controls):
    """The same at the start of a winning run, and each time that something has opened."""
    world, found, charted = World(level), set(), None
    for each in controls:
        opened = world.done & world.links.keys_of.keys()
        if opened != charted and world.knight.on_ground and not world.knight.stunned:
            charted = opened
            found.update(traps(world, _open_errands(world)))
        world.step(each)
    return sorted(found)


def _open_errands(world):
    """One for each thing that he needs and that he can get to from where he is."""
    atlas = Atlas()
    needed = [*undone(world), *(thing for thing in world.things if isinstance(thing, Goal))]
    errands = [errand_for([each], ()) for each in needed if not atlas.walled_off(each, world)]
    return [each for each in errands if atlas.navigator(world).find(Bench.of(world), each)]


if __name__ == "__main__":
    for name in sys.argv[1:]:
        scene = load_level(name)
        print(name, traps_along(scene, solve(scene).controls) or "strands him nowhere")
