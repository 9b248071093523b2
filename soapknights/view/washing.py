"""Which parts of the level are clean so far.

Each dirt pile and slime owns the part of the level that is nearest to it. Cleaning it sends a wave
across that part, and the last one sends a wave across everything.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from pygame import Rect

from soapknights.view import polygons
from soapknights.view.polygons import Polygon
from soapknights.view.props import Props
from soapknights.view.scenery import Whole
from soapknights.view.waves import Wave, oval
from soapknights.world.bosses.boss import Boss
from soapknights.world.classes import PLACEABLE
from soapknights.world.enemies.grime import Grime
from soapknights.world.geometry import Point, Vector
from soapknights.world.world import World

_SPLASH, _SPLASH_TICKS = 44, 90  # this much round the spot is clean for a while, whoever owns it
_FINAL_TICKS, _LEVER_TICKS = 56, 170
_RINSED = (112, 80)  # how much larger than an opened toy its clean patch is
_SWELL_TICKS = 8
_SUDS_APART = 28
_SLACK = (256, 192)  # what is worked out for this much more than a view lasts many frames


@dataclass
class Dab:
    at: Point
    widest: int
    ticks: int
    age: int = 0

    @property
    def box(self) -> Rect:
        return Rect(self.at, (0, 0)).inflate(2 * self.widest, 2 * self.widest)

    @property
    def radius(self) -> int:
        ebb = 1 - (self.age / self.ticks) ** 3
        return round(self.widest * min((self.age + 2) / _SWELL_TICKS, ebb))


class Washing:
    def __init__(self, world: World, wholes: Sequence[Whole] = ()) -> None:
        self._level = Rect(0, 0, world.terrain.width, world.terrain.height).inflate(800, 800)
        self._placements = placements = world.level.placements
        lever = any(each.kind == "Lever" for each in placements)
        kept = {
            number
            for boss in placements
            if issubclass(kind := PLACEABLE[boss.kind], Boss)
            for number, each in enumerate(placements)
            if kind.keeps(boss, each)
        }
        # Where there is a lever, a boss's part waits for it.
        self._sites: dict[int, Vector] = {
            number: each.feet
            for number, each in enumerate(placements)
            if issubclass(PLACEABLE[each.kind], Grime)
            and number not in kept
            and not (lever and issubclass(PLACEABLE[each.kind], Boss))
        }
        self._unwashed = dict(self._sites)  # whose wave has not begun
        self._grimy = dict(self._sites)  # whose wave has not ended
        self._parts: dict[int, Polygon] = {}
        self._nearby: tuple[Rect, list[int]] = Rect(), []  # whose parts reach into an area
        self.props = Props(wholes)
        self.dabs: list[Dab] = []
        self.patches: list[Wave] = []
        self.spotless = not self._sites and not lever
        self._catch_up(world)

    def _catch_up(self, world: World) -> None:
        """A view may begin in the middle of a run, as when a replay seeks."""
        left = {target.number for target in world.grime}
        for owner, (x, y) in self._sites.items():
            if owner not in left:
                self.wash(owner, (round(x), round(y)))
        for toy, keys in world.links.keys_of.items():
            if world.done.issuperset(keys):
                self.rinse(toy)
        self.settle()

    def settle(self) -> None:
        """Bring every wave to rest at once."""
        while self.dabs or not all(wave.settled for wave in self.patches):
            self.update()

    def wash(self, owner: int, at: Point) -> None:
        """Something has been cleaned."""
        if self._unwashed.pop(owner, None) is None:
            return
        # A slime may have wandered into another's part.
        self.dab(at, _SPLASH, _SPLASH_TICKS)
        if self._unwashed:
            self._begin(Wave(at, self._part(owner), owner=owner))
        else:
            self.flood(at, _FINAL_TICKS)

    def flood(self, at: Point, ticks: int = _LEVER_TICKS) -> None:
        """A slower wave across everything, such as the lever's."""
        self._begin(Wave(at, polygons.corners(self._level), ticks))

    def rinse(self, toy: int) -> None:
        """A toy has been opened, and is washed with its surroundings."""
        placement = self._placements[toy]
        self.rinse_round(Rect((0, 0), placement.size).move_to(midbottom=placement.feet))

    def rinse_round(self, box: Rect) -> None:
        if not self.spotless:
            self._begin(Wave(box.center, oval(box.inflate(_RINSED))))

    def dab(self, at: Point, radius: int, ticks: int) -> None:
        """Colour that swells at a spot, and that the grime then closes over again."""
        self.dabs.append(Dab(at, radius, ticks))

    def _begin(self, wave: Wave) -> None:
        self.patches.append(wave)
        self.props.expect(wave)

    def update(self) -> None:
        for dab in self.dabs:
            dab.age += 1
        self.dabs = [dab for dab in self.dabs if dab.age < dab.ticks]
        for wave in self.patches:
            if not wave.settled:
                wave.spread()
                if wave.settled and wave.owner is not None:
                    del self._grimy[wave.owner]
                self.spotless |= wave.age == wave.ticks
        self.props.update()
        if self.spotless:
            self.patches, self.dabs = [], []

    def rinsed_in(self, view: Rect) -> list[Point]:
        """Spots on props that have just turned clean where no wave has been, to put suds on."""
        boxes = [whole.box.clip(view) for whole in self.props.rinsed]
        spots = [
            (x, y)
            for box in boxes
            for x in range(box.left + _SUDS_APART // 2, box.right, _SUDS_APART)
            for y in range(box.top + _SUDS_APART // 2, box.bottom, _SUDS_APART)
        ]
        return [spot for spot in spots if not self.is_clean(spot)]

    def patches_in(self, view: Rect) -> list[Wave]:
        return [wave for wave in self.patches if wave.box.colliderect(view)]

    def is_clean(self, point: Vector) -> bool:
        return self.spotless or any(wave.covers(point) for wave in self.patches)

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
