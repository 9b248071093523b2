"""Checks on a score for the slips that an ear would catch."""

from collections.abc import Iterator
from itertools import combinations, pairwise

from assets.source.music.harmony import Chord, chord_at, read_chords
from assets.source.music.notation import Note, count_bars, pitch
from assets.source.music.score import Line, Piece, Section

_RANGE = range(pitch("A1"), pitch("D7") + 1)
_SEMITONE_CLASHES = (1, 13)
_FIFTH, _OCTAVE = 7, 0

Slip = tuple[float, str]


def proofread(piece: Piece) -> list[str]:
    """Every slip, with its place. A bar of the wrong length raises ValueError."""
    return [
        f"{piece.name}, section {number}, bar {int(time // piece.metre) + 1}: {slip}"
        for number, section in enumerate(piece.sections, 1)
        for time, slip in _slips(section, piece)
    ]


def _slips(section: Section, piece: Piece) -> Iterator[Slip]:
    chords = read_chords(section.chords, piece.metre)
    lines: dict[str, list[Note]] = {}  # By their text, so that a doubling counts once.
    for part in section.parts:
        notes = part.notes(chords, piece.metre)
        yield from ((note.start, "out of range") for note in notes if note.pitch not in _RANGE)
        if isinstance(part, Line):
            lines.setdefault(part.text, notes)
            if count_bars(part.text) != count_bars(section.chords):
                yield 0, "a line and the chords differ in length"
    for line in lines.values():
        yield from _outside_chords(line, chords, piece.pulse)
    for one, other in combinations(lines.values(), 2):
        yield from _clashes(one, other)
        yield from _parallels(one, other)


def _outside_chords(line: list[Note], chords: list[Chord], pulse: int) -> Iterator[Slip]:
    for note in line:
        stressed = note.start % pulse == 0
        # A syncopated note belongs to the chord that it anticipates.
        chord = chord_at(chords, note.start if stressed else note.start + 1)
        if (stressed or note.length > 2) and not chord.holds(note.pitch):
            yield note.start, "a long or stressed note is outside its chord"


def _clashes(one: list[Note], other: list[Note]) -> Iterator[Slip]:
    for a in one:
        for b in other:
            start = max(a.start, b.start)
            together = min(a.start + a.length, b.start + b.length) - start
            if together > 1 and abs(a.pitch - b.pitch) in _SEMITONE_CLASHES:
                yield start, "two lines hold a semitone"


def _parallels(one: list[Note], other: list[Note]) -> Iterator[Slip]:
    moves = {new.start: (old.pitch, new.pitch) for old, new in pairwise(other)}
    for old, new in pairwise(one):
        if new.start in moves and new.pitch != old.pitch:
            before, now = moves[new.start]
            perfect = abs(new.pitch - now) % 12 in (_FIFTH, _OCTAVE)
            if perfect and new.pitch - old.pitch == now - before:
                yield new.start, "parallel fifths or octaves"
