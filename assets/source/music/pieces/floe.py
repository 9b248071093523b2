"""Floe: a galop in A, whose tune teeters on a high note, slides off it, and lands with a bump."""

from assets.source.music.notation import bars
from assets.source.music.score import Drums, Figure, Line, Pad, Piece, Section
from assets.source.synth.instruments import (
    bell,
    brass,
    concertina,
    fiddle,
    flute,
    growl_bass,
    harp,
    horn,
    marimba,
    strings,
)

_SCRAMBLE = "E5:.5 F#5 G5 G#5"
# Each slope starts a step higher than the last.
_TUNE = f"""
    A5:5 G#5:1 F#5 E5  | C#5:1 D5 E5:2 E5 r:1 E5 | B5:5 A5:1 G5 F#5 | D5:1 E5 F#5:2 F#5 r:1 A5 |
    C#6:5 B5:1 A5 G#5 | F#5:1 G#5 A5:2 C#6 A5 | B5:1 A5 F#5 D#5 B4 D#5 F#5 A5 |
    G#5:2 E5 r {_SCRAMBLE}
"""
_TUNE_HOME = f"""
    {bars(_TUNE, 1, 5)} | D6:1 C#6 B5:2 A5 F5 | E5:1 A5 C#6:2 B5:1 G#5 E5 G#5 | A5:2 A5 A5 r
"""
_UNDER_TUNE = """
    C#4:2 E4 A4:4 | A4:4 C#4:2 A3 | D4:2 G4 B4:4 | A4:4 D4:2 F#4 |
    E4:2 C#4 E4:4 | F#4:4 D4 | C#4:4 D4 | C#4:2 E4 C#4 r
"""
# The harbour's shanty goes by, with no time to swing.
_SHANTY = """
    F#4:3 C#5:1 C#5:3 B4:1 | A4:1 B4 C#5:2 D#5:4 | E5:3 C#5:1 B4:3 G#4:1 | C#5:2 C#5 r:4 |
    F#4:3 C#5:1 C#5:3 B4:1 | A4:1 C#5 E5:2 F#5:3 D#5:1 | F#5:1 E5 D5:2 F#5 A5 | G#5:2 B5 D6 r
"""
_SPLINTERS = """
    r:8 | r:4 B6:.5 F#6 D#6 B5 F#5:2 | r:8 | r:4 G#6:.5 E6 C#6 G#5 E6 C#6 G#5 E5 |
    r:8 | r:8 | r:8 | r:6 E6:.5 D6 B5 G#5
"""
# The theme runs up the ramp. Its last note stays in the air while the ground changes under it.
_LEAP = """
    F5:3 C5:1 F5 G5 A5:2 | D6:3 Bb5:1 C6:4 | Bb5:3 G5:1 A5:3 F5:1 | D5:1 F5 Bb5 A5 G5:4 |
    A5:3 E5:1 A5 B5 C#6:2 | F#6:3 D6:1 E6:4
"""
_TUMBLE = f"""
    F6:1 E6 D6 C6 A5 G5 F5 D5 | D#6:1 C#6 B5 A5 F#5 E5 D#5 B4 |
    E6:1 D6 B5 A5 E5 D5 B4 A4 | G#4:1 B4 D5 E5 G#5:2 {_SCRAMBLE}
"""
_RUNNERS = Figure(growl_bass, "1:2 5 1 5:1 >", level=-4, hold=0.6)
_FLAT_OUT = Figure(growl_bass, "1:1 1 8 1 1 1 8 1", level=-4, hold=0.7)
_OFF_BEAT = Figure(concertina, "r:1 x r x r x r x", level=-9, pan=-0.35, hold=0.45)
_SPRAY = Figure(harp, "a:.5 b c A B C B A c A B C B A c b", level=-9, pan=0.35)
# The sleigh bells stay soft, since they share an octave with the hiss of his slide.
_GALOP = "K.K.K.K. ..S...S. yyyyyyyy"
_SKID = "K.K.K.K. ..S.X.ss yyyyyyyy"

_PUSHING_OFF = Section(
    "A | A | G | D | A | F#m | B7 | E7",
    (
        Line(fiddle, _TUNE, level=-3, echo=0.15),
        Line(marimba, _TUNE, level=-4, pan=0.35),
        _OFF_BEAT,
        _RUNNERS,
    ),
    Drums(_GALOP, _SKID, opening="C", level=-5.5),
)
_FULL_TILT = Section(
    "A | A | G | D | A | Bm Dm | A/E E7 | A",
    (
        Line(flute, _TUNE_HOME, level=-1.5, echo=0.15),
        Line(bell, _TUNE_HOME, level=-8, pan=0.4, octave=1, hold=0.6),
        Line(horn, _UNDER_TUNE, level=-5, pan=-0.45),
        _OFF_BEAT,
        _SPRAY,
        _RUNNERS,
    ),
    Drums(_GALOP, _SKID, level=-5),
    dynamics=(0.5, 1),
)
_THIN_ICE = Section(
    "F#m | F#m B | A E | C#m | F#m | A B | D | E7",
    (
        Line(concertina, _SHANTY, level=-1, pan=-0.15, hold=0.85),
        Line(bell, _SPLINTERS, level=-6, pan=0.45, echo=0.25),
        Figure(marimba, "A:1 c b A c b A c", level=-9, pan=0.35),
        _FLAT_OUT,
    ),
    Drums("K..K..K. T..m..M. yyYyyyYy", "K..K..K. ....MmTt yyYyyyYy", level=-6),
    dynamics=(-1.5, 0.5),
)
_RAMP = Section(
    "F | Bb F | Gm Dm | Bb C | A | D A",
    (
        Line(brass, _LEAP, level=-1.5, pan=-0.15, octave=-1),
        Line(flute, _LEAP, level=-5, pan=0.2, echo=0.2),
        Pad(strings, level=-11),
        _SPRAY,
        _FLAT_OUT,
    ),
    Drums(_GALOP, _SKID, opening="C", level=-5),
    dynamics=(0.5, 2),
)
_IN_THE_AIR = Section(
    "C | Fmaj7",
    (
        Line(flute, "E6:8 | ~:6 r:2", level=-5, pan=0.2, echo=0.2),
        Figure(bell, "a:1 b c A B C B A", level=-6, pan=-0.3, octave=1),
        Pad(strings, level=-6),
    ),
    Drums("yyyyyyyy", opening="C", level=-12),
)
_COMING_DOWN = Section(
    "Dm | B7/D# | Esus4 | E7",
    (
        Line(fiddle, _TUMBLE, level=-2, hold=0.8),
        Line(marimba, _TUMBLE, level=-6, pan=0.35),
        Figure(brass, "x:3 x x:2", level=-8, pan=-0.35, hold=0.55),
        _FLAT_OUT,
    ),
    Drums(_GALOP, "K.K.K.K. SsSsSSSS yyyyyyyy", opening="T", level=-5),
    dynamics=(0, 1.5),
)

FLOE = Piece(
    "floe",
    190,
    8,
    (_PUSHING_OFF, _FULL_TILT, _THIN_ICE, _RAMP, _IN_THE_AIR, _COMING_DOWN),
    echo_delay=3,
    hall=1.3,
    wet=0.2,
    compression=0.85,
)
