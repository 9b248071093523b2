"""Where each pool's water lies now: around the terrain, and against its neighbours."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby, pairwise
from typing import NamedTuple

from pygame import Rect

from soapknights.devices import images
from soapknights.world.geometry import Point
from soapknights.world.terrain import TILE, Terrain
from soapknights.world.world import World

NEAR = 24  # how far over or under a surface a thing may be, and still be at it


class Piece(NamedTuple):
    """Water with no wall in it."""

    box: Rect
    open: bool  # its top is a surface, with air over it


class Spill(NamedTuple):
    """Water that runs down an open side, and on to whatever is below."""

    x: int
    top: int
    foot: int
    way: int


class Reach(NamedTuple):
    """A surface from bank to bank, across however many pools."""

    left: int
    right: int
    y: int

    def holds(self, at: Point) -> bool:
        return self.left <= at[0] < self.right and abs(at[1] - self.y) <= NEAR


@dataclass(frozen=True)
class Body:
    number: int
    box: Rect
    pieces: list[Piece]
    spills: list[Spill]
    daylight: int  # the height from which its depth is reckoned


class Bodies:
    """They are found again only when water or a wall has moved."""

    def __init__(self, world: World) -> None:
        self._world = world
        self._found_for: object = None
        self._all: list[Body] = []
        self._reaches: list[Reach] = []

    def within(self, area: Rect) -> list[Body]:
        """A spill may be in an area that its pool is far above."""
        self._refresh()
        return [
            body
            for body in self._all
            if area.colliderect(body.box)
            or any(area.clipline(x, top, x, foot) for x, top, foot, _way in body.spills)
        ]

    def reach_at(self, at: Point) -> Reach | None:
        self._refresh()
        near = (reach for reach in self._reaches if reach.holds(at))
        return min(near, key=lambda reach: abs(reach.y - at[1]), default=None)

    def _refresh(self) -> None:
        course, ground = self._world.course, self._world.level.terrain
        if self._found_for == (course.basins, course.terrain.rows):
            return
        self._found_for = course.basins, course.terrain.rows
        boxes = {number: box for number, box in course.basins.items() if box.height}
        water = [*boxes.values()]
        self._all = []
        for number, box in sorted(boxes.items(), key=lambda each: each[1].top):
            pieces = [*_pieces(box, self._world.thing(number).box, ground, water)]
            # With no surface of its own, it is as dark as the water that it joins.
            joined = (
                each.daylight for each in self._all if each.box.colliderect(box.inflate(2, 2))
            )
            daylight = (
                box.top if any(each.open for each in pieces) else min(joined, default=box.top)
            )
            spills = [*_spills(box, course.terrain, water)]
            self._all.append(Body(number, box, pieces, spills, daylight))
        self._reaches = _joined([box for body in self._all for box, open_ in body.pieces if open_])


def _pieces(box: Rect, basin: Rect, ground: Terrain, water: list[Rect]) -> Iterator[Piece]:
    over = Rect(box.x, box.top - 1, box.width, 1)
    lids = [over.clip(other) for other in water if over.colliderect(other)]
    for hollow in _hollows(ground, (*basin,)):
        if not (wet := hollow.clip(box)):
            continue
        if wet.top > box.top or ground.solid_at(wet.x, wet.top - 1):
            yield Piece(wet, False)
            continue
        ends = (x for lid in lids for x in (lid.left, lid.right) if wet.left < x < wet.right)
        for left, right in pairwise(sorted({wet.left, wet.right, *ends})):
            covered = any(lid.left <= left < lid.right for lid in lids)
            yield Piece(Rect(left, wet.top, right - left, wet.height), not covered)


@images.derived
@lru_cache(maxsize=256)
def _hollows(ground: Terrain, bounds: tuple[int, ...]) -> list[Rect]:
    """The air in an area and in the row over it, as boxes that each go from roof to floor."""
    area = Rect(bounds)
    rows = range(area.top // TILE - 1, (area.bottom - 1) // TILE + 1)
    found: dict[tuple[int, int, int], Rect] = {}  # by their right, top and height
    for x in range(area.left // TILE * TILE, area.right, TILE):
        y = rows[0] * TILE
        for solid, cells in groupby(ground.solid_at(x, row * TILE) for row in rows):
            box = Rect(x, y, TILE, len([*cells]) * TILE)
            if not solid:
                found[box.right, y, box.height] = box.union(found.pop((x, y, box.height), box))
            y = box.bottom
    return [*found.values()]


def _spills(box: Rect, terrain: Terrain, water: list[Rect]) -> Iterator[Spill]:
    def is_air(x: int, y: int) -> bool:
        return not terrain.solid_at(x, y) and Rect(x, y, 1, 1).collidelist(water) < 0

    for way, inside, outside in ((-1, box.left, box.left - 1), (1, box.right - 1, box.right)):
        foot = box.top
        for top in (box.top, *range(box.top // TILE * TILE + TILE, box.bottom, TILE)):
            if top >= foot and is_air(outside, top) and not terrain.solid_at(inside, top):
                rows = range(top // TILE * TILE + TILE, terrain.height, TILE)
                floor = next((y for y in rows if terrain.solid_at(outside, y)), terrain.height)
                drop = Rect(outside, top, 1, floor - top)
                foot = min([floor, *(each.top for each in drop.collideobjectsall(water))])
                yield Spill(max(inside, outside), top, foot, way)


def _joined(surfaces: list[Rect]) -> list[Reach]:
    reaches: list[Reach] = []
    for box in sorted(surfaces, key=lambda box: (box.top, box.left)):
        if reaches and reaches[-1].y == box.top and reaches[-1].right >= box.left:
            reaches[-1] = reaches[-1]._replace(right=max(box.right, reaches[-1].right))
        else:
            reaches.append(Reach(box.left, box.right, box.top))
    return reaches
