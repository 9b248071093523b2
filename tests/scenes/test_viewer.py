import time
from dataclasses import replace

import pygame
import pytest

from soapknights.storage.replays import save_replay
from soapknights.storage.routes import stored_route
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


def test_a_dropped_run_takes_the_place_of_the_last(player, show, run):
    show(run)
    show(run)
    player.tap("escape")
    assert (player.sees, player.game.audio.tune) == ("TitleScene", "title")


@pytest.fixture
def long_run(home):
    return corridor_run(write_map(home / "levels" / "corridor.tmx"), dawdle=3000)


def test_a_long_run_shows_before_it_is_checked_and_a_far_seek_waits_its_turn(
    player, show, long_run
):
    playback = show(long_run)
    assert playback.checked < playback.length // 2
    player.tap("space")
    player.button((565, 333))
    player.button((565, 333), down=False)
    player.wait(1)
    assert playback.world.tick == 0
    player.wait(10)
    assert playback.world.tick > 3000


def test_a_run_that_proves_stale_while_it_shows_goes_on_as_a_ghost(player, show, long_run):
    playback = show(replace(long_run, result={}))
    assert not playback.stale
    player.wait(60)
    assert (playback.stale, playback.world.tick) == (True, 60)
    assert player.scene.view.world is playback.world


def test_a_shipped_levels_route_is_shown_at_once_and_is_its_first_ghost(player):
    player.click("Levels")
    player.click("Autopilot")
    assert player.scene.playback.replay == stored_route("level1")
    player.tap("escape")
    player.click("Race Ghost")
    assert player.play.attempt.ghost == stored_route("level1")


def test_a_ghost_counts_the_frames_of_its_clip_in_any_order(run):
    clips = ["idle"] * 3 + ["run"] * 4 + ["idle"]
    ghost = Ghost(replace(run, track=[Pose(0, 0, 1, clip) for clip in clips]))
    assert [ghost._shades[0]._frame(index) for index in (0, 1, 5, 6, 7, 4, 2, 2)] == [
        0,
        1,
        2,
        3,
        0,
        1,
        2,
        2,
    ]
