"""One fall costs one bar, wherever he has stood."""

import re
from pathlib import Path

import pytest

from soapknights import Controls, World, load_level
from soapknights.world import footing
from soapknights.world.events import KnightFell
from tests.scenes_in_text import find, happened, hold, open_air, until

FAULTS = Path(__file__).parents[1] / "data" / "faults"


def fall(world, **pressed):
    for _ in range(600):
        if happened(world.step(Controls(**pressed)), KnightFell):
            return hold(world, 600)
    raise AssertionError("he never fell")


@pytest.mark.parametrize("ride", [20, 150])
def test_one_who_has_only_stood_on_a_ferry_comes_back_on_it(ride):
    world = World(load_level(FAULTS / "start_on_ferry.tmx"))
    hold(world, ride)
    fall(world, left=True)
    assert world.knight.health == 5
    assert world.knight.box.bottom == find(world, "MovingPlatform").box.top


def test_a_start_in_mid_air_over_nothing_costs_one_bar():
    world = World(open_air(".K......\n.....###"))
    fall(world)
    assert (world.knight.health, world.knight.on_ground) == (5, True)


def test_ground_that_has_opened_is_not_where_he_comes_back():
    world = World(open_air("...K...d\n#GGGGG##", links="d0>G0"))
    fall(world, shoot=True)
    assert (world.knight.health, world.knight.on_ground) == (5, True)


@pytest.mark.parametrize("beneath", [".", "~"])
def test_a_checkpoint_over_a_pit_or_mud_sends_him_back_to_where_he_last_stood(beneath):
    world = World(open_air(f".K...C....\n###{beneath * 4}###\n###{beneath * 4}###"))
    until(world, lambda: world.checkpoint, right=True)
    world.knight.health = 0
    world.step()
    world.step(Controls(revive=True))
    hold(world, 300)
    assert (world.knight.health, world.knight.feet[0] < 48) == (6, True)


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("start_on_ferry", "object 1: the Entrance has no ground"),
        ("checkpoint_over_pit", "object 2: the Checkpoint has no ground"),
        ("queen_in_low_hall", "the Queen does not fit.* 4 tiles wide and 5 high"),
    ],
)
def test_the_maker_is_warned(name, words):
    (warning,) = load_level(FAULTS / f"{name}.tmx").warnings
    assert re.search(words, warning)


def test_the_ferry_that_he_rode_comes_before_a_nearer_bank():
    world = World(open_air("..K.............\n..=............#", MovingPlatform={"speed": 0.1}))
    hold(world, 10)
    ferry = world.knight.riding
    over_the_bank = world.knight.box.move_to(centerx=14 * 16)
    assert footing.refuge(over_the_bank, world.course, world.tick, ferry)[1] == ferry is not None
    assert footing.refuge(over_the_bank, world.course, world.tick, None)[1] is None
