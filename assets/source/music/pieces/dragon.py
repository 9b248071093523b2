"""Dragon: the motif at half speed in A minor, for brass and organ. The theme answers in C major."""

from assets.source.music.score import Drums, Figure, Line, Pad, Piece, Section
from assets.source.synth.instruments import (
    bell,
    brass,
    choir,
    growl_bass,
    harp,
    horn,
    knell,
    lead,
    lute,
    organ,
    strings,
)

_OMEN = "A3:3 E3:1 A3 B3 C4:2 | F4:3 C4:1 Ab3:4 | A3:3 E3:1 A3 B3 C4:2 | E4:4 G#4:2 B4"
_WINGS = """
    A4:6 E4:2 | A4:2 B4 C5:4 | F5:6 C5:2 | E5:8 |
    D5:3 A4:1 D5 E5 F5:2 | Bb5:4 F5:2 D5 | E5:3 B4:1 A4:2 B4 | G#4:6 r:2
"""
_UNDER_WINGS = """
    C4:8 | E4:4 A4:2 G4 | A4:4 F4 | C4:1.5 C4:.5 E4:1.5 E4:.5 A4:2 G4 |
    F4:4 A4 | D4:4 F4 | B3:4 E4 | B3:1.5 B3:.5 E4:1.5 E4:.5 B3:2 E4
"""
_EMBERS = "E5:3 C5:1 A5:4 | G5:3 E5:1 B4:4 | C5:1.5 Eb5:.5 Ab5:4 Eb5:2 | F5:2 Bb5 B5 G5"
_DEFIANCE = """
    C5:3 G4:1 C5 D5 E5:2 | A5:3 F5:1 G5:4 | F5:3 D5:1 E5:3 C5:1 | A4:1 C5 F5 E5 D5:4 |
    A5:3 E5:1 A5 B5 C6:2 | C6:3 A5:1 D6:4 | D6:3 Bb5:1 F5:2 Bb5 | B5:4 G#5:2 E5
"""
_UNDER_DEFIANCE = """
    E4:6 G4:2 | F4:4 E4:1 F4 G4 E4 | A4:4 C4:2 E4 | F4:4 G4:1 A4 B4 G4 |
    C5:4 E4 | A4:4 F4:1 G4 A4 F4 | F4:4 D4 | G#4:2 E4 D4 B3
"""
_WINGBEAT = Figure(growl_bass, "1:1.5 1:.5 1:1 1 1:1.5 1:.5 8:1 5", level=-3.5, hold=0.8)

_SHADOW = Section(
    "Am | Fm | Am | E7",
    (
        Line(brass, _OMEN, pan=-0.15),
        Line(knell, "A4:8 | r:8 | A4:8 | r:8", level=-7, pan=0.4),
        Pad(organ, level=-6, octave=1),
        Figure(organ, "1:8", level=-4),
    ),
    Drums("T.....ttT...m.m. K.K.", "T...T...ssssSSSS K.K.", opening="C", level=-5),
    dynamics=(-1, 0),
)
_ALOFT = Section(
    "Am | Am | F | Am | Dm | Bb | Esus4 | E",
    (
        Line(brass, _WINGS, pan=0.1, echo=0.2),
        Line(horn, _UNDER_WINGS, level=-4.5, pan=-0.45),
        Figure(lute, "A:.5 a c a B a c a A a c a C B A c", level=-9, pan=0.45),
        Pad(choir, level=-8),
        _WINGBEAT,
    ),
    Drums("K..kS...K.k.S.ss T..tT.m.", "K..kS.ssMMmmTTTT", opening="C", level=-4.5),
)
_ABOVE_THE_SMOKE = Section(
    "Fmaj7 | Em | Ab | Bb G7",
    (
        Line(horn, _EMBERS, level=-1, echo=0.35),
        Figure(harp, "a:.5 b c A B C B A a b c A B C B A", level=-6, pan=0.35),
        Pad(strings, level=-7),
        Figure(organ, "1:4 1", level=-5),
    ),
    Drums("T...j... ......tt", "T.ssS.ssSsSsSSSS", opening="c", level=-8),
    dynamics=(-4, 0.5),
)
_STAND = Section(
    "C | F C | Dm Am | F G | Am | F Dm | Bb | E7",
    (
        Line(lead, _DEFIANCE, level=0.5, echo=0.25),
        Line(bell, _DEFIANCE, level=-12, pan=0.45, octave=1),
        Line(brass, _UNDER_DEFIANCE, level=-4, pan=-0.4),
        Pad(organ, level=-7),
        _WINGBEAT,
    ),
    Drums("K..kS..sK.k.S.ss T.j.T.j.", "K..kS.ssMMmmTTTT", opening="C", level=-4),
    dynamics=(0.5, 0.5),
)

DRAGON = Piece("dragon", 120, 8, (_SHADOW, _ALOFT, _ABOVE_THE_SMOKE, _STAND), hall=2.6, wet=0.34)
