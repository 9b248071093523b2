"""A data folder that the release wrote opens whole."""

import shutil
from pathlib import Path

import pytest

from soapknights.loading.replayed import level_of
from soapknights.storage.bindings import Action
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
