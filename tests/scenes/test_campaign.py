"""The game as a player meets it: through the real scenes, by window events."""

import pygame
import pytest

from soapknights import World
from soapknights.loading import CAMPAIGN
from soapknights.packs import shipped
from soapknights.scenes.title import DEMO_AFTER
from soapknights.ui import colours
from tests.player import solved


def test_from_play_to_the_ending(player):
    assert player.choices[0] == "Play"
    player.click("Play")
    assert player.sees == "StoryScene"
    player.tap("return", "return")
    player.key("return")
    player.key("return", down=False)
    player.wait(0)
    for name in CAMPAIGN:
        level, outcome = solved(name)
        assert player.world.level.name == name
        player.perform(outcome.controls, draw_every=120)
        headless = World(level)
        for controls in outcome.controls:
            headless.step(controls)
        assert player.world.snapshot() == headless.snapshot()
        assert player.world.status == "won"
        if name != "boss":
            if name != "level1":
                player.wait_for("TalkScene")
                player.tap("escape")
                player.wait(45)
            player.wait_for("CompleteScene")
            assert player.choices == ["Next Level", "Restart", "Main Menu", "Exit"]
            if name == "level1":  # The whole run outlasts a break.
                player.click("Main Menu")
            player.key("return")
            player.key("return", down=False)
            player.wait(0)
    player.wait_for("StoryScene")
    assert player.play.view.washing.spotless
    assert player.game.audio.tune == "ending"
    player.app.advance(1000)
    assert player.scene.speech.line.speaker == "washed_queen"
    player.app.advance(1200)
    player.wait_for("CompleteScene")
    assert player.choices == ["Downriver", "Credits", "Restart", "Main Menu", "Exit"]
    assert player.game.progress.best_run(False) == sum(len(solved(n)[1].controls) for n in CAMPAIGN)
    player.tap("return")
    assert player.sees == "CompleteScene"
    player.wait(45)
    player.click("Credits")
    player.tap("escape")
    player.click("Downriver")
    assert player.sees == "RiverScene"
    player.tap("escape")
    player.click("Exit")
    assert not player.game.running


def test_the_opening_can_be_skipped(player):
    player.tap("return", "escape")
    assert player.world.level.name == "level1"


@pytest.mark.parametrize("place", range(4))
def test_every_level_is_open_and_esc_pauses_on_the_very_first_press(player, place):
    player.choose("Levels")
    while player.menu.chosen.label != shipped().stage(CAMPAIGN[place]).title:
        player.tap("right")
    player.tap("return")
    assert player.world.level.name == CAMPAIGN[place]
    player.tap("escape")
    assert player.choices == ["Resume", "Restart", "Options", "Second Knight", "Main Menu", "Exit"]
    player.tap("escape")
    assert player.sees == "PlayScene"


def test_nothing_advances_while_paused(player):
    player.start("level1")
    player.key("d")
    player.wait(20)
    player.tap("escape")
    before = player.world.snapshot(), player.play.view.tick
    player.wait(100)
    assert (player.world.snapshot(), player.play.view.tick) == before


@pytest.mark.parametrize("resume", ["space", "click"])
def test_the_button_that_resumes_does_not_jump_or_attack(player, resume):
    player.start("level1")
    player.tap("escape")
    if resume == "space":
        player.key("space")
    else:
        player.button(player.scene.menu.chosen.box.center)
    for _ in range(10):
        player.wait(1)
        assert (player.sees, player.world.knight.clip) == ("PlayScene", "idle")


@pytest.mark.parametrize(
    ("key", "clip"),
    [
        ("a", "run"),
        ("d", "run"),
        ("left", "run"),
        ("right", "run"),
        ("space", "rise"),
        ("z", "shoot"),
        ("j", "shoot"),
        ("x", "slash"),
        ("k", "slash"),
    ],
)
def test_the_default_keys(player, key, clip):
    player.start("level1")
    player.key(key)
    player.wait(3)
    knight = player.world.knight
    assert (knight.clip, knight.facing) == (clip, -1 if key in ("a", "left") else 1)


def test_left_click_fires_toward_the_pointer_and_right_click_slashes(player):
    player.start("level1")
    player.wait(1)
    camera, knight = player.play.view.camera.view, player.world.knight
    pointer = knight.shoulder[0] - camera.x - 30, knight.shoulder[1] - camera.y - 40
    player.button(pointer)
    player.wait(1)
    assert knight.aim == pytest.approx((-0.6, -0.8))
    player.button(pointer, number=3)
    player.wait(1)
    assert knight.clip == "slash"


def die(player):
    player.world.knight.invulnerable = 0
    player.world.knight.hurt(99, 0, [])
    player.wait_for("GameOverScene")


def test_game_over_offers_a_restart_and_the_checkpoint_once_there_is_one(player):
    player.start("boss")
    die(player)
    assert player.choices == ["Restart", "Main Menu", "Exit"]
    player.tap("escape")
    player.choose("Restart")
    assert (player.world.status, player.world.tick) == ("playing", 1)

    run = solved("boss")[1].controls
    player.perform(run[1:400])
    die(player)
    assert player.choices == ["Last Checkpoint", "Restart", "Main Menu", "Exit"]
    assert "full health" in player.scene.comfort
    player.choose("Last Checkpoint")
    assert player.world.status == "playing"
    assert player.world.knight.feet == player.world.checkpoint


@pytest.mark.parametrize("key", ["space", "w"])
def test_mashing_as_he_dies_does_not_work_the_game_over_menu(player, key):
    player.start("level1")
    player.world.knight.hurt(99, 0, [])
    while player.sees == "PlayScene" or player.scene.tick < 30:
        player.tap(key)
        player.wait(7)
        assert player.world.status == "lost"
    assert player.scene.menu.chosen.label == "Restart"
    player.wait(20)
    player.tap("space")
    assert player.world.status == "playing"


def test_the_music_gives_way_to_the_flourish_for_a_cleared_level(player):
    player.start("level1")
    run = iter(solved("level1")[1].controls)
    world = World(player.world.level)
    until_cleared = []
    while world.grime:
        until_cleared.append(next(run))
        world.step(until_cleared[-1])
    player.perform(until_cleared, draw_every=1000)
    assert player.game.audio.ducked
    player.wait(180)
    assert not player.game.audio.ducked


def test_closing_the_window_ends_the_game(player):
    player.start("level1")
    player.post(pygame.QUIT)
    player.app.frame()
    assert not player.game.running


def test_left_alone_the_title_plays_a_demo_until_a_key_is_pressed(player):
    player.wait(DEMO_AFTER - 3)
    assert pygame.transform.average_color(player.game.window.canvas)[:3] == colours.INK
    player.wait(3)
    assert player.scene.playback.replay == solved("level1")[1]
    start = player.scene.playback.world.knight.feet
    player.wait(120)
    assert player.scene.playback.world.knight.feet != start
    player.tap("g")
    assert (player.sees, player.game.audio.tune) == ("TitleScene", "title")
