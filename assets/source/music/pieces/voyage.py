"""Voyage: each land's tune in turn, for 16 seconds, and then the theme with all of them aboard.

The true ending is timed to it: see `soapknights/view/voyage/script.py`.
"""

from dataclasses import replace

from assets.source.music import theme
from assets.source.music.notation import bars, count_bars
from assets.source.music.pieces.endings import ENDING
from assets.source.music.pieces.harbour import HARBOUR
from assets.source.music.pieces.marsh import MARSH
from assets.source.music.pieces.meadows import MEADOWS
from assets.source.music.pieces.works import WORKS
from assets.source.music.score import Drums, Figure, Line, Medley, Pad, Piece, Section
from assets.source.synth.instruments import (
    anvil,
    brass,
    choir,
    clarinet,
    concertina,
    flute,
    harp,
    horn,
    lead,
    round_bass,
    steel_pan,
    strings,
    whistle,
)

_LAND_SECONDS, _SEA_SECONDS = 16, 40


def _lasting(seconds: float, piece: Piece, *sections: Section) -> Piece:
    eighths = sum(count_bars(section.chords) for section in sections) * piece.metre
    return replace(piece, tempo=eighths * 30 / seconds, sections=sections, ring_out=2.5)


def _bend(chords: str, tune: str, ripple: str, metre: int) -> Section:
    """The knight's flute, which steers from one land's key to the next."""
    parts = (
        Line(flute, tune, echo=0.3),
        Figure(harp, ripple, level=-6, pan=0.35),
        Pad(strings, level=-8),
        Figure(round_bass, f"1:{metre}", level=-5),
    )
    return Section(chords, parts, Drums("k.b.p.", opening="c", level=-13))


_FLOW = Figure(harp, "a:1 b c A B A c b", level=-6, pan=0.35)
_CASTLE = Section(
    f"{bars(theme.CHORDS, 1, 7)} | D Bb7",
    (
        Line(flute, f"{bars(theme.MELODY, 1, 7)} | D5:4 F5:2 D5", echo=0.3),
        Line(horn, f"{bars(theme.COUNTER, 1, 7)} | F#4:4 Ab4", level=-5, pan=-0.4),
        _FLOW,
        Pad(strings, level=-10),
        Figure(round_bass, "1:3 1:1 5:3 >:1", level=-5),
    ),
    Drums("K...k... ..h.h.hh", "K...k... ..h.bpbp", opening="L", level=-10),
    dynamics=(-2, 0),
)
_TO_THE_MARSH = _bend(
    "Cm | F7", "C5:2 G4:1 C5:2 D5:1 Eb5:3 | A5:5 F5:1 C5:3", "a:1 b c A B C B A c", 9
)
_TO_THE_WORKS = _bend("Bbm | Eb7", "Bb4:3 F4:1 Bb4 C5 Db5:2 | G5:3 Eb5:1 Bb4:4", _FLOW.text, 8)
_TO_THE_SEA = _bend("G | A7", "G5:2 D5:1 G5 A5 B5 | C#6:3 A5:2 G5:1", "a:1 b c A c b", 6)

# Night on the open water, and then the sun.
_HUSH = Section(
    "Bm | G D | Em Bm | G A | G | D/F# | Em | Asus4 A",
    (
        Line(
            flute,
            f"{bars(theme.MELODY, 1, 4)} | B4:3 G4:1 B4 C#5 D5:2 | A5:6 F#5:2 |"
            " G5:3 E5:1 G5 A5 B5:2 | A5:4 C#6:2 A5",
            echo=0.35,
        ),
        Line(clarinet, "r:8 | r:8 | r:8 | r:8 | G4:8 | F#4:4 D4 | E4:4 B3 | D4:4 E4", level=-7),
        _FLOW,
        Pad(choir, level=-10),
        Figure(round_bass, "1:8", level=-7),
    ),
    Drums("..d..p.b", "........ssssSsSS", opening="c", level=-18),
    dynamics=(-5, -1),
)


_THEME = f"{bars(theme.MELODY, 1, 7)} | D5:2 F5:1 Bb5 E5:2 G5:1 C6"
_ALL_ABOARD = Section(
    f"{bars(theme.CHORDS, 1, 7)} | Bb C",
    (
        Line(lead, _THEME, level=-2, echo=0.3),
        Line(horn, f"{bars(theme.COUNTER, 1, 7)} | F4:4 C5:2 G4", level=-3, pan=-0.4),
        Line(whistle, _THEME, level=-8, pan=0.4),
        Line(steel_pan, _THEME, level=-7, pan=-0.3),
        Line(brass, _THEME, level=-7, pan=0.2, octave=-1),
        Figure(concertina, "r:2 x r x", level=-11, pan=-0.25, hold=0.6),
        Figure(anvil, "r:6 C:2", level=-15, pan=0.45, hold=0.3),
        Pad(strings, level=-7),
        Figure(round_bass, "1:3 1:1 1:3 >:1", level=-4),
    ),
    Drums("K...S..sK.k.S.ss Y.yY.yY.", "T...s.ssT.ssSSSS", opening="C", level=-8),
    dynamics=(0, 1.5),
)

_VERSE, _CHORUS = HARBOUR.sections[0], HARBOUR.sections[2]
_FOUR_BARS_OF_VERSE = replace(
    _VERSE,
    chords=bars(_VERSE.chords, 1, 4),
    parts=tuple(
        replace(part, text=bars(part.text, 1, 4)) if isinstance(part, Line) else part
        for part in _VERSE.parts
    ),
)
VOYAGE = Medley(
    "voyage",
    (
        _lasting(_LAND_SECONDS, ENDING, _CASTLE),
        _lasting(_LAND_SECONDS, MEADOWS, MEADOWS.sections[0], _TO_THE_MARSH),
        _lasting(_LAND_SECONDS, MARSH, MARSH.sections[1], _TO_THE_WORKS),
        _lasting(_LAND_SECONDS, WORKS, WORKS.sections[1]),
        _lasting(_LAND_SECONDS, HARBOUR, _FOUR_BARS_OF_VERSE, _CHORUS, _TO_THE_SEA),
        _lasting(_SEA_SECONDS, ENDING, _HUSH, _ALL_ABOARD, ENDING.sections[-1]),
    ),
    compression=1,
)
