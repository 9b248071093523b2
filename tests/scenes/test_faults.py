"""Faults that players of other games have reported."""

import errno
import os
from types import SimpleNamespace

import pygame
import pytest

from soapknights import Controls, World, app, load_level
from soapknights.pacing import Pacer
from soapknights.scenes.title import TitleScene
from soapknights.storage.progress import Progress
from soapknights.storage.replays import load_replay
from tests.player import Player
from tests.scenes_in_text import find
from tests.text_maps import FIELD, win_corridor, write_map

ARENA = "\n".join(["." * 38] * 14 + [".L" + "." * 13 + "K.........Q" + "." * 12, "#" * 38])
YARD = "\n".join(["." * 30] * 8 + [".E..C.K" + "." * 23, "#" * 30])


@pytest.fixture
def start(player, tmp_path):
    def on(picture):
        player.start(write_map(tmp_path / "map.tmx", picture))
        return player.world

    return on


def state_of(sprite):
    own = {name: value for name, value in vars(sprite).items() if "Sprite__" not in name}
    return own | {"health": sprite.health}


@pytest.mark.parametrize("event", [pygame.WINDOWFOCUSLOST, pygame.WINDOWMINIMIZED])
def test_losing_the_focus_pauses_and_no_key_is_stuck(player, start, event):
    world = start(FIELD)
    player.key("d")
    player.button((0, 0))
    player.wait(5)
    player.post(event)
    player.wait(50)
    assert (player.sees, world.tick) == ("PauseScene", 5)
    player.post(pygame.WINDOWFOCUSGAINED)
    player.tap("escape")
    assert player.play.recorder.replay().controls[-1] == Controls()


def test_a_key_let_go_while_paused_is_not_stuck_and_one_still_held_works(player, start):
    start(FIELD)
    player.key("d")
    player.key("z")
    player.tap("escape")
    player.key("z", down=False)
    player.key("space")
    player.wait(2)
    assert player.play.recorder.replay().controls[-1] == Controls(right=True)


def test_a_stall_of_five_seconds_is_let_go(player, start, monkeypatch):
    world, clock = start(FIELD), SimpleNamespace(now=0.0)
    stalls = iter([0] * 10 + [5])

    def sleep(seconds):
        clock.now += seconds + next(stalls, 0)

    monkeypatch.setattr(app, "time", SimpleNamespace(perf_counter=lambda: clock.now, sleep=sleep))
    monkeypatch.setattr(player.app, "close", lambda: None)
    player.key("d")
    assert player.app.run(frames=20) == 0
    monkeypatch.undo()
    assert (world.tick, clock.now) == (20, pytest.approx(5 + 20 / 60))


def test_the_same_inputs_give_the_same_positions_at_any_frame_rate(player, start):
    script = {0: ("d", True), 2: ("space", True), 3: ("space", False), 5: ("d", False)}
    tracks = []
    for rate in (30, 60, 144):
        start(FIELD)
        pacer = Pacer(1 / 60)
        for frame in range(rate * 2):
            sixth, late = divmod(frame * 6, rate)
            if not late and sixth in script:
                player.key(*script[sixth])
            player.app.advance(pacer.ticks_due((frame + 1) / rate))
        tracks.append(player.play.recorder.replay().track)
    assert tracks[0] == tracks[1] == tracks[2]
    assert len(tracks[0]) == 120
    assert len({pose.y for pose in tracks[0]}) > 10


def test_half_speed_gives_half_the_ticks():
    pacer = Pacer(1 / 30)
    assert sum(pacer.ticks_due((frame + 1) / 60, speed=0.5) for frame in range(600)) == 300


@pytest.mark.parametrize(
    "moment",
    [
        lambda world: world.knight.clip == "slash",
        lambda world: world.knight.invulnerable,
        lambda world: find(world, "Queen").clip.endswith("windup"),
    ],
    ids=["cooldown", "invulnerability", "wind-up"],
)
def test_a_pause_changes_nothing(player, start, moment):
    world = start(ARENA)
    player.tap("x")
    while not moment(world):
        assert world.tick < 2000
        player.app.advance(1)
    twin = world.copy()
    player.tap("escape")
    player.wait(600)
    player.tap("escape")
    player.wait(90)
    while twin.tick < world.tick:
        twin.step(Controls())
    assert world.snapshot() == twin.snapshot()
    assert state_of(world.knight) == state_of(twin.knight)


@pytest.mark.parametrize("keys", ["", "d", "space", "x", "z", "space s z", "space s x"])
def test_dying_in_any_state_twice_gives_a_clean_respawn(player, start, keys):
    world = start(YARD)
    player.key("a")
    player.wait(20)
    player.key("a", down=False)
    fresh = World(world.level)
    fresh.checkpoint, fresh.status = world.checkpoint, type(world.status).LOST
    fresh.step(Controls(revive=True))
    for _ in range(2):
        for key in keys.split():
            player.key(key)
            player.app.advance(5)
        world.knight.invulnerable = 0
        world.knight.hurt(99, 0, [])
        player.wait(100)
        for key in keys.split():
            player.key(key, down=False)
        player.click("Last Checkpoint")
        assert state_of(world.knight) == state_of(fresh.knight)
        assert not world.drops


def test_with_a_full_disk_it_plays_on_says_so_and_saves_on_leaving(
    player, home, tmp_path, monkeypatch
):
    def fail(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    path = write_map(tmp_path / "map.tmx")
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", fail)
        player.start(path)
        win_corridor(player)
        player.tap("f12")
        player.game.unfinished.flush()
    told = list(player.game.notices.waiting)
    assert len(told) == 4
    assert all("no space left" in message for message in told)
    player.game.close()
    assert Progress(home, pytest.fail).record(str(path), False)


def test_a_damaged_file_is_told_of_on_the_main_menu(home):
    home.mkdir()
    (home / "progress.json").write_text("null")
    player = Player()
    assert "progress.damaged-1.json" in player.game.notices.waiting[0]
    player.app.close()


def test_an_unexpected_error_keeps_progress_and_reports_the_run(
    player, home, tmp_path, monkeypatch, capsys
):
    path, step = write_map(tmp_path / "map.tmx"), World.step
    player.start(path)
    win_corridor(player)
    player.click("Restart")

    def faulty(world, controls):
        return 1 / 0 if controls.jump else step(world, controls)

    with monkeypatch.context() as patch:
        patch.setattr(World, "step", faulty)
        patch.setattr(player.app, "close", lambda: None)
        player.key("space")
        assert player.app.run(frames=3) == 1
    (report,) = (home / "crashes").glob("*.txt")
    assert "ZeroDivisionError" in report.read_text()
    assert str(report) in player.scene.message
    assert str(report) in capsys.readouterr().err
    replay = load_replay(report.with_suffix(".replay"))
    assert replay.controls[-1].jump
    assert replay.fits(load_level(path))
    assert Progress(home, pytest.fail).record(str(path), False)


def test_an_error_in_the_main_menu_itself_ends_the_game(player, home, monkeypatch):
    monkeypatch.setattr(TitleScene, "draw", lambda scene, canvas: 1 / 0)
    assert player.app.run(frames=50) == 1
    assert len(list((home / "crashes").iterdir())) == 2
