"""The fight with the Mangle, in its own arena."""

import pytest

from soapknights import World
from soapknights.world.events import KnightHurt
from soapknights.world.tuning import TICKS_PER_SECOND
from tests.levels.runs import level, played, proof, sampled
from tests.scenes_in_text import find, happened, until
from tests.world import bots
from tests.world.washer import Washer


def fight(seed=0):
    world = World(level("mangle"), seed)
    return world, find(world, "Mangle")


@pytest.mark.slow
def test_its_route_is_flawless_and_takes_one_to_two_minutes():
    world, events = played(level("mangle"), proof("mangle").controls)
    assert (world.status, happened(events, KnightHurt)) == ("won", [])
    assert 60 <= world.tick / TICKS_PER_SECOND <= 120


def test_the_checkpoint_is_lit_before_it_wakes():
    world, mangle = fight()
    until(world, lambda: world.checkpoint, limit=5)
    assert not mangle.awake


@pytest.mark.parametrize("bot", sampled([bots.mashing_the_sword, bots.pacing, bots.bouncing]))
def test_a_thoughtless_bot_never_hurts_it(bot):
    world, mangle = fight()
    assert not bots.beats(bot, world, mangle)
    assert (mangle.awake, mangle.phase, mangle.bar) == (True, mangle.phases[0], 1)


@pytest.mark.slow
@pytest.mark.parametrize("weapon", ["shoot", "slash"])
def test_no_spot_is_safe_to_stand_and_win_from(weapon):
    for spot in bots.footholds(level("mangle").terrain, range(1, 40, 4)):
        assert not bots.beats(bots.standing(spot, weapon), *fight(), ticks=3000), spot


@pytest.mark.slow
def test_a_bot_with_a_slow_reaction_wins_more_often_than_not():
    assert sum(bots.beats(Washer(), *fight(seed), ticks=9000) for seed in range(7)) >= 4
