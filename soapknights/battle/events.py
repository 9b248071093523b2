"""What happens in a battle. Each holds the figures as they then stood, to be shown later."""

from collections.abc import Iterable
from dataclasses import dataclass

from soapknights.battle import amounts
from soapknights.battle.being import Being
from soapknights.battle.choices import Event, Outcome, Run, Words, phrase, say
from soapknights.battle.elements import Element
from soapknights.language import N_, _

_ENDINGS = {
    Outcome.WON: N_("Victory!"),
    Outcome.LOST: N_("All is lost."),
    Outcome.FLED: N_("You get away."),
}


@dataclass(frozen=True)
class Happened(Event):
    who: Being

    def _told(self, sentence: str, **parts: str | Run) -> Words:
        return phrase(sentence, name=self.who.label, **parts)


@dataclass(frozen=True)
class Acted(Happened):
    """The start of a move. What it does follows as events of their own."""

    move: str  # its label
    clip: str
    cost: int
    mana: int
    targets: tuple[Being, ...] = ()
    icon: str = ""  # of the item that is used
    # Translators: in all of a battle's sentences, {name} is a hero or an enemy of any gender,
    # without an article, and {move} is a move or an item. Neither can be declined.
    wording: str = N_("{name} uses {move}.")

    def words(self) -> Words:
        if self.cost:
            spends = _("{name} spends {mana} on {move}.")
            return self._told(spends, mana=amounts.mana(self.cost), move=self.move)
        return self._told(_(self.wording), move=self.move)


@dataclass(frozen=True)
class Damaged(Happened):
    amount: int
    health: int
    critical: bool = False
    blocked: bool = False
    element: Element | None = None
    advantage: float = 1

    def words(self) -> Words:
        if self.blocked and not self.amount:
            return self._told(_("{name} blocks it all."))
        takes = (
            _("{name} blocks, and takes {damage}.") if self.blocked else _("{name} takes {damage}.")
        )
        remark = self._remark()
        return say(remark and f"{remark} ") + self._told(takes, damage=amounts.damage(self.amount))

    def _remark(self) -> str:
        if self.critical:
            # Translators: of a blow.
            return _("Critical!")
        if self.advantage > 1:
            # Translators: of a blow whose element counters its target's.
            return _("Strong!")
        # Translators: of a blow whose element is countered by its target's.
        return _("Weak.") if self.advantage < 1 else ""


def dealt_by(events: Iterable[Event]) -> int:
    return sum(event.amount for event in events if isinstance(event, Damaged))


@dataclass(frozen=True)
class Healed(Happened):
    amount: int
    health: int

    def words(self) -> Words:
        return self._told(_("{name} heals {health}."), health=amounts.health(self.amount))


@dataclass(frozen=True)
class ManaChanged(Happened):
    amount: int
    mana: int
    quiet: bool = False  # the little that every turn brings

    def words(self) -> Words:
        if self.quiet:
            return ()
        change = _("{name} regains {mana}.") if self.amount >= 0 else _("{name} loses {mana}.")
        return self._told(change, mana=amounts.mana(abs(self.amount)))


class Guarded(Happened):
    def words(self) -> Words:
        return self._told(_("{name} is ready for the next blow."))


class Vanished(Happened):
    def words(self) -> Words:
        return self._told(_("{name} is nowhere to be seen."))


class Dodged(Happened):
    def words(self) -> Words:
        return self._told(_("{name} dodges it wholly."))


class Stunned(Happened):
    def words(self) -> Words:
        return self._told(_("{name} is stunned!"))


class Steady(Happened):
    def words(self) -> Words:
        return self._told(_("{name} is too wary to be stunned again."))


class TurnLost(Happened):
    def words(self) -> Words:
        return self._told(_("{name} loses a turn."))


class Weakened(Happened):
    def words(self) -> Words:
        return self._told(_("{name} reels, and will hit half as hard."))


class Winded(Happened):
    def words(self) -> Words:
        return self._told(_("{name} is out of breath, and wide open!"))


class Overreached(Happened):
    def words(self) -> Words:
        return self._told(_("{name} overreaches, and is wide open!"))


class Braced(Happened):
    def words(self) -> Words:
        return self._told(_("{name} braces. Only Heavy will break through."))


class BraceBroke(Happened):
    def words(self) -> Words:
        return self._told(_("{name}'s guard is broken!"))


@dataclass(frozen=True)
class Spoilt(Happened):
    move: str

    def words(self) -> Words:
        return self._told(_("{name}'s {move} is spoilt!"), move=self.move)


class ArmorBroke(Happened):
    def words(self) -> Words:
        return self._told(_("{name}'s armour breaks!"))


class Collapsed(Happened):
    def words(self) -> Words:
        return self._told(_("{name} falls to pieces."))


@dataclass(frozen=True)
class Rose(Happened):
    health: int

    def words(self) -> Words:
        return self._told(_("{name} rises with {health}!"), health=amounts.health(self.health))


@dataclass(frozen=True)
class Changed(Happened):
    """A new element."""

    element: Element | None

    def words(self) -> Words:
        if self.element is None:
            return self._told(_("{name} puts the element away."))
        # Translators: takes up another element. "{name} changes element: {element}!" will do.
        return self._told(_("{name} turns to {element}!"), element=self.element.label)


@dataclass(frozen=True)
class Fell(Happened):
    wording: str

    def words(self) -> Words:
        return self._told(_(self.wording))


@dataclass(frozen=True)
class Ended(Event):
    outcome: Outcome

    def words(self) -> Words:
        return say(_(_ENDINGS[self.outcome]))
