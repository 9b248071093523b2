"""The heroes' foes.

Goblins cackle, skeletons rattle, vampires hiss, guards clank, Wardens toll and the Dragon roars.
"""

from assets.source.sounds.chimes import run
from assets.source.sounds.effect import THREE, Level, effect
from assets.source.synth.foley import (
    air,
    bubbles,
    clank,
    clatter,
    clinks,
    flames,
    hiss,
    knock,
    roar,
    rumble,
    splat,
    squeak,
    thump,
    voice,
    whoosh,
)
from assets.source.synth.instruments import bell, harp, harpsichord, knell, marimba
from assets.source.synth.oscillators import SAW, sine, tone
from assets.source.synth.signals import Signal, after, glide, mix, series, shaped, wobble
from assets.source.synth.space import in_hall


def _bellow(seconds: float, vowels: str, *frequencies: float) -> Signal:
    """The Dragon's throat: a roar with a chest below it and a scream above."""
    pitch = glide(seconds, *frequencies)
    chest = voice(pitch / 2, vowels, growl=0.9, size=1.6)
    scream = voice(3 * pitch * wobble(seconds, 23, 0.04), vowels, growl=0.5, size=0.8)
    return mix(roar(seconds, vowels, *frequencies), 0.6 * chest, 0.4 * scream)


def _crash(seconds: float) -> Signal:
    """Something huge meets the ground."""
    rubble = shaped(clatter(0.8 * seconds, round(20 * seconds), 800, 380), 1, 0.5, 0.1)
    return mix(0.8 * thump(seconds, 180, 58), hiss(seconds, 250, 1800), 0.6 * rubble)


@effect(Level.ACTION, THREE)
def enemy_hurt() -> Signal:
    return mix(voice(glide(0.19, 290, 310, 180), "au", growl=0.5), 0.5 * splat(0.16, 520))


@effect(Level.EVENT)
def goblin_attack() -> Signal:
    cackle = [voice(glide(0.09, top, 0.85 * top), "ea", 0.4, 0.75) for top in (620, 700, 560)]
    return mix(series(0.095, cackle), after(0.14, 0.7 * whoosh(0.2, 1200, 3000, 1400)))


@effect(Level.EVENT)
def skeleton_attack() -> Signal:
    swing = mix(0.7 * whoosh(0.22, 900, 2200, 900), 0.3 * clank(1050, 0.2))
    return mix(clatter(0.22, 9, 900, 1500), after(0.14, swing))


@effect(Level.EVENT)
def vampire_attack() -> Signal:
    snarl = shaped(air(0.3, 2400, 3800, octaves=0.7), 0.4, 1, 0.2)
    fangs = series(0.035, [knock(1500), knock(1100)])
    sip = shaped(bubbles(0.22, 8, 500, 1200), 0.5, 0.3)
    sting = 0.4 * run(harpsichord, "D5 G#5 D6", 0.07)
    return mix(snarl, sting, after(0.24, fangs), after(0.32, sip))


@effect(Level.EVENT)
def guard_attack() -> Signal:
    shout = voice(glide(0.2, 165, 190, 140), "ua", growl=0.45, size=1.1)
    return mix(shout, 0.5 * clinks(830, 0, 0.07), after(0.1, 0.8 * whoosh(0.25, 600, 1900, 700)))


@effect(Level.HUGE)
def warden_attack() -> Signal:
    blow = mix(_crash(0.4), 0.9 * clank(294, 0.7), 0.6 * clank(440, 0.5))
    swing = mix(0.6 * roar(0.28, "oa", 98, 123), whoosh(0.25, 400, 1400))
    return in_hall(mix(0.8 * swing, after(0.16, blow)), 0.6)


@effect(Level.EVENT)
def warden_charge() -> Signal:
    throb = 1 + 0.5 * sine(glide(0.9, 6, 24))
    hum = mix(*(tone(glide(0.9, low, 2 * low), SAW, 1800) for low in (147, 220))) * throb
    return shaped(mix(0.3 * hum, air(0.9, 600, 2600, octaves=0.4)), 0.2, 0.5, 0.8, 1, 0.3)


@effect(Level.HUGE)
def warden_death() -> Signal:
    """The armour falls empty, and its element floats free."""
    groan = mix(0.7 * roar(0.8, "aou", 147, 120, 65), 0.3 * run(knell, "D4", 0.1))
    fall = mix(_crash(0.6), clinks(520, 0, 0.17, 0.3, 0.38))
    spirit = 0.25 * run(bell, "D5 A5 D6 E6 A6", 0.09)
    return in_hall(mix(groan, after(0.6, fall), after(1.0, spirit)), 0.7)


@effect(Level.EVENT)
def skeleton_collapse() -> Signal:
    bones = mix(clatter(0.45, 18, 1600, 600), 0.4 * run(marimba, "D6 A5 G5 E5 D5", 0.07))
    return mix(bones, after(0.56, series(0.11, [knock(440), 0.5 * knock(470)])))


@effect(Level.EVENT)
def skeleton_rise() -> Signal:
    bones = mix(clatter(0.6, 20, 550, 1600), 0.4 * run(marimba, "D5 F5 G#5 B5 D6", 0.12))
    moan = shaped(sine(glide(0.7, 370, 620, 830) * wobble(0.7, 7, 0.03)), 0.1, 0.3, 0)
    jaw = series(0.07, [knock(1250), knock(1250)])
    return mix(shaped(bones, 0.5, 1, 1), moan, after(0.72, 1.2 * jaw))


@effect(Level.EVENT)
def curse_lifted() -> Signal:
    """Suds wash the curse off, and the motif is left, squeaky clean."""
    wash = mix(whoosh(0.6, 700, 2400, 3800), shaped(bubbles(0.5, 20, 500, 2200), 0.6, 0.6, 0.2))
    motif = mix(*(run(voicing, "D6 A5 D6 E6 A6", 0.09) for voicing in (bell, harp)))
    polish = 0.35 * squeak(0.1, 1600, 2400)
    return in_hall(mix(wash, after(0.25, 0.3 * motif), after(0.75, polish)), 0.7)


@effect(Level.HUGE)
def dragon_attack() -> Signal:
    jaws = mix(1.2 * knock(620), hiss(0.12, 900, 4000), 0.8 * thump(0.3, 220, 70))
    return mix(0.7 * _bellow(0.36, "oa", 110, 165, 130), whoosh(0.35, 400, 1700), after(0.28, jaws))


@effect(Level.EVENT)
def dragon_inhale() -> Signal:
    wind = mix(air(1.0, 300, 600, 1500, octaves=0.7), 0.4 * flames(1.0, 700, 2200))
    return shaped(mix(wind, 0.25 * roar(1.0, "uo", 55, 92)), 0.1, 0.35, 0.6, 1, 0.7)


@effect(Level.HUGE)
def dragon_breath() -> Signal:
    fire = shaped(flames(1.0, 500, 1500, 1200, 900, 600), 0.7, 1, 1, 0.8, 0.5, 0)
    throat = 0.25 * _bellow(0.7, "aao", 130, 120, 90)
    return mix(fire, throat, 0.4 * thump(0.3, 170, 60), 0.4 * rumble(1.0, 1, 0.8, 0))


@effect(Level.HUGE)
def dragon_roar() -> Signal:
    cry = _bellow(1.45, "oaaaou", 85, 165, 175, 160, 130, 70)
    return in_hall(mix(cry, 0.6 * rumble(1.5, 0.4, 1, 0)), 0.9)


@effect(Level.HUGE)
def dragon_death() -> Signal:
    """A last cry, the fall, and the hiss of a fire put out."""
    cry = _bellow(1.7, "aeaoou", 150, 220, 190, 130, 85, 50) * wobble(1.7, 8, 0.3)
    fall = mix(1.4 * _crash(0.8), after(0.28, 0.7 * _crash(0.5)), rumble(1.2, 0.8, 0.4, 0))
    steam = mix(whoosh(1.0, 3600, 2200), shaped(bubbles(0.9, 22, 700, 2200), 0.5, 0.6, 0.1))
    return in_hall(mix(0.8 * cry, after(1.45, fall), after(1.85, 0.5 * steam)), 0.6)
