"""The catalogue of the aqueduct's props."""

from collections.abc import Callable
from functools import partial

from assets.source.kit.canvas import Canvas
from assets.source.kit.furnishings import banner, torch
from assets.source.kit.palette import INK, PINK
from assets.source.maps import Prop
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
from assets.source.settings.aqueduct.mood import CLEAN, GRIMY, Mood

_STREAM_HEIGHTS = (64, 96)
_TIERS = ("I", "II", "III", "IV", "V")


def _still(draw: Callable[..., Canvas], *details: object) -> Prop:
    return Prop(draw(CLEAN, *details), draw(GRIMY, *details))


def _frames(draw: Callable[[float], Canvas], count: int) -> list[Canvas]:
    return [draw(frame / count) for frame in range(count)]


def _moving(draw: Callable[..., Canvas], count: int, ms: int, *details: object) -> Prop:
    clean, grimy = (_frames(partial(draw, mood, *details), count) for mood in (CLEAN, GRIMY))
    return Prop(clean, grimy, ms)


def _banner(mood: Mood, phase: float) -> Canvas:
    ramp = (INK[1], PINK[0], PINK[0]) if mood.grimy else PINK[:3]
    return banner(15, 50, ramp, phase, torn=mood.grimy)


def _stonework() -> dict[str, Prop]:
    props = {}
    for order in arches.ORDERS:
        for state in order.states:
            props[f"{order.name}_arch_{state}"] = _still(arches.arch, order, state)
    for order in arches.PIERS:
        props[f"impost_{order.pier}"] = _still(arches.impost, order)
        for height in arches.SHAFT_HEIGHTS:
            for variant in range(arches.shaft_variants(height)):
                name = f"pier_{order.pier}x{height}_{variant}"
                props[name] = _still(arches.shaft, order, height, variant)
    for order in (arches.MIDDLE, arches.GREAT):
        props[f"pier_{order.pier}_lit"] = _still(arches.shaft, order, 64, 0, True)
    return props | {
        "recess": _still(arches.infill, False),
        "grating": _still(arches.infill, True),
        "gatehouse": _still(gatehouse),
        "turret": _still(turret),
        "water_bearer": _still(statues.water_bearer),
        "sentinel": _still(statues.sentinel),
        "colossus": _still(statues.colossus),
        "balustrade": _still(statues.balustrade, False),
        "balustrade_broken": _still(statues.balustrade, True),
        **{
            f"tablet_{tier}": _still(statues.tablet, numeral)
            for tier, numeral in enumerate(_TIERS, 1)
        },
        "rubble": _still(statues.rubble),
    }


def _works() -> dict[str, Prop]:
    props = {}
    for length in (48, 16):
        props[f"pipe_upright_{length}"] = _still(waterworks.pipe, length, True)
        props[f"pipe_level_{length}"] = _still(waterworks.pipe, length, False)
    for height in _STREAM_HEIGHTS:
        props[f"stream_{height}"] = _moving(waterworks.stream, 6, 70, height)
    turning = _frames(partial(waterworks.wheel, CLEAN), 8)
    return props | {
        "joint": _still(waterworks.joint),
        "valve": _still(waterworks.valve),
        "boiler": _still(waterworks.boiler),
        "spout": _still(waterworks.spout),
        "cascade": _moving(waterworks.cascade, 6, 80),
        "gears": _still(waterworks.gears),
        "sluice": _still(waterworks.sluice),
        "wheel": Prop(turning, waterworks.wheel(GRIMY, 0.3), 110),
        "scaffold": _still(timber.scaffold),
        "centring": _still(timber.centring, arches.VAST),
        "girder": _still(timber.girder),
        "crane": _still(timber.crane),
        "barrels": _still(timber.barrels),
        "washing": _still(timber.washing),
    }


def _trimmings() -> dict[str, Prop]:
    flames = _frames(torch, 6)
    return {
        "lantern": _moving(lights.lantern, 8, 130),
        "lamp_post": _still(lights.lamp_post),
        "chain": _still(lights.chain, 16),
        "long_chain": _still(lights.chain, 64),
        "torch": Prop(flames, flames, 90),
        "fireflies": _moving(lights.fireflies, 12, 170),
        "banner": _moving(_banner, 6, 190),
        "willow": _still(growth.tree),
        "basket": _still(growth.basket),
        "bird": _moving(growth.bird, 6, 420),
        "rushes": _still(growth.rushes),
        **{f"wisp_{seed}": _still(marsh.wisp, seed) for seed in range(3)},
        **{f"bush_{seed}": _still(growth.bush, seed) for seed in range(2)},
        **{f"creeper_{seed}": _still(growth.creeper, seed) for seed in range(2)},
    }


def catalogue() -> dict[str, Prop]:
    return _stonework() | _works() | _trimmings()
