"""A wall to slide through."""

from collections.abc import Hashable, Mapping
from typing import ClassVar

from pygame import Rect

from soapknights.world.course import Layout
from soapknights.world.events import Rang, WaterSplashed, Weapon
from soapknights.world.geometry import Point
from soapknights.world.knight.knight import Knight
from soapknights.world.knight.tuning import SMASH_SPEED
from soapknights.world.level import Placement
from soapknights.world.surroundings import Surroundings
from soapknights.world.terrain import TILE, on_the_grid
from soapknights.world.thing import OPENS, Strikable, Toy, placeable

SKIN = 2  # pixels round it in which a blow counts, since none can get inside
MELTING_TICKS = 60


@placeable
class IceWall(Toy, Strikable):
    """Solid until a fast slide smashes it. So do a dive, an icicle, a charge, a piston and heat."""

    size = (TILE, 3 * TILE)
    stretches = pliable = solid = brittle = True
    clips = ("idle", "melt", "smash")
    voiced = ("melt", "smash")
    quakes: ClassVar[Mapping[str, int]] = {"smash": 3}
    properties = (OPENS,)

    def __init__(self, placement: Placement, number: int) -> None:
        super().__init__(placement, number)
        self.box.update(on_the_grid(self.box))

    @property
    def present(self) -> bool:
        return self.clip != "smash"

    def parts(self) -> list[Rect]:
        return [self.box.inflate(2 * SKIN, 2 * SKIN)]

    def stance(self, tick: int) -> Hashable:
        return None if self.present else True

    def busy(self, tick: int) -> bool:
        return self.clip == "melt"

    def shape(self, layout: Layout, setting: Hashable) -> None:
        if setting is None:
            layout.loose.append(self.box)

    def act(self, world: Surroundings) -> None:
        melted = self.clip == "melt" and self.frame >= MELTING_TICKS
        if melted or any(
            map(self._is_about_to_smash, world.knights_in(self.box.inflate(TILE + 2, 0)))
        ):
            self.run_over(world)

    def take_hit(
        self, world: Surroundings, damage: int, weapon: Weapon, at: Point, push: int
    ) -> None:
        if weapon is Weapon.WATER:
            world.emit(WaterSplashed(at))
        elif weapon is Weapon.SWORD:
            world.emit(Rang(at))
        else:
            self.run_over(world)

    def heat(self, world: Surroundings) -> None:
        if self.clip == "idle":
            self.begin("melt", world)

    def run_over(self, world: Surroundings) -> None:
        if self.present:
            self.begin("smash", world)
            world.alter(self.number, "smashed")
            world.mark_done(self.number)

    def _is_about_to_smash(self, knight: Knight) -> bool:
        """It goes a tick before he gets there, so that he loses no speed."""
        toward = (self.box.centerx - knight.box.centerx) * knight.vx > 0
        return knight.sliding and toward and abs(knight.vx) >= SMASH_SPEED
