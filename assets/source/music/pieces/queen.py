"""Queen: a waltz in D minor on the motif upside down. In the trio she mocks the knight's own."""

from assets.source.music.score import Drums, Figure, Line, Pad, Piece, Section
from assets.source.synth.instruments import (
    accordion,
    bell,
    brass,
    choir,
    clarinet,
    growl_bass,
    harpsichord,
    knell,
    oboe,
    round_bass,
    strings,
)

_CHORDS = "Dm | Dm | A7 | Dm | Gm | Gm | D7 | Gm | Eb | Gm | Dm | Bb7 | Dm/A | A7 | Dm | Dm"
_WALTZ = """
    A5:4 D6:2 | A5:2 G5 F5 | C#5:4 E5:2 | D5:4 r:2 |
    D5:4 G5:2 | D5:2 C5 Bb4 | F#4:4 A4:2 | G4:2 Bb4:1 D5 G5 A5 |
    Bb5:3 G5:1 Eb5:2 | Bb5:2 A5 G5 | A5:3 F5:1 D5:2 | G#5:6 |
    A5:2 F5 D5 | E5:1 F5 E5:2 C#5 | D5:4 r:2 | r:2 F5:1 G5 G#5:2
"""
_UNDER_WALTZ = """
    F4:6 | D4:2 E4 F4 | G4:4 A4:2 | F4:2 E4:1 F4 A4:2 | Bb4:6 | G4:4 D4:2 | C4:4 D4:2 | Bb3:6 |
    G4:6 | D4:4 E4:2 | F4:6 | F4:2 D4 F4 | F4:4 A4:2 | G4:6 | F4:2 A4 F4 | D4:2 r:4
"""
_MOCKERY = """
    Bb4:4 F4:2 | Bb4:2 C5 D5 | Gb5:4 Eb5:2 | F5:6 | G4:4 D4:2 | G4:2 A4 Bb4 | Eb5:4 C5:2 | D5:6 |
    G5:2 Eb5 Bb4 | G5:2 E5 Bb4 | A5:2 F5 C5 | A5:2 F#5 C5 |
    Bb5:2 G5 D5 | B5:2 G#5 D5 | C#6:2 A5 E5 | G5:1 E5 C#5 E5 G5 G#5
"""
_OOM = Figure(growl_bass, "1:3 r | 1:3 r:1 >:2", level=-3.5, hold=0.8)
_PAH_PAH = Figure(harpsichord, "r:2 x x", level=-6, pan=0.35, hold=0.55)

_CURTSY = Section(
    "Dm | Bb7 | Dm | A7",
    (
        Line(oboe, "D3:2 F3 A3 | G#3:6 | A3:2 F3 D3 | C#3:2 E3 A3", level=-2, pan=-0.3, hold=0.7),
        Line(knell, "D4:6 | r:6 | D4:6 | r:6", level=-5),
        _PAH_PAH,
        _OOM,
    ),
    Drums("T.s.s.", "T...s.ssS.ss"),
    dynamics=(-1, 0),
)
_DANCE = Section(
    _CHORDS,
    (Line(oboe, _WALTZ, pan=-0.1, echo=0.2), _PAH_PAH, Pad(choir, level=-10), _OOM),
    Drums("K.s.s. ..j.j.", "K...s.ssS.s. ..b..p", opening="c", level=-7),
)
_TRIO = Section(
    "Bb | Bb | Ebm | Bb | Gm | Gm | Cm | Gm | Eb | Edim | F | F#dim | Gm | G#dim | A | A7",
    (
        Line(bell, _MOCKERY, level=-3, pan=0.3, echo=0.25),
        Line(clarinet, _MOCKERY, level=-3, pan=-0.3, octave=-1, hold=0.7),
        Figure(harpsichord, "a:1 c A B A c", level=-8, pan=0.3),
        Pad(strings, level=-10),
        Figure(round_bass, "1:4 r:2", level=-4),
    ),
    Drums("K.w.w. ...b.p", "K.wwMT", level=-8),
    dynamics=(-3.5, 1.5),
)
_WHIRL = Section(
    _CHORDS,
    (
        Line(accordion, _WALTZ, pan=0.1, echo=0.2),
        Line(brass, _UNDER_WALTZ, level=-4, pan=-0.4),
        Figure(harpsichord, "r:1 A x:2 x:1 B", level=-7, pan=0.45, hold=0.6),
        Pad(strings, level=-9),
        _OOM,
    ),
    Drums("K.S.Sk T.J.J.", "K...SsssMmTt", opening="C", level=-5),
    dynamics=(0.5, 0.5),
)

QUEEN = Piece("queen", 174, 6, (_CURTSY, _DANCE, _TRIO, _WHIRL), pulse=6, hall=2.2)
