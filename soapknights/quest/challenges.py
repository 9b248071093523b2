"""Who waits in a castle room, and what the sphinx asks."""

from soapknights.battle.choices import Choice, Event, Tone, phrase, say
from soapknights.battle.dice import Dice
from soapknights.battle.elements import Element
from soapknights.battle.enemies import Dragon
from soapknights.battle.enemy import Enemy
from soapknights.battle.garrison import WARDENS, Guard
from soapknights.language import N_, _
from soapknights.quest import spoils, tuning
from soapknights.quest.castle import Challenge
from soapknights.quest.events import Gained, Missed, Solved
from soapknights.quest.riddles import RIDDLES, Riddle
from soapknights.quest.state import Doing, State

RIGHT_GUESS = "answer"
_ELEMENTS_WON = {
    Element.FIRE: N_("Fire is yours! Swap to it against Earth."),
    Element.EARTH: N_("Earth is yours! Swap to it against Wind."),
    Element.WIND: N_("Wind is yours! Swap to it against Water."),
    Element.WATER: N_("Water is yours! Swap to it against Fire."),
}


def muster(challenge: Challenge, elements: int) -> list[Enemy]:
    """The rooms can be taken in many orders, so the garrison grows with the party's elements."""
    if challenge.kind == "dragon":
        return [Dragon(element=Element.FIRE).scaled(*tuning.DRAGON)]
    if challenge.element:
        return [WARDENS[challenge.element]().scaled(*tuning.WARDENS.after(elements))]
    scale = tuning.GUARDS.after(elements, group=len(challenge.guards))
    return [Guard(race=race, element=element).scaled(*scale) for race, element in challenge.guards]


def meet(state: State) -> list[Event]:
    """The challenge here has been met."""
    challenge = state.challenge
    assert challenge
    state.met.append(state.place)
    events = [spoils.treasure(state, find) for find in challenge.prize]
    if (element := challenge.element) and element not in state.party.elements:
        state.party.elements.append(element)
        events.append(Gained(say((_(_ELEMENTS_WON[element]), Tone.TREASURE)), element))
    return events


def pose_riddle(state: State) -> None:
    """A room keeps to its riddle, and no two rooms ask the same one."""
    if state.riddles.get(state.place) not in RIDDLES:
        unasked = [key for key in RIDDLES if key not in state.riddles.values()]
        dice = Dice(f"riddle/{state.seed}/{state.place}")
        state.riddles[state.place] = dice.pick(unasked or list(RIDDLES))
    state.doing = Doing.PONDERING


def riddle_of(state: State) -> Riddle:
    return RIDDLES[state.riddles[state.place]].translated()


def hint_for(state: State) -> str:
    return riddle_of(state).hint if state.misses.get(state.place, 0) >= tuning.HINT_AFTER else ""


def guesses(state: State) -> list[Choice]:
    riddle, dice = riddle_of(state), Dice(f"guesses/{state.seed}/{state.place}")
    decoys = [Choice("guess", f"decoy_{n}", label=each) for n, each in enumerate(riddle.decoys)]
    return dice.shuffled((Choice("guess", RIGHT_GUESS, label=riddle.answers[0]), *decoys))


def answer(state: State, right: bool) -> list[Event]:
    riddle = riddle_of(state)
    if right:
        state.doing = Doing.EXPLORING
        # Translators: the sphinx is a rubber duck.
        quack = _("{answer}! The sphinx quacks, and the bars lift.")
        solved = Solved(phrase(quack, answer=riddle.answers[0]))
        return [solved, *meet(state)]
    state.misses[state.place] = state.misses.get(state.place, 0) + 1
    if hint := hint_for(state):
        return [Missed(phrase(_("The sphinx shakes its head. A hint: {hint}"), hint=hint))]
    return [Missed(say(_("The sphinx shakes its head.")))]
