"""What holds for the levels downriver: each needs its toys, keeps its pace, and is fair."""

from functools import cache

import pytest

from soapknights.autopilot import solve
from soapknights.packs import shipped
from soapknights.rating import measure, rate
from soapknights.rating.attempt import Harm
from soapknights.world.tuning import TICKS_PER_SECOND
from tests.levels.runs import level, proof, without

# The classes that make each level's idea.
NEEDS = {
    "sheets": ("Sponge", "Clothesline"),
    "windmill": ("Wheel",),
    "washhouse": ("Scales",),
    "cart": ("Cart", "Sponge"),
    "boardwalk": ("Pool",),
    "temple": ("Valve",),
    "sluice": ("Valve",),
    "rapids": ("LilyPad",),
    "glowmere": ("Pool",),
    "moonwash": ("Clothesline",),
    "hotyard": ("Hotplate",),
    "chimney": ("Hotplate", "Wand"),
    "enginehall": ("Piston",),
    "pistonline": ("Piston",),
    "afterhours": ("Hotplate",),
    "quay": ("Ice",),
    "lighthouse": ("Frost",),
    "icehouse": ("Icicle", "Valve"),
    "floe": ("Ice",),
    "aurora": ("Frost",),
}

# Ticks, in the tightest press that a door needs.
LEAST_SLACK = {"laundry": 8, "marsh": 7, "boilerworks": 6, "harbour": 5}
SECRET_SLACK = 3

# The autopilot runs out of patience in these, so its failure without a toy shows little.
TOO_LONG_A_SEARCH = ("windmill", "sluice", "afterhours")

LANDS = shipped().lands[1:]
STAGES = {stage.id: stage for land in LANDS for stage in land.stages if stage.kind != "boss"}
LAND_OF = {stage.id: land.id for land in LANDS for stage in land.stages}
FIRST_LAND = [stage.id for stage in LANDS[0].stages if stage.kind == "level"]

pytestmark = pytest.mark.slow


@cache
def figures(name):
    return measure(level(name), 0, proof(name).controls)


@cache
def rating(name):
    tries = 3 if name in FIRST_LAND else 1  # A try takes up to a minute.
    return rate(level(name), proof(name).controls, tries=tries)


@pytest.mark.parametrize("name", [name for name in STAGES if name not in TOO_LONG_A_SEARCH])
def test_the_autopilot_wins_it_with_its_toys(name):
    assert solve(level(name)).won


@pytest.mark.parametrize(("name", "kind"), [(n, k) for n in STAGES for k in NEEDS[n]])
def test_it_cannot_be_won_without(name, kind):
    assert not solve(without(kind, level(name))).won


@pytest.mark.parametrize("name", STAGES)
def test_a_flawless_run_keeps_its_pace(name):
    run = figures(name)
    assert 75 <= run.ticks / TICKS_PER_SECOND <= 180
    assert run.standing < run.ticks / 10
    assert run.longest_stand < 3 * TICKS_PER_SECOND
    assert run.between_checkpoints <= 35 * TICKS_PER_SECOND


@pytest.mark.parametrize("name", STAGES)
def test_the_model_player_has_room_and_finishes(name):
    secret, tries = STAGES[name].kind == "secret", rating(name).tries
    assert rating(name).survey.ending == "won"
    assert rating(name).door_slack >= (SECRET_SLACK if secret else LEAST_SLACK[LAND_OF[name]])
    finished = [log for log in tries if log.won and (secret or len(log.game_overs) <= 1)]
    assert len(finished) > len(tries) / 2


def test_the_first_land_grows_harder():
    first, last = (rating(FIRST_LAND[each]).mean(*Harm) for each in (0, -1))
    assert last > first


@pytest.mark.parametrize("land", LANDS, ids=lambda land: land.id)
def test_a_land_is_seldom_empty(land):
    runs = [figures(stage.id) for stage in land.stages if stage.kind == "level"]
    ticks = sum(run.ticks for run in runs)
    assert sum(run.with_an_enemy for run in runs) >= 0.4 * ticks
    assert sum(run.with_two_enemies for run in runs) >= 0.15 * ticks
