"""The words that a player reads can all change, and the game and its saves stay the same."""

from soapknights.battle import choices, elements, heroes
from soapknights.battle.being import Being
from soapknights.battle.choices import Outcome
from soapknights.battle.items import Item
from soapknights.quest import castle, merchant, spoils
from soapknights.quest.quest import Quest
from soapknights.storage.codec import encode
from tests.balance.quest_policies import Sensible
from tests.quest.shortcuts import win

TABLES = (
    choices.VERBS,
    elements.ELEMENT_LABELS,
    heroes.KIN_LABELS,
    castle.SIDE_LABELS,
    castle.PIECES,
    merchant.SHELVES,
)


def kinds(base):
    return [kind for child in base.__subclasses__() for kind in (child, *kinds(child))]


def whole_quest():
    """Every choice that was offered, by its ids, and the save at the end."""
    quest, offered = Quest.begin([heroes.Knight("Ada"), heroes.Wizard("Bo")], seed=3), []
    while quest.outcome is Outcome.UNDECIDED:
        offered += [(each.verb, each.subject, each.target, each.cost) for each in quest.choices()]
        win(quest) if quest.state.battle else quest.take(Sensible()(quest))
    return offered, encode(quest.state)


def test_no_word_is_a_key(monkeypatch):
    in_english = whole_quest()
    assert in_english[1]["tonics"] and in_english[1]["doing"] == "won"
    for table in TABLES:
        for key in table:
            monkeypatch.setitem(table, key, "Smurf")
    for key, boost in spoils.BOOSTS.items():
        monkeypatch.setitem(spoils.BOOSTS, key, boost._replace(name="Smurf"))
    for base, field in ((Item, "name"), (Being, "title")):
        for kind in kinds(base):
            monkeypatch.setattr(kind, field, "Smurf", raising=False)
    assert whole_quest() == in_english
