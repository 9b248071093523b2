"""The shipped levels and their routes, each loaded once for all the tests."""

from functools import cache

import pytest

from soapknights import World
from soapknights.loading import load_level
from soapknights.packs import shipped
from tests.player import solved

SHIPPED = tuple(stage.id for stage in shipped().stages)

level = cache(load_level)


def proof(name):
    return solved(name)[1]


def played(scene, controls, seed=0):
    """The world at the end, and all that happened."""
    world = World(scene, seed)
    return world, [event for each in controls for event in world.step(each)]


def sampled(cases, by_default=1):
    """The first cases always run, and the rest with the slow sweeps."""
    return [
        pytest.param(case, marks=() if number < by_default else pytest.mark.slow)
        for number, case in enumerate(cases)
    ]


EACH_LEVEL = sampled(SHIPPED, by_default=len(shipped().run))
