"""Boiler: three hammer blows and the motif in B flat minor, until the pressure lifts the lid."""

from assets.source.music.score import Drums, Figure, Line, Pad, Piece, Section
from assets.source.synth.instruments import (
    anvil,
    brass,
    calliope,
    growl_bass,
    horn,
    lead,
    organ,
    strings,
    tuba,
)

_STOKE = "Bb2:1 Bb2:.5 Bb2 Bb2:1 Db3 Bb2 Bb2:.5 Bb2 E3:1 F3"
_RIFF = f"""
    {_STOKE} | Bb2:1 Bb2:.5 Bb2 Bb2:1 Db3 Cb3:2 Cb3 |
    {_STOKE} | Gb3:1 Gb3:.5 Gb3 Gb3:1 Db3 F3 Eb3 C3 A2
"""
_WARNINGS = "r:8 | r:4 Gb5:2 Gb5 | r:8 | r:4 A5:2 C6"
_BLOWS = "Bb4:2 Bb4 Bb4:1.5 F4:.5 Bb4:1 C5"
_TUNE = f"""
    {_BLOWS} | Db5:3 Bb4:1 Cb5:2 r | {_BLOWS} | Db5:1.5 Eb5:.5 Gb5:2 F5 r |
    F5:2 F5 F5:1.5 Db5:.5 E5:1 F5 | Gb5:3 F5:1 Eb5:2 Bb4 |
    Eb5:1.5 Db5:.5 Cb5:1 Eb5 C5:1.5 Bb4:.5 A4:1 C5 | Bb4:2 F4 Bb4 r
"""
_SHRIEKS = """
    r:8 | r:5 Eb6:.5 F6 Gb6:2 | r:8 | r:5 A5:.5 C6 Eb6:2 | r:8 | r:8 | r:8 | r:5 F5:.5 A5 Bb5:1 Db6
"""
_NEEDLE = """
    Bb4:3 A4:1 Bb4 Cb5 Bb4 Gb4 | Db5:3 C5:1 Db5 D5 Db5 Bb4 |
    F5:1.5 Db5:.5 F5:2 Gb5:1.5 Db5:.5 Gb5:2 | Ab5:4 C6:2 Eb6
"""
# The knight has four bars of his own theme, and then the Boiler takes it from him.
_RALLY = """
    Db5:3 Ab4:1 Db5 Eb5 F5:2 | Bb5:3 Gb5:1 Ab5:4 | Gb5:3 Eb5:1 F5:3 Db5:1 | Eb5:1 Gb5 Cb6 Bb5 A5:4
"""
_UNDER_RALLY = """
    F4:2 F4 F4 Ab3 | Db4:2 Db4 F4:1.5 Eb4:.5 Db4:1 Ab3 | Bb3:2 Bb3 Db4 F4 | Gb4:2 Eb4 C4:1 Eb4 F4:2
"""
_ROAR = """
    Bb5:2 Bb5 Bb5:1.5 F5:.5 Bb5:1 C6 | Db6:3 Bb5:1 Gb5:2 Bb5 |
    Cb6:2 Cb6 Cb6:1.5 Gb5:.5 Eb5:1 Gb5 | F5:1 A5 C6 Eb6 C6:.5 A5 F5 Eb5 C5:1 A4
"""
_SHOVEL = Figure(growl_bass, "1:1 1:.5 1 1:1 8 1 1:.5 1 1:1 5", level=-3, hold=0.75)
_HAMMER = Figure(anvil, "A:2 A A r", level=-8, pan=0.3, hold=0.5)
_SEETHE = Figure(strings, "x:4 x", level=-11)
_RATTLE = Figure(organ, "a:.5 c b c a c b c a c b c A c b c", level=-10, pan=0.4, hold=0.5)
_POUND = "K.K.K.K. T...T... ..S...S. .z.z.z.z"
_BOIL_OVER = "K.K.K.K. T...S.ssMmMmTtTt"

_FIRING_UP = Section(
    "Bbm | Bbm Cb | Bbm | Gb F7",
    (
        Line(tuba, _RIFF, level=-1, hold=0.7),
        Line(brass, _RIFF, level=-3, pan=-0.25, octave=1, hold=0.65),
        Line(calliope, _WARNINGS, level=-6, pan=0.4, hold=0.7, echo=0.2),
        _HAMMER,
    ),
    Drums(_POUND, _BOIL_OVER, opening="C", level=-3.5),
    dynamics=(0, 0.5),
)
_STAMPING = Section(
    "Bbm | Bbm Cb | Bbm | Gb F7 | Bbm | Ebm | Cb F7 | Bbm",
    (
        Line(brass, _TUNE, level=-0.5, pan=-0.15, hold=0.8),
        Line(horn, _TUNE, level=-4, pan=0.15, octave=-1, hold=0.8),
        Line(calliope, _SHRIEKS, level=-7, pan=0.45, echo=0.2),
        Pad(organ, level=-12),
        _HAMMER,
        _SHOVEL,
    ),
    Drums(_POUND, _BOIL_OVER, opening="C", level=-4.5),
)
_PRESSURE = Section(
    "Ebm | Edim | Db/F Gb | Absus4 Ab7",
    (
        Line(calliope, _NEEDLE, level=-1.5, pan=0.1, echo=0.2),
        _SEETHE,
        _RATTLE,
        Figure(tuba, "1:2 1 1 1", level=-3, hold=0.6),
    ),
    Drums("K.K.K.K. .eee.eee.eee.eee", "K.K.K.K. SsssSsssSsSsSSSS Z.Z.ZZZZ", level=-5.5),
    dynamics=(-2.5, 1),
)
_RIDING_THE_STEAM = Section(
    "Db | Gb Db | Ebm Bbm | Cb F7",
    (
        Line(lead, _RALLY, echo=0.2),
        Line(brass, _UNDER_RALLY, level=-5, pan=-0.4, hold=0.75),
        _RATTLE,
        _SHOVEL,
    ),
    Drums("K.K.K.K. .S.S.S.S", _BOIL_OVER, opening="C", level=-5),
    dynamics=(0.5, 1),
)
_BLOWING_OFF = Section(
    "Bbm | Gb Ebm | Cb | F7",
    (
        Line(calliope, _ROAR, level=-3, pan=0.2, hold=0.8),
        Line(brass, _ROAR, level=-1.5, pan=-0.2, octave=-1, hold=0.8),
        Pad(organ, level=-10),
        _HAMMER,
        _SHOVEL,
    ),
    Drums(f"{_POUND} .s.s.s.s", _BOIL_OVER, opening="C", level=-4),
    dynamics=(1, 1.5),
)

BOILER = Piece(
    "boiler",
    120,
    8,
    (_FIRING_UP, _STAMPING, _PRESSURE, _RIDING_THE_STEAM, _BLOWING_OFF),
    wet=0.2,
    compression=0.8,
)
