"""Nether: the motif limps in 7/8 over bubbles, in E minor with a flat second."""

from assets.source.music.score import Drums, Figure, Line, Pad, Piece, Section
from assets.source.synth.instruments import (
    bell,
    choir,
    clarinet,
    droplet,
    flute,
    growl_bass,
    marimba,
    oboe,
    round_bass,
    strings,
)

_CHORDS = "Em | F/E | Em | Bb7 | Am | Fm | Em | B7"
_CREEPING = """
    E4:3 B3:1 E4 F#4 G4 | C5:2 A4 F4:3 | G4:2 F#4:1 G4 E4:3 | F4:2 Ab4 Bb4:3 |
    A4:3 E4:1 A4 B4 C5 | F5:2 C5 Ab4:3 | G4:2 Bb4:1 B4 G4:3 | F#4:2 D#4 B3 r:1
"""
_FUMES = "B5:7 | A5:4 C6:3 | B5:4 G5:3 | Ab5:4 D5:3 | E5:7 | Ab5:4 F5:3 | E5:4 B5:3 | A5:4 F#5:3"
_WISPS = """
    G5:4 Eb5:3 | B5:4 G5:2 E5:1 | C6:2 G5 Eb5:3 | E5:4 r:3 |
    F5:2 Ab5 C6:3 | B5:2 Ab5 F5:3 | A5:2 F5 C5:3 | D#5:4 r:3
"""
_UNDER_WISPS = (
    "C3:4 G3:3 | G3:4 B3:3 | Eb3:4 G3:3 | B3:2 G3 E3:3 | Ab3:7 | D3:7 | F3:7 | A3:4 F#3:3"
)
_BOIL = Figure(droplet, "a:1 A c B r A:.5 B C:1", level=-7, pan=0.35, echo=0.4)
_LIMP = Figure(round_bass, "1:2 r:1 1 8:2 5:1", level=-4, hold=0.75)

_SIMMER = Section(
    _CHORDS,
    (Line(clarinet, _CREEPING, pan=-0.2, echo=0.2), _BOIL, Pad(choir, level=-10), _LIMP),
    Drums("T..kw.. .b.B.pb", "T..kw.. .b..b.B.pbpdpd", level=-8),
    dynamics=(-1.5, -0.5),
)
_VAPOUR = Section(
    "Cm | Em | Cm | Em | Fm | Ddim | F | B7",
    (
        Line(bell, _WISPS, level=-1, pan=0.3, echo=0.5),
        Line(oboe, _UNDER_WISPS, level=-5, pan=-0.35),
        Pad(strings, level=-10, hold=1),
        Figure(round_bass, "1:4 1:3", level=-5),
    ),
    Drums("Tt............ ..b.p.d.Bb.p..", "Tt......m.m.T. .bp.bpd", opening="c", level=-9),
    dynamics=(-3, -0.5),
)
_BOILING_OVER = Section(
    _CHORDS,
    (
        Line(oboe, _CREEPING, pan=-0.2, hold=0.8),
        Line(flute, _FUMES, level=-6, pan=0.3, echo=0.4),
        Figure(marimba, "a:1 c a c A c b", level=-9, pan=-0.45),
        _BOIL,
        Figure(growl_bass, "1:2 1:1 1 8:2 >:1", level=-4, hold=0.7),
    ),
    Drums("K.wkS.m hhhhhhh .B.p.bP", "K...w.k.M.mmTt bpbpd..", opening="c"),
    dynamics=(0, 0.5),
)

NETHER = Piece(
    "nether", 104, 7, (_SIMMER, _VAPOUR, _BOILING_OVER), pulse=7, echo_delay=1.5, hall=2.6, wet=0.36
)
