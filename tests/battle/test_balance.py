from functools import partial
from statistics import mean

import pytest

from soapknights.battle.heroes import CLASSES
from tests.balance.gauntlet import ACTIONS, BOONS, SEEDS, at_random, sensible, simulate


@pytest.mark.parametrize("seeds", [40, pytest.param(SEEDS, marks=pytest.mark.slow)])
@pytest.mark.parametrize("kind", CLASSES.values())
def test_the_gauntlet_rewards_sense(kind, seeds):
    tally = simulate(kind, sensible, seeds)
    assert tally.win_rate >= 0.7
    assert simulate(kind, at_random, seeds).win_rate <= 0.25
    assert 12 <= mean(tally.turns[-1]) <= 20
    assert min(map(min, tally.turns)) > 1
    unused = [action for action in ACTIONS if not tally.taken[action]]
    assert len(unused) <= (seeds < SEEDS)  # A sample may miss a rare one.


@pytest.mark.slow
def test_no_boon_is_best_for_every_class():
    def best(kind):
        return max(BOONS, key=lambda boon: simulate(kind, partial(sensible, boon=boon)).win_rate)

    assert len({best(kind) for kind in CLASSES.values()}) > 1
