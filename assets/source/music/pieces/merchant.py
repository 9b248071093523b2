"""Merchant: the motif in slippers, slow and swung in C major."""

from assets.source.music.score import Drums, Figure, Line, Pad, Piece, Section
from assets.source.synth.instruments import (
    accordion,
    bell,
    clarinet,
    flute,
    harp,
    lute,
    marimba,
    round_bass,
)

_CHORDS = "C | Fmaj7 C | Dm7 Am7 | D7 G7 | C E7 | F Fm | C/G G7 | C"
_PATTER = """
    C5:3 G4:1 C5 D5 E5:2 | A5:2 F5:1 G5 ~:3 E5:1 | F5:2 D5:1 D#5 E5:2 C5 | A4:1 C5 E5 C5 D5:3 r:1 |
    C5:2 D5:1 D#5 E5:2 G#5 | A5:3 F5:1 Ab5:3 F5:1 | G5:1 E5 C5 E5 D5:2 A4:1 B4 | C5:5 r:3
"""
_UNDER_PATTER = """
    E4:6 G4:2 | F4:4 E4:1 G4 C4:2 | A4:4 G4 | F#4:4 F4:1 G4 B4 G4 |
    E4:4 D4 | C4:4 C4:2 Ab4 | G4:4 F4 | E4:2 G4:1 A4 G4 E4 r:2
"""
_WARES = "r:1 A4 C5 E5 A5:2 G5:1 E5 | G5:3 E5:1 C#5:4 | r:1 A4 D5 F5 A5:2 G5:1 F5 | D5:4 B4:2 r"
_TRINKETS = "r:8 | r:5 A5:1 C#6 E6 | F6:2 r:6 | r:4 G6:1 F6 D6 B5"
_AMBLE = Figure(round_bass, "1:3 r:1 5:2 r:1 >", level=-4, hold=0.85)
_BRUSH = Figure(lute, "a:2 x:1 r b:2 x:1 x", level=-8, pan=0.35, hold=0.8)

_WELCOME = Section(
    _CHORDS,
    (Line(clarinet, _PATTER, pan=-0.15, hold=0.85, echo=0.15), _BRUSH, _AMBLE),
    Drums("k.w.k.w. H.hhH.hh", "k.w.k.ww H.hh.b.p", level=-11),
    dynamics=(-0.5, -0.5),
)
_BROWSING = Section(
    "Fmaj7 | Em7 A7 | Dm7 | G7",
    (
        Line(flute, _WARES, level=-1, pan=-0.15, echo=0.25),
        Line(bell, _TRINKETS, level=-7, pan=0.5, echo=0.3),
        Figure(harp, "a:1 b c A r c b c", level=-8, pan=0.35),
        Pad(accordion, level=-13, pan=-0.3),
        Figure(round_bass, "1:2 3 1 >", level=-4.5, hold=0.85),
    ),
    Drums("k...k... h.j.h.jh", "k...k.ss h.j..b.p", level=-12),
    dynamics=(-1.5, -0.5),
)
_BARGAIN = Section(
    _CHORDS,
    (
        Line(marimba, _PATTER, level=-2, pan=0.2, echo=0.2),
        Line(flute, _PATTER, level=-6, pan=0.1, hold=0.85),
        Line(accordion, _UNDER_PATTER, level=-6, pan=-0.4),
        _BRUSH,
        _AMBLE,
    ),
    Drums("K.s.k.sk H.hhH.hh .......p", "K.s.k.ww H.hh.b.p", level=-10),
)

MERCHANT = Piece("merchant", 100, 8, (_WELCOME, _BROWSING, _BARGAIN), swing=0.3, hall=0.9, wet=0.22)
