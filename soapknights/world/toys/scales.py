"""Two buckets on a beam."""

from collections.abc import Hashable

from pygame import Rect

from soapknights.world.advice import Advice
from soapknights.world.course import Layout
from soapknights.world.events import WaterSplashed, Weapon
from soapknights.world.geometry import Point
from soapknights.world.level import Placement, Property
from soapknights.world.surroundings import Surroundings
from soapknights.world.terrain import TILE
from soapknights.world.thing import OPENS, Openable, Strikable, placeable
from soapknights.world.winding import Winch, Winding

BUCKET = (3 * TILE, TILE)
HEADROOM = 3 * TILE  # between the beam and a bucket at its highest
CATCH = 40  # how high over an empty bucket water still falls into it
DROPS = 8  # to take it from one end of its travel to the other
SPEED = 1.5


@placeable
class Scales(Openable, Strikable):
    """A bucket at each end of its rectangle, to stand on. Fill one, and the other rises.

    They stay as they are left. Scales that something names are chained until they are opened.
    """

    size = (10 * TILE, 8 * TILE)
    stretches = pliable = True
    clips = ("idle", "tilt", "stuck", "freed")
    voiced = ("tilt", "freed")
    opening = "freed"
    properties = (
        Property("tilt", float, 0.0, "How it starts: -1 is left down, 1 is right down.", -1, 1),
        OPENS,
    )

    def __init__(self, placement: Placement, number: int) -> None:
        super().__init__(placement, number)
        width, height = self.box.size
        self.resize((max(width, 2 * BUCKET[0] + TILE), max(height, HEADROOM + BUCKET[1] + TILE)))
        self.travel = self.box.height - HEADROOM - BUCKET[1]
        share = (self.setting("tilt") + 1) / 2
        # Its share is how far the right bucket is down.
        self.first = self.winding = Winding(share, share, SPEED / self.travel)
        self._share, self.buckets = share, self._buckets_at(0)
        self._around = self.box.inflate(2 * TILE, 2 * CATCH)
        self._manned = False, False

    def lock(self) -> None:
        super().lock()
        self.restart("stuck")

    def parts(self) -> list[Rect]:
        """One who stands in a bucket must be able to fire out of it."""
        return [
            bucket if manned else bucket.union(bucket.move(0, -CATCH))
            for bucket, manned in zip(self.buckets, self._manned, strict=True)
        ]

    def advice(self) -> Advice:
        return Advice.NOTHING if self.shut else Advice.SPRAY

    def stance(self, tick: int) -> Hashable:
        now = round(self.winding.at(tick) * DROPS), round(self.winding.goal * DROPS)
        return None if now == (round(self.first.goal * DROPS),) * 2 else now

    def busy(self, tick: int) -> bool:
        return self.winding.moving(tick)

    def spent(self, tick: int) -> bool:
        return self.winding.goal in (0, 1) and self.winding.goal != self.winding.at(tick)

    def footholds(self) -> list[Rect]:
        top = self.box.top + HEADROOM - TILE
        return [bucket.move_to(top=top, height=self.travel + TILE) for bucket in self.buckets]

    def shape(self, layout: Layout, setting: Hashable) -> None:
        winches = self._winches(setting if isinstance(setting, Winding) else self.first)
        layout.tracks[self.number], layout.tracks[~self.number] = winches

    def take_hit(
        self, world: Surroundings, damage: int, weapon: Weapon, at: Point, push: int
    ) -> None:
        if weapon is not Weapon.WATER:
            return
        world.emit(WaterSplashed(at))
        self._tip(1 if at[0] > self.box.centerx else -1, world)

    def _tip(self, way: int, world: Surroundings) -> None:
        poured = self.winding.toward(self.winding.goal + way / DROPS, world.tick)
        if not self.shut and poured.goal != self.winding.goal:
            self.winding = poured
            world.alter(self.number, poured)
            if self.clip != "tilt":
                self.begin("tilt", world)

    def act(self, world: Surroundings) -> None:
        if (share := self.winding.at(world.tick)) != self._share:
            self._share, self.buckets = share, self._buckets_at(world.tick)
        self._manned = False, False
        if world.knights_in(self._around):
            self._manned = _is_manned(self.buckets[0], world), _is_manned(self.buckets[1], world)
        if self._around.collidedict(world.course.basins, True) and not self.busy(world.tick):
            # A bucket floats, so water that rises over the lower one tips them back.
            sunk = [not world.course.above_water(each.move(0, -TILE // 2)) for each in self.buckets]
            self._tip(sunk[0] - sunk[1], world)
        if self.clip == "tilt" and not self.busy(world.tick):
            self.play("idle")

    def _winches(self, winding: Winding) -> tuple[Winch, Winch]:
        box, width, highest = self.box, BUCKET[0], self.box.top + HEADROOM
        return (
            Winch((box.left, highest + self.travel), width, (0, -self.travel), winding=winding),
            Winch((box.right - width, highest), width, (0, self.travel), winding=winding),
        )

    def _buckets_at(self, tick: int) -> tuple[Rect, Rect]:
        left, right = (Rect(each.position(tick), BUCKET) for each in self._winches(self.winding))
        return left, right


def _is_manned(bucket: Rect, world: Surroundings) -> bool:
    return bool(world.knights_in(bucket.union(bucket.move(0, -CATCH)).inflate(TILE, 0)))
