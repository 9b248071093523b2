"""Tourney: heralds call the motif in A major, and pipe and tabor make a jig of it."""

from assets.source.music.score import Drums, Figure, Line, Pad, Piece, Section
from assets.source.synth.instruments import (
    brass,
    clarinet,
    flute,
    harpsichord,
    horn,
    lead,
    lute,
    oboe,
    round_bass,
    strings,
)

_FIRST_HERALD = """
    A4:2 E4:1 A4 B4 C#5 | E5:1 E5 E5 E5:3 | D5:2 B4:1 G4 B4 D5 | F#5:1 F#5 F#5 F#5:3 |
    E5:2 C#5:1 E5:2 A5:1 | F#5:2 D5:1 F#5:2 A5:1 | B5:1 B5 B5 G5:2 B5:1 | G#5:3 E5:2 r:1
"""
_SECOND_HERALD = """
    C#4:3 E4 | A4:1 A4 A4 C#5:3 | B4:3 D4 | A4:1 A4 A4 D5:3 |
    C#5:3 A4 | D5:3 A4 | D5:1 D5 D5 B4:3 | B4:3 G#4:2 r:1
"""
_CHORDS = "A | D A | Bm F#m | G E | A | D A | G E7 | A | D | A | Bm | E | A | D A | G E7 | A"
_REFRAIN = """
    A5:2 E5:1 A5 B5 C#6 | D6:1 C#6 D6 E6:2 C#6:1 | D6:1 B5 G5 E5 F#5 G#5 | A5:3 A5:2 r:1
"""
_JIG = f"""
    A5:2 E5:1 A5 B5 C#6 | D6:1 C#6 B5 C#6:2 A5:1 | B5:1 A5 F#5 A5 F#5 C#5 | D5:1 G5 B5 G#5:2 E5:1 |
    {_REFRAIN} |
    F#5:1 G5 F#5 D5 F#5 A5 | E5:1 F#5 E5 C#5 E5 A5 | D5:1 F#5 B5 D6 C#6 B5 | B5:2 G#5:1 E5 F#5 G#5 |
    {_REFRAIN}
"""
_UNDER_REFRAIN = "C#4:3 E4 | F#4:3 A4 | B4:3 D4 | C#4:1 E4 A4 C#5:2 r:1"
_UNDER_JIG = f"""
    C#4:3 E4 | F#4:3 E4 | D4:3 F#4 | B4:3 E4 | {_UNDER_REFRAIN} |
    A4:3 F#4 | C#5:3 A4 | F#4:6 | G#4:3 B4 | {_UNDER_REFRAIN}
"""
_FAVOUR = """
    C#5:3 F#5:2 G#5:1 | A5:3 F#5 | E5:2 C#5:1 A4 B4 C#5 | B4:5 r:1 |
    C#5:3 F#5:2 G#5:1 | A5:3 D5 | F#5:2 D#5:1 B4 C#5 D#5 | E5:3 D5:2 r:1
"""
_UNDER_FAVOUR = "A4:6 | F#4:3 A4 | C#4:3 E4 | G#4:1 A4 G#4 E4:3 | A4:6 | F#4:6 | A4:3 F#4 | G#4:6"
_TROT = Figure(round_bass, "1:2 r:1 5:2 r:1 | 1:2 r:1 1:2 >:1", level=-3.5, hold=0.8)
_SKIP = Figure(lute, "x:2 x:1 r x x", level=-8, pan=0.4, hold=0.6)

_FANFARE = Section(
    "A | A | G | D | A | D | G | E7",
    (
        Line(brass, _FIRST_HERALD, pan=0.25, hold=0.75, echo=0.2),
        Line(horn, _SECOND_HERALD, level=-3, pan=-0.4, hold=0.8),
        Pad(strings, level=-11),
        _TROT,
    ),
    Drums("T...ssS.s.s.", "T.ssssS.S.S.", opening="C"),
)
_DANCE = Section(
    _CHORDS,
    (Line(flute, _JIG, pan=-0.15, hold=0.7, echo=0.15), _SKIP, _TROT),
    Drums("K.mM.m ...J.j", "K.mMmT ...J..", opening="c", level=-6.5),
    dynamics=(-1.5, -0.5),
)
_GALLERY = Section(
    "F#m | D | A | E | F#m | D | B7 | E7",
    (
        Line(oboe, _FAVOUR, level=-1, pan=0.15, echo=0.2),
        Line(clarinet, _UNDER_FAVOUR, level=-6, pan=-0.45),
        Figure(harpsichord, "a:1 c A B A c", level=-8, pan=0.4),
        Figure(round_bass, "1:5 >:1", level=-5),
    ),
    Drums("K.ww.w .....p", "K.w.w.S.ssS.", level=-9),
    dynamics=(-3, -0.5),
)
_MELEE = Section(
    _CHORDS,
    (
        Line(lead, _JIG, hold=0.75, echo=0.15),
        Line(brass, _UNDER_JIG, level=-4.5, pan=-0.4, hold=0.8),
        _SKIP,
        Pad(strings, level=-11),
        _TROT,
    ),
    Drums("K.kS.s J.hJ.h", "K...ssS.M.T. J.....", opening="C", level=-5),
    dynamics=(0.5, 0.5),
)

TOURNEY = Piece(
    "tourney", 180, 6, (_FANFARE, _DANCE, _GALLERY, _MELEE), pulse=3, echo_delay=3, wet=0.24
)
