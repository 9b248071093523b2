"""The Meadows' props, in the order of their tile ids: only append."""

from functools import partial

from assets.source.kit.props import Prop, borrowed
from assets.source.settings.courtyard import garden
from assets.source.settings.laundry import (
    buildings,
    drying_green,
    life,
    linen,
    mill,
    rooftops,
    sheep_holes,
    staging,
    wash_house,
    wings,
)
from assets.source.settings.laundry.linen import ROSE, SAGE, Sheet, Weave
from assets.source.settings.laundry.moods import TWINS, dusted
from assets.source.settings.overworld import farmland

_LINES = {
    "sheets": ((Sheet(44, 42), Sheet(36, 38, Weave.BORDER), Sheet(46, 44)), 80),
    "quilts": ((Sheet(48, 40, Weave.PATCHES, ROSE), Sheet(40, 44, Weave.CHECKS, SAGE)), 80),
    "towels": (
        (Sheet(18, 24, Weave.STRIPES), Sheet(22, 20), Sheet(16, 26, Weave.BORDER, ROSE)),
        56,
    ),
    "great_sheet": ((Sheet(92, 78, Weave.BORDER),), 128),
    "hung_sheets": (
        (Sheet(38, 46, Weave.STRIPES), Sheet(42, 40), Sheet(30, 36, Weave.BORDER, SAGE)),
        0,
    ),
}
_BORROWED = {
    "village": (
        "apple_tree",
        "willow",
        "wash_tub",
        "barrels",
        "flower_pots",
        "washerwoman",
        "child",
        "cat",
    ),
    "courtyard": ("flutter",),
    "overworld": ("wildflowers",),
}


def _in_dust(prop: Prop, ms: int = 0) -> Prop:
    clean, grimy = zip(*prop.frames, strict=True)
    return Prop(clean, [dusted(frame) for frame in grimy], ms or prop.ms)


def _outdoors() -> dict[str, Prop]:
    props = {name: TWINS.moving(partial(linen.line, *how), 8, 110) for name, how in _LINES.items()}
    props |= {
        "post": TWINS.still(linen.post, 80),
        "cottage": TWINS.still(buildings.cottage, 6, 5, "wdw"),
        "longhouse": TWINS.still(buildings.cottage, 10, 5, "wxdww"),
        "farmhouse": TWINS.still(buildings.cottage, 8, 7, "wdxw"),
        "hut": TWINS.still(buildings.cottage, 3, 5, "d"),
        "shelter": TWINS.still(buildings.shelter, 4, 4),
        "wain": TWINS.still(buildings.wain),
        "bench": TWINS.still(buildings.bench),
        "haystack": TWINS.still(buildings.haystack),
        "fence": TWINS.still(farmland.fence),
        "hedge": _in_dust(TWINS.still(garden.hedge, 96)),
        "blossom": _in_dust(TWINS.still(garden.tree, 4, 0.85)),
        "sheep": TWINS.moving(life.sheep, 4, 520),
        "sunflowers": _in_dust(TWINS.moving(farmland.sunflowers, 4, 320)),
    }
    for home, names in _BORROWED.items():
        props |= {name: _in_dust(borrowed(home, name), 220) for name in names}
    return props


def _yard() -> dict[str, Prop]:
    return TWINS.stills(life.washboard, life.lantern_post, buildings.bridge) | {
        "dovecote": TWINS.stalled(buildings.dovecote, 8, 110),
        "basket": TWINS.still(life.basket, 11),
        "hamper": TWINS.still(life.basket, 18),
        "geese": TWINS.moving(life.geese, 4, 380),
        "scarecrow": TWINS.moving(life.scarecrow, 6, 140),
        "skeps": TWINS.moving(life.skeps, 8, 140),
        "bleaching": TWINS.still(life.bleaching),
        "lavender": TWINS.moving(life.lavender, 4, 260),
        "fireflies": TWINS.moving(life.fireflies, 12, 170),
        "dust_devil": TWINS.moving(life.dust_devil, 8, 100),
    }


def _mill() -> dict[str, Prop]:
    return TWINS.stills(mill.sacks, mill_foot=mill.foot, mill_cap=mill.cap) | {
        "mill_wall": TWINS.still(mill.wall, (110, 250)),
        "mill_wall_2": TWINS.still(mill.wall, (187,)),
        "mill_inside": TWINS.still(mill.inside, 84),
        "mill_inside_2": TWINS.still(mill.inside, 221),
        "beam": TWINS.still(mill.beam, 128, 12),
        "shaft": TWINS.still(mill.beam, 18, 128),
        "windmill": TWINS.stalled(mill.small_mill, 10, 120),
        "gear": TWINS.stalled(mill.gear, 18, 130),
        "great_sails": TWINS.stalled(mill.sails, 16, 110),
    }


def _indoors() -> dict[str, Prop]:
    return TWINS.stills(wash_house.rose_window, wash_house.rack, wash_house.shelves) | {
        "copper": TWINS.stalled(partial(wash_house.copper, radius=26), 6, 130),
        "great_copper": TWINS.stalled(partial(wash_house.copper, radius=76), 6, 130),
        "steam": TWINS.moving(wash_house.steam, 8, 130),
    }


def every_prop() -> dict[str, Prop]:
    return (
        _outdoors()
        | _yard()
        | _mill()
        | _indoors()
        | drying_green.props()
        | rooftops.props()
        | staging.props()
        | wings.props()
        | sheep_holes.props()
    )
