"""Village: the theme as a barcarolle in G major and 6/8, with a mandolin serenade in E minor."""

from assets.source.music.score import Drums, Figure, Line, Pad, Piece, Section
from assets.source.synth.instruments import (
    accordion,
    bell,
    choir,
    clarinet,
    droplet,
    flute,
    harp,
    lute,
    mandolin,
    round_bass,
    strings,
)

_CHORDS = "G | C G | Am Em | C D | G | C G/B | Am D7 | G"
_TUNE = """
    G4:2 D4:1 G4 A4 B4 | E5:2 C5:1 D5:3  | C5:2 A4:1 B4:2 G4:1         | E4:1 G4 C5 A4:3 |
    G4:2 D4:1 G4 A4 B4 | E5:2 F#5:1 G5:3 | E5:2 C5:1 D5:1.5 B4:.5 A4:1 | G4:5 r:1
"""
_DESCANT = """
    B5:3 D6:2 B5:1 | G5:3 B5:1 A5 G5 | E5:3 G5  | G5:2 E5:1 F#5 G5 A5 |
    B5:3 D6:2 B5:1 | C6:2 A5:1 B5:3  | A5:3 F#5 | B5:1 A5 G5 D5:2 r:1
"""
_SERENADE = """
    B4:3 E5:2 G5:1 | F#5:3 D#5:2 B4:1 | G5:2 F#5:1 E5 F#5 G5 | G#5:3 B5 |
    C6:3 A5:1 B5 A5 | G5:3 Eb5:2 C5:1 | B4:2 D5:1 G#5:2 E5:1 | G5:2 E5:1 F#5:2 r:1
"""
_UNDER_SERENADE = "G4:6 | A4:3 F#4 | B4:3 G4 | E4:3 D4 | E4:3 C4 | Eb4:3 G4 | G4:3 B4 | C#5:3 C5"
_CHIMES = "C6:2 G5:1 C6 D6 E6 | D6:2 B5:1 G5:3 | A5:2 E5:1 A5 B5 C6 | A5:2 F#5:1 D5:3"

_OARS = Figure(round_bass, "1:3 1:2 5:1 | 1:3 1:2 >:1", level=-4.5, hold=0.8)
_RIPPLE = Figure(harp, "a:1 b c A c b", level=-7, pan=0.4)
_STRUM = Figure(lute, "r:1 x x r x x", level=-9, pan=0.4, hold=0.7)

_FIRST = Section(
    _CHORDS,
    (Line(accordion, _TUNE, pan=-0.1), _RIPPLE, _OARS),
    Drums("K..w.. h.hh.h .....p", "K..w.. h.h... ......b.bbpp", level=-9),
    dynamics=(-1, -0.5),
)
_DUET = Section(
    _CHORDS,
    (
        Line(accordion, _TUNE, pan=-0.2),
        Line(flute, _DESCANT, level=-4.5, pan=0.35, echo=0.25),
        _STRUM,
        _OARS,
    ),
    Drums("K.kJ.. h.hh.h ..b..p", "K.kJ.. ......m.mmt.", level=-7),
)
_MINOR = Section(
    "Em | B7 | Em | E7 | Am | Cm | G/D E7 | A7 D7",
    (
        Line(mandolin, _SERENADE, pan=0.2, hold=1),
        Line(clarinet, _UNDER_SERENADE, level=-5, pan=-0.4),
        Pad(strings, level=-10),
        Figure(harp, "a:1 c A B A c", level=-9, pan=-0.2),
        _OARS,
    ),
    Drums("K..... ...w.w h..h..", "K..... ....w.wwJ.j.", opening="c", level=-9),
    dynamics=(-2, 0.5),
)
_STILL_WATER = Section(
    "C | G/B | Am | D7",
    (
        Line(bell, _CHIMES, level=-1, pan=-0.2, echo=0.35),
        Figure(droplet, "r:1 A B C B A", level=-8, pan=0.3),
        Pad(choir, level=-8),
        Figure(round_bass, "1:6", level=-6),
    ),
    Drums("b..d.p", "b.p.s.ssM.T.", level=-12),
    dynamics=(-3, -1),
)
_TUTTI = Section(
    _CHORDS,
    (
        Line(flute, _TUNE, level=-1, pan=0.15, octave=1, echo=0.2),
        Line(mandolin, _TUNE, level=-5, pan=0.45, hold=1),
        Line(accordion, _DESCANT, level=-4, pan=-0.4, octave=-1),
        Pad(strings, level=-10),
        _STRUM,
        _OARS,
    ),
    Drums("K.kS.k H.hhJ.hhh.J.", "K.kS.. ......ssM.Tt", opening="C", level=-7),
    dynamics=(0.5, 0),
)

VILLAGE = Piece("village", 108, 6, (_FIRST, _DUET, _MINOR, _STILL_WATER, _TUTTI), pulse=3)
