"""Measurements of decoded audio."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import numpy as np

from assets.source.synth import loudness
from assets.source.synth.files import read
from assets.source.synth.filters import frequencies
from assets.source.synth.signals import Signal, duration, frames, mix

_SLICE = 4096  # About a tenth of a second.
_OCTAVES = 250.0 * 2 ** np.arange(6)
_HARSH_ABOVE = 8000


@dataclass(frozen=True, eq=False)
class Recording:
    name: str
    signal: Signal

    @property
    def seconds(self) -> float:
        return duration(self.signal)

    @property
    def peak(self) -> float:
        return float(np.abs(self.signal).max())

    @property
    def offset(self) -> float:
        return float(np.abs(self.signal.mean(axis=-1)).max())

    @cached_property
    def integrated(self) -> float:
        return loudness.integrated(self.signal)

    @cached_property
    def short_term(self) -> float:
        return loudness.short_term(self.signal)

    @property
    def seam(self) -> float:
        """The step from the last sample to the first, over the largest within 10 ms of it."""
        joined = np.concatenate([self.signal[..., -441:], self.signal[..., :441]], axis=-1)
        steps = np.abs(np.diff(joined))
        return float(steps[..., 440].max() / np.delete(steps, 440, axis=-1).max())

    @cached_property
    def _spectra(self) -> Signal:
        """The power spectrum of each slice. Mono is sliced finely, to catch an effect's peak."""
        channels = np.pad(np.atleast_2d(self.signal), ((0, 0), (_SLICE, _SLICE)))
        hop = _SLICE // 8 if self.signal.ndim == 1 else 2 * _SLICE
        slices = np.lib.stride_tricks.sliding_window_view(channels, _SLICE, axis=-1)[:, ::hop]
        spectra: Signal = (np.abs(np.fft.rfft(slices * np.hanning(_SLICE))) ** 2).mean(axis=0)
        return spectra

    @cached_property
    def octaves(self) -> Signal:
        """The power of each slice in each octave from 250 Hz to 8 kHz."""
        members = np.abs(np.log2(frequencies(_SLICE)[:, None] / _OCTAVES)) < 0.5
        result: Signal = self._spectra @ members
        return result

    @property
    def pitch(self) -> float:
        """The centre of the spectrum, in semitones above 1 Hz."""
        semitones = 12 * np.log2(np.maximum(frequencies(_SLICE), 20))
        return float(np.average(semitones, weights=self._spectra.sum(axis=0)))

    @property
    def treble(self) -> float:
        """The share of the power that lies above 8 kHz."""
        spectrum = self._spectra.sum(axis=0)
        return float(spectrum[frequencies(_SLICE) > _HARSH_ABOVE].sum() / spectrum.sum())


def load(folder: Path) -> dict[str, Recording]:
    return {path.stem: Recording(path.stem, read(path)) for path in sorted(folder.glob("*.ogg"))}


def band_margin(effect: Recording, music: Recording) -> float:
    """Decibels by which an effect tops the music's mean, in the best of its own strong octaves."""
    peaks = effect.octaves.max(axis=0)
    strong = peaks > peaks.max() / 4
    return loudness.decibels((peaks / music.octaves.mean(axis=0))[strong].max())


def pitch_gaps(effects: dict[str, Recording]) -> dict[str, float]:
    """For each effect with variants, the semitones between the closest two."""
    families: dict[str, list[float]] = {}
    for name, effect in effects.items():
        families.setdefault(name.partition(".")[0], []).append(effect.pitch)
    return {
        name: float(np.diff(sorted(pitches)).min())
        for name, pitches in families.items()
        if len(pitches) > 1
    }


def pile_up(music: Recording, effects: list[Recording]) -> float:
    """The peak when the effects all start together, at the worst of every tenth of a second."""
    together = mix(*(effect.signal for effect in effects))
    starts = range(0, music.signal.shape[-1] - len(together), frames(0.1))
    loud = np.flatnonzero(np.abs(together) > np.abs(together).max() / 2)  # The rest cannot clip.
    return max(
        float(np.abs(music.signal[:, start + loud] + together[loud]).max()) for start in starts
    )
