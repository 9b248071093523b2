"""Writing and reading the OGG files."""

from pathlib import Path

import soundfile

from assets.source.synth.signals import RATE, Signal
from soapknights.paths import ASSETS

MUSIC = ASSETS / "music"
SOUNDS = ASSETS / "sounds"

_BLOCK = 8192  # The Vorbis encoder can overflow its stack on one long write.


def write(path: Path, signal: Signal, compression: float) -> None:
    """Encode a signal. Compression runs from 0 (best) to 1 (smallest)."""
    path.parent.mkdir(exist_ok=True)
    with soundfile.SoundFile(path, "w", RATE, signal.ndim, compression_level=compression) as file:
        for start in range(0, signal.shape[-1], _BLOCK):
            file.write(signal[..., start : start + _BLOCK].T)


def read(path: Path) -> Signal:
    samples, rate = soundfile.read(path)
    if rate != RATE:
        raise ValueError(f"{path.name} is sampled at {rate} Hz, not {RATE}")
    signal: Signal = samples.T.copy()
    return signal
