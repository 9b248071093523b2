"""Keys and elements are held up, and counted."""

import pytest

from soapknights.battle.choices import Choice
from soapknights.battle.elements import Element
from soapknights.battle.heroes import Knight, Wizard
from soapknights.devices import images
from soapknights.quest import tuning, wilds
from soapknights.scenes.quest.ceremony import prizes_in
from tests.quest import shortcuts
from tests.scenes.test_quest import resume

DUE = dict.fromkeys(wilds.SPECIES, tuning.KEY_CERTAIN_BY)  # so that the next of each has its key
WARDENS = {"furnace": "fire", "conservatory": "earth", "aviary": "wind", "baths": "water"}


def win_in_the_window(player, quest):
    *others, last = shortcuts.fight(quest).enemies
    for foe in others:
        foe.health = 0
    last.health = 1
    resume(player, quest)
    player.await_orders()
    player.order(Choice("strike", target_name=last.name))
    while player.sees == "BattleScene":
        player.app.advance(1)


@pytest.fixture
def heard(player, monkeypatch):
    sounds = []
    monkeypatch.setattr(player.game.audio, "play", lambda name, *_: sounds.append(name))
    return sounds


def test_a_key_is_held_up_by_someone_on_his_feet_and_then_counted(player, heard):
    quest = shortcuts.new(Knight(), Wizard(), monsters=["vampire"], defeated=dict(DUE))
    quest.state.party.heroes[0].health = 0
    win_in_the_window(player, quest)
    scene = player.scene
    assert (player.sees, scene.counted) == ("CeremonyScene", False)
    player.wait(120)
    assert (scene.holder.look, scene.holder.clip, scene.counted) == ("wizard", "hold", True)
    assert (scene.prize.heading, scene.prize.tally) == ("THE VAMPIRE KEY!", "Key 1 of 3")
    assert heard.count("key_found") == 1
    player.tap("return")
    assert player.sees == "FieldScene"


@pytest.mark.slow
def test_it_can_be_skipped_but_not_by_the_fights_last_press(player):
    win_in_the_window(player, shortcuts.new(monsters=["vampire"], defeated=dict(DUE)))
    player.tap("return")
    assert player.sees == "CeremonyScene"
    player.tap("escape")
    assert (player.sees, player.play.quest.state.keys) == ("FieldScene", ["vampire"])


def test_keys_from_one_battle_are_counted_one_by_one():
    quest = shortcuts.new(monsters=["vampire", "goblin"], defeated=dict(DUE), keys=["skeleton"])
    first, second = prizes_in(shortcuts.win(quest), quest.state)
    assert (first.id, first.tally) == ("vampire_key", "Key 2 of 3")
    assert (second.id, "Castle" in second.tally) == ("goblin_key", True)


@pytest.mark.parametrize(("room", "element"), WARDENS.items())
def test_a_wardens_element_has_a_ceremony(room, element):
    quest = shortcuts.in_room(room)
    (prize,) = prizes_in(shortcuts.win(quest), quest.state)
    assert (prize.id, prize.tally) == (element, "Element 1 of 4")
    assert Element(element).counters.label in prize.line
    assert set(prize.set) <= set(images.sheet("battle/trophies").clips)


def test_plain_spoils_have_none():
    quest = shortcuts.in_room("armoury")
    assert prizes_in(shortcuts.win(quest), quest.state) == []
    assert quest.state.iron_keys == 1


@pytest.mark.slow
def test_an_iron_key_shines_over_the_leader_without_stopping_him(player, heard):
    resume(player, shortcuts.in_room("bedchamber")).use("drawer")
    player.wait(10)
    assert (player.sees, player.play.view.cast.cheering) == ("FieldScene", True)
    assert "iron_key" in heard
    player.wait(90)
    assert not player.play.view.cast.cheering
