"""A loaded level: what a World starts from."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Any

from soapknights.world.stains import NO_STAINS, Stains
from soapknights.world.terrain import Terrain

if TYPE_CHECKING:
    from soapknights.tiled import Image, TileLayer, TileMap


class Link(int):
    """The Tiled id of another object, as an object property holds it."""


class File(str):
    """A path from the map's folder, as a file property holds it."""


@dataclass(frozen=True)
class Property:
    """A Tiled property that a class of object understands, and the values that it may take."""

    name: str
    type: type[int] | type[float] | type[str]
    default: int | float | str
    meaning: str
    least: float | None = None
    most: float | None = None
    names: str = ""  # the class that a link other than `opens` must point at
    lenient: bool = False  # an older map may have it as a note, so a bad value is only a warning

    @property
    def leniently(self) -> Property:
        return replace(self, lenient=True)


@dataclass(frozen=True)
class Costume:
    """A maker's own sprite sheet, which only the view looks at."""

    image: Image
    side: int  # of a frame
    zoom: float


@dataclass(frozen=True)
class Placement:
    """One object of the map, in the game's pixels."""

    kind: str
    feet: tuple[int, int]
    size: tuple[int, int] = (0, 0)  # as drawn in Tiled; a point has none
    properties: Mapping[str, Any] = field(default_factory=dict)  # checked; only those that are set
    id: int = 0  # Tiled's object id, for messages and links
    path: tuple[
        tuple[int, int], ...
    ] = ()  # a polyline's points, from `feet`, if its class follows one
    painted: bool = False  # it was made from tiles, which are its picture
    costume: Costume | None = None


@dataclass(frozen=True)
class Level:
    """Terrain and objects for the rules, and the map that they came from for the view."""

    name: str  # a built-in level's name, or the file's absolute path
    title: str
    terrain: Terrain
    placements: tuple[Placement, ...]  # in the map's order, with exactly one Entrance
    map: TileMap | None = None
    music: str = ""  # the name of one of the game's tunes, or the path of its own
    warnings: tuple[str, ...] = ()
    stains: Stains = NO_STAINS
    stain_layer: TileLayer | None = None  # their pictures, which `map` leaves out

    @property
    def entrance(self) -> Placement:
        return next(each for each in self.placements if each.kind == "Entrance")
