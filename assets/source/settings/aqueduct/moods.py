"""The ramps of the aqueduct by moonlight and under smog. Every drawing takes one of the two."""

from dataclasses import dataclass

from assets.source.kit.palette import (
    BRASS,
    DEEP,
    GRIME,
    INK,
    LEAF,
    MUD,
    PEARL,
    STONE,
    WATER,
    WHITE,
    WIND,
    Ramp,
)
from assets.source.settings.twins import Twins


@dataclass(frozen=True)
class Mood:
    """Each ramp runs from dark to light."""

    grimy: bool
    stone: Ramp  # joint, face, raised, lit, moonlit rim: all darker than a deck
    marble: Ramp
    haze: Ramp  # near things to far things, then mist
    cloud: Ramp
    leaf: Ramp
    timber: Ramp
    metal: Ramp
    flow: Ramp


CLEAN = Mood(
    grimy=False,
    stone=(INK[1], *STONE[:3], PEARL[0]),
    marble=(*STONE[:3], *PEARL[:2]),
    haze=(*DEEP, *WIND),
    cloud=(*STONE[:2], PEARL[0]),
    leaf=(DEEP[1], *LEAF[:3]),
    timber=(*MUD[:3], BRASS[0]),
    metal=(MUD[1], *BRASS[:3]),
    flow=(*WATER, WHITE),
)
GRIMY = Mood(
    grimy=True,
    stone=GRIME[:5],
    marble=GRIME[1:6],
    haze=(INK[0], *DEEP[:3], *GRIME[3:5]),
    cloud=GRIME[1:4],
    leaf=(GRIME[0], DEEP[1], DEEP[2], GRIME[3]),
    timber=(INK[0], *MUD[:2], GRIME[3]),
    metal=(*MUD[:2], *BRASS[:2]),
    flow=(MUD[1], MUD[1], *MUD[2:]),
)
TWINS = Twins(CLEAN, GRIMY)
