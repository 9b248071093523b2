"""The Quest as a screen or a terminal sees it: the choices open now, and taking one."""

from collections.abc import Sequence
from typing import Self

from soapknights.battle.choices import Choice, Event, Outcome, Refused, refusal_of, say
from soapknights.battle.heroes import Player
from soapknights.battle.items import Flask
from soapknights.battle.party import Party
from soapknights.language import _, ngettext
from soapknights.quest import (
    challenges,
    fights,
    merchant,
    offers,
    pack,
    spoils,
    tuning,
    ways,
    wilds,
)
from soapknights.quest.castle import Challenge, Room, Side
from soapknights.quest.state import Doing, State

LARGEST_PARTY = 3
_OUTCOMES = {Doing.WON: Outcome.WON, Doing.LOST: Outcome.LOST}


def leaving() -> Choice:
    # Translators: the shop, the pack or the sphinx.
    return Choice("leave", label=_("Leave"))


class Quest:
    def __init__(self, state: State) -> None:
        self.state = state
        # Kept after it ends, since an opening hit may win it before a screen has seen it.
        self.last_battle = state.battle

    @classmethod
    def begin(cls, heroes: Sequence[Player], seed: int) -> Self:
        if not 1 <= len(heroes) <= LARGEST_PARTY:
            raise ValueError(f"a party has 1 to {LARGEST_PARTY} heroes, not {len(heroes)}")
        party = Party(list(heroes), [Flask() for _ in range(tuning.STARTING_FLASKS * len(heroes))])
        party.tell_namesakes_apart()
        state = State(seed, party, coins=tuning.STARTING_COINS * len(heroes))
        ways.travel(state, wilds.START)
        return cls(state)

    @property
    def outcome(self) -> Outcome:
        return _OUTCOMES.get(self.state.doing, Outcome.UNDECIDED)

    @property
    def room(self) -> Room | None:
        return self.state.room

    @property
    def title(self) -> str:
        return self.state.title

    @property
    def challenge(self) -> Challenge | None:
        return self.state.challenge

    @property
    def has_every_element(self) -> bool:
        return self.state.has_every_element

    @property
    def goal(self) -> str:
        state = self.state
        if state.doing is Doing.WON:
            return _("The curse is broken.")
        if state.lacking_keys:
            lacking = ", ".join(wilds.titles(state.lacking_keys))
            return _("Wash the monsters to find their keys: {monsters}.").format(monsters=lacking)
        if not state.visited and state.level < tuning.CASTLE_LEVEL:
            advice = _("All three keys! The Castle is best tried at level {level}.")
            return advice.format(level=tuning.CASTLE_LEVEL)
        if not state.visited:
            return _("All three keys! Take the road to the Castle.")
        if not state.has_every_element:
            return _("Beat the four Wardens: {count} so far.").format(
                count=len(state.party.elements)
            )
        return _("Open the final door, at the top of the castle, and face the Dragon.")

    @property
    def verdict(self) -> str:
        """Once it is won."""
        count = self.state.battles
        return ngettext(
            "The curse is broken, in {count} battle.",
            "The curse is broken, in {count} battles.",
            count,
        ).format(count=count)

    def obstacle(self, side: Side) -> str:
        return ways.obstacle(self.state, side)

    def choices(self) -> list[Choice]:
        state = self.state
        match state.doing:
            case Doing.EXPLORING:
                return offers.exploring(state)
            case Doing.FIGHTING if state.battle:
                return state.battle.choices()
            case Doing.SHOPPING:
                return [*merchant.choices(state), leaving()]
            case Doing.PACKING:
                return [*pack.choices(state.party), leaving()]
            case Doing.PONDERING:
                return [*challenges.guesses(state), leaving()]
        return []

    def take(self, choice: Choice, opening_hit: bool = False) -> list[Event]:
        """`opening_hit` goes with a fight that the party began by striking first in the field."""
        state = self.state
        if battle := state.battle:
            return battle.take(choice) + fights.conclude(state, battle)
        if refused := refusal_of(choice, self.choices()):
            return refused
        if choice.verb == "leave":
            state.doing = Doing.EXPLORING
            return []
        match state.doing:
            case Doing.SHOPPING:
                return merchant.buy(state, choice)
            case Doing.PACKING:
                return pack.take(state.party, choice)
            case Doing.PONDERING:
                return challenges.answer(state, choice.subject == challenges.RIGHT_GUESS)
        return self._fight(opening_hit) if choice.verb == "fight" else self._explore(choice)

    def answer(self, typed: str) -> list[Event]:
        if self.state.doing is not Doing.PONDERING:
            return [Refused(say(_("Nobody has asked a riddle.")))]
        if not typed.strip():
            return [Refused(say(_("The sphinx waits for an answer.")))]
        return challenges.answer(self.state, challenges.riddle_of(self.state).is_answered_by(typed))

    def _fight(self, opening_hit: bool) -> list[Event]:
        battle = self.last_battle = fights.start(self.state)
        return battle.begin(opening_hit) + fights.conclude(self.state, battle)

    def _explore(self, choice: Choice) -> list[Event]:
        state = self.state
        match choice.verb:
            case "travel":
                return ways.travel(state, choice.subject)
            case "castle":
                return ways.enter_the_castle(state)
            case "go":
                return ways.go(state, Side(choice.subject))
            case "search":
                return spoils.search(state, choice.subject)
            case "riddle":
                challenges.pose_riddle(state)
            case "merchant":
                state.doing = Doing.SHOPPING
            case "pack":
                state.doing = Doing.PACKING
        return []
