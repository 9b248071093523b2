import random
from dataclasses import replace

import pytest

from soapknights import Controls, World
from soapknights.world.events import Acted
from soapknights.world.terrain import TILE
from tests.autopilot.test_laundry import MAPS
from tests.scenes_in_text import find, happened, hold, level, open_air, until

SPONGE = """
    ....ss........
    ....ss........
    .K..ss..p.....
    ##############
"""


def highest(world, ticks, **pressed):
    return min((world.step(Controls(**pressed)), world.knight.feet[1])[1] for _ in range(ticks))


def test_water_swells_a_sponge_into_a_step_and_the_sword_wrings_it():
    world = World(open_air(SPONGE))
    sponge = find(world, "Sponge")
    assert [world.terrain.solid_at(70, y) for y in (70, 86, 102)] == [False, False, True]
    assert until(world, lambda: sponge.rows == 3, shoot=True) < 45
    assert [world.terrain.solid_at(70, y) for y in (70, 86, 102)] == [True, True, True]
    hold(world, 20, right=True)
    assert highest(world, 30, slash=True) == 7 * TILE
    assert not world.terrain.solid_at(70, 86)


def test_it_lifts_him_as_it_swells_and_throws_him_when_he_wrings_it():
    world = World(open_air(SPONGE))
    world.knight.box.midbottom = 72, 6 * TILE
    hold(world, 60, shoot=True, down=True)
    assert world.knight.feet[1] == 4 * TILE
    hold(world, 1, slash=True)
    assert 6 <= (4 * TILE - highest(world, 60)) / TILE < 7


def test_it_never_presses_him_into_a_roof():
    world = World(level("######\n..ss..\n..ss..\n.Kss..\n######"))
    world.knight.box.midbottom = 40, 3 * TILE
    hold(world, 60, shoot=True, down=True)
    assert (find(world, "Sponge").rows, world.knight.fits(world.terrain)) == (1, True)


def test_its_spill_is_real_water_and_it_throws_enemies_over():
    world = World(
        open_air("....b.......\n....ss......\n.K..ss..d...\n############", Sponge={"soaked": True})
    )
    hold(world, 12, right=True)
    hold(world, 12, slash=True)
    assert find(world, "BasicSlime").clip == "bowled"
    hold(world, 20)
    assert find(world, "Dirt").health <= 14


GATE = "#" * 14 + "\n" + ".........G....\n" * 2 + ".K..*..d.G....\n" + "#" * 14


def test_a_wheel_raises_a_gate_which_then_sinks_back():
    world = World(level(GATE, links="*0>G0"))
    gate = find(world, "Gate")
    assert until(world, lambda: gate.clear == 3, shoot=True) < 60
    assert not world.terrain.blocks(*gate.box)
    assert 60 < until(world, lambda: gate.clear < 3) < 100
    until(world, lambda: gate.clear == 0, limit=120)
    assert world.terrain.solid_at(*gate.box.move(0, -1).midbottom)


def test_a_wheel_does_not_unwind_while_another_holds_its_gate():
    yard = "." * 16 + "G.\n"
    world = World(level(yard * 3 + "..*...K...*.....G.\n" + "#" * 18, links="*0>G0 *1>G0"))
    first, second = (thing for thing in world.things if thing.kind == "Wheel")
    hold(world, 1, left=True)
    hold(world, 70, shoot=True)
    assert first.clip == "spin"
    hold(world, 1, right=True)
    hold(world, 100, shoot=True)
    assert (first.clip, second.clip, find(world, "Gate").clear) == ("idle", "spin", 4)


def test_a_gate_waits_rather_than_come_down_on_him():
    world = World(level(GATE, links="*0>G0"))
    gate = find(world, "Gate")
    until(world, lambda: gate.clear == 3, shoot=True)
    until(world, lambda: world.knight.box.left >= 9 * TILE - 6, right=True)
    hold(world, 400)
    assert (gate.clear, world.knight.fits(world.terrain)) == (2, True)


def test_cleaning_opens_for_good_what_a_wheel_only_winds():
    world = World(level(GATE, links="*0>G0 d0>G0"))
    hold(world, 30, right=True)
    hold(world, 200, shoot=True)
    hold(world, 400)
    assert not world.terrain.blocks(*find(world, "Gate").box)


def test_a_stuck_wheel_turns_only_once_it_is_freed():
    world = World(level(GATE, links="*0>G0 d0>*0"))
    hold(world, 90, shoot=True)
    assert find(world, "Gate").clear == 0
    hold(world, 30, right=True)
    until(world, lambda: not world.grime, shoot=True)
    hold(world, 1, left=True)
    until(world, lambda: find(world, "Gate").clear == 3, limit=90, shoot=True)


def test_level_fire_from_one_bucket_fills_the_other_and_they_stay_so():
    world = World(open_air(".TTTTTTTTTT.\n" * 8 + "K...........\n" + "#" * 12))
    left, right = find(world, "Scales").buckets
    world.knight.box.midbottom = left.midtop
    hold(world, 60, shoot=True)
    hold(world, 300)
    after = find(world, "Scales").buckets
    assert (left.y - after[0].y, after[1].y - right.y) == (2 * TILE, 2 * TILE)
    assert world.knight.box.bottom == after[0].top


LINE = (
    "..." + "_" * 30 + "." * 17 + "\n" + ("." * 50 + "\n") * 3 + ".K" + "." * 48 + "\n" + "#" * 50
)


def zipping():
    world = World(open_air(LINE))
    hold(world, 6, right=True)
    until(world, lambda: world.knight.line is not None, limit=60, right=True, jump=True)
    hold(world, 20)
    return world


def test_he_zips_along_a_line_unbidden_firing_and_flies_off_its_end():
    world = zipping()
    hold(world, 20, shoot=True)
    assert (world.knight.vx > 4, world.knight.clip, len(world.drops) > 0) == (
        True,
        "zip_shoot",
        True,
    )
    until(world, lambda: world.knight.on_ground, right=True)
    assert world.knight.feet[0] > 38 * TILE


def test_he_can_turn_back_hop_along_it_or_drop_off():
    back, hop, drop = zipping(), zipping(), zipping()
    hold(back, 24, left=True)
    assert (back.knight.vx < -2, back.knight.clip) == (True, "zip")
    assert hop.knight.feet[1] - highest(hop, 25, jump=True, right=True) > 3 * TILE
    until(hop, lambda: hop.knight.line is not None, limit=30, right=True)
    hold(drop, 30, jump=True, down=True)
    assert drop.knight.on_ground


@pytest.mark.parametrize("name", MAPS)
def test_no_play_with_a_toy_leaves_him_in_a_wall_or_parts_a_world_from_its_copy(name):
    dice, world = random.Random(1), World(MAPS[name])
    buttons = ("left", "right", "up", "down", "jump", "shoot", "slash", "slide")
    for _ in range(40):
        controls, twin = Controls(**{each: dice.random() < 0.4 for each in buttons}), world.copy()
        for each in (twin, world):
            for _ in range(14):
                each.step(controls)
                assert each.knight.fits(each.terrain)
        assert (twin.snapshot(), twin.course.state) == (world.snapshot(), world.course.state)


@pytest.mark.parametrize("side", [0, 1])
def test_water_lowers_whichever_bucket_it_lands_in(side):
    world = World(open_air("....TTTTTTTTTT..\n" * 7 + ".K..TTTTTTTTTT..\n" + "#" * 16))
    scales = find(world, "Scales")
    world.knight.box.midbottom = scales.box.centerx, scales.box.bottom
    hold(world, 20, shoot=True, aim=scales.buckets[side].center)
    hold(world, 60)
    assert scales.buckets[side].top > scales.buckets[1 - side].top


def test_he_zips_faster_downhill_than_up():
    def speed(fall):
        flat = open_air("..." + "_" * 30 + "...\n" + ("." * 36 + "\n") * 12 + "K" + "#" * 35)
        line, start = flat.placements
        line = replace(line, path=((-240, -fall), (240, fall)))
        world = World(replace(flat, placements=(line, start)))
        world.knight.box.midbottom = line.feet[0], line.feet[1] + TILE
        hold(world, 30, right=True)
        assert world.knight.line is not None
        return world.knight.vx

    assert speed(60) > speed(0) > speed(-60)


def test_a_wheel_holds_then_unwinds_and_its_gate_comes_down_with_one_thud():
    world = World(level(GATE, links="*0>G0"))
    events = hold(world, 70, shoot=True) + hold(world, 40)
    assert find(world, "Wheel").clip == "held"
    events += hold(world, 400)
    heard = [event.clip for event in happened(events, Acted) if event.kind != "Dirt"]
    assert heard == ["spin", "held", "unwind", "thud"]
