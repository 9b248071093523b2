"""The parts of a level that nothing can change: all that the knight's movement depends on."""

from __future__ import annotations

import math
from dataclasses import dataclass

from pygame import Rect

from soapknights.world import tuning
from soapknights.world.geometry import Point, distance
from soapknights.world.terrain import TILE, Terrain


@dataclass(frozen=True)
class Track:
    """A moving platform's path. Where it is depends on the tick alone."""

    start: Point  # of its top-left corner
    width: int
    travel: Point
    travel_ticks: int

    @classmethod
    def along(cls, box: Rect, tiles: tuple[float, float], speed: float) -> Track:
        travel = round(tiles[0] * TILE), round(tiles[1] * TILE)
        ticks = distance((0, 0), tiles) / speed * tuning.TICKS_PER_SECOND
        return cls(box.topleft, box.width, travel, max(math.ceil(ticks), 1))

    @property
    def period(self) -> int:
        return 2 * (self.travel_ticks + tuning.PLATFORM_REST)

    @property
    def sweep(self) -> Rect:
        """Everywhere that its top edge goes."""
        top = Rect(self.start, (self.width, 1))
        return top.union(top.move(self.travel))

    def position(self, tick: int) -> Point:
        (x, y), (across, down), ticks = self.start, self.travel, self.travel_ticks
        legs, elapsed = divmod(tick, ticks + tuning.PLATFORM_REST)
        moved = elapsed - tuning.PLATFORM_REST if elapsed > tuning.PLATFORM_REST else 0
        if legs % 2:
            moved = ticks - moved
        return x + across * moved // ticks, y + down * moved // ticks


class Course:
    def __init__(self, terrain: Terrain) -> None:
        self.terrain = terrain
        self.bubbles: list[Rect] = []
        self.pools: list[Rect] = []
        self.pool_damage: list[int] = []
        self.tracks: list[Track] = []
        self.sweeps: list[Rect] = []  # one a track, a little larger, to find those nearby quickly

    def add_track(self, track: Track) -> None:
        self.tracks.append(track)
        self.sweeps.append(track.sweep.inflate(2, 2 * TILE))
