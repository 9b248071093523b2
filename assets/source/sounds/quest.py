"""The Quest: its elements, its rewards and the castle's furniture."""

from assets.source.sounds.chimes import run, tune
from assets.source.sounds.effect import TWO, Level, effect
from assets.source.synth.foley import (
    air,
    bubble,
    bubbles,
    clank,
    clatter,
    clinks,
    creak,
    flames,
    hiss,
    knock,
    rumble,
    splash,
    thump,
    whoosh,
)
from assets.source.synth.instruments import bell, harp, horn, lead, marimba, oboe
from assets.source.synth.signals import Signal, after, mix, series, shaped, wobble
from assets.source.synth.space import in_hall


@effect(Level.EVENT)
def element_fire() -> Signal:
    blaze = shaped(flames(0.65, 500, 1900, 1300, 900), 0.4, 1, 0.6, 0.3, 0)
    return mix(blaze, 0.3 * thump(0.2, 200, 90))


@effect(Level.EVENT)
def element_earth() -> Signal:
    stones = shaped(clatter(0.5, 16, 720, 340), 1, 0.8, 0.2)
    ground = mix(thump(0.3, 200, 70), rumble(0.6, 1, 0.5, 0))
    return mix(stones, 0.4 * ground, 0.6 * hiss(0.3, 400, 2000))


@effect(Level.EVENT)
def element_wind() -> Signal:
    gusts = [air(0.75, low, 2.4 * low, 1.6 * low, 2 * low, octaves=0.2) for low in (600, 900)]
    return shaped(mix(*gusts) * wobble(0.75, 8, 0.25), 0.2, 1, 0.7, 0.5, 0)


@effect(Level.EVENT)
def element_water() -> Signal:
    drops = shaped(bubbles(0.55, 22, 500, 1500), 0.8, 0.7, 0.1)
    return mix(0.7 * bubble(300, 0.14, 2.6), splash(0.5, 950), after(0.06, drops))


@effect(Level.ACTION, TWO)
def coins() -> Signal:
    return mix(clinks(1976, 0, 0.06, 0.15, 0.2), 0.8 * clinks(2637, 0.09, 0.25))


@effect(Level.EVENT)
def buy() -> Signal:
    """Coins on the counter, and the shop's bell."""
    payment = mix(0.8 * knock(480), clinks(2100, 0.02, 0.08, 0.13))
    return mix(payment, after(0.19, 0.6 * run(bell, "A6 D7", 0.07)))


@effect(Level.HUGE)
def level_up() -> Signal:
    climb = "D5:.5 A4 D5 E5 F#5:1 A5 D6:4"
    fanfare = mix(
        tune(lead, climb, 1.1),
        0.4 * tune(bell, climb, 1.1, 1),
        0.5 * tune(horn, "F#4:2 A4:1 G4 F#4:4", 1.1),
    )
    return in_hall(mix(fanfare, after(0.55, 0.4 * bubbles(0.5, 14, 1200, 3000))), 0.8)


@effect(Level.HUGE)
def key_found() -> Signal:
    rising = run(harp, "G4 D5 G5 B5 A4 E5 A5 C#6", 0.06)
    shine = mix(0.6 * run(bell, "D6 F#6 A6 D7", 0.045), 0.5 * tune(horn, "A4:8", 0.45))
    return in_hall(mix(0.7 * clinks(2350, 0, 0.07), after(0.08, rising), after(0.6, shine)), 0.9)


@effect(Level.EVENT)
def iron_key() -> Signal:
    """The first and last of the great keys' flourish."""
    return mix(0.8 * clinks(1760, 0, 0.07), after(0.1, 0.6 * run(bell, "A5 D6 A6", 0.06)))


@effect(Level.EVENT)
def unlock() -> Signal:
    wards = mix(0.4 * whoosh(0.12, 2200, 3400), after(0.08, 0.6 * clatter(0.14, 4, 1300, 1900)))
    bolt = mix(knock(420), clank(700, 0.3), 0.4 * thump(0.15, 240, 120))
    return mix(wards, after(0.3, bolt), after(0.4, 0.3 * run(marimba, "A5 D6", 0.08)))


@effect(Level.ACTION)
def search() -> Signal:
    rustle = series(0.13, [whoosh(0.15, top / 2, top) for top in (2200, 3000, 2500)])
    return mix(0.8 * knock(380), 0.5 * rustle, after(0.1, 0.7 * clatter(0.35, 6, 600, 950)))


@effect(Level.ACTION)
def way() -> Signal:
    """A door or a hatch swings open and shut."""
    hinge = shaped(creak(0.26, 260, 370, 310), 0.2, 0.6, 0)
    shut = mix(knock(300), 0.5 * thump(0.18, 190, 85), 0.3 * clank(900, 0.1))
    return in_hall(mix(0.6 * knock(700), after(0.03, hinge), after(0.3, shut)), 0.5)


@effect(Level.EVENT)
def riddle_right() -> Signal:
    answer = "A5:1 D6 E6 A6:5"
    return in_hall(mix(tune(bell, answer, 0.7), 0.7 * tune(marimba, answer, 0.7, -1)), 0.7)


@effect(Level.ACTION)
def riddle_wrong() -> Signal:
    return mix(tune(oboe, "A4:2 r:1 Eb4:5", 0.6), 0.4 * run(marimba, "A5 Eb5", 0.225))
