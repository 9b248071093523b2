"""Marsh: a swung calypso in B flat, whose tune dives, holds its breath, and pops up again."""

from assets.source.music.notation import bars
from assets.source.music.score import Drums, Figure, Line, Pad, Piece, Section
from assets.source.synth.instruments import (
    bullfrog,
    choir,
    droplet,
    jug,
    kalimba,
    lute,
    ocarina,
    steel_pan,
)

_TUNE = """
    D5:1 F5 r Bb5:3 G5:1 F5  | A5:2 F#5:1 D5 r:2 D6:1 r | Eb5:1 G5 r Bb5:3 C6:1 Bb5 |
    F5:2 D5:1 B4 r:2 G5:1 r  | G5:2 G5:1 F5 Eb5 F5 G5:2 | A5:2 A5:1 G5 F5 G5 A5 C6  |
    D6:2 Bb5:1 G5:3 F5:1 D5  | E5:1 G5 r F5:3 r:2
"""
_TUNE_HOME = f"""
    {bars(_TUNE, 1, 3)} | Db6:2 Bb5:1 G5 r:2 E6:1 r | D6:2 Bb5:1 F5 G5 A5 B5 D6 |
    C6:2 G5:1 E5 F5 G5 A5 C6 | Bb5:2 F5:1 D5 Eb5 G5 r Bb5 | ~:5 r:3
"""
# Bubbles, in the breaths that the tune takes.
_POPS = "r:8 | r:4 F#5:1 A5 r:2 | r:8 | r:4 B4:1 D5 r:2 | r:8 | r:8 | r:8 | r:6 A5:1 C6"
_UNDER_TUNE = """
    F4:3 D4:1 F4:4 | F#4:4 A4:1 C5 A4 F#4 | G4:3 Eb4:1 G4:4 | G4:4 Bb4:1 Db5 Bb4 G4 |
    F4:4 D4:2 F4 | E4:4 C4:2 Eb4 | D4:4 G4:2 Eb4 | D4:2 F4:1 G4 Ab4:2 F4
"""
_AFLOAT = """
    G5:6 Bb5:2 | Gb5:6 F5:1 Eb5 | F5:6 A5:2 | D5:6 r:1 D5 |
    F5:3 Db5:1 Bb4:2 Db5 | Eb5:3 F5:1 Ab5:2 C6 | Bb5:6 F5:2 | A5:2 F#5 D5 r
"""
_RISING = """
    r:3 Bb5:1 D6 Eb6 r:2 | r:3 Bb5:1 Eb6 Gb6 r:2 | r:3 A5:1 C6 D6 r:2 | r:3 G5:1 Bb5 D6 F6 r |
    r:8 | r:8 | r:2 D6:1 F6 Bb6 r:3 | r:8
"""
# The frogs dare him. He climbs the tower by the motif, bounces on the board, and goes.
_DARES = """
    G3:1 G3 r Bb3 r:4 | r:1 G3 r C4 r:4 | G3:1 G3 r Bb3 r:4 | r:1 C4 r E4 r:4 |
    r:8 | r:8 | r:8 | r:6 F3:1 A3
"""
_DIVE = """
    r:4 D5:1 F5 G5 Bb5 | ~:1 r:3 G5:1 E5 D5 C5 | r:4 D5:1 F5 G5 Bb5 | ~:1 r:3 C6:1 Bb5 G5 E5 |
    Eb5:3 Bb4:1 Eb5 F5 G5:2 | C6:3 G5:1 Bb5:4 | A5:1 A5 r C6 C6 r F6:2 |
    Eb6:.5 D6 C6 Bb5 A5 G5 F5 Eb5 C5:1 r:3
"""
_BOB = Figure(jug, "1:3 3:1 5:2 8:1 >", level=-4, hold=0.7)
_SKANK = Figure(kalimba, "r:1 x r x r:2 x:1 x", level=-8.5, pan=0.35, hold=0.5)
_PADDLE = "K..kK... ..q.oOqO h.hHh.hH"
_PLUNGE = "K..kK... ..qoOqOO ....bbpd"

_PADDLING = Section(
    "Bb | D7 | Eb | Bb G7 | Cm7 | F7 | Bb G7 | C7 F7",
    (
        Line(steel_pan, _TUNE, level=-1, echo=0.12),
        Line(droplet, _POPS, level=-7, pan=-0.5),
        _SKANK,
        _BOB,
    ),
    Drums(_PADDLE, _PLUNGE, opening="L", level=-7.5),
    dynamics=(-0.5, -0.5),
)
_ALL_IN = Section(
    "Bb | D7 | Eb | Edim | Bb/F G7 | C7 F7 | Bb Eb | Bb7",
    (
        Line(steel_pan, _TUNE_HOME, level=-1.5, pan=0.15),
        Line(steel_pan, _TUNE_HOME, level=-8, pan=-0.2, octave=-1),
        Line(ocarina, _UNDER_TUNE, level=-6, pan=-0.45),
        Figure(lute, "r:2 x:1 x r:2 x:1 x", level=-10, pan=0.45, hold=0.5),
        _BOB,
    ),
    Drums(f"{_PADDLE} ..X...X.", _PLUNGE, level=-6.5),
    dynamics=(0.5, 1),
)
_UNDER_WATER = Section(
    "Ebmaj7 | Ebm | Dm7 | Gm7 | Gbmaj7 | Ab | Bb | D7",
    (
        Line(ocarina, _AFLOAT, level=-1.5, hold=0.97, echo=0.3),
        Line(droplet, _RISING, level=-9, pan=0.5, echo=0.4),
        Figure(kalimba, "a:1 c B A c B C A", level=-8, pan=-0.3),
        Pad(choir, level=-11),
        Figure(jug, "1:5 5:1 8:2", level=-5),
    ),
    Drums("K....... ...b.p.d", "K....... .b.bpPdD", opening="L", level=-11),
    dynamics=(-2, -1),
)
_HIGH_BOARD = Section(
    "Gm | C7 | Gm | C7 | Eb | C7/E | F | F7",
    (
        Line(steel_pan, _DIVE, level=-1, pan=0.2, echo=0.12),
        Line(bullfrog, _DARES, level=-3, pan=-0.4, hold=0.8),
        _SKANK,
        Figure(jug, "1:2 r:1 1 5:2 >", level=-4, hold=0.7),
    ),
    Drums(f"{_PADDLE} ..w...w.", "K.K.K... oOqOQ..b", level=-6.5),
    dynamics=(-1, 1.5),
)

MARSH = Piece(
    "marsh", 168, 8, (_PADDLING, _ALL_IN, _UNDER_WATER, _HIGH_BOARD), swing=0.28, wet=0.22
)
