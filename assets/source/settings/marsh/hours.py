"""Starts a map of the Lily Marsh, with the backdrops of one of its hours in place."""

from functools import partial

from assets.source.kit import heavens
from assets.source.kit.palette import DEEP
from assets.source.maps import Depth
from assets.source.maps.hours import FAR, Hours, Layer, Layers
from assets.source.settings.marsh import distance, gorge, nave
from assets.source.settings.marsh.distance import HORIZON, Sight, giant_lotuses, hamlet, ruin, wood
from assets.source.settings.marsh.light import HOURS, Light

_SKY: Layers[Light] = {
    "sky": Layer(partial(heavens.sky, edges=(30, 72, 108))),
    "clouds": Layer(
        partial(heavens.clouds, heaps="110,62,130 520,44,90 760,84,170"), 4, 0.02, 0, 4
    ),
}
_MERE: Layers[Light] = {
    "mere": Layer(distance.mere, HORIZON),
    "hills": Layer(distance.hills, 0, 0.05),
}


def _isles(*sights: Sight) -> Layers[Light]:
    return {
        "isles": Layer(partial(distance.isles, sights), 40, 0.18, 40),
        "mist": Layer(distance.mist, 136, 0.3, 60, 7),
    }


def _reeds(trees: str, sinks: int = 70) -> Layers[Light]:
    return {
        "reedbed": Layer(partial(distance.reedbed, trees=trees), 22, 0.45, sinks),
        "verge": Layer(distance.verge, 306, 1.3, FAR, depth=Depth.FRONT),
    }


_CANOPY: Layers[Light] = {"canopy": Layer(distance.canopy, 0, 0.6)}
LAYERS: dict[str, Layers[Light]] = {
    "dawn": _SKY
    | _MERE
    | {"skein": Layer(distance.skein, 40, 0.08, 0, 12)}
    | _isles(hamlet, wood, hamlet, wood, wood, hamlet, ruin)
    | _reeds("30,170 690,128 760,184", 110),
    "temple": {
        "wall": Layer(nave.wall, 0, 0.3, FAR, repeat="xy"),
        "shafts": Layer(nave.shafts, 0, 0.45, FAR, repeat="xy"),
        "columns": Layer(nave.columns, 0, 0.6, FAR, repeat="xy"),
    },
    "afternoon": _SKY
    | _MERE
    | _isles(wood, ruin, ruin, wood, hamlet, ruin)
    | _reeds("610,160 880,120"),
    "storm": {
        "sky": Layer(gorge.sky),
        "clouds": Layer(gorge.clouds, 0, 0.03, 0, 16),
        "mere": Layer(gorge.mere, HORIZON),
        "hills": Layer(partial(distance.hills, scale=0.3), 0, 0.05),  # low, under the lightning
        "race": Layer(gorge.race, 166, 0.3, 20, 50),
        "cliffs": Layer(gorge.cliffs, 22, 0.18, 16),
    }
    | _reeds("840,150", 50)
    | {"rain": Layer(gorge.rain, 0, 0.6, drift=420)},
    "dusk": _SKY
    | _MERE
    | _isles(wood, wood, ruin, wood, wood, wood, hamlet)
    | _reeds("20,196 110,140 590,190 780,160", 30)
    | _CANOPY,
    "night": _SKY
    | {"sky": Layer(partial(heavens.night_sky, dim_star=DEEP[3]))}
    | _MERE
    | _isles(giant_lotuses, wood, giant_lotuses, giant_lotuses, ruin, giant_lotuses)
    | _reeds("560,180 860,140")
    | {"wisps": Layer(distance.wisps, 0, 0.7, drift=6)},
}
# What the hour's light does to the props on the layer Scenery.
_TINTS = {"dusk": "#f4dce8", "night": "#d0d0f0"}
DAY = Hours("marsh", "marsh", HOURS, LAYERS, _TINTS, indoors=("temple",))
start = DAY.start
