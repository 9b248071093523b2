"""What sets one setting's terrain apart from another's, in each mood."""

from dataclasses import dataclass, replace
from enum import Enum, auto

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
    SILT,
    STONE,
    WATER,
    WHITE,
    WIND,
    Ramp,
)


class Top(Enum):
    """What is walked on."""

    TURF = auto()  # grass or mud all along, over tall capstones
    SETTS = auto()  # a row of cobbles
    CORBELS = auto()  # a deep coping on a row of corbels
    FLAGS = auto()  # thin flagstones
    KERB = auto()  # a stone kerb on brickwork, with iron gantries for platforms
    TREAD = auto()  # a steel tread on riveted plates, with the same gantries
    SNOW = auto()  # a quilt of snow or slush on quay stones
    DECK = auto()  # a frosted deck on a ship's strakes
    BERG = auto()  # the quay's snow, on old ice


@dataclass(frozen=True)
class Style:
    top: Top
    stone: Ramp  # outline, the dark heart of a wall, four stone tones, their highlight
    coping: Ramp  # shadow, body, light, glint
    plank: Ramp  # shadow, grain, body, light
    growth: Ramp = LEAF  # four tones of grass, or of mud and its dried crust
    petals: tuple[Ramp, ...] = ()  # dark and light, for each kind of flower
    odd_stone: Ramp = ()  # shadow, body, light: a different rock, used here and there
    earth: Ramp = ()  # shadow, body, light: what lies behind a facing of stone
    roots: Ramp = ()  # shadow, body, light: given these, the ground is peat and not stone
    inlay: Ramp = ()  # ground, metal, glint: a key pattern in place of corbels
    iron: Ramp = ()  # outline, shadow, body, light: given these, platforms are gantries
    rounding: int = 1
    slatted: bool = False  # whether platforms are a boardwalk, which shows the ends of its boards
    timber: bool = True  # whether platforms rest on struts or on corbels
    grimy: bool = False
    parched: bool = False  # whether grime leaves dry grass in place of mud
    grime: Ramp = GRIME  # the seven tones that stand for olive
    silt: Ramp = SILT[:2]  # and the two that stand for harmless mud

    @property
    def frozen(self) -> bool:
        return self.top in (Top.SNOW, Top.DECK, Top.BERG)


_VIOLET = (*INK, *STONE)
_DUSKY = (*INK, STONE[0], STONE[0], *STONE[1:4])
_OLIVE = (INK[0], *GRIME[:6])
_FRESH_PLANK = (MUD[2], MUD[3], MUD[4], BRASS[3])
# Grimy tops end in cream, which is paler than anything in the olive behind them.
_OLD_PLANK = (GRIME[2], GRIME[4], GRIME[6], BRASS[3])
_PINKS, _GOLDS = (PINK[1], PINK[3]), (BRASS[1], BRASS[2])
_BLUES, _WHITES = (WATER[1], WATER[3]), (PEARL[0], WHITE)


def soiled(style: Style, stone: Ramp = _OLIVE) -> Style:
    """A style's grimy twin, with mud for its grass."""
    return replace(
        style,
        stone=stone,
        coping=(GRIME[3], GRIME[5], GRIME[6], BRASS[3]),
        plank=_OLD_PLANK,
        growth=(*SILT, GRIME[6]),
        odd_stone=style.odd_stone and (GRIME[3], GRIME[4], GRIME[6]),
        grimy=True,
    )


_COURTYARD = Style(Top.TURF, _VIOLET, STONE[1:], _FRESH_PLANK, petals=(_PINKS, _BLUES, _GOLDS))
_VILLAGE = Style(
    Top.SETTS,
    _VIOLET,
    (STONE[3], STONE[4], DUSK[1], BRASS[3]),
    _FRESH_PLANK,
    petals=(_WHITES, _GOLDS, _PINKS),
    odd_stone=(STONE[2], STONE[3], DUSK[1]),
    rounding=2,
)
_AQUEDUCT = Style(
    Top.CORBELS,
    _DUSKY,
    (STONE[2], *PEARL),
    _FRESH_PLANK,
    growth=(DEEP[1], *LEAF[:3]),
    petals=(_WHITES, _BLUES, _PINKS),
    rounding=0,
)
_CISTERN = Style(
    Top.FLAGS,
    _VIOLET,
    (STONE[3], STONE[4], BRASS[3], WHITE),
    (STONE[2], STONE[3], STONE[4], WHITE),
    petals=(_PINKS, _WHITES, _GOLDS),
    timber=False,
)
_CASTLE = replace(_CISTERN, plank=_FRESH_PLANK, timber=True)
_OVERWORLD = Style(
    Top.TURF,
    (INK[0], MUD[0], MUD[1], MUD[1], *MUD[2:]),
    STONE[1:],
    _FRESH_PLANK,
    petals=(_WHITES, _GOLDS, _PINKS),
    odd_stone=(MUD[1], GRIME[3], GRIME[4]),
    rounding=2,
)
_NETHER = Style(
    Top.FLAGS,
    (INK[0], INK[0], INK[1], STONE[0], STONE[1], STONE[2], PEARL[0]),
    (PEARL[0], PEARL[1], WHITE, WHITE),
    (STONE[1], *PEARL),
    growth=(DEEP[2], DEEP[3], *WIND),
    petals=(_BLUES, _PINKS, _WHITES),
    odd_stone=(INK[1], WATER[0], WATER[1]),
    rounding=2,
    timber=False,
)

# Each setting's (clean, grimy) styles. The cistern stays violet under its mud.
STYLES = {
    "courtyard": (_COURTYARD, soiled(_COURTYARD)),
    "village": (_VILLAGE, soiled(_VILLAGE)),
    "aqueduct": (_AQUEDUCT, soiled(_AQUEDUCT, (INK[0], GRIME[0], GRIME[1], *GRIME[1:5]))),
    "overworld": (
        _OVERWORLD,
        replace(soiled(_OVERWORLD, (INK[0], INK[0], *GRIME[:5])), odd_stone=MUD[:3]),
    ),
    "nether": (
        _NETHER,
        replace(
            soiled(_NETHER, (INK[0], INK[0], INK[1], INK[1], *STONE[:3])),
            coping=(STONE[2], STONE[3], STONE[4], DUSK[1]),
            plank=STONE[1:],
            odd_stone=(INK[1], STONE[0], PINK[0]),
        ),
    ),
    "cistern": (
        _CISTERN,
        replace(
            soiled(_CISTERN, (INK[0], INK[0], INK[1], *STONE[:4])),
            coping=(STONE[2], STONE[3], STONE[3], STONE[4]),
            plank=STONE[1:],
        ),
    ),
    "castle": (
        _CASTLE,
        replace(
            soiled(_CASTLE, (INK[0], INK[0], INK[1], *STONE[:4])),
            coping=(STONE[1], STONE[3], STONE[3], STONE[4]),
        ),
    ),
}
