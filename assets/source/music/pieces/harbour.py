"""Harbour: a shanty jig in A Dorian. The concertina calls, and the crew heaves twice in answer."""

from assets.source.music.notation import bars
from assets.source.music.score import Drums, Figure, Line, Pad, Piece, Section
from assets.source.synth.instruments import (
    bell,
    choir,
    concertina,
    fiddle,
    harp,
    horn,
    lute,
    ocarina,
    round_bass,
    strings,
)

_CHORDS = "Am | Am D | C G | Em | Am | C D | F G"
_VERSE = """
    A4:2 E5:1 E5:2 D5:1 | C5:1 D5 E5 F#5:3    | G5:2 E5:1 D5:2 B4:1 | E5:3 E5:2 r:1 |
    A4:2 E5:1 E5:2 D5:1 | C5:1 E5 G5 A5:2 F#5:1 | A5:1 G5 F5 D5 C5 B4 | A4:3 A4:2 r:1
"""
_VERSE_ONWARD = f"{bars(_VERSE, 1, 7)} | A4:3 B4:1 C5 D5"
_HEAVES = "r:6 | r:6 | r:6 | G3:3 B3:2 r:1 | r:6 | r:6 | r:6 | C4:3 E3:2 r:1"
_GLINTS = """
    r:6 | r:4 A5:.5 D6 F#6:1 | r:6 | r:1 G6 E6 B5 G6 E6 |
    r:6 | r:6 | r:6 | r:1 A6 E6 C6 E6 A6
"""
_UNDER_VERSE = """
    C4:6 | E4:3 D4:1 C4 A3 | E4:3 G4 | G4:2 F#4:1 E4 D4 B3 |
    C4:6 | E4:3 D4 | C4:3 B3 | C4:3 D4:1 E4 F4
"""
_CHORUS = """
    E5:3 G5 | A5:2 C6:1 G5:3      | F5:2 A5:1 E5:2 C5:1  | D5:1 E5 D5 G4:3 |
    E5:3 G5 | A5:2 B5:1 C6:2 D6:1 | C6:2 A5:1 B5:2 G#5:1 | A5:5 r:1
"""
_UNDER_CHORUS = """
    C4:3 E4 | F4:3 E4 | D4:3 C4 | B3:3 D4:1 C4 B3 | C4:3 E4 | F4:3 F#4 | E4:3 D4 | C4:3 E4:1 D4 C4
"""
# The motif hangs in the sky, with its fourth raised, and then again in another colour.
_LIGHTS = """
    F5:5 C5:1 | F5:2 G5:1 A5:3 | D6:5 B5:1 | C6:6 |
    Ab5:5 Eb5:1 | Ab5:2 Bb5:1 C6:3 | F6:5 D6:1 | E6:6
"""
# The call is hauled up a tone at a time, and then the rope runs out.
_HAUL = """
    D5:2 A5:1 A5:2 G5:1 | F5:1 G5 A5 B5:3 | E5:2 B5:1 B5:2 A5:1 | G5:1 A5 B5 C#6:3 |
    C6:1 A5 F5 C6 A5 F5 | D6:1 A5 F5 D6 C6 A5 | B5:3 A5 | G#5:1 E5 D5 B4 G#4 E4
"""
_UNDER_HAUL = """
    F4:6 | r:3 D4:1 B3 G3 | G4:6 | r:3 E4:1 C#4 A3 | A3:3 C4 | F4:6 | E4:6 | B3:3 r
"""
_SEA_LEGS = Figure(round_bass, "1:3 1:2 5:1 | 1:3 1:2 >:1", level=-4, hold=0.6)
_STRUM = Figure(lute, "r:2 x:1 r:1 x x", level=-9.5, pan=0.35, hold=0.55)
_SLEIGH = "Y.yY.y"
_HEAVE_HO = "K..K.. T..T.. X..X.. Y..Yyy"

_CALL = Section(
    f"{_CHORDS} | Am",
    (
        Line(concertina, _VERSE, level=-1, pan=-0.1, hold=0.8),
        Line(horn, _HEAVES, level=-4, pan=-0.35, hold=0.65),
        Line(bell, _GLINTS, level=-8, pan=0.5, echo=0.3),
        _STRUM,
        _SEA_LEGS,
    ),
    Drums(f"K..k.. {_SLEIGH}", _HEAVE_HO, level=-7.5),
    dynamics=(-0.5, -0.5),
)
_HANDS_ON_DECK = Section(
    f"{_CHORDS} | Am G7",
    (
        Line(concertina, _VERSE_ONWARD, level=-1.5, pan=-0.1, hold=0.8),
        Line(bell, _VERSE_ONWARD, level=-7, pan=0.4, octave=1, hold=0.5),
        Line(horn, _UNDER_VERSE, level=-5.5, pan=-0.45),
        _STRUM,
        _SEA_LEGS,
    ),
    Drums(f"K..K.. ...w.w {_SLEIGH}", _HEAVE_HO, level=-7),
    dynamics=(0, 0.5),
)
_ALL_TOGETHER = Section(
    "C | F C | Dm Am | G | C | F D7 | Am E7 | Am",
    (
        Line(fiddle, _CHORUS, level=-2, pan=0.15, echo=0.15),
        Line(concertina, _CHORUS, level=-4, pan=-0.15, octave=-1),
        Line(horn, _UNDER_CHORUS, level=-6, pan=-0.45),
        Figure(bell, "A:1 B C B C A", level=-9.5, pan=0.45, hold=0.5),
        Pad(choir, level=-12),
        _SEA_LEGS,
    ),
    Drums("K..K.. ...X.. YyyYyy", "K..K.. ...Mmt YyyYyy", opening="c", level=-6.5),
    dynamics=(1, 1),
)
_AURORA = Section(
    "F | Fmaj7 | G/F | F | Ab | Abmaj7 | Bb/Ab | C",
    (
        Line(bell, _LIGHTS, level=-2, pan=0.15, echo=0.4),
        Line(ocarina, _LIGHTS, level=-7, pan=-0.15, octave=-1, hold=0.98),
        Figure(harp, "a:1 b c A B C | B:1 A c B c b", level=-8, pan=-0.35),
        Pad(strings, level=-10),
        Figure(round_bass, "1:6", level=-6),
    ),
    Drums("y..y.y", "y..yyy", opening="c", level=-16),
    dynamics=(-2, -0.5),
)
_WEIGHING_ANCHOR = Section(
    "Dm | Dm G | Em | Em A | F | Dm7 | Esus4 | E7",
    (
        Line(fiddle, _HAUL, level=-1.5, pan=0.15, hold=0.8),
        Line(horn, _UNDER_HAUL, level=-5, pan=-0.4, hold=0.8),
        Figure(concertina, "x:2 x:1 x:2 x:1", level=-9, pan=-0.2, hold=0.5),
        Figure(round_bass, "1:2 1:1 1:2 8:1", level=-4, hold=0.6),
    ),
    Drums(f"K..K.. T.mt.m {_SLEIGH}", _HEAVE_HO, opening="G", level=-6.5),
    dynamics=(-1.5, 1.5),
)

HARBOUR = Piece(
    "harbour",
    156,
    6,
    (_CALL, _HANDS_ON_DECK, _ALL_TOGETHER, _AURORA, _WEIGHING_ANCHOR),
    pulse=3,
    echo_delay=3,
    wet=0.24,
    compression=0.8,
)
