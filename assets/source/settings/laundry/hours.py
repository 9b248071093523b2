"""Starts a map of the Laundry Meadows, with the backdrops of one of its hours in place."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

from assets.source.kit.canvas import Canvas
from assets.source.maps import TILE, Depth, Draft
from assets.source.maps.scenery import VIEW
from assets.source.settings.laundry import country, heavens, wash_house
from assets.source.settings.laundry.light import Light

_FAR = 10_000  # pixels: no limit to how far a layer sinks


class Layer(NamedTuple):
    draw: Callable[[Light], Canvas]
    top: int = 0  # its row on the screen, seen from the foot of the map
    parallax: float = 0  # from side to side
    sinks: int = 0  # the most pixels that it sinks while the view climbs the whole map
    drift: float = 0  # pixels a second
    depth: Depth = Depth.BEHIND
    repeat: str = "x"


def _land(sinks: int = 40, verge_sinks: int = _FAR) -> dict[str, Layer]:
    return {
        "downs": Layer(country.downs, 88, 0.08, sinks * 3 // 5),
        "meadows": Layer(country.meadows, 104, 0.2, sinks * 2 // 3),
        "hedgerow": Layer(country.hedgerow, 112, 0.45, sinks),
        "verge": Layer(country.verge, 314, 1.3, verge_sinks, depth=Depth.FRONT),
    }


_SKY = {"sky": Layer(heavens.sky), "clouds": Layer(heavens.clouds, 10, 0.03, 8, 5)}
_BREEZE = {"breeze": Layer(heavens.breeze, 0, 0.6, drift=46)}
LAYERS = {
    "morning": _SKY | _land() | _BREEZE,
    "noon": _SKY
    | {"sky": Layer(partial(heavens.sky, edges=(44, 116, 190)))}
    | _land(280)
    | {"high_clouds": Layer(heavens.high_clouds, -500, 0.3, 470, 8)}
    | _BREEZE,
    "rain": {
        "sky": Layer(heavens.sky),
        "downs": Layer(country.downs, 70, 0.08, 20),
        "meadows": Layer(country.meadows, 100, 0.2, 30),
        "rain": Layer(heavens.rain, 0, 0.3, drift=420),
        "wall": Layer(wash_house.wall, 0, 0.5, _FAR, repeat="xy"),
        "trusses": Layer(wash_house.trusses, 0, 0.75, _FAR, repeat="xy"),
        "vapour": Layer(wash_house.vapour, 0, 0.85, _FAR, 7, repeat="xy"),
        "heaps": Layer(wash_house.heaps, 320, 1.3, _FAR, depth=Depth.FRONT),
    },
    "sunset": _SKY | _land(30, verge_sinks=0) | _BREEZE,
    "storm": {
        "sky": Layer(heavens.storm_sky),
        "clouds": Layer(heavens.thunderheads, -6, 0.03, 0, 16),
    }
    | _land()
    | {"rain": Layer(heavens.rain, 0, 0.6, drift=420)},
    "night": _SKY
    | {"sky": Layer(heavens.night_sky)}
    | _land()
    | {"glimmer": Layer(heavens.glimmer, 0, 0.7, drift=6)},
}
# What the hour's light does to the props on the layer Scenery.
_TINTS = {"sunset": "#ffe0d8", "storm": "#e0d8e4", "night": "#d4c4ec"}


def start(path: Path | str, hour: str, columns: int, rows: int, title: str) -> Draft:
    """A blank map at an hour of LAYERS. Its props go on `level.scenery("Scenery")`."""
    if hour not in LAYERS:
        raise ValueError(f"there is no hour {hour!r}; choose from {', '.join(LAYERS)}")
    level = Draft.blank(
        path, "laundry/indoors" if hour == "rain" else "laundry", columns, rows, title
    )
    level.set(music="meadows")
    climb = max(rows * TILE - VIEW[1], 1)
    for name, layer in LAYERS[hour].items():
        parallax = (
            layer.parallax,
            round(min(layer.sinks / climb, layer.parallax * (1 if layer.sinks == _FAR else 2)), 3),
        )
        level.backdrop(
            f"laundry/{hour}_{name}",
            parallax,
            (0, layer.top),
            layer.depth,
            repeat=layer.repeat,
            drift=layer.drift,
        )
    scenery = level.scenery("Scenery")
    if hour in _TINTS:
        scenery.node.set("tintcolor", _TINTS[hour])
    return level
