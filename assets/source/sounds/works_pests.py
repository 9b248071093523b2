"""The Boilerworks' enemies.

The soot bat squeaks, the ember is a struck match with a giggle, and the stoker grunts over iron.
"""

from assets.source.sounds.effect import THREE, TWO, Level, effect
from assets.source.sounds.pests import washed
from assets.source.synth.foley import (
    air,
    clank,
    clatter,
    clinks,
    flames,
    hiss,
    knock,
    squeak,
    thump,
    voice,
    whoosh,
)
from assets.source.synth.signals import Signal, after, glide, mix, series, shaped, wobble

_TUB = 470  # the note that it rings at


def _wings(count: int, gap: float) -> Signal:
    return series(gap, [whoosh(0.05, 1300, 2300)] * count)


def _pipe(seconds: float, vowels: str, *frequencies: float) -> Signal:
    return voice(glide(seconds, *frequencies), vowels, growl=0.2, size=0.55)


def _grunt(seconds: float, vowels: str, *frequencies: float) -> Signal:
    return voice(glide(seconds, *frequencies), vowels, growl=0.6, size=0.85)


@effect(Level.SMALL, TWO)
def soot_bat_flit() -> Signal:
    return mix(0.6 * squeak(0.07, 1700, 2300), after(0.05, _wings(4, 0.08)))


@effect(Level.EVENT)
def soot_bat_windup() -> Signal:
    """A start, and then a shriek that climbs until it lets go."""
    shriek = squeak(0.36, 1500, 1900, 2700) * wobble(0.36, 26, 0.7)
    return mix(0.7 * squeak(0.07, 1300, 2100), after(0.14, shaped(shriek, 0.6, 1, 1.6)))


@effect(Level.ACTION, TWO)
def soot_bat_swoop() -> Signal:
    return whoosh(0.55, 2800, 1700, 1000) * wobble(0.55, 22, 0.45)


@effect(Level.SMALL, TWO)
def soot_bat_puzzled() -> Signal:
    return mix(0.6 * _wings(2, 0.07), after(0.16, squeak(0.17, 1350, 1250, 2000)))


@effect(Level.SMALL, TWO)
def soot_bat_sneeze() -> Signal:
    breaths = series(0.15, [_pipe(0.1, "a", 760, 900), _pipe(0.12, "a", 880, 1150)])
    choo = mix(hiss(0.12, 2200, 5200), after(0.04, _pipe(0.14, "iu", 1300, 760)))
    return mix(0.5 * breaths, after(20 / 60, choo))


@effect(Level.ACTION, THREE)
def soot_bat_bowled() -> Signal:
    return squeak(0.3, 2300, 1700, 1100) * wobble(0.3, 13, 0.6)


@effect(Level.EVENT)
def soot_bat_death() -> Signal:
    """The first three notes of a lullaby."""
    notes = [
        squeak(seconds, note, note) for seconds, note in ((0.1, 1319), (0.1, 1319), (0.34, 1568))
    ]
    return washed(640, 0.4 * series(0.13, notes))


@effect(Level.SMALL, TWO)
def ember_near() -> Signal:
    return series(0.07, [_pipe(0.055, "i", note, 1.1 * note) for note in (900, 1020, 1150)])


@effect(Level.EVENT)
def ember_windup() -> Signal:
    roar = shaped(flames(0.5, 700, 1300, 2600), 0.3, 0.6, 1)
    return mix(roar, 0.45 * _pipe(0.48, "uei", 480, 620, 1100))


@effect(Level.SMALL, THREE)
def ember_hop() -> Signal:
    return mix(
        0.6 * knock(1250), 0.7 * _pipe(0.09, "ui", 700, 1100), 0.5 * whoosh(0.14, 1200, 2200)
    )


@effect(Level.EVENT, TWO)
def ember_douse() -> Signal:
    """A hot pan in the sink, and a small voice left without its fire."""
    return mix(hiss(0.45, 2000, 5000, 0.01), after(0.16, 0.5 * _pipe(0.2, "iu", 1050, 560)))


@effect(Level.EVENT)
def ember_kindle() -> Signal:
    """Three strikes of a match, each keener than the last."""
    strikes = [
        mix(whoosh(0.13, 1800 * rise, 3000 * rise), 0.5 * _pipe(0.12, "u", 560 * rise, 680 * rise))
        for rise in (1, 1.15, 1.35)
    ]
    return series(12 / 60, strikes)


@effect(Level.ACTION, TWO)
def ember_flare() -> Signal:
    return mix(shaped(flames(0.4, 600, 2200, 1300), 0.4, 1, 0.5, 0), 0.4 * thump(0.14, 300, 150))


@effect(Level.ACTION, THREE)
def ember_bowled() -> Signal:
    return mix(clatter(0.22, 5, 1500, 900), 0.6 * _pipe(0.2, "ia", 1200, 700))


@effect(Level.EVENT)
def ember_death() -> Signal:
    """A diamond, tapped."""
    return washed(600, 0.5 * series(0.08, [clank(note, 0.4) for note in (1568, 1976, 2349, 3136)]))


@effect(Level.SMALL, TWO)
def stoker_near() -> Signal:
    """Oi!"""
    return _grunt(0.24, "ooi", 240, 360, 400)


@effect(Level.EVENT)
def stoker_windup() -> Signal:
    scrape = mix(shaped(air(0.2, 1500, 2700, octaves=0.5), 0.5, 1, 0), clatter(0.2, 7, 1100, 1700))
    return mix(after(0.04, scrape), after(0.3, 0.8 * _grunt(0.3, "ue", 200, 240, 340)))


@effect(Level.ACTION, THREE)
def stoker_throw() -> Signal:
    return mix(0.5 * clank(1150, 0.16), _grunt(0.11, "a", 380, 300), whoosh(0.3, 900, 2200))


@effect(Level.SMALL)
def stoker_turn() -> Signal:
    vault = mix(_grunt(0.12, "ua", 250, 420), 0.6 * clatter(0.24, 8, 700, 900))
    return mix(_grunt(0.13, "e", 280, 430), after(0.4, vault))


@effect(Level.ACTION, THREE)
def stoker_hurt() -> Signal:
    return mix(_grunt(0.2, "aou", 450, 260), 0.4 * clatter(0.1, 3, 1300, 1000))


@effect(Level.EVENT)
def stoker_dazed() -> Signal:
    """Over goes the tub."""
    spill = mix(clinks(_TUB, 0, 0.17, 0.28), 0.5 * clatter(0.35, 9, 1500, 900))
    groan = voice(glide(0.45, 440, 250) * wobble(0.45, 9, 0.08), "aou", size=0.85)
    return mix(spill, after(0.14, 0.5 * groan))


@effect(Level.EVENT)
def stoker_death() -> Signal:
    """He sings in the bath."""
    held = voice(glide(0.42, 523, 523) * wobble(0.42, 7, 0.03), "a", size=0.85)
    notes = [_grunt(0.1, "ea", note, note) for note in (330, 392)]
    return washed(440, 0.5 * series(0.12, [*notes, held]))


@effect(Level.SMALL, THREE)
def coal_burst() -> Signal:
    return mix(0.7 * knock(820), clatter(0.14, 5, 2300, 1500), 0.6 * hiss(0.24, 2000, 5000))
