"""Beast: a gallop in D minor. The Queen's motif gives chase, and the whole theme fights back."""

from assets.source.music.score import Drums, Figure, Line, Pad, Piece, Section
from assets.source.synth.instruments import (
    bell,
    brass,
    choir,
    growl_bass,
    harpsichord,
    horn,
    lead,
    lute,
    oboe,
    strings,
)

_CHORDS = "Dm | A7 Dm | Dm | Eb | Gm | D7 Gm | Bb | A7"
_CHASE = """
    A4:3 D5:1 A4 G4 F4:2 | C#4:3 E4:1 D4:2 r | A4:1 A4:.5 A4 D5:1 D5:.5 D5 F5:1 E5 D5 A4 |
    Bb4:3 G4:1 Eb5:4 | D5:3 G5:1 D5 C5 Bb4:2 | F#4:3 A4:1 G4:2 r |
    F5:1 F5:.5 F5 D5:1 D5:.5 D5 Bb4:1 C5 D5 F5 | E5:3 C#5:1 A4:2 r
"""
_OVER_CHASE = """
    F5:4 A5 | G5:4 F5:1 A5 D6 A5 | F5:4 A5 | G5:4 Bb5:1 G5 Eb5 G5 |
    Bb5:8 | A5:4 Bb5:1 D6 Bb5 G5 | D6:8 | C#6:4 E5:1 G5 A5 C#6
"""
_RALLY = """
    D5:6 F5:2 | E5:6 G5:2 | F5:3 E5:1 F5:2 A5 | ~:6 r:2 |
    Bb5:6 F5:2 | G5:4 C6 | Bb5:3 G5:1 Eb5:2 G5 | A5:2 G5 E5 C#5
"""
_THEME_IN_MINOR = """
    D5:3 A4:1 D5 E5 F5:2 | Bb5:3 G5:1 A5:4 | G5:3 E5:1 F5:3 D5:1     | Bb4:1 D5 G5 F5 E5:4 |
    D5:3 A4:1 D5 E5 F5:2 | Bb5:3 C6:1 D6:4 | Bb5:3 G5:1 A5:2 F5:1 E5 | D5:6 r:2
"""
_UNDER_THEME = """
    F4:6 A4:2 | G4:4 F4:1 G4 A4 F4  | E4:4 A4:2 F4   | G4:4 A4:1 B4 C#5 A4 |
    F4:6 A4:2 | G4:4 F4:1 G4 Bb4 F4 | G4:2 D4 C#4 G4 | F4:2 A4:1 G4 F4:2 r
"""
_GALLOP = Figure(growl_bass, "1:1 1:.5 1 1:1 1:.5 1 1:1 1:.5 1 8:1 5:.5 >", level=-3, hold=0.7)
_STABS = Figure(harpsichord, "x:1 r r x r r x r", level=-7, pan=0.4)
_HOOVES = "K...S..kK.k.S... H.hhH.hhH.hhH.hh"
_STAMPEDE = "K...S.ssMMmmTTtt H.hhH..........."

_RISING = Section(
    "Dm | Eb/D | Dm | A7",
    (
        Line(brass, "D4:1 r r D4 r r F4 r | G4:3 Eb4:5 | D4:1 r r F4 r r A4 r | G4:3 E4 C#4:2"),
        Pad(strings, level=-8),
        _GALLOP,
    ),
    Drums("T.mmT.mmT.mmT.mm K.K.", "S.ssS.ssSsSsSSSS K.K.", opening="C", level=-4),
    dynamics=(-1.5, 0),
)
_HUNT = Section(
    _CHORDS,
    (Line(brass, _CHASE, pan=-0.1, hold=0.85), _STABS, Pad(choir, level=-10), _GALLOP),
    Drums(_HOOVES, _STAMPEDE, opening="C", level=-4.5),
)
_PACK = Section(
    _CHORDS,
    (
        Line(brass, _CHASE, pan=-0.2, hold=0.85),
        Line(oboe, _OVER_CHASE, level=-4.5, pan=0.35, echo=0.2),
        Line(horn, _CHASE, level=-7, pan=-0.45, octave=-1, hold=0.85),
        _STABS,
        _GALLOP,
    ),
    Drums(f"{_HOOVES} ..ww..ww..ww..ww", _STAMPEDE, opening="C", level=-4.5),
)
_BREATH = Section(
    "Bb | C | Dm | Dm | Bb | C | Eb | A7",
    (
        Line(horn, _RALLY, echo=0.3),
        Figure(lute, "a:.5 b c A B A c b a b c A B A c b", level=-7, pan=0.35),
        Pad(strings, level=-7),
        Figure(growl_bass, "1:3 1 1:2", level=-4),
    ),
    Drums("K..kS... t.mm..mm....t.mm", "K.ssS.ssS.ssSSSS", opening="c"),
    dynamics=(-3.5, 0.5),
)
_STAND = Section(
    "Dm | Gm Dm | C Dm | Gm A | Dm | Gm Bb | Gm A7 | Dm",
    (
        Line(lead, _THEME_IN_MINOR, level=0.5, echo=0.25),
        Line(bell, _THEME_IN_MINOR, level=-11, pan=0.45, octave=1),
        Line(brass, _UNDER_THEME, level=-4, pan=-0.4),
        Pad(strings, level=-8),
        _GALLOP,
    ),
    Drums("K.k.S.k.K.k.S.ks J.hhJ.hhJ.hhJ.hh", _STAMPEDE, opening="C", level=-4),
    dynamics=(0.5, 0.5),
)

BEAST = Piece("beast", 164, 8, (_RISING, _HUNT, _PACK, _BREATH, _STAND), hall=1.4, wet=0.24)
