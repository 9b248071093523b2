"""Pistons: a steam organ flees up F minor, over an engine that runs at twice the beat."""

from assets.source.music.score import Drums, Figure, Line, Pad, Piece, Section
from assets.source.synth.instruments import anvil, brass, calliope, growl_bass, horn, marimba, tuba

_BOLT = "F5:1.5 C5 F5:.5 G5 Ab5:2 r:1 G5:.5 F5"
_TUNE = f"""
    {_BOLT} | C6:1.5 Ab5 F5:1 Bb5:2 r:1 Ab5:.5 G5 |
    F5:1.5 Db5 F5:.5 Ab5 Db6:2 r:1 C6:.5 Bb5 | C6:1.5 G5 E5:1 C5:.5 Db5 C5 B4 C5 D5 E5:1 |
    {_BOLT} | C6:1.5 Ab5 C6:1 Eb6:2 r:1 C6 |
    Db6:1.5 Bb5 F5:1 E5:1.5 G5 Bb5:1 | Ab5:1 G5 F5:2 r:1 C5:.5 Eb5 F5:1 G5
"""
# A window at the top of the shaft.
_SKYLIGHT = """
    Ab5:3 F5:1 Db5:2 F5 | G5:3 Ab5:1 Bb5:4 | G5:3 Eb5:1 C5:2 Eb5 | F5:3 G5:1 Ab5:4 |
    F5:3 Db5:1 Bb4:2 Db5 | Eb5:2 G5 Bb5 Db6 | C6:3 Ab5:1 F5:2 Ab5 | G5:4 E5:2 r
"""
_UNDER_SKYLIGHT = """
    F4:4 Ab4 | Eb4:4 G4:1 F4 Eb4 D4 | Eb4:4 G4 | Ab4:4 F4:1 Eb4 C4:2 |
    Db4:4 F4 | G4:4 Eb4 | Eb4:4 F4 | E4:4 C4:2 Bb3
"""
# What is after him has the tune too.
_PURSUER = """
    F3:1.5 C3 F3:.5 G3 Ab3:2 r | Gb3:1.5 Db3 Gb3:.5 Ab3 Bb3:2 r |
    F3:1.5 C3 F3:.5 G3 Ab3:2 r | Bb3:1.5 Gb3 Db3:1 E3:1.5 G3 C3:1
"""
_RIVETS = "r:6 C6:.5 C6 F5:1 | r:6 Db6:.5 Db6 Gb5:1 | r:5 F5:.5 Ab5 C6 C6 F6:1 | r:8"
_RUNGS = """
    F4:.5 C4 F4 G4 Ab4:2 G4:.5 E4 G4 Ab4 Bb4:2 | Ab4:.5 Eb4 Ab4 Bb4 C5:2 A4:.5 F4 A4 C5 Eb5:2 |
    Bb4:.5 F4 Bb4 C5 Db5:2 D5:.5 B4 D5 Eb5 F5:2 | G5:1 G5:.5 G5 G5:1 F5 E5:.5 G5 E5 C5 Bb4 C5 D5 E5
"""
_CRANK = Figure(growl_bass, "1:1 8:.5 1 1:1 8:.5 1 1:1 8:.5 1 1:1 8:.5 5", level=-3.5, hold=0.75)
_FLYWHEEL = Figure(marimba, "A:.5 c b c A c b c B A c A B A c b", level=-8, pan=0.4)
_OFF_BEAT = Figure(brass, "r:1 x r x r x r x", level=-10, pan=-0.4, hold=0.35)
_STAMP = Figure(anvil, "A:2 A A A", level=-11, pan=0.25, hold=0.3)
_ENGINE = "K.K.K.K. .S.S.S.S hhhhhhhhhhhhhhhh"
_KNOCKING = "K.K.K.K. ..S...S..sSsMmTt"

_FULL_STEAM = Section(
    "Fm | Fm Eb | Db | C7 | Fm | Fm Ab | Bbm C7 | Fm",
    (Line(calliope, _TUNE, level=-0.5, hold=0.8, echo=0.15), _OFF_BEAT, _STAMP, _CRANK),
    Drums(_ENGINE, _KNOCKING, opening="C", level=-5),
)
_CLIMBING = Section(
    "Db | Eb | Cm7 | Fm | Bbm7 | Eb7 | Ab Db | C7",
    (
        Line(brass, _SKYLIGHT, pan=-0.1, echo=0.15),
        Line(horn, _UNDER_SKYLIGHT, level=-5.5, pan=-0.45),
        _FLYWHEEL,
        _CRANK,
    ),
    Drums(f"{_ENGINE} ...z...z", _KNOCKING, opening="C", level=-5),
    dynamics=(0, 1),
)
_AT_HIS_HEELS = Section(
    "Fm | Gb | Fm | Gb C7",
    (
        Line(brass, _PURSUER, level=-1, pan=-0.2, hold=0.8),
        Line(tuba, _PURSUER, level=-3, octave=-1, hold=0.75),
        Line(anvil, _RIVETS, level=-5, pan=0.35, hold=0.5),
        Figure(marimba, "A:.5 a a a A a a a A a a a A a b c", level=-9, pan=0.4),
    ),
    Drums("K.K.K.K. T.T.T.T. .Z.Z.Z.Z", "K.K.K.K. T.mmT.mmT.mmTsSs", level=-4),
    dynamics=(-1, -0.5),
)
_LADDER = Section(
    "Fm C7/G | Ab F7/A | Bbm G7/B | Csus4 C7",
    (
        Line(brass, _RUNGS, level=-1, pan=-0.2, hold=0.8),
        Line(calliope, _RUNGS, level=-7, pan=0.25, octave=1, hold=0.8),
        Pad(horn, level=-10),
        _STAMP,
        Figure(growl_bass, "1:.5 1 8 1 1 1 8 1 1 1 8 1 1 1 8 1", level=-3.5, hold=0.75),
    ),
    Drums(_ENGINE, "K.K.K.K. SsssSsssSsSsSSSS", opening="c", level=-5),
    dynamics=(-1, 1.5),
)

PISTONS = Piece(
    "pistons",
    120,
    8,
    (_FULL_STEAM, _CLIMBING, _AT_HIS_HEELS, _LADDER),
    hall=1.1,
    wet=0.18,
    compression=0.8,
)
