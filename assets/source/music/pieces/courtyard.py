"""Courtyard: the theme swung and syncopated in D major, a bridge, and a game of call and answer."""

from assets.source.music.score import Drums, Figure, Line, Pad, Piece, Section
from assets.source.synth.instruments import (
    bell,
    clarinet,
    droplet,
    flute,
    lead,
    lute,
    marimba,
    oboe,
    round_bass,
    strings,
)

_CHORDS = "D | G D | Em Bm | E7 A7 | D | G G#dim | D/A A7 | D"
_TUNE = """
    D5:1 r r A4 D5 E5 F#5 B5 | ~:2 G5:1 A5:2 r:1 F#5 A5 | G5:2 E5:1 F#5:2 D5:1 B4 D5 |
    E5:1 r G#5 B5 A5:2 r | D5:1 r r A4 D5 E5 F#5 B5 | ~:2 G5:1 B5 D6:2 B5 |
    A5:1 F#5 D5 F#5 E5 r C#5 D5 | ~:3 r:5
"""
_UNDER_TUNE = """
    F#4:3 r:1 A4:2 F#4 | G4:3 F#4:1 ~:2 D4 | B3:3 D4:1 ~:2 F#4 | G#4:2 E4 G4:1 E4 C#4 E4 |
    F#4:3 r:1 A4:2 F#4 | G4:4 F4 | F#4:2 A4 G4:1 r E4 F#4 | ~:2 A4:1 B4 A4 F#4 E4 r
"""
_BRIDGE_TUNE = """
    r:1 B4 D5 G5 B5:2 A5:1 G5 | A5:3 E5:1 ~:4 | r:1 A4 C#5 F#5 A5:2 G#5:1 A5 | F#5:3 D5:1 ~:4 |
    r:1 G4 B4 E5 G5:2 F#5:1 E5 | A#4:2 C#5:1 F#5 ~:2 E5 | D5:2 G5:1 B5 ~:2 G#5 |
    A5:1 r G5 r E5 C#5 A4 r
"""
_BRIDGE_REPLY = """
    r:8 | r:4 C#6:1 B5 A5 E5 | r:8 | r:4 B5:1 A5 F#5 D5 | r:8 | r:8 | r:8 | r:8
"""
_CALL = """
    D4:3 A3:1 D4 E4 F#4:2 | G4:2 r:6 | D4:3 A3:1 D4 E4 F#4:2 | E4:2 r:6 |
    B3:3 F#3:1 B3 C#4 D4:2 | G4:2 r:6 | E4:3 B3:1 E4 F#4 G4:2 | A4:2 r:6
"""
_ANSWER = """
    r:8 | r:1 G5 E5 C5 D5 G5 B5 r | r:8 | r:1 C6 G5 E5 B5 G5 D5 r |
    r:8 | r:1 B5 G5 D5 B4 D5 G5 r | r:8 | r:1 A4 C#5 E5 G5 A5 C#6 r
"""
_HOP = Figure(round_bass, "1:2 5 1 5:1 >", level=-3.5, hold=0.65)
_OFFBEATS = Figure(lute, "r:1 x r x r x r x", level=-8, pan=0.35, hold=0.6)

_FIRST = Section(
    _CHORDS,
    (
        Line(marimba, _TUNE, level=-1, pan=-0.1, echo=0.15),
        Line(flute, _TUNE, level=-6, pan=0.15, hold=0.7),
        _OFFBEATS,
        _HOP,
    ),
    Drums("K.s.K.s. hhHhhhHh ...b...p", "K.s.K.S. hhHh.... ....bbpp", opening="c", level=-7),
    dynamics=(-0.5, -0.5),
)
_SECOND = Section(
    _CHORDS,
    (
        Line(lead, _TUNE, hold=0.75, echo=0.2),
        Line(clarinet, _UNDER_TUNE, level=-5, pan=-0.45),
        _OFFBEATS,
        _HOP,
    ),
    Drums("K.S.KkS. hhJhhhJh ...b.p.p", "K.SsMmTt hhJh...."),
)
_BRIDGE = Section(
    "G | A | F#m | Bm | Em | F#7 | G E7 | A7",
    (
        Line(lead, _BRIDGE_TUNE, echo=0.25),
        Line(bell, _BRIDGE_REPLY, level=-5, pan=0.5),
        Pad(strings, level=-8),
        Figure(marimba, "a:1 c A c B c A c", level=-9, pan=-0.4),
        Figure(round_bass, "1:2 3 1 > | 1 5 8 >", level=-4, hold=0.85),
    ),
    Drums("K..kS... H.hhH.hh", "K..kSsSS H.hh....", opening="C"),
    dynamics=(-0.5, 1),
)
_GAME = Section(
    "D | C G | D | C G | Bm | G | Em | A7",
    (
        Line(oboe, _CALL, level=-1, pan=-0.3, hold=0.7),
        Line(droplet, _ANSWER, level=-1, pan=0.35, echo=0.3),
        Figure(lute, "r:2 x:1 r:2 x:1 r:2", level=-9, pan=0.2, hold=0.6),
        Figure(round_bass, "1:3 8:1 1:2 r:1 >", level=-4, hold=0.6),
    ),
    Drums("K.W..kW. .b.pB.pp", "K.W.ssSS bbpp....", level=-6),
    dynamics=(-2.5, 0),
)

COURTYARD = Piece(
    "courtyard", 136, 8, (_FIRST, _SECOND, _BRIDGE, _GAME), swing=0.24, hall=1.2, wet=0.24
)
