"""Two knights in one World."""

import json
from dataclasses import replace

import pytest

from soapknights import Controls, World, load_level
from soapknights.world.bosses.boss import State
from soapknights.world.company import MENDING_TICKS
from soapknights.world.controls import IDLE, LEAVE, Assists
from soapknights.world.events import Bubbled, Fired, Freed, Jumped, KnightHurt, Vaulted
from soapknights.world.geometry import distance
from soapknights.world.recording import Recorder
from soapknights.world.terrain import TILE
from tests.scenes_in_text import find, happened, hold, level, open_air, rows

RIGHT = Controls(right=True)


def pair(things):
    return World(open_air(f"{things}\n{'#' * len(things)}"), knights=2)


def test_each_seat_has_its_own_controls_and_a_missing_one_is_idle():
    world = pair(".....K.....")
    for _ in range(10):
        world.step(Controls(left=True), Controls(right=True))
    first, second = (knight.feet[0] for knight in world.knights)
    assert first < 88 < second
    hold(world, 10)
    hold(world, 10, jump=True)
    assert [knight.on_ground for knight in world.knights] == [False, True]


def test_an_enemy_goes_for_the_nearest_knight():
    world = pair("K..........r......")
    world.knights[1].box.centerx = 260
    hold(world, 120)
    assert find(world, "RangedSlime").facing == 1
    assert [knight.health for knight in world.knights] == [6, 5]


def test_it_is_lost_only_when_nobody_stands():
    world = pair(".K.")
    statuses = []
    for knight in world.knights:
        knight.health = 0
        world.step()
        statuses.append(world.status)
    assert statuses == ["playing", "lost"]


def both(world, ticks, first=IDLE, second=IDLE):
    return [event for _ in range(ticks) for event in world.step(first, second)]


def until(world, condition, first=IDLE, second=IDLE):
    events = []
    while not condition():
        assert world.tick < 1500
        events += world.step(first, second)
    return events


def road(things=".K", length=120):
    return pair(things.ljust(length, "."))


def test_the_snapshot_lists_the_knights_and_knight_stays_the_first():
    world = pair("..K..")
    both(world, 5, second=RIGHT)
    snapshot = json.loads(json.dumps(world.snapshot()))
    first, second = snapshot["knights"]
    assert first == snapshot["knight"] != second
    assert first.keys() == second.keys()
    alone = World(world.level).snapshot()
    assert alone["knights"] == [alone["knight"]]


def test_none_stands_for_nothing_pressed():
    world, twin = pair("..K.."), pair("..K..")
    world.step(None, RIGHT)
    twin.step(IDLE, RIGHT)
    assert world.snapshot() == twin.snapshot()


@pytest.mark.parametrize("knights", [0, 3, "2"])
def test_any_other_number_of_knights_is_refused(knights):
    with pytest.raises(ValueError, match="1 or 2 knights"):
        World(road().level, knights=knights)


def test_controls_for_a_knight_who_is_not_there_are_refused():
    with pytest.raises(ValueError, match="knights=2"):
        World(road().level).step(IDLE, RIGHT)


def test_they_neither_hurt_nor_block_each_other():
    world = pair("..K.......")
    events = both(world, 40, Controls(slash=True), Controls(right=True, shoot=True))
    assert world.knights[1].box.left > world.knight.box.right
    assert not happened(events, KnightHurt)


# The bubble


@pytest.mark.parametrize("runner", [0, 1])
def test_whoever_is_left_behind_floats_after_the_other_and_waits_out_of_touch(runner):
    world = road()
    ahead, behind = world.knights[runner], world.knights[1 - runner]
    until(world, lambda: behind.bubbled, *(RIGHT if seat == runner else IDLE for seat in (0, 1)))
    both(world, 200)
    assert (world.leader, behind.health, bool(behind.bubbled)) == (ahead, 6, True)
    assert distance(behind.feet, ahead.feet) < 3 * TILE


def test_running_back_over_old_ground_does_not_take_the_lead():
    world = road()
    both(world, 260, RIGHT, RIGHT)
    first, second = world.knights
    until(world, lambda: first.bubbled or second.bubbled, Controls(shoot=True), Controls(left=True))
    assert second.bubbled


def fetched():
    world = road()
    until(world, lambda: world.knights[1].bubbled, RIGHT)
    both(world, 200)
    return world


@pytest.mark.parametrize(
    ("first", "second"),
    [
        (Controls(left=True), IDLE),
        (Controls(shoot=True), IDLE),
        (IDLE, Controls(jump=True)),
    ],
)
def test_a_touch_or_a_drop_pops_it_and_he_may_paddle_up_for_that(first, second):
    world = fetched()
    first = replace(first, aim=world.knights[1].box.center)
    assert happened(both(world, 30, first, second), Freed)
    both(world, 30)
    assert all(knight.on_ground and knight.health == 6 for knight in world.knights)


def test_so_does_a_slash():
    world = fetched()
    world.knight.facing = -1
    assert happened(both(world, 10, Controls(slash=True)), Freed)


def test_one_who_is_spent_mends_for_a_while_and_comes_back_with_half_his_health():
    world = road()
    world.knights[1].health = 0
    until(world, lambda: world.knights[1].standing, IDLE, Controls(jump=True))
    assert world.tick > MENDING_TICKS
    assert world.knights[1].health == 3


def test_it_is_game_over_when_one_is_spent_and_the_other_is_in_a_bubble():
    world = fetched()
    world.knight.health = 0
    world.step()
    assert world.status == "lost"


def test_a_pit_costs_a_bar_and_a_bubble_but_the_last_one_out_is_put_back():
    world = World(open_air("..K.......\n####......"), knights=2)
    first, second = world.knights
    until(world, lambda: first.bubbled, RIGHT)
    until(world, lambda: second.health < 6, IDLE, RIGHT)
    assert (first.health, second.standing, world.status) == (5, True, "playing")


def test_a_bubble_is_never_popped_on_the_far_side_of_a_wall():
    world = World(level(rows(("...#....", 5), ("...#K...", 1), ("########", 1))), knights=2)
    first, second = world.knights
    second.box.midbottom = TILE, first.box.bottom
    until(world, lambda: second.bubbled, IDLE, Controls(interact=True))
    until(world, lambda: second.standing, IDLE, Controls(jump=True))
    assert second.box.left >= 4 * TILE


def test_he_is_carried_for_as_long_as_he_holds_interact():
    world = road()
    events = both(world, 200, Controls(jump=True, slash=True), Controls(interact=True))
    assert (len(happened(events, Bubbled)), happened(events, Freed)) == (1, [])


def test_nothing_can_hurt_him_or_be_taken_by_him_in_a_bubble():
    world = road(".K.u.p")
    second = world.knights[1]
    until(world, lambda: second.bubbled, IDLE, Controls(interact=True))
    for thing in ("Duck", "PatrolSlime"):
        second.box.center = find(world, thing).box.center
        world.step()
    assert (second.health, world.ducks) == (6, ())


def test_a_checkpoint_heals_both_and_one_door_wins_for_both():
    world = road(".K" + "." * 50 + "C..E")
    for knight in world.knights:
        knight.health = 2
    until(world, lambda: world.goal_in_reach, RIGHT)
    world.step(Controls(interact=True))
    assert world.status == "won"
    assert [(k.health, k.clip, k.bubbled) for k in world.knights] == [(6, "cheer", 0)] * 2


# Playing together


def dropped_on_the_second(**pressed):
    world = road()
    first, second = world.knights
    first.box.midbottom, first.on_ground = (second.box.centerx, second.box.top - TILE), False
    first.jump_held, tops, vaults = True, [], 0
    for _ in range(100):
        vaults += len(happened(world.step(Controls(**pressed)), Vaulted))
        tops += [second.box.bottom - first.box.bottom] * bool(vaults)
    return world, max(tops) / TILE, vaults


def test_a_helmet_throws_him_twice_as_high_as_he_can_jump():
    assert dropped_on_the_second(jump=True)[1] > 6


def test_unasked_it_is_one_hop_and_then_he_lands():
    world, height, vaults = dropped_on_the_second()
    assert (vaults, world.knight.on_ground) == (1, True)
    assert height < 3


def test_the_others_spray_speeds_a_slide_and_his_own_does_not():
    def slid(first, second):
        world = road()
        world.knight.box.x += TILE
        both(world, 60, first, second)
        return world.knight.box.x

    plain = slid(Controls(slide=True), IDLE)
    assert slid(Controls(slide=True, shoot=True), IDLE) == plain
    assert slid(Controls(slide=True), Controls(shoot=True)) > plain + 4 * TILE


def test_one_holds_a_wheel_while_the_other_goes_through_and_is_then_fetched():
    picture = rows(
        ("." * 14 + "G" + "." * 55, 5), (".K..*.........G".ljust(70, "."), 1), ("#" * 70, 1)
    )
    world = World(level(picture, "*0>G0", Wheel={"hold": 0.1, "sink": 20.0}), knights=2)
    first, second = world.knights
    holding = Controls(shoot=True, aim=find(world, "Wheel").box.center)
    until(world, lambda: second.box.left > 16 * TILE, holding, RIGHT)
    until(world, lambda: first.bubbled, IDLE, RIGHT)
    until(world, lambda: first.standing, RIGHT)
    assert first.box.left > 16 * TILE


# Bosses, joining and leaving


def test_a_boss_has_half_as_much_health_again_for_as_long_as_there_are_two():
    world = World(load_level("boss"))
    queen = find(world, "Queen")
    queen.health = 120
    world.step(Controls(partner=IDLE))
    assert (queen.health, queen.full_health) == (180, 360)
    world.step(Controls(partner=LEAVE))
    assert (queen.health, queen.full_health) == (120, 240)


def test_a_boss_attacks_each_in_turn():
    world = pair("....K.........Q" + "." * 20)
    queen, safe = find(world, "Queen"), Controls(assists=Assists(invincible=True))
    marks = []
    while len(marks) < 4:
        world.step(safe, safe)
        if queen.state is State.WINDING_UP and queen.frame == 0:
            marks.append(world.knights.index(queen.quarry(world)))
    assert marks in ([0, 1, 0, 1], [1, 0, 1, 0])


def test_each_has_his_own_assists():
    world = pair("..K..")
    world.step(IDLE, Controls(assists=Assists(extra_health=3)))
    assert [knight.health for knight in world.knights] == [6, 9]
    assert world.assisted


def test_one_who_joins_midway_comes_in_a_bubble():
    world = World(road().level)
    hold(world, 10)
    assert happened(world.step(Controls(partner=IDLE)), Bubbled)
    until(world, lambda: world.knights[1].standing, IDLE, RIGHT)


def test_when_the_second_leaves_the_first_is_let_out_of_his_bubble():
    world = road()
    world.knight.health = 0
    both(world, 5)
    world.step(Controls(partner=LEAVE))
    assert (len(world.knights), world.knight.standing, world.status) == (1, True, "playing")


def test_each_is_remembered_for_what_he_did_more_than_the_other():
    recorder = Recorder(World(road().level))
    for tick in range(200):
        second = Controls(right=tick < 20, jump=tick % 50 < 25)
        recorder.step(Controls(shoot=True, partner=second))
    assert recorder.deeds.claims_to_fame() == [Fired, Jumped]
