"""The plan of every house whose ridge is stood on."""

from dataclasses import dataclass
from enum import Enum, auto

from assets.source.kit.palette import (
    BRASS,
    DEEP,
    DUSK,
    FIRE,
    INK,
    LEAF,
    MUD,
    PEARL,
    PINK,
    STONE,
    WATER,
    WIND,
    Ramp,
)

TILE = 16
EAVES = 16  # pixels of picture on each side of the ridge
STOREY = 48

# Plaster as (shade, base). None is pale or pink, so the knight shows against all of them.
HONEY = (MUD[3], MUD[4])
OCHRE = (BRASS[0], BRASS[1])
SAGE = (DEEP[3], WIND[0])
LILAC = (STONE[1], PEARL[0])
CORNFLOWER = (WATER[0], WATER[1])
PLASTERS: dict[Ramp, str] = {
    HONEY: "honey",
    OCHRE: "ochre",
    SAGE: "sage",
    LILAC: "lilac",
    CORNFLOWER: "cornflower",
}

# Paint for tiles, shutters and awnings, from dark to light.
BLUE = WATER
ROSE = PINK
GREEN = LEAF
RED = (MUD[1], FIRE[0], FIRE[1], DUSK[0])
SLATE = (INK[1], STONE[0], STONE[1], PEARL[0])
STRAW = (MUD[1], BRASS[0], BRASS[1], BRASS[2])
TEAL = (DEEP[1], DEEP[2], DEEP[3], WIND[0])


class Covering(Enum):
    SCALES = auto()
    PANTILES = auto()
    THATCH = auto()


@dataclass(frozen=True)
class House:
    """`floors` lists each floor's bays from the top down, one letter a bay.

    Timbered floors: W window, O round window, H hatch, X cross, V chevron, Z diamond.
    The last, stone floor: D door, S shop, A archway, w window, l lantern.
    `attic` spreads along the roof: d dormer, G gable, c chimney, T turret, . nothing.
    """

    columns: int
    rows: int
    floors: str
    attic: str
    plaster: Ramp
    tiles: Ramp
    shutters: Ramp
    covering: Covering = Covering.SCALES

    @property
    def width(self) -> int:
        return self.columns * TILE

    @property
    def roof_height(self) -> int:
        return 48 if "G" in self.attic else 32

    @property
    def chimney_height(self) -> int:
        return 14 + self.seed % 9

    @property
    def seed(self) -> int:
        return sum(map(ord, self.floors + self.attic)) + self.rows

    def along_roof(self, letter: str) -> list[int]:
        """Where each such feature stands, in pixels from the picture's left edge."""
        step = self.width / len(self.attic)
        places = (place for place, found in enumerate(self.attic) if found == letter)
        return [EAVES + round(step * (place + 0.5)) for place in places]


_PANTILES, _THATCH = Covering.PANTILES, Covering.THATCH
HOUSES = {
    "cottage": House(6, 5, "wDl", "cd.", HONEY, STRAW, BLUE, _THATCH),
    "ferryman": House(7, 8, "WXW lDw", ".d.c", HONEY, BLUE, BLUE),
    "weaver": House(6, 10, "WVW wAl", "cG.", SAGE, RED, RED, _PANTILES),
    "laundress": House(7, 9, "WZW wlD", "d.dc", LILAC, STRAW, GREEN, _THATCH),
    "cooper": House(5, 11, "WW XHX Dl", ".dc", OCHRE, TEAL, TEAL, _PANTILES),
    "mill": House(9, 12, "WWVW WXWX wlDw", "cd.d.", HONEY, ROSE, GREEN),
    "granary": House(8, 15, "VOHOV WXW XWZW AlA", "T.G..", SAGE, SLATE, RED),
    "toll_house": House(6, 8, "WOW Dlw", "cd.", CORNFLOWER, RED, STRAW, _PANTILES),
    "bakery": House(7, 10, "WZW SlD", ".Gc", OCHRE, BLUE, BLUE),
    "guildhall": House(11, 12, "WZWZW WVWVW AlAlA", "T.dGd.T", LILAC, GREEN, ROSE),
    "apothecary": House(5, 11, "WW OZO lS", "cd.", SAGE, ROSE, ROSE),
    "inn": House(8, 12, "WXWW VWWV DlS", ".G.dc", HONEY, RED, GREEN, _PANTILES),
    "soapery": House(6, 9, "WVW Sl", "dcd", CORNFLOWER, STRAW, ROSE, _THATCH),
    "wash_house": House(15, 13, "WZWOWZW WXHXWXH AlAwAlA", "cd.G.d.G.", SAGE, BLUE, BLUE),
    "net_loft": House(6, 12, "XHX WVW lA", ".dc", OCHRE, SLATE, BLUE),
    "boatyard": House(8, 11, "WXOXW AlA", "c.G..", CORNFLOWER, RED, STRAW, _PANTILES),
    "eel_house": House(5, 11, "WW ZWZ Dl", "Td.", HONEY, GREEN, RED),
    "chandler": House(7, 9, "WXW lSw", ".d.dc", LILAC, ROSE, BLUE),
    "sexton": House(6, 8, "WZW wDl", "c.d", SAGE, STRAW, RED, _THATCH),
    "school": House(7, 13, "WOW WXW DlA", "cG.", OCHRE, BLUE, GREEN),
    "dyer": House(8, 15, "WVWW XHXW WZWV AlS", "d.G.c", LILAC, RED, STRAW, _PANTILES),
    "tailor": House(6, 12, "WXW WVW lS", "d.T", HONEY, TEAL, ROSE),
    "fuller": House(6, 9, "WOW wDl", "cd.", CORNFLOWER, ROSE, STRAW),
}
