import json
from dataclasses import replace

import pygame
import pytest

from soapknights.loading.shelf import maps_in
from soapknights.storage.progress import Progress
from soapknights.storage.records import Way
from soapknights.storage.replays import load_replay, save_replay
from soapknights.view.playback import STALE_NOTICE
from tests.symlinks import link_or_skip
from tests.text_maps import corridor_run, win_corridor, write_map


@pytest.fixture
def corridor(home):
    return write_map(home / "levels" / "corridor.tmx")


def open_own_levels(player):
    player.game.routes.main_menu()
    player.wait(1)
    player.click("Levels")
    player.click("Your Levels")


def test_continue_is_offered_once_there_is_somewhere_to_continue(player):
    assert "Continue" not in player.choices
    player.game.progress.set_resume_at("boss")
    player.game.routes.main_menu()
    player.wait(1)
    player.tap("return")
    assert player.world.level.name == "boss"


def test_the_best_run_is_kept_and_assisted_ones_apart(player, home, corridor):
    times = []
    for dawdle, invincible in ((20, False), (40, False), (0, True)):
        player.game.set(invincible=invincible)
        player.start(corridor)
        win_corridor(player, dawdle)
        times.append(player.world.tick)
    progress, name = Progress(home, pytest.fail), str(corridor)
    plain, assisted = progress.record(name, False), progress.record(name, True)
    assert (plain.best_ticks, plain.ducks, plain.no_damage) == (times[0], (2,), True)
    assert assisted.best_ticks == times[2] < times[0]
    assert len(load_replay(progress.replay_path(name, False)).controls) == times[0]
    assert load_replay(progress.replay_path(name, True)).assisted
    open_own_levels(player)
    assert (player.scene.entry.bests[Way.PLAIN], player.scene.entry.bests[Way.ASSISTED]) == (
        plain,
        assisted,
    )


def test_the_timer_is_drawn_only_when_it_is_on(player, corridor):
    player.start(corridor)
    pictures = []
    for timer in (False, False, True):
        player.game.set(timer=timer)
        player.play.draw(player.game.window.canvas)
        top = player.game.window.canvas.subsurface(270, 0, 100, 30)
        pictures.append(pygame.image.tobytes(top, "RGB"))
    assert pictures[0] == pictures[1] != pictures[2]


@pytest.mark.parametrize("stale", [False, True])
def test_the_best_run_can_be_raced_and_watched(player, corridor, stale):
    run = corridor_run(corridor)
    run = replace(run, level_fingerprint="redrawn") if stale else run
    save_replay(run, player.game.progress.replay_path(str(corridor), False))
    open_own_levels(player)
    player.click("Watch Best")
    assert player.scene.playback.stale == stale
    player.tap("escape")
    player.click("Race Ghost")
    player.wait(200)
    assert player.play.attempt.ghost == run
    assert (player.sees, player.world.status) == ("PlayScene", "playing")
    assert (STALE_NOTICE in player.game.notices.waiting) == stale


@pytest.mark.parametrize("button", ["Race Ghost", "Watch Best"])
def test_a_missing_best_run_is_greyed_out_and_a_damaged_one_explained(player, corridor, button):
    open_own_levels(player)
    player.click(button)
    assert player.sees == "ShelfScene"
    path = player.game.progress.replay_path(str(corridor), False)
    path.parent.mkdir()
    path.write_text('{"format": "soap')
    open_own_levels(player)
    player.click(button)
    assert "cut off" in player.scene.message


def test_winning_an_own_level_leads_back_to_its_card(player, corridor):
    write_map(corridor.with_name("attic.tmx"))
    open_own_levels(player)
    player.tap("right", "return")
    win_corridor(player, 0)
    player.wait(45)
    player.click("Your Levels")
    assert (player.scene.entry.title, player.scene.entry.won) == ("corridor", True)


def test_with_no_maps_it_says_where_to_put_them(player, home):
    open_own_levels(player)
    assert str(home / "levels") in player.scene.message


def test_every_map_is_listed_however_it_is_named_and_a_broken_one_is_explained(player, home):
    names = ["a", "Замок 石", "long " * 40 + "name", "{jump}", "level1", *map(str, range(8))]
    (home / "levels").mkdir(parents=True)
    for name in names:
        (home / "levels" / f"{name}.tmx").write_text("<map")
    open_own_levels(player)
    seen = []
    for _ in names:
        seen.append(player.scene.menu.chosen.label)
        player.tap("right")
    assert sorted(seen) == sorted(names)
    player.tap("pagedown")
    assert player.scene.menu.chosen.label == "0"
    player.tap("pageup", "return")
    assert "Замок 石.tmx" in player.scene.message


def test_the_shelf_tells_maps_from_tilesets_and_survives_a_link_to_itself(tmp_path):
    padding = {"layers": [0] * 9000}
    (tmp_path / "early.json").write_text(json.dumps({"type": "map"} | padding))
    (tmp_path / "late.json").write_text(json.dumps(padding | {"type": "map"}))
    (tmp_path / "tiles.json").write_text(json.dumps({"type": "tileset", "name": "map"}))
    (tmp_path / "._hidden.tmx").touch()
    link_or_skip(tmp_path / "loop.tmx", "loop.tmx")
    write_map(tmp_path / "pack" / "deep.TMX")
    assert [path.stem for path in maps_in(tmp_path)] == ["deep", "early", "late", "loop"]


def test_a_dropped_map_is_played_and_anything_else_explained(player, corridor):
    player.post(pygame.DROPFILE, file=str(corridor))
    player.wait(1)
    assert player.world.level.name == str(corridor)
    player.post(pygame.DROPFILE, file=str(corridor.with_name("stone.png")))
    player.wait(1)
    assert "stone.png" in player.scene.message
    player.tap("return")
    assert player.sees == "PauseScene"
