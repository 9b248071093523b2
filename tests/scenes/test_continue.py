"""Continue takes a level up at its last checkpoint."""

import json
import shutil

import pytest

from soapknights import Controls
from soapknights.scenes.run import Run
from soapknights.storage.replays import load_replay
from tests.player import Player
from tests.scenes_in_text import find
from tests.text_maps import win_corridor, write_map
from tests.world.washer import Washer

# A duck, a checkpoint and dirt; then a pit, which only a jump clears.
YARD = "\n".join(["." * 24] * 5 + ["E.K.u.C....d............", "#" * 16 + "." * 8])


@pytest.fixture
def path(home):
    return write_map(home / "levels" / "old" / "yard.tmx", YARD)


@pytest.fixture
def launch(player):
    """Another start of the game. It is closed along with the first."""
    others = []
    yield lambda: others.append(Player()) or others[-1]
    for other in others:
        other.game.close()


def clean_the_yard(player, path, run=None):
    player.game.routes.play(path, run)
    player.wait(0)
    player.perform([Controls(right=True)] * 45, draw_every=1000)
    while player.world.grime:
        player.perform([Controls(shoot=True)] * 20, draw_every=1000)
    assert player.world.checkpoint and player.world.ducks
    return player.world


def leave(player):
    player.tap("escape")
    player.click("Main Menu")


def carry_on(player):
    assert player.choices[0] == player.menu.chosen.label == "Continue"
    player.click("Continue")
    player.wait_for("PlayScene")
    return player.world


def assert_taken_up(world, left):
    assert (world.status, world.knight.feet) == ("playing", left.checkpoint)
    assert (len(world.grime), world.ducks) == (0, left.ducks)


def test_it_keeps_the_checkpoint_and_the_clocks_and_the_win_is_a_true_replay(player, path):
    left = clean_the_yard(player, path, Run(ticks=5000))
    player.wait(1500)
    leave(player)
    world = carry_on(player)
    assert_taken_up(world, left)
    assert left.tick < world.tick < left.tick + 15
    assert player.play.attempt.run.ticks == 5000 + world.tick
    player.perform([Controls(left=True, interact=True)] * 90, draw_every=1000)
    ghost = load_replay(player.game.progress.replay_path(str(path), False))
    assert (ghost.wins(world.level), len(ghost.controls)) == (True, world.tick)
    assert player.game.unfinished.newest_first() == []


def test_after_a_kill_and_a_move_of_the_folders(player, path, home, monkeypatch, launch):
    left = clean_the_yard(player, path)
    player.game.unfinished.flush()
    moved = shutil.copytree(home, home.with_name("moved"))
    (moved / "levels" / "old").rename(moved / "levels" / "new")
    monkeypatch.setenv("SOAPKNIGHTS_HOME", str(moved))
    again = launch()
    assert_taken_up(carry_on(again), left)
    assert [each.level for each in again.game.unfinished.newest_first()] == ["levels/new/yard.tmx"]


def test_after_a_game_over_and_then_a_second_time(player, path):
    left = clean_the_yard(player, path)
    player.key("d")
    while left.status == "playing":
        player.app.advance(50)
    player.key("d", down=False)
    player.wait_for("GameOverScene")
    assert player.scene.comfort == "What you cleaned stays clean."
    player.click("Main Menu")
    assert_taken_up(carry_on(player), left)
    leave(player)
    assert_taken_up(carry_on(player), left)


def test_a_tick_that_crashed_is_not_played_again(player, path, monkeypatch):
    left = clean_the_yard(player, path)
    step = type(left).step
    monkeypatch.setattr(type(left), "step", lambda w, c: 1 / 0 if c.jump else step(w, c))
    with pytest.raises(ZeroDivisionError):
        player.tap("space")
    player.game.routes.main_menu()
    player.wait(1)
    assert_taken_up(carry_on(player), left)


def test_another_level_looked_at_or_won_does_not_take_it_away(player, path, tmp_path):
    left = clean_the_yard(player, path)
    player.start(write_map(tmp_path / "corridor.tmx"))
    win_corridor(player)
    player.click("Restart")
    leave(player)
    assert_taken_up(carry_on(player), left)


def test_restart_gives_up_the_checkpoint(player, path):
    clean_the_yard(player, path)
    player.tap("escape")
    player.click("Restart")
    leave(player)
    assert carry_on(player).checkpoint is None


@pytest.mark.parametrize("harm", ["changed", "damaged"])
def test_one_that_cannot_be_played_again_starts_afresh_and_is_kept_aside(
    player, path, home, launch, harm
):
    clean_the_yard(player, path, Run(ticks=5000))
    player.game.close()
    file = home / "unfinished" / "unfinished.json"
    if harm == "changed":
        write_map(path, YARD.replace("d.", ".d").replace("u.C", "uC."))
    else:
        data = json.loads(file.read_text())
        data["levels"][0]["legs"][0]["inputs"] = "@"
        file.write_text(json.dumps(data))
    before, again = file.read_text(), launch()
    assert carry_on(again).checkpoint is None
    assert again.play.attempt.run.ticks > 5000
    assert harm in again.game.notices.waiting[0]
    assert file.with_name("unfinished.earlier-1.json").read_text() == before


def test_it_is_not_offered_while_its_map_is_away(player, path):
    clean_the_yard(player, path)
    path.unlink()
    leave(player)
    assert "Continue" not in player.choices


@pytest.mark.slow
def test_it_takes_the_mangle_up_at_the_phase_reached(player):
    player.start("mangle")
    player.wait(5)
    world, washer = player.world, Washer()
    mangle = find(world, "Mangle")
    while player.sees != "GameOverScene":
        assert world.tick < 9000
        if player.sees == "TalkScene":
            player.tap("escape")
        else:
            player.hold(washer(world, mangle) if mangle.phase is mangle.phases[0] else Controls())
            player.app.advance(1)
    player.wait(120)
    assert "from this phase" in player.scene.comfort
    player.click("Main Menu")
    assert find(carry_on(player), "Mangle").phase is mangle.phases[1]
