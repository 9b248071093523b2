import time
from dataclasses import replace

import pygame
import pytest

from soapknights.storage.replays import save_replay
from soapknights.view.playback import Ghost
from soapknights.world.recording import Pose
from tests.text_maps import corridor_run, write_map


@pytest.fixture
def run(home):
    return corridor_run(write_map(home / "levels" / "corridor.tmx"), dawdle=900)


@pytest.fixture
def show(player, tmp_path):
    def drop(replay):
        save_replay(replay, tmp_path / "run.replay")
        player.post(pygame.DROPFILE, file=str(tmp_path / "run.replay"))
        player.wait(0)
        return player.scene.playback

    return drop


def await_thinking(player, scene):
    """The autopilot works by the clock, not by ticks."""
    deadline = time.monotonic() + 120
    while player.sees != scene:
        assert time.monotonic() < deadline
        time.sleep(0.02)
        player.app.advance(1)


def test_pause_and_speed(player, show, run):
    playback = show(run)

    def ticks_in_forty(*keys):
        player.tap(*keys)
        before = playback.world.tick
        player.wait(40)
        return playback.world.tick - before

    assert ticks_in_forty() == 40
    assert ticks_in_forty("space") == 0
    assert ticks_in_forty("space", "up", "up", "up") == 160
    assert ticks_in_forty(*["down"] * 5) == 10
    player.post(pygame.WINDOWFOCUSLOST)
    assert ticks_in_forty() == 0


def test_seeking_either_way_gives_what_playing_gives(show, run):
    playback, played = show(run), {}
    while not playback.finished:
        playback.step()
        played[playback.world.tick] = playback.world.snapshot()
    for tick in (910, 1, 600, 299, playback.length):
        playback.seek(tick)
        assert playback.world.snapshot() == played[tick]


def test_the_keys_and_the_timeline_seek_and_the_end_starts_again(player, show, run):
    playback = show(run)
    player.tap("space", "right", "right", "left")
    assert playback.world.tick == 300
    player.button((320, 333))
    player.wait(1)
    assert playback.world.tick == playback.length // 2
    player.post(pygame.MOUSEMOTION, pos=player.in_window((639, 100)))
    player.button((639, 100), down=False)
    player.wait(1)
    assert playback.world.status == "won"
    player.tap("space")
    assert playback.world.tick == 1


def test_watching_sets_no_record(player, show, run):
    show(run)
    player.tap(*["right"] * 3)
    player.wait(200)
    player.tap("escape")
    assert (player.sees, player.game.progress.record(run.level, False)) == ("TitleScene", None)


def test_after_the_level_changes_the_run_follows_its_track(player, show, run, home):
    write_map(home / "levels" / "corridor.tmx", "..#..\nKE#..\n#####")
    playback = show(run)
    player.tap("right", "right", "right")
    player.wait(200)
    assert playback.stale
    assert playback.world.knight.feet == run.track[-1][:2]


def test_a_ghost_is_drawn_where_the_knight_was_even_in_a_clip_that_is_gone(player, run):
    ghost = Ghost(replace(run, track=(Pose(10, 0, 1, "cartwheel"), Pose(50, 0, 1, "idle"))))
    ((_, first),), ((_, second),) = ghost.blits(1, (0, 0)), ghost.blits(2, (0, 0))
    assert second[0] - first[0] == 40


def test_a_run_of_no_ticks_can_be_watched(player, show, run):
    playback = show(replace(run, controls=(), track=()))
    player.tap("right", "space", "left")
    assert playback.finished


def test_the_autopilots_run_can_be_watched(player, run):
    player.click("Levels")
    player.click("Your Levels")
    player.click("Autopilot")
    await_thinking(player, "ViewerScene")
    assert player.scene.playback.replay.result["status"] == "won"
