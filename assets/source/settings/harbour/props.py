"""The harbour's props, in the order of their tile ids: only append."""

from functools import partial

from assets.source.kit.props import Prop
from assets.source.settings.boilerworks import life as works_life
from assets.source.settings.boilerworks import masonry
from assets.source.settings.harbour import (
    buildings,
    gear,
    keeper,
    landmarks,
    life,
    lighthouse,
    palace,
    ships,
    stores,
)
from assets.source.settings.harbour.moods import TWINS
from assets.source.settings.harbour.tall_ships import FLEET, PIECES, tall_hull


def _ships() -> dict[str, Prop]:
    pieces = {piece: TWINS.still(ships.hull, piece) for piece in ("stern", "hull", "bow")}
    pieces |= TWINS.stills(ships.hold, ships.mast, ships.crows_nest, ships.shrouds, ships.stay)
    pieces |= TWINS.stills(ships.bowsprit, ships.wreck)
    return pieces | {
        "blind_hull": TWINS.still(ships.hull, "hull", ports=False),
        "hold_port": TWINS.still(ships.hold, port=True),
        "mast_foot": TWINS.still(ships.mast, piece="foot"),
        "mast_top": TWINS.stalled(partial(ships.mast, piece="top"), 4, 140),
        "shrouds_head": TWINS.still(ships.shrouds, head=True),
        "yard": TWINS.stalled(ships.yard, 4, 240),
        "dinghy": TWINS.still(ships.boat, 3, 1, 1),
        "skiff": TWINS.still(ships.boat, 5, 2, 2),
        "smack": TWINS.still(ships.boat, 8, 3, 0),
    }


def _buildings() -> dict[str, Prop]:
    walls = ("red_wall", "yellow_wall", "green_wall", "blue_wall", "tarred_wall")
    pieces = {name: TWINS.still(buildings.boarded_wall, n) for n, name in enumerate(walls)}
    pieces |= {f"stone_wall_{n}": TWINS.still(buildings.stone_wall, n) for n in (1, 2)}
    pieces |= TWINS.stills(buildings.window, buildings.beam, buildings.rail)
    pieces |= TWINS.stills(buildings.crane, buildings.igloo)
    return pieces | {
        "brick_wall": TWINS.still(masonry.brick_wall, 1),
        "porthole": TWINS.still(buildings.window, round_=True),
        "hut": TWINS.still(buildings.shed, 3, 4, 2, "w"),
        "cabin": TWINS.still(buildings.shed, 4, 3, 1, "ww"),
        "shed": TWINS.still(buildings.shed, 5, 4, 0, "dw"),
        "boathouse": TWINS.still(buildings.shed, 8, 5, 3, "wdww"),
        "warehouse": TWINS.still(buildings.shed, 10, 8, 0, "wwdww"),
        "red_house": TWINS.still(buildings.gabled, 64, 112, 0),
        "yellow_house": TWINS.still(buildings.gabled, 56, 136, 1),
        "green_house": TWINS.still(buildings.gabled, 72, 128, 2),
        "pile": TWINS.still(buildings.piles, 1),
        "piles": TWINS.still(buildings.piles, 3),
        "wide_piles": TWINS.still(buildings.piles, 5),
        "strut": TWINS.still(buildings.strut, 2),
        "great_strut": TWINS.still(buildings.strut, 4),
    }


def _gear() -> dict[str, Prop]:
    pieces = TWINS.stills(gear.anchor, gear.bollard, gear.fish_rack, gear.creels, gear.sledge)
    return pieces | {
        "fish_box": TWINS.still(gear.crate, 2, 1),
        "crate": TWINS.still(gear.crate, 2, 2),
        "cargo": TWINS.still(gear.crate, 4, 3),
        "barrel": TWINS.still(gear.barrels, "10,27"),
        "barrels": TWINS.still(gear.barrels, "10,27 29,27 19,7"),
        "nets": TWINS.still(gear.net, posts=True),
        "hung_net": TWINS.still(gear.net, posts=False),
        "buoy": TWINS.stalled(gear.buoy, 6, 220),
        "flags": TWINS.stalled(gear.flags, 4, 200),
        "drift": TWINS.still(gear.drift, 64, 14),
        "great_drift": TWINS.still(gear.drift, 144, 36),
        "hummock": TWINS.still(gear.iceberg, 64, 36),
        "berg": TWINS.still(gear.iceberg, 144, 112),
        "fir": TWINS.still(gear.fir, 64),
        "tall_fir": TWINS.still(gear.fir, 112),
        "snowfall": TWINS.moving(gear.snowfall, 16, 80),
        "smoke": TWINS.moving(works_life.smoke, 6, 170),
        "chimney_pots": TWINS.still(masonry.chimney_pots),
    }


def _alive() -> dict[str, Prop]:
    folk = {name: TWINS.moving(partial(life.person, name=name), 2, 320) for name in life.FOLK}
    return folk | {
        "angler": TWINS.stalled(life.angler, 4, 300),
        "puffins": TWINS.stalled(life.puffins, 4, 260),
        "seal": TWINS.stalled(life.seal, 4, 220),
        "snowman": TWINS.still(life.snowman, tall=True),
        "snowchild": TWINS.still(life.snowman, tall=False),
    }


def _landmarks() -> dict[str, Prop]:
    return {
        "great_ship": TWINS.stalled(ships.ship, 4, 220),
        "lighthouse_foot": TWINS.still(lighthouse.storey, "48,24 176,24", door=True),
        "lighthouse_wall": TWINS.still(lighthouse.storey, "80,44"),
        "lighthouse_wall_2": TWINS.still(lighthouse.storey, "44,70 156,26"),
        "lighthouse_inside": TWINS.still(lighthouse.inside, lived_in=False),
        "lighthouse_inside_2": TWINS.still(lighthouse.inside, lived_in=True),
        "lighthouse_top": TWINS.stalled(lighthouse.top, 8, 200),
        "beacon": TWINS.still(lighthouse.beacon, 144),
        "whale_bones": TWINS.still(landmarks.whale_bones),
        "whale": TWINS.stalled(landmarks.whale, 20, 110),
        "ice_arch": TWINS.still(landmarks.ice_arch),
        "sea_gate": TWINS.stalled(landmarks.sea_gate, 4, 200),
        "ice_palace": TWINS.stalled(landmarks.ice_palace, 3, 240),
    }


def _tall_ships() -> dict[str, Prop]:
    return {f"{s}_{piece}": TWINS.still(tall_hull, s, piece) for s in FLEET for piece in PIECES}


def _keepers() -> dict[str, Prop]:
    indoors = TWINS.stills(keeper.doorway, keeper.tea_table, keeper.hammock, keeper.oil_shelf)
    return indoors | {"keeper": TWINS.moving(keeper.keeper, 2, 320)}


def every_prop() -> dict[str, Prop]:
    return (
        _ships()
        | _buildings()
        | _gear()
        | _alive()
        | _landmarks()
        | _tall_ships()
        | _keepers()
        | palace.props()
        | stores.props()
    )
