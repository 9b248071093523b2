"""Each hour of the Lily Marsh starts a map that the game opens, and its pieces join up."""

import re

import pytest

pytest.importorskip("numpy")
pytest.importorskip("PIL")

import numpy as np

from assets.source.kit.finished import saved
from assets.source.kit.output import ASSETS
from assets.source.kit.props import pictures_in
from assets.source.maps import Draft
from assets.source.settings.marsh.hours import LAYERS, start
from soapknights.commands.common import level_named
from tests.assets.test_art import has_seam, pixels

MARSH = ASSETS / "settings" / "marsh"


@pytest.mark.parametrize("hour", LAYERS)
def test_an_hour_starts_a_map_that_loads_and_finds_its_props_when_reopened(hour, tmp_path):
    path = tmp_path / "fen.tmx"
    level = start(path, hour, 40, 24, "The Fen")
    level.fill(0, 23, 40, 1)
    level.stamp(2, 22, "K.d.E")
    level.save()
    again = Draft.open(path)
    again.scenery("Scenery").stand("heron", 100, 368)
    again.save()
    assert (ASSETS / f"music/{level_named(str(path)).music}.ogg").exists()
    assert ("indoors/terrain.tsx" in path.read_text(encoding="utf-8")) == (hour == "temple")


@pytest.mark.slow
@pytest.mark.parametrize("twin", ["", ".grimy"])
def test_every_backdrop_wraps_along_each_axis_that_it_repeats_on(twin):
    for hour, layers in LAYERS.items():
        for name, layer in layers.items():
            picture = pixels(MARSH / f"{hour}_{name}{twin}.png")
            assert not has_seam(picture), (hour, name)
            assert "y" not in layer.repeat or not has_seam(picture.T), (hour, name)


@pytest.mark.parametrize(
    ("upper", "lower"),
    [
        ("pile", "pile"),
        ("stilts", "stilts"),
        ("jetty", "wide_stilts"),
        ("shaft", "base"),
        ("capital", "shaft"),
    ],
)
def test_stacked_pieces_meet_in_one_outline(upper, lower):
    def row(name, y):
        piece = saved(f"settings/marsh/props/{name}")
        return (np.flatnonzero(piece.painted[y]) - piece.width // 2).tolist()

    assert row(upper, -1) == row(lower, 0) != []


def test_the_catalogue_names_every_prop():
    manual = (ASSETS.parent / "docs" / "art.md").read_text(encoding="utf-8")
    listed = set(re.findall(r"`(\w+)`", manual.split("## The Lily Marsh")[1].split("\n## ")[0]))
    assert {name for name in pictures_in(MARSH / "props.tsx") if "." not in name} <= listed
