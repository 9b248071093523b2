"""Diving and floating, and the Marsh's pools, valves, lily pads and currents."""

from assets.source.sounds.chimes import run
from assets.source.sounds.effect import FOUR, THREE, TWO, Level, effect
from assets.source.synth.foley import (
    air,
    bubble,
    bubbles,
    clank,
    creak,
    knock,
    splash,
    squeak,
    squelch,
    thump,
    whoosh,
)
from assets.source.synth.instruments import bell, droplet, harp
from assets.source.synth.oscillators import sine
from assets.source.synth.signals import (
    Signal,
    after,
    faded,
    glide,
    mix,
    series,
    shaped,
    wobble,
)
from assets.source.synth.space import in_hall


@effect(Level.ACTION, THREE)
def plunge() -> Signal:
    """A slap, the gulp of the hole closing, and bubbles that sink with him."""
    gulp = mix(thump(0.2, 420, 130), after(0.05, 0.8 * bubble(240, 0.14, 2.2)))
    return mix(0.8 * splash(0.3, 1400), gulp, after(0.1, 0.35 * bubbles(0.3, 9, 900, 380)))


def _thwop(note: str, frequency: float, seconds: float) -> Signal:
    """Suction, a cork that swoops up to the note, and the drops that follow him."""
    pitch = glide(seconds, frequency / 4, frequency / 1.7, frequency / 1.1, frequency)
    cork = faded(shaped(sine(pitch) + 0.25 * sine(2 * pitch), 0.7, 1, 0.8, 0.3), 0.004, 0.03)
    rain = mix(0.3 * splash(2.4 * seconds, 1900), 0.45 * run(droplet, note, 0.1))
    suck = 0.35 * whoosh(0.07, 500, 1400)
    return mix(suck, after(0.025, mix(cork, 0.5 * thump(0.07, 260, 140))), after(seconds, rain))


# Each pop is a step higher than the last, so a chain of pools plays an arpeggio.


@effect(Level.ACTION)
def pop0() -> Signal:
    return _thwop("D5", 587, 0.11)


@effect(Level.ACTION)
def pop1() -> Signal:
    return _thwop("F#5", 740, 0.13)


@effect(Level.EVENT)
def pop2() -> Signal:
    return _thwop("A5", 880, 0.16)


@effect(Level.EVENT)
def pop3() -> Signal:
    return mix(_thwop("D6", 1175, 0.19), after(0.26, 0.25 * run(bell, "F#6 A6", 0.07)))


@effect(Level.SMALL, THREE)
def plop() -> Signal:
    return mix(bubble(430, 0.1, 2.4), 0.55 * splash(0.22, 1500))


@effect(Level.TEXTURE, FOUR)
def paddle() -> Signal:
    return mix(whoosh(0.16, 2400, 3600), after(0.04, 0.5 * bubble(2000, 0.05)))


@effect(Level.TEXTURE, THREE)
def skim() -> Signal:
    """It swells and fades over two plays, as `glide` does."""
    spray = air(1 / 3, 3000, 3400, 3000, octaves=0.8)
    return faded(mix(spray, 0.2 * bubbles(0.26, 5, 2200, 2800)), 0.16, 0.16)


@effect(Level.HUGE)
def pool_clearing() -> Signal:
    """The scum tears, a harp races across the water, and bells open like the lilies."""
    tear = mix(0.6 * squelch(0.3, 450, 900, 1700), 0.6 * bubbles(0.3, 6, 260, 700))
    race = run(harp, "D4 F#4 A4 B4 D5 E5 F#5 A5 B5 D6 E6 F#6", 0.045)
    shimmer = shaped(air(1.3, 1200, 3200, 4200, octaves=0.6) * wobble(1.3, 14, 0.5), 0, 1, 0.4, 0)
    bloom = mix(run(bell, "A5 D6 F#6 A6", 0.11), 0.5 * run(harp, "D4 A4 F#5", 0.02))
    fish = 0.4 * series(0.16, [bubble(frequency, 0.08, 2.2) for frequency in (620, 830, 740)])
    layers = after(0.12, race), after(0.1, 0.18 * shimmer), after(0.7, bloom), after(1.15, fish)
    return in_hall(mix(tear, *layers), 1.1)


@effect(Level.ACTION)
def pool_filling() -> Signal:
    """Its note climbs, as a bottle's does, for as long as a valve takes."""
    gush = air(1.6, 600, 1000, 1900, octaves=0.9) * wobble(1.6, 9, 0.25)
    return shaped(mix(0.7 * gush, 0.6 * bubbles(1.5, 44, 380, 1500)), 0.1, 1, 1, 1, 0.9, 0)


@effect(Level.ACTION)
def pool_draining() -> Signal:
    """Glugs that sink, and a last slurp."""
    glugs = series(0.15, [bubble(760 * 0.9**step, 0.12, 1.9) for step in range(9)])
    swirl = shaped(air(1.5, 1800, 1100, 600) * wobble(1.5, 6, 0.5), 0.1, 1, 0.8, 0.5, 0)
    return mix(glugs, 0.45 * swirl, after(1.3, 0.6 * squelch(0.25, 700, 1300, 2100)))


def _throw(start: float, end: float) -> Signal:
    """The blade rings on brass, the spindle squeals, and the paddle knocks home."""
    home = mix(knock(end / 2), 0.6 * thump(0.14, 240, 110))
    return mix(clank(start, 0.3), after(0.03, 0.4 * squeak(0.12, start, end)), after(0.12, home))


@effect(Level.EVENT)
def valve_turn() -> Signal:
    return _throw(880, 1320)


@effect(Level.EVENT)
def valve_turn_back() -> Signal:
    return _throw(1175, 740)


@effect(Level.EVENT)
def valve_freed() -> Signal:
    strain = mix(0.6 * squelch(0.22, 600, 1500), shaped(creak(0.22, 220, 380), 0.1, 0.5, 0.3))
    return mix(strain, after(0.2, clank(880, 0.25)), after(0.3, 0.6 * run(bell, "A5 D6", 0.1)))


@effect(Level.SMALL, TWO)
def lily_pad_bump() -> Signal:
    return mix(thump(0.14, 380, 190), 0.5 * squeak(0.1, 900, 700), 0.4 * splash(0.2, 1500))


@effect(Level.ACTION, TWO)
def lily_pad_splash() -> Signal:
    return mix(0.7 * thump(0.1, 300, 150), splash(0.4, 1200))


@effect(Level.SMALL)
def lily_pad_grow() -> Signal:
    return mix(0.4 * squeak(0.26, 500, 700, 1100), after(0.1, run(droplet, "A5 D6 F#6", 0.07)))


@effect(Level.EVENT)
def current_starting() -> Signal:
    rush = shaped(air(1.2, 400, 1100, 1900, 1700, octaves=1.4), 0.1, 0.8, 1, 0.5, 0)
    return mix(bubble(280, 0.12, 3), rush, after(0.2, 0.35 * bubbles(0.8, 20, 600, 1800)))
