"""The autopilot and the model player against the enemies of the Frozen Harbour."""

from itertools import product

import pytest

from soapknights import World
from soapknights.autopilot.tactics import attack
from soapknights.rating import rate
from soapknights.rating.attempt import Harm
from soapknights.world.controls import IDLE
from tests.autopilot.test_pests import meadow, won_unhurt
from tests.autopilot.test_works_pests import hall
from tests.levels.runs import sampled
from tests.scenes_in_text import level, rows

MAPS = {
    f"{name}, {letter}": hall(name, letter)
    for name, letter in product(("flat", "ledge", "pit", "below", "pair", "between"), "hAy")
} | {
    "a walrus behind ice": level(
        rows(
            ("#" * 30, 1),
            (".........X" + "." * 20, 5),
            (".K.......X.......A..........E.", 1),
            ("#" * 30, 1),
        )
    ),
    "a walrus on ice": level(
        rows(("." * 30, 8), (".K..............A...........E.", 1), ("i" * 30, 1))
    ),
    "a walrus under water": level(
        rows(
            ("." * 30, 8),
            (".K..d" + "." * 23 + "E.", 1),
            ("#" * 6 + "." * 18 + "#" * 6, 3),
            ("######..........A.......######", 1),
            ("#" * 30, 1),
        ),
        areas=[("P", (6, 9, 18, 4), {})],
    ),
    "slush for a step": level(
        rows(
            ("." * 20, 4),
            ("." * 18 + "E.", 1),
            ("." * 14 + "#" * 6, 4),
            (".K..........h.######", 1),
            ("#" * 20, 1),
        ),
        areas=[("z", (6, 9, 8, 1), {})],
    ),
}


@pytest.mark.parametrize("name", sampled(MAPS, 3))
def test_it_beats_each_unhurt(name):
    won_unhurt(MAPS[name])


@pytest.mark.parametrize("seed", sampled(range(12), 0))
def test_it_beats_them_unhurt_in_company(seed):
    won_unhurt(meadow(seed, "hAy"))


@pytest.mark.slow
@pytest.mark.parametrize("letter", "hAy")
def test_the_model_player_beats_each_at_little_cost(letter):
    scene = hall("flat", letter)
    rating = rate(scene, won_unhurt(scene)[0], tries=4)
    assert all(log.won for log in rating.tries)
    assert rating.mean(*Harm) <= 2


@pytest.mark.parametrize(("between", "walks_up"), [(".", True), ("X", False)])
def test_he_does_not_walk_at_a_slush_that_is_behind_ice(between, walks_up):
    world = World(
        level(rows((f"....{between}.....", 2), (f".K..{between}.h.E.", 1), ("#" * 10, 1)))
    )
    world.step(IDLE)
    assert bool(attack(world, *world.grime)) == walks_up
