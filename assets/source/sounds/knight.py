"""The knight: soap, clean water and a bright blade. His sounds sit high, above the mud's."""

from assets.source.sounds.chimes import run
from assets.source.sounds.effect import FOUR, THREE, TWO, Level, effect
from assets.source.synth import foley
from assets.source.synth.foley import (
    air,
    bubble,
    bubbles,
    clank,
    hiss,
    knock,
    splat,
    squeak,
    squelch,
    thump,
    whoosh,
)
from assets.source.synth.instruments import bell, droplet
from assets.source.synth.oscillators import HOLLOW, sine, tone
from assets.source.synth.signals import (
    Signal,
    after,
    contour,
    faded,
    glide,
    mix,
    series,
    shaped,
    struck,
    wobble,
)
from assets.source.synth.space import in_hall


def _boing(seconds: float, start: float, end: float) -> Signal:
    spring = 1 + (wobble(seconds, 19, 0.16) - 1) * contour(seconds, 1, 0.4, 0.1)
    pitch = glide(seconds, start, 0.8 * end, end) * spring
    return shaped(tone(pitch, HOLLOW, 1300), 1, 0.7, 0.25, 0)


@effect(Level.TEXTURE, TWO)
def idle() -> Signal:
    return mix(squeak(0.11, 1700, 2300, 2100), after(0.15, 0.8 * bubble(1900)))


@effect(Level.TEXTURE, FOUR)
def step() -> Signal:
    return mix(
        struck(air(0.07, 1700, 2600), 0.004), 0.35 * bubble(1600, 0.05, 1.4), 0.2 * knock(420)
    )


@effect(Level.SMALL, THREE)
def jump() -> Signal:
    leap = shaped(tone(glide(0.15, 380, 720, 1050), HOLLOW, 1700), 0.8, 1, 0.5, 0)
    return mix(leap, 0.25 * whoosh(0.14, 1500, 3200), after(0.08, 0.25 * bubble(1500)))


@effect(Level.SMALL, TWO)
def land() -> Signal:
    return mix(0.8 * thump(0.13, 300, 140), 0.6 * foley.splash(0.11, 900), 0.4 * bubble(520, 0.1))


@effect(Level.TEXTURE, FOUR)
def shoot() -> Signal:
    # Each puff rises and falls over two shots' time, so that a held stream is level.
    spray = faded(air(0.21, 2700, 3100, 2700, octaves=1.1), 0.06, 0.13)
    return mix(spray, 0.3 * bubbles(0.12, 4, 1300, 1900))


@effect(Level.ACTION, THREE)
def slash() -> Signal:
    edge = after(0.04, faded(clank(2350, 0.2), 0.02, 0.05))
    return mix(whoosh(0.22, 900, 2900, 1700, 800), 0.2 * edge)


@effect(Level.EVENT, TWO)
def hurt() -> Signal:
    yelp = squeak(0.26, 1250, 1400, 800, 520)
    return mix(yelp * wobble(0.26, 26, 0.35), 0.6 * splat(0.2, 520), 0.4 * clank(740, 0.18))


@effect(Level.EVENT)
def fall() -> Signal:
    whistle = shaped(sine(glide(0.6, 1500, 1000, 380) * wobble(0.6, 9, 0.02)), 0.7, 1, 0.7, 0.2)
    return mix(
        0.7 * whistle, after(0.58, mix(bubble(230, 0.18, 2.4), 0.7 * foley.splash(0.3, 700)))
    )


@effect(Level.HUGE)
def death() -> Signal:
    slips = [squeak(0.17, 1.12 * top, top, 0.85 * top) for top in (1175, 990, 830)]
    burst = mix(bubble(420, 0.12, 3), foley.splash(0.35, 1100), thump(0.25, 240, 90))
    suds = shaped(bubbles(0.7, 16, 1500, 450), 0.7, 0.4, 0.1)
    return in_hall(mix(0.7 * series(0.16, slips), after(0.52, mix(0.7 * burst, suds))), 0.8)


@effect(Level.EVENT)
def revive() -> Signal:
    suds = shaped(bubbles(0.5, 18, 400, 2000), 0.4, 1, 0.5)
    return in_hall(mix(0.8 * suds, after(0.2, 0.6 * run(bell, "A4 D5 E5 F#5 A5 D6", 0.07))), 0.8)


@effect(Level.EVENT, TWO)
def bat() -> Signal:
    """The blade knocks a mud ball back."""
    return mix(knock(820), 0.8 * clank(1480, 0.28), 0.5 * bubble(600, 0.16, 2.8))


@effect(Level.ACTION, THREE)
def bounce() -> Signal:
    return mix(_boing(0.28, 260, 620), 0.6 * bubble(900))


@effect(Level.EVENT, (0, 2))
def bounce_high() -> Signal:
    sparkle = after(0.14, run(droplet, "D6 A6 D7", 0.06))
    return mix(_boing(0.46, 240, 1150), 0.6 * bubble(700), 0.3 * sparkle)


@effect(Level.TEXTURE, FOUR)
def splash() -> Signal:
    return foley.splash(0.13, 1650)


@effect(Level.TEXTURE, FOUR)
def hit_water() -> Signal:
    """The jet scrubs at mud: fatter and more pitched than the jet on stone."""
    return mix(0.7 * bubble(1650, 0.1, 1.5), squelch(0.13, 2500, 1700), 0.3 * bubble(420, 0.08))


@effect(Level.EVENT, THREE)
def hit_sword() -> Signal:
    cut = mix(0.7 * hiss(0.06, 1500, 5000), 0.45 * clank(1250, 0.16))
    return mix(cut, splat(0.22, 560), 0.6 * bubble(700, 0.13, 0.45))
