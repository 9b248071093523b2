"""Filters, all applied to the spectrum."""

from collections.abc import Callable

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from assets.source.synth.signals import RATE, Signal

_WINDOW = 1024
_HOP = _WINDOW // 4


def fast_size(count: int) -> int:
    """A length of at least `count` that the FFT is quick at."""
    return min(odd << (-(-count // odd) - 1).bit_length() for odd in (1, 3, 5, 9, 15, 25, 27))


def filtered(signal: Signal, response: Callable[[Signal], Signal]) -> Signal:
    """The signal with each frequency scaled by the response."""
    count = signal.shape[-1]
    size = fast_size(count + 4096)  # The padding keeps one end from ringing into the other.
    spectrum = np.fft.rfft(signal, size) * response(frequencies(size))
    return np.fft.irfft(spectrum, size)[..., :count]


def frequencies(size: int) -> Signal:
    """The frequency of each bin of a real FFT, with the first nudged off zero."""
    return np.maximum(np.arange(size // 2 + 1, dtype=np.float64) * RATE / size, 1e-3)


def passband(frequency: Signal, low: float, high: float) -> Signal:
    """A response that falls by 18 dB an octave outside two corners."""
    return 1 / np.sqrt((1 + (low / frequency) ** 6) * (1 + (frequency / high) ** 6))


def band(signal: Signal, low: float, high: float) -> Signal:
    return filtered(signal, lambda frequency: passband(frequency, low, high))


def swept(signal: Signal, centre: Signal, octaves: float) -> Signal:
    """A mono signal through a resonance, some octaves wide, that follows a moving centre."""
    window = np.hanning(_WINDOW)
    slices = sliding_window_view(np.pad(signal, _WINDOW), _WINDOW)[::_HOP]
    middles = np.clip(np.arange(len(slices)) * _HOP - _WINDOW // 2, 0, len(centre) - 1)
    distance = np.log2(frequencies(_WINDOW) / centre[middles, None]) / octaves
    spectra = np.fft.rfft(slices * window) * np.exp(-2 * distance**2)
    result = np.zeros(len(signal) + 2 * _WINDOW)
    for index, piece in enumerate(np.fft.irfft(spectra) * window):
        result[index * _HOP : index * _HOP + _WINDOW] += piece
    return result[_WINDOW:-_WINDOW]


def transposed(signal: Signal, semitones: float) -> Signal:
    """A mono signal played faster or slower, like a tape."""
    count = round(len(signal) / 2 ** (semitones / 12))
    return np.fft.irfft(np.fft.rfft(signal), count) * count / len(signal)
