"""Washday: the motif as a hoedown in E major, a song to scrub to, and a cart that runs away."""

from assets.source.music.score import Drums, Figure, Line, Pad, Piece, Section
from assets.source.synth.instruments import (
    accordion,
    banjo,
    brass,
    clarinet,
    fiddle,
    horn,
    round_bass,
    whistle,
)

_CHORDS = "E | A E | E | D | E | A F#7 | B7 | E"
_REEL = """
    E5:2 E5:1 B4 E5 F#5 G#5:2 | C#6:2 C#6:1 A5 B5 G#5 E5 F#5 |
    G#5:1 B5 G#5 F#5 E5 C#5 B4 C#5 | D5:1 F#5 A5 F#5 D5:2 D5 |
    E5:2 E5:1 B4 E5 F#5 G#5:2 | C#6:2 C#6:1 A5 A#5 C#6 E6 C#6 |
    B5:1 A5 F#5 D#5 B4 C#5 D#5 F#5 | E5:2 G#5 E5 r
"""
_UNDER_REEL = """
    G#4:6 E4:2 | A4:4 G#4 | B4:3 G#4 E4:2 | F#4:4 A4:1 B4 A4 F#4 |
    G#4:6 B4:2 | A4:4 F#4 | D#4:2 F#4 A4:4 | G#4:2 r B3:1 C#4 D#4 B3
"""
_SONG = """
    C#4:4 E4:2 F#4 | G#4:2 G#4 r:4 | A4:3 G#4:1 F#4:2 F#4 | E4:2 B3 r:4 |
    C#4:4 E4:2 F#4 | G#4:2 C#5 r:4 | A#4:4 F#4:2 A#4 | B4:4 r |
    C#5:6 B4:2 | A4:2 E4 A4 C#5 | B4:6 A4:2 | G#4:2 E4 C#4 E4 |
    F#4:4 A4 | G#4:4 B#4 | C#5:4 E5 | D#5:2 B4 r:4
"""
_BACKCHAT = """
    r:8 | r:3 G#5:1 C#6 B5 G#5 E5 | r:8 | r:3 E5:1 G#5 B5 G#5 E5 |
    r:8 | r:3 G#5:1 C#6 E6 C#6 G#5 | r:8 | r:2 F#5:1 G#5 B5 F#5 D#5 F#5 |
    E5:4 A5 | C#6:8 | G#5:4 B5 | E6:8 | C#6:4 F#5 | D#5:4 F#5 | E5:4 A5 | F#5:2 r B5:1 A5 F#5 D#5
"""
_BREAK = """
    G4:1 D4 G4 A4 B4 D5 B4 G4 | E5:1 C5 G4 E5 D5 B4 G4 A4 | B4:1 A#4 B4 D5 G5 D5 B4 G4 |
    F4:1 A4 C5 F5 A5:2 F5 | G4:1 D4 G4 A4 B4 D5 B4 G4 | E5:1 C5 G4 E5 C#5 E5 G5 E5 |
    F#5:1 D5 A4 F#4 D4 F#4 A4 C5 | B4:2 G4 r:4
"""
# It gathers speed: two bars to a step, then one, and then nothing holds it.
_RUNAWAY = """
    A4:3 E4:1 A4 B4 C5:2 | E5:6 r:2 | B4:3 F#4:1 B4 C#5 D5:2 | F#5:6 r:2 |
    C5:1 G4 C5 D5 E5:2 G5 | D5:1 A4 D5 E5 F#5:2 A5 | B5:2 B5 B5 B5 | B5:1 A5 G#5 F#5 D#5 C#5 B4 D#5
"""
_AFTER_IT = """
    r:8 | A3:3 E3:1 A3 B3 C4:2 | r:8 | B3:3 F#3:1 B3 C#4 D4:2 |
    E4:4 C4 | A3:4 F#4 | E4:8 | D#4:2 r:6
"""
_BOOM = Figure(round_bass, "1:2 r 5 r | 1:2 r 5 >", level=-3, hold=0.9)
_ROLL = Figure(banjo, "a:1 c A a c A b A", level=-7, pan=0.4)
_CHUCK = Figure(accordion, "r:2 x r x", level=-10, pan=-0.35, hold=0.4)
_TRAIN = "K.SsK.Ss"

_FIDDLED = Section(
    _CHORDS,
    (Line(fiddle, _REEL, pan=-0.1, hold=0.85), _ROLL, _BOOM),
    Drums("K.X.K.X. ...e...e", "K.X.KkXX", opening="c", level=-6.5),
    dynamics=(-0.5, -0.5),
)
_ALL_HANDS = Section(
    _CHORDS,
    (
        Line(fiddle, _REEL, pan=-0.1, hold=0.85),
        Line(whistle, _REEL, level=-9, pan=0.3, hold=0.7),
        Line(clarinet, _UNDER_REEL, level=-4.5, pan=-0.45),
        _ROLL,
        _BOOM,
    ),
    Drums(f"{_TRAIN} ..X...X.", "K.SsSsMT"),
    dynamics=(0.5, 0.5),
)
_SCRUBBING = Section(
    """
    C#m | C#m | F#m | E | C#m | C#m | F#7 | B | A | A | E | C#m | F#m | G#7 | A | B7
    """,
    (
        Line(horn, _SONG, pan=-0.15),
        Line(accordion, _SONG, level=-7, pan=0.15, octave=-1),
        Line(fiddle, _BACKCHAT, level=-4, pan=0.4),
        Figure(banjo, "r:2 x:1 x r:2 x:1 x", level=-8, pan=-0.4, hold=0.6),
        _BOOM,
    ),
    Drums("K.k.K... T...X... ..R...R.", "K.k.K.K. T...X.X. ..R.bbpp", opening="C", level=-5.5),
    dynamics=(-1, 1),
)
_PICKING = Section(
    "G | C G | G | F | G | C A7 | D7 | G",
    (
        Line(banjo, _BREAK, level=-1, pan=0.15, hold=1.2),
        _CHUCK,
        Figure(round_bass, "1:2 3 5 >", level=-4, hold=0.7),
    ),
    Drums("K.WwK.Ww", "K.W.wwWW", level=-8),
    dynamics=(-2, -1.5),
)
_DOWNHILL = Section(
    "Am | Am | Bm | Bm | C | D | Bsus4 | B7",
    (
        Line(fiddle, _RUNAWAY, pan=0.1, hold=0.85),
        Line(brass, _AFTER_IT, level=-3, pan=-0.4, hold=0.8),
        Pad(accordion, level=-11),
        _ROLL,
        Figure(round_bass, "1:2 8 1 8", level=-3, hold=0.7),
    ),
    Drums(f"{_TRAIN} R.R.R.R.", "K.SsSsSS k.k.K.K.", opening="c", level=-5.5),
    dynamics=(-1.5, 1.5),
)

WASHDAY = Piece(
    "washday", 254, 8, (_FIDDLED, _ALL_HANDS, _SCRUBBING, _PICKING, _DOWNHILL), hall=0.9, wet=0.18
)
