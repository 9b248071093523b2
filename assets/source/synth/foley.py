"""Unpitched ingredients: air, water, mud, fire, knocks and throats. Each peaks at about 1."""

import numpy as np

from assets.source.synth.filters import band, swept
from assets.source.synth.oscillators import NASAL, SAW, noise, ring, sine, tone
from assets.source.synth.signals import (
    Signal,
    after,
    duration,
    faded,
    glide,
    mix,
    normalised,
    shaped,
    struck,
    wobble,
)

# The first two formants of each vowel, in hertz.
_VOWELS = {"a": (780, 1250), "e": (520, 1850), "i": (320, 2300), "o": (480, 850), "u": (330, 720)}


def air(seconds: float, *centres: float, octaves: float = 1.0) -> Signal:
    """Noise whose colour glides through some frequencies."""
    centre = glide(seconds, *centres)
    # A band of fixed width in octaves gains power as it rises; the division evens that out.
    return normalised(swept(noise(seconds), centre, octaves) / np.sqrt(centre))


def whoosh(seconds: float, *centres: float) -> Signal:
    return shaped(air(seconds, *centres), 0.05, 1, 0.5, 0.15, 0)


def hiss(seconds: float, low: float, high: float, attack: float = 0.002) -> Signal:
    return normalised(struck(band(noise(seconds), low, high), attack))


def thump(seconds: float, start: float, end: float) -> Signal:
    """A falling tone, like a slack drum skin."""
    pitch = glide(seconds, start, end * 1.2, end * 1.05, end, end)
    return struck(sine(pitch) + 0.25 * sine(2 * pitch))


def knock(frequency: float) -> Signal:
    """Hollow wood."""
    modes = ((1, 0.7, 0.022), (1.58, 0.3, 0.014), (2.7, 0.2, 0.007))
    return faded(ring(frequency, 0.12, modes), 0.001, 0.03)


def clank(frequency: float, seconds: float) -> Signal:
    """Metal."""
    modes = [
        (ratio, 0.5 / ratio, seconds / (3 + 1.5 * ratio)) for ratio in (1, 1.51, 2.32, 2.98, 4.1)
    ]
    return faded(ring(frequency, seconds, modes), 0.001, seconds / 3)


def bubble(frequency: float, seconds: float = 0.07, rise: float = 1.8) -> Signal:
    """One bubble: a ringing tone that rises as it nears the surface."""
    return struck(sine(glide(seconds, frequency, frequency * rise)))


def bubbles(seconds: float, count: int, start: float, end: float) -> Signal:
    """A scatter of bubbles whose pitch drifts from one frequency to another."""
    random = np.random.default_rng([count, round(start)])
    layers = []
    for index in range(count):
        progress = (index + random.random()) / count
        frequency = start * (end / start) ** progress * 2 ** random.uniform(-0.45, 0.45)
        sound = bubble(frequency, 0.025 + 28 / frequency, random.uniform(1.3, 2))
        layers.append(after(progress * seconds, sound * random.uniform(0.4, 1)))
    return normalised(mix(*layers))


def splash(seconds: float, frequency: float) -> Signal:
    """Clean water: spray, and the drops that follow it."""
    spray = struck(air(seconds, 2.2 * frequency, 1.4 * frequency, octaves=1.3), 0.006)
    drops = bubbles(seconds, round(3 + 30 * seconds), frequency, 1.5 * frequency)
    return normalised(mix(spray, 0.55 * shaped(drops, 1, 0.6, 0.2)))


def squelch(seconds: float, *centres: float) -> Signal:
    """Mud: a narrow, sputtering resonance."""
    sputter = wobble(seconds, 37, 0.5) * wobble(seconds, 23, 0.4)
    return normalised(shaped(air(seconds, *centres, octaves=0.55) * sputter, 1, 0.9, 0.4, 0))


def splat(seconds: float, frequency: float) -> Signal:
    """A lump of mud landing."""
    mud = squelch(seconds, 3 * frequency, 1.4 * frequency, frequency)
    blow = thump(0.6 * seconds, 0.7 * frequency, 0.25 * frequency)
    gloop = bubbles(0.7 * seconds, round(2 + 12 * seconds), frequency, 0.7 * frequency)
    return normalised(mix(mud, 0.55 * blow, 0.4 * after(0.03, shaped(gloop, 1, 0.4))))


def rumble(seconds: float, *levels: float) -> Signal:
    return shaped(air(seconds, 130, 170, octaves=1.8) * wobble(seconds, 11, 0.3), *levels)


def squeak(seconds: float, *frequencies: float) -> Signal:
    """A finger on wet soap."""
    pitch = glide(seconds, *frequencies) * wobble(seconds, 42, 0.018)
    return shaped(sine(pitch) + 0.22 * sine(2 * pitch) + 0.06 * sine(3 * pitch), 0.6, 1, 0.7, 0)


def voice(pitch: Signal, vowels: str, growl: float = 0.0, size: float = 1.0) -> Signal:
    """A throat that moves through some vowels. A bigger size lowers its resonances."""
    seconds = duration(pitch)
    cords = tone(pitch, SAW, 3500) * wobble(seconds, 31, growl) + 0.25 * growl * noise(seconds)
    first, second = (
        swept(cords, glide(seconds, *(_VOWELS[vowel][formant] / size for vowel in vowels)), width)
        for formant, width in enumerate((0.9, 0.5))
    )
    return faded(normalised(first + 1.1 * second + 0.15 * band(cords, 60, 900)), 0.012, seconds / 3)


def roar(seconds: float, vowels: str, *frequencies: float) -> Signal:
    """Two rough throats, a tritone apart."""
    pitch = glide(seconds, *frequencies) * wobble(seconds, 13, 0.03)
    return mix(voice(pitch, vowels, 0.8, 1.15), 0.6 * voice(pitch * 1.41, vowels, 0.6))


def clatter(seconds: float, count: int, start: float, end: float) -> Signal:
    """A scatter of knocks, as of bones or stones, whose pitch drifts."""
    random = np.random.default_rng([count, round(start)])
    layers = []
    for index, centre in enumerate(np.geomspace(start, end, count)):
        sound = knock(centre * 2 ** random.uniform(-0.3, 0.3)) * random.uniform(0.5, 1)
        layers.append(after((index + 0.7 * random.random()) * seconds / count, sound))
    return normalised(mix(*layers))


def flames(seconds: float, *centres: float) -> Signal:
    """A fluttering blaze, and the twigs that snap in it."""
    flutter = wobble(seconds, 17, 0.25) * wobble(seconds, 7, 0.15)
    snaps = clatter(seconds - 0.12, round(22 * seconds), 2600, 2000)
    return normalised(mix(air(seconds, *centres, octaves=2) * flutter, 0.2 * snaps))


def clinks(frequency: float, *times: float) -> Signal:
    """A piece of metal that bounces, more softly each time."""
    return mix(
        *(
            after(time, clank(frequency * (1, 1.12, 0.94)[bounce % 3], 0.22) * 0.75**bounce)
            for bounce, time in enumerate(times)
        )
    )


def creak(seconds: float, *frequencies: float) -> Signal:
    """A dry hinge."""
    return tone(glide(seconds, *frequencies), NASAL, 1700) * wobble(seconds, 34, 0.7)
