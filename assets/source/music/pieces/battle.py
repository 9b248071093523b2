"""Battle: the motif with a spring in its step, in E minor, and a soaring second tune."""

from assets.source.music.score import Drums, Figure, Line, Pad, Piece, Section
from assets.source.synth.instruments import (
    brass,
    flute,
    growl_bass,
    horn,
    lead,
    lute,
    marimba,
    oboe,
    strings,
)

_CHORDS = "Em | C Em | Am Em | A B7 | Em | C D | Am B7 | Em"
_CHALLENGE = """
    E4:1 r B3 E4 r F#4 G4:2 | E4:1 r B3 E4 r G4 B4:2 | C5:3 G4:1 A4:3 D5:1 | B4:1 r B4 r D#5:2 r
"""
_TUNE = """
    E5:2 r:1 B4 E5 F#5 G5:2 | C6:2 r:1 G5 B5:3 G5:1 | A5:1 G5 E5 A5 G5 F#5 E5 B4 |
    C#5:1 E5 A5 G5 F#5:2 B4 | E5:2 r:1 B4 E5 F#5 G5:2 | C6:2 r:1 E6 D6:3 A5:1 |
    C6:1 B5 A5 E5 F#5 A5 G5 F#5 | E5:5 r:3
"""
_UNDER_TUNE = """
    G4:4 B4 | G4:2 E4 G4:1 F#4 E4:2 | C4:2 E4 B3 G4 | E4:4 D#4:1 E4 F#4 A4 |
    G4:4 B4 | G4:2 E4 F#4:1 G4 A4 F#4 | E4:2 C4 D#4 B4 | G4:2 B4:1 A4 G4:2 r
"""
_SOARING = """
    G5:3 E5 G5:2 | A5:3 F#5 D5:2 | F#5:3 D5 B5:2 | G5:3 F#5:1 E5:4 |
    C6:3 A5 E5:2 | F#5:3 A5 D6:2 | B5:3 G5:1 C6:3 G5:1 | B5:6 r:2
"""
_UNDER_SOARING = """
    E4:4 C4:2 E4 | F#4:4 A4 | D4:4 F#4 | B4:4 G4:1 A4 B4 G4 |
    E4:4 A4 | A4:4 F#4 | G4:2 D4 E4 G4 | F#4:2 E4 D#4 F#4
"""
_THRUST = "A4:1 E4 A4 B4 C5:2 r | r:8 | C5:1 G4 C5 D5 E5:2 r | r:8"
_PARRY = "r:8 | G5:1 D5 G5 A5 B5:2 r | r:8 | B5:1 A5 F#5 D#5 B4 C#5 D#5 r"
_DRIVE = Figure(growl_bass, "1:1 1 8 1 1 8 5 >", level=-3.5, hold=0.65)
_STRUM = Figure(lute, "x:1 r x x r x r x", level=-8, pan=0.4, hold=0.6)
_BEAT = "K..kS...K.k.S... H.h.H.h.H.h.H.hh"
_TUMBLE = "K..kS...S.ssMmTt H.h.H.h........."

_EN_GARDE = Section(
    "Em | Em | C D | B7",
    (Line(brass, _CHALLENGE, pan=-0.15, hold=0.75), _STRUM, _DRIVE),
    Drums("K.mT.mS. hhhhhhhh", "K.s.S.s.ssssSSSS", opening="C", level=-5),
    dynamics=(-1, 0),
)
_FIRST_BOUT = Section(
    _CHORDS,
    (Line(lead, _TUNE, hold=0.8, echo=0.2), _STRUM, Pad(strings, level=-11), _DRIVE),
    Drums(_BEAT, _TUMBLE, opening="c", level=-5.5),
    dynamics=(-0.5, 0),
)
_HIGH_GROUND = Section(
    "C | D | Bm | Em | Am | D | G C | Bsus4 B7",
    (
        Line(flute, _SOARING, pan=0.1, echo=0.3),
        Line(horn, _UNDER_SOARING, level=-4.5, pan=-0.4),
        Figure(lute, "a:.5 b c A c b a b c A B A c b c b", level=-9, pan=0.4),
        Pad(strings, level=-9),
        Figure(growl_bass, "1:3 1 5:1 >", level=-4, hold=0.85),
    ),
    Drums("K..kS.k. hhJhhhJh", "K..kS.k.S.ssS.SS hhJh....", opening="C"),
    dynamics=(-2, 0),
)
_EXCHANGE = Section(
    "Am | G | C | B7",
    (
        Line(oboe, _THRUST, level=-1, pan=-0.4, hold=0.7),
        Line(marimba, _PARRY, level=-1, pan=0.4, echo=0.2),
        Figure(horn, "x:1 r r x r:4", level=-9, hold=0.7),
        Figure(growl_bass, "1:1 r r 1 r:2 5:1 >", level=-4, hold=0.7),
    ),
    Drums("K.wK.wSw .p..b..p", "K.ssS.ssSsSsSSSS"),
    dynamics=(-3, 0),
)
_LAST_BOUT = Section(
    _CHORDS,
    (
        Line(lead, _TUNE, hold=0.8, echo=0.2),
        Line(brass, _UNDER_TUNE, level=-4, pan=-0.4),
        Figure(marimba, "A:1 c B c A c C B", level=-11, pan=0.45),
        Pad(strings, level=-9),
        _DRIVE,
    ),
    Drums(f"{_BEAT} ..j...j.", _TUMBLE, opening="C", level=-4.5),
    dynamics=(0.5, 0.5),
)

BATTLE = Piece(
    "battle",
    156,
    8,
    (_EN_GARDE, _FIRST_BOUT, _HIGH_GROUND, _EXCHANGE, _LAST_BOUT),
    hall=1.3,
    wet=0.24,
)
