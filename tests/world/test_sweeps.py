"""Long seeded runs over the real levels."""

import copy
import json
import pickle
import random

import pytest

from soapknights import Controls, World
from soapknights.world.bosses.boss import State
from soapknights.world.knight.poses import CLIPS
from tests.levels.runs import EACH_LEVEL
from tests.player import solved
from tests.scenes_in_text import find
from tests.world import bots

BUTTONS = ("left", "right", "up", "down", "jump", "shoot", "slash", "interact", "slide")
# Old Gulper is drawn behind his banks, and lies across them. The Fatberg's fist is wider than a
# knight, and lands where he stood, even beside a wall.
BUILT_IN = ("Dirt", "Gulper", "Fatberg")
UNPUSHED = ("Water", "Leaper")  # A sponge or a gate may close over these.


def mashing(seed, ticks):
    dice, held = random.Random(seed), dict.fromkeys(BUTTONS, False)
    for _ in range(ticks):
        held = {name: down ^ (dice.random() < 0.07) for name, down in held.items()}
        aim = (
            (dice.randrange(-999, 7000), dice.randrange(-999, 2000))
            if dice.random() < 0.3
            else None
        )
        yield Controls(**held, aim=aim, revive=True)


def part_way(name, share):
    level, outcome = solved(name)
    world = World(level)
    for controls in outcome.controls[: int(len(outcome.controls) * share)]:
        world.step(controls)
    return world


def sweep(sample, whole):
    return [
        *sample,
        *(pytest.param(each, marks=pytest.mark.slow) for each in whole if each not in sample),
    ]


@pytest.mark.parametrize("name", EACH_LEVEL)
@pytest.mark.parametrize("seed", sweep([2, 11], range(20)))
def test_random_input_never_leaves_anything_in_a_wall(name, seed):
    world = part_way(name, seed / 20)
    for controls in mashing(seed, 2500):
        world.step(controls)
        for actor in (world.knight, *world.grime, *world.drops):
            walls = world.course.fixed if actor.kind in UNPUSHED else world.terrain
            assert actor.kind in BUILT_IN or actor.fits(walls), (actor.kind, world.tick)
            assert actor.clip in (CLIPS if actor is world.knight else actor.clips)
    assert json.loads(json.dumps(world.snapshot())) == world.snapshot()


@pytest.mark.parametrize("name", EACH_LEVEL)
@pytest.mark.parametrize(
    "twin_of", [World.copy, copy.deepcopy, lambda w: pickle.loads(pickle.dumps(w))]
)
def test_a_copy_given_the_same_inputs_gives_the_same_snapshots(name, twin_of):
    world = part_way(name, 0.1)
    twin = twin_of(world)
    for controls in mashing(1, 300):
        assert twin.step(controls) == world.step(controls)
        assert twin.snapshot() == world.snapshot()


@pytest.mark.parametrize("name", EACH_LEVEL)
def test_a_world_that_is_pickled_again_and_again_follows_its_route(name):
    level, outcome = solved(name)
    world, twin = World(level), World(level)
    for tick, controls in enumerate(outcome.controls):
        if tick % 60 == 0:
            twin = pickle.loads(pickle.dumps(twin))
        assert twin.step(controls) == world.step(controls), tick
    assert twin.snapshot() == world.snapshot()


def test_the_seed_changes_the_queens_patterns():
    def patterns(seed):
        level, outcome = solved("boss")
        world = World(level, seed)
        queen = find(world, "Queen")
        return tuple((world.step(controls), queen.clip)[1] for controls in outcome.controls[:1000])

    assert patterns(1) == patterns(1)
    assert len({patterns(seed) for seed in range(4)}) > 1


def test_the_first_snapshot_holds_every_placed_object():
    level = solved("level2")[0]
    snapshot = World(level).snapshot()
    assert (snapshot["tick"], snapshot["status"], snapshot["knight"]["health"]) == (0, "playing", 6)
    assert [(each["class"], tuple(each["feet"])) for each in snapshot["entities"]] == [
        (each.kind, each.feet) for each in level.placements
    ]


@pytest.mark.parametrize("weapon", ["shoot", "slash"])
@pytest.mark.parametrize(
    "columns",
    [
        pytest.param(range(38, 84, 7), id="sample"),
        pytest.param(range(84), id="all", marks=pytest.mark.slow),
    ],
)
def test_no_spot_in_the_arena_is_safe_to_stand_and_win_from(columns, weapon):
    start = World(solved("boss")[0])
    spots = bots.footholds(start.terrain, columns)
    assert len(spots) >= len(columns) // 2
    for spot in spots:
        world = start.copy()
        queen = find(world, "Queen")
        queen.state = State.SCENE
        assert not bots.beats(bots.standing(spot, weapon), world, queen), spot
