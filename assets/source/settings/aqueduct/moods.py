"""The ramps of the aqueduct by moonlight and under smog. Every drawing takes one of the two."""

from assets.source.kit.moods import Mood
from assets.source.kit.palette import (
    BRASS,
    DEEP,
    GRIME,
    INK,
    LEAF,
    MUD,
    PEARL,
    SILT,
    STONE,
    WATER,
    WHITE,
    WIND,
)
from assets.source.kit.twins import Twins

CLEAN = Mood(
    clean=True,
    stone=(INK[1], *STONE[:3], PEARL[0]),
    marble=(*STONE[:3], *PEARL[:2]),
    haze=(*DEEP, *WIND),
    cloud=(*STONE[:2], PEARL[0]),
    leaf=(DEEP[1], *LEAF[:3]),
    wood=(*MUD[:3], BRASS[0]),
    metal=(MUD[1], *BRASS[:3]),
    water=(*WATER, WHITE),
)
GRIMY = Mood(
    clean=False,
    stone=GRIME[:5],
    marble=GRIME[1:6],
    haze=(INK[0], *DEEP[:3], *GRIME[3:5]),
    cloud=GRIME[1:4],
    leaf=(GRIME[0], DEEP[1], DEEP[2], GRIME[3]),
    wood=(INK[0], *MUD[:2], GRIME[3]),
    metal=(*MUD[:2], *BRASS[:2]),
    water=(INK[0], *SILT[:2], *GRIME[3:5]),  # in brown alone, its gobs would pass for shots
)
TWINS = Twins(CLEAN, GRIMY)
