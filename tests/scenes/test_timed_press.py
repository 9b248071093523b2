"""The press that betters a blow, and what else the battle screen tells."""

import pytest

from soapknights.battle.choices import plainly
from soapknights.battle.heroes import Knight
from soapknights.battle.tuning import WELL_TIMED
from soapknights.view.battle.ring import LEEWAY, MEETS
from tests.quest.shortcuts import fight
from tests.scenes.test_arena import begin_gauntlet
from tests.scenes.test_quest import party_in, resume


@pytest.fixture(autouse=True)
def even_luck(monkeypatch):
    monkeypatch.setattr("soapknights.battle.dice.Dice.roll", lambda dice: 0.5)


def dealt_by_light(player, press_at):
    begin_gauntlet(player)
    scene = player.scene
    vampire = scene.battle.enemies[0]
    vampire.stunned = True  # so that he drains nothing back
    player.click("Light")
    while scene.timing and scene.timing[-1].age != press_at:
        player.app.advance(1)
    if scene.timing:
        player.tap("return")
    return vampire.max_health - vampire.health


@pytest.mark.parametrize(
    ("press_at", "bonus"),
    [(MEETS - LEEWAY - 2, 1), (MEETS - LEEWAY, WELL_TIMED), (MEETS + 2, WELL_TIMED), (None, 1)],
)
def test_only_a_press_as_the_rings_meet_adds_to_the_blow(player, press_at, bonus):
    assert dealt_by_light(player, press_at) == round(24 * bonus)


def test_the_assist_does_without_it(player):
    player.game.set(untimed_battles=True)
    begin_gauntlet(player)
    player.click("Light")
    assert (player.scene.timing, player.scene.battle.round) == (None, 2)


def test_a_battle_that_is_continued_says_how_it_stands(player):
    quest = party_in(heroes=[Knight("Ann")])
    fight(quest)
    resume(player, quest)
    player.await_orders()
    assert "Ann is to act." in " ".join(map(plainly, player.scene.log.lines))
