"""`soapknights new`."""

import json
import sys
from xml.etree import ElementTree

import pytest

from soapknights import paths
from soapknights.cli import main
from soapknights.commands.tiled_project import OBJECT_TYPES, PROJECT, SESSION, project_files
from soapknights.loading import load_level, source_files
from soapknights.loading.shelf import shelf_in
from soapknights.loading.stock import LEDGER, digest_of
from soapknights.packs import shipped
from soapknights.paths import ASSETS, LEVELS
from soapknights.world.classes import PLACEABLE


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("new") / "not yet" / "mes niveaux é"
    assert main(["new", str(folder)]) == 0
    return folder


def test_every_map_needs_nothing_from_outside_the_folder(folder):
    maps = [load_level(path) for path in folder.rglob("*.tmx")]
    assert len(maps) == 1 + len(shipped().road) + len([*LEVELS.glob("playgrounds/*.tmx")])
    for level in maps:
        assert level.warnings == ()
        assert all(path.is_relative_to(folder.resolve()) for path in source_files(level))


def test_every_setting_comes_in_both_moods(folder):
    names = {str(path) for path in folder.glob("assets/settings/**/*.png")}
    clean = {name for name in names if not name.endswith(".grimy.png")}
    assert names - clean == {name.removesuffix("png") + "grimy.png" for name in clean}
    settings = {path.parent.name for path in folder.glob("assets/settings/*/props.tsx")}
    assert settings == {path.name for path in (ASSETS / "settings").iterdir()}


def test_old_and_new_tiled_learn_every_class_and_property(folder):
    wanted = {name: [each.name for each in kind.properties] for name, kind in PLACEABLE.items()}
    project = json.loads((folder / PROJECT).read_text())
    old = ElementTree.parse(folder / project["objectTypesFile"]).getroot()
    assert {kind.get("name"): [each.get("name") for each in kind] for kind in old} == wanted
    new = project["propertyTypes"]
    assert {kind["name"]: [each["name"] for each in kind["members"]] for kind in new} == wanted


def test_the_projects_check_command_proves_the_starter(folder, capsys):
    check = json.loads((folder / PROJECT).read_text())["commands"][-1]
    starter = folder / json.loads((folder / SESSION).read_text())["activeFile"]
    words = [str(starter) if word == "%mapfile" else word for word in check["arguments"].split()]
    assert [check["command"], *words[:2]] == [sys.executable, "-m", "soapknights"]
    assert main(words[2:]) == 0
    assert "the autopilot wins" in capsys.readouterr().out


@pytest.mark.parametrize("running", ["soapknights.exe", "Soap Knights.exe"])
def test_a_build_has_tiled_run_its_console_program(tmp_path, monkeypatch, capsys, running):
    monkeypatch.setattr(paths, "BUILT", True)
    monkeypatch.setattr(sys, "executable", str(tmp_path / "my games" / running))
    assert main(["new", str(tmp_path)]) == 0
    play = json.loads((tmp_path / PROJECT).read_text())["commands"][0]
    console = str(tmp_path / "my games" / "soapknights.exe")
    assert (play["command"], play["arguments"]) == (console, "play %mapfile --watch")
    assert f'"{console}" check ' in capsys.readouterr().out


@pytest.mark.parametrize("name", [PROJECT, OBJECT_TYPES])
def test_the_project_in_levels_is_up_to_date(name):
    remedy = "run: python -m assets.source.maps project"
    assert (LEVELS / name).read_text() == project_files()[name], remedy


def test_it_joins_other_files_and_says_what_to_do_next(tmp_path, capsys):
    (tmp_path / "notes.txt").write_text("mine")
    assert main(["new", str(tmp_path)]) == 0
    assert (tmp_path / "notes.txt").read_text() == "mine"
    assert f"soapknights play {tmp_path / 'starter.tmx'} --watch" in capsys.readouterr().out


@pytest.mark.parametrize("name", ["starter.tmx", "assets/tilesets/objects.tsx", "assets"])
def test_one_file_in_the_way_stops_it_writing_any(tmp_path, capsys, name):
    mine = tmp_path / name
    mine.parent.mkdir(parents=True, exist_ok=True)
    mine.write_text("mine")
    assert main(["new", str(tmp_path)]) == 1
    assert [path for path in tmp_path.rglob("*") if path.is_file()] == [mine]
    assert mine.read_text() == "mine"
    (line,) = capsys.readouterr().err.splitlines()
    assert str(mine) in line


def test_a_folder_that_cannot_be_made_gets_one_line(tmp_path, capsys):
    (tmp_path / "file").touch()
    assert main(["new", str(tmp_path / "file" / "levels")]) == 1
    assert capsys.readouterr().err.startswith("soapknights: cannot write in ")


def test_it_starts_a_pack_whose_only_level_on_the_shelf_is_the_starter(folder):
    shelf = shelf_in(folder.parent)
    assert [(pack.title, [stage.id for stage in pack.stages]) for pack in shelf.packs] == [
        ("mes niveaux é", ["starter"])
    ]
    assert shelf.loose == []


def test_a_refresh_brings_an_older_folder_up_to_date_and_loses_nothing(tmp_path, capsys):
    old, tiles = b"as an older game wrote it", tmp_path / "assets" / "tilesets"
    tiles.mkdir(parents=True)
    (tiles / "objects.tsx").write_bytes(old)
    (tmp_path / LEDGER).write_text(digest_of(old))
    own = {tiles / "stains.tsx": b"changed", tmp_path / "starter.tmx": b"my map"}
    for path, content in own.items():
        path.write_bytes(content)
    project = json.loads(project_files("C:/elsewhere/python.exe")[PROJECT])
    project["commands"].append({"name": "Mine"})
    project["propertyTypes"] = [{"id": 1, "name": "Mood", "type": "enum"}]
    (tmp_path / PROJECT).write_text(json.dumps(project))
    assert main(["new", str(tmp_path), "--refresh"]) == 0
    assert {path: path.read_bytes() for path in own} == own
    assert "stains.tsx, which has been changed" in capsys.readouterr().out
    assert (tiles / "objects.tsx").read_bytes() == (ASSETS / "tilesets/objects.tsx").read_bytes()
    assert (tmp_path / "assets/settings/harbour/props.tsx").is_file()
    project = json.loads((tmp_path / PROJECT).read_text())
    assert [each.get("command") for each in project["commands"]] == [sys.executable] * 2 + [None]
    assert [each["name"] for each in project["propertyTypes"]] == [*PLACEABLE, "Mood"]
    assert not (tmp_path / "pack.toml").exists()


def test_a_refresh_of_some_other_folder_writes_nothing(tmp_path, capsys):
    assert main(["new", str(tmp_path), "--refresh"]) == 1
    assert "no folder of levels" in capsys.readouterr().err
    assert not any(tmp_path.iterdir())
