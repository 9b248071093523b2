"""Who waits in a castle room, and what the sphinx asks."""

from soapknights.battle.choices import Choice, Event, say
from soapknights.battle.dice import Dice
from soapknights.battle.elements import Element
from soapknights.battle.enemies import Dragon, Enemy
from soapknights.battle.garrison import WARDENS, Guard
from soapknights.quest import spoils, tuning
from soapknights.quest.castle import Challenge, Room
from soapknights.quest.events import Gained, Missed, Solved
from soapknights.quest.riddles import RIDDLES, Riddle
from soapknights.quest.state import Doing, State


def muster(challenge: Challenge, elements: int) -> list[Enemy]:
    if challenge.kind == "dragon":
        return [Dragon(element=Element.FIRE).scaled(*tuning.DRAGON_SCALE)]
    growth = 1 + tuning.WARDEN_GROWTH * elements
    if challenge.element:
        health, might = tuning.WARDEN_SCALE
        return [WARDENS[challenge.element]().scaled(health * growth, might)]
    health, might = tuning.GUARD_SCALE
    share = tuning.GROUP_SHARE[len(challenge.guards) - 1]
    return [
        Guard(race=race, element=element).scaled(health * share * growth, might * share)
        for race, element in challenge.guards
    ]


def meet(state: State, room: Room) -> list[Event]:
    """The room's challenge has been met."""
    assert room.challenge
    state.met.append(room.id)
    events = [spoils.treasure(state, name) for name in room.challenge.prize]
    if element := room.challenge.element:
        state.party.elements.append(element)
        events.append(Gained(say(f"{element.title()} is yours! Swap to it in battle."), element))
    return events


def pose_riddle(state: State, room: Room) -> None:
    if state.riddles.get(room.id) not in RIDDLES:
        unasked = [key for key in RIDDLES if key not in state.riddles.values()]
        state.riddles[room.id] = Dice(f"riddle/{state.seed}/{room.id}").pick(unasked)
    state.doing = Doing.PONDERING


def riddle_of(state: State) -> Riddle:
    return RIDDLES[state.riddles[state.place]]


def hint_for(state: State) -> str:
    return riddle_of(state).hint if state.misses.get(state.place, 0) >= tuning.HINT_AFTER else ""


def guesses(state: State) -> list[Choice]:
    riddle = riddle_of(state)
    answers = Dice(f"guesses/{state.seed}/{state.place}").shuffled(
        (riddle.answers[0], *riddle.decoys)
    )
    return [Choice("guess", answer, label=answer) for answer in answers]


def answer(state: State, room: Room, typed: str) -> list[Event]:
    riddle = riddle_of(state)
    if riddle.is_answered_by(typed):
        state.doing = Doing.EXPLORING
        return [
            Solved(say(f"{riddle.answers[0]}! The sphinx quacks, and the bars lift.")),
            *meet(state, room),
        ]
    state.misses[room.id] = state.misses.get(room.id, 0) + 1
    hint = hint_for(state)
    return [Missed(say("The sphinx shakes its head.", hint and f" A hint: {hint}"))]
