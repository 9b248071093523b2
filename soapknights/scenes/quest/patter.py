"""What the Merchant says. A line follows from the Quest and from how often she has spoken."""

from collections.abc import Sequence
from typing import NamedTuple

from soapknights.battle.choices import Choice
from soapknights.language import N_
from soapknights.quest.state import State

# Translators: the Merchant, a washerwoman, and her shop's sign. Each of her lines has a balloon of
# three rows: at most 100 letters.
NAME, TRADE = N_("PEG TUPPENCE"), N_("Soaps, Swords and Sundries")
_POORLY = 0.35  # of full health


class Remark(NamedTuple):
    words: str
    mood: str


_BY_KEYS = (
    (
        N_("Peg Tuppence, dears. Wipe your feet. No, on the monster."),
        N_("The monsters have the keys. Give them a good scrub, and check the pockets."),
    ),
    (
        N_("One key! Two more, and you can lose them as a set."),
        N_("That key has been through the wash. I can always tell."),
    ),
    (
        N_("Two keys! I could hear you jingling from the last county."),
        N_("One key to go. It's always in the last monster you look in."),
    ),
    (
        N_("All three keys! Off to the Castle? Not in that armour, surely."),
        N_("See you at the Castle, dears. I know a short cut."),
    ),
)
_BY_ELEMENTS = (
    (
        N_("How did I get the cart in? Tradesmen's entrance, dear."),
        N_("Seventeen rooms, and not one of them dusted."),
    ),
    (N_("One Warden down! Don't keep that element in your best trousers."),),
    (N_("Two elements. That's half the weather, that is."),),
    (N_("Three Wardens! The fourth has asked if I sell disguises."),),
    (
        N_("Just the Dragon now. Would you mind settling up first?"),
        N_("Mind you get behind its ears. Nobody ever has."),
    ),
)
_HURT = N_("Look at the state of you! Have a hot towel. It's free, so don't tell anyone.")
_BY_WARE = {
    "towel": N_("There. I'll want that back, mind."),
    "bath_bomb": N_("Throw it, dear. Do not get in with it."),
    "twin_pegs": N_("One for the foe, and one for your nose."),
    "bubble_wand": N_("Never breathe in. We lost a wizard that way."),
    "laundry_pole": N_("The sock comes with it. I've tried."),
    "royal_brush": N_("It has scrubbed the backs of four kings. I've rinsed it."),
    "great_dolly": N_("Lift with your knees! That was my mother's."),
    "repair": N_("Good as new. Better: I've starched it."),
}
_BY_SHELF = {
    "supplies": (
        N_("Lovely. Shake well, and stand back."),
        N_("Brewed it myself, in the good tub."),
    ),
    "armour": (N_("Oh, it brings out your eyes. Hand wash only."),),
    "skills": (N_("It's all in the elbow. Forty years of mangling, that is."),),
    "tonics": (N_("Down in one! The foaming is normal."), N_("Tastes of soap? That's the soap.")),
}
_TOO_DEAR = (
    N_("I launder shirts, dear, not money. Come back with more."),
    N_("No credit. The last one I trusted is a skeleton now."),
    N_("Turn out your pockets. No, that's a button."),
)
_NO_NEED = (N_("You don't need that, and I never thought I'd say so."),)
_THANKS = (N_("Mind how you go, and wash behind your ears!"), N_("No refunds! I mean: good luck!"))
_NO_SALE = (N_("Looking is free. For now."), N_("All that browsing, and not a penny!"))


def _one_of(lines: Sequence[str], turn: int) -> str:
    return lines[turn % len(lines)]


def greeting(state: State, turn: int) -> Remark:
    if any(hero.health < hero.max_health * _POORLY for hero in state.party.heroes):
        return Remark(_HURT, "stern")
    if state.visited:
        return Remark(_one_of(_BY_ELEMENTS[len(state.party.elements)], turn), "hello")
    return Remark(_one_of(_BY_KEYS[len(state.keys)], turn), "hello")


def answer(state: State, choice: Choice, turn: int) -> Remark:
    """To being asked for a ware, before any coins have changed hands."""
    if choice.refusal:
        return Remark(_one_of(_TOO_DEAR if choice.cost > state.coins else _NO_NEED, turn), "stern")
    words = _BY_WARE.get(choice.subject) or _one_of(_BY_SHELF.get(choice.verb, _THANKS), turn)
    return Remark(words, "glad" if choice.cost else "hello")


def farewell(sold: bool, turn: int) -> str:
    return _one_of(_THANKS if sold else _NO_SALE, turn)
