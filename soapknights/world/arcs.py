"""A fish's leaps. They follow from the tick alone, so the course can hold them as steps."""

from dataclasses import dataclass
from functools import cached_property

from pygame import Rect

from soapknights.world.geometry import Point, box_on

SIZE = (26, 18)
_HEADROOM = 3  # times its own height, which it leaves him under a roof


@dataclass(frozen=True)
class Arc:
    """It leaps across its middle on one beat, and back on the next."""

    middle: Point  # on the surface
    height: int  # of its back, over the surface
    across: int  # to the right, on the first beat
    depth: int  # of its belly, between leaps
    beat: int
    flight: int
    first: int  # the tick of its first leap
    biting: bool = True

    @property
    def period(self) -> int:
        return 2 * self.beat

    @cached_property
    def sweep(self) -> Rect:
        """All that it passes through."""
        x, y = self.middle
        return box_on((x, y + self.depth), (abs(self.across) + SIZE[0], self.height + self.depth))

    @property
    def headroom(self) -> Rect:
        """The air over its highest point that he needs, to bounce on it."""
        x, y = self.middle
        return box_on((x, y), (SIZE[0], self.height + _HEADROOM * SIZE[1]))

    def since(self, tick: int) -> int:
        """Ticks since it last left the water."""
        return (tick - self.first) % self.beat

    def aloft(self, tick: int) -> bool:
        return self.since(tick) < self.flight

    def way(self, tick: int) -> int:
        """Of the leap that it last began."""
        back = (tick - self.first) // self.beat % 2
        return -1 if back != (self.across < 0) else 1

    def box(self, tick: int) -> Rect:
        share = min(2 * self.since(tick) / self.flight - 1, 1)  # from -1 to 1
        x, y = self.middle
        top = y - self.height + SIZE[1]
        # A cube, so that it hangs at the top for long enough to be landed on.
        drop = (y + self.depth - top) * abs(share) * share * share
        along = self.way(tick) * share * abs(self.across) / 2
        return box_on((x + round(along), top + round(drop)), SIZE)


def steps(arcs: dict[int, Arc], tick: int) -> dict[int, Rect]:
    """Where those are that are out of the water."""
    return {number: arc.box(tick) for number, arc in arcs.items() if arc.aloft(tick)}
