"""The Nether's materials: as a crystal hot spring, and as a cavern of boiling mud."""

from dataclasses import dataclass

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
    Ramp,
)


@dataclass(frozen=True)
class Mood:
    """Ramps run from dark to light."""

    clean: bool
    air: Ramp  # five tones, from the vault to the heart of a glow
    rock: Ramp
    liquid: Ramp
    metal: Ramp
    enamel: Ramp  # the lesser pipes
    crystals: tuple[Ramp, Ramp]
    steam: Ramp
    ledge: Ramp  # an edge that can be stood on


CLEAN = Mood(
    clean=True,
    air=(INK[1], *WATER),
    rock=(DEEP[0], INK[1], INK[1], STONE[0], WATER[0]),
    liquid=(*WATER, WHITE),
    metal=(MUD[1], *BRASS),
    enamel=(DEEP[1], DEEP[2], DEEP[3], *WIND),
    crystals=((INK[1], *PINK), (INK[1], *WATER)),
    steam=PEARL,
    ledge=PEARL,
)
GRIMY = Mood(
    clean=False,
    air=(INK[1], PINK[0], *FIRE, BRASS[2]),
    rock=(INK[0], INK[1], INK[1], STONE[0], STONE[0]),
    liquid=(MUD[1], MUD[2], FIRE[1], BRASS[2], BRASS[3]),
    metal=(*MUD[:4], BRASS[1]),
    enamel=(INK[0], *DEEP),
    crystals=((INK[0], INK[1], PINK[0], *FIRE), (INK[0], INK[1], *STONE[:3])),
    steam=STONE[1:4],
    ledge=STONE[2:],
)
MOODS = (CLEAN, GRIMY)
