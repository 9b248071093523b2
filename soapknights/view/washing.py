"""Which parts of the level are clean so far.

Each dirt pile and slime owns the part of the level that is nearest to it. Cleaning it sends a wave
across that part, and the last one sends a wave across everything.
"""

import math
from dataclasses import dataclass, field

from pygame import Rect

from soapknights.view import polygons
from soapknights.view.polygons import Polygon
from soapknights.world.geometry import Point, Vector
from soapknights.world.sprites import PLACEABLE
from soapknights.world.sprites.base import Grime
from soapknights.world.world import World

_SPLASH = 44  # this much round the spot is cleaned, whoever owns it
_SCREEN_ACROSS = 760  # a wave this wide has left any screen that its middle is on
_FINAL_TICKS, _LEVER_TICKS = 56, 170
_PUFF_SPACING = 13
PUFF_REACH = 40  # how far the billows of an edge can stand out from it


@dataclass(frozen=True)
class Puff:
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
        self.box = polygons.bounds(self.polygon) if self.polygon else Rect()

    def covers(self, point: Vector) -> bool:
        return self.box.collidepoint(point) and polygons.contains(self.polygon, point)


def _disc(centre: Point, radius: float, limit: Polygon, sides: int = 28) -> Polygon:
    turns = (math.tau * side / sides for side in range(sides))
    disc = [(centre[0] + radius * math.cos(t), centre[1] + radius * math.sin(t)) for t in turns]
    return polygons.overlap(disc, limit)


class Washing:
    def __init__(self, world: World) -> None:
        self._level = Rect(0, 0, world.terrain.width, world.terrain.height).inflate(800, 800)
        placements = world.level.placements
        lever = any(each.kind == "Lever" for each in placements)
        # Where there is a lever, the Queen's part waits for it.
        self._sites: dict[int, Vector] = {
            number: each.feet
            for number, each in enumerate(placements)
            if issubclass(PLACEABLE[each.kind], Grime) and not (lever and each.kind == "Queen")
        }
        self._unwashed = dict(self._sites)  # whose wave has not begun
        self._grimy = dict(self._sites)  # whose wave has not ended
        self._parts: dict[int, tuple[Polygon, Rect]] = {}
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
            self.patches += [Patch(at, splash), Patch(at, self._part(owner)[0], owner=owner)]
        else:
            self.patches.append(Patch(at, polygons.corners(self._level), _FINAL_TICKS))

    def flood(self, at: Point) -> None:
        """The lever's slower wave, across everything."""
        self.patches.append(Patch(at, polygons.corners(self._level), _LEVER_TICKS))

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
        # A part that shows has its owner no further off than this.
        reach = math.dist(view.topleft, view.bottomright)
        reach += min(math.dist(view.center, site) for site in self._sites.values())
        box: Rect | None = None
        for owner, site in self._grimy.items():
            if math.dist(view.center, site) <= reach:
                part, bounds = self._part(owner)
                if bounds.colliderect(view) and (
                    shown := polygons.overlap(part, polygons.corners(view))
                ):
                    box = polygons.bounds(shown).union(box or polygons.bounds(shown))
                    if box.contains(view):
                        break
        return box and box.clip(view)

    def edge_in(self, view: Rect) -> list[Puff]:
        """The billows where clean meets grimy."""
        near = view.inflate(2 * PUFF_REACH, 2 * PUFF_REACH)
        if self._edges is None or not self._edges[0].contains(near):
            moving = any(not patch.settled for patch in self.patches)
            area = near if moving else near.inflate(256, 192)
            patches = self.patches_in(area)
            self._edges = area, [puff for patch in patches for puff in _puffs(patch, patches, area)]
        return self._edges[1]

    def _part(self, owner: int) -> tuple[Polygon, Rect]:
        if owner not in self._parts:
            part = polygons.nearest_to(self._sites[owner], list(self._sites.values()), self._level)
            self._parts[owner] = part, polygons.bounds(part) if part else Rect()
        return self._parts[owner]


def _puffs(patch: Patch, patches: list[Patch], area: Rect) -> list[Puff]:
    others = [other for other in patches if other is not patch]
    puffs = []
    for side, (end_x, end_y) in enumerate(patch.polygon):
        x, y = patch.polygon[side - 1]
        length = math.dist((x, y), (end_x, end_y))
        seen = area.clipline((x, y), (end_x, end_y))
        if length < 1 or not seen:
            continue
        along_x, along_y = (end_x - x) / length, (end_y - y) / length
        moving = (
            not patch.settled
            and math.dist((x + along_x * length / 2, y + along_y * length / 2), patch.origin)
            > patch.radius * 0.98
        )
        first, last = sorted(int(math.dist((x, y), end) // _PUFF_SPACING) for end in seen)
        for step in range(first, last + 1):
            at_x, at_y = x + along_x * step * _PUFF_SPACING, y + along_y * step * _PUFF_SPACING
            if any(other.covers((at_x + along_y * 3, at_y - along_x * 3)) for other in others):
                continue
            number = side * 5 + step
            radius = 9 + number * 7 % 5
            billow = (
                0
                if moving or length < 60
                else 7 + 5 * math.sin(step * 0.9) + 4 * math.sin(step * 0.37)
            )
            at_x, at_y = at_x + along_y * billow, at_y - along_x * billow
            radius += int(billow / 2)
            rim = round(at_x + along_y * radius), round(at_y - along_x * radius)
            puffs.append(Puff(round(at_x), round(at_y), radius, rim, moving, number))
    return puffs
