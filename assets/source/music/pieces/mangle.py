"""Mangle: a tuba drags the motif through C minor, with a fifth beat for the cog that sticks."""

from assets.source.music.score import Drums, Figure, Line, Pad, Piece, Section
from assets.source.synth.instruments import (
    accordion,
    banjo,
    brass,
    clarinet,
    fiddle,
    lead,
    marimba,
    oboe,
    organ,
    tuba,
)

_PLOD = """
    C4:3 G3:1 C4 D4 Eb4:2 r | Ab4:3 F4:1 r F#4 G4:2 r |
    G4:1 F#4 G4 r Eb4 D4 Eb4 r C4:2 | Gb4:3 Eb4:1 C4 C#4 D4:2 G3
"""
_STAMP = """
    C4:3 G3:1 C4 D4 Eb4:2 r | Ab4:3 Bb4:1 C5:2 Db5 r |
    C5:1 Ab4 Gb4 Eb4 D4 F4 B3 D4 G3:2 | C4:2 G3 C4 r:4
"""
_PEGS = """
    r:7 F#5:1 G5 G5 | r:7 B5:1 C6 C6 | r:10 | r:7 A#5:1 B5 D6
"""
_OVER_STAMP = """
    G5:6 r:1 F#5 G5 Eb5 | F5:6 r:1 G5 Ab5 F5 | Eb5:2 Ab5 B5:4 D6:2 | Eb6:2 r:3 B5:1 C6 G5 Eb5 C5
"""
# Wet through, it feels sorry for itself.
_SAG = """
    C5:2 Eb5 Ab5:5 G5:1 | G5:4 E5:2 C5:3 Bb4:1 | Ab4:2 C5 F5:5 Eb5:1 | Eb5:4 C5:2 Gb4:4 |
    F4:2 Ab4 Db5:3 Eb5:1 F5:2 | Ab5:4 F5:2 D5:3 B4:1 | C5:2 Eb5 G5 F#5:4 | G5:2 F5 D5 B4 r
"""
_DRIPS = """
    Ab3:6 C4:4 | Bb3:6 E4:4 | F4:4 C4:2 Ab3:4 | Gb3:6 C4:4 |
    Db4:6 Ab3:4 | B3:6 F4:4 | Eb4:6 C4:4 | B3:6 r:1 Ab3 G3 D3
"""
_WRING = """
    Eb5:3 Bb4:1 Eb5 F5 G5:2 r | C6:3 Ab5:1 Bb5:4 r:2 |
    F5:3 C5:1 F5 G5 Ab5:2 C6 | Db6:3 Ab5:1 F5:2 B5 D6
"""
_GRUMBLE = """
    G3:6 r:1 A3 Bb3 G3 | Eb4:4 G3:2 r:1 D4 Eb4 Bb3 | Ab3:6 F3:4 | F3:2 Ab3 Db4 D4 B3
"""
_OOM = Figure(tuba, "1:2 r 5 r:3 >:1", level=-3, hold=0.8)
_PAH = Figure(banjo, "r:2 x r x x:1 r", level=-8, pan=0.35, hold=0.5)
_WORKS = "K..kK..k.. ..A...A... ........GA"
_JAM = "K..kK.T.T. ..A..aG.GA"

_CRANK = Section(
    "Cm | Cm . . G7 .",
    (Line(tuba, "C2:2 r G2 r:3 B1:1 | C2:2 r G2 F2:1 Eb2 D2 G2", level=-1), _PAH),
    Drums(f"{_WORKS} T...T.....", opening="C", level=-4),
    dynamics=(-1, -1),
)
_LUMBER = Section(
    "Cm | Fm . . Cm . | Cm | Ab7 . . G7 .",
    (
        Line(tuba, _PLOD, octave=-1, hold=0.8),
        Line(oboe, _PLOD, level=-5, pan=-0.25, hold=0.7),
        Line(marimba, _PEGS, level=-5, pan=0.45),
        Figure(tuba, "1:2 r:8", level=-6),
        _PAH,
    ),
    Drums(_WORKS, _JAM, level=-5),
    dynamics=(-0.5, 0),
)
_LOOM = Section(
    "Cm | Fm . . Db . | Ab7 . G7 . . | Cm",
    (
        Line(brass, _STAMP, pan=-0.15, hold=0.8),
        Line(fiddle, _OVER_STAMP, level=-5, pan=0.4),
        Pad(organ, level=-11),
        _PAH,
        _OOM,
    ),
    Drums(f"{_WORKS} ..S...S...", _JAM, opening="C", level=-4.5),
    dynamics=(1, 1),
)
_SODDEN = Section(
    "Ab | C7 | Fm | Ab7 | Db | Ddim | Cm . . D7 . | G7",
    (
        Line(accordion, _SAG, level=-0.5, pan=0.15, echo=0.15),
        Line(clarinet, _DRIPS, level=-5, pan=-0.45),
        Figure(marimba, "r:2 x x r:2 x:1 x", level=-9, pan=0.4),
        Figure(tuba, "1:3 r 5:2 r", level=-3.5),
    ),
    Drums("K.....K... ..b.p...Ga ..s.s.....", "K.....K.K. ..bbppG.GA", level=-6),
    dynamics=(-2, 0),
)
_WRUNG = Section(
    "Eb | Ab . Eb . . | Fm | Db . . G7 .",
    (
        Line(lead, _WRING, echo=0.2),
        Line(brass, _GRUMBLE, level=-4, pan=-0.4, hold=0.8),
        Figure(banjo, "a:.5 c A c b c A c a c A c b c A c B A c b", level=-8, pan=0.4),
        Figure(tuba, "1:2 5 1 5 1:1 >", level=-3.5, hold=0.7),
    ),
    Drums("K.SkK.SkK. .a.a.a.aGA", "K.SsMmTtT. ..A.A.G.GA", opening="C", level=-4.5),
    dynamics=(0, 1.5),
)

MANGLE = Piece(
    "mangle", 144, 10, (_CRANK, _LUMBER, _LOOM, _SODDEN, _WRUNG), pulse=2, swing=0.14, wet=0.2
)
