"""River: the motif as a boating song in F major, over a harp that never stops flowing."""

from assets.source.music.score import Drums, Figure, Line, Pad, Piece, Section
from assets.source.synth.instruments import (
    bell,
    clarinet,
    droplet,
    flute,
    harp,
    horn,
    round_bass,
    strings,
)

_CHORDS = "F | F | Bb | F | Gm | Dm | Bb | C | F | F | Bb | F | Gm | C7 | F | F"
_SONG = """
    F5:4 C5:2 | F5:2 G5:1 A5:3 | D6:4 Bb5:2 | C6:6 |
    Bb5:4 G5:2 | A5:4 F5:2 | D5:2 F5 Bb5:1 A5 | G5:5 r:1 |
    F5:4 C5:2 | F5:2 G5:1 A5:3 | D6:3 E6:1 F6:2 | C6:4 A5:2 |
    D6:3 Bb5:1 G5:2 | Bb5:3 A5:1 G5:2 | F5:6 | ~:3 r:3
"""
_DRIPS = """
    r:6 | r:6 | r:6 | r:3 A5:1 C6 F6 | r:6 | r:6 | r:6 | r:3 C6:1 E6 G6 |
    r:6 | r:6 | r:6 | r:6 | r:6 | r:6 | r:3 A5:1 C6 F6 | A6:1 F6 C6 r:3
"""
_DOWNSTREAM = """
    A4:3 D5:1 F5:2 | E5:4 C5:2 | D5:3 F5:1 Bb5:2 | A5:4 F5:2 |
    G5:3 F5:1 D5:2 | F5:3 E5:1 D5:2 | D5:2 G5 B4 | C5:2 E5 G5
"""
_UNDER_DOWNSTREAM = (
    "F4:6 | A4:6 | F4:4 D4:2 | C4:4 A4:2 | Bb4:6 | A4:4 F4:2 | B3:4 D4:2 | E4:2 G4 Bb4"
)
_SAILS = """
    D6:4 C6:1 Bb5 | E6:4 C6:2 | E6:3 C6:1 A5:2 | F6:4 D6:2 |
    D6:3 Bb5:1 G5:2 | F5:2 Bb5 D6 | C6:6 | G5:2 E5 r
"""
_UNDER_SAILS = "F4:6 | G4:4 E4:2 | C4:6 | D4:2 F4 A4 | Bb4:6 | D4:4 F4:2 | F4:6 | E4:2 G4 r"
_FLOW = Figure(harp, "a:1 b c A c b", level=-7, pan=0.35)
_OAR = Figure(round_bass, "1:4 5:2", level=-5, hold=0.85)

_CASTING_OFF = Section(
    _CHORDS,
    (
        Line(flute, _SONG, pan=-0.15, echo=0.3),
        Line(droplet, _DRIPS, level=-7, pan=0.5, echo=0.4),
        _FLOW,
        Pad(strings, level=-12),
        _OAR,
    ),
    Drums("k..... ..h.h.", "k...k. ..h.bp", level=-13),
    dynamics=(-1, 0),
)
_BEND = Section(
    "Dm | Am | Bb | F | Gm | Dm | G | C7",
    (
        Line(clarinet, _DOWNSTREAM, pan=0.1, echo=0.25),
        Line(bell, _DOWNSTREAM, level=-12, pan=0.45, octave=1),
        Line(horn, _UNDER_DOWNSTREAM, level=-6, pan=-0.4),
        _FLOW,
        _OAR,
    ),
    Drums("k..... ..h.hh", "k.w.w. ..h.bp", level=-12),
    dynamics=(-1.5, 0),
)

_OPEN_WATER = Section(
    "Bb | C | Am | Dm | Gm | Bb | Csus4 | C",
    (
        Line(flute, _SAILS, pan=-0.15, echo=0.3),
        Line(horn, _UNDER_SAILS, level=-6, pan=-0.4),
        _FLOW,
        Pad(strings, level=-9),
        _OAR,
    ),
    Drums("K...k. h.h.hh", "k...k. ..h.bp", opening="c", level=-12),
    dynamics=(0.5, -1),
)

RIVER = Piece("river", 126, 6, (_CASTING_OFF, _BEND, _OPEN_WATER), pulse=6, hall=1.7)
