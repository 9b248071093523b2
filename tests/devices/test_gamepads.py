import shutil
from pathlib import Path
from unittest.mock import Mock

import pygame
import pytest

from soapknights import Controls
from soapknights.devices.input import Command
from soapknights.devices.pad import UnmappedPad
from soapknights.storage.bindings import Action
from tests.devices.virtual_pad import GAMEPAD, UNKNOWN, sdl_hint
from tests.text_maps import FIELD, write_map


def test_a_pad_alone_reaches_every_page_and_comes_back(player, plug):
    pad = plug()
    pad.choose("Options")
    for page in player.choices[:-1]:
        pad.choose(page)
        player.wait(1)
        assert player.sees in ("PageScene", "RebindingScene", "LanguageScene", "CreditsScene")
        pad.tap("b")
    pad.tap("b")
    pad.choose("Levels")
    pad.tap("a")
    assert player.sees == "PlayScene"
    assert player.world.knight.on_ground  # The A that chose the level made no jump.
    pad.tap("start")
    assert player.sees == "PauseScene"
    pad.tap("start")
    assert player.sees == "PlayScene"


def test_a_slanted_push_down_a_list_changes_no_setting(player, plug):
    pad, before = plug(), player.game.settings
    pad.choose("Options")
    pad.choose("Sound")
    for across, down in ((0.3, 0.4), (0.45, 0.7), (0.6, 0.8), (0, 0)):
        pad.tilt(leftx=across, lefty=down)
    assert (player.scene.menu.chosen.label, player.game.settings) == ("Effects", before)


def test_the_stick_moves_him_only_beyond_the_dead_zone(player, plug, knight):
    pad, start = plug(), knight.feet
    player.game.set(dead_zone=50)
    pad.tilt(leftx=0.45)
    player.wait(10)
    assert knight.feet == start
    pad.tilt(leftx=0.55)
    player.wait(10)
    assert knight.feet[0] > start[0]


def test_the_right_stick_aims_and_signs_name_the_pads_buttons(player, plug, knight):
    plug().tilt(rightx=-0.6, righty=-0.8, triggerright=1)
    player.wait(10)
    assert knight.aim == pytest.approx((-0.6, -0.8), abs=0.02)
    assert player.game.input.labels["interact"] == "Y"
    player.tap("d")
    assert player.game.input.labels["interact"] == "E"


def test_unplugging_pauses_and_lets_go_and_plugging_in_again_works(player, plug, knight):
    pad = plug()
    pad.tilt(leftx=1)
    pad.unplug()
    assert player.sees == "PauseScene"
    assert player.game.input.labels["jump"] == "SPACE"
    plug().tap("a")
    player.wait(20)
    assert (player.sees, knight.vx) == ("PlayScene", 0)


@pytest.mark.parametrize("shape", [(UNKNOWN, 0, 0), (UNKNOWN, 3, 0), (GAMEPAD, 0, 2)])
def test_a_pad_with_no_axes_or_no_buttons_does_no_harm(player, plug, knight, shape):
    pad, start = plug(*shape), knight.feet
    pad.tilt(leftx=1)
    pad.tap("y")
    player.game.rumble(1, 10)
    player.wait(10)
    assert (player.sees, knight.feet) == ("PlayScene", start)


def test_an_unmapped_pad_works_the_menus_and_is_bound_by_hand(player, plug, tmp_path):
    pad = plug(UNKNOWN, 4, 16, 1)
    while player.menu.chosen.label != "Options":
        pad.hat("down")
    pad.tap(0, 0)
    pad.hat("left")
    for _ in range(list(Action).index(Action.JUMP)):
        pad.tilt(lefty=1)
        pad.tilt(lefty=0)
    pad.tap(0, 13)
    pad.hat("left")
    pad.tap(0)
    pad.tilt(righty=-1)
    pad.tilt(righty=0)
    assert player.game.settings.bindings[Action.JUMP][3:] == ("pad:axis3-", "pad:button13")
    assert [player.game.input.labels[each] for each in ("jump", "slash")] == ["AXIS 4-", "3"]
    pad.tap(1)
    assert player.sees == "OptionsScene"
    player.start(write_map(tmp_path / "field.tmx", FIELD))
    pad.tap(13)
    assert not player.world.knight.on_ground
    pad.unplug()
    assert player.sees == "PauseScene"


def test_an_unmapped_axis_that_rests_at_one_end_holds_nothing():
    pad = UnmappedPad(Mock())
    for value in (-1, -0.98, -1):
        pad.take(pygame.Event(pygame.JOYAXISMOTION, axis=0, value=value), 0.25, playing=True)
    assert not pad.pushed


@pytest.mark.parametrize(
    ("make", "names"),
    [
        ({"name": "Xbox 360 Controller"}, "A X LT START"),
        ({"name": "PS5 Controller"}, "✕ □ L2 OPTIONS"),
        ({"name": "Wireless Controller", "vendor": 0x054C}, "✕ □ L2 OPTIONS"),
        ({"name": "Sony PLAYSTATION(R)3 Controller"}, "✕ □ L2 START"),
        ({"name": "Pro Controller", "vendor": 0x057E}, "B Y ZL PLUS"),
    ],
)
def test_a_pad_is_shown_its_own_buttons_and_jumps_with_the_south_one(
    player, plug, knight, make, names
):
    plug(**make).tap("a")
    labels = player.game.input.labels
    assert " ".join(labels[each] for each in ("jump", "slash", "slide", "pause")) == names
    assert player.game.input.caps(Command.CONFIRM) == labels["jump"]
    assert not knight.on_ground


@pytest.mark.parametrize(
    ("hint", "value"),
    [
        ("SDL_GAMECONTROLLER_USE_BUTTON_LABELS", b"0"),
        ("SDL_JOYSTICK_HIDAPI_PS4_RUMBLE", b"1"),
        ("SDL_WINDOWS_DPI_AWARENESS", b"permonitorv2"),
    ],
)
def test_sdl_has_its_hints(player, hint, value):
    assert sdl_hint(hint) == value


@pytest.mark.parametrize(("dead_zone", "rest"), [(25, 0.22), (25, 0.249), (80, 0.78), (5, 0.045)])
def test_a_stick_let_go_into_the_dead_zone_holds_nothing(player, plug, knight, dead_zone, rest):
    pad = plug()
    player.game.set(dead_zone=dead_zone)
    pad.tilt(leftx=1, lefty=1)
    pad.tilt(leftx=rest, lefty=rest)
    assert player.game.input.controls((0, 0), knight) == Controls()


@pytest.mark.parametrize("rest", [0.2, 0.3])
def test_a_resting_right_stick_leaves_the_aim_with_the_mouse(player, plug, knight, rest):
    plug().tilt(rightx=rest, righty=rest)
    player.button((10, 20))
    player.wait(1)
    assert player.game.input.controls((0, 0), knight).aim == (10, 20)


def test_a_right_stick_inside_the_dead_zone_on_both_axes_aims_nowhere(player, plug, knight):
    plug().tilt(rightx=0.2, righty=0.2, triggerright=1)
    assert knight.aim == (1, 0)


def test_a_second_pad_takes_nothing_from_the_first(player, plug, knight):
    first, second = plug(), plug()
    first.tilt(rightx=-0.6, righty=-0.8, triggerright=1, leftx=1)
    second.tilt(rightx=0.02, righty=0.02, leftx=1)
    second.tilt(leftx=0.02)
    player.wait(10)
    assert knight.aim == pytest.approx((-0.6, -0.8), abs=0.02)
    assert knight.vx > 0


def test_only_a_pad_in_use_pauses_by_switching_off(player, plug, knight):
    untouched, put_down, in_use = plug(), plug(), plug()
    put_down.tap("y")
    in_use.tilt(leftx=-1)
    untouched.tilt(leftx=0.02)
    untouched.unplug()
    for _ in range(60 * 60):
        player.game.input.repeats()
    put_down.unplug()
    assert (player.sees, player.game.input.device) == ("PlayScene", "pad")
    assert player.game.input.controls((0, 0), knight).left
    in_use.unplug()
    assert player.sees == "PauseScene"


def test_a_pad_rebinds_and_clears_its_own_buttons(player, plug):
    pad = plug()
    pad.choose("Options")
    pad.choose("Controls")
    pad.tap("dpad_left", "a", "b")
    assert player.sees == "RebindingScene"
    assert player.game.settings.bindings[Action.LEFT][4] == "pad:b"
    pad.tap("x")
    assert player.game.settings.bindings[Action.LEFT][4] is None


def test_the_rumble_switch(player, plug, monkeypatch):
    game, felt = player.game, []
    plug().tap("dpad_down")
    monkeypatch.setattr(game.input.seat.pad, "rumble", lambda *how: felt.append(how))
    game.rumble(1, 10)
    game.set(rumble=False)
    game.rumble(1, 20)
    assert felt == [(1, 10)]


def test_the_slide_takes_only_free_controls_and_a_pad_left_without_is_told(home, request):
    home.mkdir()
    shutil.copy(Path(__file__).parents[1] / "data/released/home/settings.json", home)
    player, plug = map(request.getfixturevalue, ("player", "plug"))
    game = player.game
    assert game.settings.bindings[Action.SLIDE] == ("key:lshift", None, None, None, None)
    player.click("Options")
    assert not game.notices.waiting
    pad = plug()
    pad.choose("Controls")
    assert "Slide has no gamepad button" in game.notices.waiting[0]
    pad.tap("dpad_left", *["dpad_down"] * list(Action).index(Action.SLIDE), "a", "leftstick")
    assert game.settings.bindings[Action.SLIDE][4] == "pad:leftstick"
