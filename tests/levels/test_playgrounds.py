"""The maps from which a maker copies each land's toys."""

import pytest

from soapknights import load_level, paths
from soapknights.autopilot import solve
from soapknights.ui import panels

TOYS = {
    "laundry": "Sponge Wheel Gate Scales Clothesline Cart Crust Snail Magpie",
    "marsh": "Pool Valve LilyPad Fountain Current Leaper LidCrab Puffer",
    "boilerworks": "Hotplate Wand Piston Lamp Darkness SootWall SootBat Ember Stoker",
    "harbour": "Frost Ice IceWall Icicle Gust Slush Walrus Gull",
}


def playground(land):
    return load_level(paths.LEVELS / "playgrounds" / f"{land}.tmx")


@pytest.mark.parametrize("land", TOYS)
def test_it_is_sound_and_has_the_lands_toys_with_signs_of_one_line(land):
    level = playground(land)
    assert level.warnings == ()
    assert set(TOYS[land].split()) <= {each.kind for each in level.placements}
    signs = [each.properties["text"] for each in level.placements if each.kind == "Sign"]
    assert {panels.speech(words, {}).height for words in signs} == {panels.speech("A", {}).height}


@pytest.mark.slow
@pytest.mark.parametrize("land", TOYS)
def test_the_autopilot_wins_it(land):
    assert solve(playground(land)).won
