"""Overworld: a horn takes the motif for a walk in G major, and a flute looks at the hills."""

from assets.source.music.score import Drums, Figure, Line, Pad, Piece, Section
from assets.source.synth.instruments import (
    bell,
    clarinet,
    flute,
    harp,
    horn,
    lead,
    lute,
    round_bass,
    strings,
)

_CHORDS = "G | C/G G | Em7 | F C | G | C D | Am D7 | G"
_ROAD = """
    G4:3 D4:1 G4 A4 B4:2 | E5:3 C5:1 D5:4 | ~:2 B4:1 D5 E5:2 G5 | F5:3 C5:1 E5:4 |
    D5:3 B4:1 G4 B4 D5:2 | G5:3 E5:1 A5:4 | A5:2 G5:1 E5 F#5:2 E5:1 F#5 | G5:6 r:2
"""
_LARK = "r:8 | r:5 B5:.5 C6 D6:1 B5 | G5:2 r:6 | r:5 G5:.5 A5 C6:1 G5 | B5:2 r:6 | r:8 | r:8 | r:8"
_COMPANION = """
    B3:6 D4:2 | G4:4 B4:1 A4 G4 D4 | E4:4 G4:2 B4 | A4:4 G4:1 A4 G4 E4 |
    B3:4 D4:2 G4 | E4:4 F#4:1 G4 A4 F#4 | C5:4 A4 | B4:2 D5:1 C5 B4:2 r
"""
_HILLS = """
    B5:4 G5:2 E5:1 F#5 | G5:3 A5:1 E5:4 | D5:2 G5 B5:3 C6:1 | A5:6 F#5:1 A5 |
    B5:4 G5:2 B5 | E6:3 D6:1 C6:2 G5 | Bb5:3 G5:1 C6:3 A5:1 | D6:6 r:2
"""
_UNDER_HILLS = """
    G4:4 B4 | E4:4 G4:1 A4 G4 E4 | B3:4 D4 | F#4:2 E4:1 F#4 A4:2 D4 |
    G4:4 E4 | G4:4 E4 | G4:4 A4 | G4:4 F#4:2 A4
"""
_STRIDE = Figure(round_bass, "1:3 1:1 5:2 1:1 >", level=-4, hold=0.8)
_STRUM = Figure(lute, "x:2 x:1 x r x x x", level=-8, pan=0.35, hold=0.7)

_SETTING_OUT = Section(
    _CHORDS,
    (
        Line(horn, _ROAD, pan=-0.15, echo=0.25),
        Line(flute, _LARK, level=-6, pan=0.5, echo=0.4),
        _STRUM,
        _STRIDE,
    ),
    Drums("K.w.k.wk hhhhhhhh", "K.w.k.ss hhhh.p.b", opening="c", level=-8),
    dynamics=(-1.5, -0.5),
)
_VIEW = Section(
    "Em | C | G | D | Em | C | Eb F | Dsus4 D",
    (
        Line(flute, _HILLS, pan=0.1, echo=0.35),
        Line(clarinet, _UNDER_HILLS, level=-6, pan=-0.4),
        Figure(harp, "a:1 c A B C B A c", level=-7, pan=0.4),
        Pad(strings, level=-9),
        Figure(round_bass, "1:4 1:3 >:1", level=-5),
    ),
    Drums("K..kj... h.h.h.hh", "K.....k.s.s.ssSS h.h.....", level=-10),
    dynamics=(-3, 0.5),
)
_OPEN_COUNTRY = Section(
    _CHORDS,
    (
        Line(lead, _ROAD, echo=0.3),
        Line(bell, _ROAD, level=-9, pan=0.45, octave=1),
        Line(horn, _COMPANION, level=-4.5, pan=-0.4),
        Pad(strings, level=-10),
        _STRUM,
        _STRIDE,
    ),
    Drums("K.SkK.S. h.hhJ.hhh.hhJ.hh", "K...S.k.K.ssM.Tt hhJh....", opening="C", level=-6.5),
    dynamics=(0.5, 0),
)

OVERWORLD = Piece("overworld", 120, 8, (_SETTING_OUT, _VIEW, _OPEN_COUNTRY), echo_delay=3, hall=1.9)
