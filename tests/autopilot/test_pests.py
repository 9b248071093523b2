"""The autopilot against crusts, snails and magpies, on generated maps."""

import random

import pytest

from soapknights.autopilot import solve
from soapknights.world.controls import IDLE
from soapknights.world.events import Hit, KnightHurt, Weapon
from tests.levels.runs import played, sampled
from tests.scenes_in_text import happened, level


def meadow(seed):
    """Four stretches, flat, stepped, roofed or with a perch, each with one enemy or a pair."""
    dice, height, floor = random.Random(seed), 24, 20
    columns = []

    def ground(width, top, roof=0):
        for _ in range(width):
            columns.append(["#" if row >= top or row < roof else "." for row in range(height)])

    ground(12, floor)
    columns[1][floor - 1] = "K"
    for pest in (*dice.sample("cnm", 3), dice.choice("cnm")):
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
        columns[start + width - 1][floor - 1] = dice.choice("...bprcnm")
    ground(4, floor)
    columns[-2][floor - 1] = "E"
    return level("\n".join(map("".join, zip(*columns, strict=True))))


@pytest.mark.parametrize("seed", sampled(range(60), 1))
def test_it_beats_them_unhurt_and_without_standing_about(seed):
    scene = meadow(seed)
    controls = solve(scene).controls
    world, events = played(scene, controls)
    assert world.status == "won"
    assert not happened(events, KnightHurt)
    assert controls.count(IDLE) < len(controls) / 5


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
