"""Gulper: twelve bars of swamp blues in G minor, which stop, draw breath, and come back roaring."""

from assets.source.music.score import Drums, Figure, Line, Pad, Piece, Section
from assets.source.synth.instruments import (
    brass,
    bullfrog,
    growl_bass,
    harmonica,
    jug,
    lute,
    organ,
    slide_guitar,
)

_HOOK = "r:2 D4:1 F4:2 G4:1 Bb4:3 G4:2 F4:1 | G4:6 r"
_MOAN = f"{_HOOK} | r:2 D4:1 F4:2 G4:1 Bb4:2 C5:1 Db5 C5 Bb4 | D5:5 B4:1 G4:3 r"
_BURPS = "r:12 | r:6 Bb2:2 Bb2:1 G2:3 | r:12 | r:9 G2:1 A2 B2"
_MOAN_AGAIN = f"""
    r:2 G4:1 Bb4:2 C5:1 E5:3 C5:2 Bb4:1 | C5:6 r | {_HOOK} |
    Bb4:3 Db5 Eb5:5 Db5:1 | D5:3 C5 A4:2 F#4:1 D4:3 | G4:2 Bb4:1 G4:2 F4:1 G4:6 | r:12
"""
_ANSWERS = """
    r:12 | r:5 F#5:1 G5 Bb5 G5 E5:2 C5:1 | r:12 | r:5 F5:1 D5 Db5 C5 Bb4:2 G4:1 |
    G5:12 | F#5:9 r:3 | r:9 D5:1 F5 G5 | A5:1 A5 A5 A5:2 F#5:1 D5:3 r
"""
# The band stops on each first beat, and something comes up from the bottom.
_SURFACING = """
    G4:5 D4:1 G4:2 A4:1 Bb4:3 | Eb5:5 Bb4:1 Db5:6 |
    r:3 D5:1 D5 D5 D5:2 Bb4:1 G4:3 | r:3 Eb5:1 Eb5 Eb5 Eb5:2 Db5:1 Bb4:3 |
    E5:1 E5 E5 E5:2 C#5:1 E5 E5 E5 G5:2 E5:1 | F#5:1 F#5 F#5 A5 A5 A5 C6:6
"""
_HOLLER = """
    r:2 D5:1 F5:2 G5:1 Bb5:3 G5:2 F5:1 | G5:5 F5:1 G5:2 B5:1 D6:3 |
    C6:3 Bb5:2 G5:1 Bb5:3 G5:2 E5:1 | G5:3 Bb5 Db6:6 |
    D6:5 Bb5:1 G5:3 Bb5 | Db6:2 Bb5:1 G5:3 C6:2 A5:1 F#5:3 |
    G5:2 Bb5:1 G5:2 F5:1 G5:6 | D6:1 Db6 C6 Bb5 G5 F5 D5:3 r
"""
_UNDER_HOLLER = """
    Bb3:6 D4 | B3:6 F4 | E4:6 C4 | E4:6 G4 | Bb4:6 D4 | Eb4:6 D4 | Bb3:6 E4 | F#4:6 A3:3 r
"""
_WADE = Figure(jug, "1:5 1:1 3:3 5:2 >:1", level=-3, hold=0.8)
_CHOP = Figure(lute, "r:3 x:2 r:4 x:2 x:1", level=-9, pan=0.4, hold=0.6)
_TRUDGE = "K....kK..... ...X.....X.."

_LURKING = Section(
    "Gm7 | Gm7 | Gm7 | G7",
    (
        Line(slide_guitar, _MOAN, pan=-0.1, echo=0.2),
        Line(bullfrog, _BURPS, level=-4, pan=0.35, hold=0.8),
        _WADE,
    ),
    Drums(f"{_TRUDGE} ...........b", f"{_TRUDGE} .........Uup", opening="L", level=-6),
    dynamics=(-1.5, -1),
)
_CIRCLING = Section(
    "C7 | C7 | Gm7 | Gm7 | Eb7 | D7 | Gm7 | D7",
    (
        Line(slide_guitar, _MOAN_AGAIN, pan=-0.2, echo=0.2),
        Line(harmonica, _ANSWERS, level=-4.5, pan=0.35),
        Pad(organ, level=-14),
        _CHOP,
        _WADE,
    ),
    Drums(f"{_TRUDGE} H.hH.hH.hH.h", "K....kK..... ...X..MmmTtU", level=-5.5),
    dynamics=(-1, 0),
)
_RISING = Section(
    "Gm | Eb7 | Gm | Eb7 | A7 | D7",
    (
        Line(harmonica, _SURFACING, level=-1, hold=0.85, echo=0.15),
        Figure(brass, "x:2 r:9 x:1", level=-5, pan=-0.35, hold=0.8),
        Figure(
            growl_bass,
            "1:3 r:8 >:1 | 1:3 r:8 >:1 | 1:3 r:8 >:1 | 1:3 r:8 >:1 | 1:3 1 1 1 | 1:3 1 3 5",
            level=-3,
        ),
    ),
    Drums("K..........k T..e..e..e.u", "K..........k T..t.tTttMmM", level=-5),
    dynamics=(-2, 1),
)
_THRASHING = Section(
    "Gm7 | G7 | C7 | C#dim | Gm/D | Eb7 D7 | Gm7 C7 | D7",
    (
        Line(harmonica, _HOLLER, level=-1.5, pan=0.2),
        Line(slide_guitar, _HOLLER, level=-4, pan=-0.25, octave=-1),
        Line(brass, _UNDER_HOLLER, level=-7, pan=-0.45),
        Figure(organ, "x:1 x x x x x x x x x x x", level=-12, pan=0.4, hold=0.4),
        Figure(growl_bass, "1:2 1:1 3:2 3:1 5:2 5:1 8:2 >:1", level=-3.5, hold=0.8),
    ),
    Drums(
        "K.kK.kK.kK.k ...S.....S.. J.jJ.jJ.jJ.j",
        "K..K..K..K.. SssSssMmmTtU",
        opening="C",
        level=-4.5,
    ),
    dynamics=(1, 2),
)

GULPER = Piece(
    "gulper", 204, 12, (_LURKING, _CIRCLING, _RISING, _THRASHING), pulse=6, echo_delay=3, wet=0.2
)
