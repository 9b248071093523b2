"""The fight with the Boiler, in its own hall."""

from dataclasses import replace

import pytest

from soapknights import Controls, World
from soapknights.world.events import Batted, KnightHurt, Weapon
from soapknights.world.tuning import TICKS_PER_SECOND
from tests.levels.runs import level, played, proof, sampled
from tests.scenes_in_text import find, happened, hold, until
from tests.world import bots
from tests.world.fireman import Fireman
from tests.world.test_boiler import light, served


def fight(seed=0):
    """With the lamps lit, which a thoughtless bot would never get as far as."""
    world = World(level("boiler"), seed)
    light(world)
    return world, find(world, "Boiler")


def hanging(phase):
    return served(phase, hall=level("boiler"))


@pytest.mark.slow
def test_its_route_is_flawless_and_takes_one_to_two_minutes():
    route = proof("boiler")
    world, events = played(level("boiler"), route.controls, route.seed)
    assert (world.status, happened(events, KnightHurt)) == ("won", [])
    assert 60 <= world.tick / TICKS_PER_SECOND <= 120


def test_the_checkpoint_is_lit_before_it_wakes():
    world = World(level("boiler"))
    until(world, lambda: world.checkpoint, limit=5)
    assert not find(world, "Boiler").awake


def highest_blade(world, steer, ticks=240):
    """The top of all that his sword could sweep. Nothing hurts him."""
    tops = []
    for _ in range(ticks):
        world.step(Controls(**steer(world.knight), assists=bots.SAFE))
        tops.append(world.knight.box.bottom - 38)
    return min(tops)


@pytest.mark.parametrize("phase", sampled([1, 2, 3]))
def test_the_clinker_is_out_of_reach_without_the_toy_of_its_phase(phase):
    """He jumps and takes the plate's burn. Later he has its steam, and then a bubble alone."""
    world, boiler = hanging(phase)
    plate, wand, lowest = find(world, "Hotplate"), find(world, "Wand"), boiler.parts()[0].bottom

    def leaping(knight):
        way = bots.toward(world, plate.box.centerx)
        return {**way, "jump": bots.hopping(knight), "shoot": phase > 1, "aim": plate.feet}

    def pouncing(knight):
        bubble, falling = wand.waft.box(world.tick), knight.vy > 0
        slash = falling and knight.box.bottom > bubble.top - 30
        way = bots.toward(world, bubble.centerx)
        return {**way, "jump": bots.hopping(knight), "down": slash, "slash": slash}

    if phase == 3:
        world.knight.box.midbottom = wand.feet
        wand.take_hit(world, 1, Weapon.WATER, wand.ring, 1)
        assert lowest < highest_blade(world, pouncing) < plate.column.top - 38
        until(world, lambda: not wand.waft, assists=bots.SAFE)
    world.knight.box.midbottom = plate.box.midtop
    assert highest_blade(world, leaping) >= lowest


@pytest.mark.parametrize("phase", sampled([1, 2, 3], by_default=0))
def test_a_slash_at_the_clinker_has_a_fifth_of_a_second_to_spare(phase):
    """The bot takes him up, and then one press is tried on each tick of his flight."""
    (world, boiler), bot, good = hanging(phase), Fireman(), []
    while not good or good[-1] == world.tick - 1:
        assert world.tick < 900
        if world.knight.box.top < boiler.perch.at[1] + 140:
            twin = world.copy()
            events = hold(twin, 1, slash=True, assists=bots.SAFE) + hold(
                twin, 10, assists=bots.SAFE
            )
            good += [world.tick] * (
                bool(happened(events, Batted)) and not find(twin, "Boiler").hanging
            )
        world.step(replace(bot(world, boiler), slash=False, assists=bots.SAFE))
        if len(good) >= 60:
            break
    assert len(good) >= 12


@pytest.mark.parametrize(
    "bot", sampled([bots.mashing_the_sword, bots.pacing, bots.bouncing], by_default=0)
)
def test_a_thoughtless_bot_never_ends_a_phase(bot):
    world, boiler = fight()
    assert not bots.beats(bot, world, boiler)
    assert (boiler.awake, boiler.phase) == (True, boiler.phases[0])


@pytest.mark.slow
@pytest.mark.parametrize("weapon", ["shoot", "slash"])
def test_no_spot_is_safe_to_stand_and_win_from(weapon):
    for spot in bots.footholds(level("boiler").terrain, (0, 9, 16, 20)):
        world, boiler = fight()
        assert not bots.beats(bots.standing(spot, weapon), world, boiler, ticks=3600), spot
        assert boiler.phase is boiler.phases[0]


@pytest.mark.slow
def test_a_bot_with_a_keyboard_and_a_slow_reaction_wins_more_often_than_not():
    assert sum(bots.beats(Fireman(), *fight(seed), ticks=9000) for seed in range(8)) > 4
