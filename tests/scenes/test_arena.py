"""The Arena through the real scenes, by window events."""

import pygame
import pytest

from soapknights.battle.gauntlet import Gauntlet
from soapknights.battle.heroes import Knight
from soapknights.battle.tourney import STANDARD
from tests.balance.gauntlet import sensible


@pytest.fixture(autouse=True)
def seeded(monkeypatch):
    monkeypatch.setattr("secrets.randbits", lambda bits: 1)


def begin_gauntlet(player, name="Bo"):
    player.click("Arena")
    player.click("Gauntlet")
    player.type(name)
    player.click("Begin")
    player.await_orders()


def choice_in(gauntlet):
    return sensible(gauntlet, None)


def wins(seed):
    gauntlet = Gauntlet(Knight("Bo"), seed)
    while gauntlet.outcome == "undecided":
        gauntlet.take(choice_in(gauntlet))
    return gauntlet.outcome == "won"


def test_a_whole_gauntlet(player, monkeypatch):
    monkeypatch.setattr("secrets.randbits", lambda bits: next(filter(wins, range(20))))
    begin_gauntlet(player)
    player.tap("tab")
    gauntlet, backdrops = player.scene.billing.mode, []
    while player.sees != "BattleVerdict":
        if player.sees == "ChoosingScene":
            player.click(choice_in(gauntlet).label)
        else:
            backdrops.append(player.scene.stage.backdrop.name)
            player.order(choice_in(gauntlet))
        player.await_orders()
    assert list(dict.fromkeys(backdrops)) == ["overworld", "village", "nether", "end"]
    assert player.scene.heading == "GAUNTLET WON!"
    assert player.game.progress.arena.gauntlet_best("knight").startswith("won in")
    player.click("Arena")
    player.tap("escape")
    assert player.sees == "TitleScene"


def test_death_ends_the_run(player):
    begin_gauntlet(player)
    while player.sees == "BattleScene":
        player.click("Skip")
        player.await_orders()
    assert player.scene.heading == "THE RUN IS OVER"
    player.wait(20)
    player.tap("return")
    player.await_orders()
    assert (player.scene.battle.hero.name, player.scene.battle.hero.health) == ("Bo", 100)


def test_an_action_that_cannot_be_paid_for_says_why_and_costs_no_turn(player):
    begin_gauntlet(player)
    battle = player.scene.battle
    battle.hero.mana = 0
    player.click("Skip")
    player.await_orders()
    battle.hero.mana, turn = 0, battle.round
    player.click("Special")
    assert "costs" in "".join(run for line in player.scene.log.lines for run, _ in line)
    assert (battle.round, player.scene.orders is None) == (turn, False)


def test_a_key_speeds_the_battle_up(player):
    def ticks_for_a_turn():
        player.click("Skip")
        return player.await_orders()

    begin_gauntlet(player)
    slow = ticks_for_a_turn()
    player.tap("tab")
    assert ticks_for_a_turn() < slow / 2


def test_letters_that_steer_menus_are_only_letters_in_a_name(player):
    player.click("Arena")
    player.click("Gauntlet")
    for letter in "wasd":
        player.tap(letter)
        player.type(letter)
    player.tap("space")
    player.type(" {0}\x1b" + "x" * 40)
    player.tap("backspace", "return", "right", "down", "return")
    hero = player.scene.battle.hero
    assert (hero.name, type(hero).__name__) == ("wasd {0}xxx", "Wizard")


def test_a_key_that_steers_onto_the_name_is_not_typed_into_it(player):
    player.click("Arena")
    player.click("Gauntlet")
    player.click("Name")
    assert player.menu.chosen.label == "Name"
    player.tap("down")
    player.key("w")
    player.type("w")
    assert player.menu.chosen.value == "Sudsy"


def test_mashing_confirm_through_a_victory_picks_no_boon(player):
    begin_gauntlet(player)
    player.scene.battle.enemies[0].health = 1
    while player.sees == "BattleScene":
        player.tap("return")
        player.app.advance(8)
    for _ in range(8):
        player.tap("return")
        player.app.advance(8)
    assert player.sees == "ChoosingScene"
    player.wait(30)
    player.tap("return")
    assert player.scene.stage.backdrop.name == "village"


def test_the_mouse_alone_can_back_out_of_a_list_and_pause(player):
    begin_gauntlet(player)
    player.click("Skip")
    player.await_orders()
    player.click("Item")
    player.click("Back")
    assert "Strike" in player.choices
    player.button((368, 16))
    player.wait(1)
    assert player.sees == "TurnPauseScene"


def test_a_gamepad_can_start_and_fight(player):
    def press(*buttons):
        for name in buttons:
            button = getattr(pygame, f"CONTROLLER_BUTTON_{name}")
            player.post(pygame.CONTROLLERBUTTONDOWN, instance_id=0, button=button)
            player.post(pygame.CONTROLLERBUTTONUP, instance_id=0, button=button)
            player.wait(1)

    press(*["DPAD_DOWN"] * 4, "A", "A", "DPAD_RIGHT", "A", "DPAD_DOWN", "A")
    player.await_orders()
    player.wait(20)
    press("A", "A")
    assert player.scene.battle.hero.name == "Fizz"
    assert player.scene.battle.enemies[0].health < 50
    press("START")
    assert player.sees == "TurnPauseScene"


@pytest.mark.parametrize(
    ("lowest_first", "heading"), [(True, "TOURNEY WON!"), (False, "UNHORSED!")]
)
def test_a_whole_tourney(player, lowest_first, heading):
    def click(label):
        player.click(label)
        while player.sees == "TourneyScene" and player.scene.busy:
            player.wait(10)

    player.click("Arena")
    player.click("Tourney")
    tourney = player.scene.tourney
    champion, *others = STANDARD
    click(champion.name)
    for enemy in sorted(others, key=lambda fighter: fighter.power, reverse=not lowest_first):
        if player.sees == "TourneyScene":
            attacks = tourney.attacks
            click("Attack")
            assert tourney.attacks == attacks  # Not until there is a defender.
            click(enemy.name)
        while player.sees == "TourneyScene" and tourney.defender is not None:
            click("Attack")
    assert player.scene.heading == heading
    assert bool(player.game.progress.arena.tourney_best(champion.id)) is lowest_first
    player.click("New Draw")
    assert player.scene.tourney.roster != STANDARD
    assert player.scene.tourney.champion is None
