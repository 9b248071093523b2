"""Any display, and screens that load while the picture goes on moving."""

import random
import threading
from itertools import pairwise

import pygame
import pytest

from soapknights.pacing import Pacer
from soapknights.scenes import opening
from tests.text_maps import write_map

ROAD = "\n".join(["." * 200] * 9 + ["." * 30 + "K" + "." * 168 + "E", "#" * 200])


def refreshes(rate, seconds):
    """When the loop wakes: just after each, and up to a millisecond late."""
    dice = random.Random(1)
    return [frame / rate + dice.random() / 1000 for frame in range(1, round(rate * seconds) + 1)]


@pytest.mark.parametrize("rate", [50, 59.94, 60, 75, 120, 144, 240])
@pytest.mark.parametrize("vsync", [False, True])
def test_the_game_keeps_its_speed_on_any_display(rate, vsync):
    pacer = Pacer(0)
    ticks = sum(pacer.ticks_due(now, vsync=vsync) for now in refreshes(rate, 20))
    assert ticks == pytest.approx(1200, abs=2)


def test_a_refresh_that_is_missed_loses_no_time():
    pacer, wakes = Pacer(0), refreshes(75, 20)
    del wakes[::25]
    assert sum(pacer.ticks_due(now, vsync=True) for now in wakes) == pytest.approx(1200, abs=2)


@pytest.mark.parametrize("rate", [60, 75, 144])
def test_it_scrolls_evenly_and_he_keeps_still_in_the_picture(player, tmp_path, monkeypatch, rate):
    player.start(write_map(tmp_path / "road.tmx", ROAD))
    view, pacer, seen = player.play.view, Pacer(0), []

    def note(*_):
        left = view.camera.view.x
        seen.append(
            (left, view.world.knight.box.x + view.cast.easing.lag(view.world.knight)[0] - left)
        )

    monkeypatch.setattr(view, "draw", note)
    player.key("d")
    for now in refreshes(rate, 5):
        ticks = pacer.ticks_due(now, vsync=True)
        player.game.between_ticks = pacer.share
        player.app.advance(ticks)
        player.play.draw(player.game.window.canvas)
    scrolls, places = zip(*seen[-rate * 2 :], strict=True)
    steps = [now - was for was, now in pairwise(scrolls)]
    assert all(abs(step - 160 / rate) < 1.25 for step in steps)
    assert len(set(places)) == 1


def test_a_paused_picture_is_still_between_ticks(player, tmp_path):
    player.start(write_map(tmp_path / "road.tmx", ROAD))
    player.key("d")
    player.wait(60)
    player.tap("escape")
    pictures = set()
    for player.game.between_ticks in (0.1, 0.9):
        player.app.draw()
        pictures.add(pygame.image.tobytes(player.game.window.canvas, "RGB"))
    assert len(pictures) == 1


@pytest.fixture
def slow_disk(player, monkeypatch):
    """No level loads until this is set, and then on another thread."""
    ready, load_level = threading.Event(), opening.load_level
    monkeypatch.setattr(opening, "load_level", lambda name: ready.wait(20) and load_level(name))
    player.game.background.begun = True
    yield ready
    ready.set()


def arrive(player, slow_disk):
    slow_disk.set()
    player.game.background.finish()
    player.wait(1)


def test_the_picture_moves_while_a_level_loads_and_no_press_works_the_old_menu(player, slow_disk):
    player.game.routes.play("level2")
    pictures = set()
    for _ in range(5):
        player.wait(3)
        pictures.add(pygame.image.tobytes(player.game.scenes.lather.picture(), "RGB"))
    player.tap("up", "return")
    assert (len(pictures), player.game.running) == (5, True)
    arrive(player, slow_disk)
    assert player.world.level.name == "level2"


def test_losing_the_focus_while_it_loads_pauses_the_level(player, slow_disk, tmp_path):
    player.game.routes.play(write_map(tmp_path / "road.tmx", ROAD))
    player.wait(1)
    player.post(pygame.WINDOWFOCUSLOST)
    player.wait(1)
    arrive(player, slow_disk)
    player.wait(1)
    assert player.sees == "PauseScene"


def test_a_map_that_cannot_load_still_says_why(player, slow_disk, tmp_path):
    player.game.routes.play(tmp_path / "missing.tmx")
    player.wait(1)
    arrive(player, slow_disk)
    assert "no such level" in player.scene.message


def test_an_unexpected_error_in_loading_is_reported_like_any_other(player, monkeypatch, home):
    monkeypatch.setattr(opening, "load_level", lambda name: 1 / 0)
    monkeypatch.setattr(player.app, "close", lambda: None)
    player.game.background.begun = True
    player.game.routes.play("level1")
    while player.sees != "Message":
        player.app.run(frames=2)
    monkeypatch.undo()
    assert "ZeroDivisionError" in next((home / "crashes").glob("*.txt")).read_text(encoding="utf-8")
    assert player.game.scenes.lather is None
