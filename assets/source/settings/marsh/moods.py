"""The Marsh's materials and ground: fresh, and under scum."""

from dataclasses import replace

from assets.source.kit.heavens import ramps
from assets.source.kit.moods import Mood
from assets.source.kit.palette import (
    BRASS,
    DEEP,
    INK,
    LEAF,
    MUD,
    OCHRE,
    PEARL,
    PINK,
    STONE,
    WATER,
    WHITE,
    WIND,
)
from assets.source.kit.twins import Twins
from assets.source.terrain.styles import Style, Top

CREAM = BRASS[3]
FOG = (INK[0], *DEEP, *WIND)
# Darker and bluer than dirt, which is the only yellow-green thing in the grime.
SCUM = (DEEP[1], *LEAF[:2])
CLEAN = Mood(
    stone=(INK[0], INK[1], WATER[0], STONE[1], STONE[2], PEARL[0]),
    ledge=(OCHRE[5], CREAM, WHITE),
    roof=(MUD[1], *OCHRE[2:6]),
    straw=(MUD[2], *OCHRE[3:6]),
    cloth=PINK,
    water=(WATER[0], WATER[1], PEARL[0], PEARL[1], WHITE),  # cyan is the gun's and the pools'
)
GRIMY = CLEAN.soiled(
    FOG,
    stone=(INK[0], DEEP[0], DEEP[1], DEEP[1], DEEP[2], DEEP[3]),
    marble=(*DEEP, WIND[0]),
    ledge=(WIND[0], OCHRE[6], CREAM),
    wood=(INK[0], *OCHRE[:3]),
    roof=(DEEP[0], *DEEP[1:], DEEP[3]),
    straw=(OCHRE[0], *OCHRE[1:4]),
    cloth=(INK[1], *STONE[:3]),
    linen=(*DEEP[2:], WIND[0]),
    metal=(INK[0], DEEP[2], OCHRE[3], OCHRE[4], OCHRE[4]),
    leaf=(*SCUM, DEEP[3]),
    shrub=(DEEP[0], *SCUM),
    water=(DEEP[0], *SCUM, DEEP[3]),
)
TWINS = Twins(CLEAN, GRIMY)

_PEAT = Style(
    Top.TURF,
    (INK[0], MUD[0], OCHRE[0], OCHRE[1], OCHRE[2], OCHRE[3], OCHRE[4]),
    (OCHRE[4], OCHRE[5], CREAM, WHITE),
    (MUD[2], MUD[3], MUD[4], CREAM),
    petals=((PINK[1], PINK[3]), (STONE[1], PEARL[0]), (BRASS[1], BRASS[2])),
    roots=OCHRE[2:5],
    slatted=True,
)
_MARBLE = Style(
    Top.CORBELS,
    (INK[0], INK[1], STONE[0], STONE[1], PEARL[0], PEARL[1], WHITE),
    (PEARL[0], PEARL[1], WHITE, WHITE),
    (BRASS[1], PEARL[0], PEARL[1], WHITE),
    petals=_PEAT.petals,
    odd_stone=(STONE[3], PINK[3], WHITE),
    inlay=(WATER[0], BRASS[1], BRASS[2]),
    rounding=0,
    timber=False,
)


def _scummy(style: Style, stone: str, plank: tuple[int, ...]) -> Style:
    return replace(
        style,
        stone=ramps(stone, OCHRE)[0],
        coping=(DEEP[3], WIND[0], WIND[1], CREAM),
        plank=plank,
        growth=(LEAF[0], LEAF[1], LEAF[1], WIND[1]),
        odd_stone=style.odd_stone and (LEAF[0], LEAF[1], DEEP[3]),
        roots=style.roots and (DEEP[1], *DEEP[2:]),
        inlay=style.inlay and (DEEP[0], OCHRE[3], OCHRE[4]),
        grimy=True,
        grime=(DEEP[0], OCHRE[1], OCHRE[2], *DEEP[3:], DEEP[3], *WIND),
        silt=LEAF[:2],
    )


GROUNDS = {
    "marsh": (_PEAT, _scummy(_PEAT, "kkt0123", (OCHRE[2], WIND[0], WIND[1], CREAM))),
    "marsh/indoors": (_MARBLE, _scummy(_MARBLE, "ktuvxzz", (OCHRE[3], WIND[0], WIND[1], CREAM))),
}
