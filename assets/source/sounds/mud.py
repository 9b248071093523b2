"""Dirt, geysers and slimes.

The basic slime burbles, the patrolling one grunts inside its helmet, and the ranged one whines
from its bucket.
"""

from assets.source.sounds.effect import THREE, TWO, Level, effect
from assets.source.synth.foley import (
    air,
    bubble,
    bubbles,
    clank,
    clinks,
    hiss,
    knock,
    rumble,
    splat,
    squeak,
    squelch,
    thump,
    voice,
    whoosh,
)
from assets.source.synth.signals import Signal, after, duration, glide, mix, series, shaped, wobble


def _burble(seconds: float, vowels: str, *frequencies: float) -> Signal:
    return voice(glide(seconds, *frequencies) * wobble(seconds, 17, 0.07), vowels)


def _grunt(seconds: float, vowels: str, *frequencies: float) -> Signal:
    return voice(glide(seconds, *frequencies), vowels, growl=0.55, size=1.1)


def _whine(seconds: float, vowels: str, *frequencies: float) -> Signal:
    return voice(glide(seconds, *frequencies) * wobble(seconds, 9, 0.03), vowels, size=0.75)


def _tumbling(cry: Signal) -> Signal:
    """A cry that comes and goes as its mouth turns, after the knock that caused it."""
    return after(0.04, cry * wobble(duration(cry), 10, 0.5))


def _burst(frequency: float) -> Signal:
    """Mud pops, and clean suds rise from it."""
    suds = shaped(bubbles(0.35, 9, 2 * frequency, 5 * frequency), 0.6, 0.4, 0.15)
    return mix(0.8 * bubble(frequency, 0.1, 3), splat(0.3, frequency), after(0.1, suds))


def _crumble(seconds: float, frequency: float) -> Signal:
    grit = series(0.035, [hiss(0.05, 900, 3200) * 0.7**grain for grain in range(5)])
    return mix(
        squelch(seconds, 2.5 * frequency, frequency), 0.5 * grit, 0.6 * bubble(frequency, 0.12)
    )


@effect(Level.SMALL, THREE)
def mud_splash() -> Signal:
    return splat(0.24, 480)


@effect(Level.ACTION, TWO)
def dirt_medium() -> Signal:
    return mix(_crumble(0.28, 440), 0.5 * thump(0.18, 230, 110))


@effect(Level.ACTION, TWO)
def dirt_small() -> Signal:
    return _crumble(0.2, 700)


@effect(Level.EVENT)
def dirt_death() -> Signal:
    """Squeaky clean."""
    polish = series(0.1, [squeak(0.08, 1200, 1700), squeak(0.12, 1500, 2350)])
    return mix(_burst(520), after(0.16, 0.5 * polish))


@effect(Level.SMALL, TWO)
def basic_slime_near() -> Signal:
    return series(0.13, [_burble(0.11, "uo", 250, 280), _burble(0.2, "uoa", 260, 300, 420)])


@effect(Level.SMALL, TWO)
def basic_slime_hop() -> Signal:
    return mix(bubble(260, 0.17, 2.6), 0.5 * squelch(0.13, 600, 1500))


@effect(Level.ACTION, TWO)
def basic_slime_hurt() -> Signal:
    return mix(_burble(0.17, "au", 440, 470, 290), 0.4 * squelch(0.1, 1400, 700))


@effect(Level.ACTION, TWO)
def basic_slime_bowled() -> Signal:
    return _tumbling(_burble(0.45, "uaiu", 300, 560, 600, 330))


@effect(Level.EVENT, TWO)
def basic_slime_death() -> Signal:
    return mix(_burble(0.32, "aou", 480, 380, 170), after(0.2, _burst(400)))


@effect(Level.ACTION, TWO)
def patrol_slime_near() -> Signal:
    challenge = series(0.15, [_grunt(0.11, "ua", 125, 150), _grunt(0.2, "ao", 175, 185, 130)])
    return mix(challenge, 0.25 * clank(930, 0.15))


@effect(Level.ACTION, TWO)
def patrol_slime_hurt() -> Signal:
    return mix(_grunt(0.18, "ou", 200, 125), 0.5 * clank(930, 0.16))


@effect(Level.ACTION, TWO)
def patrol_slime_bowled() -> Signal:
    cry = _tumbling(_grunt(0.42, "uaou", 150, 270, 250, 140))
    return mix(cry, after(0.38, 0.6 * clinks(930, 0, 0.1)))


@effect(Level.EVENT, TWO)
def patrol_slime_death() -> Signal:
    helmet = [
        after(at, clank(930, 0.2) * force) for at, force in ((0, 0.6), (0.15, 0.4), (0.24, 0.2))
    ]
    return mix(
        _grunt(0.36, "aou", 210, 160, 80), after(0.22, _burst(320)), after(0.45, mix(*helmet))
    )


@effect(Level.ACTION, TWO)
def ranged_slime_bowled() -> Signal:
    cry = _tumbling(_whine(0.42, "eiia", 520, 900, 860, 560))
    return mix(cry, after(0.38, 0.7 * clinks(560, 0, 0.11, 0.18)))


@effect(Level.ACTION, TWO)
def ranged_slime_windup() -> Signal:
    heave = shaped(_whine(0.55, "uei", 340, 420, 680), 0.5, 0.8, 1)
    return mix(heave, 0.4 * bubbles(0.45, 8, 400, 900))


@effect(Level.ACTION, TWO)
def ranged_slime_throw() -> Signal:
    return mix(_whine(0.12, "ia", 700, 520), 0.8 * whoosh(0.24, 700, 1900, 900), 0.6 * bubble(380))


@effect(Level.ACTION, TWO)
def ranged_slime_hurt() -> Signal:
    return mix(_whine(0.16, "ie", 700, 860, 600), 0.5 * knock(410))


@effect(Level.EVENT, TWO)
def ranged_slime_death() -> Signal:
    bucket = series(0.11, [knock(410), 0.7 * knock(370), 0.4 * knock(430)])
    return mix(
        _whine(0.38, "iiau", 760, 900, 560, 280), after(0.26, _burst(480)), after(0.48, bucket)
    )


@effect(Level.ACTION)
def geyser_warn() -> Signal:
    boil = shaped(bubbles(0.75, 30, 220, 900), 0.4, 0.7, 1)
    steam = shaped(air(0.8, 700, 2400, octaves=0.5), 0, 0.15, 0.5)
    return mix(boil, steam, 0.5 * rumble(0.8, 0.3, 1))


@effect(Level.EVENT)
def geyser_erupt() -> Signal:
    jet = shaped(air(0.75, 500, 1700, 1200, 600, octaves=1.5), 0.8, 1, 0.5, 0)
    return mix(jet, 0.7 * splat(0.35, 340), after(0.2, 0.35 * bubbles(0.5, 12, 700, 300)))
