"""Starts a map of the Frozen Harbour, with the backdrops of one of its hours in place."""

from functools import partial

from assets.source.kit import heavens
from assets.source.maps.hours import FAR, Hours, Layer, Layers
from assets.source.settings.harbour import distance, icehouse
from assets.source.settings.harbour.distance import (
    HORIZON,
    Sights,
    beacon,
    derrick,
    firs,
    iceberg,
    town,
    vessel,
)
from assets.source.settings.harbour.light import HOURS, Light

_SKY: Layers[Light] = {"sky": Layer(distance.sky)}
_CLOUDS: Layers[Light] = {
    "clouds": Layer(
        partial(heavens.clouds, heaps="90,52,120 380,84,170 600,40,80 800,70,140"), 0, 0.02, 0, 5
    )
}
_SWELL: Layers[Light] = {"swell": Layer(distance.swell, 244, 0.45, 110, 3)}


def _water(mountains: int, floes: int, sights: Sights) -> Layers[Light]:
    """The horizon stays at eye level."""
    return {
        "mountains": Layer(partial(distance.mountains, tall=mountains), HORIZON - mountains, 0.04),
        "sea": Layer(distance.sea, HORIZON),
        "middle": Layer(partial(distance.middle, sights, floes), 56, 0.16, 40),
    }


def _shore(sights: Sights) -> Layers[Light]:
    return {"near": Layer(partial(distance.near, sights), 70, 0.4, 150)}


def _snow(count: int, size: int, parallax: float, drift: float) -> Layer[Light]:
    return Layer(
        partial(distance.flakes, count=count, size=size), 0, parallax, FAR, drift, repeat="xy"
    )


LAYERS: dict[str, Layers[Light]] = {
    "quay": _SKY
    | _CLOUDS
    | _water(
        112,
        60,
        (
            (town, 60, 170),
            (vessel, 290, 28),
            (town, 520, 231),
            (vessel, 730, 27),
            (beacon, 850, 70),
        ),
    )
    | _shore(((firs, 20, 56), (vessel, 330, 56), (derrick, 640, 0), (iceberg, 810, 132))),
    "gale": _SKY
    | {"clouds": Layer(distance.squalls, 0, 0.03, 0, 22)}
    | _water(
        120, 30, ((town, 130, 141), (iceberg, 340, 121), (vessel, 560, 30), (iceberg, 790, 163))
    )
    | {"flurry": _snow(420, 1, 0.25, 70)}
    | _shore(((firs, 80, 96), (iceberg, 400, 200), (firs, 620, 72), (firs, 760, 112)))
    | {"snow": _snow(200, 2, 0.55, 130), "flakes": _snow(44, 4, 0.8, 200)},
    "icehouse": {
        "wall": Layer(icehouse.wall, 40, 0.3, FAR, repeat="xy"),
        "frame": Layer(icehouse.frame, 0, 0.55, FAR, repeat="xy", hung=True),
        "roof": Layer(icehouse.roof, 0, 0.55, FAR, hung=True),
    },
    "floe": _SKY
    | _CLOUDS
    | _water(
        44,
        60,
        (
            (iceberg, 90, 182),
            (iceberg, 250, 70),
            (vessel, 560, 24),
            (iceberg, 740, 223),
            (iceberg, 860, 92),
        ),
    )
    | _SWELL,
    "sea": _SKY
    | _CLOUDS
    | _water(36, 10, ((town, 30, 90), (beacon, 590, 90), (iceberg, 780, 100))),
    "aurora": _SKY
    | {
        "veil": Layer(partial(distance.aurora, hem=116, seed=8, strength=0.7), 0, 0.015, 0, -2),
        "curtain": Layer(partial(distance.aurora, hem=78, seed=3), 0, 0.03, 0, 4),
    }
    | _water(
        60, 36, ((iceberg, 70, 163), (iceberg, 300, 102), (iceberg, 570, 203), (iceberg, 810, 141))
    )
    | _SWELL,
}
# What the hour's light does to the props on the layer Scenery.
_TINTS = {"floe": "#ffe8e8", "aurora": "#d8e4f4"}
DAY = Hours("harbour", "harbour", HOURS, LAYERS, _TINTS, indoors=("icehouse",))
start = DAY.start
