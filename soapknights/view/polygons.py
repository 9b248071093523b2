"""Convex polygons: enough geometry to share a level out among its dirt and slimes."""

import math
from collections.abc import Sequence

from pygame import Rect

from soapknights.world.geometry import Vector

Polygon = list[Vector]
# A normal's x and y, and a limit: a point is inside if its dot product with the normal is no more.
Side = tuple[float, float, float]


def corners(box: Rect) -> Polygon:
    return [box.topleft, box.topright, box.bottomright, box.bottomleft]


def bounds(polygon: Polygon) -> Rect:
    xs, ys = zip(*polygon, strict=True)
    left, top = math.floor(min(xs)), math.floor(min(ys))
    return Rect(left, top, math.ceil(max(xs)) - left, math.ceil(max(ys)) - top)


def cut(polygon: Polygon, side: Side) -> Polygon:
    """The part that is inside a side."""
    if not polygon:
        return polygon
    across, down, limit = side
    kept: Polygon = []
    from_x, from_y = polygon[-1]
    before = from_x * across + from_y * down - limit
    for x, y in polygon:
        here = x * across + y * down - limit
        if (here > 0) != (before > 0):
            share = here / (here - before)
            kept.append((x + (from_x - x) * share, y + (from_y - y) * share))
        if here <= 0:
            kept.append((x, y))
        from_x, from_y, before = x, y, here
    return kept


def nearest_to(site: Vector, others: Sequence[Vector], box: Rect) -> Polygon:
    """The part of the box that is nearer to `site` than to any of the others."""
    part = corners(box)
    for other in sorted(others, key=lambda other: math.dist(site, other)):
        if not part or math.dist(site, other) > 2 * max(math.dist(site, corner) for corner in part):
            break
        normal = other[0] - site[0], other[1] - site[1]
        middle = (site[0] + other[0]) / 2, (site[1] + other[1]) / 2
        part = cut(part, (*normal, middle[0] * normal[0] + middle[1] * normal[1]))
    return part


def sides(polygon: Polygon) -> list[Side]:
    """Corners run clockwise on the screen."""
    return [
        (y - from_y, from_x - x, x * (y - from_y) + y * (from_x - x))
        for (x, y), (from_x, from_y) in zip(polygon, polygon[-1:] + polygon[:-1], strict=True)
    ]


def overlap(polygon: Polygon, limits: Sequence[Side]) -> Polygon:
    for side in limits:
        polygon = cut(polygon, side)
    return polygon


def contains(limits: Sequence[Side], point: Vector) -> bool:
    x, y = point
    for across, down, limit in limits:  # noqa: SIM110 (`all` takes three times as long)
        if x * across + y * down > limit:
            return False
    return True


def steps_inside(limits: Sequence[Side], start: Vector, stride: Vector, steps: range) -> range:
    """Which of some steps of a straight walk are inside all the sides."""
    (x, y), (dx, dy) = start, stride
    first, last = float(steps[0]), float(steps[-1])
    for across, down, limit in limits:
        room, closing = limit - x * across - y * down, dx * across + dy * down
        first_out, last_out = first * closing > room, last * closing > room
        if first_out and last_out:
            return range(0)
        if last_out:
            last = room / closing
        elif first_out:
            first = room / closing
    return range(math.ceil(first), math.floor(last) + 1)
