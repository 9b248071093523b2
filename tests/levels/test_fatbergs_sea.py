"""The whole fight with the Fatberg."""

from dataclasses import replace

import pytest

from soapknights import Controls, World
from soapknights.autopilot import solve
from soapknights.world.bosses.fatberg import GLIDE_TICKS
from soapknights.world.events import KnightHurt
from soapknights.world.terrain import TILE
from soapknights.world.tuning import TICKS_PER_SECOND
from tests.levels.runs import level, played, proof, sampled, without
from tests.scenes_in_text import find, happened, hold
from tests.world import bots
from tests.world.mountaineer import Mountaineer
from tests.world.test_fatberg import fight, light

pytestmark = pytest.mark.slow


def begun(seed=0, knights=1):
    world = World(level("fatberg"), seed, knights)
    return world, find(world, "Fatberg")


def test_its_route_is_flawless_and_takes_most_of_two_minutes():
    route = proof("fatberg")
    world, events = played(level("fatberg"), route.controls, route.seed)
    assert (world.status, happened(events, KnightHurt)) == ("won", [])
    assert 105 <= world.tick / TICKS_PER_SECOND <= 120


def test_the_autopilot_wins_by_its_advice():
    assert solve(level("fatberg")).won


def leaping(world, berg, ticks=240):
    """The highest that his sword could sweep, jumping and firing down."""
    knight, tops = world.knight, []
    for _ in range(ticks):
        berg.reel("idle", 9, world)  # A knock would throw him up.
        firing = not knight.on_ground and knight.vy > -1
        world.step(Controls(jump=bots.hopping(knight), down=firing, shoot=firing))
        tops.append(knight.box.bottom - 38)
    return min(tops)


def test_its_nose_is_out_of_reach_from_a_sponge_that_is_not_wrung():
    world, berg = fight()
    sponge = find(world, "Sponge")
    world.knight.carry_to(sponge.box.midtop, world.course)
    assert leaping(world, berg) >= berg.box.bottom
    assert sponge.spent(world.tick)


@pytest.mark.parametrize(
    ("toy", "health", "column", "height"),
    [("Frost", 18, 20, 0), ("Hotplate", 12, 7, 22), ("Gust", 6, 9, 47)],
)
def test_each_stop_on_its_body_needs_its_toy(toy, health, column, height):
    def reach(scene):
        world, berg = fight(2, scene=scene)
        berg.health = health
        world.knight.carry_to((column * TILE, berg.anatomy.feet[1] - height * TILE), world.course)
        hold(world, GLIDE_TICKS * (toy != "Hotplate"), assists=bots.SAFE)
        return leaping(world, berg, 300), berg.box.bottom

    (bare, nose), (helped, _) = reach(without(toy, level("fatberg"))), reach(level("fatberg"))
    assert bare >= nose
    assert helped < bare - 3 * TILE


@pytest.mark.parametrize("flooded", [False, True])
def test_only_the_whole_sea_throws_him_at_its_heart(flooded):
    world, berg = fight(3)
    light(world)
    if flooded:
        find(world, "Valve").turn(world)
    berg.reel("idle", 300, world)
    hold(world, 100)
    world.knight.carry_to((berg.nose[0], berg.box.top), world.course)
    hold(world, 120)
    assert (berg.health < berg.full_health) == flooded


@pytest.mark.parametrize("bot", sampled([bots.mashing_the_sword, bots.pacing, bots.bouncing]))
def test_a_thoughtless_bot_never_ends_the_first_phase(bot):
    world, berg = begun()
    world.knight.box.centerx = berg.feet[0]
    assert not bots.beats(bot, world, berg)
    assert (berg.awake, berg.phase) == (True, berg.phases[0])


@pytest.mark.parametrize("weapon", ["shoot", "slash"])
@pytest.mark.parametrize("column", [0, 8, 20])
def test_no_spot_on_the_ice_is_safe_to_stand_on(weapon, column):
    world, berg = fight()
    spot = column * TILE + 8, berg.anatomy.feet[1]
    assert not bots.beats(bots.standing(spot, weapon), world, berg)
    assert (world.status, berg.health) == ("lost", berg.full_health)


def test_a_bot_with_a_keyboard_and_a_slow_reaction_wins_more_often_than_not():
    assert sum(bots.beats(Mountaineer(), *begun(seed), ticks=12_000) for seed in range(5)) > 2


def test_he_wins_with_a_second_knight_who_does_nothing():
    bot = Mountaineer()

    def assisted(world, berg):
        return replace(bot(world, berg), assists=bots.SAFE)

    assert bots.beats(assisted, *begun(knights=2), ticks=20_000)
