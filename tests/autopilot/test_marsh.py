"""Maps that the autopilot has never seen, each of which needs one of the Marsh's toys."""

from dataclasses import replace

import pytest

from soapknights import World
from soapknights.autopilot import solve
from soapknights.autopilot.bench import Bench
from soapknights.world.level import Link
from tests.autopilot.test_links import wins_unhurt
from tests.levels.runs import sampled, without
from tests.scenes_in_text import find, level, rows, scene

WALL = "#"

MAPS = {
    "a dive from a tower": level(
        rows(
            ("......................", 5),
            ("....................E.", 1),
            ("................######", 3),
            (".K..............######", 1),
            ("#####...........######", 6),
            ("#####PPPPPPPPPPP######", 6),
            (WALL * 22, 1),
        )
    ),
    "three pools in a chain": level(
        rows(
            ("." * 30, 4),
            ("............................E.", 1),
            ("..........................####", 9),
            (".K........................####", 1),
            ("####PPPP###PPPP###PPPP########", 6),
            (WALL * 30, 1),
        )
    ),
    "under a wall": level(
        rows(("........####........", 8), (".K......####......E.", 1), ("####....####....####", 2))
        + "\n"
        + rows(("####............####", 3), (WALL * 20, 1)),
        areas=[("P", (4, 9, 12, 5), {})],
    ),
    "dirt on the bottom": level(
        rows(("." * 20, 8), (".K................E.", 1), ("####............####", 3))
        + "\n"
        + rows(("####.......d....####", 1), (WALL * 20, 1)),
        areas=[("P", (4, 9, 12, 4), {})],
    ),
    "a clog": level(
        rows(("." * 50, 6), (".K..d" + "." * 43 + "E.", 1), (WALL * 8 + "P" * 38 + WALL * 4, 3))
        + "\n"
        + WALL * 50,
        links="d0>P0",
    ),
    "a valve that floods a shaft": level(
        rows(
            ("." * 16, 3),
            ("..............E.", 1),
            ("............####", 17),
            (".K...v......####", 1),
            (WALL * 16, 1),
        ),
        links="P0>v0",
        areas=[("P", (0, 5, 12, 17), {"level": 0.0, "turned": 1.0})],
    ),
    "a valve that drains one": level(
        rows(
            ("." * 20, 4),
            (".K.v................", 1),
            ("######......########", 14),
            ("######..............", 2),
            ("######............E.", 1),
            (WALL * 20, 1),
        ),
        links="P0>v0",
        areas=[("P", (6, 5, 14, 17), {})],
    ),
    "a raft over foul water": level(
        rows(("." * 70, 6), (".K....l" + "." * 61 + "E.", 1), (WALL * 5 + "P" * 61 + WALL * 4, 3))
        + "\n"
        + WALL * 70,
        Pool={"foul": True},
    ),
    "rapids with a fall": level(
        rows(
            ("." * 90, 5),
            (".K....l" + "." * 83, 1),
            (WALL * 5 + "." * 85, 2),
            (WALL * 45 + "." * 43 + "E.", 1),
            (WALL * 45 + "." * 41 + WALL * 4, 3),
            (WALL * 90, 1),
        ),
        areas=[
            ("P", (5, 6, 40, 2), {"foul": True}),
            ("P", (45, 9, 41, 3), {"foul": True}),
            ("x", (5, 5, 81, 7), {}),
        ],
    ),
    "a chute": level(
        rows(
            ("........########............", 2),
            ("........########..........E.", 1),
            ("........########........####", 9),
            (".K......########........####", 1),
            ("####...###########...#######", 12),
            ("####.................#######", 3),
            (WALL * 28, 1),
        ),
        areas=[
            ("P", (4, 13, 17, 15), {}),
            ("x", (4, 13, 3, 15), {"dy": 20.0}),
            ("x", (4, 26, 14, 2), {"dx": 20.0}),
            ("x", (18, 13, 3, 15), {"dy": -40.0}),
        ],
    ),
}
NEEDED = {
    "a dive from a tower": "Pool",
    "three pools in a chain": "Pool",
    "a valve that floods a shaft": "Valve",
    "a valve that drains one": "Valve",
    "a raft over foul water": "LilyPad",
    "rapids with a fall": "LilyPad",
    "a chute": "Current",
}


@pytest.mark.parametrize("name", sampled(MAPS, by_default=7))
def test_it_uses_the_toy(name):
    assert wins_unhurt(MAPS[name])


@pytest.mark.parametrize("name", sampled(NEEDED))
def test_and_cannot_win_unhurt_without_it(name):
    assert not wins_unhurt(without(NEEDED[name], MAPS[name]))


@pytest.mark.parametrize(("gap", "plays"), [(10, True), (100, False)])
def test_the_toys_are_not_rehearsed_for_a_raft_that_is_asleep(gap, plays):
    world = scene(rows((".K" + "." * gap + "l...E", 1), (WALL * (gap + 7), 1)))
    assert Bench.of(world).copy().live is plays


def test_waypoints_have_it_turn_a_valve_and_turn_it_back():
    hall = level(rows(("." * 14, 4), (".K..w.v.w...E.", 1), (WALL * 14, 1)))
    valve = next(Link(each.id) for each in hall.placements if each.kind == "Valve")
    orders = iter([{"order": 0}, {"order": 1, "turned": False}])
    placements = tuple(
        replace(each, properties={"valve": valve, **next(orders)})
        if each.kind == "Waypoint"
        else each
        for each in hall.placements
    )
    hall = replace(hall, placements=placements)
    world, goals = World(hall), []
    for controls in solve(hall).controls:
        world.step(controls)
        goals.append(find(world, "Valve").winding.goal)
    assert (world.status, max(goals), goals[-1]) == ("won", 1, 0)
