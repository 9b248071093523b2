"""The map of the river, and the ducks' bath."""

from assets.source.sounds.chimes import run
from assets.source.sounds.effect import FOUR, THREE, Level, effect
from assets.source.synth.foley import bubble, bubbles, rumble, splash, squeak, voice, whoosh
from assets.source.synth.instruments import bell, harp
from assets.source.synth.signals import Signal, after, glide, mix, series, shaped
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


@effect(Level.EVENT)
def voyage_cheer() -> Signal:
    throats = [
        voice(glide(0.9, pitch, pitch * 1.5, pitch * 1.25), "uae", growl=0.2, size=size)
        for pitch, size in ((131, 1.15), (196, 1), (165, 1.05), (294, 0.85), (247, 0.9), (392, 0.7))
    ]
    return in_hall(mix(series(0.03, throats), 0.5 * bubbles(1.1, 40, 700, 2000)), 0.9, 0.3)


@effect(Level.HUGE)
def great_duck_rises() -> Signal:
    boiling = shaped(bubbles(3.4, 150, 140, 700), 0.1, 0.4, 0.8, 1)
    return mix(0.6 * rumble(3.6, 0.1, 0.6, 1, 0.2), 0.5 * boiling, after(3.1, splash(1.4, 600)))


@effect(Level.HUGE)
def great_duck_squeak() -> Signal:
    """A duck's squeak, at the pitch of a liner's horn."""
    squeeze = series(1.0, [squeak(0.95, 220, 311, 294), 0.6 * squeak(0.55, 370, 330, 247)])
    return in_hall(squeeze, 1.2, 0.3)


@effect(Level.SMALL, THREE)
def voice_great_duck() -> Signal:
    return voice(glide(0.13, 190, 150), "ea", growl=0.35, size=1.2)
