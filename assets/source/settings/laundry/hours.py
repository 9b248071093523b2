"""Starts a map of the Laundry Meadows, with the backdrops of one of its hours in place."""

from functools import partial

from assets.source.kit import heavens
from assets.source.kit.palette import OCHRE
from assets.source.maps import Depth
from assets.source.maps.hours import FAR, Hours, Layer, Layers
from assets.source.settings.laundry import air, country, wash_house
from assets.source.settings.laundry.light import HOURS, Light


def _land(sinks: int = 40, verge_sinks: int = FAR) -> Layers[Light]:
    return {
        "downs": Layer(country.downs, 88, 0.08, sinks * 3 // 5),
        "meadows": Layer(country.meadows, 104, 0.2, sinks * 2 // 3),
        "hedgerow": Layer(country.hedgerow, 112, 0.45, sinks),
        "verge": Layer(country.verge, 314, 1.3, verge_sinks, depth=Depth.FRONT),
    }


_SKY: Layers[Light] = {"sky": Layer(heavens.sky), "clouds": Layer(heavens.clouds, 10, 0.03, 8, 5)}
_BREEZE = {"breeze": Layer(air.breeze, 0, 0.6, drift=46)}
LAYERS: dict[str, Layers[Light]] = {
    "morning": _SKY | _land() | _BREEZE,
    "noon": _SKY
    | {"sky": Layer(partial(heavens.sky, edges=(44, 116, 190)))}
    | _land(280)
    | {"high_clouds": Layer(air.high_clouds, -500, 0.3, 470, 8)}
    | _BREEZE,
    "rain": {
        "sky": Layer(heavens.sky),
        "downs": Layer(country.downs, 70, 0.08, 20),
        "meadows": Layer(country.meadows, 100, 0.2, 30),
        "rain": Layer(air.rain, 0, 0.3, drift=420),
        "wall": Layer(wash_house.wall, 0, 0.5, FAR, repeat="xy"),
        "trusses": Layer(wash_house.trusses, 0, 0.75, FAR, repeat="xy"),
        "vapour": Layer(wash_house.vapour, 0, 0.85, FAR, 7, repeat="xy"),
        "heaps": Layer(wash_house.heaps, 320, 1.3, FAR, depth=Depth.FRONT),
    },
    "sunset": _SKY | _land(30, verge_sinks=0) | _BREEZE,
    "storm": {
        "sky": Layer[Light](heavens.storm_sky),
        "clouds": Layer[Light](heavens.thunderheads, -6, 0.03, 0, 16),
    }
    | _land()
    | {"rain": Layer(air.rain, 0, 0.6, drift=420)},
    "night": _SKY
    | {"sky": Layer(partial(heavens.night_sky, dim_star=OCHRE[3]))}
    | _land()
    | {"glimmer": Layer(air.glimmer, 0, 0.7, drift=6)},
}
# What the hour's light does to the props on the layer Scenery.
_TINTS = {"sunset": "#ffe0d8", "storm": "#e0d8e4", "night": "#d4c4ec"}
DAY = Hours("laundry", "meadows", HOURS, LAYERS, _TINTS, indoors=("rain",))
start = DAY.start
