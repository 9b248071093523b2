"""The knight in clean water."""

import random

import pytest

from soapknights.world.controls import Controls
from soapknights.world.events import KnightHurt, Plunged, Popped, WaterSplashed
from soapknights.world.knight import tuning
from soapknights.world.terrain import TILE
from soapknights.world.world import World
from tests.autopilot.test_marsh import MAPS
from tests.levels.runs import sampled
from tests.scenes_in_text import find, happened, hold, level, rows, scene, until

SURFACE = 21 * TILE


def lido(tower=0, depth=7, water="P" * 30, **more):
    """A pool, and a diving tower so many tiles high."""
    width = len(water) + 10
    picture = rows(
        ("." * width, 20 - tower),
        (".K".ljust(width, "."), 1),
        ("####".ljust(width, "."), tower),
        (f"####{water}######", depth),
        ("#" * width, 1),
    )
    return scene(picture, **more)


def afloat(world):
    until(world, lambda: world.knight.afloat is not None, right=True)
    hold(world, 12, right=True)
    hold(world, 8)
    return world


def next_pop(world, **pressed):
    """How many tiles over the surface it takes him."""
    knight = world.knight
    until(world, lambda: knight.submerged, **pressed)
    until(world, lambda: not knight.submerged, **pressed)
    until(world, lambda: knight.vy >= 0, **pressed)
    return (SURFACE - knight.box.bottom) / TILE


def test_he_wades_in_bobs_across_and_walks_out():
    world = afloat(lido())
    assert (world.knight.clip, world.knight.box.bottom) == ("float", SURFACE + tuning.DRAFT)
    events = hold(world, 220, right=True)
    assert (world.knight.afloat, world.knight.box.bottom) == (None, SURFACE)
    assert not happened(events, Plunged)


@pytest.mark.parametrize(("tower", "height"), [(2, 4), (5, 7), (9, 11), (16, 14)])
def test_he_shoots_out_two_tiles_higher_than_he_fell_from_up_to_a_limit(tower, height):
    assert next_pop(lido(tower, depth=10), right=True) == pytest.approx(height, abs=0.1)


@pytest.mark.parametrize(("depth", "height"), [(1, 3), (2, 6), (3, 9)])
def test_shallow_water_throws_him_less_high(depth, height):
    assert next_pop(lido(12, depth), right=True) == pytest.approx(height, abs=0.1)


def test_a_downward_slash_adds_two_tiles_more():
    world = lido(5)
    until(world, lambda: world.knight.box.bottom > SURFACE - 2 * TILE, right=True)
    hold(world, 1, down=True, slash=True)
    assert next_pop(world) == pytest.approx(9, abs=0.1)


def test_the_highest_dive_is_over_within_a_second():
    world = lido(16, depth=10)
    until(world, lambda: world.knight.submerged, right=True)
    assert until(world, lambda: not world.knight.submerged) < 60


def test_falling_back_he_settles():
    world = lido(5)
    next_pop(world, right=True)
    assert not happened(hold(world, 120), Plunged)
    assert world.knight.clip == "float"


def test_with_jump_held_he_keeps_his_height_but_gains_none():
    world = lido(5)
    next_pop(world, right=True)
    assert [round(next_pop(world, jump=True)) for _ in range(6)] == [7] * 6


def test_each_new_pool_adds_to_it():
    world = lido(2, water="#".join("P" * width for width in (11, 13, 20)))
    assert [round(next_pop(world, right=True)) for _ in range(3)] == [4, 6, 8]


def test_a_hover_sets_him_down_gently():
    world = lido(6)
    until(world, lambda: world.knight.box.bottom > SURFACE - 2 * TILE, right=True)
    events = hold(world, 10, down=True, shoot=True) + hold(world, 40)
    assert world.knight.afloat is not None
    assert not happened(events, Plunged)


def test_a_jump_from_the_water_clears_a_wall_three_tiles_high():
    world = afloat(lido(3))
    until(world, lambda: world.knight.blocked_ahead(world.terrain, -1), left=True)
    hold(world, 40, left=True, jump=True)
    assert (world.knight.on_ground, world.knight.box.bottom) == (True, SURFACE - 3 * TILE)


def test_a_slide_skims_from_bank_to_bank_without_slowing():
    world = lido()
    hold(world, 8, right=True)
    until(world, lambda: world.knight.box.left > 33 * TILE, right=True, slide=True)
    assert (world.knight.box.bottom, world.knight.vx) == (SURFACE, tuning.SLIDE_SPEED)


def test_he_skips_like_a_stone_and_faster_each_time():
    world = afloat(lido(water="P" * 70))
    for _ in range(3):
        hold(world, 4, right=True, slide=True)
        hold(world, 2, right=True, slide=True, jump=True)
        until(world, lambda: world.knight.on_ground, right=True, slide=True)
    hold(world, 2, right=True, slide=True)
    assert world.knight.chain == 3


def test_he_ducks_under_a_wall_and_comes_up_beyond_it():
    world = World(MAPS["under a wall"])
    hold(world, 60, right=True)
    hold(world, 2, down=True, jump=True)
    events = hold(world, 70, right=True)
    assert happened(events, Popped)[0].at[0] > 12 * TILE


def test_a_jump_pushes_him_down_from_a_roof():
    world = World(MAPS["under a wall"])
    world.knight.box.midtop = 10 * TILE, 11 * TILE
    hold(world, 10)
    assert world.knight.box.top == 11 * TILE
    hold(world, 6, jump=True)
    assert world.knight.box.top > 12 * TILE


def test_the_gun_does_not_reach_under_water_and_a_dive_does():
    world = World(MAPS["dirt on the bottom"])
    dirt = find(world, "Dirt")
    until(world, lambda: world.knight.box.centerx > dirt.box.left, right=True)
    events = hold(world, 60, shoot=True, aim=dirt.box.center)
    assert happened(events, WaterSplashed)
    assert dirt.health == dirt.full_health
    hold(world, 70, jump=True)
    assert dirt.cleaned


def test_shooting_out_he_strikes_what_is_over_him_unhurt():
    picture = rows(("." * 12, 8), ("......p.....", 1), (".....---....", 1), (".K..........", 1))
    world = scene(picture + "\n" + rows(("###PPPPPPP##", 4), ("#" * 12, 1)))
    world.knight.box.midbottom = 6 * TILE + 8, 11 * TILE + tuning.DRAFT
    events = hold(world, 2) + hold(world, 2, down=True, jump=True) + hold(world, 50)
    assert world.all_clean
    assert not happened(events, KnightHurt)


def test_a_mud_pool_that_is_opened_floats_him():
    world = scene(
        ".K.d......\n####....##\n##########", links="d0>~0", areas=[("~", (4, 1, 4, 1), {})]
    )
    until(world, lambda: world.all_clean, shoot=True)
    until(world, lambda: world.knight.afloat is not None, right=True)
    assert world.knight.health == world.knight.full_health


@pytest.mark.parametrize("name", MAPS)
@pytest.mark.parametrize("seed", sampled(range(8)))
def test_random_play_never_leaves_either_knight_in_a_wall(name, seed):
    world, dice = World(MAPS[name], knights=2), random.Random(seed)
    buttons = ("left", "right", "down", "jump", "slide", "shoot", "slash")
    for _ in range(40 if seed == 0 else 200):
        both = [Controls(**{each: dice.random() < 0.4 for each in buttons}) for _ in range(2)]
        for _ in range(dice.randrange(1, 25)):
            world.step(*both)
            assert all(knight.fits(world.terrain) for knight in world.living)


def test_a_copy_plays_on_alone():
    world = World(level(rows(("." * 9, 5), (".K.......", 1), ("###PPPPP#", 3), ("#" * 9, 1))))
    hold(world, 30, right=True, jump=True)
    twin = world.copy()
    assert hold(twin, 90, jump=True) == hold(world, 90, jump=True)
    assert twin.snapshot() == world.snapshot()
