from statistics import mean

import pytest

from soapknights.battle.heroes import CLASSES
from tests.balance.gauntlet import ACTIONS, SEEDS, at_random, sensible, simulate


@pytest.mark.parametrize("seeds", [40, pytest.param(SEEDS, marks=pytest.mark.slow)])
@pytest.mark.parametrize("kind", CLASSES.values())
def test_the_gauntlet_rewards_sense(kind, seeds):
    tally = simulate(kind, sensible, seeds)
    assert tally.win_rate >= 0.7
    assert simulate(kind, at_random, seeds).win_rate <= 0.25
    assert 12 <= mean(tally.turns[-1]) <= 20
    assert min(map(min, tally.turns)) > 1
    assert all(tally.taken[action] for action in ACTIONS)
