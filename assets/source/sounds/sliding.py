"""The slide, and the wiping that makes a floor slick."""

from assets.source.sounds.chimes import run
from assets.source.sounds.effect import FOUR, THREE, TWO, Level, effect
from assets.source.synth import foley
from assets.source.synth.foley import air, bubble, bubbles, clatter, knock, squeak, thump, whoosh
from assets.source.synth.instruments import bell, droplet, harp
from assets.source.synth.signals import Signal, after, faded, mix, series, shaped, wobble
from assets.source.synth.space import in_hall


def _rub(seconds: float, *frequencies: float) -> Signal:
    """Wet soap sticks and slips many times a second, which is what tells it from a whistle."""
    return squeak(seconds, *frequencies) * wobble(seconds, 68, 0.55)


def _chain(note: str, frequency: float) -> Signal:
    """A squeak that scoops up to a note, and a bell that holds it."""
    scoop = _rub(0.13, 0.6 * frequency, 0.94 * frequency, frequency)
    spray = 0.4 * whoosh(0.24, 1.5 * frequency, 2.6 * frequency)
    return mix(scoop, spray, after(0.07, 0.5 * run(bell, note, 0.1)))


@effect(Level.ACTION, FOUR)
def slide() -> Signal:
    """The slap of his belly, the squeak, and suds that fizz for as long as he skids."""
    slap = mix(0.5 * thump(0.08, 340, 170), 0.5 * foley.splash(0.09, 1100))
    suds = mix(shaped(air(0.34, 3000, 1700), 0.3, 0.3, 0), 0.2 * bubbles(0.3, 7, 2000, 1200))
    return mix(slap, after(0.015, _rub(0.21, 950, 1750, 2000, 1800)), after(0.04, suds))


@effect(Level.ACTION)
def slide_chain1() -> Signal:
    return _chain("D6", 1175)


@effect(Level.ACTION)
def slide_chain2() -> Signal:
    return _chain("F#6", 1480)


@effect(Level.ACTION)
def slide_chain3() -> Signal:
    return mix(_chain("A6", 1760), after(0.15, 0.35 * run(bell, "D7", 0.1)))


@effect(Level.ACTION, THREE)
def slide_jump() -> Signal:
    """Soap shot from a fist."""
    return mix(
        0.8 * bubble(430, 0.07, 2.8),
        after(0.02, 0.7 * squeak(0.17, 700, 1500, 2300)),
        0.55 * whoosh(0.34, 1300, 3200, 2400),
    )


@effect(Level.TEXTURE, FOUR)
def glide() -> Signal:
    # Each swish rises and falls over two plays' time, so that a long glide is level.
    swish = faded(air(0.34, 2800, 3200, 2800, octaves=0.8), 0.15, 0.18)
    return mix(swish, 0.22 * bubbles(0.26, 4, 2000, 2600))


@effect(Level.EVENT, TWO)
def bowl() -> Signal:
    """One skittle struck squarely, and the others after it."""
    strike = mix(knock(640), 0.6 * knock(1010), 0.5 * thump(0.12, 280, 130))
    return mix(strike, after(0.05, 0.6 * shaped(clatter(0.22, 6, 1150, 720), 1, 0.6, 0.2)))


@effect(Level.TEXTURE, FOUR)
def wipe() -> Signal:
    return mix(_rub(0.085, 1900, 2500, 2650), 0.15 * whoosh(0.08, 2800, 3600))


@effect(Level.ACTION, (-2, 0, 5))
def gleam() -> Signal:
    ting = after(0.05, run(bell, "B6", 0.2))
    return in_hall(mix(0.35 * squeak(0.06, 1500, 1976), ting), 0.6, 0.3)


@effect(Level.HUGE)
def spotless() -> Signal:
    """Three rubs of a cloth, and everything sparkles."""
    polish = series(0.11, [_rub(0.09, 0.75 * top, top) for top in (1175, 1480, 1760)])
    sweep = mix(0.6 * run(harp, "D4 A4 D5 F#5 A5", 0.04), 0.3 * whoosh(0.9, 2500, 5000))
    stars = mix(run(bell, "D6 F#6 A6 B6 A6 D7", 0.085), 0.4 * run(droplet, "D5 A5 D6", 0.17))
    return in_hall(mix(0.7 * polish, after(0.33, sweep), after(0.45, stars)), 1.1)
