"""Chord symbols, and voicings that move as little as they can.

In `D | G D/F# | Em . A7 .` the chords of a bar share it equally, and a dot holds the one before.
"""

import re
from dataclasses import dataclass, replace
from itertools import combinations

from assets.source.music.notation import pitch, pitch_class

_QUALITIES = {
    "": (0, 4, 7),
    "m": (0, 3, 7),
    "7": (0, 4, 7, 10),
    "m7": (0, 3, 7, 10),
    "maj7": (0, 4, 7, 11),
    "sus4": (0, 5, 7),
    "dim": (0, 3, 6, 9),
}
_LOWEST_BASS = pitch("C2")
_MIDDLE = pitch("D4")


@dataclass(frozen=True)
class Chord:
    tones: tuple[int, ...]  # Pitch classes, root first.
    bass: int
    voicing: tuple[int, ...]
    start: float
    length: float

    def holds(self, note: int) -> bool:
        return note % 12 in self.tones

    @property
    def third(self) -> int:
        """The third next above the bass note."""
        return self.bass + (self.tones[1] - self.bass) % 12

    @property
    def fifth(self) -> int:
        """The fifth in the bass's own octave, above or below it."""
        return _in_bass(self.tones[2])


def _in_bass(tone: int) -> int:
    return _LOWEST_BASS + (tone - _LOWEST_BASS) % 12


def _voice(tones: tuple[int, ...], previous: tuple[int, ...]) -> tuple[int, ...]:
    """Three close voices near the previous ones. A four-note chord leaves its root to the bass."""
    wanted = set(tones[-3:])
    pitches = [note for note in range(_MIDDLE - 9, _MIDDLE + 10) if note % 12 in wanted]
    close = [voices for voices in combinations(pitches, 3) if voices[2] - voices[0] < 12]

    def effort(voices: tuple[int, ...]) -> float:
        motion = sum(abs(new - old) for new, old in zip(voices, previous, strict=True))
        return motion + abs(sum(voices) / 3 - _MIDDLE)

    return min(close, key=effort)


def _spell(symbol: str) -> tuple[tuple[int, ...], int]:
    """A chord's pitch classes and its bass note."""
    match = re.fullmatch(r"([A-G][#b]?)(\w*)(?:/([A-G][#b]?))?", symbol)
    if not match or match[2] not in _QUALITIES:
        raise ValueError(f"{symbol!r} is not a chord")
    tones = tuple((pitch_class(match[1]) + step) % 12 for step in _QUALITIES[match[2]])
    return tones, _in_bass(pitch_class(match[3] or match[1]))


def read_chords(text: str, metre: int) -> list[Chord]:
    chords: list[Chord] = []
    voicing: tuple[int, ...] = (_MIDDLE - 4, _MIDDLE, _MIDDLE + 4)
    for number, bar in enumerate(text.split("|")):
        symbols = bar.split()
        length = metre / len(symbols)
        for index, symbol in enumerate(symbols):
            if symbol == ".":
                chords[-1] = replace(chords[-1], length=chords[-1].length + length)
                continue
            tones, bass = _spell(symbol)
            voicing = _voice(tones, voicing)
            chords.append(Chord(tones, bass, voicing, number * metre + index * length, length))
    return chords


def chord_at(chords: list[Chord], time: float) -> Chord:
    return next(chord for chord in reversed(chords) if chord.start <= time)
