"""Many generated maps, and large ones that cannot be won."""

import pytest

from soapknights.autopilot import solve
from soapknights.loading import CAMPAIGN
from tests.autopilot.random_maps import arena, journey, spoilt, spoilt_journey
from tests.levels.runs import level, played, sampled


@pytest.mark.parametrize("seed", sampled(range(60), 1))
def test_it_wins_a_journey(seed):
    scene = journey(seed)
    assert played(scene, solve(scene).controls)[0].status == "won"


@pytest.mark.parametrize("seed", sampled(range(20), 1))
def test_it_beats_the_queen_in_any_arena(seed):
    assert solve(arena(seed)).won


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(4))
def test_it_names_the_one_pile_out_of_reach_on_a_long_journey(seed):
    scene = spoilt_journey(seed)
    outcome = solve(scene)
    assert (outcome.unreached, outcome.gave_up) == (scene.placements[-1:], False)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "kind", "box"),
    [(name, "Dirt", "open") for name in CAMPAIGN]
    + [("level2", "Exit", "open"), ("level3", "BasicSlime", "shut")],
)
def test_it_names_what_is_put_out_of_reach_in_a_campaign_level(name, kind, box):
    scene = spoilt(level(name), kind, shut=box == "shut")
    outcome = solve(scene)
    assert (outcome.unreached, outcome.gave_up) == (scene.placements[-1:], False)
