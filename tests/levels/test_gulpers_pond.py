"""The fight with Old Gulper, in his own pond."""

import pytest

from soapknights import Controls, World
from soapknights.world.events import KnightHurt
from soapknights.world.tuning import TICKS_PER_SECOND
from tests.levels.runs import level, played, proof, sampled, without
from tests.scenes_in_text import find, happened, until
from tests.world import bots
from tests.world.angler import Angler


def fight(seed=0):
    world = World(level("gulper"), seed)
    return world, find(world, "Gulper")


def diving(world, boss):
    """He leaps for the fish from wherever he is, and holds jump for a second dive."""
    return Controls(**bots.toward(world, boss.box.centerx), jump=bots.hopping(world.knight))


@pytest.mark.slow
def test_his_route_is_flawless_and_takes_one_to_two_minutes():
    world, events = played(level("gulper"), proof("gulper").controls)
    assert (world.status, happened(events, KnightHurt)) == ("won", [])
    assert 60 <= world.tick / TICKS_PER_SECOND <= 120


def test_the_checkpoint_is_lit_before_he_wakes():
    world, gulper = fight()
    until(world, lambda: world.checkpoint, limit=5)
    assert not gulper.awake


@pytest.mark.slow
def test_with_no_pad_even_a_knight_who_cannot_be_hurt_never_frees_the_valve():
    world = World(without("LilyPad", level("gulper")))
    gulper, valve = find(world, "Gulper"), find(world, "Valve")
    for tick in range(2400):
        goal = gulper.parts()[0] if tick < 1800 else valve.box
        pressed = {"shoot": tick < 1800, "slash": tick % 40 == 0, "jump": tick % 50 > 0}
        way = bots.toward(world, goal.centerx, within=20)
        world.step(Controls(**way, **pressed, aim=goal.center, assists=bots.SAFE))
    assert (gulper.awake, gulper.queasy, valve.shut) == (True, 0, True)


@pytest.mark.parametrize(
    "bot", sampled([bots.mashing_the_sword, bots.pacing, bots.bouncing, diving])
)
def test_a_thoughtless_bot_never_hurts_him(bot):
    world, gulper = fight()
    assert not bots.beats(bot, world, gulper)
    assert (gulper.awake, gulper.phase, gulper.bar) == (True, gulper.phases[0], 1)


@pytest.mark.slow
@pytest.mark.parametrize("weapon", ["shoot", "slash"])
def test_no_spot_is_safe_to_stand_and_win_from(weapon):
    for spot in bots.footholds(level("gulper").terrain, (5, 20, 42, 54)):
        assert not bots.beats(bots.standing(spot, weapon), *fight(), ticks=2400), spot


@pytest.mark.slow
def test_a_bot_with_a_slow_reaction_wins_more_often_than_not():
    assert sum(bots.beats(Angler(), *fight(seed), ticks=9000) for seed in range(5)) >= 3
