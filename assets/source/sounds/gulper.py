"""Old Gulper: a drain with a voice in it.

Each wind-up has a gesture of its own: hawking for the boots, a heave that rises for the slap, a
line that tightens for the lash, bubbles that climb for the breach, a long breath out for the gulp,
and smacking lips for the trawl.
"""

from assets.source.sounds.chimes import run
from assets.source.sounds.effect import THREE, Level, effect
from assets.source.synth.foley import (
    air,
    bubble,
    bubbles,
    creak,
    hiss,
    knock,
    roar,
    rumble,
    splash,
    splat,
    squeak,
    squelch,
    thump,
    voice,
    whoosh,
)
from assets.source.synth.instruments import bell, harp
from assets.source.synth.signals import Signal, after, glide, mix, series, shaped, wobble
from assets.source.synth.space import in_hall


def _gargle(seconds: float, vowels: str, *frequencies: float) -> Signal:
    throat = voice(glide(seconds, *frequencies), vowels, growl=0.6) * wobble(seconds, 17, 0.6)
    return mix(throat, 0.35 * bubbles(seconds, round(14 * seconds), 300, 700))


def _wallow(seconds: float) -> Signal:
    return mix(splash(seconds, 800), 0.7 * splat(0.4, 380), 0.5 * thump(0.35, 170, 55))


def _smack(frequency: float) -> Signal:
    return mix(bubble(frequency, 0.07, 2.6), 0.7 * squelch(0.1, 2 * frequency, 3 * frequency))


def _plughole(seconds: float, *centres: float) -> Signal:
    slurp = squelch(seconds, *centres) * wobble(seconds, 9, 0.5)
    draught = air(seconds, *(1.6 * each for each in centres), octaves=0.8)
    return shaped(mix(slurp, 0.7 * draught), 0.5, 1, 1, 0.9, 0)


def _yelp() -> Signal:
    boing = bubble(240, 0.3, 3.2) * wobble(0.3, 24, 0.5)
    return mix(boing, 0.6 * splat(0.25, 600), after(0.1, _gargle(0.7, "aou", 240, 420, 330, 170)))


@effect(Level.HUGE)
def gulper_enter() -> Signal:
    rising = mix(shaped(bubbles(1.1, 26, 260, 620), 0.3, 0.8, 1), 0.4 * rumble(1.1, 0.2, 1, 0.5))
    bellow = mix(roar(0.8, "uoaa", 85, 125, 140, 90), 0.5 * _gargle(0.8, "oa", 170, 150))
    return in_hall(mix(0.6 * rising, after(1.05, bellow)), 0.6)


@effect(Level.HUGE)
def gulper_ouch() -> Signal:
    return _yelp()


@effect(Level.HUGE)
def gulper_flood() -> Signal:
    fury = mix(roar(1, "aaou", 110, 170, 160, 90), 0.5 * bubbles(1, 24, 700, 300))
    return in_hall(mix(_yelp(), after(1.1, fury)), 0.5)


@effect(Level.HUGE)
def gulper_death() -> Signal:
    lather = shaped(bubbles(1.2, 50, 400, 2000), 0.3, 0.8, 0.3)
    done = mix(0.6 * run(harp, "G4 B4 D5 G5 B5", 0.07), after(0.4, run(bell, "G6", 0.5)))
    return in_hall(mix(_yelp(), after(0.8, 0.7 * lather), after(2.1, 0.7 * done)), 0.7)


@effect(Level.HUGE)
def gulper_belch() -> Signal:
    burp = voice(glide(0.6, 95, 120, 105, 70), "uaao", growl=0.9) * wobble(0.6, 31, 0.7)
    return mix(_smack(330), after(0.06, mix(burp, 0.4 * whoosh(0.5, 700, 1800))))


@effect(Level.EVENT)
def gulper_gag() -> Signal:
    hiccups = series(0.17, [squeak(0.09, pitch, 1.7 * pitch) for pitch in (520, 620, 760)])
    return mix(0.7 * hiccups, after(0.45, _gargle(0.7, "eou", 220, 150, 90)))


@effect(Level.EVENT)
def gulper_chomp() -> Signal:
    return mix(knock(420), thump(0.18, 260, 90), after(0.2, series(0.14, [_smack(400)] * 2)))


@effect(Level.EVENT)
def gulper_strand() -> Signal:
    flaps = series(0.16, [splat(0.2, pitch) for pitch in (420, 520, 460)])
    return mix(0.6 * flaps, after(0.4, _gargle(0.5, "oa", 150, 290)))


@effect(Level.EVENT)
def gulper_spit_windup() -> Signal:
    return shaped(mix(squelch(0.66, 900, 1500, 2200) * wobble(0.66, 26, 0.8)), 0.4, 0.8, 1)


@effect(Level.ACTION)
def gulper_spit() -> Signal:
    shots = [mix(_smack(pitch), 0.5 * hiss(0.1, 1400, 3600)) for pitch in (480, 430, 380)]
    return series(22 / 60, shots)


@effect(Level.EVENT)
def gulper_slap_windup() -> Signal:
    return mix(_gargle(0.75, "uuo", 100, 150, 270), 0.5 * splash(0.6, 1500))


@effect(Level.HUGE)
def gulper_slap() -> Signal:
    return mix(_wallow(0.6), 0.5 * hiss(0.1, 900, 3800), 0.5 * whoosh(0.9, 1300, 600))


@effect(Level.EVENT)
def gulper_lash_windup() -> Signal:
    return shaped(mix(creak(0.9, 320, 520, 980), 0.4 * squeak(0.9, 700, 1900)), 0.4, 0.8, 1)


@effect(Level.EVENT)
def gulper_lash() -> Signal:
    crack = mix(hiss(0.1, 1500, 4500), knock(1200), 0.7 * splash(0.3, 1400))
    return mix(0.6 * whoosh(0.09, 2600, 900), after(0.06, crack))


@effect(Level.EVENT)
def gulper_breach_windup() -> Signal:
    climbing = (after(1.25 * (n / 12) ** 0.65, bubble(300 * 1.11**n, 0.1, 2)) for n in range(12))
    return mix(*climbing, 0.25 * rumble(1.3, 0.2, 0.6, 1))


@effect(Level.HUGE)
def gulper_breach() -> Signal:
    return mix(_wallow(0.5), 0.6 * roar(0.35, "oa", 130, 200), after(0.4, knock(460)))


@effect(Level.EVENT)
def gulper_gulp_windup() -> Signal:
    return shaped(air(0.75, 2200, 1100, 520, octaves=0.6), 0.6, 1, 0.7, 0.1)


@effect(Level.ACTION)
def gulper_gulp() -> Signal:
    return _plughole(2.2, 420, 620, 900)


@effect(Level.EVENT)
def gulper_trawl_windup() -> Signal:
    return series(0.15, [mix(_smack(340 + 40 * n), 0.6 * knock(500)) for n in range(6)])


@effect(Level.ACTION)
def gulper_trawl() -> Signal:
    return mix(_plughole(2.6, 700, 480, 760, 520), 0.35 * _gargle(2.6, "aoao", 120, 140, 115))


@effect(Level.SMALL, THREE)
def voice_old_gulper() -> Signal:
    return mix(voice(glide(0.12, 135, 110), "ou", growl=0.4), 0.4 * bubble(380, 0.08))


@effect(Level.SMALL, THREE)
def voice_gleaming_gulper() -> Signal:
    return mix(voice(glide(0.1, 170, 200), "oa"), 0.3 * bubble(620, 0.06))
