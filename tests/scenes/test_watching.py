"""`play --watch`: the level follows its file."""

import pygame
import pytest

from soapknights import load_level
from soapknights.loading.watching import Watcher
from soapknights.scenes.play import Attempt, PlayScene
from tests.text_maps import CORRIDOR, win_corridor, write_map

DIRTIER = CORRIDOR.replace("E.", "Ed")


@pytest.fixture
def path(player, tmp_path):
    level = load_level(write_map(tmp_path / "map.tmx"))
    player.game.scenes.go(PlayScene(player.game, Attempt(level, watcher=Watcher(level))))
    player.wait(1)
    return tmp_path / "map.tmx"


def test_a_save_is_loaded_with_the_knight_where_he_stood(player, path):
    player.tap(*"dddddd")
    player.post(pygame.WINDOWFOCUSLOST)
    player.wait(30)
    feet = player.world.knight.feet
    write_map(path, DIRTIER)
    player.wait(30)
    assert (player.sees, len(player.world.grime)) == ("PlayScene", 1)
    assert player.world.knight.feet == feet != player.world.level.entrance.feet


@pytest.mark.parametrize("content", ["", "<map", None])
def test_a_broken_save_is_explained_while_the_last_good_one_plays_on(player, path, content):
    world, watcher = player.world, player.play.attempt.watcher
    path.unlink()
    if content is not None:
        path.write_text(content)
    player.wait(30)
    assert player.world is world
    assert "map.tmx" in watcher.problem
    write_map(path, DIRTIER)
    player.wait(30)
    assert (watcher.problem, len(player.world.grime)) == (None, 1)


def test_supplying_a_missing_image_mends_it_without_another_save(player, path):
    watcher = player.play.attempt.watcher
    path.write_text(path.read_text().replace("stone.png", "marble.png"))
    player.wait(30)
    assert "marble.png" in watcher.problem
    path.with_name("marble.png").write_bytes(path.with_name("stone.png").read_bytes())
    player.wait(150)
    assert watcher.problem is None


def test_a_win_sets_no_record_and_the_next_save_plays_on(player, path):
    win_corridor(player)
    assert player.game.progress.record(str(path), False) is None
    write_map(path, DIRTIER)
    player.wait(30)
    assert (player.sees, player.world.status) == ("PlayScene", "playing")
