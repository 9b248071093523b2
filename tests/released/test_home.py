"""A data folder that the release wrote opens whole."""

import json
import shutil
from pathlib import Path

import pytest

from soapknights import load_level
from soapknights.loading.replayed import level_of
from soapknights.storage.bindings import Action
from soapknights.storage.migration import SHIPPED_DUCKS
from soapknights.storage.progress import Progress
from soapknights.storage.records import Record, Way
from soapknights.storage.replays import load_replay

RELEASED_HOME = Path(__file__).parents[1] / "data" / "released" / "home"


@pytest.fixture
def home(home):
    return shutil.copytree(RELEASED_HOME, home)


def test_the_settings_and_records_are_there(player):
    game = player.game
    assert (game.settings.extra_health, game.settings.music_volume) == (2, 40)
    assert game.settings.bindings[Action.JUMP][:2] == ("key:space", "key:c")
    assert game.progress.record("level1", False).best_ticks == 2565
    assert game.progress.best_run(False) == 2565 + 4623 + 6792 + 3202


def test_every_best_run_plays_by_the_rules(home):
    runs = sorted(home.glob("replays/*.replay"))
    assert len(runs) == 7
    for path in runs:
        replay = load_replay(path)
        assert replay.played_on(level_of(replay, path)).status == "won", path.name


RECORDS = {
    "garden": (Record(105, "", (1, 3, 4), True), Record(85, "", (1, 3, 4), True)),
    "attic": (Record(54, "", (2,), True), None),
}


def assert_whole(home, **renamed):
    """Each map has its own records, and the ghost of each."""
    progress = Progress(home, pytest.fail)
    for was, records in RECORDS.items():
        name = str(home / "levels" / renamed.get(was, was) / "path.tmx")
        assert (progress.record(name, False), progress.record(name, True)) == records
        for assisted, record in enumerate(filter(None, records)):
            ghost = load_replay(progress.replay_path(name, assisted))
            assert len(ghost.controls) == record.best_ticks


def test_the_ducks_of_the_shipped_levels_are_the_same_ducks(home):
    assert Progress(home, pytest.fail).record("level1", False).ducks == SHIPPED_DUCKS["level1"]
    for name, ids in SHIPPED_DUCKS.items():
        assert set(ids) == {e.id for e in load_level(name).placements if e.kind == "Duck"}


@pytest.mark.parametrize("migrated", [False, True])
def test_two_maps_of_one_name_keep_their_own_records_wherever_they_are_moved(home, migrated):
    if migrated:
        assert_whole(home)
    home = home.rename(home.with_name("moved"))
    levels = home / "levels"
    (levels / "attic").rename(levels / "loft")
    (levels / "garden").rename(levels / "attic")
    assert_whole(home, attic="loft", garden="attic")
    assert len(json.loads((home / "progress.json").read_text())["levels"]) == 6


def test_a_map_that_is_away_at_the_migration_has_its_records_when_it_comes_back(home, tmp_path):
    away = (home / "levels" / "garden").rename(tmp_path / "away")
    Progress(home, pytest.fail).add("level2", True, Record(9000))
    away.rename(home / "levels" / "garden")
    assert_whole(home)


def test_a_map_that_was_edited_before_the_folder_moved_keeps_its_records(home):
    path = home / "levels" / "attic" / "path.tmx"
    path.write_text(path.read_text().replace('x="184"', 'x="200"'))
    assert_whole(home)


def test_a_copy_of_the_folder_has_the_records_while_the_first_is_still_there(home, tmp_path):
    file = home / "progress.json"
    was = "/home/player/.local/share/soapknights"
    file.write_text(file.read_text().replace(was, home.as_posix()))
    copy = shutil.copytree(home, tmp_path / "copy")
    for folder in (copy, home):
        name = str(folder / "levels" / "attic" / "path.tmx")
        assert Progress(folder, pytest.fail).record(name, False) == RECORDS["attic"][0]


def test_the_levels_screen_shows_the_moved_records_and_plays_their_ghosts(player):
    player.click("Levels")
    player.click("Your Levels")
    player.tap("right")
    assert player.scene.entry.bests[Way.PLAIN] == RECORDS["garden"][0]
    player.click("Watch Best")
    assert (player.scene.playback.length, player.scene.playback.stale) == (
        85,
        False,
    )  # assists are on
