"""The Boilerworks' props, in the order of their tile ids: only append."""

from functools import partial

from assets.source.kit.props import Prop
from assets.source.settings.boilerworks import (
    engines,
    goods,
    ironmongery,
    landmarks,
    life,
    masonry,
    organ,
)
from assets.source.settings.boilerworks.moods import TWINS


def _brick() -> dict[str, Prop]:
    walls = {f"brick_wall_{seed}": TWINS.still(masonry.brick_wall, seed) for seed in (1, 2, 3)}
    walls |= TWINS.stills(masonry.tiled_wall, masonry.plate_wall, masonry.glass_wall)
    walls |= TWINS.stills(masonry.cornice, masonry.pilaster, masonry.archway, masonry.poster)
    stacks = {f"chimney_{n}": TWINS.still(masonry.chimney, n) for n in ("foot", "shaft", "top")}
    stacks |= TWINS.stills(masonry.arcade, masonry.pier, masonry.chimney_pots, masonry.skylight)
    return (walls | stacks) | {
        "window": TWINS.still(masonry.window, 8, 40),
        "dark_window": TWINS.still(masonry.window, 8, 40, lit=False),
        "tall_window": TWINS.still(masonry.window, 16, 96),
        "fanlight": TWINS.still(masonry.window, 24, 40),
        "hut": TWINS.still(masonry.building, 3, 4, "w"),
        "shed": TWINS.still(masonry.building, 5, 4, "dw"),
        "workshop": TWINS.still(masonry.building, 8, 5, "wudw"),
        "house": TWINS.still(masonry.building, 4, 7, "uw"),
        "engine_house": TWINS.still(masonry.building, 10, 8, "wudww"),
        "conservatory": TWINS.still(masonry.conservatory),
    }


def _iron() -> dict[str, Prop]:
    iron = ironmongery
    pieces = {name: TWINS.still(iron.pipe, name) for name in iron.PIPES}
    pieces |= {f"column_{n}": TWINS.still(iron.column, n) for n in ("foot", "shaft", "head")}
    pieces |= TWINS.stills(iron.iron_arch, iron.truss, iron.tie_rod, iron.railing, iron.palings)
    pieces |= TWINS.stills(iron.cowl, iron.still, iron.water_tower, iron.hoist)
    return pieces | {
        "pylon": TWINS.still(iron.trestle, 1),
        "trestle": TWINS.still(iron.trestle, 2),
        "wide_trestle": TWINS.still(iron.trestle, 3),
        "strut": TWINS.still(iron.strut, 2),
        "great_strut": TWINS.still(iron.strut, 4),
        "gauge": TWINS.moving(partial(iron.gauges, count=1), 2, 260),
        "gauges": TWINS.moving(partial(iron.gauges, count=3), 2, 220),
    }


def _goods() -> dict[str, Prop]:
    pieces = TWINS.stills(goods.tanker, goods.rails, goods.signal, goods.crate, goods.crates)
    pieces |= TWINS.stills(goods.bench, goods.drums, goods.sacks, goods.soap_stack, goods.barrow)
    return pieces | {
        "tools": TWINS.still(goods.tools),
        "wagon": TWINS.still(goods.wagon, 2),
        "van": TWINS.still(goods.wagon, 3),
        "coal": TWINS.still(goods.coal_heap, 48, 18),
        "coal_heap": TWINS.still(goods.coal_heap, 112, 48),
    }


def _alive() -> dict[str, Prop]:
    pieces = TWINS.stills(life.window_box, life.planter, life.hanging_basket)
    pieces |= TWINS.stills(life.palm, life.plane_tree)
    pieces |= {name: TWINS.moving(partial(life.worker, name=name), 2, 560) for name in life.WORKERS}
    return pieces | {
        "pigeons": TWINS.moving(life.pigeons, 4, 420),
        "cat": TWINS.moving(life.cat, 4, 320),
        "steam_wisp": TWINS.moving(life.steam_wisp, 4, 110),
        "smoke": TWINS.moving(life.smoke, 6, 170),
        "bunting": TWINS.stalled(life.bunting, 4, 200),
    }


def _landmarks() -> dict[str, Prop]:
    return {
        "great_kettle": TWINS.stalled(landmarks.great_kettle, 6, 110),
        "works_clock": TWINS.stalled(landmarks.works_clock, 6, 150),
        "beam_engine": TWINS.stalled(engines.beam_engine, 16, 110),
        "works_gates": TWINS.still(landmarks.works_gates),
        "locomotive": TWINS.stalled(engines.locomotive, 4, 130),
        "great_gauge": TWINS.moving(landmarks.great_gauge, 2, 240),
        "calliope": TWINS.stalled(engines.calliope, 6, 160),
    }


def _organ() -> dict[str, Prop]:
    pieces = TWINS.stills(organ.organ_shaft, organ.organ_mouth, organ.organ_rank, organ.keyboard)
    return pieces | {"tune": TWINS.stalled(organ.tune, 6, 160)}


def every_prop() -> dict[str, Prop]:
    return _brick() | _iron() | _goods() | _alive() | _landmarks() | _organ()
