"""The Merchant answers what the party does, and how far it has come."""

import pytest

from soapknights.battle.elements import Element
from soapknights.quest import merchant, wilds
from soapknights.scenes.quest import patter
from soapknights.ui import text
from soapknights.view import shop
from tests.quest import shortcuts
from tests.scenes.test_quest import resume


def stages():
    for count in range(len(wilds.SPECIES) + 1):
        yield shortcuts.new(keys=list(wilds.SPECIES)[:count]).state
    for count in range(len(Element) + 1):
        state = shortcuts.in_room("great_hall").state
        state.party.elements = list(Element)[:count]
        yield state


def test_she_greets_each_stage_of_the_quest_in_its_own_way():
    greetings = [patter.greeting(state, 0).words for state in stages()]
    assert len(set(greetings)) == len(greetings)


def test_she_offers_a_towel_to_one_who_is_hurt():
    state = shortcuts.new().state
    state.party.heroes[0].health = 5
    assert "towel" in patter.greeting(state, 0).words


def test_every_line_fits_her_balloon():
    lines = {patter.greeting(state, turn).words for state in stages() for turn in range(2)}
    for coins in (0, 999):
        state = shortcuts.new(coins=coins).state
        state.party.heroes[0].health = state.party.heroes[0].armor.wear = 1
        lines.add(patter.greeting(state, 0).words)
        lines |= {
            patter.answer(state, choice, turn).words
            for choice in merchant.choices(state)
            for turn in range(3)
        }
    most = (shop.BALLOON.height - 10) // text.BOLD.line_height
    assert [line for line in lines if len(shop.rows_of(line)) > most] == []


def test_she_answers_a_sale_and_an_empty_purse_and_calls_a_goodbye(player):
    resume(player, shortcuts.new(coins=70, monsters=[])).use("merchant")
    scene = player.scene
    assert (scene.shop.mood, "Peg Tuppence" in scene.shop.words) == ("hello", True)
    player.tap("right", "return")
    assert (scene.shop.mood, "nose" in scene.shop.words) == ("glad", True)
    player.tap("down", "return")
    first = scene.shop.words
    player.tap("return")
    assert (scene.shop.mood, scene.shop.words != first) == ("stern", True)
    player.wait(200)
    assert scene.shop.mood == "plain"
    player.tap("escape")
    news = player.play.journey.news
    assert player.sees == "FieldScene"
    assert news.call in {patter.farewell(True, turn) for turn in range(2)}
    player.wait(200)
    assert not news.call


@pytest.mark.slow
def test_a_customer_tries_the_weapon_under_the_cursor(player):
    resume(player, shortcuts.new(monsters=[])).use("merchant")
    assert player.scene.model.weapon == "sword"
    player.tap("right", "down")
    assert player.scene.model.weapon == "bubble_wand"
    assert player.play.quest.state.party.heroes[0].weapon.id == "sword"
