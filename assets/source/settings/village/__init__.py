"""The canal village: its backdrops, its props and its postcard."""

from collections.abc import Callable
from functools import partial

from assets.source.kit.canvas import Canvas
from assets.source.kit.output import save
from assets.source.kit.palette import INK
from assets.source.maps import Prop, save_props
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
    for draw in _PICTURES:
        save(draw(False), f"settings/village/{draw.__name__}", draw(True))
    save_props("village", _buildings() | _furniture() | _waterside() | _life())


def _still(draw: Callable[[bool], Canvas]) -> Prop:
    return Prop(draw(False), draw(True))


def _moving(draw: Callable[[float, bool], Canvas], frames: int, ms: int) -> Prop:
    phases = [frame / frames for frame in range(frames)]
    clean, grimy = ([draw(phase, mood) for phase in phases] for mood in (False, True))
    return Prop(clean, grimy, ms)


def _buildings() -> dict[str, Prop]:
    return {name: _still(partial(dwelling, house)) for name, house in HOUSES.items()} | {
        "bell_tower": _still(landmarks.bell_tower),
        "bath_house": _still(landmarks.bath_house),
        "bridge": _still(landmarks.bridge),
        "chimney_stack": _still(landmarks.chimney_stack),
        "dovecote": _still(landmarks.dovecote),
        "rose_gable": _still(partial(waterfront.merchant_house, 2, 3, (INK[1], ROSE[0]))),
        "blue_gable": _still(partial(waterfront.merchant_house, 3, 2, (INK[1], BLUE[0]))),
        "teal_gable": _still(partial(waterfront.merchant_house, 1, 3, TEAL[1:])),
    }


def _furniture() -> dict[str, Prop]:
    signs = {name: _still(partial(trades.shop_sign, rows)) for name, rows in trades.EMBLEMS.items()}
    return signs | {
        "flower_pots": _still(trades.flower_pots),
        "flour_cart": _still(trades.flour_cart),
        "bread_stall": _still(partial(street.stall, RED, 0)),
        "soap_stall": _still(partial(street.stall, BLUE, 1)),
        "apple_stall": _still(partial(street.stall, GREEN, 3)),
        "rose_vat": _still(partial(street.dye_vat, ROSE)),
        "woad_vat": _still(partial(street.dye_vat, BLUE)),
        "weld_vat": _still(partial(street.dye_vat, STRAW)),
        "wash_tub": _still(street.wash_tub),
        "barrels": _still(street.barrels),
        "lamp_post": _still(street.lamp_post),
        "washing_pole": _still(street.washing_pole),
        "apple_tree": _still(greenery.apple_tree),
        "willow": _still(greenery.willow),
        "hoist": _still(partial(boats.hoist_frame, 16)),
        "tall_hoist": _still(partial(boats.hoist_frame, 25)),
    }


def _waterside() -> dict[str, Prop]:
    reflections = {
        f"{name}_reflection": _moving(partial(waterfront.reflection, plaster), 5, 180)
        for plaster, name in PLASTERS.items()
    }
    return reflections | {
        "sluice": _still(waterfront.sluice),
        "red_poles": _still(partial(waterfront.mooring_poles, RED)),
        "blue_poles": _still(partial(waterfront.mooring_poles, BLUE)),
        "water": _moving(canal.water, 10, 150),
        "water_wheel": _moving(mill.water_wheel, 12, 90),
        "skiff": _still(partial(boats.barge, 3, GREEN)),
        "barge": _still(partial(boats.barge, 7, RED)),
        "ship": _still(partial(boats.barge, 14, BLUE)),
        "mast": _still(boats.mast),
        "rowing_boat": _still(boats.rowing_boat),
        "piles": _still(boats.piles),
    }


def _life() -> dict[str, Prop]:
    lines = {
        name: _moving(partial(laundry.washing_line, line), 6, 140)
        for name, line in laundry.LINES.items()
    }
    villagers = {name: _moving(partial(folk.villager, name), 4, 260) for name in folk.FOLK}
    return {
        **lines,
        **villagers,
        "cat": _moving(trades.cat, 2, 600),
        "ducks": _moving(boats.ducks, 6, 220),
        "fountain": Prop(
            [street.fountain(frame / 4, False) for frame in range(4)], street.fountain(0, True), 90
        ),
        "chimney_bubbles": _moving(street.rising_bubbles, 8, 130),
        "windmill_sails": Prop(
            [hillside.windmill_sails(frame / 10, False) for frame in range(10)],
            hillside.windmill_sails(0, True),
            160,
        ),
    }
