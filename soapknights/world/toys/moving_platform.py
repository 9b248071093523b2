"""Lifts and ferries."""

import math
from collections.abc import Hashable
from dataclasses import replace
from itertools import pairwise

from pygame import Rect

from soapknights.world.course import Layout
from soapknights.world.geometry import distance
from soapknights.world.level import Placement, Property
from soapknights.world.surroundings import Surroundings
from soapknights.world.terrain import TILE
from soapknights.world.thing import OPENS, Windable, placeable
from soapknights.world.tracks import REST, Track
from soapknights.world.trails import Trail
from soapknights.world.tuning import TICKS_PER_SECOND
from soapknights.world.winding import Winch, Winding


@placeable
class MovingPlatform(Windable):
    """Carries the knight to and fro. One that something names waits to be opened, or wound.

    With a `path`, the middle of its deck follows that.
    """

    size = (3 * TILE, 8)
    stretches = tracked = True
    clips = ("idle", "stuck", "starting")
    voiced = ("starting",)
    opening = "starting"
    properties = (
        Property("dx", float, 4.0, "Tiles that it travels to the right.", -1000, 1000),
        Property("dy", float, 0.0, "Tiles that it travels down.", -1000, 1000),
        Property("speed", float, 3.0, "Tiles a second.", 0.1, 20),
        OPENS,
    )

    def __init__(self, placement: Placement, number: int) -> None:
        super().__init__(placement, number)
        self.resize((max(self.box.width, TILE), self.box.height))
        self._start = self.box.copy()
        self._length = sum(distance(*leg) for leg in pairwise(placement.path))

    def lock(self) -> None:
        super().lock()
        self.restart("stuck")

    def act(self, world: Surroundings) -> None:
        if self.clip == "starting":
            self.play("idle")

    @property
    def highest(self) -> int:
        """That its deck gets."""
        return self._track(0).sweep.top

    @property
    def haul(self) -> tuple[float, float]:
        length = self._length or distance((0, 0), self.vector()) * TILE
        return length, self.setting("speed") * TILE / TICKS_PER_SECOND

    def footholds(self) -> list[Rect]:
        """One that is wound has no round of its own to show where it goes."""
        track = self._track(0)
        ticks = range(REST, REST + track.travel_ticks + 1) if self.wound else ()
        return [Rect(track.position(tick), (track.width, 1)).move(0, -1) for tick in ticks]

    def crank(self, world: Surroundings, ticks: int, hold: int, sink: float) -> None:
        super().crank(world, ticks, hold, sink)
        world.alter(self.number, self.winding)

    def open(self, world: Surroundings) -> None:
        super().open(world)
        if share := self.winding.at(world.tick):  # It sets off from where it was wound to.
            world.alter(self.number, world.tick - REST - round(share * self._track(0).travel_ticks))

    def shape(self, layout: Layout, setting: Hashable) -> None:
        track = self._track(setting if isinstance(setting, int) else 0)
        if self.wound and not isinstance(setting, int):
            winding = setting if isinstance(setting, Winding) else self.winding
            if isinstance(track, Trail):
                track = replace(track, winding=winding)
            else:
                track = Winch(track.start, track.width, track.travel, winding=winding)
        elif self.shut and setting is None:
            track = Track(track.start, track.width)
        layout.tracks[self.number] = track

    def _track(self, began: int) -> Track:
        start, bends = self._start, self.placement.path
        if not bends:
            return Track.along(start, self.vector(), self.setting("speed"), began)
        length, speed = self.haul
        ticks = math.ceil(length / speed)
        return Trail(start.topleft, start.width, bends[-1], ticks, began, bends=bends)
