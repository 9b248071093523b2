"""The great coal that the Boiler sneezes out, which hangs in the hot air until it is batted."""

from dataclasses import dataclass

from pygame import Rect

from soapknights.world.geometry import Point

SIZE = (52, 48)  # to the sword, which is a good deal more than it looks
FLIGHT_TICKS = 42
_LOFT = 84  # how far over the stack its path is drawn to


@dataclass(frozen=True)
class Clinker:
    """It leaves the stack straight upward, and goes back into it straight downward."""

    stack: Point
    perch: Point
    since: int  # the tick at which it set off
    batted: bool = False

    def at(self, tick: float) -> Point:
        gone = max(0, min((tick - self.since) / FLIGHT_TICKS, 1))
        if self.batted:  # It is quick off the blade, hangs over the stack, and drops.
            swing = 2 * gone - 1
            out = 0.5 - swing * (0.3 + 0.2 * swing * swing)
        else:
            out = gone * (2 - gone)
        (x, y), (far_x, far_y) = self.stack, self.perch
        height = (1 - out) * (1 - out) * y + 2 * out * (1 - out) * (y - _LOFT) + out * out * far_y
        across = out * out * (3 - 2 * out) * out
        return round(x + (far_x - x) * across), round(height - out * (1 - out) * _dip(y, far_y))

    def box(self, tick: int) -> Rect:
        return Rect((0, 0), SIZE).move_to(center=self.at(tick))


def _dip(stack: int, perch: int) -> int:
    """From a low perch it must climb the more, to clear the rim."""
    return max(perch - stack, 0)
