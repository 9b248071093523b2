"""Ordinary designs that need something fiddly, and what is said when the autopilot misses one."""

import json

import pytest

from soapknights import World, load_level
from soapknights.autopilot import ducks_missed, solve
from soapknights.cli import main
from soapknights.commands.common import failures
from soapknights.world.classes import PLACEABLE
from soapknights.world.terrain import TILE
from soapknights.world.thing import Toy
from tests.autopilot.awkward_maps import AWKWARD, room
from tests.levels.runs import sampled
from tests.scenes_in_text import find, hold, until
from tests.world.test_footing import FAULTS

ICICLE = "Icicle: it must fall on what is behind a wall"


@pytest.mark.parametrize(
    "name", ["one_tile_hatch", "hook_under_ledge", "slime_pogo", "lift_to_ferry"]
)
def test_it_wins_each_of_these_maps(name):
    assert solve(load_level(FAULTS / f"prove_{name}.tmx")).won


@pytest.mark.parametrize("name", sampled([n for n in AWKWARD if n != ICICLE], 3))
def test_it_wins_each_awkward_map(name):
    assert solve(AWKWARD[name]).won


def test_every_toy_has_one():
    toys = {name for name, kind in PLACEABLE.items() if issubclass(kind, Toy)}
    assert toys <= {name.split(":")[0] for name in AWKWARD}


def test_a_player_can_drop_the_icicle_and_is_never_told_that_there_is_no_way():
    (line,) = failures("mine.tmx", solve(AWKWARD[ICICLE]))
    assert "the autopilot found no way to the Dirt" in line
    world = World(AWKWARD[ICICLE])
    hold(world, 15, jump=True)
    hold(world, 12, jump=True, shoot=True, aim=find(world, "Icicle").parts()[0].center)
    until(world, lambda: not world.grime)
    until(world, lambda: world.status == "won", left=True, interact=True)


def test_a_proof_warns_of_a_sealed_duck(capsys):
    status = main(["check", "--json", "--prove", str(FAULTS / "sealed_duck.tmx")])
    (warning,) = json.loads(capsys.readouterr().out)["warnings"]
    assert status == 0
    assert "object 3: the autopilot found no way to the Duck at tile 14, 2" in warning


def test_only_the_duck_that_is_out_of_reach_is_named():
    scene = room(
        "..u.", (".", 6), "." * 20 + "Gu", "." * 20 + "##", "u.", "...K.d...E.", "#", links="d0>G0"
    )
    (missed,) = ducks_missed(scene, 0, solve(scene).controls)
    assert missed.feet == (40, 7 * TILE)
