"""A floor that burns, and a lift made of steam."""

import math
from collections.abc import Hashable

from pygame import Rect

from soapknights.world.advice import Advice
from soapknights.world.course import Layout
from soapknights.world.enemies.enemy import Enemy
from soapknights.world.events import WaterSplashed, Weapon
from soapknights.world.geometry import Point
from soapknights.world.knight.tuning import KNIGHT_SIZE, RISE_GRAVITY, STEAM_SAG
from soapknights.world.level import Placement, Property
from soapknights.world.surroundings import Surroundings
from soapknights.world.terrain import TILE, Terrain, on_the_grid
from soapknights.world.thing import OPENS, Openable, Strikable, placeable

# Each clip that passes by itself, with its ticks and the one that follows.
STAGES = {
    "steam": (84, "cool"),
    "cool": (30, "warming"),
    "warming": (48, "hot"),
    "starting": (48, "hot"),
}
HOT_ENOUGH = ("hot", "warming", "starting")  # for water to steam
DAMAGE = 1
RIM = 3  # pixels at each end that do not burn
SKIN = 2  # pixels round it in which water counts
TOSS_HEIGHT = 4 * TILE  # for an enemy
_GLANCE = 6  # ticks between its looks at what touches it


@placeable
class Hotplate(Openable, Strikable):
    """Solid, and its top burns. Water makes steam of it, which throws him up to a set height.

    Clean water or a fountain keeps it steaming. One that something names is cold until opened.
    """

    size = (3 * TILE, TILE)
    stretches = pliable = solid = True
    clips = ("hot", "steam", "cool", "warming", "cold", "starting")
    voiced = ("steam", "warming", "starting")
    opening = "starting"
    properties = (Property("lift", float, 7.0, "Tiles that its steam lifts him.", 3, 12), OPENS)

    boiling = False  # something keeps it wet
    _used = False  # this steam has lifted him

    def __init__(self, placement: Placement, number: int) -> None:
        super().__init__(placement, number)
        self.box.update(on_the_grid(self.box))
        self._parts = [self.box.inflate(2 * SKIN, 2 * SKIN)]
        self.column = self.box.move_to(height=0)  # the air that its steam fills

    def join(self, terrain: Terrain) -> None:
        self.column = self._column(terrain)

    def lock(self) -> None:
        super().lock()
        self.restart("cold")

    def parts(self) -> list[Rect]:
        return self._parts

    def advice(self) -> Advice:
        return Advice.SPRAY if self.clip in HOT_ENOUGH else Advice.NOTHING

    def stance(self, tick: int) -> Hashable:
        """Steam that he has ridden is behind him."""
        return True if self.clip == "steam" and not (self._used or self.boiling) else None

    def busy(self, tick: int) -> bool:
        return self.clip in STAGES and not self.boiling

    def spent(self, tick: int) -> bool:
        return self.clip == "steam"

    def footholds(self) -> list[Rect]:
        return [self.column]

    def shape(self, layout: Layout, setting: Hashable) -> None:
        layout.blocks.append(self.box)
        if self.shut and setting is None:
            return
        if not self.column:
            self.column = self._column(layout.terrain)
        layout.plates[self.number] = self.column
        if setting == "steam" and self.column.height > STEAM_SAG:
            layout.steams[self.number] = self.column
        elif setting in (None, "hot"):
            top = Rect(self.box.x + RIM, self.box.y - SKIN, self.box.width - 2 * RIM, SKIN)
            layout.burners[self.number] = top
            layout.pools.append(top)
            layout.pool_damage.append(DAMAGE)

    def take_hit(
        self, world: Surroundings, damage: int, weapon: Weapon, at: Point, push: int
    ) -> None:
        if weapon is Weapon.WATER:
            world.emit(WaterSplashed(at))
            if self.clip in HOT_ENOUGH:
                self._steam(world)

    def act(self, world: Surroundings) -> None:
        if self.clip in STAGES:
            ticks, then = STAGES[self.clip]
            self._used |= self.clip == "steam" and self._has_lifted(world)
            if self.frame >= ticks and not self.boiling:
                self._enter(then, world)
        if (world.tick + self.number) % _GLANCE or self.shut:
            return
        course, skin = world.course, self._parts[0]
        self.boiling = bool(
            skin.collidedict(course.waters, True) or skin.collideobjects(course.jets)
        )
        if self.boiling and self.clip != "steam":
            self._steam(world)
        elif self.clip == "hot":
            world.heat(skin)

    def _has_lifted(self, world: Surroundings) -> bool:
        return self.number in world.course.steams and bool(world.knights_in(self.column))

    def _steam(self, world: Surroundings) -> None:
        self._used = False
        self._enter("steam", world)
        for body in world.bodies_in(self._parts[0]):
            if isinstance(body, Enemy) and body.light:
                world.toss(body, math.sqrt(2 * RISE_GRAVITY * TOSS_HEIGHT), self.number)

    def _enter(self, clip: str, world: Surroundings) -> None:
        self.begin(clip, world)
        world.alter(self.number, clip if clip in ("hot", "steam") else "cool")

    def _column(self, terrain: Terrain) -> Rect:
        """It stops short of a roof, by as much as he is tall."""
        box, lift = self.box, round(self.setting("lift") * TILE)
        while lift > 1 and terrain.blocks(
            box.centerx, box.top - lift - KNIGHT_SIZE[1], 1, lift + KNIGHT_SIZE[1]
        ):
            lift -= 1
        return Rect(box.x, box.top - lift, box.width, lift)
