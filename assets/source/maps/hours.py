"""A land's hours: each is a stack of backdrops, with which a new map starts."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Generic, TypeVar

from assets.source.kit.canvas import Canvas
from assets.source.kit.land import VIEW
from assets.source.kit.output import save
from assets.source.kit.twins import Twins
from assets.source.maps.draft import Draft
from assets.source.maps.scenery import Depth
from assets.source.terrain.atlas import TILE

Light = TypeVar("Light")
FAR = 10_000  # pixels: no limit to how far a layer sinks


@dataclass(frozen=True)
class Layer(Generic[Light]):
    draw: Callable[[Light], Canvas]
    top: int = 0  # its row on the screen, seen from the foot of the map
    parallax: float = 0  # from side to side
    sinks: int = 0  # the most pixels that it sinks while the view climbs the whole map
    drift: float = 0  # pixels a second
    depth: Depth = Depth.BEHIND
    repeat: str = "x"
    hung: bool = False  # whether `top` is seen from the top of the map instead, as a roof is


Layers = dict[str, Layer[Light]]  # from the back to the front


@dataclass(frozen=True)
class Hours(Generic[Light]):
    setting: str
    music: str
    lights: Mapping[str, Twins[Light]]
    layers: Mapping[str, Layers[Light]]
    tints: Mapping[str, str]  # what an hour's light does to the props on the layer Scenery
    indoors: tuple[str, ...] = ()  # the hours that stand on the setting's second terrain

    def save_backdrops(self, hour: str) -> None:
        light = self.lights[hour]
        for name, layer in self.layers[hour].items():
            clean, grimy = layer.draw(light.clean), layer.draw(light.grimy)
            save(clean, f"settings/{self.setting}/{hour}_{name}", grimy)

    def start(self, path: Path | str, hour: str, columns: int, rows: int, title: str) -> Draft:
        """A blank map at one of the hours. Its props go on `level.scenery("Scenery")`."""
        if hour not in self.layers:
            raise ValueError(f"there is no hour {hour!r}; choose from {', '.join(self.layers)}")
        terrain = f"{self.setting}/indoors" if hour in self.indoors else self.setting
        level = Draft.blank(path, terrain, columns, rows, title)
        level.set(music=self.music)
        climb = max(rows * TILE - VIEW[1], 1)
        for name, layer in self.layers[hour].items():
            fastest = layer.parallax * (1 if layer.sinks == FAR else 2)
            sinking = round(min(layer.sinks / climb, fastest), 3)
            level.backdrop(
                f"{self.setting}/{hour}_{name}",
                (layer.parallax, sinking),
                (0, layer.top - round(sinking * climb) * layer.hung),
                layer.depth,
                repeat=layer.repeat,
                drift=layer.drift,
            )
        scenery = level.scenery("Scenery")
        if hour in self.tints:
            scenery.node.set("tintcolor", self.tints[hour])
        return level
