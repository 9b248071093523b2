"""What happens in a battle. Each holds the figures as they then stood, to be shown later."""

from collections.abc import Iterable
from dataclasses import dataclass

from soapknights.battle.being import Being
from soapknights.battle.choices import Event, Outcome, Tone, Words, say
from soapknights.battle.elements import Element
from soapknights.language import N_

_ENDINGS = {Outcome.WON: "Victory!", Outcome.LOST: "All is lost.", Outcome.FLED: "You get away."}


@dataclass(frozen=True)
class Happened(Event):
    who: Being


@dataclass(frozen=True)
class Acted(Happened):
    """The start of a move. What it does follows as events of their own."""

    move: str  # its name
    clip: str
    cost: int
    mana: int
    targets: tuple[Being, ...] = ()
    icon: str = ""  # of the item that is used
    wording: str = N_("{name} uses {move}.")

    def words(self) -> Words:
        name = self.who.name
        if self.cost:
            return say(f"{name} spends ", (f"{self.cost} MP", Tone.MANA), f" on {self.move}.")
        return say(self.wording.format(name=name, move=self.move))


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
            return say(f"{self.who.name} blocks it all.")
        takes = "blocks, and takes" if self.blocked else "takes"
        damage = (f"{self.amount} damage", Tone.DAMAGE)
        return say(f"{self._remark()}{self.who.name} {takes} ", damage, ".")

    def _remark(self) -> str:
        if self.critical:
            return "Critical! "
        if self.advantage == 1:
            return ""
        return "Strong! " if self.advantage > 1 else "Weak. "


def dealt_by(events: Iterable[Event]) -> int:
    return sum(event.amount for event in events if isinstance(event, Damaged))


@dataclass(frozen=True)
class Healed(Happened):
    amount: int
    health: int

    def words(self) -> Words:
        return say(f"{self.who.name} heals ", (f"{self.amount} HP", Tone.HEALING), ".")


@dataclass(frozen=True)
class ManaChanged(Happened):
    amount: int
    mana: int
    quiet: bool = False  # the little that every turn brings

    def words(self) -> Words:
        if self.quiet:
            return ()
        verb = "regains" if self.amount >= 0 else "loses"
        return say(f"{self.who.name} {verb} ", (f"{abs(self.amount)} MP", Tone.MANA), ".")


class Guarded(Happened):
    def words(self) -> Words:
        return say(f"{self.who.name} is ready for the next blow.")


class Vanished(Happened):
    def words(self) -> Words:
        return say(f"{self.who.name} is nowhere to be seen.")


class Dodged(Happened):
    def words(self) -> Words:
        return say(f"{self.who.name} dodges it wholly.")


class Stunned(Happened):
    def words(self) -> Words:
        return say(f"{self.who.name} is stunned!")


class Steady(Happened):
    def words(self) -> Words:
        return say(f"{self.who.name} is too wary to be stunned again.")


class TurnLost(Happened):
    def words(self) -> Words:
        return say(f"{self.who.name} loses a turn.")


class Weakened(Happened):
    def words(self) -> Words:
        return say(f"{self.who.name} reels, and will hit half as hard.")


class Winded(Happened):
    def words(self) -> Words:
        return say(f"{self.who.name} is out of breath, and wide open!")


class Overreached(Happened):
    def words(self) -> Words:
        return say(f"{self.who.name} overreaches, and is wide open!")


class Braced(Happened):
    def words(self) -> Words:
        return say(f"{self.who.name} braces. Only Heavy will break through.")


class BraceBroke(Happened):
    def words(self) -> Words:
        return say(f"{self.who.name}'s guard is broken!")


@dataclass(frozen=True)
class Spoilt(Happened):
    move: str

    def words(self) -> Words:
        return say(f"{self.who.name}'s {self.move} is spoilt!")


class ArmorBroke(Happened):
    def words(self) -> Words:
        return say(f"{self.who.name}'s armour breaks!")


class Collapsed(Happened):
    def words(self) -> Words:
        return say(f"{self.who.name} falls to pieces.")


@dataclass(frozen=True)
class Rose(Happened):
    health: int

    def words(self) -> Words:
        return say(f"{self.who.name} rises with ", (f"{self.health} HP", Tone.HEALING), "!")


@dataclass(frozen=True)
class Changed(Happened):
    """A new element."""

    element: Element | None

    def words(self) -> Words:
        if self.element is None:
            return say(f"{self.who.name} puts the element away.")
        return say(f"{self.who.name} turns to {self.element.label}!")


@dataclass(frozen=True)
class Fell(Happened):
    how: str  # the rest of the sentence

    def words(self) -> Words:
        return say(f"{self.who.name} {self.how}")


@dataclass(frozen=True)
class Ended(Event):
    outcome: Outcome

    def words(self) -> Words:
        return say(_ENDINGS[self.outcome])
