"""Pitched instruments. Each plays a frequency for some seconds, and then rings or releases."""

from collections.abc import Callable

import numpy as np

from assets.source.synth.filters import band
from assets.source.synth.oscillators import HOLLOW, NASAL, PULSE, SAW, noise, ring, sine, tone
from assets.source.synth.signals import Signal, clock, faded, mix, series, struck, wobble

Instrument = Callable[[float, float], Signal]


def _sung(frequency: float, seconds: float, vibrato: float, scoop: float = 0.0) -> Signal:
    """A pitch that slides up into the note, and gains its vibrato only when held."""
    time = clock(seconds)
    depth = vibrato * np.clip((time - 0.18) / 0.3, 0, 1)
    semitones = depth * np.sin(2 * np.pi * 5.4 * time) - scoop * np.exp(-time / 0.022)
    return frequency * np.exp2(semitones / 12)


def _blown(pitch: Signal, harmonics: Signal, cutoffs: tuple[float, float], blow: Signal) -> Signal:
    """A wave that is both louder and brighter where it is blown harder."""
    dark, bright = (tone(pitch, harmonics, cutoff) for cutoff in cutoffs)
    return (dark + (bright - dark) * blow) * (0.55 + 0.45 * blow)


def _string(frequency: float, seconds: float, decay: float, tilt: float, point: float) -> Signal:
    """A string plucked at a point along its length. More tilt is a softer finger."""
    modes = [
        (n * (1 + 4e-5 * n * n), float(np.sin(np.pi * n * point)) / n**tilt, decay / n**0.8)
        for n in range(1, 17)
    ]
    return ring(frequency, seconds, modes)


def lead(frequency: float, seconds: float) -> Signal:
    """The knight's voice: a soft pulse wave."""
    length = seconds + 0.07
    pitch = _sung(frequency, length, 0.2, 0.5)
    blow = 0.35 + 0.65 * np.exp(-clock(length) / 0.2)
    wave = _blown(pitch, PULSE, (1500, 4600), blow) + 0.18 * tone(pitch * 1.004, SAW, 2600)
    return faded(wave, 0.01, 0.08)


def horn(frequency: float, seconds: float) -> Signal:
    length = seconds + 0.08
    time = clock(length)
    blow = (1 - np.exp(-time / 0.03)) * (0.55 + 0.45 * np.exp(-time / 0.25))
    pitch = _sung(frequency, length, 0.1, 0.45)
    return faded(_blown(pitch, SAW, (frequency, 900 + 2.5 * frequency), blow), 0.02, 0.1)


def brass(frequency: float, seconds: float) -> Signal:
    length = seconds + 0.05
    time = clock(length)
    blow = (1 - np.exp(-time / 0.014)) * (0.5 + 0.5 * np.exp(-time / 0.16))
    pitch = _sung(frequency, length, 0.16, 0.7)
    wave = _blown(pitch, SAW, (700, 4200), blow) + 0.3 * tone(pitch * 0.995, SAW, 2200)
    return faded(wave, 0.008, 0.06)


def tuba(frequency: float, seconds: float) -> Signal:
    """It lurches up into each note, and blats enough to carry on small speakers."""
    length = seconds + 0.06
    time = clock(length)
    blow = (1 - np.exp(-time / 0.025)) * (0.35 + 0.65 * np.exp(-time / 0.14))
    pitch = _sung(frequency, length, 0.25, 1.6)
    return faded(_blown(pitch, SAW, (2 * frequency, 700 + 4 * frequency), blow), 0.015, 0.07)


def whistle(frequency: float, seconds: float) -> Signal:
    """Pursed lips: almost a pure tone, which swoops and warbles."""
    length = seconds + 0.05
    pitch = _sung(frequency, length, 0.35, 1.3)
    breath = band(noise(length), 0.9 * frequency, 1.2 * frequency)
    return faded(sine(pitch) + 0.06 * sine(2 * pitch) + 0.25 * breath, 0.02, 0.06)


def flute(frequency: float, seconds: float) -> Signal:
    length = seconds + 0.09
    pitch = _sung(frequency, length, 0.17, 0.25)
    breath = band(noise(length), frequency, 3 * frequency) * (0.04 + np.exp(-clock(length) / 0.03))
    wave = sine(pitch) + 0.26 * sine(2 * pitch) + 0.11 * sine(3 * pitch) + 0.35 * breath
    return faded(wave * wobble(length, 5.4, 0.05), 0.035, 0.11)


def clarinet(frequency: float, seconds: float) -> Signal:
    length = seconds + 0.06
    blow = 0.5 + 0.5 * np.exp(-clock(length) / 0.3)
    return faded(_blown(_sung(frequency, length, 0.08, 0.3), HOLLOW, (900, 3000), blow), 0.02, 0.08)


def oboe(frequency: float, seconds: float) -> Signal:
    """A double reed: a bassoon when played low."""
    pitch = _sung(frequency, seconds + 0.06, 0.22, 0.6)
    return faded(1.5 * tone(pitch, NASAL, 650 + 2.4 * frequency), 0.02, 0.08)


def accordion(frequency: float, seconds: float) -> Signal:
    """Three reeds, tuned slightly apart so that they beat."""
    length = seconds + 0.06
    pitch = _sung(frequency, length, 0)
    outer = tone(pitch * 1.006, NASAL, 3200) + tone(pitch * 0.995, SAW, 2400) / 2
    bellows = 0.8 + 0.2 * np.sin(np.pi * clock(length) / length)
    return faded((tone(pitch, PULSE, 2800) + 0.5 * outer) * bellows, 0.03, 0.08)


def concertina(frequency: float, seconds: float) -> Signal:
    """One dry reed to a note, which speaks at once with a push of the bellows."""
    length = seconds + 0.04
    push = 0.6 + 0.4 * np.exp(-clock(length) / 0.07)
    wave = _blown(_sung(frequency, length, 0, 0.15), PULSE + NASAL / 2, (1800, 4200), push)
    return faded(wave * wobble(length, 6, 0.06), 0.012, 0.05)


def organ(frequency: float, seconds: float) -> Signal:
    """Three ranks of pipes, an octave apart and not quite in tune."""
    length = seconds + 0.12
    ranks = [
        tone(_sung(frequency * ratio, length, 0), HOLLOW, 2400) * level
        for ratio, level in ((1, 1), (2.002, 0.6), (3.997, 0.3))
    ]
    return faded(mix(*ranks), 0.04, 0.14)


def fiddle(frequency: float, seconds: float) -> Signal:
    """One string, with a bite of rosin as the bow starts."""
    length = seconds + 0.05
    bite = np.exp(-clock(length) / 0.04)
    wave = _blown(_sung(frequency, length, 0.28, 0.6), SAW, (2400, 4400), 0.6 + 0.4 * bite)
    return faded(wave + 0.25 * bite * band(noise(length), 1800, 4000), 0.012, 0.06)


def strings(frequency: float, seconds: float) -> Signal:
    """A slow pad of detuned saws."""
    length = seconds + 0.3
    players = [
        tone(frequency * detune * wobble(length, rate, 0.002), SAW, 1900) * level
        for detune, rate, level in ((0.9955, 4.3, 0.35), (1, 5.1, 0.6), (1.005, 5.9, 0.35))
    ]
    return faded(mix(*players), 0.16, 0.38)


def choir(frequency: float, seconds: float) -> Signal:
    length = seconds + 0.6
    singers = [
        tone(frequency * detune * wobble(length, rate, 0.004), HOLLOW + SAW, 850) * level
        for detune, rate, level in ((0.997, 4.1, 0.5), (1.004, 4.9, 0.25))
    ]
    return faded(mix(*singers), 0.45, 0.75)


def harp(frequency: float, seconds: float) -> Signal:
    return faded(_string(frequency, seconds + 0.55, 0.6, 1.5, 0.3), 0.003, 0.4)


def lute(frequency: float, seconds: float) -> Signal:
    return faded(_string(frequency, seconds + 0.14, 0.42, 1.05, 0.19), 0.002, 0.14)


def banjo(frequency: float, seconds: float) -> Signal:
    """Picked hard by the bridge, over a skin that soon drinks the note."""
    return faded(_string(frequency, seconds + 0.12, 0.24, 0.7, 0.11), 0.001, 0.1)


def mandolin(frequency: float, seconds: float) -> Signal:
    """A lute that holds long notes by picking them again and again."""
    stroke = lute(frequency, 0.12)
    picks = max(1, round(seconds / 0.076)) if seconds > 0.35 else 1
    return series(0.076, [stroke * (1, 0.55, 0.7, 0.55)[pick % 4] for pick in range(picks)])


def harpsichord(frequency: float, seconds: float) -> Signal:
    length = seconds + 0.1
    octave = 0.35 * _string(frequency * 2.002, length, 0.4, 1.1, 0.2)
    return faded(_string(frequency, length, 0.7, 0.85, 0.12) + octave, 0.002, 0.1)


def marimba(frequency: float, seconds: float) -> Signal:
    modes = ((1, 1, 0.2), (2, 0.1, 0.1), (4, 0.35, 0.05), (9.2, 0.08, 0.014))
    return faded(ring(frequency, seconds + 0.35, modes), 0.002, 0.2)


def bell(frequency: float, seconds: float) -> Signal:
    """A celesta's bar."""
    modes = ((1, 1, 0.5), (1.003, 0.2, 0.7), (2, 0.25, 0.3), (4, 0.14, 0.12), (5.4, 0.06, 0.04))
    return faded(ring(frequency, seconds + 0.7, modes), 0.002, 0.5)


def knell(frequency: float, seconds: float) -> Signal:
    """A tower bell, with its hum below and its minor third."""
    modes = ((0.5, 0.5, 1.6), (1, 1, 1.2), (1.19, 0.5, 0.9), (2, 0.7, 0.7), (3.01, 0.3, 0.35))
    return faded(ring(frequency, seconds + 1.5, modes), 0.003, 1.2)


def droplet(frequency: float, seconds: float) -> Signal:
    """A bubble that rises into its note."""
    pitch = _sung(frequency, seconds + 0.18, 0, scoop=4)
    return struck(sine(pitch) + 0.12 * sine(2 * pitch), 0.004)


def round_bass(frequency: float, seconds: float) -> Signal:
    """A plucked bass with enough overtones to carry on small speakers."""
    length = seconds + 0.05
    time = clock(length)
    wave = _blown(_sung(frequency, length, 0), SAW, (260, 1100), np.exp(-time / 0.13))
    return faded(wave * np.exp(-time / 1.5), 0.005, 0.06)


def growl_bass(frequency: float, seconds: float) -> Signal:
    length = seconds + 0.03
    blow = np.exp(-clock(length) / 0.07)
    wave = _blown(_sung(frequency, length, 0), (SAW + HOLLOW) / 2, (420, 2000), blow)
    return faded(wave, 0.004, 0.035)


def steel_pan(frequency: float, seconds: float) -> Signal:
    """Its octave blooms just after the blow, and a long note is rolled."""
    body = ring(frequency, 0.6, ((1, 1, 0.24), (3.01, 0.22, 0.1), (4.02, 0.1, 0.05)))
    octave = ring(frequency, 0.6, ((2, 0.6, 0.2), (2.012, 0.25, 0.26)))
    stroke = faded(body + faded(octave, 0.025, 0.1), 0.002, 0.25)
    blows = round(seconds / 0.09) if seconds > 0.6 else 1
    return series(0.09, [stroke * (0.4 if blow else 1) for blow in range(blows)])


def kalimba(frequency: float, seconds: float) -> Signal:
    """A thumbed tine, whose one overtone is far above it."""
    modes = ((1, 1, 0.3), (2, 0.06, 0.1), (6.27, 0.3, 0.03))
    return faded(ring(frequency, seconds + 0.3, modes), 0.002, 0.25)


def ocarina(frequency: float, seconds: float) -> Signal:
    length = seconds + 0.08
    pitch = _sung(frequency, length, 0.14, 0.7)
    return faded(sine(pitch) + 0.05 * sine(2 * pitch) + 0.14 * sine(3 * pitch), 0.04, 0.1)


def pan_pipes(frequency: float, seconds: float) -> Signal:
    """A stopped pipe, with a spit of breath at the start of each note."""
    length = seconds + 0.06
    chiff = 0.12 + 1.3 * np.exp(-clock(length) / 0.035)
    breath = band(noise(length), 1.6 * frequency, 3.4 * frequency) * chiff
    return faded(tone(_sung(frequency, length, 0.24, 0.4), HOLLOW, 2200) + breath, 0.012, 0.07)


def dulcimer(frequency: float, seconds: float) -> Signal:
    """Two hammered strings to a note, and no dampers."""
    course = [_string(frequency * detune, seconds + 0.3, 0.3, 1, 0.14) for detune in (0.998, 1.003)]
    return faded(mix(*course), 0.001, 0.25)


def harmonica(frequency: float, seconds: float) -> Signal:
    """Bent up to its note, while a cupped hand opens and flutters."""
    length = seconds + 0.05
    time = clock(length)
    pitch = _sung(frequency, length, 0.2) * np.exp2(-0.9 * np.exp(-time / 0.05) / 12)
    hand = (1 - np.exp(-time / 0.06)) * (0.7 + 0.3 * np.cos(2 * np.pi * 5.4 * time))
    return faded(_blown(pitch, (NASAL + HOLLOW) / 2, (900, 3800), hand), 0.015, 0.06)


def slide_guitar(frequency: float, seconds: float) -> Signal:
    """The bottleneck comes up a whole tone into a long note, and shakes there."""
    length = seconds + 0.1
    time = clock(length)
    slide = 2 * np.exp(-time / (0.055 if seconds > 0.35 else 0.012))
    pitch = _sung(frequency, length, 0.4) * np.exp2(-slide / 12)
    wave = _blown(pitch, SAW + PULSE / 2, (1100, 3400), np.exp(-time / 0.22))
    return faded(wave * np.exp(-time / 1.1), 0.003, 0.1)


def bullfrog(frequency: float, seconds: float) -> Signal:
    """A rattling throat that opens and shuts."""
    length = seconds + 0.04
    mouth = np.sin(np.pi * clock(length) / length)
    wave = _blown(_sung(frequency, length, 0, 2), NASAL, (400, 1700), mouth)
    return faded(wave * wobble(length, 33, 0.6), 0.008, 0.04)


def jug(frequency: float, seconds: float) -> Signal:
    """A hoot for a bass, with the buzz of the lips in it."""
    length = seconds + 0.06
    puff = np.exp(-clock(length) / 0.09)
    wave = _blown(_sung(frequency, length, 0, 1.4), HOLLOW + SAW / 2, (300, 900), puff)
    return faded(wave + 0.8 * puff * band(noise(length), 250, 700), 0.012, 0.07)


def anvil(frequency: float, seconds: float) -> Signal:
    """A tuned block of steel. Only the clash of the hammer is out of tune, and that soon dies."""
    modes = ((1, 1, 0.2), (2.004, 0.4, 0.13), (2.76, 0.6, 0.05), (4.1, 0.4, 0.03), (5.4, 0.3, 0.02))
    hammer = struck(band(noise(0.02), 1200, 4500))
    return faded(mix(ring(frequency, seconds + 0.3, modes), hammer), 0.001, 0.25)


def calliope(frequency: float, seconds: float) -> Signal:
    """Two steam whistles to a note, which never quite agree."""
    length = seconds + 0.05
    pitch = _sung(frequency, length, 0.22, 0.9)
    pipes = tone(pitch, HOLLOW + SAW / 2, 2800) + 0.4 * tone(pitch * 1.006, HOLLOW, 2000)
    steam = band(noise(length), 2 * frequency, 4 * frequency)
    return faded(pipes + steam * (0.2 + np.exp(-clock(length) / 0.03)), 0.008, 0.05)
