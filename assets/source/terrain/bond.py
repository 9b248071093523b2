"""Decides where the stones of one tile lie, so that they carry on into any neighbour."""

import random
from bisect import bisect
from itertools import pairwise
from typing import NamedTuple

from assets.source.terrain.atlas import TILE, Shape
from assets.source.terrain.styles import Top

OVERRUN = 6  # how far beyond the tile a crossing stone is drawn
COPING, CORBEL, BURIED = -1, -2, 4  # shades 0 to 3 are plain stone, ever darker
_SHADE_DEPTHS = (0.9, 1.9, 2.7, 3.5)
_SPLIT = 9  # between a tile's two courses
_TOP_COURSES = {
    Top.TURF: ((0, TILE, 0),),
    Top.SETTS: ((0, 6, COPING), (6, TILE, 0)),
    Top.CORBELS: ((0, 9, COPING), (9, TILE, CORBEL)),
    Top.FLAGS: ((0, 6, COPING), (6, TILE, 0)),
}
# Joints for each variant. A course keeps clear of one border, so no crossing stone is a sliver.
_UPPER_JOINTS = ((3,), (9,), (2, 11), (6,), (10,), (2, 11), (4,), (7,))
_LOWER_JOINTS = ((12,), (5, 14), (7,), (13,), (6,), (13,), (9,), (10,))

Course = tuple[int, int, int]  # top, bottom, shade


class Stone(NamedTuple):
    left: int
    right: int
    top: int
    bottom: int
    shade: int

    @property
    def whole(self) -> bool:
        """Whether it lies within the tile, and so is free to differ from its neighbours."""
        return self.left >= 0 and self.right <= TILE


def lay_stones(shape: Shape, variant: int, top: Top, rng: random.Random) -> list[Stone]:
    left = _courses(shape.top_left, shape.bottom_left, top, shape.left or not shape.above)
    right = _courses(shape.top_right, shape.bottom_right, top, shape.right or not shape.above)
    start, end = -OVERRUN * shape.left, TILE + OVERRUN * shape.right
    if [course[:2] for course in left] != [course[:2] for course in right]:
        joint = rng.randint(6, 10)
        return [Stone(start, joint, *course) for course in left] + [
            Stone(joint, end, *course) for course in right
        ]
    stones = []
    for (upper, lower, shade), (_, _, next_shade) in zip(left, right, strict=True):
        joints = _joints(shape, variant, upper, shade, top)
        own = _own_shade(shade, next_shade, rng)
        shades = [shade, *[own] * (len(joints) - 1), next_shade] if joints else [shade]
        spans = pairwise((start, *joints, end))
        stones += [
            Stone(*span, upper, lower, each) for span, each in zip(spans, shades, strict=True)
        ]
    return stones


def _courses(upper: int, lower: int, top: Top, may_be_top: bool) -> tuple[Course, ...]:
    """The courses at one side of a tile, from the depths of that side's two corners."""
    if upper == 0 and may_be_top:
        return _TOP_COURSES[top]
    if upper > lower == 0:  # undersides are in shadow
        lower = 1
    # Turf hides most of its capstones, so the course below them is as pale as they are.
    lift = top is Top.TURF and (upper, lower) == (1, 2)
    return (
        (0, _SPLIT, bisect(_SHADE_DEPTHS, upper * 0.7 + lower * 0.3) - lift),
        (_SPLIT, TILE, bisect(_SHADE_DEPTHS, upper * 0.25 + lower * 0.75)),
    )


def _joints(shape: Shape, variant: int, upper: int, shade: int, top: Top) -> list[int]:
    joints: tuple[int, ...] = (_LOWER_JOINTS if upper else _UPPER_JOINTS)[variant]
    if shade == COPING and top is Top.SETTS:
        joints = (3 + variant % 3, 11 + variant // 3)
    elif shade == COPING:
        joints = joints[-1:] if variant % 3 else ()
    elif shade == CORBEL:
        joints = ()
    elif not (shape.above or upper):
        joints = (4 + variant,)
    if not (shape.left and shape.right):
        # Quoins: long and short by turns, and never a sliver against the air.
        long = (12 if upper else 8) + variant % 2
        if shade < 0 and (shape.left or shape.right):
            long = 12 if top is not Top.SETTS else 8
        if shape.left or shape.right:
            return [long if shape.right else TILE - long]
        return [] if upper or not shape.above else [7 + variant % 3]
    return list(joints)


def _own_shade(left: int, right: int, rng: random.Random) -> int:
    if left < 0:
        return left
    beside = rng.choice((left, right))
    # A bevelled stone among the flat dark ones would read as a speck.
    return min(max(beside + rng.choice((-1, -1, 1)), 3 if beside >= 3 else 0), BURIED)
