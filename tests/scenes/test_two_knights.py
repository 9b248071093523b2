"""Two players at one screen."""

import json

import pytest

from soapknights import Controls, World, load_level
from soapknights.cli import main
from soapknights.storage.bindings import Action
from soapknights.storage.records import Way
from soapknights.storage.replays import ReplayError, load_replay, save_replay
from soapknights.view.playback import Ghost, Playback
from soapknights.view.world_view import WorldView, scenery_of
from soapknights.world.controls import IDLE, LEAVE, Assists
from soapknights.world.recording import Recorder
from tests.text_maps import FIELD, write_map


@pytest.fixture
def field(player, tmp_path):
    player.start(write_map(tmp_path / "field.tmx", FIELD))
    player.tap("d")
    player.wait(10)
    return player


def places(player):
    return [knight.box.x for knight in player.world.knights]


def moved_by(player, press):
    """The way that each knight goes."""
    before = places(player)
    press(True)
    player.wait(12)
    press(False)
    player.wait(12)
    return [(now > was) - (now < was) for was, now in zip(before, places(player), strict=True)]


def paddle_in(player, press):
    press(True)
    player.wait(120)
    press(False)
    player.wait(60)
    assert all(knight.standing for knight in player.world.knights)


def by_key(player, name):
    return lambda down: player.key(name, down)


def by_pad(pad, button):
    return lambda down: pad.hold(button, down)


def share_the_keyboard(player):
    player.tap("escape")
    player.choose("Second Knight")
    player.choose("Share the Keyboard")


def test_two_pads_go_from_the_title_through_a_level(player, plug, home):
    path = write_map(home / "levels" / "corridor.tmx")
    first, second = plug(), plug()
    first.tap("dpad_down", "dpad_up")
    second.tap("start")
    first.choose("Levels")
    first.tap("dpad_up", "dpad_right", "a")
    assert player.sees == "ShelfScene"
    first.tap("a")
    assert [knight.standing for knight in player.world.knights] == [True, True]
    assert moved_by(player, by_pad(first, "dpad_left")) == [-1, 0]
    second.hold("dpad_right")
    while not player.world.goal_in_reach:
        player.wait(4)
    second.tap("y")
    player.wait_for("CompleteScene")
    assert player.scene.result.fame[1].__name__ == "DuckFound"
    assert list(player.game.progress.records(str(path))) == [Way.PAIR]
    assert load_replay(player.game.progress.replay_path(str(path), Way.PAIR)).wins(load_level(path))


def test_start_on_a_free_pad_joins_in_mid_level_and_then_pauses(field, plug):
    pad = plug()
    pad.tap("start")
    assert field.world.knights[1].bubbled
    paddle_in(field, by_pad(pad, "x"))
    assert moved_by(field, by_pad(pad, "dpad_left")) == [0, -1]
    assert moved_by(field, by_key(field, "right")) == [1, 0]
    pad.tap("start")
    pad.choose("Second Knight Leaves")
    field.wait(1)
    assert moved_by(field, by_pad(pad, "dpad_left")) == [-1]


def test_start_on_the_pad_that_he_is_playing_with_still_pauses(field, plug):
    pad = plug()
    pad.tap("a", "start")
    assert (field.sees, len(field.game.input.seats)) == ("PauseScene", 1)


def test_two_share_a_keyboard(field):
    share_the_keyboard(field)
    paddle_in(field, by_key(field, "comma"))
    assert moved_by(field, by_key(field, "left")) == [0, -1]
    assert moved_by(field, by_key(field, "a")) == [-1, 0]
    assert [seat.labels["interact"] for seat in field.game.input.seats] == ["E", "L"]


def test_one_who_plays_by_pad_can_hand_over_the_whole_keyboard(field, plug):
    pad = plug()
    pad.tap("a", "start")
    pad.choose("Second Knight")
    pad.choose("Use the Keyboard")
    paddle_in(field, by_key(field, "x"))
    assert moved_by(field, by_key(field, "a")) == [0, -1]
    assert moved_by(field, by_pad(pad, "dpad_right")) == [1, 0]


def test_the_second_knight_has_his_own_keys_and_assists(field):
    field.game.routes.options()
    field.wait(1)
    field.choose("Controls")
    field.click("Second Knight")
    field.menu.index = 0
    field.tap("return", "a", "escape")
    field.choose("Second Knight")
    field.tap("right", "escape", "escape")
    settings = field.game.settings
    assert settings.second_bindings[Action.LEFT][0] == settings.bindings[Action.LEFT][0] == "key:a"
    share_the_keyboard(field)
    paddle_in(field, by_key(field, "comma"))
    assert moved_by(field, by_key(field, "a")) == [0, -1]
    assert moved_by(field, by_key(field, "left")) == [-1, 0]
    assert [knight.full_health for knight in field.world.knights] == [6, 7]


@pytest.mark.parametrize("lost", [0, 1])
def test_a_pad_that_drops_out_pauses_the_game_and_gets_its_knight_back(field, plug, lost):
    pads = [plug(), plug()]
    pads[0].tap("a")
    pads[1].tap("start")
    paddle_in(field, by_pad(pads[1], "x"))
    pads[lost].unplug()
    assert field.sees == "PauseScene"
    again = plug()
    again.choose("Resume")
    assert moved_by(field, by_pad(again, "dpad_left")) == [-(seat == lost) for seat in (0, 1)]


def test_another_pad_takes_the_place_of_a_lost_one_by_start(field, plug):
    pad = plug(name="one make")
    pad.tap("start")
    paddle_in(field, by_pad(pad, "x"))
    pad.unplug()
    spare = plug(name="another make")
    spare.tap("start")
    spare.choose("Resume")
    assert moved_by(field, by_pad(spare, "dpad_left")) == [0, -1]


def test_continue_takes_up_a_level_that_two_began(player, tmp_path):
    player.start(write_map(tmp_path / "corridor.tmx"))
    share_the_keyboard(player)
    paddle_in(player, by_key(player, "comma"))
    player.key("right")
    player.wait(30)
    player.key("right", False)
    player.wait(20)
    left_at = places(player)
    player.tap("escape")
    player.choose("Main Menu")
    player.choose("Continue")
    assert (places(player), len(player.world.ducks)) == (left_at, 1)


# Replays


@pytest.fixture
def visit(tmp_path):
    """The file of a run in which a second knight joins, walks and leaves."""
    recorder = Recorder(World(load_level(write_map(tmp_path / "field.tmx", FIELD))))
    guest = Controls(left=True, assists=Assists(extra_health=2))
    for partner in [None] * 20 + [guest] * 150 + [LEAVE] + [None] * 20:
        recorder.step(Controls(shoot=True, partner=partner))
    save_replay(recorder.replay(), tmp_path / "visit.replay")
    return tmp_path / "visit.replay"


def test_a_replay_holds_a_knight_who_joins_and_leaves(player, visit):
    replay = load_replay(visit)
    playback = Playback(replay, load_level(replay.level))
    assert (playback.stale, replay.assisted) == (False, True)
    for tick, knights in ((160, 2), (10, 1), (185, 1)):
        playback.seek(tick)
        assert len(playback.world.knights) == knights
        bodies_and_guns = len([*Ghost(replay).blits(tick, (0, 0))])
        assert bodies_and_guns == knights + 1


def test_its_trace_plays_again_through_the_public_names(visit, capsys):
    assert main(["replay", str(visit), "--trace"]) == 0
    world = World(load_level(load_replay(visit).level))
    for line in map(json.loads, capsys.readouterr().out.splitlines()):
        world.step(Controls(**line["controls"]))
        assert json.loads(json.dumps(world.snapshot())) == line["snapshot"]
    assert world.paired


def test_one_whose_second_knight_is_damaged_is_refused_by_name(visit):
    data = json.loads(visit.read_text(encoding="utf-8"))
    visit.write_text(json.dumps(data | {"second": []}), encoding="utf-8")
    with pytest.raises(ReplayError, match="second knight"):
        load_replay(visit)


# The camera


@pytest.mark.parametrize("runner", [0, 1])
def test_both_are_in_view_until_one_is_in_a_bubble_and_the_picture_never_jumps(
    player, tmp_path, runner
):
    picture = "\n".join(["." * 160] * 30 + ["." * 60 + "K" + "." * 98 + "E", "#" * 160])
    world = World(load_level(write_map(tmp_path / "long.tmx", picture)), knights=2)
    view = WorldView(world, scenery_of(world.level))
    hidden = 0
    while all(knight.standing for knight in world.knights):
        was = view.camera.view.x
        view.update(world.step(*(Controls(right=True) if n == runner else IDLE for n in (0, 1))))
        assert abs(view.camera.view.x - was) <= 6
        assert view.camera.view.right - world.knights[runner].box.centerx >= 150
        hidden += not view.camera.view.colliderect(world.knights[1 - runner].box)
    assert hidden <= 45
