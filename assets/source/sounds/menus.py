"""Menus and screens."""

from assets.source.sounds.chimes import run
from assets.source.sounds.effect import THREE, Level, effect
from assets.source.synth.foley import bubble, bubbles, clank, hiss, knock, thump, whoosh
from assets.source.synth.instruments import bell, droplet, marimba
from assets.source.synth.oscillators import HOLLOW, tone
from assets.source.synth.signals import Signal, after, glide, mix, series, struck
from assets.source.synth.space import in_hall


@effect(Level.SMALL, (0, 2))
def menu_move() -> Signal:
    return mix(run(droplet, "A5", 0.01), 0.2 * bubble(1760, 0.04))


@effect(Level.ACTION)
def menu_choose() -> Signal:
    return mix(run(droplet, "A5 D6", 0.07), after(0.07, 0.35 * run(marimba, "D5 A6", 0.05)))


@effect(Level.SMALL)
def menu_back() -> Signal:
    return run(droplet, "A5 D5", 0.07)


@effect(Level.ACTION)
def menu_refused() -> Signal:
    dud = struck(tone(glide(0.14, 294, 247), HOLLOW, 1400), 0.005)
    return series(0.12, [dud, dud])


@effect(Level.ACTION)
def pause() -> Signal:
    return run(marimba, "D6 A5 E5", 0.07)


@effect(Level.SMALL)
def page() -> Signal:
    return mix(whoosh(0.38, 900, 2600, 1800), after(0.06, 0.3 * bubbles(0.25, 6, 900, 2000)))


@effect(Level.EVENT)
def medal() -> Signal:
    shine = after(0.06, run(bell, "D6 F#6 A6 D7", 0.06))
    return in_hall(mix(clank(1175, 0.3), 0.6 * thump(0.12, 330, 147), 0.6 * shine), 0.8)


@effect(Level.ACTION)
def screenshot() -> Signal:
    shutter = [mix(knock(pitch), 0.6 * hiss(0.04, 1500, 5000)) for pitch in (1300, 950)]
    return mix(series(0.07, shutter), after(0.12, 0.7 * bubble(1200, 0.12)))


@effect(Level.SMALL, THREE)
def type_() -> Signal:
    tap = mix(knock(1150), 0.3 * hiss(0.025, 1500, 4500), 0.3 * bubble(1300, 0.04, 1.3))
    return after(0.004, tap)  # The encoder smears so sharp an attack back onto the first sample.
