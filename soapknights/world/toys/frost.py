"""Air so cold that his spray freezes in it."""

from collections.abc import Hashable, Iterator, Mapping

from pygame import Rect

from soapknights.world.actor import Actor
from soapknights.world.course import Layout
from soapknights.world.events import Froze, Thawed, WaterSplashed
from soapknights.world.geometry import Point, sign
from soapknights.world.knight.knight import Knight
from soapknights.world.knight.tuning import HOVER_AIM
from soapknights.world.level import Link, Placement, Property
from soapknights.world.surroundings import Surroundings
from soapknights.world.terrain import AIR, TILE, Cell, Terrain, on_the_grid
from soapknights.world.thing import OPENS, Openable, placeable
from soapknights.world.tuning import MAX_FALL, TICKS_PER_SECOND

LEDGE = 3  # cells that one drop makes
CLEAR_OF_HIM = 2  # ticks that a drop flies before it can freeze
STEEP = 2  # a drop that falls so many times as fast as it goes across freezes under him


@placeable
class Frost(Openable):
    """A drop freezes into a slick ledge, wherever there is no floor within a row of it.

    It also puts a lid on pools, and stills fountains and bubbles. Steam melts its ledges.
    """

    size = (10 * TILE, 6 * TILE)
    stretches = pliable = shapes_last = True
    clips = ("cold", "mild", "freeze", "thaw")
    voiced = ("freeze", "thaw")
    opening = "freeze"
    properties = (
        Property("lasts", float, 3.0, "Seconds until a ledge melts.", 1, 30),
        Property("valve", Link, 0, "The valve that thaws it, and freezes it.", names="Valve"),
        Property("turned", bool, False, "Whether it is cold with that valve turned, or unturned."),
        OPENS,
    )

    halted = False
    ice: Mapping[Cell, int] = {}  # when each cell melts; replaced, and never changed

    def __init__(self, placement: Placement, number: int) -> None:
        super().__init__(placement, number)
        self.box.update(on_the_grid(self.box))
        self.lasts = round(self.setting("lasts") * TICKS_PER_SECOND)

    def join(self, terrain: Terrain) -> None:
        if "valve" in self.linked and self.setting("turned"):
            self.restart("mild")

    def lock(self) -> None:
        super().lock()
        self.restart("mild")

    def open(self, world: Surroundings) -> None:
        self.halted = False
        super().open(world)

    def halt(self, world: Surroundings) -> None:
        """Be gone without a trace, until it is opened again."""
        self.lock()
        self.ice, self.halted = {}, True
        world.alter(self.number, "mild")

    def busy(self, tick: int) -> bool:
        return bool(self.ice)

    def footholds(self) -> list[Rect]:
        return [] if self.shut else [self.box]

    def shape(self, layout: Layout, setting: Hashable) -> None:
        if setting == "mild" or (self.shut and setting is None) or not self._is_cold(layout):
            return
        layout.frosts[self.number] = self.box
        layout.jets[:] = [jet for jet in layout.jets if not self.box.colliderect(jet)]
        ledges = [*_runs(setting)] if isinstance(setting, frozenset) else []
        lids = [*self._lids(layout)]
        layout.planks += ledges + lids
        layout.slicks += ledges + lids
        layout.brittle += ledges

    def act(self, world: Surroundings) -> None:
        cold, was_cold = self.number in world.course.frosts, self.clip in ("cold", "freeze")
        if cold != was_cold:
            self.begin("freeze" if cold else "thaw", world)
        if self.ice:
            self.take(world, [c for c, at in self.ice.items() if not cold or _melts(c, at, world)])
        for drop in world.drops_in(self.box) if cold else ():
            if drop.frame >= CLEAR_OF_HIM:
                self._freeze(drop, world)
        for knight in world.knights_in(self.box) if cold else ():
            self._catch(knight, world)

    def rob(self, world: Surroundings, reach: Rect) -> bool:
        cells = [cell for cell in self.ice if reach.colliderect(box_of(cell))]
        self.take(world, cells)
        return bool(cells)

    def take(self, world: Surroundings, cells: list[Cell]) -> None:
        """Take away those of its cells, as the warmth or a thief does."""
        if cells:
            self._hold({c: at for c, at in self.ice.items() if c not in cells}, world)
            world.emit(Thawed(box_of(cells[len(cells) // 2]).midtop, tuple(cells)))

    def _freeze(self, drop: Actor, world: Surroundings) -> None:
        """The ledge lies along the foot of the drop's cell, so a level shot makes a bridge."""
        column, row = drop.box.centerx // TILE, drop.box.centery // TILE + 1
        falling = drop.vy > STEEP * abs(drop.vx)
        if falling and (over := world.knights_in(drop.box.move(0, -TILE))):
            row = -(-over[0].box.bottom // TILE)  # The first that is sure to catch him.
        if falling and (column, row) in self.ice:
            world.emit(WaterSplashed(drop.box.center))
            drop.kill()
        elif _is_clear((column, row), world):
            way = 0 if abs(drop.vy) > STEEP * abs(drop.vx) else sign(drop.vx)
            self._lay((column + way, row), drop.box.center, world)
            drop.kill()

    def _catch(self, knight: Knight, world: Surroundings) -> None:
        """A slide could fall out of it between two drops, and a landing must not be luck."""
        x, y = knight.feet
        column, row = x // TILE, self.box.bottom // TILE
        spraying = knight.sliding and knight.reload and abs(knight.aim[1]) < HOVER_AIM
        leaving = not knight.on_ground and knight.vy >= 0 and 0 <= self.box.bottom - y <= MAX_FALL
        if spraying and leaving and _is_clear((column, row), world):
            self._lay((column + knight.facing, row), knight.feet, world)

    def _lay(self, middle: Cell, at: Point, world: Surroundings) -> None:
        first, row = middle[0] - LEDGE // 2, middle[1]
        fresh = [
            (each, row)
            for each in range(first, first + LEDGE)
            if self.box.left <= each * TILE < self.box.right
            and world.terrain.cell(each, row) == AIR
        ]
        self._hold({**self.ice, **dict.fromkeys(fresh, world.tick + self.lasts)}, world)
        world.emit(Froze(at))

    def _hold(self, ice: Mapping[Cell, int], world: Surroundings) -> None:
        self.ice = ice
        world.alter(self.number, frozenset(ice) if ice or self.opened else None)

    def _is_cold(self, layout: Layout) -> bool:
        if "valve" not in self.linked:
            return True
        turn = layout.settings.get(self.linked["valve"])
        return (isinstance(turn, float) and turn > 0.5) == bool(self.setting("turned"))

    def _lids(self, layout: Layout) -> Iterator[Rect]:
        for water in layout.basins.values():
            surface = Rect(water.x, water.top // TILE * TILE, water.width, TILE)
            if water.height and (over := surface.clip(self.box.inflate(0, 2))):
                yield surface.move_to(x=over.x, width=over.width)


def _is_clear(cell: Cell, world: Surroundings) -> bool:
    return all(world.terrain.cell(cell[0], cell[1] + down) == AIR for down in (-1, 0, 1))


def _melts(cell: Cell, at: int, world: Surroundings) -> bool:
    return world.tick >= at or bool(box_of(cell).collidedict(world.course.steams, True))


def box_of(cell: Cell) -> Rect:
    return Rect(cell[0] * TILE, cell[1] * TILE, TILE, TILE)


def _runs(cells: frozenset[Cell]) -> Iterator[Rect]:
    for column, row in sorted(cells):
        if (column - 1, row) not in cells:
            run = box_of((column, row))
            while (run.right // TILE, row) in cells:
                run.width += TILE
            yield run
