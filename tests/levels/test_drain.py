"""The Royal Drain needs the slide, the hover and the bounce, and leaves room for each."""

from dataclasses import replace
from itertools import groupby, pairwise
from typing import NamedTuple

import pytest

from soapknights import Controls, World
from soapknights.autopilot import Tricks
from soapknights.autopilot.bench import Bench
from soapknights.autopilot.navigator import Navigator
from soapknights.autopilot.prizes import errand_for
from soapknights.packs import shipped
from soapknights.world.events import CheckpointLit, Hit, KnightHurt, Weapon
from soapknights.world.terrain import TILE
from soapknights.world.tuning import TICKS_PER_SECOND
from tests.levels.runs import level, proof, sampled
from tests.stranding import traps_along

LEAST_SLACK = 3  # ticks


class Leap(NamedTuple):
    start: tuple[int, int]  # the column and the floor's row
    goal: tuple[int, int]  # the first column that counts, and the floor's row
    hover_after: int | None = None  # ticks from the jump


LEAPS = {
    "broken span": Leap((330, 27), (349, 27), hover_after=28),
    "ditch": Leap((127, 20), (139, 20)),
    "first island": Leap((147, 20), (161, 20)),
    "widest water": Leap((190, 20), (206, 20), hover_after=28),
    "first letterbox": Leap((209, 20), (221, 18)),
    "second letterbox": Leap((226, 18), (239, 16)),
    "standpipe": Leap((370, 10), (382, 8)),
    "bubble": Leap((415, 27), (440, 28)),
    "flume": Leap((514, 22), (527, 22)),
    "last letterbox": Leap((529, 22), (542, 20)),
    "outfall": Leap((569, 26), (592, 32), hover_after=28),
}


def standing(column, row, scene=None):
    world = World(scene or level("drain"))
    world.knight.box.midbottom = column * TILE + TILE // 2, row * TILE
    world.step()
    return world


def lands(world, leap, jump_at):
    """Whether he gets there unhurt if he slides, firing, and jumps on that tick."""
    knight, (column, row) = world.knight, leap.goal
    for tick in range(jump_at + 120):
        down = leap.hover_after is not None and tick >= jump_at + leap.hover_after
        controls = Controls(right=True, slide=True, shoot=True, jump=tick >= jump_at, down=down)
        if any(isinstance(event, KnightHurt) for event in world.step(controls)):
            return False
        if knight.on_ground and knight.box.right > column * TILE:
            return knight.box.bottom == row * TILE
    return False


def slack(leap):
    start = standing(*leap.start)
    tries = [lands(start.copy(), leap, tick) for tick in range(1, 42)]
    return max((len(list(run)) for made, run in groupby(tries) if made), default=0)


@pytest.mark.parametrize("name", sampled(LEAPS, by_default=0))
def test_a_leap_can_be_pressed_early_or_late(name):
    assert slack(LEAPS[name]) >= LEAST_SLACK


def test_one_held_slide_runs_the_gutter_bowls_the_slimes_and_passes_their_gate():
    world = standing(36, 18)
    events = [
        e for _ in range(260) for e in world.step(Controls(right=True, slide=True, shoot=True))
    ]
    assert world.knight.health == world.knight.full_health
    assert sum(isinstance(e, Hit) and e.weapon is Weapon.SLIDE for e in events) >= 3
    assert world.knight.box.left > 96 * TILE


def test_the_islands_are_spaced_for_one_chain():
    world, edges = standing(146, 20), [152, 165, 179, 194]
    knight = world.knight
    while knight.box.left < 208 * TILE and world.tick < 300:
        leaves = bool(edges) and knight.on_ground and knight.box.centerx >= edges[0] * TILE
        edges = edges[leaves:]
        world.step(Controls(right=True, slide=True, shoot=True, jump=leaves or knight.vy < 0))
    assert (knight.chain, knight.health) == (3, knight.full_health)


@pytest.mark.slow
def test_its_route_is_unhurt_earns_gold_and_is_never_long_from_a_checkpoint():
    world, rests = World(level("drain")), [0]
    for controls in proof("drain").controls:
        kinds = [type(event) for event in world.step(controls)]
        assert KnightHurt not in kinds
        rests += [world.tick] * (CheckpointLit in kinds)
    assert max(b - a for a, b in pairwise([*rests, world.tick])) <= 35 * TICKS_PER_SECOND
    assert shipped().stage("drain").medal_for(world.tick) == "gold"


def has_a_way(world, kind, column, tricks=Tricks.ALL):
    (goal,) = (t for t in world.things if t.kind == kind and t.box.centerx // TILE == column)
    return Navigator(world, tricks).find(Bench.of(world), errand_for([goal], ())) is not None


@pytest.mark.slow
@pytest.mark.parametrize(
    ("trick", "start", "goal"),
    [
        (Tricks.SLIDE, (4, 16), ("BasicSlime", 79)),
        (Tricks.HOVER, (322, 27), ("Checkpoint", 353)),
        (Tricks.BUBBLE_SLASH, (440, 28), ("Checkpoint", 473)),
    ],
    ids=["slide", "hover", "bubble slash"],
)
def test_there_is_no_way_on_without(trick, start, goal):
    assert has_a_way(standing(*start), *goal)
    assert not has_a_way(standing(*start), *goal, ~trick)


@pytest.mark.slow
def test_the_standpipe_cannot_be_climbed_without_its_bubble():
    scene = level("drain")
    flat = replace(scene, placements=tuple(p for p in scene.placements if p.kind != "Bubble"))
    assert has_a_way(standing(353, 27), "Dirt", 364)
    assert not has_a_way(standing(353, 27, flat), "Dirt", 364)


@pytest.mark.slow
def test_nothing_strands_him():
    assert traps_along(level("drain"), proof("drain").controls) == []
