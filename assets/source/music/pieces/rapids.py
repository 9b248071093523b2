"""Rapids: pan pipes in F sharp minor, three, three and two, over a dulcimer that never rests."""

from assets.source.music.score import Drums, Figure, Line, Pad, Piece, Section
from assets.source.synth.instruments import (
    choir,
    dulcimer,
    growl_bass,
    horn,
    kalimba,
    ocarina,
    pan_pipes,
    strings,
)

_LAUNCH = "C#5:3 F#5 G#5:2 | A5:3 G#5:1 F#5 E5 C#5:2 | D#5:3 F#5 B5:2"
_TUNE = f"""
    {_LAUNCH} | ~:6 r:2 | A5:3 F#5 D5:2 | G#5:3 E5 B4:2 | D5:1 E5 F#5:2 B5 A5 | G#5:6 r:2
"""
_TUNE_HOME = f"""
    {_LAUNCH} | ~:4 F#5:2 B5 | D6:3 A5 F#5:2 | B5:3 G#5 E5:2 | F#5:2 A5:1 F#5 G#5:2 E#5 | F#5:6 r:2
"""
_UNDER_TUNE = """
    A3:8 | C#4:4 F#4 | F#4:6 D#4:2 | B3:1 C#4 D#4 E4 F#4:2 D#4 |
    F#4:8 | E4:6 G#4:2 | D4:4 B3 | A3:2 C#4:1 E4 F#4:2 C#4
"""
# The same water, heard from inside a great hall.
_VAULT = """
    F#5:6 E5:1 F#5 | A5:4 C#6 | E5:6 D5:1 E5 | C#5:4 A4 |
    D5:6 C#5:1 D5 | F#5:4 B5 | B5:3 F#5 D5:2 | E#5:4 G#5
"""
_DAYLIGHT = """
    A4:3 E4:1 A4 B4 C#5:2 | F#5:3 D5:1 E5:4 | D5:3 F#5 B5:2 | G#5:1 F#5 E5 G#5 B5:4 |
    C6:3 A5 F5:2 | D6:3 B5 G5:2 | C#6:8 | B5:1 G#5 E#5 C#5 G#5 E#5 C#5 B4
"""
_UNDER_DAYLIGHT = "C#4:8 | A3:4 C#4 | B3:6 D4:2 | E4:4 G#4 | A4:8 | G4:6 D4:2 | F#4:8 | E#4:8"
_TORRENT = Figure(dulcimer, "C:.5 B A c B A c b A c b a b c A B", level=-7.5, pan=0.3)
_SURGE = Figure(growl_bass, "1:2 1:1 8:2 1:1 5 8", level=-4.5, hold=0.75)
_PADDLES = "K..K..K. T..m..Mm hhHhhhHhhhHhhhHh"
_CAPSIZE = "K..K..K. Q.qQ.qOoOoMmMmTt"

_BRINK = Section(
    "F#m | F#m E",
    (_TORRENT, _SURGE),
    Drums("T..T..T. hhHhhhHhhhHhhhHh", opening="N", level=-4),
    dynamics=(0, 1.5),
)
_SWEPT_AWAY = Section(
    "F#m | F#m | B | B | D | E | Bm | C#7",
    (Line(pan_pipes, _TUNE, level=-1, pan=-0.1, echo=0.2), _TORRENT, _SURGE),
    Drums(_PADDLES, _CAPSIZE, level=-6.5),
)
_WHITE_WATER = Section(
    "F#m | F#m | B | B | D | E | Bm C#7 | F#m",
    (
        Line(pan_pipes, _TUNE_HOME, level=-1, echo=0.2),
        Line(horn, _UNDER_TUNE, level=-5.5, pan=-0.45),
        Figure(strings, "x:3 x x:2", level=-12, hold=0.5),
        _TORRENT,
        _SURGE,
    ),
    Drums(f"{_PADDLES} ..S...S.", _CAPSIZE, opening="L", level=-5.5),
    dynamics=(0.5, 1),
)
_TEMPLE = Section(
    "Dmaj7 | Dmaj7 | A | A | Gmaj7 | Gmaj7 | Bm | C#7",
    (
        Line(ocarina, _VAULT, level=-2, hold=0.98, echo=0.35),
        Pad(choir, level=-8),
        Figure(kalimba, "A:1 c b B A c C A", level=-8, pan=-0.35, echo=0.3),
        Figure(growl_bass, "1:3 1 1:2", level=-6, hold=0.85),
    ),
    Drums("T..t..t. ..e..e.e", "T..t..t. ........ooqqOOQQ", opening="N", level=-8),
    dynamics=(-2, 0),
)
_FALLS = Section(
    "A | D A | Bm | E | F | G | C#sus4 | C#7",
    (
        Line(pan_pipes, _DAYLIGHT, level=-1, pan=0.1, echo=0.2),
        Line(horn, _UNDER_DAYLIGHT, level=-5.5, pan=-0.4),
        Pad(strings, level=-11),
        Figure(dulcimer, "a:.5 b c A b c A B c A B C B A c b", level=-7.5, pan=0.35),
        Figure(growl_bass, "1:1 1 8 1 1 8 1 5", level=-4.5, hold=0.75),
    ),
    Drums(f"{_PADDLES} ..S...S.", _CAPSIZE, opening="C", level=-5.5),
    dynamics=(0, 2),
)

RAPIDS = Piece(
    "rapids", 180, 8, (_BRINK, _SWEPT_AWAY, _WHITE_WATER, _TEMPLE, _FALLS), echo_delay=3, wet=0.22
)
