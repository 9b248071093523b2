"""A step, a plug and a spring in one."""

import math
from collections.abc import Hashable

from pygame import Rect

from soapknights.world.advice import Advice
from soapknights.world.course import Layout
from soapknights.world.events import WaterSplashed, Weapon
from soapknights.world.geometry import Point
from soapknights.world.knight.tuning import RISE_GRAVITY
from soapknights.world.level import Placement, Property
from soapknights.world.projectiles import Water
from soapknights.world.surroundings import Surroundings
from soapknights.world.terrain import TILE, on_the_grid
from soapknights.world.thing import Strikable, Toy, placeable

DROPS_A_ROW = 3
STEEPING_TICKS = 30  # for a row, when it stands in clean water
DRYING_TICKS = 60  # for a row, when it touches a hot plate
THROW_ROWS = 4  # how far above its top it throws him, and one more for each row that it swelled
HIGHEST_THROW = 12 * TILE
THROWN_FROM = 2 * TILE  # how far above it a downward slash still counts as on it
SKIN = 2  # pixels round it in which water and the sword count, since neither can get inside
# What it spills to the right, and likewise to the left: the speed across, and down.
SPILL = ((4.4, 0), (3.9, -0.2), (3.4, 0.3), (2.9, 0), (2.4, 0.4), (3.2, -1.6), (1.6, -3.4))


@placeable
class Sponge(Toy, Strikable):
    """Solid. Dry, it is the bottom row of its rectangle; water swells it a row at a time.

    The sword wrings it dry, which throws up whoever is on it and spills the water to each side.
    """

    size = (2 * TILE, 3 * TILE)
    stretches = pliable = solid = True
    clips = ("idle", "swell", "wring", "shrink")
    voiced = ("swell", "wring", "shrink")
    properties = (Property("soaked", bool, False, "Whether it starts swollen."),)

    _drops = 0  # toward the next row
    _steeping = False
    _hot_until = 0

    def __init__(self, placement: Placement, number: int) -> None:
        super().__init__(placement, number)
        self.full = on_the_grid(self.box)
        self.most_rows = self.full.height // TILE
        self.first_rows = self.most_rows if self.setting("soaked") else 1
        self.rows = self.rows_before = self.first_rows
        self.box.update(self._with_rows(self.rows))

    def parts(self) -> list[Rect]:
        return [self.box.inflate(2 * SKIN, 2 * SKIN)]

    def advice(self) -> Advice:
        wetter = Advice.SPRAY if self.rows < self.most_rows else Advice.NOTHING
        return wetter | (Advice.SLASH if self.rows > 1 else Advice.NOTHING)

    def stance(self, tick: int) -> Hashable:
        return None if self.rows == self.first_rows else self.rows

    def busy(self, tick: int) -> bool:
        return (
            self.rows < self.most_rows
            if self._steeping
            else self.rows > 1 and tick < self._hot_until
        )

    def spent(self, tick: int) -> bool:
        return self.rows == self.most_rows

    def footholds(self) -> list[Rect]:
        return [self.full.union(self.full.move(0, TILE - _throw(self.most_rows)))]

    def shape(self, layout: Layout, setting: Hashable) -> None:
        layout.loose.append(self._with_rows(setting if isinstance(setting, int) else self.rows))

    def act(self, world: Surroundings) -> None:
        self._steeping = bool(self.parts()[0].collidedict(world.course.waters, True))
        if not self.busy(world.tick):
            return
        if self._steeping and self.frame >= STEEPING_TICKS:
            self._swell(world)
        elif not self._steeping and self.frame >= DRYING_TICKS:
            self._become(self.rows - 1, "shrink", world)

    def heat(self, world: Surroundings) -> None:
        self._hot_until = world.tick + DRYING_TICKS // 4

    def take_hit(
        self, world: Surroundings, damage: int, weapon: Weapon, at: Point, push: int
    ) -> None:
        if weapon is Weapon.WATER:
            world.emit(WaterSplashed(at))
            self._drops += 1
            if self._drops >= DROPS_A_ROW and self.rows < self.most_rows:
                self._swell(world)
        elif weapon is Weapon.SWORD and self.rows > 1:
            self._wring(world)

    def run_over(self, world: Surroundings) -> None:
        """One that is sunk in the floor is left full, or he would have a pit to climb out of."""
        beside = self.box.left - 1, self.box.right
        if self.rows > 1 and not any(world.terrain.solid_at(x, self.box.top) for x in beside):
            self._wring(world)

    def _swell(self, world: Surroundings) -> None:
        """It lifts whoever is on it, and stays as it is rather than press anyone into a roof."""
        grown = self._with_rows(self.rows + 1)
        riders = world.bodies_in(grown)
        if all(each.fits(world.terrain, 0, grown.top - each.box.bottom) for each in riders):
            for each in riders:
                each.box.bottom = grown.top
            self._become(self.rows + 1, "swell", world)

    def _wring(self, world: Surroundings) -> None:
        box, height = self.box, _throw(self.rows)
        above = Rect(box.x, box.top - THROWN_FROM, box.width, THROWN_FROM)
        for each in world.bodies_in(above):
            rise = max(height - (box.top - each.box.bottom), TILE)
            world.toss(each, math.sqrt(2 * RISE_GRAVITY * rise), self.number)
        self._become(1, "wring", world)
        for way, x in ((-1, box.left - 4 * SKIN), (1, box.right + 4 * SKIN)):
            for across, down in SPILL:
                drop = Water((x, box.top + 4), (way * across, down))
                if drop.fits(world.terrain):
                    world.throw(drop)

    def _become(self, rows: int, clip: str, world: Surroundings) -> None:
        self.rows_before, self.rows, self._drops = self.rows, rows, 0
        self.box.update(self._with_rows(rows))
        world.alter(self.number, rows)
        self.begin(clip, world)

    def _with_rows(self, rows: int) -> Rect:
        return self.full.move_to(height=rows * TILE, bottom=self.full.bottom)


def _throw(rows: int) -> int:
    return min((THROW_ROWS + rows - 1) * TILE + TILE // 2, HIGHEST_THROW)
