"""Convex polygons: enough geometry to share a level out among its dirt and slimes."""

import math
from collections.abc import Iterator, Sequence

from pygame import Rect

from soapknights.world.geometry import Vector

Polygon = list[Vector]


def corners(box: Rect) -> Polygon:
    return [box.topleft, box.topright, box.bottomright, box.bottomleft]


def bounds(polygon: Polygon) -> Rect:
    xs, ys = zip(*polygon, strict=True)
    left, top = math.floor(min(xs)), math.floor(min(ys))
    return Rect(left, top, math.ceil(max(xs)) - left, math.ceil(max(ys)) - top)


def cut(polygon: Polygon, normal: Vector, limit: float) -> Polygon:
    """The part where the dot product of a point and `normal` is at most `limit`."""
    beyond = [x * normal[0] + y * normal[1] - limit for x, y in polygon]
    if max(beyond, default=0) <= 0:
        return polygon
    kept: Polygon = []
    for index, (x, y) in enumerate(polygon):
        here, before = beyond[index], beyond[index - 1]
        if (here > 0) != (before > 0):
            share = here / (here - before)
            from_x, from_y = polygon[index - 1]
            kept.append((x + (from_x - x) * share, y + (from_y - y) * share))
        if here <= 0:
            kept.append((x, y))
    return kept


def nearest_to(site: Vector, others: Sequence[Vector], box: Rect) -> Polygon:
    """The part of the box that is nearer to `site` than to any of the others."""
    part = corners(box)
    for other in sorted(others, key=lambda other: math.dist(site, other)):
        if not part or math.dist(site, other) > 2 * max(math.dist(site, corner) for corner in part):
            break
        normal = other[0] - site[0], other[1] - site[1]
        middle = (site[0] + other[0]) / 2, (site[1] + other[1]) / 2
        part = cut(part, normal, middle[0] * normal[0] + middle[1] * normal[1])
    return part


def overlap(polygon: Polygon, other: Polygon) -> Polygon:
    for normal, limit in _sides(other):
        polygon = cut(polygon, normal, limit)
    return polygon


def contains(polygon: Polygon, point: Vector) -> bool:
    return all(point[0] * nx + point[1] * ny <= limit for (nx, ny), limit in _sides(polygon))


def _sides(polygon: Polygon) -> Iterator[tuple[Vector, float]]:
    """Each side as `cut` takes it. Corners run clockwise on the screen."""
    for index, (x, y) in enumerate(polygon):
        from_x, from_y = polygon[index - 1]
        normal = y - from_y, from_x - x
        yield normal, x * normal[0] + y * normal[1]
