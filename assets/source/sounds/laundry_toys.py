"""Sponges, wheels, scales and clotheslines."""

from assets.source.sounds.chimes import run
from assets.source.sounds.effect import FOUR, THREE, TWO, Level, effect
from assets.source.synth.foley import (
    air,
    bubble,
    bubbles,
    clank,
    clinks,
    creak,
    knock,
    splash,
    squeak,
    squelch,
    thump,
)
from assets.source.synth.instruments import bell
from assets.source.synth.oscillators import SAW, tone
from assets.source.synth.signals import (
    Signal,
    after,
    faded,
    glide,
    mix,
    series,
    shaped,
    struck,
    wobble,
)


def _ratchet(gap: float, *frequencies: float) -> Signal:
    return series(gap, [mix(knock(each), 0.5 * clank(1.9 * each, 0.05)) for each in frequencies])


@effect(Level.ACTION, THREE)
def sponge_swell() -> Signal:
    """Two gulps, and rubber that stretches."""
    gulps = series(0.07, [bubble(420, 0.09, 2.2), bubble(560, 0.1, 2.4)])
    stretch = 0.45 * squeak(0.2, 620, 980, 1150) * wobble(0.2, 22, 0.5)
    return mix(gulps, 0.4 * squelch(0.16, 900, 1900), after(0.08, stretch))


@effect(Level.EVENT, TWO)
def sponge_wring() -> Signal:
    twist = mix(squelch(0.2, 2200, 1300, 700), 0.6 * squeak(0.16, 1500, 1100, 600))
    gush = mix(splash(0.45, 1200), 0.4 * shaped(bubbles(0.5, 14, 1700, 800), 1, 0.7, 0.1))
    return mix(twist, 0.5 * thump(0.12, 300, 130), after(0.07, gush))


# A wheel's three sounds are each one beat, which the game repeats for as long as the clip lasts.


@effect(Level.SMALL, THREE)
def wheel_spin() -> Signal:
    churn = faded(air(0.3, 1500, 1900, 1500), 0.1, 0.15)
    return mix(_ratchet(1 / 18, 1500, 1250, 1380), 0.3 * churn)


@effect(Level.SMALL)
def wheel_held() -> Signal:
    """The pawl ticks like a clock."""
    return mix(knock(1320), 0.5 * clank(2350, 0.06))


@effect(Level.SMALL, TWO)
def wheel_unwind() -> Signal:
    """Lower and slower than the winding, and always falling."""
    return mix(_ratchet(1 / 9, 940, 830, 740), 0.12 * shaped(creak(0.33, 330, 270), 0.3, 1, 0.2))


@effect(Level.EVENT)
def wheel_freed() -> Signal:
    pop = mix(0.7 * squelch(0.16, 700, 1500), after(0.1, bubble(380, 0.1, 3)))
    whirl = 0.6 * _ratchet(0.05, 800, 900, 1010, 1130, 1270)
    return mix(pop, after(0.15, whirl), after(0.4, 0.55 * run(bell, "D6 A6", 0.1)))


@effect(Level.ACTION, THREE)
def scales_tilt() -> Signal:
    """A tub fills, the beam groans, and chain runs."""
    groan = 0.55 * shaped(creak(0.42, 260, 390, 330), 0.2, 1, 0.7, 0)
    filling = shaped(bubbles(0.4, 11, 600, 1300), 1, 0.8, 0.3)
    return mix(filling, groan, after(0.06, 0.4 * clinks(1700, 0, 0.09, 0.18, 0.27)))


@effect(Level.EVENT)
def scales_freed() -> Signal:
    snap = mix(clank(1250, 0.16), 0.7 * bubble(520, 0.08, 2.5))
    fall = 0.7 * clinks(1500, 0, 0.06, 0.11, 0.19, 0.24)
    return mix(snap, after(0.12, fall), after(0.4, 0.55 * run(bell, "A5 D6", 0.13)))


@effect(Level.ACTION, TWO)
def gate_thud() -> Signal:
    return mix(0.7 * thump(0.2, 240, 90), clank(520, 0.32), after(0.09, 0.4 * clank(990, 0.14)))


@effect(Level.ACTION, THREE)
def line_grab() -> Signal:
    """The hook clicks on, and the rope twangs."""
    pitch = glide(0.4, 330, 440, 415, 392, 392) * wobble(0.4, 15, 0.04)
    return mix(0.8 * clank(1900, 0.07), after(0.015, struck(tone(pitch, SAW, 2200))))


@effect(Level.TEXTURE, FOUR)
def zip_() -> Signal:
    # As a glide does, it rises and falls over two plays' time. The rope's twist makes it buzz.
    whirr = air(0.34, 2900, 3100, 2900, octaves=0.9) * wobble(0.34, 110, 0.7)
    return faded(whirr, 0.15, 0.18)
