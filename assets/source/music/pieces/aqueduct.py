"""Aqueduct: the motif in B minor, climbing a step at a time over a ticking 3+3+2."""

from assets.source.music.score import Drums, Figure, Line, Pad, Piece, Section
from assets.source.synth.instruments import (
    bell,
    choir,
    clarinet,
    droplet,
    flute,
    harp,
    horn,
    lead,
    marimba,
    round_bass,
    strings,
)

_CHORDS = "Bm | Em/B Bm | D | G/D D | Em | F#m | G | F#sus4 F#7"
_CLIMB = """
    B4:3 F#4:1 B4 C#5 D5:2 | G5:3 E5:1 F#5:4 | D5:3 A4:1 D5 E5 F#5:2 | B5:3 G5:1 A5:4 |
    G5:3 B4:1 E5 F#5 G5:2 | A5:3 C#5:1 F#5 G#5 A5:2 | B5:3 D5:1 G5 A5 B5:2 | C#6:4 A#5:3 r:1
"""
_UNDER_CLIMB = """
    D4:4 F#4 | E4:2 G4 D4:1 E4 F#4 D4 | F#4:4 A4 | G4:2 B4 F#4:1 G4 A4 F#4 |
    E4:4 B4:2 G4 | F#4:4 A4:2 C#5 | D5:4 B4:2 G4 | F#4:4 E4:2 C#4
"""
_MOON = """
    F#5:6 D5:2 | E5:3 C#5:1 A4:4 | E5:6 C#5:2 | D5:3 C#5:1 B4:4 |
    E5:3 G5:1 B5:4 | A5:3 F#5:1 D5:4 | G5:2 F#5:1 E5 B5:4 | A#5:4 F#5:2 r
"""
_UNDER_MOON = """
    B3:4 D4 | C#4:4 E4:2 C#4 | A3:4 C#4:2 E4 | F#4:4 D4 |
    G4:4 E4 | F#4:4 A4:2 F#4 | E4:4 G4 | F#4:2 E4 C#4 A#3
"""
_STAIRS = Figure(harp, "a:1 b c b c A c A", level=-7, pan=-0.35, echo=0.4)
_TREAD = Figure(round_bass, "1:3 1 1:1 5", level=-4)

_NIGHTFALL = Section(
    "Bm | Gmaj7 | Em7 | F#sus4 F#",
    (
        Line(bell, "B5:3 F#5:5 | r:4 B5:1 C#6 D6:2 | B5:8 | C#6:4 r", level=-3, pan=0.3, echo=0.5),
        _STAIRS,
        Pad(choir, level=-8),
        _TREAD,
    ),
    Drums("k..k..w. .d...p..", "k..k.... ........b.b.p.pp", level=-9),
    dynamics=(-1.5, -1),
)
_ASCENT = Section(
    _CHORDS,
    (Line(flute, _CLIMB, pan=0.1, echo=0.4), _STAIRS, Pad(choir, level=-9), _TREAD),
    Drums("K..k..W. h.hhh.h.h.hhh.h. .....p..", "K..k..W. h.hhh.h.b.bbp.pp", level=-8),
    dynamics=(-2, 0),
)
_MOONLIGHT = Section(
    "Gmaj7 | A/G | F#m7 | Bm | Cmaj7 | D/C | Em | F#7",
    (
        Line(bell, _MOON, pan=0.2, echo=0.5),
        Line(clarinet, _UNDER_MOON, level=-4.5, pan=-0.35),
        Figure(droplet, "r:1 A B C r A B C", level=-11, pan=0.3, echo=0.5),
        Pad(strings, level=-9),
        Figure(round_bass, "1:6 5:2", level=-5),
    ),
    Drums("K...j... ..h..dh.", "K...j... ........m.mmt.tt", opening="c", level=-11),
    dynamics=(-2.5, -0.5),
)
_SUMMIT = Section(
    _CHORDS,
    (
        Line(lead, _CLIMB, echo=0.4),
        Line(horn, _UNDER_CLIMB, level=-4.5, pan=-0.4),
        Figure(marimba, "a:.5 b c b c A c A B c A B A B C B", level=-9, pan=0.4),
        Pad(strings, level=-9),
        _TREAD,
    ),
    Drums("K..kS.k. H.hhh.hhH.hhh.hh", "K.....k.S.ssMmTt H.hhh.hh........", opening="C"),
    dynamics=(-0.5, 1),
)

AQUEDUCT = Piece(
    "aqueduct",
    108,
    8,
    (_NIGHTFALL, _ASCENT, _MOONLIGHT, _SUMMIT),
    echo_delay=1.5,
    hall=2.8,
    wet=0.38,
)
