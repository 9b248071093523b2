"""No drop in a shipped map leaves the knight with no way on."""

from dataclasses import replace

import pytest

from soapknights.autopilot import Tricks, solve
from soapknights.autopilot.errands import Errand
from soapknights.packs import shipped
from soapknights.paths import LEVELS
from soapknights.world.terrain import Terrain
from tests.levels.runs import level, proof, sampled
from tests.roaming.test_rooms import PLACES, arriving, ground_of
from tests.scenes_in_text import open_air
from tests.stranding import traps, traps_along
from tests.traveller import standing_room


@pytest.mark.parametrize(("depth", "found"), [(3, []), (4, [(6, 8)])])
def test_a_pit_too_deep_to_leave_is_found(depth, found):
    scene = open_air("\n".join([".K........E."] + ["####....####"] * depth + ["#" * 12]))
    pits = traps_along(scene, solve(scene).controls)
    assert [row for _, row in pits] == [row for _, row in found]


@pytest.mark.parametrize(("depth", "found"), [(5, False), (9, True)])
def test_so_is_a_well_too_deep_to_pop_out_of(depth, found):
    shaft = ["####....####"] * depth + ["####PPPP####"] * 3
    scene = open_air("\n".join([".K........E.", *shaft, "#" * 12]))
    assert bool(traps_along(scene, solve(scene).controls)) == found


def test_a_drop_that_leaves_dirt_behind_is_found():
    scene = open_air(
        "\n".join(["d" + "." * 20 + "K..."] + ["#" * 23 + ".."] * 8 + ["E" + "." * 24] * 1)
    )
    rows = [*scene.terrain.rows[:-1], "." * 25, "." * 25, "#" * 25]
    scene = replace(scene, terrain=Terrain(rows))
    assert traps_along(scene, solve(scene).controls)


@pytest.mark.parametrize(
    "name", sampled(["boss", *(s.id for s in shipped().stages if s.id != "boss")])
)
def test_no_level_strands_him(name):
    assert traps_along(level(name), proof(name).controls) == []


def test_nor_does_the_starter():
    scene = level(LEVELS / "starter.tmx")
    assert traps_along(scene, solve(scene).controls) == []


@pytest.mark.parametrize("place", sampled(sorted(PLACES, key=lambda place: place != "baths"), 2))
def test_no_place_in_the_quest_strands_a_party_that_cannot_hover(place):
    rooms = (standing_room(mark, feet) for mark, feet in ground_of(place).marks.items())
    errands = [Errand([], prizes=[room]) for room in rooms]
    assert traps(arriving(place, "").world, errands, Tricks.NONE) == []
