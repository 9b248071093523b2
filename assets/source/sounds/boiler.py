"""The Boiler: a copper drum, two whistles, and a colonel's throat. It is tuned to B flat minor.

Each wind-up has a gesture of its own: a scraping shovel for the coals, a wheel that gathers speed,
a bellows for the flame, three creaks for the stomp, a kettle for the eruption, and "ah, ah".
"""

from assets.source.sounds.chimes import run
from assets.source.sounds.effect import THREE, Level, effect
from assets.source.synth.foley import (
    air,
    bubbles,
    clank,
    clatter,
    clinks,
    creak,
    flames,
    hiss,
    knock,
    roar,
    rumble,
    squeak,
    thump,
    voice,
    whoosh,
)
from assets.source.synth.instruments import bell, calliope, harp
from assets.source.synth.signals import Signal, after, glide, mix, series, shaped, wobble
from assets.source.synth.space import in_hall


def _drum(seconds: float) -> Signal:
    return mix(0.7 * thump(seconds, 190, 58), clank(233, seconds), 0.6 * clank(554, seconds))


def _throat(seconds: float, vowels: str, *frequencies: float) -> Signal:
    return voice(glide(seconds, *frequencies) * wobble(seconds, 9, 0.03), vowels, growl=0.4)


def _steam(seconds: float, *levels: float) -> Signal:
    return shaped(air(seconds, 2400, 3200, 2200, octaves=0.9), *levels)


def _whistles(seconds: float) -> Signal:
    return mix(calliope(698, seconds), calliope(831, seconds), 0.5 * _steam(seconds, 1, 0.6, 0.2))


def _backfire() -> Signal:
    """A gulp, a bang, and loose rivets coming down."""
    bang = mix(_drum(0.6), hiss(0.3, 500, 3000), 0.7 * rumble(0.7, 1, 0.5, 0))
    rivets = mix(clinks(1397, 0, 0.13, 0.22), after(0.1, clinks(1109, 0, 0.15, 0.26)))
    return mix(0.7 * thump(0.09, 520, 170), after(0.07, bang), after(0.45, 0.4 * rivets))


def _bellow() -> Signal:
    return mix(roar(0.8, "oaau", 104, 156, 147, 87), 0.45 * _whistles(0.6))


@effect(Level.HUGE)
def boiler_enter() -> Signal:
    """Two blinks, and the pressure mounts."""
    blinks = mix(after(0.27, clank(1109, 0.1)), after(0.58, clank(1245, 0.1)))
    mounting = after(0.7, shaped(squeak(0.55, 500, 1300), 0.2, 0.7))
    return in_hall(mix(0.5 * blinks, 0.5 * mounting, after(1.3, _bellow())), 0.6)


@effect(Level.HUGE)
def boiler_fume() -> Signal:
    seething = after(1.1, shaped(bubbles(0.7, 26, 250, 700), 0.3, 0.6))
    return in_hall(mix(_backfire(), seething, after(1.9, _bellow())), 0.6)


@effect(Level.HUGE)
def boiler_tower() -> Signal:
    jacks = [mix(clank(pitch, 0.2), 0.5 * _steam(0.16, 1, 0)) for pitch in (349, 440, 523)]
    return in_hall(
        mix(_backfire(), after(1.43, 0.7 * series(0.27, jacks)), after(2.05, _bellow())), 0.6
    )


@effect(Level.HUGE)
def boiler_backfire() -> Signal:
    return mix(_backfire(), after(0.4, 0.45 * _throat(0.6, "ouou", 260, 190, 230, 140)))


@effect(Level.HUGE)
def boiler_death() -> Signal:
    """It comes to the boil at last, and the tea bell rings."""
    kettle = after(0.9, 0.5 * shaped(squeak(0.9, 700, 1200, 1865), 0.2, 0.7, 1))
    served = mix(0.6 * run(harp, "Bb4 D5 F5 Bb5", 0.08), after(0.36, run(bell, "Bb5", 0.5)))
    return in_hall(mix(_backfire(), kettle, after(1.8, _drum(0.4)), after(2.1, 0.7 * served)), 0.6)


@effect(Level.EVENT)
def boiler_gasp() -> Signal:
    """The crack of a good hit, and the whistle of a thing that goes up and comes down."""
    crack = mix(knock(880), clank(1397, 0.2), 0.6 * thump(0.12, 300, 120))
    return mix(crack, after(0.05, 0.45 * squeak(0.62, 900, 1900, 2000, 1500, 700)))


@effect(Level.EVENT)
def boiler_hiccup() -> Signal:
    return mix(0.7 * clinks(698, 0, 0.05, 0.09), after(0.1, _throat(0.12, "ui", 220, 440)))


@effect(Level.EVENT)
def boiler_splutter() -> Signal:
    coughs = series(0.2, [_throat(0.13, "ao", pitch, 0.7 * pitch) for pitch in (200, 180, 150)])
    return mix(_steam(0.7, 1, 0.5, 0), after(0.12, coughs))


@effect(Level.EVENT)
def boiler_spit_windup() -> Signal:
    scoop = mix(shaped(creak(0.3, 500, 900), 0.5, 1, 0.2), clatter(0.34, 9, 900, 600))
    return mix(scoop, after(0.42, scoop), after(0.8, 0.7 * clank(466, 0.16)))


@effect(Level.ACTION)
def boiler_spit() -> Signal:
    return series(
        0.5,
        [mix(thump(0.1, pitch, 160), 0.6 * whoosh(0.14, 900, 1800)) for pitch in (620, 554, 466)],
    )


@effect(Level.EVENT)
def boiler_bowl_windup() -> Signal:
    turns = ((0, 600), (0.3, 750), (0.52, 950), (0.68, 1200), (0.8, 1500))
    return mix(*(after(at, whoosh(0.18, pitch, 1.6 * pitch, pitch)) for at, pitch in turns))


@effect(Level.ACTION)
def boiler_bowl() -> Signal:
    return mix(0.7 * clank(349, 0.2), shaped(flames(0.7, 1100, 700), 1, 0.6, 0))


@effect(Level.EVENT)
def boiler_breathe_windup() -> Signal:
    return shaped(air(0.95, 400, 800, 2000, octaves=0.5), 0.4, 0.7, 1, 0.3)


@effect(Level.EVENT)
def boiler_breathe() -> Signal:
    return shaped(mix(flames(0.7, 700, 1300, 800), 0.4 * _throat(0.7, "ao", 130, 110)), 1, 0.9, 0)


@effect(Level.EVENT)
def boiler_stomp_windup() -> Signal:
    springs = series(0.2, [creak(0.16, pitch, 0.8 * pitch) for pitch in (520, 440, 370)])
    return mix(springs, after(0.63, _throat(0.2, "ua", 150, 280)))


@effect(Level.HUGE)
def boiler_stomp() -> Signal:
    return mix(
        _drum(0.6), 0.6 * rumble(0.7, 1, 0.5, 0), after(0.15, 0.3 * clatter(0.5, 12, 1500, 900))
    )


@effect(Level.EVENT)
def boiler_erupt_windup() -> Signal:
    kettle = squeak(0.95, 800, 1100, 1700) * wobble(0.95, 14, 0.4)
    return mix(shaped(kettle, 0.3, 0.7, 1), 0.5 * clatter(0.9, 16, 400, 800))


@effect(Level.HUGE)
def boiler_erupt() -> Signal:
    return mix(
        series(0.05, [thump(0.14, 700 - 60 * n, 150) for n in range(5)]), 0.6 * _whistles(0.45)
    )


@effect(Level.EVENT)
def boiler_sneeze_windup() -> Signal:
    return mix(0.7 * _throat(0.3, "aa", 175, 220), after(0.48, _throat(0.46, "aa", 220, 349)))


@effect(Level.HUGE)
def boiler_sneeze() -> Signal:
    choo = mix(hiss(0.16, 1800, 4200), after(0.07, _throat(0.36, "uu", 370, 150)))
    return mix(choo, 0.6 * _drum(0.3), after(0.08, 0.5 * _whistles(0.25)))


@effect(Level.EVENT)
def boiler_snuff_windup() -> Signal:
    return series(0.14, [_throat(0.1, "ee", pitch, 0.9 * pitch) for pitch in (233, 208, 185)])


@effect(Level.EVENT)
def boiler_snuff() -> Signal:
    return mix(whoosh(0.5, 1600, 900, 400), 0.6 * thump(0.15, 300, 110))


@effect(Level.SMALL)
def sootfall_burst() -> Signal:
    return mix(thump(0.14, 320, 120), 0.6 * hiss(0.2, 700, 2400))


@effect(Level.SMALL, THREE)
def voice_boiler() -> Signal:
    return mix(voice(glide(0.11, 139, 110), "oa", growl=0.5), 0.3 * clank(466, 0.09))


@effect(Level.SMALL, THREE)
def voice_bright_boiler() -> Signal:
    return mix(voice(glide(0.1, 208, 247), "ou"), 0.25 * squeak(0.08, 1245, 1397))
