"""One of the Queen's chests in the field, and the slime who may be carrying it."""

from soapknights.quest.caches import Cache
from soapknights.world.actor import Actor
from soapknights.world.enemies.enemy import BOWLED_LIFT
from soapknights.world.enemies.patrol_slime import PatrolSlime
from soapknights.world.geometry import Point, distance
from soapknights.world.surroundings import Surroundings
from soapknights.world.terrain import TILE

_BEAT, _SIGHT = 2 * TILE, 5 * TILE
_TRUDGE, _SCURRY = 0.35, 0.8
_GIGGLE_TICKS = 24
_CHEST_LIFT = 5.6  # more than the slime's, so that it lands last


class Porter(Actor):
    """Paces about its spot. It harms nobody, and only a slide harms it."""

    size = PatrolSlime.size
    clips = PatrolSlime.clips
    facing = -1
    tickled = False  # by a sword, at any time

    def __init__(self, home: Point) -> None:
        super().__init__(home)
        self._home = home[0]

    @property
    def upright(self) -> bool:
        return self.clip not in ("bowled", "death")

    @property
    def gone(self) -> bool:
        return self.clip == "death" and self.frame >= PatrolSlime.death_ticks

    def act(self, world: Surroundings) -> None:
        self.frame += 1
        if self.upright:
            self._carry_on(world)
        self.fall(world.terrain)
        if self.clip == "bowled" and self.frame and self.on_ground:
            self.play("death")

    def _carry_on(self, world: Surroundings) -> None:
        leader = world.quarry(self.box)
        if leader.sliding and leader.box.colliderect(self.box):
            self.vy = -BOWLED_LIFT
            self.play("bowled")
        elif leader.blade and leader.blade.colliderect(self.box):
            self.tickled = True
            self.play("hurt")
        elif self.clip != "hurt" or self.frame >= _GIGGLE_TICKS:
            sees = distance(self.feet, leader.feet) < _SIGHT
            self.play("near" if sees else "idle")
            strayed = (self.feet[0] - self._home) * self.facing
            if strayed >= _BEAT or self.at_ledge(world.terrain, self.facing):
                self.facing = -self.facing
            self.move_x(world.terrain, self.facing * (_SCURRY if sees else _TRUDGE))


class Chest(Actor):
    """It opens at a touch. One that is carried bursts open where it lands."""

    size = (28, 24)
    clips = ("shut", "open")

    def __init__(self, cache: Cache, feet: Point, found: bool) -> None:
        super().__init__(feet)
        self.cache = cache
        self.porter = Porter(feet) if cache.carried and not found else None
        self.found_before = found
        if found:
            self.play("open")
        self._ride()

    @property
    def shut(self) -> bool:
        return self.clip == "shut"

    def act(self, world: Surroundings) -> None:
        self.frame += 1
        if not self.porter:
            if self.box.colliderect(world.quarry(self.box).box):
                self.play("open")
            return
        was_carried = self.porter.upright
        self.porter.act(world)
        if self.porter.upright:
            self._ride()
        elif was_carried:
            self.vy = -_CHEST_LIFT
        elif self.shut:
            self.fall(world.terrain)
            if self.on_ground:
                self.play("open")

    def _ride(self) -> None:
        if self.porter:
            self.box.midbottom = self.porter.box.midtop
