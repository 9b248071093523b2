"""The tool that changes a Tiled map in place, and the pictures that are painted from a map."""

import base64
import io
import re
import shutil
import subprocess
import zlib
from pathlib import Path
from xml.etree import ElementTree

import pytest

pytest.importorskip("numpy")
pytest.importorskip("PIL")

import numpy as np

from assets.source.kit.output import ASSETS
from assets.source.maps import LEVELS, TILE, Depth, Draft
from assets.source.maps.__main__ import main
from assets.source.maps.document import FLIPPED, Document
from assets.source.settings.castle import floors
from assets.source.settings.castle.rooms import painted
from soapknights.loading import load_level

GRID = """\
................
....---..==.....
................
.K..d..%%.....E.
#####..####~~###
################
################"""
PROPS = ASSETS / "settings" / "courtyard" / "props.tsx"
SHIPPED = sorted(path.relative_to(LEVELS).as_posix() for path in LEVELS.rglob("*.tmx"))
SAMPLE = ("campaign/boss.tmx", "starter.tmx")


@pytest.fixture
def path(tmp_path):
    draft = Draft.blank(tmp_path / "yard.tmx", "courtyard", 16, 7, "The Yard")
    draft.stamp(0, 0, GRID)
    draft.backdrop("sky")
    draft.scenery("Garden").stand("bush", 40, 64, flip=True)
    draft.paint("Stains", 2, 4, "settings/village/terrain", 5)
    draft.save()
    return draft.document.path


def gids(path, name):
    document = Document.read(path)
    return document.gids(document.layer("layer", name))


def daub(path, name, *cells):
    """Lay tiles as Tiled would, with no dressing."""
    document, tiles = Document.read(path), gids(path, name)
    for column, row, gid in cells:
        tiles[row, column] = gid
    document.set_gids(document.layer("layer", name), tiles)
    document.save()


def undressed(path):
    """All of the file but the tiles that dressing lays."""
    root = ElementTree.parse(path).getroot()
    for layer in root.iter("layer"):
        if layer.get("name") in ("Terrain", "Platforms", "Trim"):
            layer.remove(layer.find("data"))
    return ElementTree.canonicalize(ElementTree.tostring(root), strip_text=True)


def copy_of(name, folder):
    copy = folder / Path(name).name
    text = (LEVELS / name).read_text(encoding="utf-8")
    copy.write_text(re.sub(r"(\.\./)+assets", lambda _: ASSETS.as_posix(), text), encoding="utf-8")
    return copy


def test_a_stamped_grid_is_the_level_that_the_game_loads(path):
    level = load_level(path)
    assert (level.title, level.warnings) == ("The Yard", ())
    assert [(each.kind, each.feet) for each in level.placements] == [
        ("Entrance", (24, 64)),
        ("Dirt", (72, 64)),
        ("Exit", (232, 64)),
        ("MudPool", (192, 80)),
    ]
    assert Draft.open(path).text() == GRID


def test_stamping_the_printed_cells_back_changes_nothing(path, capsys, monkeypatch):
    before = path.read_bytes()
    main(["cells", str(path)])
    monkeypatch.setattr("sys.stdin", io.StringIO(capsys.readouterr().out))
    main(["stamp", str(path)])
    assert path.read_bytes() == before


def test_show_numbers_the_cells_and_lists_the_objects(path, capsys):
    main(["show", str(path)])
    lines = capsys.readouterr().out.splitlines()
    assert {"    0         10", "  3 .K..d..%%.....E.", "   5 MudPool 11,4 2x1"} <= set(lines)


@pytest.mark.parametrize(
    "name",
    [pytest.param(each, marks=[] if each in SAMPLE else pytest.mark.slow) for each in SHIPPED],
)
def test_the_shipped_maps_are_dressed(name, tmp_path):
    copy = copy_of(name, tmp_path)
    before = copy.read_bytes()
    main(["dress", str(copy)])
    assert copy.read_bytes() == before, f"run: python -m assets.source.maps dress levels/{name}"


def test_any_tile_is_dressed_as_ground_and_nothing_else_is_touched(path, tmp_path):
    wanted = Draft.open(shutil.copy(path, tmp_path / "wanted.tmx"))
    wanted.stamp(12, 1, "-\n\n#")
    wanted.stamp(0, 4, ".")
    wanted.save()
    daub(path, "Terrain", (12, 3, Document.read(path).gid(PROPS, 3) | FLIPPED), (0, 4, 0))
    daub(path, "Platforms", (12, 1, 1))
    rest, play = undressed(path), load_level(path).terrain.rows
    main(["dress", str(path)])
    assert path.read_text() == wanted.document.path.read_text()
    assert (undressed(path), load_level(path).terrain.rows) == (rest, play)


def test_trim_by_hand_is_kept_and_stray_trim_is_not(path):
    tuft = int(gids(path, "Trim")[3, 1])
    draft = Draft.open(path)
    draft.bare(0, 0, 2, 4)
    draft.save()
    assert tuft
    assert not gids(path, "Trim")[:4, :2].any()
    prop = Document.read(path).gid(PROPS, 0)
    daub(path, "Trim", (1, 0, tuft), (13, 0, tuft | FLIPPED), (14, 0, prop), (15, 0, tuft))
    main(["dress", str(path)])
    assert gids(path, "Trim")[0, [1, 13, 14, 15]].tolist() == [tuft, tuft | FLIPPED, prop, 0]


def test_compressed_ground_is_read_in_a_group_and_by_any_spelling(path):
    tree = ElementTree.parse(path)
    layer = tree.find("layer[@name='Terrain']")
    packed = zlib.compress(gids(path, "Terrain").astype("<u4").tobytes())
    layer.find("data").attrib = {"encoding": "base64", "compression": "zlib"}
    layer.find("data").text = base64.b64encode(packed).decode()
    layer.set("name", "terrain")
    tree.getroot().remove(layer)
    ElementTree.SubElement(tree.getroot(), "group").append(layer)
    tree.write(path)
    assert Draft.open(path).text() == GRID


@pytest.mark.skipif(not shutil.which("tiled"), reason="needs Tiled")
def test_a_file_that_tiled_saved_is_dressed_like_any_other(tmp_path, monkeypatch):
    monkeypatch.setenv("QT_QPA_PLATFORM", "offscreen")
    ours, saved = copy_of("starter.tmx", tmp_path), tmp_path / "saved.tmx"
    subprocess.run(["tiled", "--export-map", "tmx", ours, saved], check=True, capture_output=True)
    before, rest = saved.read_bytes(), undressed(saved)
    main(["dress", str(saved)])
    assert saved.read_bytes() == before
    for each in (ours, saved):
        daub(each, "Terrain", (22, 10, 1))
        main(["dress", str(each)])
    assert undressed(saved) == rest
    assert np.array_equal(gids(saved, "Terrain"), gids(ours, "Terrain"))


def test_a_tile_added_to_a_tileset_since_takes_no_other_tiles_number(path):
    draft = Draft.open(path)
    document, terrain = draft.document, PROPS.with_name("terrain.tsx")
    assert document.tile_of(document.gid(terrain, 5000)) == (terrain, 5000)
    draft.save()
    assert Draft.open(path).things("bush")[0].feet == (40, 64)
    assert document.tile_of(gids(path, "Stains")[4, 2]) == (
        ASSETS / "settings/village/terrain.tsx",
        5,
    )


def test_objects_are_moved_linked_and_removed(path):
    draft = Draft.open(path)
    gate, (dirt,) = draft.area("Gate", 10, 1, 1, 3), draft.things("Dirt")
    dirt.set(opens=gate, health=2)
    dirt.move(-1, 0)
    draft.things("Exit")[0].remove()
    draft.save()
    dirt = ElementTree.parse(path).find(".//object[@type='Dirt']")
    assert (dirt.get("id"), dirt.get("x")) == ("2", "56")
    assert [each.attrib for each in dirt.iter("property")] == [
        {"name": "health", "type": "int", "value": "2"},
        {"name": "opens", "type": "object", "value": "6"},
    ]
    assert Draft.open(path).things("Exit") == []


def test_a_pool_is_dug_again_only_if_it_loses_a_cell(path):
    draft = Draft.open(path)
    draft.stamp(5, 4, "~~")
    draft.save()
    assert [pool.id for pool in draft.things("MudPool")] == [5, 6]
    draft.fill(5, 4)
    draft.save()
    assert {pool.id: pool.block for pool in draft.things("MudPool")} == {
        5: (11, 4, 2, 1),
        7: (6, 4, 1, 1),
    }


def test_scenery_goes_at_its_depth_and_where_it_is_to_be_seen(path):
    draft = Draft.open(path)
    draft.backdrop("clouds", (0.04, 0), (7, 20), drift=-4)
    draft.scenery("Near", Depth.FRONT).put("village/willow", 0, 0)
    draft.save()
    layers = {layer.name: layer for layer in load_level(path).map.layers}
    assert " ".join(layers) == "Sky Garden Clouds Platforms Terrain Trim Stains Objects Near"
    assert (layers["Clouds"].offset, layers["Clouds"].drift) == ((7, 20), -4)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("<map", "{map", "not a .tmx file"),
        ('infinite="0"', 'infinite="1"', "not a finite map"),
        ("terrain.tsx", "mine.tsx", "no setting's terrain.tsx"),
        ('name="Terrain"', 'name="Ground"', "no tile layer named Terrain"),
        ('name="Stains"', 'name="Terrain"', "2 layers named Terrain"),
        ('name="Terrain"', 'name="Terrain" offsetx="16"', "has an offset"),
        ('"csv">', '"csv">1,', "more data than"),
    ],
)
def test_an_unfit_map_is_refused_by_its_cause_and_left_alone(path, old, new, cause):
    path.write_text(text := path.read_text().replace(old, new))
    with pytest.raises(SystemExit, match=cause):
        main(["dress", str(path)])
    assert path.read_text() == text


def test_new_never_replaces_a_map(path):
    with pytest.raises(SystemExit, match="exists already"):
        main(["new", str(path), "village", "40", "23", "Other"])
    assert Draft.open(path).text() == GRID


@pytest.mark.slow
def test_a_rooms_picture_follows_its_map(tmp_path, monkeypatch):
    (tmp_path / "quest").mkdir()
    draft = Draft.open(copy_of("quest/throne.tmx", tmp_path / "quest"))
    draft.stamp(16, 17, "..==")
    draft.save()
    old, new = (np.s_[17 * TILE + 1, x * TILE + 8 : (x + 1) * TILE] for x in (16, 18))
    before = painted("throne", clean=True).vivid.painted
    monkeypatch.setattr(floors, "LEVELS", tmp_path)
    after = painted("throne", clean=True).vivid.painted
    assert (before[old].all(), before[new].any()) == (True, False)
    assert (after[old].any(), after[new].all()) == (False, True)
