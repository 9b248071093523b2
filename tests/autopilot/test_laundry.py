"""Maps that the autopilot has never seen, each of which needs one of the Laundry's toys."""

from dataclasses import replace

import pytest

from soapknights import World
from soapknights.autopilot import solve
from soapknights.autopilot.bench import Bench
from soapknights.autopilot.chart import Chart, Distances, cell_at
from soapknights.autopilot.navigator import Navigator
from soapknights.autopilot.prizes import errand_for
from soapknights.world.terrain import TILE
from tests.autopilot.test_links import wins_unhurt
from tests.scenes_in_text import level, open_air, rows

MAPS = {
    "a sponge for a step": open_air(
        rows(
            ("............E", 1),
            ("........#####", 2),
            ("......ss#####", 2),
            (".K....ss#####", 1),
            ("#" * 13, 1),
        )
    ),
    "a sponge for a spring": open_air(
        rows(
            ("............E", 1),
            ("........#####", 6),
            ("......ss#####", 2),
            (".K....ss#####", 1),
            ("#" * 13, 1),
        )
    ),
    "a sponge for a plug": level(
        rows(("#" * 13, 1), ("......ss.....", 3), (".K....ss...E.", 1), ("#" * 13, 1)),
        Sponge={"soaked": True},
    ),
    "a wheel far from its gate": level(
        rows(
            ("#" * 40, 1),
            ("." * 30 + "G" + "." * 9, 3),
            (".K.*" + "." * 26 + "G.......E.", 1),
            ("#" * 40, 1),
        ),
        links="*0>G0",
    ),
    "a lift to wind while he rides it": open_air(
        rows(
            ("..............E", 1),
            ("........#######", 4),
            ("..*.....#######", 1),
            ("........#######", 4),
            (".K......#######", 1),
            ("#####=..#######", 1),
        ),
        links="*0>=0",
        MovingPlatform={"dy": -9.0, "speed": 5.0},
    ),
    "scales": open_air(
        rows(
            ("..TTTTTTTTT.....", 1),
            ("..TTTTTTTTT....E", 1),
            ("..TTTTTTTTT#####", 8),
            ("K.TTTTTTTTT#####", 1),
            ("#" * 16, 1),
        )
    ),
    "two lines over a gulf": open_air(
        rows(
            ("....." + "_" * 28 + "." * 37, 1),
            ("." * 38 + "_" * 27 + "." * 5, 1),
            ("." * 70, 2),
            (".K" + "." * 66 + "E.", 1),
            ("#" * 7 + "." * 57 + "#" * 6, 1),
        )
    ),
}


@pytest.mark.parametrize("name", MAPS)
def test_it_uses_the_toy(name):
    assert wins_unhurt(MAPS[name])


@pytest.mark.parametrize("name", [name for name in MAPS if "plug" not in name])
def test_and_cannot_win_without_it(name):
    toys = ("Sponge", "Wheel", "Scales", "Clothesline")
    rest = tuple(each for each in MAPS[name].placements if each.kind not in toys)
    if "lift" in name:
        rest = tuple(each for each in rest if each.kind != "MovingPlatform")
    assert not solve(replace(MAPS[name], placements=rest)).won


def test_the_chart_leads_up_a_wound_lift_and_not_up_the_nearest_wall():
    world = World(
        level(
            rows(
                ("." * 20, 3),
                (".E" + "." * 18, 1),
                ("#..#############....", 1),
                ("." * 20, 8),
                (".K...........*......", 1),
                ("#" * 16 + "=...", 1),
            ),
            links="*0>=0",
            MovingPlatform={"dy": -10.0},
        )
    )
    door = next(thing for thing in world.things if thing.kind == "Exit")
    distances = Distances(Chart(world.course, world.toys), [door.box])
    distances.at(start := cell_at(world.knight.feet))
    assert max(column for column, _ in distances.way_from(start)) >= 16


def test_with_a_way_to_a_snail_in_hand_it_leaves_the_scales_alone():
    scene = open_air(
        rows(("TTTTTTTTT" + "." * 12, 11), ("TTTTTTTTT.K.....n..E.", 1), ("#" * 21, 1))
    )
    world, work = World(scene), []
    navigator = Navigator(world, working=work.append)
    assert navigator.find(Bench.of(world), errand_for(list(world.grime), frozenset()))
    assert sum(work) < 12_000


def test_the_chart_knows_that_a_low_bucket_can_rise():
    world = World(MAPS["scales"])
    (scales,) = world.toys
    guess = Distances(Chart(world.course, world.toys), [scales.box.move_to(height=3 * TILE)])
    blind = Distances(Chart(world.course), [scales.box.move_to(height=3 * TILE)])
    start = cell_at(scales.buckets[0].midtop)
    assert guess.at(start) < blind.at(start)
