"""The runaway laundry cart."""

from collections.abc import Mapping
from typing import ClassVar

from pygame import Rect

from soapknights.world.surroundings import Surroundings
from soapknights.world.terrain import AIR, TILE, Terrain
from soapknights.world.thing import placeable
from soapknights.world.toys.pursuer import Pursuer, Stage

FLINGS_UP, FLINGS_DOWN = 15 * TILE, 8 * TILE  # how far from its wheels its wet washing flies
TILT = 0.2  # the slope at which it is drawn nose up or nose down
LAND_TICKS = 9
CRASH_TICKS = 66


@placeable
class Cart(Pursuer):
    """Its polyline is where its wheels go. It stops only where there is ground under them."""

    size = (72, 62)
    clips = ("idle", "warn", "run", "rear", "dive", "land", "gloat", "wait", "crash", "wreck")
    voiced = ("warn", "land", "gloat", "crash")
    quakes: ClassVar[Mapping[str, int]] = {"land": 1, "crash": 6}
    alarms: ClassVar[Mapping[str, int]] = {"warn": 104}

    @property
    def swath(self) -> Rect:
        box = self.box
        return Rect(box.x, box.bottom - FLINGS_UP, box.width, FLINGS_UP + FLINGS_DOWN)

    def can_stand(self, terrain: Terrain, headway: float) -> bool:
        x, y = self.road.point(headway)
        rows = range(y // TILE, y // TILE + 2)
        ground = any(terrain.cell(x // TILE, row) != AIR for row in rows)
        return ground and abs(self.road.fall(headway)) < TILT

    def act(self, world: Surroundings) -> None:
        super().act(world)
        if self.stage is Stage.RUN:
            self._tilt(world)
        elif self.clip == "crash" and self.frame >= CRASH_TICKS:
            self.play("wreck")

    def _tilt(self, world: Surroundings) -> None:
        fall = self.road.fall(self.headway)
        if abs(fall) >= TILT:
            self.play("dive" if fall > 0 else "rear")
        elif self.clip == "dive":
            self.begin("land", world)
        elif self.clip != "land" or self.frame >= LAND_TICKS:
            self.play("run")
