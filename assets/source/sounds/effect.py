"""A sound effect: its recipe, its place in the mix and the pitches that it comes in."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import IntEnum

import numpy as np

from assets.source.synth.filters import band, transposed
from assets.source.synth.loudness import MUSIC_LUFS, limited, short_term
from assets.source.synth.signals import Signal, faded, gain

Recipe = Callable[[], Signal]

# The semitones by which each variant is transposed.
TWO = (-1, 1)
THREE = (-1.5, 0, 1.5)
FOUR = (-2.25, -0.75, 0.75, 2.25)


class Level(IntEnum):
    """An effect's loudest tenth of a second, in decibels against the music's loudness."""

    TEXTURE = -5  # Repeats many times a second, and is heard by keeping clear of the music's band.
    SMALL = 1
    ACTION = 3
    EVENT = 5
    HUGE = 7


@dataclass(frozen=True)
class Effect:
    recipe: Recipe
    level: Level
    pitches: tuple[float, ...]

    @property
    def name(self) -> str:
        return self.recipe.__name__.removesuffix("_")  # Which keeps a name off a built-in's.

    @property
    def files(self) -> list[str]:
        if len(self.pitches) == 1:
            return [f"{self.name}.ogg"]
        return [f"{self.name}.{number}.ogg" for number in range(1, len(self.pitches) + 1)]

    def render(self) -> dict[str, Signal]:
        """The finished sound for each of its files."""
        sound = self.recipe()
        return {
            file: self._finished(transposed(sound, pitch))
            for file, pitch in zip(self.files, self.pitches, strict=True)
        }

    def _finished(self, sound: Signal) -> Signal:
        audible = np.flatnonzero(np.abs(sound) > np.abs(sound).max() * gain(-56))
        sound = faded(band(sound[: audible[-1]], 55, 9000), 0.001, 0.01)
        for _ in range(3):  # Limiting takes back some of each gain.
            sound = limited(sound * gain(MUSIC_LUFS + self.level - short_term(sound)))
        return sound


def effect(level: Level, pitches: tuple[float, ...] = (0,)) -> Callable[[Recipe], Effect]:
    """Make a function the recipe of the effect with its name."""
    return lambda recipe: Effect(recipe, level, pitches)
