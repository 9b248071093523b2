"""A blown bubble's flight, for as long as nothing turns it."""

from dataclasses import dataclass

from pygame import Rect

from soapknights.world.geometry import Point, Vector

SIZE = (36, 32)


@dataclass(frozen=True)
class Waft:
    centre: Point
    velocity: Vector
    began: int  # the tick at which it was there
    blown: int
    bursts: int

    def box(self, tick: int) -> Rect:
        (x, y), (across, down), ticks = self.centre, self.velocity, tick - self.began
        return Rect((0, 0), SIZE).move_to(
            center=(x + round(across * ticks), y + round(down * ticks))
        )
