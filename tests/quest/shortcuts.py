"""Quick ways to the part of a Quest that a test is about."""

from soapknights.battle.choices import Choice, Refused, plainly
from soapknights.battle.heroes import Knight
from soapknights.quest import castle, challenges, wilds
from soapknights.quest.quest import Quest


def new(*heroes, seed=1, **state):
    quest = Quest.begin(heroes or [Knight()], seed)
    vars(quest.state).update(state)
    return quest


def in_room(room, *heroes, **state):
    """With the three keys, having come in by a side that is not barred."""
    here = castle.ROOMS[room]
    came_by = next(side for side in here.sides if side not in here.bars)
    arrival = {"place": room, "came_by": came_by.value, "visited": [room], "monsters": []}
    return new(*heroes, **arrival | {"keys": list(wilds.SPECIES)} | state)


def do(quest, verb, subject="", target=None):
    events = quest.take(Choice(verb, subject, target))
    assert not any(isinstance(event, Refused) for event in events), told(events)
    return events


def refusal(quest, verb, subject="", target=None):
    before = repr(quest.state)
    (event,) = quest.take(Choice(verb, subject, target))
    assert isinstance(event, Refused)
    assert repr(quest.state) == before
    return told([event])


def told(events):
    return " ".join(plainly(event.words()) for event in events)


def fight(quest):
    do(quest, "fight")
    return quest.state.battle


def win(quest):
    """The fight here, by the real rules, against enemies who are nearly down and cannot act."""
    battle, events = quest.state.battle or fight(quest), []
    while quest.state.battle:
        for foe in battle.foes:
            foe.health, foe.stunned = 1, True
        events += do(quest, "strike", target=battle.enemies.index(battle.foes[0]))
    return events


def lose(quest):
    battle = quest.state.battle or fight(quest)
    for hero in battle.party.heroes:
        hero.health = 1
    while quest.state.battle:
        do(quest, "skip")


def meet(quest):
    if quest.challenge.kind != "riddle":
        return win(quest)
    do(quest, "riddle")
    return quest.answer(challenges.riddle_of(quest.state).answers[0])
