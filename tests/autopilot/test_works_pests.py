"""The autopilot and the model player against the enemies of the Boilerworks."""

from itertools import product

import pytest

from soapknights.rating import measure, rate
from soapknights.rating.attempt import Harm
from soapknights.world.events import Batted
from soapknights.world.tuning import TICKS_PER_SECOND
from tests.autopilot.test_pests import meadow, won_unhurt
from tests.levels.runs import sampled
from tests.scenes_in_text import happened, level

# Each is the foot of a hall. A `?` is an enemy, and a row goes on as it ends.
HALLS = {
    "flat": [".K...............?.", "#"],
    "ledge": [
        "..................?.",
        *["................######."] * 2,
        ".K..............######.",
        "#",
    ],
    "pit": [".K.................?.", "############....#"],
    "below": [".K.", *["#########."] * 2, "#########.......?.", "#"],
    "perch": [".................?.", "................###.", *["."] * 6, ".K.", "#"],
    "pair": [".K..............?....?.", "#"],
    "between": ["........?.......K.......?.", "#"],
    "plate": [".K...............?.", "####################HHH#"],
    "on a plate": [".K...............?.", "###############HHHHH#"],
}
# No sword could reach an ember on the perch.
CASES = [case for case in product(HALLS, "tek") if case != ("perch", "e")]


def hall(name, letter):
    foot = [row.replace("?", letter).ljust(34, row[-1]) for row in HALLS[name]]
    foot[-2] = foot[-2][:-3] + "E.."
    return level("\n".join(["#" * 34, *["." * 34] * (12 - len(foot)), *foot]))


@pytest.mark.parametrize("case", sampled(CASES, 3), ids=str)
def test_it_beats_each_unhurt_and_soon(case):
    scene = hall(*case)
    controls, _ = won_unhurt(scene)
    figures = measure(scene, 0, controls)
    assert figures.ticks < 10 * TICKS_PER_SECOND
    assert figures.longest_stand < 2.5 * TICKS_PER_SECOND


def test_it_waits_for_a_bat_on_a_floor_that_has_a_plate_far_beneath():
    scene = level("""
        ##############
        .......t......
        ..............
        ..............
        ..............
        ..............
        ..............
        ..............
        .K..........E.
        ##############
        ..............
        ..............
        ..............
        HHHHHHHHHHHHHH
    """)
    won_unhurt(scene)


@pytest.mark.parametrize("seed", sampled(range(20), 0))
def test_it_beats_them_unhurt_in_company(seed):
    won_unhurt(meadow(seed, "tek"))


def test_it_calls_down_a_bat_and_bats_down_a_stoker_that_it_cannot_reach():
    picture = [
        "#" * 30,
        ".......t".ljust(30, "."),
        *["." * 30] * 16,
        ".K" + "." * 26 + "E.",
        "#" * 30,
    ]
    picture[9:11] = "k".center(30, "."), "####".center(30, ".")
    _, events = won_unhurt(level("\n".join(picture)))
    assert len(happened(events, Batted)) == 2


@pytest.mark.slow
@pytest.mark.parametrize("letter", "tek")
def test_an_ordinary_player_takes_less_than_a_hit_a_fight(letter):
    hits = []
    for scene in (hall(*case) for case in CASES if case[1] == letter):
        rating = rate(scene, won_unhurt(scene)[0], tries=3)
        assert all(each.won for each in rating.tries)
        hits.append(rating.mean(*Harm))
    assert sum(hits) < len(hits)
