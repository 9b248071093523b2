"""Many generated maps, and large ones that cannot be won."""

from dataclasses import replace

import pytest

from soapknights.autopilot import solve
from soapknights.loading import CAMPAIGN
from soapknights.world.level import Placement
from tests.autopilot.random_maps import arena, journey, spoilt_journey
from tests.levels.runs import level, played, sampled


@pytest.mark.parametrize("seed", sampled(range(60), 3))
def test_it_wins_a_journey(seed):
    scene = journey(seed)
    assert played(scene, solve(scene).controls)[0].status == "won"


@pytest.mark.parametrize("seed", sampled(range(20), 2))
def test_it_beats_the_queen_in_any_arena(seed):
    assert solve(arena(seed)).won


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(4))
def test_it_names_the_one_pile_out_of_reach_on_a_long_journey(seed):
    scene = spoilt_journey(seed)
    assert solve(scene).unreached == scene.placements[-1:]


@pytest.mark.parametrize("name", sampled(CAMPAIGN))
def test_it_names_a_pile_added_far_above_a_campaign_level(name):
    pile = Placement("Dirt", (400, -400), id=9999)
    scene = replace(level(name), placements=(*level(name).placements, pile))
    assert solve(scene).unreached == (pile,)
