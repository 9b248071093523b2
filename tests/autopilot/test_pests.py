"""The autopilot against the enemies of the Meadows and the Marsh, on generated maps."""

import random

import pytest

from soapknights.autopilot import solve
from soapknights.world.controls import IDLE
from soapknights.world.events import Bounced, Hit, KnightHurt, Weapon
from tests.levels.runs import played, sampled
from tests.scenes_in_text import happened, level, rows

WATERS = ("clean", "foul", "pad")


def meadow(seed, pests="cnm"):
    """Four stretches, flat, stepped, roofed or with a perch, each with one enemy or a pair."""
    dice, height, floor = random.Random(seed), 24, 20
    columns = []

    def ground(width, top, roof=0):
        for _ in range(width):
            columns.append(["#" if row >= top or row < roof else "." for row in range(height)])

    ground(12, floor)
    columns[1][floor - 1] = "K"
    for pest in (*dice.sample(pests, 3), dice.choice(pests)):
        shape, width = dice.choice(["flat", "step", "roof", "perch", "plank"]), dice.randint(10, 16)
        if shape == "step":
            floor = min(max(floor + dice.choice((-3, -2, 2, 3)), 15), 21)
        start = len(columns)
        ground(width, floor, roof=floor - dice.randint(5, 8) if shape == "roof" else 0)
        ground(3, floor)
        spot, rise = start + width // 2, 2 if shape in ("perch", "plank") else 0
        for column in range(spot - 1, spot + dice.randint(1, 3)) if rise else ():
            columns[column][floor - 2 : floor] = "##" if shape == "perch" else "-."
        columns[spot][floor - rise - 1] = pest
        columns[start + width - 1][floor - 1] = dice.choice("...bpr" + pests)
    ground(4, floor)
    columns[-2][floor - 1] = "E"
    return level("\n".join(map("".join, zip(*columns, strict=True))))


def marsh(seed):
    """Three pools, clean, foul, or foul and wide with a lily pad, each with one enemy."""
    dice, areas = random.Random(seed), []
    columns = ["." * 14 + "#" * 8] * 6
    for pest, water in zip(*(dice.sample(each, 3) for each in ("fao", WATERS)), strict=True):
        width = dice.randint(*{"clean": (7, 14), "foul": (4, 6), "pad": (22, 26)}[water])
        start, depth = len(columns), dice.randint(3, 7)
        spot = start + width // 2, (dice.randint(10, 14) if pest == "o" else 13 + depth)
        areas.append(("P", (start, 14, width, depth), {"foul": water != "clean"}))
        arc = {"height": dice.uniform(2, 4), "across": dice.randint(-3, 3), "delay": dice.random()}
        areas.append((pest, (*spot, 1, 1), arc if pest == "f" else {}))
        if water == "pad":
            areas.append(("l", (start + 1, 13, 1, 1), {}))
        columns += ["." * (14 + depth) + "#" * (8 - depth)] * width + columns[:6]
    areas += [("K", (1, 13, 1, 1), {}), ("E", (len(columns) - 2, 13, 1, 1), {})]
    return level("\n".join(map("".join, zip(*columns, strict=True))), areas=areas)


def won_unhurt(scene):
    """Its controls, and all that happened."""
    controls = solve(scene).controls
    world, events = played(scene, controls)
    assert world.status == "won"
    assert not happened(events, KnightHurt)
    return controls, events


@pytest.mark.parametrize(
    "case",
    sampled([*((seed, "cnm") for seed in range(60)), *((seed, "aoa") for seed in range(15))]),
)
def test_it_beats_them_unhurt_and_without_standing_about(case):
    controls, _ = won_unhurt(meadow(*case))
    assert controls.count(IDLE) < len(controls) / (5 if case[1] == "cnm" else 3)


@pytest.mark.parametrize("seed", sampled(range(8), 0))
def test_it_beats_them_over_water_and_from_a_lily_pad(seed):
    won_unhurt(marsh(seed))


@pytest.mark.parametrize("count", sampled([2, 3, 4, 5], 0))
def test_it_crosses_foul_water_on_leapers(count):
    """Too wide to jump, or with four to hover. Each must be washed, so he also comes back."""
    width = 6 * count + 4
    fish = [("f", (9 + 6 * n, 11, 1, 1), {"delay": 0.9 * (n % 2)}) for n in range(count)]
    picture = rows(
        ("." * (width + 8), 9), (".K" + "." * (width + 4) + "E.", 1), (f"####{'P' * width}####", 3)
    )
    scene = level(
        picture + "\n" + "#" * (width + 8), areas=fish, Pool={"foul": True}, Leaper={"beat": 1.8}
    )
    _, events = won_unhurt(scene)
    assert len(happened(events, Bounced)) >= 3 * count


def test_it_does_not_wait_under_a_puffer_that_cannot_see_it():
    picture = rows(
        ("." * 24, 2),
        ("." * 12 + "o" + "." * 11, 1),
        ("." * 24, 12),
        (".K.v" + "." * 18 + "E.", 1),
        ("#" * 24, 1),
    )
    pool = ("P", (0, 8, 24, 8), {"level": 0.0, "turned": 1.0})
    controls, _ = won_unhurt(level(picture, links="P0>v0", areas=[pool]))
    assert len(controls) < 900


def test_it_climbs_by_a_puffer_that_stays():
    picture = rows(
        ("..............", 4),
        ("............E.", 1),
        ("..........####", 8),
        (".K.....o..####", 1),
        ("##############", 1),
    )
    won_unhurt(level(picture, Puffer={"stays": True}))


def test_it_pounces_on_a_snail_that_no_slide_can_reach():
    scene = level("""
        ....................
        ....................
        ....................
        ....................
        ....................
        ...........n........
        ..........##........
        .K........##......E.
        ####################
    """)
    world, events = played(scene, solve(scene).controls)
    assert world.status == "won"
    assert not happened(events, KnightHurt)


def test_it_jumps_to_spray_a_magpie_that_would_fall_into_a_pit():
    scene = level("""
        ........................
        ........................
        ........................
        ........................
        ........................
        ........................
        .E.K..........m.........
        #######.................
        #######.................
        #######.................
        #######.................
    """)
    world, events = played(scene, solve(scene).controls)
    assert world.status == "won"
    assert [hit.weapon for hit in happened(events, Hit)] == [Weapon.WATER] * 3
