"""Raw tones and noise. Tones are sums of sines under a ceiling, so they cannot alias."""

from collections.abc import Sequence

import numpy as np

from assets.source.synth.signals import RATE, Signal, clock, frames

CEILING = 11_000
_TABLE_SIZE = 4096
_HARMONICS = np.arange(1, 97, dtype=np.float64)

# The strength of each harmonic, from the fundamental up.
SAW = 1 / _HARMONICS
HOLLOW = np.where(_HARMONICS % 2, 1, 0.08) / _HARMONICS
PULSE = np.sin(np.pi * 0.28 * _HARMONICS) / _HARMONICS
NASAL = np.sin(np.pi * 0.14 * _HARMONICS) / _HARMONICS


def sine(frequency: Signal) -> Signal:
    return np.sin(2 * np.pi * np.cumsum(frequency) / RATE)


def tone(frequency: Signal, harmonics: Signal, cutoff: float) -> Signal:
    """A periodic wave that follows a frequency, its harmonics rolled off above the cutoff."""
    overtones = _HARMONICS * frequency.mean()
    strengths = harmonics / np.sqrt(1 + (overtones / cutoff) ** 4)
    strengths[_HARMONICS * frequency.max() > CEILING] = 0
    cycle = np.fft.irfft(np.concatenate([[0], -1j * strengths]), _TABLE_SIZE) * _TABLE_SIZE / 2
    position = np.cumsum(frequency) * _TABLE_SIZE / RATE
    index = position.astype(np.int64)
    slope = np.roll(cycle, -1) - cycle
    wrapped = index & (_TABLE_SIZE - 1)
    wave: Signal = cycle[wrapped] + slope[wrapped] * (position - index)
    return wave


def ring(frequency: float, seconds: float, modes: Sequence[tuple[float, float, float]]) -> Signal:
    """A struck body. Each mode is a frequency ratio, a strength and a decay time in seconds."""
    time = clock(seconds).astype(np.float32)  # Sines are several times faster in single precision.
    sound = np.zeros(len(time))
    for ratio, strength, decay in modes:
        if frequency * ratio < CEILING:
            live = time[: frames(9 * decay)]
            wave = np.sin(2 * np.pi * frequency * ratio * live)
            softening = 1 + (frequency * ratio / 7000) ** 4
            sound[: len(live)] += strength / softening * wave * np.exp(-live / decay)
    return sound


def noise(seconds: float, seed: int = 0) -> Signal:
    """White noise, the same for the same arguments."""
    count = frames(seconds)
    return np.random.default_rng([count, seed]).standard_normal(count)
