"""Hotplates, wands and pistons, and what they do to the knight."""

from assets.source.sounds.chimes import run
from assets.source.sounds.effect import THREE, TWO, Level, effect
from assets.source.synth.foley import (
    air,
    bubble,
    bubbles,
    clank,
    clatter,
    clinks,
    flames,
    hiss,
    knock,
    squeak,
    thump,
    whoosh,
)
from assets.source.synth.instruments import anvil, bell, calliope
from assets.source.synth.oscillators import SAW, sine, tone
from assets.source.synth.signals import (
    Signal,
    after,
    glide,
    hertz,
    mix,
    series,
    shaped,
    struck,
    wobble,
)

# The land's three tunes all have these notes, so what is tuned to them suits any.
_F, _A_FLAT, _C = hertz(77), hertz(80), hertz(84)
_COUNT = 16 / 60  # seconds between the three steps in which a plate grows hot
_HALF_BEAT = 0.25


def _sizzle(seconds: float) -> Signal:
    spitting = clatter(seconds, round(40 * seconds), 3000, 2400)
    return mix(hiss(seconds, 2200, 5000), 0.35 * shaped(spitting, 1, 0.5, 0.1))


def _countdown() -> Signal:
    """Iron pings three times as it swells, and the fire catches."""
    pings = [mix(struck(anvil(note, 0.16)), 0.4 * knock(2 * note)) for note in (_F, _A_FLAT, _C)]
    fire = shaped(flames(0.95, 500, 900, 1500), 0, 0.1, 0.2, 0.35, 0.6, 1, 0)
    return mix(series(_COUNT, pings), 0.3 * fire)


@effect(Level.ACTION, TWO)
def hotplate_steam() -> Signal:
    """It lasts as long as the steam, and thins when that does."""
    rush = shaped(air(1.4, 1500, 2800, 2600, 2400, 1700, octaves=1.2), 1, 0.55, 0.4, 0.35, 0.25, 0)
    return mix(0.5 * thump(0.16, 260, 110), 0.5 * _sizzle(0.25), rush)


@effect(Level.SMALL)
def hotplate_warming() -> Signal:
    return _countdown()


@effect(Level.EVENT)
def hotplate_starting() -> Signal:
    return mix(0.7 * clank(1250, 0.16), 0.7 * whoosh(0.4, 400, 1400, 900), _countdown())


@effect(Level.ACTION, THREE)
def steam_ride() -> Signal:
    """A kettle's whistle, which rises with him."""
    whistle = shaped(sine(glide(0.3, 900, 1400, 1750) * wobble(0.3, 24, 0.012)), 0.3, 1, 0.6, 0)
    return mix(whoosh(0.32, 900, 2000, 2600), 0.45 * whistle)


@effect(Level.EVENT, TWO)
def scorch() -> Signal:
    return mix(
        _sizzle(0.36),
        after(0.03, 0.55 * squeak(0.26, 1100, 2100, 2300, 1500) * wobble(0.26, 26, 0.35)),
    )


@effect(Level.EVENT, TWO)
def crush() -> Signal:
    """Wet soap is squeezed, and shoots out of the fist."""
    out = mix(squeak(0.2, 800, 1900, 2600), 0.7 * bubble(700, 0.08, 3))
    return mix(0.7 * squeak(0.1, 1300, 600), after(0.1, out), after(0.2, 0.3 * _fizz(0.25)))


def _fizz(seconds: float) -> Signal:
    return shaped(bubbles(seconds, round(30 * seconds), 1500, 2400), 1, 0.6, 0.1)


@effect(Level.SMALL, TWO)
def sponge_shrink() -> Signal:
    return mix(0.6 * _sizzle(0.3), 0.6 * squeak(0.26, 1200, 950, 620) * wobble(0.26, 22, 0.5))


@effect(Level.ACTION, THREE)
def wand_blow() -> Signal:
    """A breath, a film that swells, and the plip as it comes away."""
    film = shaped(sine(glide(0.3, 520, 760, 1150) * wobble(0.3, 17, 0.05)), 0.2, 0.8, 1, 0.2)
    breath = shaped(air(0.3, 1400, 2100), 0.4, 1, 0.3)
    return mix(0.4 * breath, 0.6 * film, after(0.29, bubble(1150, 0.08, 2)))


@effect(Level.EVENT)
def wand_freed() -> Signal:
    return mix(
        clank(1500, 0.14), after(0.1, 0.6 * _fizz(0.3)), after(0.3, 0.55 * run(bell, "C6 F6", 0.11))
    )


@effect(Level.SMALL, THREE)
def waft_burst() -> Signal:
    return mix(
        bubble(1100, 0.05, 2.6), 0.5 * hiss(0.04, 1800, 4500), after(0.04, 0.35 * _fizz(0.16))
    )


@effect(Level.ACTION, TWO)
def bottle() -> Signal:
    """A gulp, and glass that rings round its catch."""
    gulp = series(0.06, [bubble(900, 0.07, 0.55), bubble(520, 0.11, 2.6)])
    return mix(gulp, after(0.13, 0.5 * run(bell, "Ab5 C6 F6", 0.05)))


# A piston is a drummer: its warning is the hi-hat and its stamp the kick. Each is over within
# a beat, and has one pitch, so that a hall of them keeps time and tune.


@effect(Level.SMALL)
def piston_warn() -> Signal:
    return series(_HALF_BEAT, [0.7 * hiss(0.09, 2000, 4000), hiss(0.15, 2000, 4000)])


@effect(Level.ACTION)
def piston_stamp() -> Signal:
    iron = mix(struck(anvil(_F, 0.14)), 0.6 * hiss(0.07, 900, 2600))
    return mix(0.7 * thump(0.18, 210, _F / 8), iron)


@effect(Level.SMALL)
def piston_fling() -> Signal:
    """A spring let go."""
    twang = tone(glide(0.24, _F / 2, _C, _C, _C) * wobble(0.24, 28, 0.04), SAW, 2400)
    return mix(0.5 * thump(0.08, 300, 170), struck(twang))


@effect(Level.EVENT)
def piston_starting() -> Signal:
    """The works' hooter."""
    hoot = mix(calliope(_F, 0.35), calliope(_C, 0.35))
    return mix(0.8 * clinks(1400, 0, 0.07), after(0.12, hoot), after(0.1, 0.3 * _sizzle(0.4)))
