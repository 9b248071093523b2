"""The shipped levels and their routes, each loaded once for all the tests."""

from dataclasses import replace
from functools import cache

import pytest

from soapknights import World
from soapknights.loading import load_level
from soapknights.packs import shipped
from soapknights.world.level import Link
from tests.player import solved

SHIPPED = tuple(stage.id for stage in shipped().stages)

level = cache(load_level)


def proof(name):
    return solved(name)[1]


def played(scene, controls, seed=0):
    """The world at the end, and all that happened."""
    world = World(scene, seed)
    return world, [event for each in controls for event in world.step(each)]


def without(kind, scene):
    """A sign takes the place of each one, and links to them are dropped."""
    gone = {each.id for each in scene.placements if each.kind == kind}
    assert gone

    def kept(each):
        if each.id in gone:
            return replace(each, kind="Sign", properties={})
        properties = {
            k: v for k, v in each.properties.items() if not (type(v) is Link and v in gone)
        }
        return replace(each, properties=properties)

    return replace(scene, placements=tuple(map(kept, scene.placements)))


def sampled(cases, by_default=1):
    """The first cases always run, and the rest with the slow sweeps."""
    return [
        pytest.param(case, marks=() if number < by_default else pytest.mark.slow)
        for number, case in enumerate(cases)
    ]


EACH_LEVEL = sampled(SHIPPED, by_default=len(shipped().run))
