"""The Queen and her luggage in the Quest, by window events."""

import pytest

from soapknights.battle.choices import Choice
from soapknights.battle.heroes import Assassin, Wizard
from soapknights.quest import caches, wilds
from soapknights.scenes.quest import queen
from tests.roaming.climbs import CLIMBS, presses, put_at_the_foot
from tests.scenes.test_quest import party_in, resume, saved


def hear(player):
    """Every line, until the talk is over."""
    lines = []
    while player.sees == "TalkScene":
        player.wait(31)
        lines.append(player.scene.speech.line)
        player.scene.speech.finish()
        player.tap("return")
    return tuple(lines)


def test_she_sends_a_new_party_off(player):
    for label in ("Quest", "New Quest", "Begin"):
        player.click(label)
    player.tap("return", "return")
    assert hear(player) == queen.send_off()
    player.wait_for("FieldScene")


def test_she_greets_the_party_at_the_gate_only_the_first_time(player):
    traveller = resume(player, party_in(monsters=[], keys=list(wilds.SPECIES)))
    traveller.do(Choice("castle", label="Take the road to the Castle"))
    player.wait_for("TalkScene")
    assert hear(player) == queen.at_the_gate()
    assert not player.play.field.world.grime, "she is no boss here"
    journey = player.play.journey
    journey.take(Choice("go", "west"))
    journey.take(Choice("castle"))
    assert journey.quest.room and not journey.greeting


def test_her_last_word_depends_on_her_luggage():
    state = party_in().state
    assert "luggage" in queen.last_word(state)[-1].words
    state.searched = [cache.id for cache in caches.CACHES]
    assert "crown" in queen.last_word(state)[-2].words


@pytest.mark.slow
def test_any_hero_can_ride_the_line_to_a_chest_that_stays_found(player, home):
    (cache,) = caches.caches_in("village_market")
    quest = party_in(heroes=[Wizard(), Assassin()], monsters=[])
    quest.state.place = cache.place
    resume(player, quest)
    scene = player.play
    put_at_the_foot(scene.field, cache)
    for tick, controls in enumerate(presses(scene.field, CLIMBS[cache.id][1])):
        player.hold(controls)
        player.app.advance(1) if tick % 50 else player.app.frame()
    scene.close()
    assert caches.is_found(saved(home).state, cache)
    assert "bath_bomb" in [item.id for item in saved(home).state.party.items]
