"""The Lily Marsh's enemies.

The leaper gulps and slaps, the lid crab is a kitchen on the march, and the puffer is a balloon.
"""

from assets.source.sounds.effect import THREE, TWO, Level, effect
from assets.source.sounds.pests import washed
from assets.source.synth.foley import (
    air,
    bubble,
    bubbles,
    clank,
    clatter,
    clinks,
    creak,
    splash,
    splat,
    squeak,
    voice,
    whoosh,
)
from assets.source.synth.signals import Signal, after, glide, mix, series, shaped, wobble

_LID = 830  # the note that it rings at


def _gulp(seconds: float, vowels: str, *frequencies: float) -> Signal:
    return voice(glide(seconds, *frequencies) * wobble(seconds, 17, 0.07), vowels, size=0.95)


def _mutter(seconds: float, vowels: str, *frequencies: float) -> Signal:
    return voice(glide(seconds, *frequencies), vowels, growl=0.5, size=0.6)


def _raspberry(seconds: float, *frequencies: float) -> Signal:
    return voice(glide(seconds, *frequencies), "ue", growl=1, size=0.7) * wobble(seconds, 31, 0.8)


# A leaper's own sounds come round on every beat, so they are small.


@effect(Level.SMALL, TWO)
def leaper_windup() -> Signal:
    return shaped(bubbles(0.56, 13, 420, 1300), 0.4, 0.7, 1)


@effect(Level.SMALL, THREE)
def leaper_leap() -> Signal:
    return mix(0.7 * splash(0.22, 900), after(0.03, _gulp(0.16, "ua", 240, 430)))


@effect(Level.ACTION)
def leaper_spin() -> Signal:
    return mix(0.6 * splash(0.2, 900), whoosh(0.6, 1500, 2600, 1800) * wobble(0.6, 15, 0.9))


@effect(Level.SMALL, THREE)
def leaper_dive() -> Signal:
    return mix(bubble(430, 0.1, 2.4), 0.5 * splash(0.16, 1300))


@effect(Level.SMALL, THREE)
def leaper_flop() -> Signal:
    return series(0.09, [splat(0.07, 900), 0.6 * splat(0.06, 1100)])


@effect(Level.SMALL, THREE)
def leaper_flinch() -> Signal:
    return _gulp(0.1, "ui", 520, 620)


@effect(Level.ACTION, THREE)
def leaper_hurt() -> Signal:
    return mix(0.7 * splat(0.1, 800), _gulp(0.22, "aou", 520, 270))


@effect(Level.EVENT)
def leaper_death() -> Signal:
    """It blows three kisses, up a chord."""
    return washed(500, 0.5 * series(0.1, [bubble(note, 0.09, 1.5) for note in (784, 988, 1175)]))


@effect(Level.SMALL, THREE)
def leaper_glad_leap() -> Signal:
    return mix(0.6 * splash(0.18, 1500), series(0.07, [bubble(988, 0.07), bubble(1319, 0.09)]))


@effect(Level.SMALL, TWO)
def lid_crab_near() -> Signal:
    """Who goes there?"""
    return mix(0.5 * clank(_LID, 0.14), after(0.05, _mutter(0.18, "ao", 480, 700)))


@effect(Level.SMALL, TWO)
def lid_crab_turn() -> Signal:
    heave = mix(0.6 * clatter(0.3, 9, 1900, 2300), creak(0.3, 900, 1300))
    return mix(_mutter(0.14, "ue", 420, 640), after(0.34, 0.7 * heave))


@effect(Level.EVENT)
def lid_crab_windup() -> Signal:
    beats = series(8 / 60, [clank(_LID * rise, 0.16) for rise in (1, 1.06, 1.12)])
    return mix(after(4 / 60, beats), after(0.42, 0.6 * _mutter(0.18, "ia", 560, 820)))


@effect(Level.ACTION, TWO)
def lid_crab_charge() -> Signal:
    return mix(clatter(0.45, 20, 1700, 2300), 0.6 * whoosh(0.4, 900, 1900))


@effect(Level.SMALL)
def lid_crab_puffed() -> Signal:
    return series(0.26, [whoosh(0.16, 1900, 1200), 0.7 * whoosh(0.18, 1700, 1000)])


@effect(Level.ACTION, THREE)
def lid_crab_hurt() -> Signal:
    return mix(_mutter(0.17, "ia", 950, 560), 0.6 * clatter(0.08, 3, 1500, 1100))


@effect(Level.ACTION)
def lid_crab_bowled() -> Signal:
    """A dropped lid, which rattles ever faster as it settles."""
    return clinks(_LID, 0, 0.19, 0.34, 0.45, 0.53, 0.59, 0.63)


@effect(Level.EVENT)
def lid_crab_death() -> Signal:
    """Ta-da, and a cymbal."""
    bow = series(0.12, [_mutter(0.08, "a", 660, 660), _mutter(0.24, "a", 880, 880)])
    return washed(560, 0.45 * mix(bow, after(0.12, 0.7 * clank(2 * _LID, 0.4))))


@effect(Level.EVENT)
def puffer_windup() -> Signal:
    breath = shaped(air(0.26, 900, 2400, octaves=0.6), 0.1, 0.7, 1, 0)
    return mix(breath, after(0.25, 0.7 * squeak(0.3, 700, 820, 1150) * wobble(0.3, 15, 0.4)))


@effect(Level.EVENT)
def puffer_gargle() -> Signal:
    return mix(_gulp(0.54, "oa", 210, 250, 400), 0.7 * bubbles(0.54, 16, 500, 1200))


@effect(Level.ACTION, TWO)
def puffer_lunge() -> Signal:
    return _raspberry(0.4, 260, 420)


@effect(Level.SMALL)
def puffer_winded() -> Signal:
    return shaped(squeak(0.4, 1100, 800, 480) * wobble(0.4, 11, 0.5), 1, 0.6, 0)


@effect(Level.ACTION, THREE)
def puffer_hurt() -> Signal:
    return series(0.08, [squeak(0.08, 1200, 1900), squeak(0.14, 1800, 1000)])


@effect(Level.ACTION, THREE)
def puffer_swell() -> Signal:
    return mix(bubble(360, 0.09, 2.2), after(0.05, 0.7 * creak(0.2, 600, 1250)))


@effect(Level.ACTION, TWO)
def puffer_boing() -> Signal:
    return shaped(squeak(0.34, 330, 560, 620) * wobble(0.34, 19, 0.8), 1, 0.5, 0)


@effect(Level.ACTION, THREE)
def puffer_spit() -> Signal:
    return mix(bubble(620, 0.05, 0.6), after(0.02, 0.8 * whoosh(0.14, 2600, 1400)))


@effect(Level.EVENT)
def puffer_death() -> Signal:
    """A balloon, let go."""
    return washed(620, 0.5 * _raspberry(0.65, 330, 480, 400, 900))
