"""A map and an entry in a pack are all that a level needs."""

import json
import shutil

import pytest

from soapknights import load_level, paths
from soapknights.autopilot import Outcome
from soapknights.cli import main
from soapknights.commands import common
from soapknights.packs import shipped
from soapknights.storage.records import Way
from soapknights.storage.replays import load_replay
from soapknights.storage.routes import stored_route
from soapknights.world.world import Status
from tests.text_maps import win_corridor, write_map

LAND = '\n[[lands]]\nid = "bay"\ntitle = "The Bay"\n'
LEVEL = '[[lands.levels]]\nid = "{0}"\ntitle = "The {0}"\nmedals = [5, 6, 7]\n'


def add_land(folder, head):
    for name in ("pier", "reef"):
        write_map(folder / "bay" / f"{name}.tmx")
    (folder / "pack.toml").write_text(head + LAND + LEVEL.format("pier") + LEVEL.format("reef"))


@pytest.fixture
def shipped_land(tmp_path, monkeypatch):
    add_land(tmp_path / "game", (paths.LEVELS / "pack.toml").read_text(encoding="utf-8"))
    monkeypatch.setattr(paths, "LEVELS", tmp_path / "game")
    shipped.cache_clear()
    yield
    shipped.cache_clear()


def choose(player, title, ours=True):
    """On the river's map, or among the player's own."""
    player.game.routes.levels(afresh=True)
    player.wait(1)
    if not ours:
        player.click("Your Levels")
    player.scene.go_to([entry.title for entry in player.scene.entries].index(title))


def test_the_commands_know_a_new_level(shipped_land, tmp_path, capsys):
    assert main(["levels", "--json"]) == 0
    lines = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    assert [line["id"] for line in lines[:4]] == ["level1", "level2", "level3", "boss"]
    assert lines[3]["kind"] == "boss"
    reef = {"land": "bay", "id": "reef", "title": "The reef", "kind": "level"}
    assert lines[-1] == {"pack": "soapknights"} | reef
    assert main(["solve", "reef", "-o", str(tmp_path / "run.replay")]) == 0
    assert load_replay(tmp_path / "run.replay").wins(load_level("reef"))


@pytest.mark.parametrize("ours", [True, False], ids=["shipped", "a player's"])
def test_levels_lists_a_new_land_and_a_win_opens_the_next(request, player, home, ours):
    if ours:
        request.getfixturevalue("shipped_land")
    else:
        add_land(home / "levels" / "mine", 'id = "mine"\ntitle = "Mine"')
    choose(player, "The reef", ours)
    assert "The pier" in player.scene.entry.lock
    choose(player, "The pier", ours)
    player.tap("return")
    win_corridor(player)
    assert player.choices[0] == "Next Level"
    if not ours:
        shutil.move(home / "levels" / "mine", home / "levels" / "renamed")
    choose(player, "The pier", ours)
    assert player.scene.entry.bests[Way.PLAIN].medal == "gold"
    choose(player, "The reef", ours)
    player.tap("return")
    assert player.world.level.title == "The reef"


def test_the_assist_opens_a_level_and_marks_no_record(shipped_land, player):
    player.game.set(all_levels=True)
    choose(player, "The reef")
    player.tap("return")
    win_corridor(player)
    assert player.game.progress.record("reef", False)


def test_a_broken_pack_is_explained_and_its_maps_are_listed_loose(player, home):
    add_land(home / "levels" / "mine", 'title = "Mine"')
    choose(player, "reef", ours=False)
    assert "pack.toml: it has no id" in player.game.notices.waiting[0]


@pytest.mark.parametrize(("seed", "status"), [("0", 0), ("1", 1)])
def test_solve_falls_back_on_the_stored_route(monkeypatch, tmp_path, capsys, seed, status):
    monkeypatch.setattr(common, "solve", lambda *_: Outcome((), Status.PLAYING, gave_up=True))
    path = tmp_path / "run.replay"
    assert main(["solve", "level1", "-o", str(path), "--seed", seed]) == status
    assert ("stored route" in capsys.readouterr().err) == path.exists() == (status == 0)
    assert status or load_replay(path) == stored_route("level1")
