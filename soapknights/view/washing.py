"""Which parts of the level are clean so far.

Each dirt pile and slime owns the part of the level that is nearest to it. Cleaning it sends a wave
across that part, and the last one sends a wave across everything.
"""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import NamedTuple

from pygame import Rect

from soapknights.view import polygons
from soapknights.view.polygons import Polygon, Side
from soapknights.world.bosses.boss import Boss
from soapknights.world.classes import PLACEABLE
from soapknights.world.enemies.grime import Grime
from soapknights.world.geometry import Point, Vector
from soapknights.world.world import World

_SPLASH = 44  # this much round the spot is cleaned, whoever owns it
_SCREEN_ACROSS = 760  # a wave this wide has left any screen that its middle is on
_FINAL_TICKS, _LEVER_TICKS = 56, 170
_PUFF_SPACING = 13
_PROBE = 3  # how far beyond a side to look for more that is clean
_SLACK = (256, 192)  # what is worked out for this much more than a view lasts many frames
PUFF_REACH = 40  # how far the billows of an edge can stand out from it


class Puff(NamedTuple):
    """One billow of a clean patch's edge."""

    x: int
    y: int
    radius: int
    rim: Point  # its outermost point
    moving: bool
    number: int


@dataclass
class Patch:
    """What one wave has cleaned."""

    origin: Point
    limit: Polygon
    ticks: int = 0  # how long it takes to cross a screen; 0 for an ordinary wave's own pace
    owner: int | None = None
    age: int = 0
    settled: bool = False
    polygon: Polygon = field(default_factory=list)
    sides: list[Side] = field(default_factory=list)
    box: Rect = field(default_factory=Rect)

    @property
    def radius(self) -> float:
        if self.ticks:
            return _SCREEN_ACROSS * (
                0.4 * self.age / self.ticks + 0.6 * (self.age / self.ticks) ** 2
            )
        # Slow while it is in view, and then quick, however large the part is.
        return 4 * self.age + 0.02 * self.age**2 + max(self.age - 90, 0) ** 2

    def spread(self) -> None:
        self.age += 1
        radius = self.radius
        self.settled = all(math.dist(self.origin, corner) <= radius for corner in self.limit)
        self.polygon = self.limit if self.settled else _disc(self.origin, radius, self.limit)
        self.sides = polygons.sides(self.polygon)
        self.box = polygons.bounds(self.polygon) if self.polygon else Rect()

    def part_in(self, area: Rect) -> Polygon:
        if area.contains(self.box):
            return self.polygon
        return polygons.overlap(self.polygon, polygons.sides(polygons.corners(area)))

    def covers(self, point: Vector) -> bool:
        return self.box.collidepoint(point) and polygons.contains(self.sides, point)


def _disc(centre: Point, radius: float, limit: Polygon, sides: int = 28) -> Polygon:
    disc = [(centre[0] + radius * x, centre[1] + radius * y) for x, y in _unit_disc(sides)]
    return polygons.overlap(disc, polygons.sides(limit))


@cache
def _unit_disc(sides: int) -> Polygon:
    turns = (math.tau * side / sides for side in range(sides))
    return [(math.cos(turn), math.sin(turn)) for turn in turns]


class Washing:
    def __init__(self, world: World) -> None:
        self._level = Rect(0, 0, world.terrain.width, world.terrain.height).inflate(800, 800)
        placements = world.level.placements
        lever = any(each.kind == "Lever" for each in placements)
        # Where there is a lever, a boss's part waits for it.
        self._sites: dict[int, Vector] = {
            number: each.feet
            for number, each in enumerate(placements)
            if issubclass(PLACEABLE[each.kind], Grime)
            and not (lever and issubclass(PLACEABLE[each.kind], Boss))
        }
        self._unwashed = dict(self._sites)  # whose wave has not begun
        self._grimy = dict(self._sites)  # whose wave has not ended
        self._parts: dict[int, Polygon] = {}
        self._nearby: tuple[Rect, list[int]] = Rect(), []  # whose parts reach into an area
        self._edges: tuple[Rect, list[Puff]] | None = None
        self.patches: list[Patch] = []
        self.spotless = not self._sites and not lever
        self._catch_up(world)

    def _catch_up(self, world: World) -> None:
        """A view may begin in the middle of a run, as when a replay seeks."""
        left = {target.number for target in world.grime}
        for owner, (x, y) in self._sites.items():
            if owner not in left:
                self.wash(owner, (round(x), round(y)))
        while not all(patch.settled for patch in self.patches):
            self.update()

    def wash(self, owner: int, at: Point) -> None:
        """Something has been cleaned."""
        if self._unwashed.pop(owner, None) is None:
            return
        if self._unwashed:
            splash = _disc(at, _SPLASH, polygons.corners(self._level), sides=12)
            self.patches += [Patch(at, splash), Patch(at, self._part(owner), owner=owner)]
        else:
            self.patches.append(Patch(at, polygons.corners(self._level), _FINAL_TICKS))

    def flood(self, at: Point, ticks: int = _LEVER_TICKS) -> None:
        """A slower wave across everything, such as the lever's."""
        self.patches.append(Patch(at, polygons.corners(self._level), ticks))

    def update(self) -> None:
        for patch in self.patches:
            if not patch.settled:
                patch.spread()
                self._edges = None
                if patch.settled and patch.owner is not None:
                    del self._grimy[patch.owner]
                self.spotless |= patch.age == patch.ticks
        if self.spotless:
            self.patches = []

    def patches_in(self, view: Rect) -> list[Patch]:
        return [patch for patch in self.patches if patch.box.colliderect(view)]

    def is_clean(self, point: Vector) -> bool:
        return self.spotless or any(patch.covers(point) for patch in self.patches)

    def grimy_box(self, view: Rect) -> Rect | None:
        """A box round all that may still be grimy in view, or None if it is all clean."""
        if self.spotless:
            return None
        if not self._sites:
            return view
        if not self._nearby[0].contains(view):
            area = view.inflate(_SLACK)
            self._nearby = area, self._owners_in(area)
        limits = polygons.sides(polygons.corners(view))
        boxes = [
            polygons.bounds(shown)
            for owner in self._nearby[1]
            if owner in self._grimy and (shown := polygons.overlap(self._part(owner), limits))
        ]
        return boxes[0].unionall(boxes).clip(view) if boxes else None

    def edge_in(self, view: Rect) -> list[Puff]:
        """The billows where clean meets grimy."""
        near = view.inflate(2 * PUFF_REACH, 2 * PUFF_REACH)
        if self._edges is None or not self._edges[0].contains(near):
            moving = any(not patch.settled for patch in self.patches)
            area = near if moving else near.inflate(_SLACK)
            patches = self.patches_in(area)
            self._edges = area, [puff for patch in patches for puff in _puffs(patch, patches, area)]
        return self._edges[1]

    def _owners_in(self, area: Rect) -> list[int]:
        # A part that reaches into it has its owner no further off than this.
        reach = math.dist(area.topleft, area.bottomright)
        reach += min(math.dist(area.center, site) for site in self._sites.values())
        limits = polygons.sides(polygons.corners(area))
        return [
            owner
            for owner, site in self._grimy.items()
            if math.dist(area.center, site) <= reach and polygons.overlap(self._part(owner), limits)
        ]

    def _part(self, owner: int) -> Polygon:
        if owner not in self._parts:
            sites = list(self._sites.values())
            self._parts[owner] = polygons.nearest_to(self._sites[owner], sites, self._level)
        return self._parts[owner]


def _puffs(patch: Patch, patches: list[Patch], area: Rect) -> Iterator[Puff]:
    reach = patch.box.inflate(_PROBE * 4, _PROBE * 4)
    others = [other for other in patches if other is not patch and other.box.colliderect(reach)]
    if any(all(map(other.covers, polygons.corners(reach))) for other in others):
        return
    at_front = patch.radius * 0.98
    for side, end in enumerate(patch.polygon):
        x, y = start = patch.polygon[side - 1]
        seen = area.clipline(start, end)
        if not seen or (length := math.dist(start, end)) < 1:
            continue
        along = along_x, along_y = (end[0] - x) / length, (end[1] - y) / length
        middle = x + along_x * length / 2, y + along_y * length / 2
        moving = not patch.settled and math.dist(middle, patch.origin) > at_front
        for step in _open_steps(start, along, seen, others):
            at = x + along_x * step * _PUFF_SPACING, y + along_y * step * _PUFF_SPACING
            billow = 0 if moving or length < 60 else _billow(step)
            yield _puff(at, along, billow, moving, side * 5 + step)


def _open_steps(
    start: Vector, along: Vector, seen: tuple[Point, Point], others: list[Patch]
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


def _billow(step: int) -> float:
    return 7 + 5 * math.sin(step * 0.9) + 4 * math.sin(step * 0.37)


def _puff(at: Vector, along: Vector, billow: float, moving: bool, number: int) -> Puff:
    x, y = at[0] + along[1] * billow, at[1] - along[0] * billow
    radius = 9 + number * 7 % 5 + int(billow / 2)
    rim = round(x + along[1] * radius), round(y - along[0] * radius)
    return Puff(round(x), round(y), radius, rim, moving, number)
