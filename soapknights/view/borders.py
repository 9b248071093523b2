"""Where clean meets grimy, as a row of billows."""

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from pygame import Rect

from soapknights.view import polygons
from soapknights.view.waves import Wave
from soapknights.world.geometry import Point, Vector

REACH = (112, 56)  # how far across and down the look of a border strays from its line
BILLOW = 40  # how far a billow can stand out from its line
_PUFF_SPACING = 13
_PROBE = 3  # how far beyond a side to look for more that is clean


class Puff(NamedTuple):
    """One billow of a wave's edge."""

    x: int
    y: int
    radius: int
    rim: Point  # its outermost point
    outward: Vector
    moving: bool
    number: int
    beyond: Vector  # just over its line; once that is clean, there is no border here


def puffs_of(wave: Wave, waves: list[Wave], view: Rect) -> Iterator[Puff]:
    """All that can show in a view, or hang drifts into it, where it meets none of the others."""
    reach = wave.box.inflate(_PROBE * 4, _PROBE * 4)
    others = [other for other in waves if other is not wave and other.box.colliderect(reach)]
    larger = (other for other in others if other.box.contains(reach))
    if any(all(map(other.covers, polygons.corners(reach))) for other in larger):
        return
    boxes = [other.box.inflate(4 * _PUFF_SPACING, 4 * _PUFF_SPACING) for other in others]
    at_front = wave.radius * 0.98
    near, far = view.inflate(BILLOW, BILLOW), view.inflate(2 * REACH[0], 2 * REACH[1])
    for side, end in enumerate(wave.polygon):
        x, y = start = wave.polygon[side - 1]
        middle = (x + end[0]) / 2, (y + end[1]) / 2
        moving = not wave.settled and math.dist(middle, wave.origin) > at_front
        seen = (near if moving else far).clipline(start, end)
        if not seen or (length := math.dist(start, end)) < 1:
            continue
        along = round((end[0] - x) / length, 5), round((end[1] - y) / length, 5)
        first = side * 5
        if not moving:
            # Counted along the whole line, so that billows keep their places as the side grows.
            before, spare = divmod(x * along[0] + y * along[1], _PUFF_SPACING)
            first, x, y = int(before), x - along[0] * spare, y - along[1] * spare
        met = [other for other, box in zip(others, boxes, strict=True) if box.clipline(seen)]
        for step in _open_steps((x, y), along, seen, met):
            at = (
                round(x + along[0] * step * _PUFF_SPACING),
                round(y + along[1] * step * _PUFF_SPACING),
            )
            yield (_puff if moving else _resting_puff)(at, along, first + step, moving)


def _open_steps(
    start: Vector, along: Vector, seen: tuple[Point, Point], others: list[Wave]
) -> Sequence[int]:
    """The steps along the part of a side that is seen, but for those with more clean beyond."""
    near, far = sorted((math.dist(start, seen[0]), math.dist(start, seen[1])))
    steps = range(int(near // _PUFF_SPACING), int(far // _PUFF_SPACING) + 1)
    beyond = start[0] + along[1] * _PROBE, start[1] - along[0] * _PROBE
    stride = along[0] * _PUFF_SPACING, along[1] * _PUFF_SPACING
    left: Sequence[int] = steps
    for other in others:
        if left and (hidden := polygons.steps_inside(other.sides, beyond, stride, steps)):
            left = [step for step in left if step not in hidden]
    return left


def _puff(at: Point, along: Vector, number: int, moving: bool) -> Puff:
    billow = 0 if moving else 7 + 5 * math.sin(number * 0.9) + 4 * math.sin(number * 0.37)
    out_x, out_y = along[1], -along[0]
    x, y = at[0] + out_x * billow, at[1] + out_y * billow
    radius = 9 + number * 7 % 5 + int(billow / 2)
    rim = round(x + out_x * radius), round(y + out_y * radius)
    beyond = at[0] + out_x * _PROBE, at[1] + out_y * _PROBE
    return Puff(round(x), round(y), radius, rim, (out_x, out_y), moving, number, beyond)


_resting_puff = lru_cache(512)(_puff)
