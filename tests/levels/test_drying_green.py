"""The fight with the Mangle, in its own arena."""

from dataclasses import replace
from functools import reduce
from itertools import count

import pytest

from soapknights import World
from soapknights.autopilot import solve
from soapknights.world.events import KnightHurt
from soapknights.world.tuning import TICKS_PER_SECOND
from tests.levels.runs import level, played, proof, sampled, without
from tests.scenes_in_text import find, happened, until
from tests.world import bots
from tests.world.washer import Washer

# Of the autopilot's reports: nearly twice what it needs with every toy.
EFFORT = 600


class TiredError(Exception):
    pass


def fight(seed=0):
    world = World(level("mangle"), seed)
    return world, find(world, "Mangle")


@pytest.mark.slow
def test_its_route_is_flawless_and_takes_one_to_two_minutes():
    world, events = played(level("mangle"), proof("mangle").controls)
    assert (world.status, happened(events, KnightHurt)) == ("won", [])
    assert 60 <= world.tick / TICKS_PER_SECOND <= 120


@pytest.mark.slow
@pytest.mark.parametrize(
    "toys", [(), ("Sponge",), ("Clothesline",), ("Wheel", "MovingPlatform", "Scales")], ids=str
)
def test_the_autopilot_wins_only_with_every_toy(toys):
    green, reports = level("mangle"), count()
    frail = tuple(
        replace(each, properties={"health": 6}) if each.kind == "Mangle" else each
        for each in green.placements
    )
    green = reduce(lambda rest, toy: without(toy, rest), toys, replace(green, placements=frail))

    def tire(_progress):
        if next(reports) > EFFORT:
            raise TiredError

    try:
        won = solve(green, report=tire).won
    except TiredError:
        won = False
    assert won == (not toys)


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
