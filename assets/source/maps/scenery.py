"""The layers that are only looked at: backdrops and props."""

from dataclasses import dataclass
from enum import Enum
from xml.etree.ElementTree import Element

from assets.source.kit.land import VIEW
from assets.source.kit.output import ASSETS
from assets.source.kit.props import PictureTile, pictures_in
from assets.source.maps.document import FLIPPED, Document
from assets.source.maps.things import Thing, add_thing

Parallax = tuple[float, float]


class Depth(Enum):
    """Where a new layer goes. Within one depth, later layers cover earlier ones."""

    BEHIND = "behind"  # behind the terrain
    OVER = "over"  # over the terrain, behind the actors
    FRONT = "front"  # in front of the actors


def sliding(parallax: Parallax, offset: tuple[float, float] = (0, 0)) -> dict[str, float]:
    """The attributes of a layer that is drawn at `offset` less `parallax` times the camera.

    Tiled measures from the middle of the view, and the camera is its top left corner.
    """
    attributes = {}
    for axis, factor, start, view in zip("xy", parallax, offset, VIEW, strict=True):
        # Both offsets, even if 0: without offsetx Tiled ignores offsety.
        # Whole numbers, since PyTMX on its own reads no others.
        attributes[f"offset{axis}"] = start - round((1 - factor) * view / 2)
        if factor != 1:
            attributes[f"parallax{axis}"] = factor
    return attributes


def from_setting(name: str, setting: str) -> tuple[str, str]:
    """The setting and name of a picture that is called NAME, or else SETTING/NAME."""
    home, _, name = name.rpartition("/")
    return home or setting, name


@dataclass(frozen=True)
class PropLayer:
    """An object layer of props, placed in pixels. Later props cover earlier ones."""

    document: Document
    node: Element
    setting: str

    def put(self, name: str, x: float, y: float, flip: bool = False) -> Thing:
        """Place a prop by its top-left corner. `flip` mirrors it from left to right."""
        gid, (_, width, height) = self._find(name)
        box = {"x": round(x), "y": round(y) + height, "width": width, "height": height}
        return add_thing(self.document, self.node, gid=gid | FLIPPED * flip, **box)

    def stand(self, name: str, x: float, y: float, flip: bool = False) -> Thing:
        """Place a prop by the bottom centre of its picture."""
        _, tile = self._find(name)
        return self.put(name, x - tile.width // 2, y - tile.height, flip)

    def hang(self, name: str, x: float, y: float, flip: bool = False) -> Thing:
        """Place a prop by the top centre of its picture."""
        _, tile = self._find(name)
        return self.put(name, x - tile.width // 2, y, flip)

    def _find(self, name: str) -> tuple[int, PictureTile]:
        setting, name = from_setting(name, self.setting)
        tileset = ASSETS / "settings" / setting / "props.tsx"
        tiles = pictures_in(tileset)
        if name not in tiles:
            known = ", ".join(each for each in tiles if "." not in each)
            raise ValueError(f"{setting} has no prop {name!r}; it has {known}")
        return self.document.gid(tileset, tiles[name].id), tiles[name]
