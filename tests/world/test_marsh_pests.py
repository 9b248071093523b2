"""The leaper, the lid crab and the puffer. `test_pests` sweeps them with the others."""

import random
from dataclasses import replace

import pytest

from soapknights.world.controls import Controls
from soapknights.world.enemies import leaper, lid_crab, puffer
from soapknights.world.events import Batted, Bounced, KnightHurt, Rang
from soapknights.world.terrain import TILE
from soapknights.world.world import World
from tests.levels.runs import sampled
from tests.scenes_in_text import find, happened, hold, level, rows, until
from tests.world.test_pests import KINDS, STURDY, cut_down, drop_on, meet, spray


def pond(letter, depth=4, roof=0, links="P0>v0", **properties):
    """A pool with a valve on its bank, and an enemy on its bottom."""
    picture = rows(
        ("#" * 18, roof),
        ("." * 18, 11 - roof),
        (".vK...............", 1),
        ("####PPPPPPPPPPP###", depth),
        ("#" * 18, 1),
    )
    enemy = letter, (9, 11 + depth, 1, 1), {}
    world = World(level(picture, links, [enemy], **properties))
    return world, find(world, KINDS[letter])


def drain(world):
    world.knight.facing = -1
    hold(world, 1, slash=True)
    hold(world, 120)


def at_its_top(world, fish):
    arc = world.course.arcs[fish.number]
    until(world, lambda: arc.since(world.tick) == arc.flight // 2)


def highest(world, ticks=50):
    return min((world.step(), world.knight.box.bottom)[1] for _ in range(ticks))


def pop_up_under(world, foe):
    world.knight.box.midbottom = foe.box.centerx, 8 * TILE
    world.knight.launch(1)
    for _ in range(90):
        gap = foe.box.centerx - world.knight.box.centerx
        world.step(Controls(left=gap < -4, right=gap > 4, assists=STURDY))


@pytest.mark.parametrize("seed", sampled(range(6), 0))
def test_among_all_the_toys_and_two_knights_they_stay_in_the_open(seed):
    picture = """
        ..............................
        ...._____________________.....
        ..............................
        ...............o.........o....
        ..............................
        ...ss.....................F...
        ...ssa.vK...l.f...l..*.G.aF.O.
        ##########PPPPPPPPPP##########
        ##########PPPPPPPPPP##########
        ##########PPPPPPPPPP##########
        ##############################
    """
    extras = [("x", (10, 7, 10, 2), {}), ("a", (17, 9, 1, 1), {})]
    sturdy = {kind: {"health": 1000} for kind in ("Leaper", "LidCrab")}
    scene = level(picture, "P0>v0 *0>G0", extras, Pool={"foul": bool(seed % 2)}, **sturdy)
    world, dice = World(scene, knights=2), random.Random(seed)
    buttons = ("left", "right", "jump", "down", "shoot", "slash", "slide")
    for _ in range(100):
        knights = [Controls(**{b: dice.random() < 0.35 for b in buttons}) for _ in range(2)]
        for _ in range(15):
            world.step(*(replace(each, assists=STURDY) for each in knights))
            assert all(foe.fits(world.terrain) for foe in world.grime)


# The leaper


@pytest.mark.parametrize("foul", [False, True])
def test_a_leaper_keeps_its_height_its_reach_and_its_beat(foul):
    shape = {"height": 5.0, "across": 4.0, "beat": 3.0}
    world, fish = pond("f", Leaper=shape, Pool={"foul": foul})
    boxes = [(world.step(), fish.box.copy())[1] for _ in range(2 * 180 + 1)]
    assert min(box.top for box in boxes) == (12 - 5) * TILE
    assert max(box.x for box in boxes) - min(box.x for box in boxes) == 4 * TILE
    assert boxes[0] == boxes[-1] != boxes[180]


def test_three_bounces_wash_it_and_it_is_then_a_harmless_step():
    world, fish = pond("f", Pool={"foul": True})
    healths = []
    for _ in range(4):
        at_its_top(world, fish)
        top = fish.box.top
        assert len(happened(drop_on(world, fish), Bounced)) == 1
        assert top - highest(world, 25) == pytest.approx(4.5 * TILE, abs=4)
        healths.append(fish.health)
        world.knight.return_to((2 * TILE, 12 * TILE), world.course, world.tick)
    assert healths == [12, 6, 0, 0]
    at_its_top(world, fish)
    world.knight.box.center = fish.box.center
    assert not happened(hold(world, 3), KnightHurt)
    assert (world.all_clean, world.knight.health) == (True, 6)


def test_one_dart_washes_a_leaper():
    world, fish = pond("f", Leaper={"beat": 10.0, "delay": 5.0})
    world.step()
    pop_up_under(world, fish)
    assert not fish.health


def test_water_makes_it_flinch_but_does_not_move_it():
    (world, fish), (quiet, twin) = pond("f"), pond("f")
    spray(world, fish, lambda: fish.clip == "flinch")
    hold(quiet, world.tick)
    assert (fish.box, fish.health) == (twin.box, twin.health)


@pytest.mark.parametrize("early", [False, True])
def test_a_timed_slash_hurts_it_but_it_spins_at_a_sword_that_swung_too_soon(early):
    world, fish = meet("f", gap=4)
    hold(world, 10, slash=early)
    until(world, lambda: fish.clip in ("leap", "spin"))
    until(world, lambda: fish.box.left - world.knight.box.centerx < 36)
    events = hold(world, 1, slash=True) + hold(world, 9)
    assert (bool(happened(events, Rang)), fish.health) == (early, 18 if early else 12)


def test_it_sinks_with_its_pool_and_flops_harmlessly_once_that_is_dry():
    world, fish = pond("f", depth=6, Pool={"turned": 0.5})
    drain(world)
    at_its_top(world, fish)
    assert fish.box.top == (15 - 2.5) * TILE
    world, fish = pond("f", depth=3)
    drain(world)
    assert (fish.clip, world.course.arcs) == ("flop", {})
    cut_down(world, fish, 200)
    assert (fish.health, world.knight.health) == (0, 6)


def test_its_leap_is_cut_short_of_the_roof_and_the_banks():
    world, fish = pond("f", roof=6, Leaper={"height": 9.0, "across": 10.0})
    for _ in range(320):
        world.step()
        assert fish.fits(world.terrain)
        assert fish.box.top >= 9 * TILE
    assert world.course.arcs[fish.number].height > leaper.LOWEST


# The lid crab


def test_the_lid_stops_a_slide_and_neither_is_hurt():
    world, crab = meet("a", gap=3)
    assert happened(hold(world, 16, slide=True), Rang)
    assert (crab.health, world.knight.health) == (crab.full_health, 6)
    assert world.knight.box.right < crab.box.left


@pytest.mark.parametrize("button", ["slash", "shoot", "slide"])
def test_anything_hurts_it_from_behind(button):
    world, crab = meet("a", gap=2)
    crab.facing = 1
    hold(world, 10, **{button: True})
    assert crab.health < crab.full_health
    assert bool(crab.bowled) == (button == "slide")


def test_it_is_slow_to_turn():
    world, crab = meet("a", gap=8)
    until(world, lambda: crab.clip == "walk")
    world.knight.box.x = crab.box.x + 3 * TILE
    assert until(world, lambda: crab.facing > 0) == lid_crab.TURN_TICKS


def test_a_down_slash_gets_past_the_lid():
    world, crab = meet("a")
    assert happened(drop_on(world, crab), Bounced)
    assert crab.health == 6


def test_a_jump_clears_its_charge_and_leaves_its_back_bare():
    world, crab = meet("a", gap=4)
    until(world, lambda: crab.clip == "charge")
    hold(world, 40, jump=True)
    cut_down(world, crab, 40)
    assert (crab.health, world.knight.health) == (0, 6)


def test_a_batted_shot_capsizes_it():
    world, crab = meet("a", gap=8)
    x, y = world.knight.box.center
    world.throw(puffer.Spit((x + 30, y), (-1, 0), 1))
    assert happened(hold(world, 5, slash=True), Batted)
    until(world, lambda: crab.bowled, limit=40)


def test_it_walks_the_bottom_where_a_dive_washes_it():
    world, crab = pond("a")
    start = crab.box.x
    hold(world, 90)
    assert crab.box.bottom == 16 * TILE
    assert crab.box.x < start
    pop_up_under(world, crab)
    assert not crab.health


@pytest.mark.parametrize(("depth", "foul"), [(7, False), (3, True)])
def test_it_comes_up_from_where_no_dive_could_reach_and_sinks_with_the_water(depth, foul):
    world, crab = pond("a", depth, Pool={"foul": foul})
    hold(world, 90)
    assert crab.box.top < 12 * TILE
    drain(world)
    assert crab.box.bottom == (12 + depth) * TILE


# The puffer


def swollen(**shape):
    world, fish = meet("o", **shape)
    spray(world, fish, lambda: fish.stage == puffer.FULL)
    return world, fish


def test_water_swells_a_puffer_and_it_spits_each_stage_back():
    world, fish = swollen()
    assert (fish.box.width, fish.health) == (44, fish.full_health)
    assert until(world, lambda: fish.clip == "gargle") == puffer.HOLDING_TICKS[puffer.FULL]
    shots = set()
    while fish.stage:
        world.step()
        shots.update(world.shots)
    assert len(shots) == puffer.FULL


def test_swollen_it_is_a_high_spring_that_the_sword_does_not_hurt():
    world, fish = swollen()
    assert happened(drop_on(world, fish), Bounced)
    assert fish.box.top - highest(world) > 8 * TILE
    assert fish.health == fish.full_health


def test_its_spikes_hurt():
    world, _ = swollen()
    assert happened(hold(world, 50, right=True), KnightHurt)


def test_its_own_spit_batted_back_bursts_it():
    world, fish = swollen()
    until(world, lambda: any(shot.box.x - world.knight.box.x < 40 for shot in world.shots))
    hold(world, 6, slash=True)
    until(world, lambda: not fish.health, limit=25)


def test_small_it_falls_to_the_sword():
    world, fish = meet("o", gap=4)
    cut_down(world, fish)
    assert (fish.health, world.knight.health) == (0, 6)


def test_it_swells_no_further_than_there_is_room_for():
    world, fish = meet("o", height=2)
    for _ in range(200):
        world.step(Controls(shoot=True, aim=fish.box.center, assists=STURDY))
        assert fish.fits(world.terrain)
        assert fish.stage <= 1


def test_it_rides_the_surface_down_to_where_it_was_put():
    world, fish = pond("o", Pool={"turned": 0.5})
    world.knight.box.x = TILE // 2
    hold(world, 20)
    assert fish.box.bottom == 12 * TILE + puffer.DRAFT
    world.alter(find(world, "Valve").number, 1.0)
    find(world, "Valve").kill()
    hold(world, 60)
    assert fish.box.bottom == 14 * TILE + puffer.DRAFT


@pytest.mark.parametrize("stays", [False, True])
def test_one_that_stays_is_a_bubble_once_washed(stays):
    world, fish = pond("o", Puffer={"stays": stays})
    fish.run_over(world)
    hold(world, 100)
    assert fish.alive() == stays
    assert bool(happened(drop_on(world, fish), Bounced)) == stays
