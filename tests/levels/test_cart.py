"""The Runaway Wash cannot be outrun on foot."""

import pytest

from soapknights.autopilot import Tricks, solve
from soapknights.world.events import Acted
from soapknights.world.world import World
from tests.levels.runs import level, proof

pytestmark = pytest.mark.slow


def times_caught(controls):
    world = World(level("cart"))
    events = [event for each in controls for event in world.step(each)]
    return sum(isinstance(event, Acted) and event.clip == "gloat" for event in events)


def test_a_knight_who_slides_is_never_caught():
    assert times_caught(proof("cart").controls) == 0


def test_one_who_never_slides_is_caught_again_and_again():
    assert times_caught(solve(level("cart"), tricks=Tricks.ALL & ~Tricks.SLIDE).controls) >= 6
