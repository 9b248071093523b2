"""What the four levels hold, and that they play as they are meant to."""

from collections import Counter

import pytest
from pygame import Rect

from soapknights import World
from soapknights.autopilot import Tricks, solve
from soapknights.autopilot.bench import Bench
from soapknights.autopilot.chart import Chart
from soapknights.autopilot.errands import Errand
from soapknights.autopilot.navigator import Navigator
from soapknights.loading import CAMPAIGN
from soapknights.world.events import KnightHurt
from soapknights.world.terrain import TILE
from soapknights.world.tuning import SCREEN, TICKS_PER_SECOND
from tests.levels.runs import level, played, proof, sampled
from tests.scenes_in_text import happened

KINDS = ("Dirt", "BasicSlime", "PatrolSlime", "RangedSlime", "Exit", "Queen", "Waterfall", "Lever")
CONTENTS = {
    "level1": (2, 1, 0, 0, 1, 0, 0, 0),
    "level2": (3, 2, 2, 0, 1, 0, 0, 0),
    "level3": (6, 4, 0, 2, 1, 0, 0, 0),
    "boss": (0, 0, 0, 0, 0, 1, 1, 1),
}
LEAST_SCREENS = {"level1": (3, 1), "level2": (5, 1), "level3": (3, 3), "boss": (1, 1)}
STREET = 32  # the row of the village's ground
WITH_DUCKS = CAMPAIGN[:3]


@pytest.mark.parametrize("name", CAMPAIGN)
def test_the_contents(name):
    counts = Counter(each.kind for each in level(name).placements)
    assert tuple(counts[kind] for kind in KINDS) == CONTENTS[name]
    assert counts["Duck"] == (3 if name in WITH_DUCKS else 0)


@pytest.mark.parametrize("name", CAMPAIGN)
def test_the_size(name):
    across, down = LEAST_SCREENS[name]
    assert level(name).terrain.width >= across * SCREEN[0]
    assert level(name).terrain.height >= down * SCREEN[1]


def test_the_campaign_takes_four_minutes_flat_out():
    assert sum(len(proof(name).controls) for name in CAMPAIGN) >= 4 * 60 * TICKS_PER_SECOND


def test_the_queen_can_be_beaten_unhurt():
    def flawless(seed):
        run = solve(level("boss"), seed) if seed else proof("boss")
        world, events = played(level("boss"), run.controls, seed)
        return world.status == "won" and not happened(events, KnightHurt)

    assert any(map(flawless, range(5)))


@pytest.mark.slow
@pytest.mark.parametrize("name", WITH_DUCKS)
def test_the_ducks_need_the_hover_or_the_bubble_slash_and_the_door_does_not(name):
    world, _ = played(level(name), solve(level(name), ducks=True, tricks=Tricks.NONE).controls)
    assert (world.status, world.ducks) == ("won", ())


@pytest.mark.parametrize(
    "barred_rows", [range(25), range(28, 36)], ids=["the street", "the rooftops"]
)
@pytest.mark.parametrize("district", sampled([(8, 108), (140, 288), (378, 420)]), ids=str)
def test_the_village_has_two_routes(district, barred_rows):
    """He can cross a district keeping off the roofs, or off the street. They meet between."""
    first, last = district
    world = World(level("level2"))
    barred = {
        (column, row)
        for column, row in Chart(world.course).ledge_at
        if first + 16 <= column < last - 4 and row in barred_rows
    }
    world.knight.box.midbottom = first * TILE, STREET * TILE
    far_side = Rect(last * TILE, 0, TILE, STREET * TILE)
    errand = Errand([], prizes=[far_side], out_of_bounds=barred)
    assert Navigator(world, Tricks.NONE).find(Bench.of(world), errand)


@pytest.mark.slow
@pytest.mark.parametrize("name", CAMPAIGN)
def test_the_autopilot_finds_a_way_afresh(name):
    assert solve(level(name)).won
