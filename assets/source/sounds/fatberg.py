"""The Fatberg: a throat the size of a cellar, wet slaps, and ice. It is tuned to D minor.

Each wind-up has a gesture of its own: a groan that rises with the fist, a scrape for the sweep, a
rattle of boots, a hawking, a gnat's whine, chattering teeth, a squeeze, a burner and a gurgle.
"""

from assets.source.sounds.chimes import run
from assets.source.sounds.effect import THREE, Level, effect
from assets.source.synth.foley import (
    air,
    bubble,
    bubbles,
    clatter,
    clinks,
    creak,
    flames,
    hiss,
    knock,
    roar,
    rumble,
    splash,
    splat,
    squeak,
    squelch,
    thump,
    voice,
    whoosh,
)
from assets.source.synth.instruments import bell, harp, tuba
from assets.source.synth.signals import Signal, after, glide, mix, series, shaped, wobble
from assets.source.synth.space import in_hall


def _throat(seconds: float, vowels: str, *frequencies: float) -> Signal:
    pitch = glide(seconds, *frequencies) * wobble(seconds, 6, 0.05)
    return voice(pitch, vowels, growl=0.55, size=1.2)


def _bellow(seconds: float = 0.8) -> Signal:
    return roar(seconds, "oaao", 73, 110, 104, 65)


def _honk() -> Signal:
    """Its nose is a foghorn."""
    return mix(tuba(147, 0.34), tuba(208, 0.34), 0.7 * splat(0.2, 420))


def _blow(seconds: float) -> Signal:
    return mix(thump(seconds, 170, 50), 0.7 * splat(0.25, 360), 0.6 * rumble(seconds, 1, 0.4, 0))


def _heartbeat() -> Signal:
    return mix(thump(0.14, 220, 90), after(0.16, thump(0.18, 180, 70)))


@effect(Level.HUGE)
def fatberg_enter() -> Signal:
    """A snort, the sea running off it, and its opinion of him."""
    surfacing = mix(rumble(1.0, 0.3, 1, 0.2), 0.6 * splash(1.0, 700))
    snort = 0.5 * _throat(0.22, "uo", 80, 130)
    return mix(after(0.2, snort), after(0.93, 0.7 * surfacing), after(2.06, _bellow()))


@effect(Level.HUGE)
def fatberg_glower() -> Signal:
    chuckle = series(0.22, [_throat(0.16, "uo", pitch, 0.8 * pitch) for pitch in (131, 117, 98)])
    return mix(0.7 * chuckle, after(1.5, _bellow()))


@effect(Level.HUGE)
def fatberg_rear() -> Signal:
    """It goes on coming up."""
    rising = mix(rumble(1.9, 0.5, 1, 1, 0), 0.7 * _throat(1.9, "uooa", 55, 73, 110, 147))
    return mix(_honk(), after(0.83, mix(rising, 0.4 * splash(1.6, 600))))


@effect(Level.HUGE)
def fatberg_gape() -> Signal:
    """A long breath in, teeth, a gulp, and a knight going down."""
    breath = shaped(air(0.9, 300, 700, 1900, octaves=0.6), 0.2, 0.6, 1)
    gulp = mix(knock(330), _blow(0.3), after(0.22, bubble(130, 0.25, 2.6)))
    fall = 0.3 * squeak(0.9, 1700, 1100, 500)
    return mix(_honk(), after(0.7, 0.7 * breath), after(1.6, gulp), after(2.0, fall))


@effect(Level.HUGE)
def fatberg_death() -> Signal:
    """It fizzes, pops him out, and comes up squeaky clean."""
    fizz = shaped(mix(bubbles(1.7, 70, 200, 1500), 0.3 * air(1.7, 900, 3200)), 0.3, 0.7, 1)
    clean = mix(run(harp, "D4 F#4 A4 D5 F#5 A5", 0.09), after(0.56, run(bell, "D6", 0.5)))
    pop = mix(thump(0.1, 700, 200), bubble(330, 0.16, 3))
    return in_hall(
        mix(_blow(0.4), after(0.25, 0.7 * fizz), after(2, pop), after(2.5, 0.6 * clean)), 0.5
    )


@effect(Level.HUGE)
def fatberg_ouch() -> Signal:
    return mix(_honk(), after(0.36, 0.6 * _throat(0.5, "aou", 196, 165, 98)))


@effect(Level.HUGE)
def fatberg_belch() -> Signal:
    burp = _throat(0.7, "uoao", 82, 69, 87, 55) * wobble(0.7, 27, 0.7)
    return mix(_blow(0.3), after(0.3, 0.5 * _heartbeat()), after(0.8, burp))


@effect(Level.EVENT)
def fatberg_stuck() -> Signal:
    rime = mix(clatter(0.4, 14, 1500, 3200), 0.5 * creak(0.4, 700, 1400))
    return mix(after(0.1, 0.7 * rime), after(0.5, _throat(0.36, "uo", 98, 165)))


@effect(Level.HUGE)
def fatberg_dazed() -> Signal:
    smash = mix(hiss(0.3, 1500, 6000), clatter(0.45, 16, 2800, 1200), 0.7 * thump(0.2, 300, 90))
    stars = mix(clinks(1760, 0, 0.16, 0.32), after(0.08, clinks(2349, 0, 0.16, 0.32)))
    return mix(
        smash, after(0.12, 0.8 * _throat(0.6, "aaou", 147, 233, 175, 98)), after(0.6, 0.3 * stars)
    )


@effect(Level.EVENT)
def fatberg_slam_windup() -> Signal:
    return shaped(_throat(1.0, "uuoa", 73, 87, 117, 175), 0.4, 0.7, 1)


@effect(Level.HUGE)
def fatberg_slam() -> Signal:
    return mix(
        0.4 * whoosh(0.1, 1500, 600), after(0.1, mix(_blow(0.45), 0.5 * hiss(0.2, 1200, 4000)))
    )


@effect(Level.EVENT)
def fatberg_sweep_windup() -> Signal:
    return series(
        0.24, [shaped(creak(0.2, pitch, 1.5 * pitch), 0.5, 1, 0.2) for pitch in (440, 587, 784)]
    )


@effect(Level.ACTION)
def fatberg_sweep() -> Signal:
    return shaped(mix(air(1.4, 700, 2200, 900), 0.4 * clatter(1.4, 22, 1800, 1300)), 0.6, 1, 0.7, 0)


@effect(Level.EVENT)
def fatberg_spit_windup() -> Signal:
    return mix(clatter(0.62, 9, 260, 420), 0.5 * squelch(0.62, 300, 520, 340, 600))


@effect(Level.ACTION)
def fatberg_spit() -> Signal:
    return series(
        0.4, [mix(thump(0.1, pitch, 130), 0.6 * splat(0.12, 800)) for pitch in (440, 587, 392)]
    )


@effect(Level.EVENT)
def fatberg_gob_windup() -> Signal:
    return shaped(air(0.66, 500, 900, 1500, octaves=0.5) * wobble(0.66, 31, 0.9), 0.4, 0.8, 1)


@effect(Level.ACTION)
def fatberg_gob() -> Signal:
    return mix(splat(0.25, 520), 0.7 * _throat(0.2, "ou", 196, 110))


@effect(Level.EVENT)
def fatberg_swat_windup() -> Signal:
    return shaped(voice(glide(1.1, 440, 523, 466, 698) * wobble(1.1, 9, 0.05), "ii"), 0.4, 0.7, 1)


@effect(Level.HUGE)
def fatberg_swat() -> Signal:
    slap = mix(hiss(0.09, 900, 4500), _blow(0.3))
    return mix(after(0.06, slap), after(0.3, 0.5 * _throat(0.2, "ou", 220, 147)))


@effect(Level.EVENT)
def fatberg_shudder_windup() -> Signal:
    return series(0.06, [knock(700 + 150 * (n % 2)) for n in range(9)])


@effect(Level.EVENT)
def fatberg_shudder() -> Signal:
    return _throat(0.6, "uouo", 131, 110, 87) * wobble(0.6, 15, 0.9)


@effect(Level.EVENT)
def fatberg_prod_windup() -> Signal:
    return mix(squelch(0.9, 900, 500, 700, 300), 0.4 * squeak(0.9, 900, 600, 400))


@effect(Level.HUGE)
def fatberg_prod() -> Signal:
    return after(0.1, mix(_blow(0.45), 0.6 * splash(0.4, 600)))


@effect(Level.EVENT)
def fatberg_heartburn_windup() -> Signal:
    return mix(series(0.36, [_heartbeat()] * 2), 0.6 * shaped(flames(0.76, 500, 1300), 0.2, 1))


@effect(Level.ACTION)
def fatberg_heartburn() -> Signal:
    return mix(shaped(flames(0.5, 1400, 600), 1, 0.6, 0), 0.6 * thump(0.14, 330, 110))


@effect(Level.EVENT)
def fatberg_squirt_windup() -> Signal:
    return shaped(bubbles(0.66, 18, 160, 620), 0.5, 1)


@effect(Level.ACTION)
def fatberg_squirt() -> Signal:
    return mix(squelch(0.25, 1200, 400), 0.6 * splat(0.2, 660))


@effect(Level.SMALL)
def grease_puddle() -> Signal:
    return mix(splat(0.14, 480), after(0.05, 0.3 * hiss(0.16, 1500, 4000)))


@effect(Level.SMALL, THREE)
def voice_fatberg() -> Signal:
    return mix(_throat(0.14, "oa", 87, 69), 0.35 * bubble(170, 0.1))


@effect(Level.SMALL, THREE)
def voice_soapberg() -> Signal:
    return mix(voice(glide(0.12, 147, 185), "ou", size=1.15), 0.35 * bubble(520, 0.08))
