"""Meadows: the motif whistled as a slip jig in E flat, skipping over a washboard."""

from assets.source.music.score import Drums, Figure, Line, Pad, Piece, Section
from assets.source.synth.instruments import (
    accordion,
    bell,
    clarinet,
    fiddle,
    harp,
    horn,
    lute,
    marimba,
    round_bass,
    strings,
    whistle,
)

_CHORDS = "Eb | Ab . Eb | Cm . Gm | Ab . Bb | Eb | Ab . Eb/G | Fm . Bb7 | Eb"
_TUNE = """
    Eb5:2 Bb4:1 Eb5:2 F5:1 G5:3     | C6:2 Ab5:1 C6 Eb6 C6 Bb5:3   |
    G5:2 Eb5:1 G5:2 C6:1 Bb5 G5 D5  | Eb5:2 C5:1 Eb5 F5 G5 F5:3    |
    Eb5:2 Bb4:1 Eb5:2 F5:1 G5 Ab5 Bb5 | C6:2 Ab5:1 C6:2 D6:1 Eb6:3 |
    C6:2 Ab5:1 F5 G5 Ab5 Bb5 F5 D5  | Eb5:2 G5:1 Eb5:3 r
"""
_UNDER_TUNE = """
    G4:6 Bb4:1 G4 Eb4 | Ab4:6 G4:1 Ab4 Bb4 | C5:3 Eb4 Bb4 | Ab4:6 Bb4:1 Ab4 F4 |
    G4:6 Eb4:3 | Eb4:3 Ab4 G4:1 Ab4 Bb4 | Ab4:3 C5 Ab4 | G4:3 r:1 Bb4 G4 Eb4 F4 G4
"""
_SAILS = """
    C5:3 Eb5:2 G5:1 Ab5:3 | Bb5:5 Ab5:1 F5:3 | Bb4:3 D5:2 F5:1 G5:3 | G5:5 F5:1 Eb5:3 |
    Ab4:3 C5:2 F5:1 Ab5:3 | B5:3 G5 F5 | Eb5:2 G5:1 C6:3 A5 | Bb5:6 r:3
"""
_UNDER_SAILS = """
    Ab3:6 C4:3 | D4:3 F4 Bb4 | G4:6 D4:3 | Eb4:3 C4 G4 | F4:9 | D4:6 B3:3 | C4:3 Eb4:6 | D4:3 F4 D4
"""
_LARK = """
    r:9 | r:3 D6:1 F6 D6 Bb5 r:2 | r:9 | r:3 Eb6:1 G6 Eb6 C6 r:2 | r:9 | r:9 | r:9 |
    r:3 F6:1 D6 Bb5 F6 D6 Bb5
"""
# Each gust lifts the motif a tone, until it is over home again.
_GUSTS = """
    Gb4:2 Db4:1 Gb4:2 Ab4:1 Bb4:3 | r:9 | Ab4:2 Eb4:1 Ab4:2 Bb4:1 C5:3 | r:9 |
    Bb4:2 F4:1 Bb4:2 C5:1 D5:3 | Eb5:6 D5:3 | C5:3 Ab4 F4 | D4:3 F4 Ab4
"""
_BLOWN_BACK = """
    r:9 | Eb5:2 Cb5:1 Eb5 Gb5 Eb5 Db5:3 | r:9 | F5:2 Db5:1 F5 Ab5 F5 Eb5:3 | r:9 |
    G5:2 Eb5:1 G5 Bb5 G5 F5:3 | Ab5:2 F5:1 C6:2 Ab5:1 Eb6:3 | D6:1 C6 Bb5 Ab5 G5 F5 D5 C5 Bb4
"""
_SKIP = Figure(round_bass, "1:3 5:2 8:1 1:2 >:1", level=-4, hold=0.6)
_STRUM = Figure(lute, "r:2 x:1 r:2 x:1 x:2 x:1", level=-9, pan=0.35, hold=0.6)
_SHUFFLE = "R.eR.eR.E"

_WHISTLED = Section(
    _CHORDS,
    (Line(whistle, _TUNE, level=-1.5, hold=0.8, echo=0.2), _STRUM, _SKIP),
    Drums(f"k.....k.. {_SHUFFLE}", "k.....k.. R.eR.eEeE", level=-8),
    dynamics=(-1, -0.5),
)
_IN_COMPANY = Section(
    _CHORDS,
    (
        Line(accordion, _TUNE, level=-1, pan=-0.15, hold=0.75),
        Line(bell, _TUNE, level=-10, pan=0.4),
        Line(clarinet, _UNDER_TUNE, level=-4.5, pan=-0.45),
        _STRUM,
        _SKIP,
    ),
    Drums(f"K..s..K.s {_SHUFFLE} ...j.....", "K..s..Mmt R.eR.eEeE", level=-7),
)
_WINDMILL = Section(
    "Ab | Bb | Gm | Cm | Fm | G7 | Cm . F7 | Bb",
    (
        Line(fiddle, _SAILS, hold=0.98, echo=0.25),
        Line(horn, _UNDER_SAILS, level=-6, pan=-0.4),
        Line(whistle, _LARK, level=-8, pan=0.5, hold=0.6, echo=0.4),
        Figure(harp, "a:1 b c A B C B A c", level=-7, pan=0.25),
        Pad(strings, level=-10),
        Figure(round_bass, "1:6 5:3", level=-5),
    ),
    Drums("K.. r.....r.e", "K.. r..r.eR.e", opening="c", level=-10),
    dynamics=(-1, 1),
)
_GUSTING = Section(
    "Gb | Cb . Gb | Ab | Db . Ab | Bb | Eb . Bb | Fm7 | Bb7",
    (
        Line(clarinet, _GUSTS, level=-2, pan=-0.35, hold=0.75),
        Line(whistle, _BLOWN_BACK, level=-2, pan=0.25, hold=0.75, echo=0.25),
        Figure(marimba, "a:2 c:1 A:2 c:1 b:2 c:1", level=-9, pan=0.4),
        Figure(round_bass, "1:2 r:4 5:2 >:1", level=-4, hold=0.7),
    ),
    Drums(f"K..w..W.w {_SHUFFLE}", "K..K..K.. ReeReeREE", level=-7),
    dynamics=(-2.5, 0.5),
)

MEADOWS = Piece(
    "meadows", 190, 9, (_WHISTLED, _IN_COMPANY, _WINDMILL, _GUSTING), pulse=3, echo_delay=3, wet=0.2
)
