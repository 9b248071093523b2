"""The pieces that play once."""

from assets.source.music import theme
from assets.source.music.notation import bars
from assets.source.music.score import Drums, Figure, Line, Pad, Piece, Section
from assets.source.synth.instruments import (
    bell,
    brass,
    choir,
    clarinet,
    flute,
    harp,
    horn,
    lead,
    round_bass,
    strings,
)

_DAWN = Section(
    bars(theme.CHORDS, 1, 4),
    (
        Line(flute, bars(theme.MELODY, 1, 4), echo=0.3),
        Line(clarinet, bars(theme.COUNTER, 1, 4), level=-6, pan=-0.4),
        Figure(harp, "a:1 c A B a c A c", level=-6, pan=0.4),
        Pad(choir, level=-10),
        Figure(round_bass, "1:4 1", level=-6),
    ),
    Drums("..d..p.b", "........ssssSsSS", level=-15),
    dynamics=(-3, -0.5),
)
# The last cadence swerves through two borrowed chords before it comes home.
_REJOICING = Section(
    f"{bars(theme.CHORDS, 5, 7)} | Bb C",
    (
        Line(lead, f"{bars(theme.MELODY, 5, 7)} | D5:2 F5:1 Bb5 E5:2 G5:1 C6", echo=0.3),
        Line(horn, f"{bars(theme.COUNTER, 5, 7)} | F4:4 C5:2 G4", level=-3, pan=-0.4),
        Figure(harp, "a:.5 b c A B C B A a b c A B C B A", level=-8, pan=0.4),
        Pad(strings, level=-7),
        Figure(round_bass, "1:3 1:1 1:3 >:1", level=-4),
    ),
    Drums("K...S..sK.k.S.ss h.j.h.j.", "T...s.ssT.ssSSSS", opening="C"),
    dynamics=(0, 1),
)
_LAST_CHORD = Section(
    "D",
    (
        Line(lead, "D6:8", level=-1, echo=0.3),
        Line(horn, "F#4:8", level=-4, pan=-0.4),
        Line(bell, "D5:1.5 A4:.5 D5 E5 F#5:1 A5 D6 F#6:2", level=-5, pan=0.4, echo=0.4),
        Pad(strings, level=-5),
        Figure(round_bass, "1:8", level=-4),
    ),
    Drums("C T K", level=-5),
    dynamics=(1, -2),
)
ENDING = Piece("ending", 96, 8, (_DAWN, _REJOICING, _LAST_CHORD), hall=2.6, wet=0.36, ring_out=2.5)

# The motif's leap up to the sixth becomes a fall.
_SINKING = Section(
    "Dm | Gm A7 Dm .",
    (
        Line(clarinet, "D5:3 A4:1 D5 E5 F5:2 | Bb4:1.5 G4:.5 A4:2 D4:4", echo=0.2),
        Line(bell, "F5:4 A5 | G5:2 E5 F5:4", level=-9, pan=0.4),
        Pad(choir, level=-7),
        Figure(round_bass, "1:8 | 1:2 1 1:4", level=-5),
    ),
    Drums("t...b... .p......", level=-11),
    dynamics=(0, -2),
)
GAME_OVER = Piece("game_over", 124, 8, (_SINKING,), hall=2.2, ring_out=1.3)

_CHEER = Section(
    "D . G A | D",
    (
        Line(lead, theme.FLOURISH, echo=0.25),
        Line(horn, "F#4:2 A4 G4 E4 | F#4:6 r:2", level=-4, pan=-0.4),
        Line(bell, "r:8 | D5:.5 F#5 A5 D6 F#6 A6 D7:1 r:4", level=-7, pan=0.4),
        Figure(brass, "x:1.5 x:.5 r:2 x x | x:6 r:2", level=-6, pan=0.2, hold=0.85),
        Figure(round_bass, "1:2 5 1 1 | 1:6 r:2", level=-4),
    ),
    Drums("K c", opening="....s.ssS.ssSsSS"),
)
VICTORY = Piece("victory", 156, 8, (_CHEER,), ring_out=1.0)
