"""Playing a score: notes into stems, stems into sections, sections into a finished track."""

from functools import lru_cache

import numpy as np

from assets.source.music.drums import kit
from assets.source.music.harmony import read_chords
from assets.source.music.notation import Note, count_bars
from assets.source.music.score import Drums, Line, Medley, Part, Piece, Section
from assets.source.synth.filters import filtered, passband
from assets.source.synth.instruments import Instrument
from assets.source.synth.loudness import MUSIC_LUFS, integrated, limited, sounding_power
from assets.source.synth.signals import Signal, add, faded, frames, gain, hertz, panned
from assets.source.synth.space import echoes, folded, reverberation

_RING = 3.0  # Seconds that a section's last notes may sound on into the next.
_SPREAD = 0.045  # How far right of its part a note sits, for each semitone above the part's middle.
_GHOST = 0.45


@lru_cache(maxsize=256)
def _play(instrument: Instrument, pitch: int, seconds: float) -> Signal:
    return instrument(hertz(pitch), seconds)


def _at_level(stem: Signal, level: float) -> Signal:
    return stem * (gain(level) / float(np.sqrt(sounding_power(stem))))


def _stress(note: Note, middle: float, piece: Piece, part: Part) -> float:
    """Players lean on the beat, and a tune swells as it rises."""
    beat = 0 if note.start % piece.pulse == 0 else -1.2 if note.start % 1 == 0 else -2.5
    return gain(beat + (0.15 * (note.pitch - middle) if isinstance(part, Line) else 0))


def _part_stem(part: Part, section: Section, piece: Piece) -> Signal:
    notes = part.notes(read_chords(section.chords, piece.metre), piece.metre)
    middle = float(np.mean([note.pitch for note in notes]))
    spread = 0 if isinstance(part, Line) or middle < 50 else _SPREAD
    stem = _silence(section, piece)
    for note in notes:
        start = piece.seconds(note.start)
        length = (piece.seconds(note.start + note.length) - start) * part.hold
        sound = _play(part.instrument, note.pitch, round(length, 3))
        position = float(np.clip(part.pan + spread * (note.pitch - middle), -0.85, 0.85))
        add(stem, panned(sound * _stress(note, middle, piece, part), position), start)
    if part.echo:
        stem += part.echo * echoes(stem.mean(axis=0), piece.seconds(piece.echo_delay))
    return _at_level(stem, part.level)


def _drum_stem(drums: Drums, section: Section, piece: Piece) -> Signal:
    stem = _silence(section, piece)
    random = np.random.default_rng(0)
    for bar in range(count_bars(section.chords)):
        for word in drums.pattern(bar):
            for index, letter in enumerate(word):
                if letter != ".":
                    force = (1 if letter.isupper() else _GHOST) * random.uniform(0.85, 1)
                    start = piece.seconds((bar + index / len(word)) * piece.metre)
                    add(stem, kit()[letter.lower()] * force, start)
    return _at_level(stem, drums.level)


def _length(section: Section, piece: Piece) -> float:
    return piece.seconds(count_bars(section.chords) * piece.metre)


def _silence(section: Section, piece: Piece) -> Signal:
    return np.zeros((2, frames(_length(section, piece) + _RING)))


def _section(section: Section, piece: Piece) -> Signal:
    sound = _drum_stem(section.drums, section, piece)
    for part in section.parts:
        sound += _part_stem(part, section, piece)
    ends = (0, frames(_length(section, piece)))
    sound *= np.interp(np.arange(sound.shape[-1]), ends, [gain(each) for each in section.dynamics])
    return faded(sound, 0, 0.3)


def _tone_control(frequency: Signal) -> Signal:
    """More warmth and more air, and nothing outside them."""
    shelves = 1 + 0.4 / (1 + (frequency / 170) ** 2) + 0.5 / (1 + (5000 / frequency) ** 2)
    return shelves * passband(frequency, 38, 14_000)


def perform(piece: Piece) -> Signal:
    """The piece in stereo, at the loudness that all the music shares."""
    lengths = [_length(section, piece) for section in piece.sections]
    dry = np.zeros((2, frames(sum(lengths) + _RING)))
    for index, section in enumerate(piece.sections):
        add(dry, _section(section, piece), sum(lengths[:index]))
    track = piece.wet * reverberation(dry.sum(axis=0), piece.hall)
    add(track, dry, 0)
    track = filtered(track, _tone_control)
    if piece.ring_out is None:
        track = folded(track, frames(sum(lengths)))
    else:
        track = faded(track[:, : frames(sum(lengths) + piece.ring_out)], 0.002, piece.ring_out)
    return limited(track * gain(MUSIC_LUFS - integrated(track)))


def perform_medley(medley: Medley) -> Signal:
    starts = [0.0]
    for piece in medley.movements:
        starts.append(starts[-1] + sum(_length(section, piece) for section in piece.sections))
    track = np.zeros((2, frames(starts[-1] + _RING)))
    for piece, start in zip(medley.movements, starts, strict=False):
        add(track, perform(piece), start)
    return limited(track)
