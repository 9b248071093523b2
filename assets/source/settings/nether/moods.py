"""The Nether's materials: as a crystal hot spring, and as a cavern of boiling mud."""

from assets.source.kit.moods import Mood
from assets.source.kit.palette import (
    BRASS,
    DEEP,
    FIRE,
    INK,
    MUD,
    PEARL,
    PINK,
    STONE,
    WATER,
    WHITE,
    WIND,
)
from assets.source.kit.twins import Twins

CLEAN = Mood(
    clean=True,
    air=(INK[1], *WATER),
    stone=(DEEP[0], INK[1], INK[1], STONE[0], WATER[0]),
    water=(*WATER, WHITE),
    metal=(MUD[1], *BRASS),
    enamel=(DEEP[1], DEEP[2], DEEP[3], *WIND),
    crystals=((INK[1], *PINK), (INK[1], *WATER)),
    cloud=PEARL,
    ledge=PEARL,
)
GRIMY = Mood(
    clean=False,
    air=(INK[1], PINK[0], *FIRE, BRASS[2]),
    stone=(INK[0], INK[1], INK[1], STONE[0], STONE[0]),
    water=(MUD[1], MUD[2], FIRE[1], BRASS[2], BRASS[3]),
    metal=(*MUD[:4], BRASS[1]),
    enamel=(INK[0], *DEEP),
    crystals=((INK[0], INK[1], PINK[0], *FIRE), (INK[0], INK[1], *STONE[:3])),
    cloud=STONE[1:4],
    ledge=STONE[2:],
)
TWINS = Twins(CLEAN, GRIMY)
