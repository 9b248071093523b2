"""Sums up the collision shapes of a tile, so that its maker can be told that they are not used."""

from itertools import pairwise
from xml.etree.ElementTree import Element

_AS_GOOD_AS_WHOLE = 0.7  # of its area


def outline_of(tile: Element, area: int) -> str:
    """It is "sloped", "partial", or empty for one that is all but a full block."""
    shapes = tile.findall("objectgroup/object")
    try:
        if any(map(_is_sloped, shapes)):
            return "sloped"
        covered = sum(map(_area, shapes))
    except ValueError:
        return ""
    return "partial" if 0 < covered < _AS_GOOD_AS_WHOLE * area else ""


def _is_sloped(shape: Element) -> bool:
    corners = _corners(shape)
    closing = corners[:1] if shape.find("polygon") is not None else []
    sides = pairwise(corners + closing)
    slanted = any(min(abs(x - to_x), abs(y - to_y)) > 2 for (x, y), (to_x, to_y) in sides)
    return slanted or bool(float(shape.get("rotation", 0)) % 90)


def _area(shape: Element) -> float:
    if corners := _corners(shape):
        sides = pairwise(corners + corners[:1])
        return abs(sum(x * to_y - to_x * y for (x, y), (to_x, to_y) in sides)) / 2
    return float(shape.get("width", 0)) * float(shape.get("height", 0))


def _corners(shape: Element) -> list[tuple[float, float]]:
    pairs = (pair.split(",") for child in shape for pair in child.get("points", "").split())
    return [(float(x), float(y)) for x, y in pairs]
