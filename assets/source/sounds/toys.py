"""What cleaning opens: gates, fountains, lifts and pools."""

from assets.source.sounds.chimes import run
from assets.source.sounds.effect import THREE, Level, effect
from assets.source.synth.foley import (
    air,
    bubble,
    bubbles,
    clank,
    creak,
    knock,
    rumble,
    splash,
    squeak,
    squelch,
    thump,
    whoosh,
)
from assets.source.synth.instruments import bell, droplet, harp
from assets.source.synth.signals import Signal, after, mix, series, shaped, wobble
from assets.source.synth.space import in_hall


@effect(Level.ACTION)
def link() -> Signal:
    """It ends on the fifth, which leaves the thing that it opens to answer."""
    shimmer = shaped(air(0.7, 1500, 4500, octaves=0.5) * wobble(0.7, 18, 0.6), 0.1, 0.6, 1, 0)
    climb = run(harp, "A4 B4 D5 E5 F#5 A5 B5 D6 E6 F#6 A6", 0.05)
    return in_hall(mix(0.4 * shimmer, shaped(climb, 0.4, 1, 1, 0.6)), 0.7)


@effect(Level.EVENT)
def gate_opening() -> Signal:
    """The lock snaps, a chain runs over its wheel, and the bars knock home."""
    snap = mix(clank(1250, 0.16), 0.7 * bubble(520, 0.08, 2.5))
    links = [
        mix(knock(430 + 28 * tooth), 0.5 * clank(830 + 40 * tooth, 0.08)) for tooth in range(9)
    ]
    winding = mix(0.6 * series(0.055, links), 0.35 * rumble(0.55, 0.4, 1, 0.6))
    home = mix(0.7 * thump(0.22, 230, 95), 0.8 * clank(440, 0.4))
    return in_hall(mix(snap, after(0.12, winding), after(0.64, home)), 0.7)


@effect(Level.EVENT)
def fountain_starting() -> Signal:
    """The pipe knocks, the plug pops, and the water climbs."""
    pipe = series(0.045, [0.5 * clank(frequency, 0.08) for frequency in (390, 440, 520)])
    gush = shaped(air(0.9, 700, 1900, 2500, 2200, octaves=1.6), 0.5, 0.8, 0.5, 0)
    foam = 0.4 * shaped(bubbles(0.8, 26, 600, 2200), 1, 0.8, 0.1)
    return mix(pipe, after(0.14, mix(bubble(300, 0.1, 3.2), gush, foam)))


@effect(Level.SMALL, THREE)
def fountain_ride() -> Signal:
    return mix(
        0.6 * whoosh(0.4, 900, 1900, 2800), shaped(bubbles(0.36, 12, 600, 1900), 1, 0.8, 0.2)
    )


@effect(Level.EVENT)
def mud_pool_clearing() -> Signal:
    """Thick gulps thin out into drops of clean water."""
    gulps = mix(0.7 * squelch(0.4, 450, 800, 1500), bubbles(0.45, 7, 230, 600))
    clear = mix(0.6 * splash(0.5, 1300), after(0.1, 0.7 * run(droplet, "D5 A5 D6 F#6", 0.09)))
    return in_hall(mix(gulps, after(0.38, clear)), 0.7)


@effect(Level.EVENT)
def moving_platform_starting() -> Signal:
    """It strains, comes unstuck, and rings its bell."""
    strain = mix(shaped(creak(0.24, 190, 320), 0.1, 0.5, 0.4), 0.6 * squelch(0.24, 600, 1400))
    free = mix(bubble(360, 0.1, 3), after(0.04, 0.5 * squeak(0.12, 1100, 1800)))
    return mix(strain, after(0.22, free), after(0.4, 0.55 * run(bell, "A5 A5", 0.13)))
