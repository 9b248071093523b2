"""Castle: a sarabande in D minor over a falling bass, and a gallery of distant keys."""

from assets.source.music.score import Drums, Figure, Line, Pad, Piece, Section
from assets.source.synth.instruments import (
    bell,
    choir,
    clarinet,
    flute,
    harp,
    harpsichord,
    horn,
    knell,
    oboe,
    organ,
    round_bass,
)

_CHORDS = "Dm | A/C# | F/C | G/B | Gm/Bb | Dm/A | E7/G# | A"
# A sarabande leans on its second beat.
_SARABANDE = """
    D5:1.5 A4:.5 D5:1 E5 F5:2 | E5:2 A5:3 G5:1 | F5:1.5 C5:.5 F5:1 G5 A5:2 | G5:2 D5:4 |
    Bb5:2 G5:3 A5:1 | F5:2 D5:3 F5:1 | E5:2 B4:1 C5 D5:2 | C#5:4 r:2
"""
_UNDER_SARABANDE = """
    F4:6 | A4:2 E4:4 | A4:6 | B4:2 G4:1 A4 B4:2 | D4:2 Bb4:4 | A4:2 F4:4 | G#4:4 B4:2 | A4:2 E4 C#4
"""
_PORTRAITS = """
    A5:2 D6:3 A5:1 | Bb5:2 F5:4 | A5:2 F5:1 E5 D5:2 | C#5:2 F#5:4 |
    F#5:2 B5:3 F#5:1 | G5:2 D5:4 | Eb5:2 G5 Bb5 | A5:2 G5 E5
"""
_WHISPERS = "F4:6 | Db4:4 F4:2 | F4:4 A4:2 | A4:4 F#4:2 | D4:6 | Bb3:4 D4:2 | G4:4 Eb4:2 | C#4:6"
_TOLLS = "D4:6 | r:6 | r:6 | r:6 | G4:6 | r:6 | r:6 | r:6"
_PACE = Figure(round_bass, "1:2 1:4", level=-4.5)

_HALL = Section(
    _CHORDS,
    (
        Line(oboe, _SARABANDE, pan=-0.15, echo=0.2),
        Figure(harpsichord, "x:2 x:3 x:1", level=-6, pan=0.35),
        Pad(choir, level=-11),
        _PACE,
    ),
    Drums("T.m..m ..j...", "T...m...ssss", level=-9),
    dynamics=(-1.5, -0.5),
)
_GALLERY = Section(
    "Dm | Bbm | Dm | F#m | Bm | Gm | Eb | A7",
    (
        Line(bell, _PORTRAITS, level=-1, pan=0.25, echo=0.5),
        Line(clarinet, _WHISPERS, level=-6, pan=-0.4),
        Figure(harp, "a:1 b c A c b", level=-8, pan=0.3),
        Pad(choir, level=-9, hold=1),
        Figure(round_bass, "1:6", level=-6),
    ),
    Drums("t..... ..w.w.", "t...w...mmTt", level=-13),
    dynamics=(-3, -1),
)
_THRONE = Section(
    _CHORDS,
    (
        Line(horn, _SARABANDE, level=-0.5, pan=0.1, echo=0.2),
        Line(flute, _SARABANDE, level=-10, pan=0.4, octave=1),
        Line(organ, _UNDER_SARABANDE, level=-5, pan=-0.4),
        Line(knell, _TOLLS, level=-8, pan=-0.3),
        Figure(harpsichord, "a:.5 b c A c b a b c A c b", level=-9, pan=0.45),
        Pad(organ, level=-11),
        _PACE,
    ),
    Drums("K...S....sss T.J..m", "K...S.ssM.Tt", opening="c", level=-7.5),
    dynamics=(0.5, 0),
)

CASTLE = Piece("castle", 88, 6, (_HALL, _GALLERY, _THRONE), pulse=2, hall=3.2, wet=0.42)
