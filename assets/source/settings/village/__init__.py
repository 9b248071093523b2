"""The canal village: its backdrops, its props and its postcard."""

from functools import partial

from assets.source.kit.motion import looped
from assets.source.kit.palette import INK
from assets.source.kit.props import Prop, save_props
from assets.source.kit.twins import Twins
from assets.source.settings.village import (
    boats,
    canal,
    folk,
    greenery,
    heavens,
    hillside,
    landmarks,
    laundry,
    mill,
    postcard,
    street,
    trades,
    waterfront,
)
from assets.source.settings.village.facades import dwelling
from assets.source.settings.village.houses import (
    BLUE,
    GREEN,
    HOUSES,
    PLASTERS,
    RED,
    ROSE,
    STRAW,
    TEAL,
)

_TWINS = Twins(clean=False, grimy=True)  # a drawing takes whether it is grimy
_PICTURES = (
    heavens.sky,
    heavens.clouds,
    heavens.aqueduct,
    hillside.hills,
    hillside.back_streets,
    canal.quay_wall,
    canal.reeds,
    postcard.card,
)


def build() -> None:
    _TWINS.save("village", *_PICTURES)
    save_props("village", _buildings() | _furniture() | _waterside() | _life())


def _buildings() -> dict[str, Prop]:
    return {name: _TWINS.still(partial(dwelling, house)) for name, house in HOUSES.items()} | {
        "bell_tower": _TWINS.still(landmarks.bell_tower),
        "bath_house": _TWINS.still(landmarks.bath_house),
        "bridge": _TWINS.still(landmarks.bridge),
        "chimney_stack": _TWINS.still(landmarks.chimney_stack),
        "dovecote": _TWINS.still(landmarks.dovecote),
        "rose_gable": _TWINS.still(partial(waterfront.merchant_house, 2, 3, (INK[1], ROSE[0]))),
        "blue_gable": _TWINS.still(partial(waterfront.merchant_house, 3, 2, (INK[1], BLUE[0]))),
        "teal_gable": _TWINS.still(partial(waterfront.merchant_house, 1, 3, TEAL[1:])),
    }


def _furniture() -> dict[str, Prop]:
    signs = {
        name: _TWINS.still(partial(trades.shop_sign, rows)) for name, rows in trades.EMBLEMS.items()
    }
    return signs | {
        "flower_pots": _TWINS.still(trades.flower_pots),
        "flour_cart": _TWINS.still(trades.flour_cart),
        "bread_stall": _TWINS.still(partial(street.stall, RED, 0)),
        "soap_stall": _TWINS.still(partial(street.stall, BLUE, 1)),
        "apple_stall": _TWINS.still(partial(street.stall, GREEN, 3)),
        "rose_vat": _TWINS.still(partial(street.dye_vat, ROSE)),
        "woad_vat": _TWINS.still(partial(street.dye_vat, BLUE)),
        "weld_vat": _TWINS.still(partial(street.dye_vat, STRAW)),
        "wash_tub": _TWINS.still(street.wash_tub),
        "barrels": _TWINS.still(street.barrels),
        "lamp_post": _TWINS.still(street.lamp_post),
        "washing_pole": _TWINS.still(street.washing_pole),
        "apple_tree": _TWINS.still(greenery.apple_tree),
        "willow": _TWINS.still(greenery.willow),
        "hoist": _TWINS.still(partial(boats.hoist_frame, 16)),
        "tall_hoist": _TWINS.still(partial(boats.hoist_frame, 25)),
    }


def _waterside() -> dict[str, Prop]:
    reflections = {
        f"{name}_reflection": _TWINS.moving(partial(waterfront.reflection, plaster), 5, 180)
        for plaster, name in PLASTERS.items()
    }
    return reflections | {
        "sluice": _TWINS.still(waterfront.sluice),
        "red_poles": _TWINS.still(partial(waterfront.mooring_poles, RED)),
        "blue_poles": _TWINS.still(partial(waterfront.mooring_poles, BLUE)),
        "water": _TWINS.moving(canal.water, 10, 150),
        "water_wheel": _TWINS.moving(mill.water_wheel, 12, 90),
        "skiff": _TWINS.still(partial(boats.barge, 3, GREEN)),
        "barge": _TWINS.still(partial(boats.barge, 7, RED)),
        "ship": _TWINS.still(partial(boats.barge, 14, BLUE)),
        "mast": _TWINS.still(boats.mast),
        "rowing_boat": _TWINS.still(boats.rowing_boat),
        "piles": _TWINS.still(boats.piles),
    }


def _life() -> dict[str, Prop]:
    lines = {
        name: _TWINS.moving(partial(laundry.washing_line, line), 6, 140)
        for name, line in laundry.LINES.items()
    }
    villagers = {name: _TWINS.moving(partial(folk.villager, name), 4, 260) for name in folk.FOLK}
    return {
        **lines,
        **villagers,
        "cat": _TWINS.moving(trades.cat, 2, 600),
        "ducks": _TWINS.moving(boats.ducks, 6, 220),
        "fountain": Prop(looped(partial(street.fountain, False), 4), street.fountain(True, 0), 90),
        "chimney_bubbles": _TWINS.moving(street.rising_bubbles, 8, 130),
        "windmill_sails": Prop(
            looped(partial(hillside.windmill_sails, False), 10),
            hillside.windmill_sails(True, 0),
            160,
        ),
    }
