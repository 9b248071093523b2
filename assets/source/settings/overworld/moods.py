"""The Overworld's materials: on a fine morning, and under the Dragon's curse."""

from assets.source.kit.moods import Mood
from assets.source.kit.palette import (
    BRASS,
    DEEP,
    DUSK,
    FIRE,
    GRIME,
    INK,
    LEAF,
    MUD,
    PEARL,
    PINK,
    STONE,
    WATER,
    WIND,
)
from assets.source.kit.twins import Twins

CLEAN = Mood(
    clean=True,
    stone=(INK[1], *STONE),
    leaf=LEAF,
    shrub=(DEEP[1], *LEAF[:3]),
    downs=(DEEP[3], *WIND),
    crops=(*LEAF[1:], BRASS[2], DUSK[1]),
    wood=MUD[:4],
    straw=BRASS,
    roof=PINK[:3],
    linen=PEARL,
    glow=WATER[1:],
    water=(*WATER, PEARL[2]),
)
GRIMY = Mood(
    clean=False,
    stone=(INK[0], *GRIME[:4], GRIME[6]),
    leaf=MUD[1:],
    shrub=(DEEP[0], DEEP[1], DEEP[2], DEEP[3]),
    downs=GRIME[3:6],
    crops=(GRIME[2], GRIME[3], GRIME[4], GRIME[4], GRIME[5]),
    wood=(INK[0], MUD[0], GRIME[1], GRIME[2]),
    straw=MUD[1:],
    roof=(INK[1], STONE[0], STONE[1]),
    linen=GRIME[3:6],
    glow=(*FIRE, BRASS[2]),
    water=MUD,
)
TWINS = Twins(CLEAN, GRIMY)
