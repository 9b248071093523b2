"""The courtyard's materials in each mood. Every drawing takes a Mood and so makes both twins."""

from assets.source.kit.moods import Mood
from assets.source.kit.palette import (
    BRASS,
    DEEP,
    DUSK,
    GRIME,
    INK,
    LEAF,
    MUD,
    PEARL,
    PINK,
    STONE,
)
from assets.source.kit.twins import Twins

CLEAN = Mood(
    clean=True,
    stone=(INK[1], *STONE, DUSK[1]),
    roof=PINK[:3],
    leaf=LEAF,
    shrub=(DEEP[1], LEAF[0], LEAF[1]),
    wood=MUD[:4],
    cloth=PINK[:3],
    linen=PEARL,
    straw=BRASS[:3],
    sunlit=DUSK[0],
)
# Slate, thorn and faded wine stand against the olive stone, so that grime keeps its depth.
GRIMY = Mood(
    clean=False,
    stone=GRIME,
    roof=DEEP[1:],
    leaf=DEEP,
    shrub=DEEP[:3],
    wood=(INK[0], MUD[0], GRIME[1], GRIME[3]),
    cloth=(INK[1], PINK[0], STONE[2]),
    linen=GRIME[3:6],
    straw=GRIME[2:5],
    sunlit=GRIME[4],
)
TWINS = Twins(CLEAN, GRIMY)
