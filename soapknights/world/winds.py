"""When and how a gust blows. It follows from the tick alone, so the course can hold it."""

from dataclasses import dataclass

from pygame import Rect

from soapknights.world.geometry import Vector

RISING_TICKS = 20  # in which it gets up, and dies down


@dataclass(frozen=True)
class Wind:
    box: Rect
    velocity: Vector
    blows: int  # ticks
    rests: int  # with none, it never stops
    first: int  # a tick at which it gets up

    @property
    def period(self) -> int:
        return self.blows + self.rests if self.rests else 1

    def strength(self, tick: int) -> float:
        """From 0 to 1."""
        if not self.rests:
            return 1
        since = (tick - self.first) % self.period
        return max(0, min(since, self.blows - since, RISING_TICKS)) / RISING_TICKS
