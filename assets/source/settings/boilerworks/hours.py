"""Starts a map of the Boilerworks, with the backdrops of one of its hours in place."""

from functools import partial

from assets.source.kit import heavens
from assets.source.kit.palette import SOOT
from assets.source.maps import Depth
from assets.source.maps.hours import FAR, Hours, Layer, Layers
from assets.source.settings.boilerworks import distance, interiors
from assets.source.settings.boilerworks.distance import Street
from assets.source.settings.boilerworks.light import HOURS, Light

_SMUTS: Layers[Light] = {"smuts": Layer(distance.smuts, 0, 0.7, FAR, 14, repeat="xy")}


def _outdoors(middle: Street, near: Street, **passing: Layer[Light]) -> Layers[Light]:
    heaps = "90,52,120 380,84,170 600,40,80 800,70,140"
    return {
        "sky": Layer(partial(heavens.sky, edges=(44, 100, 146))),
        "clouds": Layer(partial(heavens.clouds, heaps=heaps), 0, 0.02, 0, 5),
        "town": Layer(distance.town, 60, 0.07, 24),
        "middle": Layer(partial(distance.middle, middle), 0, 0.2, 70),
        **passing,
        "near": Layer(partial(distance.near, near), 0, 0.42, 150),
        **_SMUTS,
        "mains": Layer(distance.mains, 318, 1.3, FAR, depth=Depth.FRONT),
    }


LAYERS: dict[str, Layers[Light]] = {
    "yard": _outdoors(
        distance.YARD_MIDDLE, distance.YARD_NEAR, train=Layer(distance.train, 143, 0.2, 70, 22)
    ),
    "flue": {
        "wall": Layer(interiors.flue_wall, 186, 0.4, FAR, repeat="xy", hung=True),
        "pipes": Layer(interiors.flue_pipes, 0, 0.4, FAR, repeat="xy"),
        "mouth": Layer(interiors.flue_mouth, 0, 0.4, FAR, hung=True),
        **_SMUTS,
    },
    "hall": {
        "wall": Layer(interiors.hall_wall, 100, 0.3, FAR, repeat="xy", hung=True),
        "floor": Layer(interiors.hall_floor, 0, 0.45, FAR),
        "columns": Layer(interiors.hall_columns, 116, 0.55, FAR, repeat="xy", hung=True),
        "roof": Layer(interiors.hall_roof, 0, 0.55, FAR, hung=True),
    },
    "line": _outdoors(distance.LINE_MIDDLE, distance.LINE_NEAR),
    "furnace": {
        "wall": Layer(interiors.furnace_wall, 0, 0.3, FAR, repeat="xy"),
        "floor": Layer(interiors.furnace_floor, 0, 0.5, FAR),
        "pipes": Layer(interiors.furnace_pipes, 0, 0.5, FAR, hung=True),
    },
    "night": _outdoors(distance.NIGHT_MIDDLE, distance.NIGHT_NEAR)
    | {"sky": Layer(partial(heavens.night_sky, dim_star=SOOT[4]))},
}
# What the hour's light does to the props on the layer Scenery.
_TINTS = {"line": "#ffe8dc", "night": "#d0d0f0"}
DAY = Hours("boilerworks", "works", HOURS, LAYERS, _TINTS, indoors=("hall", "furnace"))
start = DAY.start
