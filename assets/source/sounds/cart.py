"""The runaway cart."""

from assets.source.sounds.chimes import run
from assets.source.sounds.effect import FOUR, TWO, Level, effect
from assets.source.synth.foley import (
    bubbles,
    clank,
    clatter,
    clinks,
    creak,
    knock,
    rumble,
    splash,
    thump,
    voice,
)
from assets.source.synth.instruments import bell
from assets.source.synth.signals import Signal, after, faded, glide, mix, series, shaped


def _ringing(strokes: int) -> Signal:
    """A cracked handbell, shaken to and fro."""
    return series(0.09, [clank((1760, 1480)[stroke % 2], 0.26) for stroke in range(strokes)])


@effect(Level.EVENT)
def cart_warn() -> Signal:
    return mix(_ringing(5), 0.5 * shaped(creak(0.5, 180, 260, 420), 0.3, 1, 0.6))


@effect(Level.ACTION, TWO)
def cart_bell() -> Signal:
    return _ringing(2)


@effect(Level.SMALL, FOUR)
def cart_rumble() -> Signal:
    """One beat, which the game repeats. The knocks carry it on a small speaker."""
    cobbles = series(0.067, [knock(each) for each in (420, 310, 370, 290)])
    return mix(faded(rumble(0.36, 1, 1), 0.06, 0.1), 0.7 * cobbles)


@effect(Level.ACTION, TWO)
def cart_land() -> Signal:
    return mix(thump(0.16, 260, 90), 0.8 * clatter(0.2, 5, 620, 380), 0.3 * _ringing(1))


@effect(Level.EVENT)
def cart_gloat() -> Signal:
    """It chuckles through a mouthful of socks."""
    hurs = [voice(glide(0.13, each, each * 0.8), "ou", 0.5, 1.3) for each in (190, 170, 150, 128)]
    return series(0.16, [faded(each, 0.015, 0.05) for each in hurs])


@effect(Level.HUGE)
def cart_crash() -> Signal:
    smash = mix(thump(0.4, 220, 55), clatter(0.7, 18, 1100, 330), 0.7 * splash(0.7, 900))
    suds = 0.4 * shaped(bubbles(0.9, 24, 700, 1900), 1, 0.8, 0.1)
    lost_bell = 0.45 * clinks(1760, 0, 0.24, 0.4, 0.5, 0.56)
    washed = 0.4 * run(bell, "D6 F#6 A6", 0.09)
    return mix(smash, after(0.2, suds), after(0.35, lost_bell), after(1.0, washed))
