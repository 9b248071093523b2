"""Reads a Tiled file into plain frozen dataclasses. Knows no game class.

`normalise` checks whatever Tiled saved and rewrites it as the one plain form that PyTMX reads
correctly; `reader` has PyTMX parse that and copies the result into `model`.
"""

from soapknights.tiled import limits
from soapknights.tiled.drawing_cost import check_drawing_cost
from soapknights.tiled.images import read_image, read_twin, twin_of
from soapknights.tiled.model import (
    Image,
    ImageLayer,
    Layer,
    MapObject,
    ObjectLayer,
    Picture,
    Reference,
    Tile,
    TileLayer,
    TileMap,
)
from soapknights.tiled.problems import MapError, Report, quoted
from soapknights.tiled.reader import read_map

__all__ = [
    "Image",
    "ImageLayer",
    "Layer",
    "MapError",
    "MapObject",
    "ObjectLayer",
    "Picture",
    "Reference",
    "Report",
    "Tile",
    "TileLayer",
    "TileMap",
    "check_drawing_cost",
    "limits",
    "quoted",
    "read_image",
    "read_map",
    "read_twin",
    "twin_of",
]
