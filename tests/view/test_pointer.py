"""The arrow leads the way that he can walk."""

import math
from itertools import count

import pytest
from pygame import Rect

from soapknights import World
from soapknights.autopilot.chart import Chart, Distances, cell_at
from soapknights.view.camera import Camera
from soapknights.view.pointer import Pointer
from soapknights.world.events import Cleaned
from tests.levels.runs import level, proof, sampled
from tests.scenes_in_text import find, open_air

UPSTAIRS = ["..d" + "." * 57] + ["#" * 54 + "-" * 6] + (["." * 60] * 2 + ["." * 54 + "-" * 6]) * 1
DOWNSTAIRS = ["." * 60, "..K" + "." * 20 + "E" + "." * 36, "#" * 60]


def settled(world):
    pointer, view = Pointer(world), Rect(0, 0, 640, 360)
    for tick in range(120):
        pointer.update(world, view, tick)
    return pointer


def test_it_leads_to_the_stairs_and_not_through_the_ceiling():
    world = World(open_air("\n".join(UPSTAIRS + DOWNSTAIRS)))
    pointer = settled(world)
    assert (pointer.target.kind, math.cos(pointer.angle) > 0.95) == ("Dirt", True)


def test_it_leads_to_a_key_and_not_to_nearer_dirt_behind_its_gate():
    rows = ["#" * 70, "..G" + "." * 67, "d.G.K" + "." * 62 + "E.b", "#" * 70]
    world = World(open_air("\n".join(rows), links="b0>G0"))
    assert settled(world).target is find(world, "BasicSlime")


def test_it_is_hidden_while_the_way_is_plain():
    assert settled(World(open_air(".K....d..E\n##########"))).target is None


@pytest.mark.parametrize("name", sampled(["level3", "level1", "level2"]))
def test_along_the_stored_route_it_shows_the_next_target_and_the_way_that_he_goes(name):
    world = World(level(name))
    pointer, camera = Pointer(world), Camera(world)
    shown, places, cleaned = [], [], []
    for tick, controls in enumerate(proof(name).controls):
        cleaned += [(tick, e.target) for e in world.step(controls) if isinstance(e, Cleaned)]
        camera.follow(world, None)
        pointer.update(world, camera.view, tick)
        places.append(world.knight.feet)
        if pointer.target and world.grime and tick % 10 == 0:
            shown.append((tick, pointer.target.number, pointer.angle))
    right = [next(n for then, n in cleaned if then > tick) == target for tick, target, _ in shown]
    moves = [
        (places[t + 90][0] - places[t][0], places[t + 90][1] - places[t][1], a) for t, _, a in shown
    ]
    along = [dx * math.cos(angle) + dy * math.sin(angle) >= 0 for dx, dy, angle in moves]
    assert min(sum(right), sum(along)) > 0.9 * len(shown)


def test_a_search_that_spreads_toward_him_finds_the_same_distances_with_less_work():
    world = World(level("level2"))
    goals, here = [each.box for each in world.grime], cell_at(world.knight.feet)
    plain, keen = (Distances(Chart(world.course), goals, way) for way in (None, here[0]))
    steps = [next(n for n in count() if each.work_toward(here, 1)) for each in (plain, keen)]
    assert steps[1] < steps[0] / 2
    cells = [(column, here[1] - 2) for column in range(0, world.terrain.columns, 7)]
    assert [keen.at(cell) for cell in cells] == [plain.at(cell) for cell in cells]
