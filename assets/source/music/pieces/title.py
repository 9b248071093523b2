"""Title: the theme as a march in D major, with a fanfare before it and a song in the middle."""

from assets.source.music import theme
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

_FANFARE = """
    D4:3 A3:1 D4 E4 F#4:2 | G4:3 E4:1 G4:4 | D4:1.5 F4:.5 Bb4:2 E4:1.5 G4:.5 C5:2 | A4:7 r:1
"""
_SONG = """
    F#5:4 D5:2 B4:1 D5 | C#5:3 F#5:1 A5:4 | G5:4 D5:2 B4:1 D5 | A4:3 D5:1 F#5:4 |
    E5:2 F#5:1 G5 B5:3 G5:1 | A#5:2 F#5 B5:4 | D5:1.5 F5:.5 Bb5:2 E5:1.5 G5:.5 C6:2 | A5:6 r:2
"""
_UNDER_SONG = """
    D4:4 F#4 | A4:4 F#4:1 E4 C#4:2 | B3:4 G4 | F#4:4 A4:1 G4 F#4:2 |
    G4:4 E4 | C#4:2 E4 D4:4 | F4:4 C4:2 E4 | D4:4 C#4:2 E4
"""
_MARCH = Figure(round_bass, "1:3 1:1 1:2 5:1 >", level=-4, hold=0.8)

_OPENING = Section(
    "D | C/D | Bb C | Asus4 A",
    (
        Line(horn, _FANFARE, pan=-0.15, echo=0.25),
        Pad(strings, level=-7),
        Figure(harp, "a:.5 b c A B C B A a b c A B C B A", level=-8, pan=0.35),
        Figure(round_bass, "1:4 1", level=-5),
    ),
    Drums("T.....t.T.......", "T...s.s.ssssSSSS", opening="c", level=-8),
    dynamics=(-2.5, 0),
)
_THEME = Section(
    theme.CHORDS,
    (
        Line(lead, theme.MELODY, echo=0.3),
        Figure(horn, "r:2 x:1 x:.5 x r:2 x:2", level=-8, pan=-0.35, hold=0.6),
        Figure(harp, "a:1 c A B a c A c", level=-9, pan=0.4),
        _MARCH,
    ),
    Drums("K...S..sK.k.S.ss h.h.h.h.h.h.h.h.", "K...S..sK.ssMmTt h.h.h.h.........", opening="c"),
    dynamics=(-0.5, 0),
)
_MIDDLE = Section(
    "Bm | F#m | G | D | Em | F#7 Bm | Bb C | Asus4 A7",
    (
        Line(flute, _SONG, pan=0.1, echo=0.35),
        Line(clarinet, _UNDER_SONG, level=-6, pan=-0.4),
        Figure(harp, "a:1 b c A B A c b", level=-7, pan=0.4),
        Pad(strings, level=-10),
        Figure(round_bass, "1:4 1:3 >:1", level=-5),
    ),
    Drums("K.....k.w....... h.h.hph.h.h.hbh.", "K.....k.s.s.ssSS ..b.b.p.p.......", level=-10),
    dynamics=(-3.5, 0),
)
_TUTTI = Section(
    theme.CHORDS,
    (
        Line(lead, theme.MELODY, echo=0.3),
        Line(bell, theme.MELODY, level=-10, pan=0.45, octave=1),
        Line(horn, theme.COUNTER, level=-3.5, pan=-0.4),
        Pad(strings, level=-8),
        Figure(lute, "a:.5 c A c B c A c a c A c B c A c", level=-11, pan=0.45),
        _MARCH,
    ),
    Drums("K..kS..sK.k.S.ss h.hhJ.hhh.hhJ.h.", "K..kS.ssMMmmTTtt", opening="C", level=-5),
    dynamics=(0.5, 0.5),
)

TITLE = Piece("title", 112, 8, (_OPENING, _THEME, _MIDDLE, _TUTTI), echo_delay=1.5, hall=2.0)
