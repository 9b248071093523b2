"""Files as earlier versions of the game wrote them."""

import json
import shutil
from pathlib import Path

import pytest

from soapknights import Controls
from soapknights.battle.tourney import Tourney
from soapknights.storage import progress, replays, settings, unfinished
from soapknights.storage.bindings import Action
from soapknights.storage.progress import Progress
from soapknights.storage.records import Record
from soapknights.world.controls import Assists

STORED = Path(__file__).parents[1] / "data" / "stored"
CHATEAU = str(Path("/maps/château.tmx").absolute())


def copy_progress(version, folder):
    """With its loose map's path as this system would have written it."""
    text = (STORED / f"progress-{version}.json").read_text("utf-8")
    text = text.replace(json.dumps("/maps/château.tmx"), json.dumps(CHATEAU))
    (folder / "progress.json").write_text(text, "utf-8")


def test_there_is_a_sample_of_each_format_as_it_is_now():
    assert (STORED / f"settings-{settings.VERSION}.json").exists()
    assert (STORED / f"progress-{progress.VERSION}.json").exists()
    assert (STORED / f"unfinished-{unfinished.VERSION}.json").exists()
    assert (STORED / f"run-{replays.VERSION}.replay").exists()


def test_settings_of_version_1(tmp_path):
    shutil.copy(STORED / "settings-1.json", tmp_path / "settings.json")
    read = settings.SettingsFile(tmp_path, pytest.fail).current
    assert (read.music_volume, read.game_speed, read.timer) == (30, 70, True)
    assert read.bindings[Action.JUMP][:2] == ("key:space", "key:c")


def test_progress_of_version_1(tmp_path):
    copy_progress(1, tmp_path)
    read = Progress(tmp_path, pytest.fail)
    assert read.record("level1", False) == Record(2712, "silver", (153, 174), True)
    assert read.record("level1", True) == Record(2400, "gold")
    assert read.record(CHATEAU, False) == Record(900)
    assert (read.resume_at, read.best_run(False), read.best_run(True)) == ("level2", 30000, None)
    assert read.arena.gauntlet_best("knight") == "won in 24 turns"
    assert read.arena.gauntlet_best("wizard") == "fights won: 2"
    assert read.arena.tourney_best("scrubs") == "won with 9 life"
    assert read.arena.tourney_best(None) == "won with 31 life"


def test_progress_of_version_2(tmp_path):
    copy_progress(2, tmp_path)
    read = Progress(tmp_path, pytest.fail)
    assert read.record("level1", False) == Record(2712, "silver", (153, 174), True, shine=80)
    assert read.record(str(tmp_path / "levels" / "mine.tmx"), True) == Record(130, ducks=(2,))
    assert read.record(CHATEAU, False) == Record(900)


def test_an_unfinished_level_of_version_1(tmp_path):
    (tmp_path / "unfinished").mkdir()
    shutil.copy(STORED / "unfinished-1.json", tmp_path / "unfinished" / "unfinished.json")
    (read,) = unfinished.UnfinishedFile(tmp_path, pytest.fail).newest_first()
    controls = [each for leg in read.legs for each in replays.unpack_inputs(leg)]
    assert (read.level, read.run_ticks) == ("level2", 2600)
    assert controls == [Controls(right=True)] * 30 + [Controls(slide=True)] * 5


def test_a_replay_of_version_1():
    read = replays.load_replay(STORED / "run-1.replay")
    helped = Assists(70, 2, aim_help=True)
    assert (read.level, read.seed, read.result["tick"]) == ("level1", 7, 31)
    assert read.controls == (
        *[Controls(right=True)] * 20,
        *[Controls(jump=True, shoot=True, aim=(300, 120), assists=helped)] * 10,
        Controls(revive=True, assists=helped),
    )
    assert read.track[19:21] == ((138, 416, 1, "run"), (138, 412, -1, "shoot_air"))


def test_an_arena_result_stored_under_a_name_stands_until_it_is_beaten(tmp_path):
    shutil.copy(STORED / "progress-1.json", tmp_path / "progress.json")
    for life, best in ((5, 9), (12, 12)):
        tourney = Tourney()
        tourney.champion, tourney.lives = 0, [life, 0, 0, 0]
        Progress(tmp_path, pytest.fail).arena.add_tourney(tourney)
        read = Progress(tmp_path, pytest.fail)
        assert read.arena.tourney_best("scrubs") == f"won with {best} life"
