import shutil
from pathlib import Path

import pytest

from soapknights.storage.bindings import Action
from tests.devices.virtual_pad import GAMEPAD, UNKNOWN, VirtualPad
from tests.text_maps import FIELD, write_map


@pytest.fixture
def plug(player):
    pads = []

    def plug_in(*shape):
        pads.append(VirtualPad(player, *shape))
        return pads[-1]

    yield plug_in
    for pad in reversed(pads):
        pad.unplug()


@pytest.fixture
def knight(player, tmp_path):
    player.start(write_map(tmp_path / "field.tmx", FIELD))
    return player.world.knight


def test_a_pad_alone_reaches_every_page_and_comes_back(player, plug):
    pad = plug()
    pad.choose("Options")
    for page in player.choices[:-1]:
        pad.choose(page)
        player.wait(1)
        assert player.sees in ("PageScene", "RebindingScene")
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


@pytest.mark.parametrize("shape", [(UNKNOWN, 0, 0), (UNKNOWN, 2, 4), (GAMEPAD, 0, 2)])
def test_a_pad_with_no_hat_axes_or_mapping_does_no_harm(player, plug, knight, shape):
    pad, start = plug(*shape), knight.feet
    pad.tilt(leftx=1)
    pad.tap("y")
    player.game.input.gamepads.rumble(1, 10)
    player.wait(10)
    assert (player.sees, knight.feet) == ("PlayScene", start)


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
    monkeypatch.setattr(game.input.gamepads, "rumble", lambda *how: felt.append(how))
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
