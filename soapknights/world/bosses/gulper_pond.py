"""Old Gulper's pond: the pool that he lives in, and the valve that drains it."""

from dataclasses import dataclass
from typing import Self

from pygame import Rect

from soapknights.world.geometry import Point, distance
from soapknights.world.surroundings import Surroundings
from soapknights.world.toys.pool import Pool
from soapknights.world.toys.valve import Valve


@dataclass(frozen=True)
class Pond:
    pool: int
    tap: int
    tap_at: Point
    left: int
    right: int
    brim: int  # the height of its water when it is full
    bed: int  # and when it is drained

    @classmethod
    def nearest(cls, to: Point, world: Surroundings) -> Self | None:
        """Of the pools that a valve drains."""
        pools = [
            pool
            for pool in map(world.thing, world.course.basins)
            if isinstance(pool, Pool) and "valve" in pool.linked
            if pool.filled(1).top > pool.filled(0).top
        ]
        if not pools:
            return None
        pool = min(pools, key=lambda each: distance(to, Rect(to, (0, 0)).clamp(each.box).topleft))
        full, drained, tap = pool.filled(0), pool.filled(1), pool.linked["valve"]
        tap_at = world.thing(tap).box.center
        return cls(pool.number, tap, tap_at, full.left, full.right, full.top, drained.top)

    @property
    def box(self) -> Rect:
        return Rect(self.left, self.brim, self.right - self.left, self.bed - self.brim)

    def bank(self, way: int) -> int:
        return self.right if way > 0 else self.left

    def surface(self, world: Surroundings) -> int:
        return world.course.basins[self.pool].top

    def valve(self, world: Surroundings) -> Valve:
        valve = world.thing(self.tap)
        assert isinstance(valve, Valve)
        return valve

    def hold(self, world: Surroundings) -> None:
        """Have it fill, and keep its valve from turning."""
        valve = self.valve(world)
        valve.shut = True
        if valve.winding.goal:
            valve.turn(world)
        elif not valve.busy(world.tick):
            valve.play("stuck")

    def let_go(self, world: Surroundings) -> None:
        valve = self.valve(world)
        valve.shut = False
        valve.begin(valve.opening, world)

    def freshen(self, world: Surroundings) -> None:
        """Have it fill with clean water."""
        pool, valve = world.thing(self.pool), self.valve(world)
        if isinstance(pool, Pool) and pool.murky:
            pool.open(world)
        if valve.winding.goal:
            valve.turn(world)
