"""Pools, valves, lily pads and currents, with one another and with the Laundry's toys."""

import pytest

from soapknights.world.controls import IDLE, Controls
from soapknights.world.events import KnightHurt, Popped
from soapknights.world.knight import tuning
from soapknights.world.setup import surveyor_of
from soapknights.world.terrain import TILE
from soapknights.world.world import World
from tests.autopilot.test_marsh import MAPS
from tests.scenes_in_text import find, happened, hold, level, rows, until, walk_to


def lock(floor=".K.v................", links="P0>v0", areas=(), knights=1, **pool):
    """A dry lock 12 tiles high, which its valve fills to 8."""
    water = ("P", (0, 4, 20, 8), {"level": 0.0, "turned": 1.0} | pool)
    picture = rows(("." * 20, 11), (floor, 1), ("#" * 20, 1))
    return World(level(picture, links, [water, *areas]), knights=knights)


def turn(world, ticks=120):
    return hold(world, 1, slash=True) + hold(world, ticks)


def surface(world):
    return world.course.basins[find(world, "Pool").number].top


def board(name):
    world = World(MAPS[name])
    until(world, lambda: world.knight.box.centerx > 3 * TILE + 8, right=True)
    hold(world, 14, right=True, jump=True)
    until(world, lambda: world.knight.on_ground)
    pad = find(world, "LilyPad")
    assert world.knight.riding == pad.number
    return world, pad


def test_a_pool_is_foul_until_its_clog_is_washed():
    foul, clean = World(MAPS["a clog"]), World(MAPS["a clog"])
    until(clean, lambda: clean.all_clean, shoot=True)
    assert happened(hold(foul, 90, right=True), KnightHurt)
    assert not happened(hold(clean, 90, right=True), KnightHurt)


def test_a_valve_fills_a_pool_and_lifts_both_knights():
    world = lock(knights=2)
    turn(world)
    assert [each.box.bottom for each in world.knights] == [4 * TILE + tuning.DRAFT] * 2


def test_water_does_not_turn_it():
    world = lock()
    hold(world, 120, shoot=True)
    assert surface(world) == 12 * TILE


def test_a_dive_turns_it_back_and_he_comes_down_with_the_water():
    world = lock(level=0.0, turned=0.5)
    turn(world)
    walk_to(world, "Valve")
    hold(world, 70, jump=True)
    hold(world, 160)
    assert (surface(world), world.knight.box.bottom) == (12 * TILE, 12 * TILE)
    assert (world.knight.afloat, world.knight.submerged) == (None, False)


def test_one_valve_fills_one_pool_as_it_drains_another_however_far_off():
    picture = rows(("." * 300, 5), (".K.v".ljust(300, "."), 1), ("#" * 300, 1))
    pools = [("P", (10, 2, 5, 4), {}), ("P", (290, 2, 5, 4), {"level": 0.25, "turned": 0.75})]
    world = World(level(picture, "P0>v0 P1>v0", pools))
    turn(world)
    assert [water.height // TILE for water in world.course.waters.values()] == [0, 3]


def test_a_valve_that_something_names_is_stuck_until_then():
    world = lock(".K.v........d.......", "P0>v0 d0>v0")
    turn(world)
    assert surface(world) == 12 * TILE


def test_the_gun_drives_a_pad_the_other_way_and_it_coasts_to_a_stop():
    world, pad = board("a raft over foul water")
    start = pad.box.x
    hold(world, 1, left=True)
    events = hold(world, 120, shoot=True) + hold(world, 200)
    assert pad.box.x - start > 15 * TILE
    assert (pad.vx, world.knight.riding) == (0, pad.number)
    assert not happened(events, KnightHurt)


def test_a_jump_straight_up_from_a_moving_pad_lands_on_it_again():
    world, pad = board("rapids with a fall")
    hold(world, 90)
    events = hold(world, 50, jump=True)
    assert pad.vx > 1.5
    assert world.knight.riding == pad.number
    assert not happened(events, KnightHurt)


@pytest.mark.parametrize("ahead", [-24, 0, 24])
def test_a_pad_carries_him_over_a_fall_wherever_he_stands_on_it(ahead):
    world, pad = board("rapids with a fall")
    hold(world, 10)
    world.knight.box.centerx = pad.box.centerx + ahead
    assert not happened(hold(world, 420), KnightHurt)
    assert (pad.box.centery, world.knight.riding) == (9 * TILE, pad.number)


def test_a_pad_on_the_move_leaves_the_course_as_a_fresh_survey_would():
    world, pad = board("rapids with a fall")
    hold(world, 90)
    fresh = surveyor_of(world.level).course(world.course.state)
    assert pad.vx > 1.5
    assert (world.course.tracks, world.course.sweeps) == (fresh.tracks, fresh.sweeps)


@pytest.mark.parametrize("side", [-1, 1])
@pytest.mark.parametrize("aloft", [0, 12])
def test_a_blow_leaves_him_aboard_a_moving_pad_and_costs_one_bar(side, aloft):
    world, pad = board("rapids with a fall")
    hold(world, 60)
    hold(world, aloft, jump=True)
    knight = world.knight
    knight.hurt(1, knight.box.centerx + side * TILE, [])
    hold(world, 150)
    assert (knight.riding, knight.health) == (pad.number, knight.full_health - 1)


def test_an_empty_pad_waits_in_a_current():
    world = World(MAPS["rapids with a fall"])
    start = find(world, "LilyPad").box.x
    hold(world, 200)
    assert find(world, "LilyPad").box.x == start


@pytest.mark.parametrize(("column", "comes_back"), [(2, True), (68, False)])
def test_a_pad_that_is_left_grows_again_only_if_he_has_gone_back(column, comes_back):
    world, pad = board("a raft over foul water")
    home = pad.box.copy()
    hold(world, 1, left=True)
    until(world, lambda: pad.box.x > 50 * TILE, shoot=True)
    world.knight.return_to((column * TILE, 7 * TILE), world.course, world.tick)
    hold(world, 200)
    assert (pad.box == home) == comes_back


def test_a_pad_rises_with_the_water():
    world = lock(".K.v......l.........")
    turn(world)
    assert find(world, "LilyPad").box.centery == surface(world) == 4 * TILE


def test_a_chute_sucks_him_down_along_and_shoots_him_out():
    world = World(MAPS["a chute"])
    (pop,) = happened(hold(world, 25, right=True) + hold(world, 130), Popped)
    assert pop.at[0] > 18 * TILE
    assert pop.height > 11 * TILE


def test_a_current_carries_one_who_floats_but_not_one_who_stands_dry():
    world = lock(areas=[("x", (0, 4, 20, 8), {})])
    start = world.knight.box.x
    hold(world, 30)
    assert world.knight.box.x == start
    turn(world, 60)
    assert world.knight.box.x > start + 4 * TILE


def test_a_flood_dissolves_a_slime_softens_a_crust_and_leaves_dirt():
    world = lock(".K.v......d...r...c.")
    crust = find(world, "Crust")
    turn(world, 400)
    assert [each.kind for each in world.grime] == ["Dirt", "Crust"]
    assert not crust.armoured


def test_a_sponge_swells_in_clean_water_only():
    sponge = [("s", (10, 9, 2, 3), {})]
    clean, foul = lock(areas=sponge), lock(areas=sponge, foul=True, turned=0.25)
    for world in (clean, foul):
        turn(world)
    assert [find(world, "Sponge").rows for world in (clean, foul)] == [3, 1]


def test_rising_water_floats_the_lower_bucket_of_a_pair_of_scales():
    world = lock(areas=[("T", (8, 2, 10, 10), {"tilt": 1.0})], turned=0.25)
    turn(world, 200)
    assert find(world, "Scales").buckets[1].top <= surface(world) + TILE // 2


def test_a_current_turns_a_wheel():
    areas = [("x", (8, 10, 4, 2), {}), ("G", (15, 9, 1, 3), {})]
    world = lock(".K.v.....*..........", "P0>v0 *0>G0", areas)
    hold(world, 120)
    assert not world.terrain.solid_at(15 * TILE, 11 * TILE)


def test_the_second_knight_can_drive_a_pad():
    world = World(MAPS["a raft over foul water"], knights=2)
    pad = find(world, "LilyPad")
    world.knights[1].box.midbottom = pad.box.centerx, pad.box.top - 4
    start = pad.box.x
    for _ in range(60):
        world.step(IDLE, Controls(shoot=True, aim=(0, pad.box.top - 12)))
    assert pad.box.x > start + 3 * TILE


def test_a_pad_that_is_left_high_and_dry_falls_through_planks_to_the_water():
    picture = rows(("......l...", 1), ("..........", 1), (".K...---..", 1), ("###.......", 1))
    world = World(level(picture + "\n###PPPPPPP\n##########"))
    hold(world, 60)
    assert find(world, "LilyPad").box.centery == surface(world)


def test_a_fountain_with_a_valve_runs_only_while_that_is_turned():
    world = World(level("......F.\n......F.\n.Kv...F.\n########", "F0>v0"))
    fountain, seen = find(world, "Fountain"), []
    for _ in range(3):
        seen.append((fountain.clip, len(world.course.jets)))
        hold(world, 1, slash=True)
        hold(world, 100)
    assert seen == [("dry", 0), ("running", 1), ("dry", 0)]


def test_he_drops_from_a_fountain_that_is_turned_off():
    world = World(level("......F.\n......F.\n.Kv...F.\n########", "F0>v0"))
    valve, knight = find(world, "Valve"), world.knight
    valve.turn(world)
    knight.box.midbottom = find(world, "Fountain").feet
    until(world, lambda: knight.riding is not None)
    valve.turn(world)
    hold(world, 120)
    assert (knight.riding, knight.feet[1]) == (None, valve.feet[1])


def test_he_takes_a_line_the_way_that_his_pad_was_going_though_he_faces_astern():
    sky = ("." * 60, 6), ("...K" + "." * 56, 1), ("...l" + "." * 56, 1)
    picture = rows(*sky, ("P" * 60, 2), ("#" * 60, 1))
    world = World(level(picture, areas=[("_", (16, 3, 30, 1), {})]))
    knight, pad = world.knight, find(world, "LilyPad")
    until(world, lambda: knight.riding == pad.number)
    hold(world, 1, left=True)
    until(world, lambda: pad.box.x > 16 * TILE, shoot=True)
    until(world, lambda: knight.line is not None, jump=True)
    caught_at = knight.box.x
    hold(world, 20)
    assert knight.line is not None
    assert knight.box.x > caught_at
