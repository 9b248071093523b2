"""The map of the river, and the ducks' bath."""

from assets.source.sounds.chimes import run
from assets.source.sounds.effect import FOUR, THREE, Level, effect
from assets.source.synth.foley import bubble, bubbles, splash, squeak, whoosh
from assets.source.synth.instruments import bell, harp
from assets.source.synth.signals import Signal, after, mix, series, shaped
from assets.source.synth.space import in_hall


@effect(Level.EVENT)
def river_washed() -> Signal:
    foam = shaped(bubbles(1.4, 70, 600, 1900), 0.3, 1, 0.8, 0.1)
    rising = run(harp, "D5 F#5 A5 B5 D6 F#6 A6", 0.13)
    return mix(
        0.8 * whoosh(1.5, 500, 1300, 1900),
        0.4 * foam,
        0.5 * rising,
        after(0.95, 0.3 * run(bell, "D7", 0.1)),
    )


@effect(Level.ACTION, FOUR)
def bath_squeak() -> Signal:
    """Squeezed, and then drawing breath."""
    squeeze = series(0.12, [squeak(0.11, 1150, 1750, 1650), 0.6 * squeak(0.15, 1850, 1600, 1250)])
    return in_hall(mix(squeeze, after(0.05, 0.25 * splash(0.25, 1100))), 0.5, 0.2)


@effect(Level.SMALL, THREE)
def bath_blub() -> Signal:
    return series(0.08, [bubble(620, 0.09), 0.8 * bubble(830, 0.08), 0.6 * bubble(1100, 0.08)])
