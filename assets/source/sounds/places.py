"""The level itself: cleaning, doors, levers and things to find."""

from assets.source.music import theme
from assets.source.sounds.chimes import run, tune
from assets.source.sounds.effect import Level, effect
from assets.source.synth import foley
from assets.source.synth.foley import (
    air,
    bubbles,
    clank,
    creak,
    hiss,
    knock,
    rumble,
    squeak,
    thump,
    whoosh,
)
from assets.source.synth.instruments import (
    bell,
    clarinet,
    droplet,
    harp,
    lead,
)
from assets.source.synth.oscillators import NASAL, tone
from assets.source.synth.signals import (
    Signal,
    after,
    glide,
    mix,
    series,
    shaped,
)
from assets.source.synth.space import in_hall


def _quack(seconds: float, *frequencies: float) -> Signal:
    return shaped(tone(glide(seconds, *frequencies), NASAL, 3200), 0.5, 1, 0.9, 0.2)


@effect(Level.EVENT)
def wave() -> Signal:
    surf = whoosh(1.0, 600, 2200, 3800, 4500)
    sparkle = run(bell, "D5 F#5 A5 B5 D6 E6 F#6 A6", 0.055)
    foam = shaped(bubbles(0.9, 30, 900, 3200), 0.5, 1, 0.2)
    return in_hall(mix(surf, 0.3 * after(0.06, sparkle), 0.3 * foam), 0.9)


@effect(Level.HUGE)
def cleared() -> Signal:
    flourish = mix(tune(lead, theme.FLOURISH, 1.9), 0.45 * tune(bell, theme.FLOURISH, 1.9, 1))
    shower = mix(0.4 * run(harp, "D4 A4 D5 F#5 A5 D6 F#6 A6", 0.05), 0.5 * whoosh(1.0, 2500, 5500))
    # It waits for the last blow and its wave, which sound on the same tick, to pass their peak.
    lead_in = shaped(bubbles(0.5, 14, 600, 1800), 0.1, 0.6, 0.3)
    return in_hall(mix(lead_in, after(0.5, flourish), after(1.45, shower)), 1.2)


@effect(Level.ACTION)
def refused() -> Signal:
    """A locked door rattles."""
    rattle = series(
        0.075, [mix(knock(330), 0.4 * clank(620, 0.1)) * force for force in (1, 0.6, 0.8)]
    )
    return mix(rattle, after(0.2, 0.5 * run(clarinet, "F4 D4", 0.13)))


@effect(Level.EVENT)
def door() -> Signal:
    latch = series(0.07, [clank(1100, 0.1), knock(480)])
    hinge = creak(0.42, 210, 300, 270, 390)
    welcome = after(0.42, 0.45 * run(bell, "A5 D6", 0.1))
    return in_hall(mix(latch, after(0.12, shaped(hinge, 0.1, 0.45, 0.35, 0)), welcome), 0.7)


@effect(Level.EVENT)
def lever() -> Signal:
    ratchet = series(0.055, [0.55 * knock(700 + 70 * tooth) for tooth in range(5)])
    clunk = mix(0.7 * thump(0.3, 220, 80), clank(294, 0.6), 0.4 * hiss(0.05, 800, 3000))
    return in_hall(mix(ratchet, after(0.31, clunk)), 0.9)


@effect(Level.HUGE)
def waterfall() -> Signal:
    torrent = shaped(air(3, 500, 1700, 1500, 1300, 1100, octaves=2.4), 0.3, 1, 1, 0.8, 0.6, 0.3, 0)
    foam = shaped(bubbles(2.8, 170, 550, 1700), 0.7, 1, 0.7, 0.1)
    burst = mix(thump(0.5, 190, 60), foley.splash(0.7, 800))
    sparkle = after(0.5, run(bell, "D5 A5 D6 E6 F#6 B6 A6", 0.16))
    return mix(0.5 * burst, torrent, 0.45 * foam, 0.4 * rumble(3, 1, 0.7, 0), 0.12 * sparkle)


@effect(Level.EVENT)
def checkpoint() -> Signal:
    tap = mix(0.4 * squeak(0.09, 1500, 2000), after(0.06, 0.5 * foley.splash(0.4, 1300)))
    return in_hall(mix(tap, after(0.1, 0.6 * run(bell, "D6 A5 D6 E6 F#6", 0.085))), 0.8)


@effect(Level.EVENT, (-5, -2, 0))
def duck() -> Signal:
    squeeze = series(0.15, [_quack(0.13, 1000, 1500, 1400), _quack(0.19, 1650, 1550, 1050)])
    return in_hall(mix(squeeze, after(0.32, 0.5 * run(bell, "A6 B6 E7", 0.075))), 0.6, 0.25)


@effect(Level.SMALL)
def sign() -> Signal:
    return mix(0.6 * knock(590), after(0.04, run(droplet, "A5 B5", 0.06)))
