"""The Meadows' materials and ground: fresh, and under ochre dust."""

from dataclasses import replace

from assets.source.kit.canvas import Canvas
from assets.source.kit.moods import Mood, toning
from assets.source.kit.palette import (
    BRASS,
    DEEP,
    GRIME,
    INK,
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
from assets.source.terrain.styles import Style, Top, soiled

CHALK, CREAM = OCHRE[6], BRASS[3]
# White is the knight's, so walls and linen are mostly in their shade tones.
CLEAN = Mood(
    stone=(DEEP[1], *GRIME[2:5], GRIME[6], CHALK),
    marble=(STONE[1], STONE[2], *PEARL[:2], CHALK),
    ledge=(OCHRE[5], CREAM, WHITE),
    roof=(MUD[2], *OCHRE[3:6]),
    straw=(MUD[2], *OCHRE[3:6]),
    linen=PEARL,
    cloth=WATER[:3],
    metal=(MUD[0], MUD[1], BRASS[0], MUD[3], MUD[4]),
)
GRIMY = CLEAN.soiled(
    OCHRE[:5],
    stone=(INK[0], *OCHRE[:4], OCHRE[3]),
    marble=OCHRE[:5],
    ledge=(OCHRE[4], CHALK, CREAM),
    wood=(INK[0], *OCHRE[1:4]),
    roof=OCHRE[1:5],
    straw=OCHRE[1:5],
    linen=OCHRE[2:5],
    cloth=DEEP[1:],
    leaf=OCHRE[1:5],
    shrub=OCHRE[:4],
    metal=(INK[0], OCHRE[0], DEEP[2], DEEP[3], WIND[0]),
    cloud=OCHRE[2:5],
)
TWINS = Twins(CLEAN, GRIMY)

_PLANK = (MUD[2], MUD[3], MUD[4], CREAM)
_FIELDSTONE = Style(
    Top.TURF,
    (MUD[0], MUD[1], OCHRE[2], GRIME[4], GRIME[6], CHALK, WHITE),
    (GRIME[5], GRIME[6], CHALK, WHITE),
    _PLANK,
    petals=((PEARL[0], WHITE), (WATER[1], WATER[3]), (PINK[1], PINK[3])),
    earth=(MUD[2], OCHRE[3], OCHRE[4]),
    rounding=2,
)
_TILES = Style(
    Top.FLAGS,
    (INK[0], DEEP[0], DEEP[1], DEEP[3], GRIME[6], CHALK, WHITE),
    (WATER[0], PEARL[1], WHITE, WHITE),
    _PLANK,
    petals=_FIELDSTONE.petals,
    odd_stone=(WATER[0], WATER[1], PEARL[0]),
    rounding=0,
)


def _dusty(style: Style) -> Style:
    return replace(
        soiled(style, (INK[0], OCHRE[0], OCHRE[1], *OCHRE[1:5])),
        coping=(OCHRE[3], OCHRE[5], CHALK, CREAM),
        plank=(OCHRE[1], OCHRE[2], OCHRE[3], CREAM),
        growth=(INK[0], OCHRE[3], OCHRE[5], CREAM),
        odd_stone=style.odd_stone and (OCHRE[0], DEEP[2], DEEP[3]),
        earth=style.earth and (OCHRE[1], OCHRE[1], OCHRE[2]),
        parched=True,
        grime=OCHRE,
    )


GROUNDS = {
    "laundry": (_FIELDSTONE, _dusty(_FIELDSTONE)),
    "laundry/indoors": (_TILES, _dusty(_TILES)),
}


def dusted(picture: Canvas) -> Canvas:
    """Another land's grimy drawing in this one's dust. It keeps its outline and its lamps."""
    table = toning(OCHRE[:5], 10, 140)
    for kept in (INK[0], *BRASS[2:]):
        table[kept] = kept
    return picture.recoloured(table)
