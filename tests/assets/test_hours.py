"""Each hour of a land starts a map that the game opens, and the land's pieces join up."""

import re

import pytest

pytest.importorskip("numpy")
pytest.importorskip("PIL")

import numpy as np

from assets.source.kit.finished import saved
from assets.source.kit.land import VIEW
from assets.source.kit.output import ASSETS
from assets.source.kit.props import pictures_in
from assets.source.maps import Draft
from assets.source.settings.boilerworks.hours import DAY as WORKS
from assets.source.settings.harbour.hours import DAY as HARBOUR
from assets.source.settings.marsh.hours import DAY as MARSH
from soapknights.commands.common import level_named
from tests.assets.test_art import has_seam, pixels

SETTINGS = ASSETS / "settings"
DAYS = {day.setting: day for day in (MARSH, WORKS, HARBOUR)}
HOURS = [(setting, hour) for setting, day in DAYS.items() for hour in day.layers]


@pytest.mark.parametrize(("land", "hour"), HOURS)
def test_an_hour_starts_a_map_that_loads_and_finds_its_props_when_reopened(land, hour, tmp_path):
    path = tmp_path / "fen.tmx"
    level = DAYS[land].start(path, hour, 40, 24, "The Fen")
    level.fill(0, 23, 40, 1)
    level.stamp(2, 22, "K.d.E")
    level.save()
    again = Draft.open(path)
    again.scenery("Scenery").stand("hut", 100, 368)
    again.save()
    assert level_named(str(path)).music == DAYS[land].music
    indoors = hour in ("temple", "hall", "furnace", "icehouse")
    assert ("indoors/terrain.tsx" in path.read_text(encoding="utf-8")) == indoors


@pytest.mark.parametrize("land", DAYS)
def test_a_lands_tune_is_shipped(land):
    assert (ASSETS / f"music/{DAYS[land].music}.ogg").exists()


@pytest.mark.parametrize("rows", [23, 150])
def test_the_chimneys_mouth_is_at_the_top_of_a_map_of_any_height(rows, tmp_path):
    level = WORKS.start(tmp_path / "flue.tmx", "flue", 40, rows, "The Flue")
    mouth = level.document.layer("imagelayer", "Flue mouth")
    # Tiled measures parallax from the middle of the view.
    on_screen = int(mouth.get("offsety")) + (1 - float(mouth.get("parallaxy"))) * VIEW[1] / 2
    assert on_screen == pytest.approx(0, abs=1)


@pytest.mark.slow
@pytest.mark.parametrize("twin", ["", ".grimy"])
def test_every_backdrop_wraps_along_each_axis_that_it_repeats_on(twin):
    for land, hour in HOURS:
        for name, layer in DAYS[land].layers[hour].items():
            picture = pixels(SETTINGS / land / f"{hour}_{name}{twin}.png")
            assert not has_seam(picture), (hour, name)
            assert "y" not in layer.repeat or not has_seam(picture.T), (hour, name)


@pytest.mark.parametrize(
    ("land", "upper", "lower"),
    [
        ("marsh", "pile", "pile"),
        ("marsh", "stilts", "stilts"),
        ("marsh", "jetty", "wide_stilts"),
        ("marsh", "shaft", "base"),
        ("marsh", "capital", "shaft"),
        ("boilerworks", "chimney_top", "chimney_shaft"),
        ("boilerworks", "chimney_shaft", "chimney_foot"),
        ("boilerworks", "column_head", "column_shaft"),
        ("boilerworks", "column_shaft", "column_foot"),
        ("boilerworks", "elbow_down", "riser"),
        ("boilerworks", "riser", "elbow_up"),
        ("harbour", "mast_top", "mast"),
        ("harbour", "mast", "mast_foot"),
        ("harbour", "piles", "piles"),
        ("harbour", "shrouds_head", "shrouds"),
        ("harbour", "lighthouse_top", "lighthouse_inside"),
        ("harbour", "lighthouse_wall", "lighthouse_foot"),
    ],
)
def test_stacked_pieces_meet_in_one_outline(land, upper, lower):
    def row(name, y):
        piece = saved(f"settings/{land}/props/{name}")
        return (np.flatnonzero(piece.painted[y]) - piece.width // 2).tolist()

    assert row(upper, -1) == row(lower, 0) != []


@pytest.mark.parametrize(
    ("land", "heading"),
    [
        ("marsh", "The Lily Marsh"),
        ("boilerworks", "The Boilerworks"),
        ("harbour", "The Frozen Harbour"),
    ],
)
def test_the_catalogue_names_every_prop(land, heading):
    manual = (ASSETS.parent / "docs" / "art.md").read_text(encoding="utf-8")
    listed = set(re.findall(r"`(\w+)`", manual.split(f"## {heading}")[1].split("\n## ")[0]))
    props = pictures_in(SETTINGS / land / "props.tsx")
    assert {name for name in props if "." not in name} <= listed
