import pygame
import pytest

from soapknights.storage.bindings import DEFAULTS, SLOTS, Action
from soapknights.storage.settings import SettingsFile
from tests.text_maps import FIELD, write_map


def visit(player, page):
    player.click("Options")
    player.click(page)


def cell(player, action, slot):
    return player.scene.menu.items[list(Action).index(action) * len(SLOTS) + slot].box.center


def press(player, point, number=1):
    player.button(point, number)
    player.button(point, number, down=False)
    player.wait(1)


def stored(home):
    return SettingsFile(home, pytest.fail).current


def test_every_option_changes_and_is_stored(player, home):
    player.click("Options")
    for page in ("Picture", "Sound", "Gamepad", "Assists"):
        player.click(page)
        for label in player.choices[:-1]:
            before = player.game.settings
            player.tap("left", "down")
            assert before != player.game.settings == stored(home), label
        player.tap("escape")


def test_options_changed_from_the_pause_menu_take_effect_on_resuming(player, tmp_path):
    player.start(write_map(tmp_path / "field.tmx", FIELD))
    health = player.world.knight.health
    player.tap("escape")
    visit(player, "Assists")
    player.tap(*["left"] * 6, "down", "right", "right", "escape")
    player.click("Picture")
    player.click("Screen shake")
    player.click("Flashes")
    player.tap("escape", "escape", "escape")
    play = player.scene
    assert (play.speed, play.world.knight.health, play.world.assisted) == (0.5, health + 2, True)
    assert (play.view.camera.shaking, play.view.cast.flashes) == (False, False)


def test_the_volumes_are_separate_and_each_has_a_sample(player, monkeypatch):
    audio, heard = player.game.audio, []
    visit(player, "Sound")
    monkeypatch.setattr(audio, "play", lambda name: heard.append((name, audio.effects_volume)))
    audio.play_music(None)
    player.tap("right", "right")
    assert (audio.music_volume, audio.tune) == (1, "title")
    player.tap("down", "left", "left", "left")
    assert ("duck", 0.25) in heard
    assert audio.music_volume == 1


def test_a_slider_follows_a_drag_even_off_its_row_until_it_is_let_go(player):
    visit(player, "Sound")
    music, effects = (item.box for item in player.scene.menu.items[:2])

    def move(point):
        player.post(pygame.MOUSEMOTION, pos=player.in_window(point))
        player.wait(1)
        return player.game.settings.music_volume, player.game.settings.effects_volume

    player.button((music.right - 90, music.centery))
    assert move(effects.midleft) == (0, 80)
    assert move((639, 0)) == (100, 80)
    player.button((639, 0), down=False)
    assert move(music.center) == (100, 80)


def test_a_rebound_key_works_and_is_named_and_its_old_owner_gets_the_old_one(
    player, home, tmp_path
):
    visit(player, "Controls")
    press(player, cell(player, Action.JUMP, 0))
    player.tap("e")
    labels = player.game.input.labels
    assert (labels["jump"], labels["interact"]) == ("E", "SPACE")
    assert stored(home).bindings == player.game.settings.bindings
    player.start(write_map(tmp_path / "field.tmx", FIELD))
    player.tap("space")
    assert player.world.knight.on_ground
    player.tap("e")
    assert not player.world.knight.on_ground


def test_a_mouse_button_can_be_bound(player):
    visit(player, "Controls")
    press(player, cell(player, Action.JUMP, 2))
    press(player, (0, 0), number=6)
    assert player.game.input.labels["jump"] == "MOUSE 4 / SPACE"


@pytest.mark.parametrize(
    "give_up",
    [
        lambda player: player.tap("escape"),
        lambda player: press(player, (0, 0)),
        lambda player: player.wait(301),
        lambda player: player.post(pygame.WINDOWFOCUSLOST),
    ],
    ids=["escape", "another device", "waiting", "losing the focus"],
)
def test_rebinding_can_be_given_up(player, give_up):
    visit(player, "Controls")
    player.tap("return")
    give_up(player)
    player.tap("q")
    assert (player.sees, player.game.settings.bindings) == ("RebindingScene", DEFAULTS)


def test_a_slot_is_cleared_unless_it_is_the_last_and_reset_asks_first(player):
    visit(player, "Controls")
    player.tap("delete", "right", "delete")
    press(player, cell(player, Action.SLASH, 2), number=3)
    bindings = player.game.settings.bindings
    assert (bindings[Action.LEFT][:2], bindings[Action.SLASH][2]) == ((None, "key:left"), None)
    player.click("Reset All")
    player.tap("return")
    assert player.game.settings.bindings == bindings
    player.click("Reset All")
    player.click("Reset")
    assert (player.sees, player.game.settings.bindings) == ("RebindingScene", DEFAULTS)


def test_f12_saves_each_screenshot_and_names_the_last(player, home):
    player.tap("f12", "f12")
    first, second = sorted((home / "screenshots").iterdir())
    assert pygame.image.load(first).size == (1280, 720)
    assert list(player.game.notices.waiting) == [f"Saved {second}"]
