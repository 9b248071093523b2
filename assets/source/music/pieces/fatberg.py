"""Fatberg: a bloated march in D minor. Each land comes to help, and they all join the theme.

The pistons stamp on F, so the theme is in F major here, and not in its own D.
"""

from assets.source.music.score import Drums, Figure, Line, Pad, Part, Piece, Section
from assets.source.synth.instruments import (
    anvil,
    brass,
    bullfrog,
    choir,
    concertina,
    growl_bass,
    horn,
    kalimba,
    knell,
    lead,
    lute,
    organ,
    steel_pan,
    strings,
    tuba,
    whistle,
)

# It was the Queen's mud first, so he rises to her motif.
_MUCK = "A2:3 D3:1 A2 G2 F2:2"
_DEPTHS = f"{_MUCK} | D2:2 r Eb2:3 r:1 | {_MUCK} | Ab2:2 F2 A2:1 G2 E2 C#2"
_BUOY = "D5:8 | r:4 G4 | D5:8 | F5:4 E5"
# He draws himself up to his full height, and sits down on the wrong note.
_TUNE = """
    D5:3 D5:1 F5:1.5 E5:.5 D5:1 A4 | G#4:3 G#4:1 A4:2 r |
    D5:3 D5:1 F5:1.5 G5:.5 A5:1 F5 | Bb5:3 G5:1 A5:2 r |
    Bb5:1.5 A5:.5 G5:1 D5 Bb5:1.5 A5:.5 G5:2 | A5:1.5 G5:.5 F5:1 D5 Ab5:1.5 G5:.5 F5:2 |
    G5:1.5 F5:.5 Eb5:1 Bb4 C#5 E5 A5 C#5 | D5:2 A4 D4 r
"""
_BELCHES = """
    r:8 | r:6 Bb2:.5 A2:1.5 | r:8 | r:6 Eb3:.5 D3 C#3:1 | r:8 | r:8 | r:8 | r:6 A2:.5 D2:1.5
"""
# The first phrase of each land's tune, in step with the march.
_MEADOWS = "F5:1.5 C5:.5 F5:1.5 G5:.5 A5:4 | D6:1.5 Bb5:.5 D6 F6 D6:1 C6:2 r"
_MARSH = "D5:1 F5 r Bb5:3 G5:1 F5 | A5:2 F#5:1 D5 r:2 D6:1 r"
_WORKS = "Bb4:1 Bb4:.5 Bb4 G4:1 Bb4 Eb5:2 D5:1.5 C5:.5 | Bb4:1 G4 Bb4:2 r:4"
_SHANTY = "G4:1.5 D5:.5 D5:1.5 C5:.5 Bb4:1 C5:.5 D5 E5:2"
_HARBOUR = f"{_SHANTY} | F5:1.5 D5:.5 C5:1.5 A4:.5 C5:2 C5"
_THEME = """
    F4:3 C4:1 F4 G4 A4:2 | D5:3 Bb4:1 C5:4 | Bb4:3 G4:1 A4:3 F4:1 | D4:1 F4 Bb4 A4 G4:4 |
    F4:3 C4:1 F4 G4 A4:2 | D5:3 E5:1 F5:4  | D5:3 Bb4:1 C5:2 A4:1 G4 | F4:6 r:2
"""
# The same four, in the same order, over the theme.
_WHISTLE_CHEERS = "r:8 | r:4 F5:.75 C5:.25 F5:.75 G5:.25 A5:2 | r:8 | r:8 | r:8 | r:8 | r:8 | r:8"
_PAN_CHEERS = """
    r:8 | r:8 | Bb5:1 D6 r F6:3 D6:1 A5 | r:4 E5:.5 G5 r C6:1.5 A5:.5 G5 | r:8 | r:8 | r:8 | r:8
"""
_ANVIL_CHEERS = """
    r:8 | r:8 | r:8 | r:8 | C6:1 C6:.5 C6 A5:1 C6:.5 D6 F6:2 E6:1.5 D6:.5 | r:4 C6:2 C6 | r:8 | r:8
"""
_CONCERTINA_CHEERS = f"r:8 | r:8 | r:8 | r:8 | r:8 | r:8 | {_SHANTY} | F5:2 C5:1.5 A4:.5 F5:2 F5"
_TANTRUM = """
    F5:3 F5:1 Ab5:1.5 Gb5:.5 F5:1 Db5 | F5:3 F5:1 Bb5:1.5 Ab5:.5 F5:1 D5 |
    G5:3 G5:1 Bb5:1.5 Ab5:.5 G5:1 Eb5 | A5:2 C#6 A5:.5 G#5 G5 F5 E5 D5 C#5:1
"""
_WADDLE = Figure(tuba, "1:2 8:1.5 5:.5 1:2 8:1 >", level=-3, hold=0.65)
_CHURN = Figure(growl_bass, "1:1 1:.5 1 8:1 1 1 1:.5 1 8:1 1", level=-4, hold=0.75)
_SQUALL = Figure(organ, "a:.5 b c A c b a b c A B A c b c b", level=-11, pan=0.4, hold=0.55)
_BEAT = "K.K.K.K."
_MARCH = f"{_BEAT} T...T... ..S....s..S...ss"
_WALLOW = f"{_BEAT} T...S.ssMmMmTtU."


def _ally(chords: str, groove: str, *parts: Part) -> Section:
    """Two bars for a land's own players, while he waddles on underneath."""
    drums = Drums(f"{_BEAT} ..s...s. {groove}", level=-5)
    return Section(chords, (*parts, Pad(strings, level=-11), _WADDLE), drums, dynamics=(0.5, 1.5))


_SURFACING = Section(
    "Dm | Dm Eb | Dm | Bb7 A7",
    (
        Line(tuba, _DEPTHS, level=-1.5),
        Line(brass, _DEPTHS, level=-3, pan=-0.25, octave=1),
        Line(knell, _BUOY, level=-8, pan=0.4),
        Pad(choir, level=-9),
        _SQUALL,
    ),
    Drums(f"{_BEAT} T..tT.t. ...u...u", _WALLOW, opening="N", level=-4),
    dynamics=(-0.5, 0.5),
)
_HIS_ENORMITY = Section(
    "Dm | Bb7 A7 | Dm | Eb A7 | Gm | Dm Bb7 | Eb A7 | Dm",
    (
        Line(brass, _TUNE, level=-1, pan=-0.15, hold=0.85),
        Line(tuba, _TUNE, level=-4, pan=0.15, octave=-1, hold=0.85),
        Line(bullfrog, _BELCHES, level=-2, pan=0.3),
        Pad(organ, level=-10),
        _CHURN,
    ),
    Drums(_MARCH, _WALLOW, opening="C", level=-4.5),
    dynamics=(0.5, 0.5),
)
_ALLIES = (
    _ally(
        "F | Bb F7",
        "R..eR..eR..eR..E",
        Line(whistle, _MEADOWS, level=-1.5, pan=-0.3, hold=0.8, echo=0.2),
        Figure(lute, "r:1.5 x:.5 r:1.5 x:.5 r:1.5 x:.5 x:1.5 x:.5", level=-9, pan=0.35),
    ),
    _ally(
        "Bb | D7",
        "..q.oOqO ....b.pd",
        Line(steel_pan, _MARSH, level=-1, pan=0.3, echo=0.12),
        Figure(kalimba, "r:1 x r x r:2 x:1 x", level=-8.5, pan=-0.35, hold=0.5),
    ),
    _ally(
        "Eb | Eb",
        ".z.z.z.z",
        Line(brass, _WORKS, level=-0.5, pan=-0.3, hold=0.75),
        Line(anvil, "r:8 | r:4 Eb5:2 Eb5", level=-3, pan=0.3),
        Figure(horn, "r:1 x r x r x r x", level=-8.5, pan=0.35, hold=0.5),
    ),
    _ally(
        "Gm . . C | Bb F Csus4 C7",
        "Y..yY..yY..yY..y",
        Line(concertina, _HARBOUR, pan=0.3, hold=0.85),
        Figure(horn, "x:2 x x x", level=-9, pan=-0.35, hold=0.5),
    ),
)
_ALL_HANDS = Section(
    "F | Bb F | Gm Dm | Bb C | F | Bb F/A | Gm C7 | F",
    (
        Line(brass, _THEME, level=-1.5, pan=-0.15),
        Line(lead, _THEME, level=-4, pan=0.1, echo=0.2),
        Line(whistle, _WHISTLE_CHEERS, level=-4, pan=-0.45, echo=0.2),
        Line(steel_pan, _PAN_CHEERS, level=-5, pan=0.45),
        Line(anvil, _ANVIL_CHEERS, level=-5, pan=-0.45, hold=0.5),
        Line(concertina, _CONCERTINA_CHEERS, level=-5, pan=0.45, octave=1, hold=0.8),
        Pad(choir, level=-11),
        _CHURN,
    ),
    Drums(f"{_MARCH} YyYyYyYy", f"{_BEAT} ..S...ssS.ssSsSS", opening="C", level=-5),
    dynamics=(1, 1.5),
)
_NOT_DONE_YET = Section(
    "Db | Bb7 | Eb | A7",
    (
        Line(organ, _TANTRUM, level=-4, pan=0.2),
        Line(brass, _TANTRUM, level=-1.5, pan=-0.2, octave=-1, hold=0.85),
        Pad(choir, level=-9),
        _SQUALL,
        _WADDLE,
    ),
    Drums(f"{_MARCH} .m.m.m.m", _WALLOW, opening="N", level=-4),
    dynamics=(0.5, 1.5),
)

FATBERG = Piece(
    "fatberg",
    120,
    8,
    (_SURFACING, _HIS_ENORMITY, *_ALLIES, _ALL_HANDS, _NOT_DONE_YET),
    wet=0.24,
    compression=0.8,
)
