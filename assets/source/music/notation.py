"""The text that notes are written in.

`D5:3 A4:1 D5 r | ~:8` is a pitch or a rest (`r`), with its length in eighth notes after the colon.
A note without a length repeats the last one, `~` ties a note on, and `|` ends a bar.
"""

import re
from dataclasses import dataclass, replace

_LETTERS = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
_ACCIDENTALS = {"": 0, "#": 1, "b": -1}


@dataclass(frozen=True)
class Mark:
    """A written symbol and its place, in eighth notes."""

    symbol: str
    start: float
    length: float


@dataclass(frozen=True)
class Note:
    """A MIDI pitch and its place, in eighth notes."""

    pitch: int
    start: float
    length: float


def pitch_class(name: str) -> int:
    return _LETTERS[name[0]] + _ACCIDENTALS[name[1:]]


def pitch(name: str) -> int:
    if not re.fullmatch(r"[A-G][#b]?\d", name):
        raise ValueError(f"{name!r} is not a pitch")
    return pitch_class(name[:-1]) + 12 * (int(name[-1]) + 1)


def read_marks(text: str, metre: float) -> list[Mark]:
    """The symbols that sound. Every bar must hold `metre` eighth notes."""
    marks: list[Mark] = []
    time, length = 0.0, 1.0
    for number, bar in enumerate(text.split("|"), 1):
        for word in bar.split():
            symbol, _, written = word.partition(":")
            length = float(written or length)
            if symbol == "~":
                marks[-1] = replace(marks[-1], length=marks[-1].length + length)
            elif symbol != "r":
                marks.append(Mark(symbol, time, length))
            time += length
        if time != number * metre:
            raise ValueError(f"bar {number} ({bar.strip()}) does not hold {metre} eighth notes")
    return marks


def read_notes(text: str, metre: float) -> list[Note]:
    return [Note(pitch(mark.symbol), mark.start, mark.length) for mark in read_marks(text, metre)]


def count_bars(text: str) -> int:
    return text.count("|") + 1


def bars(text: str, first: int, last: int) -> str:
    """Some bars of a text, counted from 1, both ends included."""
    return "|".join(text.split("|")[first - 1 : last])
