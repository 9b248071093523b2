"""The whole river and the boss rush, each on one clock."""

import pytest

from soapknights.packs import shipped
from soapknights.packs.trials import Trial
from soapknights.scenes.trials import gap
from soapknights.storage.records import Record, Way
from tests.player import solved

BOSSES = Trial.BOSSES.stages(shipped())


def win(player):
    """By the stored route, with nothing drawn. Returns the ticks spent, over a restart too."""
    before = player.world.tick
    player.play.restart()
    player.wait(0)
    play = player.play
    for controls in solved(play.world.level.name)[1].controls[:-1]:
        play._step(controls)
    player.key("e")
    player.app.advance(1)
    player.key("e", down=False)
    assert play.world.status == "won"
    player.app.advance(301)
    player.wait(50)
    return before + play.world.tick


def test_the_boss_rush_waits_until_every_boss_is_washed(player):
    for stage in BOSSES:
        player.game.routes.trials(afresh=True)
        player.wait(1)
        assert [bool(item.action) for item in player.menu.items] == [True, False, True]
        player.game.progress.add(stage.name, Way.ASSISTED, Record(9000))
    player.game.routes.trials(afresh=True)
    player.wait(1)
    player.click("Boss Rush")
    assert (player.sees, player.world.level.name) == ("PlayScene", "boss")


def test_a_rush_keeps_its_splits_over_a_break_and_sets_a_record(player, monkeypatch):
    monkeypatch.setattr(Trial, "stages", lambda trial, pack: BOSSES[:2])
    player.game.set(all_levels=True)
    player.click("Time Trials")
    player.click("Boss Rush")
    first = win(player)
    assert player.choices[0] == "Next Level"  # with no ending, and no talk
    player.click("Main Menu")
    player.click("Continue")
    assert player.world.level.name == "mangle"
    second = win(player)
    player.click("Splits")
    assert player.sees == "SplitsScene"
    best = player.game.progress.best_splits(Trial.BOSSES, Way.PLAIN)
    assert best == {"boss": first, "mangle": first + second}
    player.click("Time Trials")
    assert player.sees == "TrialsScene"


def test_only_a_quicker_run_replaces_the_splits_unless_the_trial_has_changed(player):
    progress = player.game.progress
    for splits, kept in (
        ({"a": 5, "b": 20}, {"a": 5, "b": 20}),
        ({"a": 1, "b": 21}, {"a": 5, "b": 20}),
        ({"a": 9, "b": 19}, {"a": 9, "b": 19}),
        ({"a": 9, "b": 19, "c": 40}, {"a": 9, "b": 19, "c": 40}),
    ):
        progress.add_splits(Trial.RIVER, Way.PLAIN, splits)
        assert progress.best_splits(Trial.RIVER, Way.PLAIN) == kept
    assert not progress.best_splits(Trial.RIVER, Way.PAIR)


@pytest.mark.parametrize(("ticks", "shown"), [(-246, "-4.10"), (900, "+15.00"), (0, "-0.00")])
def test_a_gap_reads_as_a_runner_would_write_it(ticks, shown):
    assert gap(ticks) == shown
