"""The catalogue of the aqueduct's props."""

from functools import partial

from assets.source.kit.canvas import Canvas
from assets.source.kit.furnishings import banner, torch
from assets.source.kit.moods import Mood
from assets.source.kit.motion import looped
from assets.source.kit.palette import INK, PINK
from assets.source.kit.props import Prop
from assets.source.settings.aqueduct import (
    arches,
    growth,
    lights,
    marsh,
    statues,
    timber,
    waterworks,
)
from assets.source.settings.aqueduct.gatehouse import gatehouse, turret
from assets.source.settings.aqueduct.moods import CLEAN, GRIMY, TWINS

_STREAM_HEIGHTS = (64, 96)
_TIERS = ("I", "II", "III", "IV", "V")


def _banner(mood: Mood, phase: float) -> Canvas:
    ramp = (INK[1], PINK[0], PINK[0]) if mood.grimy else PINK[:3]
    return banner(15, 50, ramp, phase, torn=mood.grimy)


def _stonework() -> dict[str, Prop]:
    props = {}
    for order in arches.ORDERS:
        for state in order.states:
            props[f"{order.name}_arch_{state}"] = TWINS.still(arches.arch, order, state)
    for order in arches.PIERS:
        props[f"impost_{order.pier}"] = TWINS.still(arches.impost, order)
        for height in arches.SHAFT_HEIGHTS:
            for variant in range(arches.shaft_variants(height)):
                name = f"pier_{order.pier}x{height}_{variant}"
                props[name] = TWINS.still(arches.shaft, order, height, variant)
    for order in (arches.MIDDLE, arches.GREAT):
        props[f"pier_{order.pier}_lit"] = TWINS.still(arches.shaft, order, 64, 0, True)
    return props | {
        "recess": TWINS.still(arches.infill, False),
        "grating": TWINS.still(arches.infill, True),
        "gatehouse": TWINS.still(gatehouse),
        "turret": TWINS.still(turret),
        "water_bearer": TWINS.still(statues.water_bearer),
        "sentinel": TWINS.still(statues.sentinel),
        "colossus": TWINS.still(statues.colossus),
        "balustrade": TWINS.still(statues.balustrade, False),
        "balustrade_broken": TWINS.still(statues.balustrade, True),
        **{
            f"tablet_{tier}": TWINS.still(statues.tablet, numeral)
            for tier, numeral in enumerate(_TIERS, 1)
        },
        "rubble": TWINS.still(statues.rubble),
    }


def _works() -> dict[str, Prop]:
    props = {}
    for length in (48, 16):
        props[f"pipe_upright_{length}"] = TWINS.still(waterworks.pipe, length, True)
        props[f"pipe_level_{length}"] = TWINS.still(waterworks.pipe, length, False)
    for height in _STREAM_HEIGHTS:
        props[f"stream_{height}"] = TWINS.moving(partial(waterworks.stream, height), 6, 70)
    turning = looped(partial(waterworks.wheel, CLEAN), 8)
    return props | {
        "joint": TWINS.still(waterworks.joint),
        "valve": TWINS.still(waterworks.valve),
        "boiler": TWINS.still(waterworks.boiler),
        "spout": TWINS.still(waterworks.spout),
        "cascade": TWINS.moving(waterworks.cascade, 6, 80),
        "gears": TWINS.still(waterworks.gears),
        "sluice": TWINS.still(waterworks.sluice),
        "wheel": Prop(turning, waterworks.wheel(GRIMY, 0.3), 110),
        "scaffold": TWINS.still(timber.scaffold),
        "centring": TWINS.still(timber.centring, arches.VAST),
        "girder": TWINS.still(timber.girder),
        "crane": TWINS.still(timber.crane),
        "barrels": TWINS.still(timber.barrels),
        "washing": TWINS.still(timber.washing),
    }


def _trimmings() -> dict[str, Prop]:
    flames = looped(torch, 6)
    return {
        "lantern": TWINS.moving(lights.lantern, 8, 130),
        "lamp_post": TWINS.still(lights.lamp_post),
        "chain": TWINS.still(lights.chain, 16),
        "long_chain": TWINS.still(lights.chain, 64),
        "torch": Prop(flames, flames, 90),
        "fireflies": TWINS.moving(lights.fireflies, 12, 170),
        "banner": TWINS.moving(_banner, 6, 190),
        "willow": TWINS.still(growth.tree),
        "basket": TWINS.still(growth.basket),
        "bird": TWINS.moving(growth.bird, 6, 420),
        "rushes": TWINS.still(growth.rushes),
        **{f"wisp_{seed}": TWINS.still(marsh.wisp, seed) for seed in range(3)},
        **{f"bush_{seed}": TWINS.still(growth.bush, seed) for seed in range(2)},
        **{f"creeper_{seed}": TWINS.still(growth.creeper, seed) for seed in range(2)},
    }


def catalogue() -> dict[str, Prop]:
    return _stonework() | _works() | _trimmings()
