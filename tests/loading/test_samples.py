"""One level, saved in many forms, and near misses of it."""

import os
import shutil
import subprocess

import pytest

from soapknights.loading import CAMPAIGN, LevelError, load_level
from soapknights.paths import LEVELS
from tests.tiled.workshop import DATA, EXPECTED

CAUSES = {
    "isometric.tmx": "not orthogonal",
    "no_entrance.tmx": "there is no Entrance",
    "missing_tileset.tmx": "gone.tsx does not exist",
    "missing_image.tmx": "gone.png does not exist",
    "truncated.tmx": "cut short",
    "empty.tmx": "the file is empty",
    "tileset_not_map.tmx": "is a tileset, not a map",
    "misspelt_class.tmx": "object 5: unknown class BasicSlme; did you mean BasicSlime?",
    "health_lots.tmx": 'object 5: health is "lots"; make it a whole number',
    "huge_header.tmx": "100000x100000 tiles is too large",
    "short_layer_data.tmx": 'layer "Terrain": has 12 rows of data, not 15',
    "tile_not_in_tileset.tmx": "tile 99 is in no tileset",
}


@pytest.mark.parametrize("name", EXPECTED["same"])
def test_every_form_is_the_same_level(name):
    level = load_level(DATA / "same" / name)
    entities = [{"class": each.kind, "feet": list(each.feet)} for each in level.placements]
    assert list(level.terrain.rows) == EXPECTED["terrain"]
    assert entities == EXPECTED["entities"]
    assert level.warnings == ()


@pytest.mark.parametrize("name", EXPECTED["refused"])
def test_a_near_miss_gets_one_message(name):
    with pytest.raises(LevelError) as caught:
        load_level(DATA / "refused" / name)
    (problem,) = caught.value.problems
    assert problem == str(caught.value)
    assert problem.startswith(f"{name}: ")
    assert CAUSES[name] in problem


@pytest.mark.skipif(not shutil.which("tiled"), reason="needs Tiled")
@pytest.mark.parametrize("suffix", ["tmx", "json"])
@pytest.mark.parametrize("name", CAMPAIGN)
def test_a_campaign_level_is_the_same_after_tiled_saves_it(name, suffix, tmp_path):
    saved = tmp_path / f"{name}.{suffix}"
    command = ["tiled", "--export-map", suffix, LEVELS / "campaign" / f"{name}.tmx", saved]
    own = {"QT_QPA_PLATFORM": "offscreen", "XDG_CONFIG_HOME": str(tmp_path)}
    subprocess.run(command, env=os.environ | own, check=True, capture_output=True)
    before, after = load_level(name), load_level(saved)
    assert (after.terrain.rows, after.placements) == (before.terrain.rows, before.placements)
    assert [each.offset for each in after.map.layers] == [each.offset for each in before.map.layers]
