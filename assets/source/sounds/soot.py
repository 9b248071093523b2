"""Lamps, the dark that they lift, and the wall of soot."""

from assets.source.sounds.chimes import run
from assets.source.sounds.effect import FOUR, THREE, TWO, Level, effect
from assets.source.synth.foley import (
    air,
    bubble,
    bubbles,
    clank,
    clatter,
    flames,
    roar,
    rumble,
    squeak,
    thump,
    voice,
    whoosh,
)
from assets.source.synth.instruments import bell, choir, harp
from assets.source.synth.signals import Signal, after, faded, glide, mix, series, shaped, wobble


@effect(Level.EVENT)
def lamp_death() -> Signal:
    """A squeak of clean glass; and a quarter of a second on, as in its picture, the gas catches."""
    catching = mix(thump(0.25, 240, 110), 0.7 * shaped(flames(0.45, 500, 1500, 900), 1, 0.6, 0))
    ringing = 0.6 * run(bell, "A5 D6 F#6", 0.07)
    return mix(0.5 * squeak(0.14, 1500, 2300), after(0.25, catching), after(0.29, ringing))


@effect(Level.HUGE)
def darkness_lifting() -> Signal:
    sweep = run(harp, "D4 F#4 A4 B4 D5 E5 F#5 A5 B5 D6", 0.055)
    voices = mix(*(choir(note, 1.1) for note in (293.66, 440, 739.99)))
    dawn = mix(sweep, 0.25 * whoosh(1.2, 500, 1800, 4200), after(0.3, 0.35 * voices))
    return after(0.3, mix(dawn, after(0.6, 0.5 * run(bell, "A6 D7", 0.12))))


@effect(Level.EVENT)
def soot_wall_warn() -> Signal:
    """It snorts awake, and bellows."""
    snort = shaped(air(0.16, 500, 900) * wobble(0.16, 38, 0.8), 0.4, 1, 0)
    return mix(0.6 * snort, after(0.2, roar(0.6, "oaao", 95, 130, 118, 84)), rumble(0.9, 0, 0.6, 0))


@effect(Level.SMALL, FOUR)
def soot_wall_rumble() -> Signal:
    """One beat, which the game repeats. The cinders carry it on a small speaker."""
    billow = faded(mix(rumble(0.6, 1, 1), 0.5 * air(0.6, 340, 520, 300)), 0.15, 0.25)
    return mix(billow, 0.25 * clatter(0.45, 6, 900, 600))


@effect(Level.ACTION, THREE)
def soot_wall_growl() -> Signal:
    return voice(glide(0.4, 100, 122, 88), "oau", 0.9, 1.2)


@effect(Level.EVENT, TWO)
def soot_wall_gloat() -> Signal:
    """It laughs until it coughs."""
    hos = [voice(glide(0.14, each, each * 0.82), "ao", 0.7, 1.25) for each in (140, 126, 112)]
    cough = mix(shaped(air(0.16, 900, 500), 1, 0.5, 0), thump(0.1, 200, 110))
    return series(0.17, [*hos, 0.6 * cough])


@effect(Level.HUGE)
def soot_wall_crash() -> Signal:
    """The fan winds up, and the soot goes wailing into it."""
    blades = shaped(air(1.66, 260, 700, 1500, 2600) * wobble(1.66, 21, 0.55), 0.2, 0.7, 1, 1, 0.6)
    wail = voice(glide(1.0, 120, 150, 260, 760) * wobble(1.0, 9, 0.05), "oaaei", 0.4)
    return mix(0.6 * clank(330, 0.3), 0.6 * blades, after(0.64, wail))


@effect(Level.HUGE)
def soot_wall_gone() -> Signal:
    """A gulp, and then nothing but bubbles."""
    gulp = mix(thump(0.25, 300, 70), bubble(190, 0.16, 2.6), 0.4 * clank(247, 0.5))
    suds = 0.45 * shaped(bubbles(0.9, 26, 600, 2100), 1, 0.8, 0.1)
    return mix(gulp, after(0.2, suds), after(0.45, 0.45 * run(bell, "D6 F#6 A6 D7", 0.09)))
