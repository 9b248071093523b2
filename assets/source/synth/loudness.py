"""Loudness as ITU-R BS.1770 defines it, and a limiter."""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from assets.source.synth.filters import filtered
from assets.source.synth.signals import Signal, frames, gain

MUSIC_LUFS = -21.0
# No file peaks much above a third of full scale, so the mixer has room to add them up.
PEAK = gain(-10)

# The K-weighting's shelf and high-pass, as biquads at 48 kHz.
_K_STAGES = (
    ((1.53512486, -2.69169619, 1.19839281), (1.0, -1.69065929, 0.73248077)),
    ((1.0, -2.0, 1.0), (1.0, -1.99004745, 0.99007225)),
)


def k_weighting(frequency: Signal) -> Signal:
    coarse = np.geomspace(1, 24_000, 500)
    z = np.exp(2j * np.pi * coarse / 48_000)
    stages = [np.abs(np.polyval(zeros, z) / np.polyval(poles, z)) for zeros, poles in _K_STAGES]
    response: Signal = np.interp(frequency, coarse, stages[0] * stages[1])
    return response


def powers(signal: Signal, window: float) -> Signal:
    """The power in overlapping windows, summed over two speakers. Mono plays from both."""
    squares = 2 * signal**2 if signal.ndim == 1 else (signal**2).sum(axis=0)
    hop = frames(window / 4)
    padded = np.pad(squares, (0, -len(squares) % hop + 3 * hop))
    result: Signal = sliding_window_view(padded.reshape(-1, hop).mean(axis=1), 4).mean(axis=1)
    return result


def sounding_power(signal: Signal) -> float:
    """The mean power, leaving out the pauses."""
    blocks = powers(signal, 0.4)
    audible = blocks[blocks > 1e-7]
    return float(audible[audible > audible.mean() / 10].mean())


def decibels(power: float) -> float:
    return float(10 * np.log10(power))


def integrated(signal: Signal) -> float:
    """The loudness of a whole piece, in LUFS."""
    return decibels(sounding_power(filtered(signal, k_weighting))) - 0.691


def short_term(signal: Signal) -> float:
    """The loudness of the loudest tenth of a second, in LUFS."""
    return decibels(powers(filtered(signal, k_weighting), 0.1).max()) - 0.691


def limited(signal: Signal) -> Signal:
    """The signal turned down smoothly around each peak above PEAK. Its ends count as joined."""
    block, reach = 64, 6
    heights = np.abs(np.atleast_2d(signal)).max(axis=0)
    starts = np.arange(0, len(heights), block)
    needed = PEAK / np.maximum(np.maximum.reduceat(heights, starts), PEAK)
    held = sliding_window_view(np.pad(needed, 2 * reach, "wrap"), 2 * reach + 1).min(axis=1)
    window = np.hanning(2 * reach + 1)
    smooth = np.convolve(held, window / window.sum(), "valid")
    result: Signal = signal * np.interp(np.arange(len(heights)), starts + block / 2, smooth)
    return result
