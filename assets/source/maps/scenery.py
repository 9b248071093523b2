"""The layers that are only looked at: backdrops and props."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import NamedTuple

from assets.source.maps.props import PropTile


class Depth(Enum):
    """Where a layer goes. Within one depth, later layers cover earlier ones."""

    BEHIND = auto()  # behind the terrain
    OVER = auto()  # over the terrain, behind the actors
    FRONT = auto()  # in front of the actors


@dataclass(frozen=True)
class Backdrop:
    """An image layer; see `Draft.backdrop`."""

    name: str
    depth: Depth
    parallax: tuple[float, float]
    offset: tuple[int, int]
    repeat_x: bool
    repeat_y: bool
    drift: float


class PlacedProp(NamedTuple):
    tile: PropTile
    left: int
    top: int
    flip: bool


@dataclass
class PropLayer:
    """An object layer of props, placed in pixels. Later props cover earlier ones."""

    name: str
    depth: Depth
    parallax: tuple[float, float]
    tiles: Mapping[str, PropTile]
    placed: list[PlacedProp] = field(default_factory=list)

    def put(self, name: str, x: float, y: float, flip: bool = False) -> None:
        """Place a prop by its top-left corner. `flip` mirrors it from left to right."""
        self.placed.append(PlacedProp(self.tiles[name], round(x), round(y), flip))

    def stand(self, name: str, x: float, y: float, flip: bool = False) -> None:
        """Place a prop by the bottom centre of its picture."""
        tile = self.tiles[name]
        self.put(name, x - tile.width // 2, y - tile.height, flip)

    def hang(self, name: str, x: float, y: float, flip: bool = False) -> None:
        """Place a prop by the top centre of its picture."""
        self.put(name, x - self.tiles[name].width // 2, y, flip)
