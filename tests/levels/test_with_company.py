"""No level needs a second knight, and none is spoilt by one."""

import random
from dataclasses import replace

import pytest

from soapknights import Controls, World
from soapknights.rating.attempt import Ending
from soapknights.rating.guide import Guide
from soapknights.rating.itinerary import stops_of
from soapknights.rating.player import Player
from soapknights.world.controls import IDLE
from tests.levels.runs import SHIPPED, level, proof, sampled
from tests.scenes_in_text import find
from tests.world.angler import Angler
from tests.world.bots import SAFE

_BY_BOTS = "gulper", "fatberg"  # below, and in test_fatbergs_sea.py
_SITTINGS = 5  # each with a fresh budget of work
BUTTONS = ("left", "right", "up", "down", "jump", "slide", "shoot", "slash", "interact")


class WithAChild(World):
    """The second knight holds some buttons for a third of a second, and then some others."""

    def step(self, controls=IDLE, second=None):
        dice = random.Random(self.tick // 20)
        child = Controls(**{each: dice.random() < 0.3 for each in BUTTONS})
        return super().step(controls, child if self.knights[1:] else None)  # Rehearsals have one.


class Parent(Player):
    """The model player, at his best."""

    def __init__(self, world):
        self._given, name = world, world.level.name
        super().__init__(world.level, stops_of(world.level, 0, proof(name).controls), Guide(), None)

    def _new_world(self, seed):
        return self._given.copy()

    def _act(self):
        if self.world.knight.bubbled:
            self._attempt.play(Controls(jump=True))
        else:
            super()._act()


def played_through(world):
    """By the stored route, or else by the model player."""
    parent = Parent(world.copy())
    for controls in proof(world.level.name).controls:
        world.step(controls)
    if world.status == "won":
        return world
    for _ in range(_SITTINGS):
        if parent.play().ending is not Ending.CUT_SHORT:
            break
    return parent.world


@pytest.mark.parametrize("name", sampled([name for name in SHIPPED if name not in _BY_BOTS]))
def test_it_is_won_beside_a_knight_who_stands_idle(name):
    world = played_through(World(level(name), knights=2))
    assert (world.status, len(world.knights)) == ("won", 2)


@pytest.mark.slow
def test_so_is_old_gulper_whom_the_model_player_cannot_beat_even_alone():
    def is_washed(seed):
        world, angler = World(level("gulper"), seed, knights=2), Angler()
        gulper = find(world, "Gulper")
        while gulper.health and world.tick < 20_000:
            controls = Controls(jump=True) if world.knight.bubbled else angler(world, gulper)
            world.step(replace(controls, assists=SAFE))
        return not gulper.health

    assert any(map(is_washed, range(4)))


@pytest.mark.parametrize("name", sampled(("level1", "boss", "sheets", "boardwalk", "hotyard"), 0))
def test_and_beside_one_who_presses_at_random(name):
    assert played_through(WithAChild(level(name), knights=2)).status == "won"


@pytest.mark.parametrize("name", sampled(SHIPPED))
def test_two_who_press_at_random_are_never_left_in_a_wall_or_both_in_bubbles(name):
    world, route = WithAChild(level(name), knights=2), proof(name).controls
    for controls in route[:2400]:
        world.step(controls)
        assert all(knight.fits(world.terrain) for knight in world.living)
        assert world.living or world.status == "lost"
