"""Signals, the envelopes that shape them, and ways to put them together."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

RATE = 44_100

# Time is the last axis: (frames,) in mono and (2, frames) in stereo.
Signal = NDArray[np.float64]


def frames(seconds: float) -> int:
    return round(seconds * RATE)


def duration(signal: Signal) -> float:
    return float(signal.shape[-1] / RATE)


def clock(seconds: float) -> Signal:
    """The time of each frame."""
    return np.arange(frames(seconds), dtype=np.float64) / RATE


def gain(decibels: float) -> float:
    return float(10 ** (decibels / 20))


def hertz(pitch: float) -> float:
    """The frequency of a MIDI note number."""
    return float(440 * 2 ** ((pitch - 69) / 12))


def contour(seconds: float, *levels: float) -> Signal:
    """Straight lines through evenly spaced levels."""
    return np.interp(clock(seconds), np.linspace(0, seconds, len(levels)), levels)


def glide(seconds: float, *frequencies: float) -> Signal:
    """A contour that is straight in pitch."""
    return np.exp(contour(seconds, *np.log(frequencies)))


def wobble(seconds: float, rate: float, depth: float) -> Signal:
    """A factor that swings about 1, for vibrato or tremolo."""
    return 1 + depth * np.sin(2 * np.pi * rate * clock(seconds))


def faded(signal: Signal, attack: float, release: float) -> Signal:
    """The signal eased in and out, so that neither end clicks."""
    result = signal.copy()
    rise, fall = (min(frames(seconds), signal.shape[-1]) for seconds in (attack, release))
    result[..., :rise] *= np.sin(np.linspace(0, np.pi / 2, rise)) ** 2
    result[..., signal.shape[-1] - fall :] *= np.cos(np.linspace(0, np.pi / 2, fall)) ** 2
    return result


def struck(signal: Signal, attack: float = 0.002) -> Signal:
    """The signal dying away over its own length, as after a blow."""
    seconds = duration(signal)
    return faded(signal * np.exp(-4 * clock(seconds) / seconds), attack, seconds / 4)


def shaped(signal: Signal, *levels: float) -> Signal:
    """The signal with its level following a contour."""
    return faded(signal * contour(duration(signal), *levels), 0.004, 0.015)


def normalised(signal: Signal) -> Signal:
    return signal / float(np.abs(signal).max())


def after(seconds: float, signal: Signal) -> Signal:
    return np.concatenate([np.zeros(frames(seconds)), signal])


def add(track: Signal, signal: Signal, seconds: float) -> None:
    """Mix the signal into the track, starting at a time."""
    start = frames(seconds)
    room = track[..., start : start + signal.shape[-1]]
    room += signal[..., : room.shape[-1]]


def mix(*layers: Signal) -> Signal:
    """Mono signals of any lengths, starting together."""
    track = np.zeros(max(len(layer) for layer in layers))
    for layer in layers:
        add(track, layer, 0)
    return track


def series(gap: float, signals: Sequence[Signal]) -> Signal:
    """Mono signals, each starting a fixed time after the one before."""
    return mix(*(after(index * gap, signal) for index, signal in enumerate(signals)))


def panned(signal: Signal, position: float) -> Signal:
    """A mono signal placed between left (-1) and right (1), at constant power."""
    angle = (position + 1) * np.pi / 4
    return np.stack([signal * np.cos(angle), signal * np.sin(angle)])
