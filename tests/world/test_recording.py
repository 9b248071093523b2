from dataclasses import replace

import pytest

from soapknights.world.recording import fingerprint
from tests.scenes_in_text import level

ROOM = ".K.S.d.G.___.\n#############"


def changed(kind, **change):
    scene = level(ROOM)
    others = (replace(each, **change) if each.kind == kind else each for each in scene.placements)
    return fingerprint(replace(scene, placements=tuple(others))) != fingerprint(scene)


@pytest.mark.parametrize(
    ("kind", "change", "counts"),
    [
        ("Dirt", {"properties": {"health": 3}}, True),
        ("Dirt", {"feet": (90, 16)}, True),
        ("Gate", {"size": (16, 32)}, True),
        ("Clothesline", {"path": ((-9, 0), (9, 4))}, True),
        ("Dirt", {"size": (99, 99)}, False),
        ("Sign", {"properties": {"text": "Hello"}}, False),
    ],
)
def test_a_levels_fingerprint_is_of_all_that_bears_on_play_and_no_more(kind, change, counts):
    assert changed(kind, **change) is counts
