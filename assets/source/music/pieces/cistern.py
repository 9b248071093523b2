"""Cistern: the motif on a music box in D minor; then, far below, the Queen's answer."""

from assets.source.music.score import Drums, Figure, Line, Pad, Piece, Section
from assets.source.synth.instruments import (
    bell,
    choir,
    knell,
    oboe,
    round_bass,
    strings,
)

_MUSIC_BOX = """
    D5:3 A4:1 D5 E5 F5:2 | Bb5:3 G5:1 A5:4  | r:8      | r:4 E5:2 C#5 |
    D5:3 A4:1 D5 E5 F5:2 | Bb5:3 G#5:1 A5:4 | G5:4 Eb5 | C#5:4 r
"""
_TOLLS = "r:8 | r:8 | D4:8 | r:8 | r:8 | r:8 | r:8 | r:8"
_STIRRING = """
    A3:3 D4:1 A3 G3 F3:2 | C#3:3 E3:1 D3:4 | D4:3 G4:1 D4 C4 Bb3:2 | F#3:3 A3:1 G3:4 |
    F3:4 D4 | Eb4:4 Bb3 | D4:4 G3 | A3:6 r:2
"""
_GLINTS = "r:8 | r:4 F5:2 A5 | r:8 | r:4 Bb5:2 D6 | r:4 F5 | G5:8 | Bb5:6 G5:2 | E5:4 C#5"

_ASLEEP = Section(
    "Dm | Gm/D Dm | Bb/D | A/C# | Dm | Gm/D Dm | Eb | A7",
    (
        Line(bell, _MUSIC_BOX, level=-1, pan=0.2, echo=0.5),
        Line(knell, _TOLLS, level=-4, pan=-0.4),
        Pad(choir, level=-8, hold=1),
        Figure(choir, "1:8", level=-7, hold=1),
    ),
    Drums("Tt.............. .....d.....", "Tt......Tt...... ..d...p..b.", level=-9),
    dynamics=(-1, -0.5),
)
_WAKING = Section(
    "Dm | A7 Dm | Gm | D7 Gm | Bb | Eb | Gm/Bb | A",
    (
        Line(oboe, _STIRRING, level=-1, pan=-0.2),
        Line(bell, _GLINTS, level=-6, pan=0.45, echo=0.5),
        Pad(strings, level=-11, octave=1, hold=1),
        Figure(round_bass, "1:4 1", level=-5),
    ),
    Drums("Tt......Tt...... ...d..b", "Tt......t.t.mmTT ..p....", level=-8),
    dynamics=(-1, 1),
)

CISTERN = Piece("cistern", 72, 8, (_ASLEEP, _WAKING), echo_delay=1.5, hall=4.0, wet=0.5)
