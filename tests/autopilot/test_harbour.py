"""Maps that the autopilot has never seen, each of which needs one of the Harbour's toys."""

from dataclasses import replace

import pytest

from soapknights import World
from soapknights.autopilot import solve
from soapknights.autopilot.bench import Bench
from soapknights.autopilot.chart import Chart
from soapknights.autopilot.manoeuvres import press
from soapknights.autopilot.places import place_of
from soapknights.rating import rate
from soapknights.rating.attempt import Harm
from soapknights.world.knight.tuning import SMASH_SPEED
from soapknights.world.level import Link
from tests.autopilot.test_links import wins_unhurt
from tests.levels.runs import sampled, without
from tests.scenes_in_text import find, level, rows

WALL = "#"


def chasm(width, floor=".", areas=(), **properties):
    """Its banks are 6 tiles long, and their top is row 10."""
    banks = WALL * 6 + floor * width + WALL * 6
    picture = rows(("." * (width + 12), 9), (".K" + "." * (width + 8) + "E.", 1), (banks, 3))
    return level(picture, areas=areas, **properties)


def cliff(height, areas=(), sky="." * 20):
    """It begins at column 12, and its foot is row `height` + 6."""
    return level(
        rows(
            (sky, 1),
            ("." * 20, 4),
            ("..................E.", 1),
            ("............########", height - 1),
            (".K..........########", 1),
            (WALL * 20, 1),
        ),
        areas=areas,
    )


MAPS = {
    "a bridge of spray": chasm(30, areas=[("z", (6, 6, 30, 6), {})]),
    "patches of frost": chasm(36, areas=[("z", (n, 5, 4, 7), {}) for n in (11, 22, 33)]),
    "a climb in frost": cliff(16, [("z", (4, 4, 8, 18), {})]),
    "a wall to smash": level(
        rows(
            ("." * 20 + WALL * 3 + "." * 7, 8),
            ("." * 21 + "X" + "." * 8, 2),
            ("." * 15 + "K.....X......E.", 1),
            (WALL * 4 + "i" * 17 + WALL * 9, 1),
        )
    ),
    "a jump at full speed": level(
        rows(
            ("." * 62, 9),
            (".K" + "." * 58 + "E.", 1),
            (WALL * 3 + "i" * 26 + "." * 23 + WALL * 10, 2),
        )
    ),
    "a breaking floe": chasm(
        42, areas=[("i", (n, 10, 5, 1), {"cracks": 0.7}) for n in range(8, 46, 8)]
    ),
    "an icicle for a step": cliff(5, [("j", (9, 3, 2, 1), {})]),
    "icicles over foul water": level(
        rows(
            ("." * 44, 4),
            ("." * 11 + "j......j......j......j" + "." * 11, 1),
            ("." * 44, 3),
            (".K" + "." * 40 + "E.", 1),
            (WALL * 6 + "P" * 32 + WALL * 6, 4),
            (WALL * 44, 1),
        ),
        Pool={"foul": True},
    ),
    "a tailwind": chasm(24, areas=[("g", (4, 0, 28, 13), {"dx": 14.0})]),
    "a gale that comes and goes": chasm(
        6, areas=[("g", (4, 0, 10, 13), {"dx": -18.0, "rests": 1.5})]
    ),
    "an updraft": cliff(10, [("g", (7, 4, 5, 12), {"dy": -18.0})]),
    "a valve that freezes a pool": level(
        rows(
            ("." * 44, 6),
            (".K.v" + "." * 38 + "E.", 1),
            (WALL * 6 + "P" * 32 + WALL * 6, 3),
            (WALL * 44, 1),
        ),
        links="z0>v0",
        areas=[("z", (6, 7, 32, 1), {"turned": True})],
        Pool={"foul": True},
    ),
}
NEEDED = {
    "a bridge of spray": "Frost",
    "a climb in frost": "Frost",
    "an icicle for a step": "Icicle",
    "icicles over foul water": "Icicle",
    "a tailwind": "Gust",
    "an updraft": "Gust",
}


@pytest.mark.parametrize("name", sampled(MAPS, by_default=7))
def test_it_uses_the_toy(name):
    assert wins_unhurt(MAPS[name])


def test_it_stands_on_a_floe_that_is_the_only_way_down():
    air = "." * 8
    cellar = rows((air, 3), ("..K.....", 1), (air, 5), ("......E.", 1), (WALL * 8, 1))
    assert wins_unhurt(level(cellar, areas=[("i", (0, 4, 8, 1), {"cracks": 1.0})]))


@pytest.mark.parametrize("name", sampled(NEEDED))
def test_and_cannot_win_unhurt_without_it(name):
    assert not wins_unhurt(without(NEEDED[name], MAPS[name]))


@pytest.mark.parametrize("name", sampled(MAPS, by_default=0))
def test_the_model_player_has_room_to_use_it_too(name):
    rating = rate(MAPS[name], solve(MAPS[name]).controls, tries=2)
    assert rating.door_slack >= 5
    assert all(log.won for log in rating.tries)
    assert rating.mean(*Harm) <= 3


def test_a_slide_that_has_left_the_ice_is_told_from_a_slower_one():
    world = World(level(rows(("." * 20, 2), ("......K..........E..", 1), ("ii" + WALL * 18, 1))))
    for _ in range(3):
        world.step(press(1, slide=True))
    slow, chart = Bench.of(world), Chart(world.course, world.toys)
    fast = slow.copy()
    fast.knight.vx = SMASH_SPEED
    assert slow.knight.sliding
    assert place_of(fast, chart, set()) != place_of(slow, chart, set())


def test_a_waypoint_has_it_bring_down_an_icicle_that_it_has_no_use_for_yet():
    hall = level(
        rows(
            ("." * 14, 3),
            ("......j.......", 1),
            ("." * 14, 3),
            (".K..w.......E.", 1),
            (WALL * 14, 1),
        )
    )
    icicle = next(Link(each.id) for each in hall.placements if each.kind == "Icicle")
    placements = tuple(
        replace(each, properties={"icicle": icicle}) if each.kind == "Waypoint" else each
        for each in hall.placements
    )
    world = World(replace(hall, placements=placements))
    for controls in solve(world.level).controls:
        world.step(controls)
    assert world.status == "won"
    assert find(world, "Icicle").step is not None
