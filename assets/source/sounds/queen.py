"""The Queen of Mud, who sings, and the beast that she becomes, which growls.

Each wind-up has a gesture of its own, so that the attack can be told by ear: one rising note for
the throw, three for the volley, a chant for the summons, a scrape for the swipe, pawing for the
charge, a tightening spring for the pounce and a long breath for the howl.
"""

from assets.source.sounds.chimes import run
from assets.source.sounds.effect import Level, effect
from assets.source.synth.foley import (
    air,
    bubble,
    bubbles,
    clank,
    knock,
    roar,
    rumble,
    splat,
    squeak,
    squelch,
    thump,
    voice,
    whoosh,
)
from assets.source.synth.instruments import harpsichord, knell, marimba
from assets.source.synth.oscillators import HOLLOW, sine, tone
from assets.source.synth.signals import Signal, after, glide, mix, series, shaped, wobble
from assets.source.synth.space import in_hall


def _sing(seconds: float, vowels: str, *frequencies: float) -> Signal:
    pitch = glide(seconds, *frequencies) * wobble(seconds, 6.2, 0.025)
    return mix(voice(pitch, vowels, growl=0.1), 0.3 * voice(pitch / 2, vowels, size=1.2))


def _stomp(seconds: float) -> Signal:
    return mix(0.7 * thump(seconds, 190, 65), splat(seconds, 340))


def _fling(frequency: float) -> Signal:
    return mix(
        whoosh(0.3, frequency, 3 * frequency, frequency), 0.7 * bubble(frequency / 2, 0.12, 2.5)
    )


@effect(Level.HUGE)
def queen_enter() -> Signal:
    """She rises from the mud and laughs her motif."""
    motif = (440, 587, 440, 392, 349)
    laugh = series(0.17, [_sing(0.15, "ao", 1.06 * note, note, 0.94 * note) for note in motif])
    last = after(0.85, _sing(0.6, "aao", 277, 294, 294, 270))
    rising = mix(0.7 * rumble(1.3, 0.3, 1, 0), 0.6 * bubbles(0.8, 24, 170, 600))
    return in_hall(mix(rising, 0.4 * run(knell, "D4", 0.3), after(0.65, mix(laugh, last))), 0.8)


@effect(Level.HUGE)
def queen_transform() -> Signal:
    shriek = _sing(1.1, "aeiao", 440, 700, 740, 420, 190)
    boil = shaped(bubbles(1.3, 48, 700, 180), 0.3, 0.7, 0.6)
    beast = mix(0.8 * _stomp(0.4), roar(1.15, "oaaou", 90, 150, 140, 120, 70))
    return in_hall(mix(0.7 * shriek, boil, 0.6 * rumble(2.2, 0, 1, 0), after(1.1, beast)), 0.7)


@effect(Level.HUGE)
def queen_death() -> Signal:
    wail = _sing(1.6, "aaoou", 620, 590, 430, 260, 110) * wobble(1.6, 9, 0.4)
    melting = after(0.4, shaped(bubbles(1.3, 44, 650, 170), 0.2, 0.7, 0.6))
    crown = after(1.8, series(0.14, [clank(1175, 0.35) * force for force in (0.6, 0.35, 0.2)]))
    body = mix(0.6 * roar(0.6, "ao", 170, 100), wail, melting, after(1.5, _stomp(0.4)))
    return in_hall(mix(body, crown), 0.7)


@effect(Level.SMALL)
def queen_walk() -> Signal:
    return mix(squelch(0.28, 400, 900, 600), after(0.1, 0.5 * bubble(240, 0.12)))


@effect(Level.ACTION)
def queen_run() -> Signal:
    return series(0.08, [mix(0.7 * _stomp(0.14), 1.5 * knock(hoof)) for hoof in (640, 520)])


@effect(Level.EVENT)
def queen_stunned() -> Signal:
    birds = series(0.14, [squeak(0.1, top, 1.3 * top, top) for top in (1700, 1400) * 3])
    bonk = mix(knock(300), 0.8 * clank(392, 0.5), 0.7 * _stomp(0.25))
    return mix(bonk, after(0.2, shaped(birds, 0.35, 0.3, 0.1)))


@effect(Level.HUGE)
def queen_land() -> Signal:
    spatter = after(0.12, shaped(bubbles(0.4, 12, 700, 350), 0.5, 0.2))
    return in_hall(mix(_stomp(0.45), 0.6 * rumble(0.6, 1, 0.4, 0), spatter), 0.6)


@effect(Level.EVENT)
def queen_throw_windup() -> Signal:
    return mix(
        shaped(_sing(0.68, "uoa", 294, 330, 587), 0.5, 0.8, 1), 0.4 * squelch(0.35, 400, 1100)
    )


@effect(Level.EVENT)
def queen_throw() -> Signal:
    return mix(0.8 * _sing(0.16, "ae", 587, 440), _fling(600))


@effect(Level.EVENT)
def queen_volley_windup() -> Signal:
    calls = [
        mix(_sing(0.2, "ei", note, 1.06 * note), 0.6 * bubble(note)) for note in (440, 587, 698)
    ]
    return series(0.3, calls)


@effect(Level.EVENT)
def queen_volley() -> Signal:
    return series(0.1, [_fling(frequency) for frequency in (560, 700, 880)])


@effect(Level.EVENT)
def queen_summon_windup() -> Signal:
    chant = mix(_sing(0.62, "uouo", 294, 294), _sing(0.62, "ouou", 415, 415))
    return mix(0.5 * chant, 0.3 * run(marimba, "D6 G#5 D6 G#5", 0.06))


@effect(Level.EVENT)
def queen_summon() -> Signal:
    births = series(
        0.13, [mix(bubble(low, 0.16, 2.8), 0.6 * splat(0.2, 2 * low)) for low in (190, 240, 300)]
    )
    return in_hall(mix(births, 0.35 * run(harpsichord, "D4 F4 G#4 D5", 0.08)), 0.6)


@effect(Level.EVENT)
def queen_swipe_windup() -> Signal:
    scrape = air(0.68, 1300, 3400, octaves=0.3) * wobble(0.68, 28, 0.5)
    claws = series(0.07, [0.35 * clank(claw, 0.2) for claw in (1500, 1800, 2150)])
    return mix(shaped(scrape, 0.3, 0.7, 1, 0.6), claws, 0.25 * roar(0.5, "ei", 130, 160))


@effect(Level.EVENT)
def queen_swipe() -> Signal:
    claws = series(0.035, [whoosh(0.26, top, top / 2, top / 5) for top in (3200, 2500, 1900)])
    return mix(claws, 0.5 * roar(0.22, "ao", 190, 120))


@effect(Level.EVENT)
def queen_charge_windup() -> Signal:
    paw = mix(_stomp(0.14), 0.9 * whoosh(0.17, 1400, 600))
    pawing = mix(*(after(at, paw) for at in (0, 0.26, 0.47, 0.63)))
    return mix(pawing, 0.35 * roar(0.8, "uo", 70, 95))


@effect(Level.HUGE)
def queen_charge() -> Signal:
    hooves = series(0.11, [_stomp(0.14) * force for force in (0.8, 0.5, 0.7, 0.4, 0.5)])
    return mix(roar(0.6, "aao", 150, 185, 120), hooves, 0.5 * whoosh(0.7, 500, 1400, 600))


@effect(Level.EVENT)
def queen_pounce_windup() -> Signal:
    tightening = 1 + 0.14 * sine(glide(0.7, 7, 26))
    spring = tone(glide(0.7, 620, 330, 210) * tightening, HOLLOW, 1500)
    return mix(shaped(spring, 0.5, 0.7, 0.9, 0.7), 0.4 * squelch(0.5, 1200, 400))


@effect(Level.EVENT)
def queen_pounce() -> Signal:
    leap = shaped(tone(glide(0.4, 170, 520, 800), HOLLOW, 1400), 0.7, 0.5, 0)
    return mix(leap, 0.7 * roar(0.35, "oa", 120, 240), 0.8 * whoosh(0.45, 400, 2200))


@effect(Level.EVENT)
def queen_howl_windup() -> Signal:
    breath = mix(air(0.6, 450, 1100, octaves=0.5), 0.6 * air(0.6, 1000, 2200, octaves=0.4))
    return shaped(breath, 0.2, 0.45, 0.7, 1, 0.8)


@effect(Level.HUGE)
def queen_howl() -> Signal:
    pitch = glide(1.3, 220, 415, 440, 440, 415, 290) * wobble(1.3, 5.5, 0.02)
    return in_hall(
        mix(voice(pitch, "aouuu", 0.2), 0.45 * roar(1.1, "aou", 110, 147, 100)), 1.0, 0.5
    )
