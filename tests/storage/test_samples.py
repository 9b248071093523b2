"""Files as earlier versions of the game wrote them."""

import shutil
from pathlib import Path

import pytest

from soapknights import Controls
from soapknights.storage import progress, replays, settings
from soapknights.storage.bindings import Action
from soapknights.storage.progress import Progress, Record
from soapknights.world.controls import Assists

STORED = Path(__file__).parents[1] / "data" / "stored"


def test_there_is_a_sample_of_each_format_as_it_is_now():
    assert (STORED / f"settings-{settings.VERSION}.json").exists()
    assert (STORED / f"progress-{progress.VERSION}.json").exists()
    assert (STORED / f"run-{replays.VERSION}.replay").exists()


def test_settings_of_version_1(tmp_path):
    shutil.copy(STORED / "settings-1.json", tmp_path / "settings.json")
    read = settings.SettingsFile(tmp_path, pytest.fail).current
    assert (read.music_volume, read.game_speed, read.timer) == (30, 70, True)
    assert read.bindings[Action.JUMP][:2] == ("key:space", "key:c")


def test_progress_of_version_1(tmp_path):
    shutil.copy(STORED / "progress-1.json", tmp_path / "progress.json")
    read = Progress(tmp_path, pytest.fail)
    assert read.record("level1", False) == Record(2712, "silver", (0, 2), True)
    assert read.record("level1", True) == Record(2400, "gold")
    assert read.record("/maps/château.tmx", False) == Record(900)
    assert (read.resume_at, read.best_run(False), read.best_run(True)) == ("level2", 30000, None)
    assert read.arena.gauntlet_best("Knight") == "won in 24 turns"
    assert read.arena.gauntlet_best("Wizard") == "fights won: 2"
    assert read.arena.tourney_best("Scrubs") == "won with 9 life"
    assert read.arena.tourney_best(None) == "won with 31 life"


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
