"""Frost, ice, icicles and gusts, with one another and with the earlier lands' toys."""

import pytest

from soapknights.world.controls import Controls
from soapknights.world.events import Froze, KnightHurt, Weapon
from soapknights.world.knight import tuning
from soapknights.world.terrain import TILE
from soapknights.world.toys import icicle
from soapknights.world.world import World
from tests.autopilot.test_harbour import MAPS, chasm
from tests.scenes_in_text import find, happened, hold, level, rows, until
from tests.world.test_boiler_toys import FLOOR, highest, spray, yard
from tests.world.test_sweeps import mashing

COLD = ("z", (0, 0, 30, 14), {})


def jump_length(world, **pressed):
    start = world.knight.box.x
    hold(world, 1, jump=True, **pressed)
    until(world, lambda: world.knight.on_ground, jump=True, **pressed)
    return world.knight.box.x - start


@pytest.mark.parametrize("slide", [False, True])
def test_both_knights_cross_on_the_bridge_that_one_sprays(slide):
    world = World(MAPS["a bridge of spray"], knights=2)
    for tick in range(230):
        world.step(
            Controls(right=True, shoot=True, slide=slide and tick > 15), Controls(right=True)
        )
        assert {each.box.bottom for each in world.knights} == {10 * TILE}
    assert all(each.box.left > 36 * TILE for each in world.knights)


@pytest.mark.parametrize("delay", range(tuning.FIRE_TICKS))
@pytest.mark.parametrize("firing", [False, True])
def test_a_slide_that_comes_down_in_frost_is_caught_if_he_is_firing(firing, delay):
    world = World(chasm(30, areas=[("z", (8, 11, 28, 1), {})]))
    hold(world, 16, right=True)
    for tick in range(60):
        world.step(Controls(right=True, slide=True, jump=tick > 4, shoot=firing and tick >= delay))
    assert (world.knight.gliding and world.knight.box.bottom == 12 * TILE) == firing


def test_a_ledge_lasts_as_long_as_it_says():
    world = World(chasm(30, areas=[("z", (6, 6, 30, 6), {"lasts": 2.0})]))
    frost = find(world, "Frost")
    hold(world, 1, shoot=True)
    until(world, lambda: frost.ice)
    assert until(world, lambda: not frost.ice) == 120
    assert world.terrain.rows == world.level.terrain.rows


def test_spray_along_a_floor_does_not_freeze():
    world = yard(".K.....d", areas=[COLD])
    assert not happened(hold(world, 140, shoot=True), Froze)
    assert world.all_clean


@pytest.mark.parametrize("late", range(14, 30, 3))
def test_a_jump_and_a_shot_downward_leave_him_standing_on_ice(late):
    world = yard("....K", areas=[COLD])
    hold(world, late, jump=True)
    hold(world, 4, down=True, shoot=True)
    until(world, lambda: world.knight.on_ground)
    assert FLOOR - world.knight.box.bottom in (2 * TILE, 3 * TILE)


@pytest.mark.parametrize("shoot", [False, True])
def test_down_and_jump_drop_him_through_his_ledge_unless_he_is_firing(shoot):
    world = yard("....K", areas=[COLD])
    hold(world, 20, jump=True)
    hold(world, 4, down=True, shoot=True)
    until(world, lambda: world.knight.on_ground)
    ledge = world.knight.box.bottom
    hold(world, 6, jump=True, down=True, shoot=shoot)
    assert (world.knight.box.bottom < ledge) == shoot


def test_steam_melts_a_ledge():
    world = yard("....K", "###HHH", areas=[COLD], Hotplate={"lift": 6.0})
    world.knight.box.y -= 3 * TILE + 4
    hold(world, 1)
    hold(world, 4, down=True, shoot=True)
    assert find(world, "Frost").ice
    find(world, "Hotplate").take_hit(world, 1, Weapon.WATER, (0, 0), 0)
    hold(world, 2)
    assert not find(world, "Frost").ice


def test_a_valve_puts_a_lid_on_a_foul_pool_and_takes_it_off():
    world = World(MAPS["a valve that freezes a pool"])
    for frozen in (True, False):
        hold(world, 1, slash=True)
        hold(world, 100)
        assert bool(happened(hold(world.copy(), 120, right=True), KnightHurt)) != frozen


def test_frost_stills_a_fountain_and_a_bubble():
    world = yard(
        ".K..Y", areas=[("F", (0, 8, 3, 6), {}), ("z", (0, 0, 3, 14), {}), ("z", (8, 0, 9, 14), {})]
    )
    spray(world, "Wand")
    hold(world, 240)
    assert world.knight.box.bottom == FLOOR
    assert find(world, "Wand").waft.box(world.tick).centerx == pytest.approx(8 * TILE, abs=TILE)


def test_walking_on_ice_is_walking_on_stone():
    on_ice, on_stone = yard("....K", "i" * 30), yard("....K")
    for ticks, pressed in ((40, {"right": True}), (10, {}), (25, {"left": True}), (10, {})):
        for world in (on_ice, on_stone):
            hold(world, ticks, **pressed)
        assert on_ice.knight.feet == on_stone.knight.feet


def test_a_slide_gathers_speed_on_it():
    world = yard(".K", "i" * 30)
    hold(world, 60, right=True, slide=True)
    assert world.knight.vx == tuning.ICE_SPEED


@pytest.mark.parametrize(("run_up", "smashed"), [(3, False), (6, True)])
def test_only_a_fast_slide_smashes_a_wall_and_it_loses_no_speed(run_up, smashed):
    wall, gate = ("X", (2 + run_up, 10, 1, 4), {}), ("G", (28, 10, 1, 4), {})
    world = yard(".K", "i" * 30, "X0>G0", [wall, gate])
    hold(world, 40, right=True, slide=True)
    hold(world, 1, slash=not smashed, right=True, slide=True)
    assert find(world, "Gate").opened == smashed
    assert (world.knight.vx > tuning.SMASH_SPEED) == smashed


def test_a_hotplate_melts_one():
    world = yard(".K", "##########HHH", areas=[("X", (13, 10, 1, 4), {})])
    hold(world, 80)
    assert not world.course.loose


def test_a_floe_bears_him_for_a_moment_and_comes_back():
    world = World(chasm(10, areas=[("i", (6, 10, 10, 1), {"cracks": 0.5})]))
    floe = find(world, "Ice")
    until(world, lambda: floe.clip == "crack", right=True)
    hold(world, 10, right=True)
    assert 10 + until(world, lambda: not world.course.loose) == 30
    hold(world, 150)
    assert world.course.loose
    assert world.knight.box.right <= 6 * TILE


def cave(things=".K", ground="#" * 30, areas=()):
    return yard(things, ground, areas=[("j", (5, 8, 2, 1), {}), *areas])


def shoot_it_down(world):
    hold(world, 1, shoot=True, aim=find(world, "Icicle").home.center)
    return hold(world, 70)


def test_an_icicle_cleans_what_it_falls_on_and_is_then_a_step():
    world = cave("...K.d")
    shoot_it_down(world)
    assert world.all_clean
    hold(world, 20, right=True, jump=True)
    until(world, lambda: world.knight.on_ground)
    assert FLOOR - world.knight.box.bottom == icicle.STANDS


def test_it_hurts_one_who_stays_under_it():
    world = cave(".....K")
    world.knight.box.centerx = 6 * TILE
    assert len(happened(shoot_it_down(world), KnightHurt)) == 1


def test_it_floats_and_another_grows():
    world = cave(areas=[("P", (4, 11, 4, 3), {"foul": True})])
    shoot_it_down(world)
    assert find(world, "Icicle").step == 11 * TILE - icicle.FREEBOARD
    hold(world, icicle.GROWING_TICKS)
    assert find(world, "Icicle").present


def test_one_that_falls_out_of_the_level_comes_back():
    world = World(chasm(10, areas=[("j", (7, 6, 2, 1), {})]))
    shoot_it_down(world)
    hold(world, icicle.GROWING_TICKS)
    assert (find(world, "Icicle").present, world.course.tracks) == (True, {})


def windy(**gust):
    return yard("..........K", areas=[("g", (0, 0, 30, 14), gust)])


def test_a_gust_bends_a_jump_but_never_moves_him_on_his_feet():
    calm, world = jump_length(yard("..........K"), right=True), windy()
    feet = world.knight.feet
    hold(world, 60)
    assert world.knight.feet == feet
    assert jump_length(world, right=True) > 1.5 * calm
    assert jump_length(windy(dx=-6.0), right=True) < 0.5 * calm


def test_an_updraft_makes_a_jump_higher():
    assert highest(windy(dy=-10.0), 60, jump=True) > 1.5 * highest(yard(".K"), 60, jump=True)


def test_one_that_rests_is_calm_between():
    world = windy(blows=1.0, rests=2.0)
    hold(world, 70)
    assert jump_length(world) == 0
    hold(world, 180 - world.tick)
    assert jump_length(world) > TILE


def test_it_bends_his_spray():
    world = windy(dy=-6.0)
    hold(world, 12, shoot=True)
    assert min(drop.vy for drop in world.drops) < -0.5


def test_it_carries_a_bubble():
    world = yard(".K..Y", areas=[("g", (0, 0, 30, 14), {"dy": -6.0})])
    spray(world, "Wand")
    hold(world, 90)
    assert find(world, "Wand").waft.box(world.tick).bottom < FLOOR - 4 * TILE


@pytest.mark.parametrize("seed", range(4))
def test_random_play_among_them_all_never_leaves_either_knight_in_a_wall(seed):
    picture = rows(
        ("#" * 30, 1), ("." * 30, 10), ("..v.K" + "." * 25, 1), ("iiiiiiiii" + "." * 21, 3)
    )
    areas = [
        ("P", (9, 12, 21, 3), {"turned": 0.4}),
        ("z", (6, 2, 14, 11), {}),
        ("i", (21, 11, 3, 2), {"cracks": 0.3}),
        ("X", (8, 9, 1, 3), {}),
        ("j", (14, 3, 2, 1), {}),
        ("g", (0, 0, 30, 12), {"dx": 20.0, "dy": -12.0, "rests": 1.0}),
    ]
    world = World(level(picture + "\n" + "#" * 30, "P0>v0 z0>v0", areas), knights=2)
    for first, second in zip(mashing(seed, 2000), mashing(seed + 9, 2000), strict=True):
        world.step(first, second)
        assert all(each.fits(world.terrain) for each in world.living)
