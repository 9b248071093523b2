"""Echo and reverberation. Both leave a tail, which a loop folds back over its start."""

from functools import cache

import numpy as np

from assets.source.synth.filters import band, fast_size
from assets.source.synth.oscillators import noise
from assets.source.synth.signals import Signal, add, clock, faded


@cache
def _hall(seconds: float) -> Signal:
    """A stereo impulse response whose treble dies first, with unit gain in the midrange."""
    hiss = np.stack([noise(seconds, side) for side in range(2)])
    fall = np.exp(-6.9 * clock(seconds) / seconds)
    response = band(hiss, 220, 1800) * fall + 0.6 * band(hiss, 1800, 6000) * fall**2
    response = faded(response, 0.035, 0.1)
    midrange = np.abs(np.fft.rfft(response)[:, round(400 * seconds) : round(1200 * seconds)])
    return response / float(np.sqrt(2 * (midrange**2).mean()))


def reverberation(signal: Signal, seconds: float) -> Signal:
    """What a hall gives back of a mono signal: stereo, and longer by the decay time."""
    hall = _hall(seconds)
    count = len(signal) + hall.shape[-1]
    size = fast_size(count)
    return np.fft.irfft(np.fft.rfft(signal, size) * np.fft.rfft(hall, size), size)[:, :count]


def in_hall(signal: Signal, seconds: float, amount: float = 0.45) -> Signal:
    """A mono signal with mono reverberation."""
    result: Signal = amount * reverberation(signal, seconds)[0]
    add(result, signal, 0)
    return result


def echoes(signal: Signal, delay: float) -> Signal:
    """Dull, fading repeats of a mono signal, on alternate sides."""
    dull = band(signal, 300, 2600)
    result = np.zeros((2, len(signal)))
    for repeat in range(4):
        add(result[repeat % 2], dull * 0.45**repeat, (repeat + 1) * delay)
    return result


def folded(signal: Signal, count: int) -> Signal:
    """The first `count` frames, with all that rings on past them laid over the start."""
    loop = signal[..., :count].copy()
    add(loop, signal[..., count:], 0)
    return loop
