"""The Laundry Meadows' enemies.

The crust is all grit and crockery until it is wet, the snail drawls in a hollow shell, and the
magpie rattles.
"""

from assets.source.sounds.effect import THREE, TWO, Level, effect
from assets.source.synth.foley import (
    air,
    bubble,
    bubbles,
    clank,
    clatter,
    clinks,
    creak,
    hiss,
    knock,
    splash,
    splat,
    squeak,
    squelch,
    thump,
    voice,
    whoosh,
)
from assets.source.synth.signals import Signal, after, glide, mix, series, shaped, wobble


def _gruff(seconds: float, vowels: str, *frequencies: float) -> Signal:
    return voice(glide(seconds, *frequencies), vowels, growl=0.7, size=1.05)


def _drawl(seconds: float, vowels: str, *frequencies: float) -> Signal:
    return voice(glide(seconds, *frequencies) * wobble(seconds, 6, 0.04), vowels, size=0.85)


def _caw(seconds: float, *frequencies: float) -> Signal:
    return voice(glide(seconds, *frequencies), "ae", growl=0.9, size=0.62)


def flaps(count: int, gap: float) -> Signal:
    return series(gap, [whoosh(0.07, 900, 1700)] * count)


def washed(frequency: float, gag: Signal) -> Signal:
    """Mud bursts into suds, and its clean self is heard as they clear."""
    suds = shaped(bubbles(0.35, 9, 2 * frequency, 5 * frequency), 0.6, 0.4, 0.15)
    return mix(splat(0.3, frequency), after(0.08, suds), after(0.5, gag))


@effect(Level.EVENT, THREE)
def clang() -> Signal:
    return mix(clank(1180, 0.36), 0.6 * clank(1730, 0.2), 0.5 * hiss(0.03, 2000, 5000))


@effect(Level.SMALL, TWO)
def crust_near() -> Signal:
    return mix(0.6 * clatter(0.12, 4, 1300, 900), after(0.06, _gruff(0.24, "uo", 170, 160, 250)))


@effect(Level.EVENT)
def crust_windup() -> Signal:
    return mix(creak(0.52, 420, 520, 980), 0.6 * _gruff(0.52, "uoa", 160, 190, 300))


@effect(Level.SMALL, TWO)
def crust_leap() -> Signal:
    return mix(whoosh(0.22, 700, 1900), 0.6 * knock(620))


@effect(Level.EVENT, TWO)
def crust_stomp() -> Signal:
    return mix(0.7 * thump(0.24, 260, 80), knock(430), 0.7 * clatter(0.3, 9, 1700, 800))


@effect(Level.EVENT)
def crust_sag() -> Signal:
    return mix(0.7 * splash(0.3, 900), squelch(0.4, 1500, 450), 0.7 * _drawl(0.45, "aou", 420, 190))


@effect(Level.SMALL)
def crust_drying() -> Signal:
    steam = shaped(air(1.0, 2200, 3600, octaves=0.6), 0, 0.4, 0.7, 1, 0)
    return mix(steam, after(0.4, 0.6 * clatter(0.6, 7, 1200, 2000)))


@effect(Level.ACTION, TWO)
def crust_harden() -> Signal:
    return mix(series(0.05, [knock(700), knock(930)]), after(0.1, clank(1400, 0.18)))


@effect(Level.ACTION, THREE)
def crust_hurt() -> Signal:
    return mix(splat(0.16, 620), 0.8 * _gruff(0.16, "ou", 330, 220))


@effect(Level.ACTION, TWO)
def crust_bowled() -> Signal:
    return series(0.11, [squelch(0.1, pitch, 0.6 * pitch) for pitch in (1500, 1250, 1000, 800)])


@effect(Level.EVENT)
def crust_death() -> Signal:
    """One sock calls, the other answers, and they kiss."""
    calls = [squeak(0.1, 1100, 1500), squeak(0.1, 1400, 1900), bubble(1300, 0.09, 2.2)]
    return washed(460, 0.5 * series(0.13, calls))


@effect(Level.SMALL, TWO)
def snail_near() -> Signal:
    eyes = series(0.06, [bubble(900, 0.05), bubble(1200, 0.05)])
    return mix(eyes, after(0.08, 0.8 * _drawl(0.22, "uo", 300, 440)))


@effect(Level.EVENT)
def snail_windup() -> Signal:
    revving = shaped(air(0.5, 600, 2200, octaves=0.5) * wobble(0.5, 26, 0.7), 0.2, 0.6, 1, 1, 0)
    return mix(0.7 * bubble(520, 0.09, 0.5), after(0.08, revving))


@effect(Level.ACTION, TWO)
def snail_roll() -> Signal:
    return mix(clatter(0.55, 16, 900, 560), 0.5 * whoosh(0.3, 1800, 700))


@effect(Level.ACTION, TWO)
def snail_bowled() -> Signal:
    """A cry in the air, and a bowl settling on the floor."""
    return mix(_drawl(0.3, "oa", 380, 720, 520), after(0.36, 0.8 * clinks(760, 0, 0.1, 0.17, 0.21)))


@effect(Level.ACTION, THREE)
def snail_hurt() -> Signal:
    return mix(squeak(0.13, 1300, 850), 0.6 * squelch(0.12, 1400, 700))


@effect(Level.ACTION)
def snail_righting() -> Signal:
    heaves = [mix(0.6 * knock(640), _drawl(0.14, "ue", low, low * 1.25)) for low in (300, 360, 440)]
    return series(0.2, heaves)


@effect(Level.EVENT)
def snail_death() -> Signal:
    """It sings in its bath."""
    return washed(540, 0.45 * series(0.12, [_drawl(0.11, "ea", n, n) for n in (587, 740, 880)]))


@effect(Level.ACTION, TWO)
def magpie_near() -> Signal:
    return series(0.065, [_caw(0.05, 760, 620)] * 4)


@effect(Level.EVENT)
def magpie_windup() -> Signal:
    return mix(squelch(0.5, 500, 800, 1900), 0.5 * flaps(5, 0.1))


@effect(Level.ACTION, TWO)
def magpie_throw() -> Signal:
    """The whistle of a bomb."""
    return mix(0.7 * bubble(480, 0.06), shaped(squeak(0.55, 2300, 1900, 1100), 0.6, 0.5, 0.1))


@effect(Level.EVENT)
def magpie_rear() -> Signal:
    return series(0.15, [_caw(0.11, 620, 760), _caw(0.36, 680, 980, 1080)])


@effect(Level.ACTION, TWO)
def magpie_dive() -> Signal:
    return whoosh(0.45, 3200, 2200, 900)


@effect(Level.ACTION, TWO)
def magpie_stuck() -> Signal:
    """An arrow in a board."""
    return mix(knock(560), shaped(squeak(0.4, 520, 470) * wobble(0.4, 22, 0.9), 0.7, 0.3, 0))


@effect(Level.ACTION, THREE)
def magpie_hurt() -> Signal:
    return mix(_caw(0.16, 1100, 640), 0.5 * flaps(2, 0.06))


@effect(Level.EVENT)
def magpie_soaked() -> Signal:
    return mix(0.6 * splash(0.25, 1000), _caw(0.45, 900, 700, 330) * wobble(0.45, 19, 0.6))


@effect(Level.ACTION)
def magpie_shake() -> Signal:
    return mix(flaps(8, 0.048), 0.5 * bubbles(0.4, 7, 1400, 2400))


@effect(Level.EVENT)
def magpie_death() -> Signal:
    """Its loot scatters, and a chick cheeps."""
    cheeps = series(0.12, [squeak(0.07, 2000, 2700)] * 2)
    return mix(washed(600, 0.45 * cheeps), after(0.15, 0.5 * clinks(2100, 0, 0.09, 0.21)))
