"""Works: the factory band's march in A flat, which leaves two beats of each phrase to the anvil."""

from assets.source.music.notation import bars
from assets.source.music.score import Drums, Figure, Line, Pad, Piece, Section
from assets.source.synth.instruments import anvil, brass, clarinet, flute, horn, tuba

_CHORDS = "Ab . . Eb7 | Ab | Bbm Eb7 | Eb7 | Ab . . Ab7 | Db Ddim"
_TUNE = """
    Eb5:1 Eb5:.5 Eb5 C5:1 Eb5 Ab5:2 G5:1.5 F5:.5 | Eb5:1 C5 Eb5:2 r:4 |
    F5:1 F5:.5 F5 Db5:1 F5 Bb5:2 G5:1.5 F5:.5 | Eb5:1 Db5 Bb4:2 r:4 |
    Eb5:1 Eb5:.5 Eb5 C5:1 Eb5 Ab5:2 Gb5:1.5 Eb5:.5 | F5:1.5 Ab5:.5 Db6:2 B5:1.5 Ab5:.5 F5:2 |
    C6:1.5 Bb5:.5 Ab5:1 Eb5 F5 G5 Ab5 F5 | Bb5:1 G5 Eb5:2 r:4
"""
_TUNE_HOME = f"""
    {bars(_TUNE, 1, 6)} | C6:1.5 Bb5:.5 A5:1 C6 Bb5:1.5 Ab5:.5 G5:1 Bb5 | Ab5:1 Eb5 Ab5:2 r:4
"""
_CLANGS = "r:8 | r:4 Ab5:2 Ab5 | r:8 | r:4 Bb5:2 Bb5 | r:8 | r:8 | r:8 | r:4 Eb6:2 Eb5"
_MORE_CLANGS = """
    r:8 | r:4 Ab5:1 Ab5:.5 Ab5 Ab5:2 | r:8 | r:4 Bb5:1 Bb5:.5 Bb5 Bb5:2 |
    r:8 | r:8 | r:8 | r:4 Ab5:2 Ab5
"""
_TREAD = """
    Ab2:2 C3 Ab2 Eb2 | Ab2:2 Eb2 Ab2 C3 | Bb2:2 F2 Eb2 Eb2 | G2:2 Bb2 Eb2:1 F2 G2:2 |
    Ab2:2 Eb2 C2 Ab2 | Db2:2 Db3 D3 D2
"""
_UNDER_TUNE = """
    C4:4 Eb4:2 Db4 | C4:3 r:1 Ab3:.5 Bb3 C4 Db4 Eb4:1 C4 | Db4:4 G3:2 Bb3 |
    Bb3:3 r:1 G3:.5 Ab3 Bb3 C4 Db4:1 Bb3 | C4:4 Eb4:2 C4 | Ab3:2 F4 F4 Ab4 |
    Eb4:4 D4:2 Db4 | C4:3 r:1 Gb4 F4 Eb4 C4
"""
# The trio: the euphonium sings the theme, and the piccolo shows off.
_TRIO = """
    Db4:3 Ab3:1 Db4 Eb4 F4:2 | Bb4:3 Gb4:1 Ab4:4 | Gb4:3 F4:1 Eb4:2 Ab4 | F4:6 r:1 Ab3 |
    Db4:3 Ab3:1 Db4 Eb4 F4:2 | A4:3 C5:1 Db5:4 | Bb4:3 G4:1 Eb4 F4 G4 Bb4 | Ab4:4 G4:2 Bb4
"""
_PICCOLO = """
    r:8 | r:4 F6:1 Db6:.5 Ab5 F5:1 Ab5 | r:8 | r:1 Ab5:.5 Bb5 Ab5:1 F5 Ab5:.5 Bb5 C6 Db6 F6:1 r |
    r:1 F5:.5 Gb5 Ab5:1 Db6 F6:2 Db6:1 Ab5 | F6:.5 Gb6 F6 Gb6 F6:1 Eb6 F6 Db6:.5 Bb5 F5:1 Bb5 |
    G5:1 Bb5:.5 C6 Db6:1 Bb5 G6:.5 F6 Eb6 Db6 Bb5:1 G5 | C6:.5 Db6 C6 Db6 C6:1 Eb6 E6:2 r
"""
# The trombones push the tune up by semitones, and the cornets answer back.
_SHOVES = """
    C4:1 C4:.5 C4 Ab3:1 C4 F4:2 r | Db4:1 Db4:.5 Db4 Ab3:1 Db4 F4:2 r |
    D4:1 D4:.5 D4 Bb3:1 D4 F4 F4:.5 F4 D4:1 F4 | G4:2 r Eb4:.5 Db4 C4 Bb3 G3:1 Eb3
"""
_RETORTS = """
    r:5 Ab5:.5 G5 Ab5:1 C6 | r:5 Ab5:.5 G5 Ab5:1 Db6 | r:2 Ab5:1 r:3 Bb5:1 r | Eb6:2 r:6
"""
_PAH = Figure(horn, "r:1 x r x r x r x", level=-8.5, pan=0.35, hold=0.5)
_QUICK_MARCH = "K.K.K.K. ..S...ss..S...S."
_ROLL_OFF = "K.K.K.K. ..S...ssS.ssSsss"

_CLOCKING_ON = Section(
    f"{_CHORDS} | Ab/Eb Bb7 | Eb7",
    (
        Line(brass, _TUNE, pan=-0.1, hold=0.75),
        Line(anvil, _CLANGS, level=-3, pan=0.3),
        Line(tuba, f"{_TREAD} | Eb2:2 C3 D3 Bb2 | Eb2:2 Bb2 Eb2:1 F2 G2:2", level=-3, hold=0.55),
        _PAH,
    ),
    Drums(_QUICK_MARCH, _ROLL_OFF, opening="c", level=-6),
    dynamics=(-0.5, -0.5),
)
_FULL_BAND = Section(
    f"{_CHORDS} | Ab/Eb F7 Bb7 Eb7 | Ab Ab7",
    (
        Line(brass, _TUNE_HOME, pan=-0.1, hold=0.75),
        Line(clarinet, _TUNE_HOME, level=-8, pan=0.25, octave=-1, hold=0.75),
        Line(horn, _UNDER_TUNE, level=-4.5, pan=-0.45),
        Line(anvil, _MORE_CLANGS, level=-3, pan=0.3),
        Line(tuba, f"{_TREAD} | Eb2:2 F2 Bb2 Eb2 | Ab2:2 Eb2 Ab2 C3", level=-3, hold=0.55),
        _PAH,
    ),
    Drums(f"{_QUICK_MARCH} ...z...z", _ROLL_OFF, opening="C", level=-5),
    dynamics=(0.5, 0.5),
)
_TEA_BREAK = Section(
    "Db | Gb Db | Ebm Ab7 | Db | Db | F7 Bbm | Eb7 | Ab C7",
    (
        Line(horn, _TRIO, pan=-0.15, hold=0.97),
        Line(flute, _PICCOLO, level=-7, pan=0.4, hold=0.7),
        Figure(clarinet, "r:1 x r x:.5 x r:1 x r x", level=-11, pan=0.3, hold=0.5),
        Figure(anvil, "r:2 C r C", level=-12, pan=-0.4, hold=0.3),
        Figure(tuba, "1:2 5 1 5", level=-4, hold=0.5),
    ),
    Drums("K.K.K.K. .z.z.z.z", "K.K.K.K. ..z...z.s.ssssSs", level=-7.5),
    dynamics=(-1.5, 0),
)
_DOGFIGHT = Section(
    "Fm | Db | Bb7 | Eb7",
    (
        Line(brass, _SHOVES, pan=-0.3, hold=0.75),
        Line(tuba, _SHOVES, level=-5, octave=-1, hold=0.7),
        Line(brass, _RETORTS, level=-3, pan=0.35, hold=0.7),
        Pad(horn, level=-11),
        Figure(anvil, "A:2 A A A", level=-7, pan=0.3, hold=0.4),
        Figure(tuba, "1:2 1 1 1", level=-5, hold=0.5),
    ),
    Drums("K.K.K.K. S.ssS.s.S...S.ss", "K.K.K.K. S...ssssSsssSsSS", opening="C", level=-4.5),
    dynamics=(-0.5, 1),
)

WORKS = Piece(
    "works",
    120,
    8,
    (_CLOCKING_ON, _FULL_BAND, _TEA_BREAK, _DOGFIGHT),
    pulse=2,
    hall=1.2,
    wet=0.2,
    compression=0.8,
)
