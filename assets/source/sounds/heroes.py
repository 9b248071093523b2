"""The heroes in battle. A blow lands within a tenth of a second, to be played on the hit.

The notes keep to D, E, G and A where they can, which every battle's music has in its key.
"""

from assets.source.sounds.chimes import run, tune
from assets.source.sounds.effect import TWO, Level, effect
from assets.source.synth.foley import (
    air,
    bubble,
    bubbles,
    clank,
    clatter,
    clinks,
    hiss,
    knock,
    splash,
    squeak,
    thump,
    voice,
    whoosh,
)
from assets.source.synth.instruments import bell, brass, choir, clarinet, droplet, harp, marimba
from assets.source.synth.oscillators import sine
from assets.source.synth.signals import Signal, after, glide, mix, series, shaped, wobble
from assets.source.synth.space import in_hall


def _cut(seconds: float, edge: float) -> Signal:
    """A blade bites. A lower edge is a heavier blade."""
    bite = mix(hiss(seconds / 2, 0.7 * edge, 3 * edge), 0.7 * clank(edge, seconds))
    body = 0.6 * thump(seconds, edge / 4, edge / 10)
    return mix(0.5 * whoosh(0.09, edge, 2 * edge), after(0.04, mix(bite, body)))


@effect(Level.HUGE)
def battle_start() -> Signal:
    """A sword is drawn, and the trumpets call the motif's first three notes."""
    draw = shaped(air(0.28, 1400, 4200, octaves=0.4), 0.2, 0.7, 1, 0)
    call = mix(
        tune(brass, "D5:1 A4 D5:6", 0.85),
        0.6 * tune(brass, "A4:1 E4 A4:6", 0.85),
        thump(0.3, 190, 73),
    )
    return in_hall(mix(draw, after(0.2, 0.5 * clank(2350, 0.4)), after(0.25, 0.7 * call)), 0.7)


@effect(Level.SMALL)
def your_turn() -> Signal:
    return mix(run(marimba, "A5 D6", 0.08), after(0.08, 0.3 * run(droplet, "A6", 0.05)))


@effect(Level.EVENT, (-2, 0, 2))
def strike() -> Signal:
    return mix(_cut(0.2, 1250), after(0.04, 0.5 * knock(620)))


@effect(Level.EVENT, TWO)
def light() -> Signal:
    return mix(series(0.075, [0.7 * _cut(0.12, 1800), _cut(0.18, 2200)]), 0.3 * bubble(1400))


@effect(Level.HUGE, TWO)
def heavy() -> Signal:
    weight = mix(0.7 * thump(0.4, 210, 65), 0.5 * shaped(clatter(0.25, 6, 700, 400), 1, 0.2))
    return in_hall(mix(1.3 * _cut(0.42, 740), after(0.04, weight)), 0.5)


@effect(Level.HUGE)
def sweep() -> Signal:
    cuts = series(0.09, [_cut(0.2, edge) for edge in (1400, 1175, 980)])
    return mix(whoosh(0.55, 700, 2800, 1500, 500), 0.7 * cuts)


@effect(Level.HUGE)
def critical() -> Signal:
    glint = after(0.07, mix(0.7 * clank(2350, 0.5), 0.3 * run(bell, "A6 D7", 0.05)))
    bite = mix(_cut(0.3, 1100), after(0.04, 0.6 * thump(0.35, 280, 70)), glint)
    # It bites once the blow that it crowns has passed its peak, so that the two do not clip.
    return in_hall(mix(0.12 * whoosh(0.2, 2000, 4200), after(0.15, bite)), 0.5)


@effect(Level.ACTION)
def defend() -> Signal:
    """The shield comes up, and a bubble closes round it."""
    film = shaped(sine(glide(0.35, 440, 830, 880) * wobble(0.35, 14, 0.02)), 0.2, 0.5, 0)
    return mix(0.6 * whoosh(0.14, 600, 1600), after(0.08, mix(knock(440), clank(587, 0.3), film)))


@effect(Level.EVENT)
def block() -> Signal:
    return mix(clank(880, 0.42), 0.7 * clank(1320, 0.3), knock(520), 0.5 * hiss(0.03, 1500, 5000))


@effect(Level.ACTION)
def dodge() -> Signal:
    return mix(whoosh(0.26, 2800, 1500, 800), after(0.03, 0.35 * squeak(0.13, 1100, 2100)))


@effect(Level.EVENT)
def heal() -> Signal:
    suds = shaped(bubbles(0.55, 14, 800, 2200), 0.2, 0.5, 0.1)
    chime = after(0.25, 0.4 * run(bell, "A6", 0.05))
    return in_hall(mix(run(harp, "D5 G5 A5 D6 E6", 0.06), suds, chime), 0.7)


@effect(Level.ACTION)
def mana() -> Signal:
    swell = shaped(air(0.5, 900, 3200, octaves=0.3), 0, 0.4, 0)
    return in_hall(mix(run(droplet, "A4 E5 A5 E6 A6", 0.07), swell), 0.6)


@effect(Level.HUGE)
def shield_bash() -> Signal:
    gong = mix(clank(392, 0.7), 0.7 * clank(587, 0.5)) * wobble(0.7, 12, 0.3)
    blow = mix(0.7 * thump(0.3, 240, 80), knock(330), 0.7 * hiss(0.09, 600, 3000))
    return in_hall(mix(0.5 * whoosh(0.09, 500, 1300), after(0.05, mix(1.3 * gong, blow))), 0.5)


@effect(Level.HUGE)
def spell() -> Signal:
    bolt = shaped(sine(glide(0.4, 2400, 900, 440) * wobble(0.4, 38, 0.12)), 1, 0.5, 0)
    stars = after(0.12, 0.4 * run(bell, "D6 A5 E6 D6 A6 E6 D7", 0.05))
    return in_hall(mix(0.7 * bolt, splash(0.4, 1200), 0.5 * thump(0.25, 300, 110), stars), 0.7)


@effect(Level.EVENT)
def vanish() -> Signal:
    smoke = whoosh(0.65, 1200, 2600, 4200)
    trail = shaped(run(droplet, "A6 E6 D6 A5 E5 D5", 0.06), 0.6, 0.3, 0.1)
    return in_hall(mix(0.7 * bubble(380, 0.1, 3), smoke, after(0.06, trail)), 0.7)


@effect(Level.ACTION)
def stunned() -> Signal:
    reel = shaped(sine(glide(0.7, 1050, 700) * wobble(0.7, 6, 0.14)), 0.6, 0.5, 0)
    return mix(reel, 0.4 * run(marimba, "A6 E6 G6 D6 E6", 0.12))


@effect(Level.EVENT, TWO)
def hero_hurt() -> Signal:
    gasp = voice(glide(0.2, 330, 350, 220), "ou", growl=0.2)
    return mix(gasp, 0.5 * squeak(0.16, 1400, 800), 0.5 * thump(0.15, 260, 120), knock(480) / 2)


@effect(Level.HUGE)
def hero_falls() -> Signal:
    sigh = mix(run(clarinet, "A5 G5 E5 D5", 0.13), 0.2 * run(choir, "D4", 0.3))
    ground = mix(0.8 * thump(0.3, 200, 70), clinks(660, 0, 0.15, 0.25), 0.5 * splash(0.3, 800))
    return in_hall(mix(0.55 * sigh, after(0.5, ground)), 0.7)


@effect(Level.HUGE)
def armour_breaks() -> Signal:
    crack = mix(hiss(0.14, 1200, 5500), clank(700, 0.3), 0.8 * clank(990, 0.25), knock(400))
    pieces = mix(clinks(1700, 0, 0.13, 0.22, 0.28), clinks(1150, 0.06, 0.24, 0.37))
    return mix(crack, after(0.12, 0.7 * pieces))


@effect(Level.ACTION)
def flask() -> Signal:
    cork = mix(bubble(520, 0.06, 2.6), 0.5 * knock(900))
    gulps = series(0.12, [bubble(low, 0.12, 2) for low in (330, 390, 470)])
    return mix(cork, after(0.14, gulps), after(0.45, 0.4 * bubbles(0.2, 7, 1500, 2400)))


@effect(Level.ACTION)
def swap() -> Signal:
    sheathe, draw = (whoosh(0.14, *path) for path in ((2800, 1300), (1300, 3200)))
    return mix(0.6 * series(0.13, [sheathe, draw]), after(0.21, clank(1760, 0.22)))


@effect(Level.EVENT)
def flee() -> Signal:
    feet = series(0.07, [mix(knock(620), 0.5 * squeak(0.05, 1400, 1900)), knock(520)] * 4)
    return mix(shaped(feet, 1, 0.7, 0.15), after(0.15, 0.7 * whoosh(0.5, 800, 2000, 3400)))
