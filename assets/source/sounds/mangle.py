"""The Mangle: a ratchet, wet cloth, and a deep throat with a sock in it.

Each wind-up has a gesture of its own: three gulps for the socks, a long drawn breath of cloth for
the whip, a rising whistle for the twirl, a wooden roll for the bundle, a rattling tub for the
stomp, and a ratchet that quickens for the spin.
"""

from assets.source.sounds.chimes import run
from assets.source.sounds.effect import THREE, Level, effect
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
from assets.source.synth.instruments import bell, harp, marimba
from assets.source.synth.signals import Signal, after, glide, mix, series, shaped, wobble
from assets.source.synth.space import in_hall


def _ratchet(seconds: float, teeth: int, start: float, end: float, haste: float = 1) -> Signal:
    """With `haste` under 1, the clicks come ever closer."""
    shares = (tooth / teeth for tooth in range(teeth))
    clicks = ((seconds * share**haste, start + (end - start) * share) for share in shares)
    return mix(
        *(after(at, mix(clank(pitch, 0.06), 0.6 * knock(pitch / 2))) for at, pitch in clicks)
    )


def _groan(seconds: float, vowels: str, *frequencies: float) -> Signal:
    return voice(glide(seconds, *frequencies) * wobble(seconds, 7, 0.03), vowels, growl=0.5)


def _flap(frequency: float) -> Signal:
    return mix(whoosh(0.14, frequency, 2 * frequency), after(0.03, 0.5 * thump(0.08, 320, 170)))


def _tub(seconds: float) -> Signal:
    return mix(0.6 * thump(seconds, 200, 70), clank(294, seconds), 0.6 * clank(466, seconds))


def _wringing(seconds: float) -> Signal:
    twist = shaped(creak(seconds, 170, 330, 520), 0.4, 0.8, 0.6)
    gush = shaped(air(seconds, 900, 2200, 1500, octaves=1.4), 0.2, 0.6, 0.4, 0)
    yelp = _groan(seconds, "oaei", 150, 260, 420, 560)
    return mix(0.6 * twist, gush, 0.7 * yelp, 0.4 * bubbles(seconds, 22, 500, 1800))


@effect(Level.HUGE)
def mangle_enter() -> Signal:
    """Its crank turns over like a cold engine, and catches."""
    bellow = mix(roar(0.9, "oaau", 95, 150, 135, 80), 0.6 * _tub(0.4))
    starting = mix(_ratchet(1, 12, 520, 900, 0.6), 0.5 * rumble(1.2, 0.2, 1, 0.4))
    return in_hall(mix(0.7 * starting, after(1.05, bellow)), 0.7)


@effect(Level.HUGE)
def mangle_hoist() -> Signal:
    pegs = after(0.45, series(0.09, [knock(pitch) for pitch in (780, 880, 990)]))
    raising = mix(series(0.13, [_flap(pitch) for pitch in (500, 650, 800)]), 0.7 * pegs)
    return in_hall(mix(_wringing(0.8), after(1.6, raising)), 0.6)


@effect(Level.HUGE)
def mangle_rage() -> Signal:
    fury = mix(0.5 * _ratchet(0.7, 16, 700, 1500), roar(0.8, "aaeo", 120, 190, 210, 110))
    return in_hall(mix(_wringing(0.8), after(1.6, fury)), 0.6)


@effect(Level.HUGE)
def mangle_wrung() -> Signal:
    return mix(splash(0.4, 1200), _wringing(0.95), after(1, 0.5 * squeak(0.14, 900, 1500)))


@effect(Level.HUGE)
def mangle_death() -> Signal:
    """The last drop, a great lather, and the ping of a finished wash."""
    lather = shaped(bubbles(1.2, 50, 400, 2000), 0.3, 0.8, 0.3)
    done = mix(0.6 * run(harp, "D5 F#5 A5 D6", 0.08), after(0.36, run(bell, "D6", 0.5)))
    return in_hall(mix(_wringing(1.2), after(1.1, 0.7 * lather), after(2.2, 0.7 * done)), 0.7)


@effect(Level.EVENT)
def mangle_sag() -> Signal:
    flop = mix(splat(0.4, 420), 0.7 * splash(0.5, 900), 0.5 * thump(0.3, 170, 60))
    return mix(_groan(0.6, "aou", 260, 190, 95), after(0.28, flop))


@effect(Level.EVENT)
def mangle_rise() -> Signal:
    """It shakes itself like a dog."""
    shaking = series(0.11, [mix(_flap(700 + 90 * n), 0.4 * splash(0.12, 1500)) for n in range(5)])
    return mix(0.6 * _groan(0.4, "uo", 110, 170), after(0.15, shaking))


@effect(Level.EVENT)
def mangle_dizzy() -> Signal:
    return mix(_tub(0.3), after(0.1, 0.7 * _ratchet(0.7, 7, 1100, 560, 1.6)))


@effect(Level.SMALL)
def mangle_walk() -> Signal:
    return mix(_tub(0.16), after(0.2, squelch(0.2, 450, 800)))


@effect(Level.EVENT)
def mangle_socks_windup() -> Signal:
    gulps = [
        mix(bubble(pitch, 0.14, 2.4), 0.6 * squelch(0.14, 2 * pitch, 3 * pitch))
        for pitch in (330, 415, 520)
    ]
    return series(0.2, gulps)


@effect(Level.ACTION)
def mangle_socks() -> Signal:
    return series(
        0.3, [mix(bubble(pitch, 0.07, 3), 0.7 * _flap(2 * pitch)) for pitch in (520, 470, 420)]
    )


@effect(Level.EVENT)
def mangle_whip_windup() -> Signal:
    drawn = shaped(air(0.7, 600, 1300, 3000, octaves=0.5), 0.3, 0.7, 1, 0.2)
    return mix(drawn, 0.5 * shaped(creak(0.7, 300, 620), 0.2, 0.8, 0.3))


@effect(Level.EVENT)
def mangle_whip() -> Signal:
    crack = mix(hiss(0.12, 1200, 4200), knock(1050), 0.7 * splash(0.25, 1700))
    return mix(0.6 * whoosh(0.1, 900, 2600), after(0.05, crack))


@effect(Level.EVENT)
def mangle_twirl_windup() -> Signal:
    return shaped(squeak(0.7, 620, 900, 780, 1250, 1080, 1750), 0.5, 0.8, 1)


@effect(Level.ACTION)
def mangle_twirl() -> Signal:
    return series(0.125, [whoosh(0.2, 800, 2100, 1000) * force for force in (0.8, 1, 1, 1, 0.7)])


@effect(Level.EVENT)
def mangle_bowl_windup() -> Signal:
    return mix(run(marimba, "D5 A4 F4 D4 A4 F4 D4", 0.09), 0.4 * clatter(0.6, 10, 700, 400))


@effect(Level.ACTION)
def mangle_bowl() -> Signal:
    rolling = shaped(clatter(0.6, 14, 520, 380), 0.8, 0.5, 0.1)
    return mix(_flap(450), after(0.06, mix(0.6 * thump(0.2, 220, 110), rolling)))


@effect(Level.EVENT)
def mangle_stomp_windup() -> Signal:
    return mix(0.7 * clinks(587, 0, 0.12, 0.2, 0.34), _groan(0.8, "uuo", 110, 150, 250))


@effect(Level.HUGE)
def mangle_stomp() -> Signal:
    return mix(_tub(0.6), 0.6 * rumble(0.7, 1, 0.5, 0), 0.5 * whoosh(0.6, 1400, 700))


@effect(Level.EVENT)
def mangle_spin_windup() -> Signal:
    return _ratchet(0.92, 18, 620, 1500, 0.6)


@effect(Level.EVENT)
def mangle_spin() -> Signal:
    gale = air(1.3, 600, 1300, 1500, 900, octaves=0.7) * wobble(1.3, 10, 0.7)
    return shaped(mix(gale, 0.4 * _groan(1.3, "oeeo", 180, 300, 320, 200)), 0.7, 1, 0.8, 0)


@effect(Level.SMALL, THREE)
def voice_mangle() -> Signal:
    return mix(voice(glide(0.12, 150, 120), "ao", growl=0.45), 0.25 * clank(620, 0.08))


@effect(Level.SMALL, THREE)
def voice_fresh_linen() -> Signal:
    return voice(glide(0.085, 270, 320), "uo")
