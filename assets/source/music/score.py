"""What a piece is made of: sections, each with chords, parts and drums."""

from abc import ABC, abstractmethod
from dataclasses import KW_ONLY, dataclass, replace

from assets.source.music.harmony import Chord, chord_at
from assets.source.music.notation import Note, count_bars, read_marks, read_notes
from assets.source.synth.instruments import Instrument


@dataclass(frozen=True)
class Part(ABC):
    instrument: Instrument
    _: KW_ONLY
    level: float = 0  # Decibels against a melody, whatever the instrument.
    pan: float = 0
    octave: int = 0
    hold: float = 0.92  # The share of each note's length that is played.
    echo: float = 0

    def notes(self, chords: list[Chord], metre: int) -> list[Note]:
        written = self._written(chords, metre)
        return [replace(note, pitch=note.pitch + 12 * self.octave) for note in written]

    @abstractmethod
    def _written(self, chords: list[Chord], metre: int) -> list[Note]: ...


@dataclass(frozen=True)
class Line(Part):
    """A melody or counter-melody, written out."""

    text: str

    def _written(self, chords: list[Chord], metre: int) -> list[Note]:
        return read_notes(self.text, metre)


@dataclass(frozen=True)
class Pad(Part):
    """The chords, held."""

    def _written(self, chords: list[Chord], metre: int) -> list[Note]:
        return [Note(note, chord.start, chord.length) for chord in chords for note in chord.voicing]


@dataclass(frozen=True)
class Figure(Part):
    """An accompaniment pattern that repeats and follows the chords.

    `1` is the bass note and `3`, `5`, `8` its third, fifth and octave; `>` leads by step
    into the next bass note. `a b c` are the voices from the bottom, `A B C` the same an octave up,
    and `x` all three.
    """

    text: str

    def _written(self, chords: list[Chord], metre: int) -> list[Note]:
        end = round(chords[-1].start + chords[-1].length)
        return [
            Note(note, start, mark.length)
            for repeat in range(0, end, count_bars(self.text) * metre)
            for mark in read_marks(self.text, metre)
            if (start := repeat + mark.start) < end
            for note in _realise(
                mark.symbol, chord_at(chords, start), chord_at(chords, (start + mark.length) % end)
            )
        ]


def _realise(symbol: str, chord: Chord, following: Chord) -> tuple[int, ...]:
    match symbol:
        case "1":
            return (chord.bass,)
        case "3":
            return (chord.third,)
        case "5":
            return (chord.fifth,)
        case "8":
            return (chord.bass + 12,)
        case ">":
            steps = (following.bass + step for step in (-1, 1, -2, 2))
            return (next(filter(chord.holds, steps), chord.fifth),)
        case "x":
            return chord.voicing
        case _:
            return (chord.voicing["abc".index(symbol.lower())] + 12 * symbol.isupper(),)


@dataclass(frozen=True)
class Drums:
    """Patterns of drum letters, loud in capitals. Each word is spread over one whole bar."""

    groove: str
    fill: str = ""  # Takes the place of every fourth bar.
    opening: str = ""  # Joins the first bar.
    level: float = -6

    def pattern(self, bar: int) -> list[str]:
        words = self.fill if self.fill and bar % 4 == 3 else self.groove
        return words.split() + (self.opening.split() if bar == 0 else [])


@dataclass(frozen=True)
class Section:
    chords: str
    parts: tuple[Part, ...]
    drums: Drums
    dynamics: tuple[float, float] = (0, 0)  # Decibels at its start and at its end.


@dataclass(frozen=True)
class Piece:
    name: str
    tempo: float  # Quarter notes a minute.
    metre: int  # Eighth notes a bar.
    sections: tuple[Section, ...]
    pulse: int = 4  # Eighth notes from one strong beat to the next.
    swing: float = 0  # How late the off-beats come, in eighth notes.
    echo_delay: float = 2  # In eighth notes.
    hall: float = 1.6  # Seconds of reverberation.
    wet: float = 0.3
    ring_out: float | None = None  # Seconds after the last bar. A piece without them loops.
    compression: float = 0.6  # From 0 (best) to 1 (smallest).

    def seconds(self, eighths: float) -> float:
        """When a point in the score sounds."""
        lateness = self.swing * (1 - abs(eighths % 2 - 1))
        return (eighths + lateness) * 30 / self.tempo


@dataclass(frozen=True)
class Medley:
    """Pieces that play once, each starting while the last rings out."""

    name: str
    movements: tuple[Piece, ...]
    compression: float
