"""Every turn-based mode lists the choices open now, takes one, and tells what happened."""

import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, StrEnum, auto
from typing import Protocol

from soapknights.language import N_

LONGEST_NAME = 12
# What a hero may do in a battle, in the order of the menus.
VERBS = {
    "light": N_("Light"),
    "heavy": N_("Heavy"),
    "defend": N_("Defend"),
    "heal": N_("Heal"),
    "special": N_("Special"),
    "strike": N_("Strike"),
    "skip": N_("Skip"),
    "item": N_("Item"),
    "swap": N_("Swap"),
    "run": N_("Run"),
}


class Tone(Enum):
    PLAIN = auto()
    DAMAGE = auto()
    MANA = auto()
    HEALING = auto()
    TREASURE = auto()


# Words in runs of one tone. Nothing in them is ever read as markup, so any name is safe.
Words = tuple[tuple[str, Tone], ...]


def say(*runs: str | tuple[str, Tone]) -> Words:
    return tuple((run, Tone.PLAIN) if isinstance(run, str) else run for run in runs if run)


def as_words(text: Words | str) -> Words:
    return say(text) if isinstance(text, str) else text


def plainly(words: Words) -> str:
    return "".join(run for run, _ in words)


def tidy_name(typed: str, otherwise: str) -> str:
    """A typed name as plain text: no control characters, single spaces, and short."""
    kept = "".join(letter for letter in typed[:1000] if letter.isprintable() or letter.isspace())
    name = unicodedata.normalize("NFC", " ".join(kept.split()))
    return name[:LONGEST_NAME].strip() or otherwise


class Outcome(StrEnum):
    UNDECIDED = "undecided"
    WON = "won"
    LOST = "lost"
    FLED = "fled"


@dataclass(frozen=True)
class Choice:
    """A verb, perhaps what with, and perhaps at whom. A menu may ask for them in that order."""

    verb: str
    subject: str = ""  # an id, as the verb is; only the fields after `target` are ever shown
    target: int | None = None
    label: str = ""  # of the verb and its subject
    target_name: str = ""
    about: Words = ()
    cost: int = 0  # mana in a battle, and coins in a shop
    refusal: str = ""  # why it cannot be done now; taking it then changes nothing
    timeable: bool = False  # a screen may ask for a press with it,
    timed: bool = False  # and that came at the right moment


def foremost(choices: Sequence[Choice]) -> Choice:
    """The one that speaks for a group: the first that can be taken, if any can."""
    return next((choice for choice in choices if not choice.refusal), choices[0])


class Event:
    """Something that happened, for a screen to act out and a log to tell."""

    def words(self) -> Words:
        return ()


@dataclass(frozen=True)
class Told(Event):
    """Something that only needs saying."""

    told: Words

    def words(self) -> Words:
        return self.told


class Refused(Told):
    """A choice could not be taken, and nothing has changed."""


class Mode(Protocol):
    @property
    def outcome(self) -> Outcome: ...

    def choices(self) -> list[Choice]: ...

    def take(self, choice: Choice) -> list[Event]: ...


def refusal_of(choice: Choice, offered: Sequence[Choice]) -> list[Event]:
    """Why a choice cannot be taken as things stand now; nothing if it can."""
    for each in offered:
        if (each.verb, each.subject, each.target) == (choice.verb, choice.subject, choice.target):
            return [Refused(say(each.refusal))] if each.refusal else []
    return [Refused(say("That cannot be done now."))]
