"""Every turn-based mode lists the choices open now, takes one, and tells what happened."""

import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, StrEnum, auto
from string import Formatter
from typing import Protocol

from soapknights.language import NP_, _, pgettext

LONGEST_NAME = 12
# What a hero may do in a battle, in the order of the menus.
VERBS = {
    # Translators: a light attack. On a small button: at most 8 letters.
    "light": NP_("order", "Light"),
    # Translators: a heavy attack. At most 8 letters.
    "heavy": NP_("order", "Heavy"),
    # Translators: block the next blow. At most 8 letters.
    "defend": NP_("order", "Defend"),
    # Translators: at most 8 letters.
    "heal": NP_("order", "Heal"),
    # Translators: the class's special move. At most 8 letters.
    "special": NP_("order", "Special"),
    # Translators: a plain blow, which costs no mana. At most 11 letters.
    "strike": NP_("order", "Strike"),
    # Translators: pass the turn. At most 11 letters.
    "skip": NP_("order", "Skip"),
    # Translators: use an item. At most 11 letters.
    "item": NP_("order", "Item"),
    # Translators: change weapon or element. At most 11 letters.
    "swap": NP_("order", "Swap"),
    # Translators: run away. At most 11 letters.
    "run": NP_("order", "Run"),
}


def verb_label(verb: str) -> str:
    return pgettext("order", VERBS[verb])


class Tone(Enum):
    PLAIN = auto()
    DAMAGE = auto()
    MANA = auto()
    HEALING = auto()
    TREASURE = auto()


# Words in runs of one tone. Nothing in them is ever read as markup, so any name is safe.
Run = tuple[str, Tone]
Words = tuple[Run, ...]


def say(*runs: str | Run) -> Words:
    return tuple((run, Tone.PLAIN) if isinstance(run, str) else run for run in runs if run)


def phrase(sentence: str, **parts: str | int | Run) -> Words:
    """A translated sentence with its placeholders filled in, some of them in colour."""
    runs: list[str | Run] = [""]
    for before, name, _spec, _conversion in Formatter().parse(sentence):
        for part in (before, parts[name] if name else ""):
            if isinstance(part, tuple):
                runs += [part, ""]
            else:
                runs[-1] = f"{runs[-1]}{part}"
    return say(*runs)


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
    return [Refused(say(_("That cannot be done now.")))]
