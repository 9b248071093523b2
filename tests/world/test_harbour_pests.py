"""The slush, the walrus and the gulls."""

import pytest

from soapknights.world.controls import Controls
from soapknights.world.events import Bounced, KnightHurt, Rang
from soapknights.world.terrain import TILE
from soapknights.world.world import World
from tests.scenes_in_text import LETTERS, find, happened, hold, level, rows, until
from tests.world.test_pests import STURDY, drop_on
from tests.world.test_works_pests import meet


def quay(row, floor="#", areas=(), knights=1):
    """Its floor is row 12, and a wall in the row is 4 tiles high."""
    width, walls = len(row), "".join(c if c in "#X" else "." for c in row)
    picture = rows(("." * width, 8), (walls, 3), (row, 1), (floor.ljust(width, floor[-1]), 1))
    return World(level(picture, areas=areas), knights=knights)


def wait_for(world, foe, clip, **pressed):
    until(world, lambda: foe.clip == clip, **pressed, assists=STURDY)


def slash(world, **pressed):
    return hold(world, 1, slash=True, **pressed) + hold(world, 19)


# All three


@pytest.mark.parametrize("letter", "hAy")
@pytest.mark.parametrize("gap", [4, 8])
def test_holding_fire_never_beats_it_unhurt(letter, gap):
    world, foe = meet(letter, gap=gap)
    hurts = 0
    while foe.health and world.tick < 500:
        events = world.step(Controls(shoot=True, aim=foe.box.center, assists=STURDY))
        hurts += len(happened(events, KnightHurt))
    assert hurts or foe.health == foe.full_health


@pytest.mark.parametrize("letter", "hAy")
def test_it_hurts_a_knight_who_stands_there_but_winds_up_first(letter):
    world, foe = meet(letter, gap=5)
    clips = []
    while not happened(world.step(), KnightHurt) and world.tick < 400:
        clips.append(foe.clip)
    assert world.knight.health == 5
    assert clips.count("windup") >= 30


@pytest.mark.parametrize("letter", "hAy")
def test_it_goes_for_the_nearer_of_two_knights(letter):
    world = quay(f".K{'.' * 20}{letter}{'.' * 12}", knights=2)
    first, second = world.knights
    second.box.x = find(world, LETTERS[letter]).box.x + 6 * TILE
    until(world, lambda: second.health < 6)
    assert first.health == 6


@pytest.mark.parametrize("letter", "hAy")
def test_a_copy_plays_on_alone(letter):
    world, _ = meet(letter, gap=4)
    hold(world, 60)
    before = world.snapshot()
    hold(world.copy(), 200, slash=True)
    assert world.snapshot() == before


# Slush


def split():
    world = quay("..........K.h..........")
    slush = find(world, "Slush")
    hold(world, 1, right=True)
    slash(world)
    return world, slush


def test_a_slash_splits_slush_to_both_sides_of_him():
    world, slush = split()
    wait_for(world, slush, "quiver")
    left, right = slush.halves
    assert left < world.knight.box.left < world.knight.box.right < right
    assert world.knight.health == 6


def test_halves_that_are_left_alone_join_and_heal():
    world, slush = split()
    assert slush.health == 12
    wait_for(world, slush, "walk")
    assert (slush.health, slush.halves, slush.box.size) == (18, (), slush.size)


def test_slashing_one_half_and_then_the_other_washes_it_unhurt():
    world, slush = split()
    wait_for(world, slush, "quiver")
    slash(world, left=True)
    assert len(slush.halves) == 1
    hold(world, 1, right=True)
    until(world, lambda: slush.box.left - world.knight.box.right < 2 * TILE)
    slash(world)
    assert world.all_clean
    assert world.knight.health == 6


def test_a_drop_or_a_shot_meets_the_far_half_too():
    world, slush = split()
    wait_for(world, slush, "quiver")
    assert all(world.target_touching(part) is slush for part in slush.parts())


def test_halves_keep_to_their_ledge():
    world = quay(".K.h.....", floor="#####.")
    slush = find(world, "Slush")
    slash(world)
    wait_for(world, slush, "quiver")
    assert all(0 <= part.left < part.right <= 5 * TILE for part in slush.parts())


def test_a_slide_at_full_speed_bursts_slush():
    world = quay(f".K{'.' * 20}h.......", floor="i")
    hold(world, 80, right=True, slide=True)
    assert world.all_clean
    assert world.knight.health == 6


def frozen(row):
    world = quay(row, areas=[("z", (6, 10, 4, 2), {})])
    slush = find(world, "Slush")
    until(world, lambda: slush.clip == "block", shoot=True)
    return world, slush


def test_sprayed_in_frost_it_is_washed_and_is_a_step():
    world, slush = frozen(".K......h.......")
    assert world.all_clean
    world.knight.box.midbottom = slush.box.centerx, slush.box.top - TILE
    hold(world, 30)
    assert world.knight.box.bottom == slush.box.top == 10 * TILE


def test_a_slash_sends_the_block_through_an_ice_wall_and_an_enemy_and_another_brings_it_back():
    world, slush = frozen(".K......h.......X.......A....#")
    until(world, lambda: slush.box.left - world.knight.box.right < TILE, right=True)
    slash(world)
    wait_for(world, slush, "block")
    assert world.all_clean
    assert slush.box.right == 29 * TILE
    world.knight.box.midbottom = slush.box.right - 6, slush.box.bottom
    slash(world, left=True)
    wait_for(world, slush, "block")
    assert slush.box.left == 0


def test_a_hotplate_melts_slush():
    world = quay(".K......h.......", floor="#####HH#")
    until(world, lambda: world.all_clean)
    assert find(world, "Slush").clip == "death"


# The walrus


def test_its_hide_turns_the_sword_and_bounces_him_like_a_bubble():
    world = quay(".K.A.........")
    walrus = find(world, "Walrus")
    assert happened(slash(world), Rang)
    assert happened(drop_on(world, walrus), Bounced)
    assert walrus.health == 18


def test_it_is_baited_through_an_ice_wall_and_is_then_open_to_blows():
    world = quay("..K..X......A....")
    walrus, wall = find(world, "Walrus"), find(world, "IceWall")
    wait_for(world, walrus, "smash")
    assert not wall.present
    until(world, lambda: walrus.box.left - world.knight.box.right < TILE, right=True)
    hold(world, 60, slash=True)
    assert world.all_clean
    assert world.knight.health == 6


@pytest.mark.parametrize(("floor", "end"), [("#", "puffed"), ("i", "dazed")])
def test_it_brakes_past_him_on_stone_but_not_on_ice(floor, end):
    world = quay("#...........K.....A....", floor)
    walrus = find(world, "Walrus")
    until(world, lambda: not walrus.armoured, assists=STURDY)
    assert walrus.clip == end


def test_it_flattens_a_slime_and_stops_at_its_ledge():
    world = quay("..K.....b..A....", floor="####..i")
    walrus = find(world, "Walrus")
    wait_for(world, walrus, "puffed")
    assert list(world.grime) == [walrus]
    assert walrus.on_ground
    assert walrus.box.left >= 6 * TILE


def test_washed_it_brings_down_the_ice_walls_on_its_floor_and_no_others():
    world = quay(".K.#.X...A...X..X.#.X.")
    find(world, "Walrus").run_over(world)
    walls = [thing for thing in world.things if thing.kind == "IceWall"]
    assert [wall.present for wall in walls] == [False, False, False, True]


# Gulls


def test_three_slashes_in_time_wash_three_gulls():
    world, gulls = meet("y", gap=6)
    wait_for(world, gulls, "swoop")
    for left in (2, 1, 0):
        until(world, lambda: gulls.box.left - world.knight.box.right < 2.5 * TILE)
        hold(world, 1, slash=True)
        hold(world, 10)
        assert len(gulls.birds) == left
    assert world.all_clean
    assert world.knight.health == 6


def test_they_steal_the_ledge_from_under_him_and_do_not_hurt_him():
    world = quay(".....K......y.....", areas=[("z", (2, 2, 8, 9), {"lasts": 30.0})])
    gulls, frost = find(world, "Gull"), find(world, "Frost")
    world.knight.box.bottom = 7 * TILE
    world.knight.on_ground = False
    until(world, lambda: frost.ice, down=True, shoot=True)
    wait_for(world, gulls, "steal")
    assert world.knight.box.bottom < 10 * TILE
    until(world, lambda: not frost.ice)
    assert any(bird.laden for bird in gulls.birds)
    hold(world, 40)
    assert (world.knight.box.bottom, world.knight.health) == (12 * TILE, 6)


def test_gulls_never_fly_into_a_wall():
    world = quay("#.K..#...y...#")
    gulls = find(world, "Gull")
    for tick in range(600):
        world.step(Controls(jump=tick % 50 < 30, assists=STURDY))
        assert not any(world.terrain.blocks(*part) for part in gulls.parts())
