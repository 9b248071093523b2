"""Two knights: the bubble that fetches one, and what they do for each other."""

from assets.source.sounds.chimes import run
from assets.source.sounds.effect import THREE, TWO, Level, effect
from assets.source.synth.foley import bubble, bubbles, clank, splash, squeak, whoosh
from assets.source.synth.instruments import bell, droplet
from assets.source.synth.signals import Signal, after, mix, shaped


@effect(Level.EVENT)
def knight_bubbled() -> Signal:
    """A big bubble is blown, and he calls out from inside it."""
    blown = mix(bubble(240, 0.34, 3.2), 0.4 * whoosh(0.3, 700, 1800))
    return mix(blown, after(0.3, 0.5 * squeak(0.2, 1250, 1100, 1650)))


@effect(Level.EVENT, TWO)
def knight_freed() -> Signal:
    pop = mix(bubble(620, 0.08, 3.4), 0.6 * splash(0.14, 1900))
    return mix(pop, after(0.07, 0.45 * run(droplet, "D6 F#6 A6", 0.05)))


@effect(Level.EVENT)
def knight_left() -> Signal:
    suds = shaped(bubbles(0.4, 12, 1800, 500), 0.8, 0.6, 0.2)
    return mix(suds, 0.5 * run(bell, "A5 D5", 0.14))


@effect(Level.ACTION, THREE)
def knight_vaulted() -> Signal:
    """A boot on a helmet, and a small complaint."""
    return mix(
        clank(880, 0.2), 0.7 * bubble(380, 0.16, 2.6), after(0.08, 0.4 * squeak(0.1, 1500, 1200))
    )


@effect(Level.SMALL, THREE)
def knight_boosted() -> Signal:
    return mix(squeak(0.13, 1300, 2500), 0.6 * whoosh(0.16, 1600, 3400))
