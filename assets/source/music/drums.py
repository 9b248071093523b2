"""The drum kit. A pattern names each drum by its letter."""

from functools import cache

from assets.source.synth.foley import bubble, clank, hiss, knock, splash, thump
from assets.source.synth.signals import Signal, after, mix, panned, series


@cache
def kit() -> dict[str, Signal]:
    """Each drum in stereo, at its place and level in the kit."""
    kick = mix(thump(0.2, 150, 52), 0.12 * hiss(0.02, 900, 3000))
    snare = mix(0.5 * thump(0.11, 260, 175), 0.8 * hiss(0.19, 1100, 6000))
    shaker = hiss(0.06, 5000, 9000, attack=0.007)
    jingle = mix(hiss(0.15, 5500, 9000), 0.3 * clank(4300, 0.14), after(0.02, 0.5 * shaker))
    low_tom = mix(thump(0.5, 125, 73.4), 0.15 * hiss(0.08, 200, 1400))
    mid_tom = mix(thump(0.3, 185, 110), 0.15 * hiss(0.06, 300, 1800))
    washboard = series(
        0.013, [rib * hiss(0.014, 1500, 5200) for rib in (1, 0.6, 0.7, 0.6, 0.4, 0.3)]
    )
    clap = mix(
        series(0.009, [0.6 * hiss(0.012, 900, 2600)] * 2), after(0.018, hiss(0.1, 900, 2800))
    )
    anvil = mix(clank(523, 0.32), 0.5 * clank(784, 0.2), 0.3 * hiss(0.02, 1200, 4000))
    ratchet = series(0.036, [knock(tooth) for tooth in (1180, 1260, 1340, 1420, 1500)])
    gong = mix(clank(185, 2.6), 0.6 * clank(277, 2.2), 0.12 * hiss(1.6, 500, 2600, attack=0.25))
    bells = (3140, 3730, 2790, 4190, 3520, 3320)  # On one strap, so no two strike together.
    sleigh = mix(series(0.007, [clank(each, 0.2) for each in bells]), hiss(0.12, 4500, 7500))
    return {
        "k": panned(kick, 0),
        "s": panned(0.85 * snare, 0.1),
        "h": panned(0.24 * shaker, 0.45),
        "j": panned(0.26 * jingle, -0.45),
        "t": panned(0.8 * low_tom, -0.3),
        "m": panned(0.7 * mid_tom, 0.3),
        "w": panned(0.45 * knock(880), -0.35),
        "b": panned(0.45 * bubble(294, 0.11), -0.55),
        "p": panned(0.32 * bubble(740), 0.55),
        "d": panned(0.2 * bubble(1320, 0.06, 1.6), -0.6),
        "c": panned(0.36 * hiss(1.7, 3200, 8000, attack=0.004), -0.25),
        "r": panned(0.55 * washboard, -0.4),
        "e": panned(0.3 * mix(hiss(0.025, 2000, 6000), 0.5 * knock(1900)), -0.3),  # A thimble.
        "x": panned(0.7 * clap, 0.25),
        "a": panned(0.55 * anvil, 0.3),
        "g": panned(0.35 * ratchet, -0.45),
        "o": panned(0.5 * mix(thump(0.16, 250, 196), 0.3 * knock(520)), -0.35),  # Two congas.
        "q": panned(0.45 * mix(thump(0.11, 370, 294), 0.4 * knock(780)), 0.35),
        "u": panned(0.8 * bubble(110, 0.2, 2.6), 0.15),  # A gulp.
        "l": panned(0.5 * splash(0.7, 900), 0.2),
        "n": panned(0.7 * gong, -0.15),
        "z": panned(0.4 * hiss(0.22, 1800, 5000, attack=0.02), -0.4),  # A puff of steam.
        "y": panned(0.38 * sleigh, 0.4),
    }
