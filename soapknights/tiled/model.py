"""A Tiled map as plain data. Lengths are in the map's own pixels, with y downward."""

import math
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Self

from soapknights.tiled.zstandard import zstd

Colour = tuple[int, int, int, int]
Point = tuple[float, float]
Box = tuple[float, float, float, float]  # left, top, width, height

WHITE: Colour = (255, 255, 255, 255)


class Reference(str):
    """The text of a property whose type is `object`: another object's id, or 0 for none."""


@dataclass(frozen=True, eq=False)
class Image:
    """A decoded image, with its colour key already made transparent.

    It is kept packed, in a twentieth of the memory, and unpacks far quicker than its file would.
    """

    path: Path | None  # None if it is embedded in the map
    size: tuple[int, int]
    packed: bytes = field(repr=False)
    key: Colour | None = None

    @classmethod
    def of(
        cls, path: Path | None, size: tuple[int, int], pixels: bytes, key: Colour | None = None
    ) -> Self:
        return cls(path, size, zstd.compress(pixels, level=1), key)

    @property
    def pixels(self) -> bytes:
        """Blue, green, red and alpha."""
        return zstd.decompress(self.packed)


@dataclass(frozen=True)
class Picture:
    """A rectangle of an image."""

    image: Image
    area: tuple[int, int, int, int]

    @property
    def size(self) -> tuple[int, int]:
        return self.area[2], self.area[3]


@dataclass(frozen=True, eq=False)
class Tile:
    """A tile, turned as the map uses it. Cells and objects that look alike share one."""

    picture: Picture
    frames: tuple[tuple[Picture, int], ...] = ()  # each with its milliseconds
    flip_x: bool = False
    flip_y: bool = False
    transposed: bool = False  # x and y swap before the flips
    offset: tuple[int, int] = (0, 0)
    anchor: Point = (0, 1)  # where a tile object's position lies, as shares of its size
    fits_cell: bool = False  # drawn at the size of the map's cells, not at its own
    keeps_aspect: bool = False
    kind: str = ""
    outline: str = ""  # "sloped" or "partial", if its collision shapes are not a full block
    properties: Mapping[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class MapObject:
    """An object, with its template applied. A polygon is reduced to the box around it."""

    id: int
    name: str
    kind: str  # Tiled's class, or else its tile's
    position: Point  # within its layer; what it rotates about
    size: Point
    rotation: float = 0  # degrees clockwise
    tile: Tile | None = None
    visible: bool = True
    opacity: float = 1
    is_text: bool = False
    intact: bool = True  # False only in the remains of a map that was refused
    properties: Mapping[str, str] = field(default_factory=dict)
    path: tuple[Point, ...] = ()  # a polygon's or a polyline's points, within its layer
    closed: bool = False  # it is a polygon

    @property
    def bounds(self) -> Box:
        """The upright box around what Tiled shows."""
        width, height = self.size
        left = top = 0.0
        if tile := self.tile:
            left = width * (tile.offset[0] / tile.picture.size[0] - tile.anchor[0])
            top = height * (tile.offset[1] / tile.picture.size[1] - tile.anchor[1])
        if not self.rotation:
            return self.position[0] + left, self.position[1] + top, width, height
        corners = [(x, y) for x in (left, left + width) for y in (top, top + height)]
        return box_around(corners, self.position, self.rotation)


@dataclass(frozen=True, kw_only=True)
class Layer:
    """What all layers have, with the settings of the groups around them applied."""

    name: str = ""
    offset: Point = (0, 0)
    parallax: Point = (1, 1)
    opacity: float = 1
    tint: Colour = WHITE
    visible: bool = True
    properties: Mapping[str, str] = field(default_factory=dict)


@dataclass(frozen=True, kw_only=True)
class TileLayer(Layer):
    """Rows of cells from the layer's offset on. They need not span the map."""

    rows: tuple[tuple[Tile | None, ...], ...] = field(repr=False)
    tiles: tuple[Tile, ...] = field(repr=False)  # each one that the rows hold, once


@dataclass(frozen=True, kw_only=True)
class ImageLayer(Layer):
    picture: Picture
    repeat: tuple[bool, bool] = (False, False)
    drift: float = 0  # pixels a second to the right; for the game to set


@dataclass(frozen=True, kw_only=True)
class ObjectLayer(Layer):
    objects: tuple[MapObject, ...] = field(repr=False)
    top_down: bool = True  # drawn in order of y, not as listed


@dataclass(frozen=True, kw_only=True)
class TileMap:
    """An orthogonal map. An infinite one is moved so that its chunks start at 0, 0."""

    path: Path
    columns: int
    rows: int
    tile_size: tuple[int, int]
    layers: tuple[Layer, ...]  # back to front, without groups
    infinite: bool = False
    render_order: str = "right-down"
    background: Colour | None = None
    parallax_origin: Point = (0, 0)
    properties: Mapping[str, str] = field(default_factory=dict)
    files: tuple[Path, ...] = ()  # the map and every file that it uses
    # The last two are for the game to set.
    zoom: float = 1  # drawn pixels to one of the map's
    front_layers: int = 0  # how many of the last layers are drawn over the actors

    def size_in_cell(self, tile: Tile) -> tuple[int, int]:
        return self.tile_size if tile.fits_cell else tile.picture.size


def turned(points: Iterable[Point], origin: Point, degrees: float) -> list[Point]:
    """Where points are that are given from `origin` and turned about it."""
    # Rounding makes quarter turns exact.
    sin, cos = (round(of(math.radians(degrees)), 12) for of in (math.sin, math.cos))
    return [(origin[0] + (x * cos - y * sin), origin[1] + (x * sin + y * cos)) for x, y in points]


def box_around(points: Iterable[Point], origin: Point, degrees: float) -> Box:
    """The upright box around such points."""
    xs, ys = zip(*turned(points, (0, 0), degrees), strict=True)
    return origin[0] + min(xs), origin[1] + min(ys), max(xs) - min(xs), max(ys) - min(ys)
