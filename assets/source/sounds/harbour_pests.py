"""The Harbour's enemies.

The slush mutters through a blocked nose, the walrus is a foghorn, and the gulls jeer.
"""

import numpy as np

from assets.source.sounds.effect import THREE, TWO, Level, effect
from assets.source.sounds.harbour_toys import snap, tinkle
from assets.source.sounds.pests import flaps, washed
from assets.source.synth.foley import (
    air,
    bubble,
    bubbles,
    clank,
    clatter,
    hiss,
    knock,
    roar,
    splat,
    squeak,
    squelch,
    thump,
    voice,
    whoosh,
)
from assets.source.synth.signals import Signal, after, glide, mix, series, shaped, wobble


def _mutter(seconds: float, vowels: str, *frequencies: float) -> Signal:
    return voice(glide(seconds, *frequencies), vowels, growl=0.45, size=0.75)


def _crunch(seconds: float, *centres: float) -> Signal:
    """Wet snow with grit in it."""
    return mix(squelch(seconds, *centres), 0.35 * clatter(seconds, round(40 * seconds), 2400, 1700))


def _bellow(seconds: float, vowels: str, *frequencies: float) -> Signal:
    return voice(glide(seconds, *frequencies), vowels, growl=0.75, size=0.9)


def _overblown(sound: Signal) -> Signal:
    """A low voice is all peaks, and cannot reach its level until they are rounded off."""
    return np.tanh(2.5 * sound)


def _slap() -> Signal:
    """Blubber on a quay."""
    return mix(0.6 * thump(0.13, 260, 110), hiss(0.07, 900, 2400))


def _cry(seconds: float, pitch: float) -> Signal:
    """A gull's voice cracks upward, and then sags."""
    contour = glide(seconds, 0.7 * pitch, 1.1 * pitch, pitch, 0.92 * pitch, 0.72 * pitch)
    return voice(contour, "iea", growl=0.35, size=0.6)


@effect(Level.SMALL)
def slush_near() -> Signal:
    """Hmph."""
    return mix(0.5 * _crunch(0.1, 1400, 1900), after(0.05, _mutter(0.2, "eu", 330, 370, 220)))


@effect(Level.EVENT)
def slush_windup() -> Signal:
    gathering = shaped(_crunch(0.5, 700, 1200, 2200), 0.4, 0.8, 1)
    return mix(gathering, after(0.08, 0.7 * _mutter(0.46, "uoa", 200, 260, 420)))


@effect(Level.ACTION)
def slush_surge() -> Signal:
    return mix(_crunch(0.34, 2300, 1500, 900), after(0.34, 0.7 * splat(0.14, 520)))


@effect(Level.ACTION, TWO)
def slush_split() -> Signal:
    """One voice goes in, and two small ones come out."""
    yelps = series(0.09, [_mutter(0.11, "ui", note, 1.4 * note) for note in (560, 700)])
    return mix(splat(0.16, 700), after(0.07, 0.7 * yelps))


@effect(Level.EVENT)
def slush_quiver() -> Signal:
    """Teeth that chatter ever higher, until the halves let go."""
    teeth = series(0.055, [knock(1100 * 1.05**step) * (0.4 + step / 20) for step in range(12)])
    return mix(teeth, 0.35 * _mutter(0.7, "ui", 480, 540, 760) * wobble(0.7, 18, 0.8))


@effect(Level.ACTION, TWO)
def slush_dash() -> Signal:
    return mix(_mutter(0.22, "ia", 720, 860, 700), 0.7 * _crunch(0.3, 1700, 2400))


@effect(Level.ACTION)
def slush_merge() -> Signal:
    return mix(splat(0.18, 560), after(0.1, 0.7 * _mutter(0.24, "ieu", 640, 380, 230)))


@effect(Level.ACTION)
def slush_pop() -> Signal:
    return mix(bubble(800, 0.08, 2.2), 0.6 * shaped(bubbles(0.2, 6, 1400, 2600), 1, 0.3))


@effect(Level.EVENT)
def slush_freeze() -> Signal:
    """Ice races up it, and rings as it sets."""
    creeping = shaped(clatter(0.16, 10, 1300, 3000), 0.5, 1)
    return mix(0.7 * creeping, after(9 / 60, mix(snap(1500), 0.7 * clank(1760, 0.45))))


@effect(Level.ACTION, TWO)
def slush_skid() -> Signal:
    """A curling stone."""
    scrape = shaped(air(0.42, 2600, 1800, octaves=0.5) * wobble(0.42, 29, 0.4), 1, 0.6, 0)
    return mix(knock(900), 0.6 * clank(1320, 0.14), 0.6 * scrape)


@effect(Level.SMALL)
def slush_block() -> Signal:
    return mix(knock(680), 0.5 * thump(0.1, 240, 130), 0.5 * clank(1480, 0.12))


@effect(Level.EVENT)
def slush_death() -> Signal:
    """Sleigh bells, for a snowman."""
    return washed(620, 0.5 * series(0.11, [clank(note, 0.3) for note in (1760, 1760, 2349)]))


@effect(Level.SMALL)
def walrus_near() -> Signal:
    """A snort through the moustache."""
    snort = shaped(air(0.14, 900, 1500) * wobble(0.14, 40, 0.8), 1, 0.8, 0)
    return mix(snort, after(0.1, _bellow(0.18, "oe", 140, 210)))


@effect(Level.EVENT)
def walrus_windup() -> Signal:
    horn = mix(roar(0.52, "oaaa", 115, 175, 190, 170), 0.7 * _bellow(0.52, "aae", 230, 350, 340))
    return mix(0.4 * _slap(), after(0.1, _overblown(horn)))


@effect(Level.EVENT, TWO)
def walrus_charge() -> Signal:
    """His belly comes down every 18 ticks, and his tail just after."""
    bound = mix(_slap(), after(0.1, 0.6 * _slap()))
    bounds = series(18 / 60, [bound, 0.85 * bound, 0.6 * bound])
    return mix(bounds, 0.45 * whoosh(0.8, 800, 1400, 1000))


@effect(Level.ACTION)
def walrus_brake() -> Signal:
    return mix(
        squeak(0.26, 1250, 1100, 780) * wobble(0.26, 30, 0.5), 0.6 * _crunch(0.24, 2000, 1200)
    )


@effect(Level.ACTION)
def walrus_puffed() -> Signal:
    gasp = mix(whoosh(0.2, 1200, 2000), after(0.2, 0.7 * _bellow(0.18, "au", 220, 150)))
    return mix(after(0.14, _slap()), after(0.24, series(0.5, [0.8 * gasp, 0.55 * gasp])))


@effect(Level.EVENT)
def walrus_dazed() -> Signal:
    """A coconut, and the birds that come to circle it."""
    birds = series(0.14, [squeak(0.09, 2000, 2600, 2200)] * 3)
    return mix(
        knock(480), 0.8 * thump(0.25, 220, 80), after(0.17, 0.7 * _slap()), after(0.34, 0.4 * birds)
    )


@effect(Level.EVENT)
def walrus_smash() -> Signal:
    """The wall has its own crash. This is the last brick, and what he has to say to it."""
    groan = _bellow(0.5, "aou", 300, 240, 130) * wobble(0.5, 8, 0.5)
    return mix(
        0.6 * _slap(),
        after(14 / 60, mix(knock(760), 0.6 * tinkle(0.2, 4, 2200, 1700))),
        after(0.34, 0.8 * groan),
    )


@effect(Level.ACTION)
def walrus_shake() -> Signal:
    jowls = _bellow(0.38, "uoe", 170, 190, 240) * wobble(0.38, 20, 0.95)
    return mix(_overblown(jowls), 0.6 * flaps(7, 0.05))


@effect(Level.ACTION, TWO)
def walrus_wobble() -> Signal:
    jelly = voice(glide(0.34, 150, 260, 300) * wobble(0.34, 11, 0.2), "oaoe", size=0.8)
    return mix(0.7 * _slap(), shaped(jelly, 1, 0.7, 0.2))


@effect(Level.EVENT)
def walrus_death() -> Signal:
    """Two claps, and a ship's horn of a cheer."""
    cheer = series(0.17, [_bellow(0.14, "oa", 196, 196), _bellow(0.45, "oaa", 262, 294, 294)])
    return washed(400, mix(0.7 * cheer, 0.5 * series(0.28, [hiss(0.05, 1100, 2600)] * 2)))


@effect(Level.SMALL)
def gull_gather() -> Signal:
    return mix(series(0.11, [_cry(0.08, note) for note in (760, 900, 680)]), 0.4 * flaps(4, 0.09))


@effect(Level.EVENT, TWO)
def gull_windup() -> Signal:
    """Each in turn, and each higher."""
    return series(0.16, [_cry(0.2, 900), _cry(0.2, 1070), _cry(0.26, 1270)])


@effect(Level.ACTION)
def gull_swoop() -> Signal:
    return mix(whoosh(0.6, 3000, 2000, 1000), 0.5 * _cry(0.4, 1400))


@effect(Level.ACTION)
def gull_steal() -> Signal:
    """Mine, mine, mine!"""
    claims = [
        voice(glide(0.12, note, 1.15 * note, note), "uai", 0.3, 0.6) for note in (700, 780, 740)
    ]
    return mix(series(0.16, claims), 0.4 * flaps(5, 0.09))


@effect(Level.SMALL, THREE)
def gull_laugh() -> Signal:
    return series(0.085, [_cry(0.065, 1150 * 0.94**step) * (1 - step / 8) for step in range(4)])


@effect(Level.EVENT, TWO)
def gull_death() -> Signal:
    """The cry of a seaside holiday."""
    return washed(700, 0.45 * squeak(0.3, 1400, 2100, 1950, 1500))
