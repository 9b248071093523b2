"""The Dragon is drawn once, with a ramp for each material, and then dyed for each element."""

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
    WHITE,
    WIND,
    Pixels,
    Ramp,
    lookup,
)

HIDE = (INK[1], PINK[0], *FIRE, DUSK[0])
HIDE_CUTS = (-0.22, 0.24, 0.72)
PLATE = BRASS
BONE = (*STONE[2:], BRASS[3])
# These two stand in for colours that are also the hide's, so that they can be dyed apart from it.
SAIL = LEAF
GLOW = GRIME[3:]


def _dye(hide: Ramp, plate: Ramp, sail: Ramp, glow: Ramp) -> Pixels:
    drawn = (*HIDE, *PLATE, *SAIL, *GLOW)
    return lookup(dict(zip(drawn, (*hide, *plate, *sail, *glow), strict=True)))


DYES = {
    "dragon": _dye(HIDE, PLATE, HIDE[:4], (FIRE[1], *BRASS[2:], WHITE)),
    "dragon_earth": _dye((DEEP[1], *LEAF), (*MUD[2:], DUSK[1]), MUD[1:], (*BRASS[1:], WHITE)),
    "dragon_wind": _dye(
        (*DEEP[2:], *WIND, WHITE),
        (STONE[1], *PEARL),
        (*DEEP[1:], WIND[0]),
        (LEAF[2], LEAF[3], BRASS[3], WHITE),
    ),
    "dragon_water": _dye(
        (INK[1], *WATER), (STONE[1], *PEARL), (INK[1], *PINK[:3]), (*WATER[2:], WHITE, WHITE)
    ),
}
