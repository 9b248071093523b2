"""Frost, ice, icicles and gusts, and the slide that smashes."""

import numpy as np

from assets.source.sounds.chimes import run
from assets.source.sounds.effect import FOUR, THREE, TWO, Level, effect
from assets.source.synth.foley import (
    air,
    bubble,
    bubbles,
    clank,
    clatter,
    creak,
    hiss,
    splash,
    thump,
    whoosh,
)
from assets.source.synth.instruments import bell, droplet
from assets.source.synth.oscillators import sine
from assets.source.synth.signals import (
    Signal,
    after,
    faded,
    glide,
    mix,
    normalised,
    series,
    shaped,
    struck,
    wobble,
)
from assets.source.synth.space import in_hall


def tinkle(seconds: float, count: int, start: float, end: float) -> Signal:
    """Shards that land, ever fewer and softer."""
    random = np.random.default_rng([count, round(start)])
    layers = []
    for index, centre in enumerate(np.geomspace(start, end, count)):
        share = (index + random.random()) / count
        shard = clank(centre * 2 ** random.uniform(-0.35, 0.35), 0.14)
        layers.append(after(seconds * share**1.5, shard * (1 - 0.75 * share)))
    return normalised(mix(*layers))


def snap(frequency: float) -> Signal:
    """Ice carries high notes fastest, so a crack in it is heard as a falling chirp."""
    chirp = struck(sine(glide(0.14, 2.4 * frequency, frequency, 0.6 * frequency, 0.5 * frequency)))
    return mix(hiss(0.025, 1200, 4000), 0.7 * chirp)


@effect(Level.SMALL, FOUR)
def ledge_freeze() -> Signal:
    """Short, since a bridge makes ten a second."""
    return mix(0.6 * clatter(0.06, 5, 1700, 2700), after(0.04, 0.8 * clank(1760, 0.13)))


@effect(Level.TEXTURE, THREE)
def ledge_creak() -> Signal:
    return mix(snap(1500), after(0.07, 0.5 * clatter(0.08, 3, 2600, 2200)))


@effect(Level.TEXTURE, FOUR)
def ledge_melt() -> Signal:
    return series(0.06, [bubble(1900, 0.05, 1.5), 0.6 * bubble(1500, 0.06, 1.6)])


@effect(Level.EVENT)
def frost_freeze() -> Signal:
    crust = shaped(clatter(0.5, 26, 1200, 2800), 0.3, 1, 0.5)
    return in_hall(mix(0.6 * crust, after(0.12, 0.6 * run(bell, "D6 E6 A6 D7", 0.09))), 0.6, 0.3)


@effect(Level.ACTION)
def frost_thaw() -> Signal:
    return mix(
        run(droplet, "D6 A5 E5 D5", 0.11), 0.4 * shaped(bubbles(0.6, 12, 2000, 1100), 1, 0.3)
    )


@effect(Level.ACTION, THREE)
def ice_crack() -> Signal:
    groan = 0.35 * creak(0.3, 320, 240)
    return mix(snap(1100), after(0.05, groan), after(0.16, 0.6 * snap(1400)))


@effect(Level.ACTION, TWO)
def ice_sink() -> Signal:
    gulp = mix(0.6 * splash(0.3, 800), 0.5 * bubbles(0.4, 7, 800, 400))
    return mix(snap(800), 0.6 * clatter(0.16, 6, 1400, 800), after(0.08, gulp))


@effect(Level.SMALL, TWO)
def ice_rise() -> Signal:
    return mix(bubble(420, 0.12, 2.6), after(0.07, 0.6 * splash(0.2, 1200)))


@effect(Level.SMALL)
def ice_wall_melt() -> Signal:
    """It lasts as long as the wall does."""
    fizz = shaped(air(1, 2200, 3000) * wobble(1, 31, 0.4), 0.3, 0.6, 1, 0)
    return mix(0.5 * fizz, bubbles(0.95, 14, 1200, 2000))


@effect(Level.HUGE, TWO)
def ice_wall_smash() -> Signal:
    blow = mix(0.8 * thump(0.22, 240, 70), hiss(0.22, 900, 3800), 0.7 * snap(1000))
    blocks = shaped(clatter(0.45, 9, 900, 520), 1, 0.6, 0.2)
    shower = 0.7 * tinkle(0.8, 30, 2100, 1400)
    return in_hall(mix(blow, after(0.03, shower), after(0.15, 0.4 * blocks)), 0.6, 0.25)


@effect(Level.ACTION, TWO)
def icicle_shake() -> Signal:
    """A rattle, the snap as it lets go, and a whistle as it falls."""
    rattle = series(0.055, [clank(note, 0.09) for note in (1750, 1980, 1750, 2100)])
    whistle = shaped(sine(glide(0.3, 2100, 1300)), 0, 0.3, 0)
    return mix(0.8 * rattle, after(0.23, snap(1300)), after(0.26, whistle))


@effect(Level.EVENT, TWO)
def icicle_land() -> Signal:
    """It sticks, and quivers."""
    quiver = clank(880, 0.45) * wobble(0.45, 19, 0.5)
    crunch = mix(0.8 * thump(0.15, 280, 100), 0.8 * hiss(0.09, 900, 3200))
    return mix(crunch, 0.7 * quiver, after(0.04, 0.4 * tinkle(0.25, 7, 2000, 1600)))


@effect(Level.EVENT, TWO)
def icicle_splash() -> Signal:
    return mix(0.7 * bubble(260, 0.16, 2.4), splash(0.45, 950), after(0.25, 0.3 * clank(1320, 0.2)))


@effect(Level.SMALL)
def gust_warn() -> Signal:
    """A whistle in the rigging, which climbs until the wind comes."""
    whistle = air(0.6, 900, 1300, 2000, octaves=0.15) * wobble(0.6, 9, 0.3)
    return shaped(whistle, 0.2, 0.6, 0.8, 1, 0)


@effect(Level.ACTION, TWO)
def gust_blow() -> Signal:
    howl = shaped(air(0.9, 1100, 1700, 1400, 1200, octaves=0.25), 0, 1, 0.6, 0.3, 0)
    return mix(whoosh(0.9, 600, 1900, 1500, 1100), 0.6 * howl)


@effect(Level.TEXTURE, THREE)
def gust_howl() -> Signal:
    # Each rises and falls over two plays' time, so that a long blow is level.
    wind = mix(air(1, 3000, 3600, 3100, octaves=0.7), 0.5 * air(1, 1600, 2000, 1700, octaves=0.2))
    return faded(wind, 0.48, 0.5)


@effect(Level.EVENT)
def slide_fast() -> Signal:
    """A blade drawn."""
    return mix(0.7 * whoosh(0.3, 1200, 3200), after(0.05, 0.7 * run(bell, "A6 D7", 0.05)))


@effect(Level.TEXTURE, THREE)
def skate() -> Signal:
    edge = air(0.34, 3400, 3500, octaves=0.12) * wobble(0.34, 48, 0.4)
    return faded(mix(edge, 0.4 * air(0.34, 3700, 3900, octaves=0.5)), 0.15, 0.18)
