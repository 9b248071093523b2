"""Movement that water drives: how far something is wound, as a function of the tick."""

from dataclasses import dataclass, replace
from typing import Self

from soapknights.world.geometry import Point, approach
from soapknights.world.tracks import Track


@dataclass(frozen=True)
class Winding:
    """A share from 0 to 1, on its way to a goal. Speeds are shares a tick."""

    start: float = 0
    goal: float = 0
    speed: float = 0
    began: int = 0
    hold: int = 0  # ticks from `began` until it sinks back, if it does
    sinking: float = 0

    def at(self, tick: int) -> float:
        if self.start == self.goal and not self.sinking:  # as most are, most of the time
            return self.goal
        age = tick - self.began if tick > self.began else 0
        if not self.sinking or age <= self.hold:
            return approach(self.start, self.goal, self.speed * age)
        highest = approach(self.start, self.goal, self.speed * self.hold)
        return max(highest - self.sinking * (age - self.hold), 0)

    def toward(self, goal: float, tick: int) -> Self:
        return replace(self, start=self.at(tick), goal=max(0, min(goal, 1)), began=tick)

    def moving(self, tick: int) -> bool:
        """Whether it has any more moving to do."""
        if self.sinking:
            return self.at(tick) > 0 or (tick <= self.began + self.hold and self.goal > 0)
        return self.at(tick) != self.goal


@dataclass(frozen=True)
class Winch(Track):
    """A platform that is as far along its travel as it has been wound."""

    winding: Winding = Winding()

    @property
    def period(self) -> int:
        return 1

    def position(self, tick: int) -> Point:
        (x, y), (across, down), share = self.start, self.travel, self.winding.at(tick)
        return x + round(across * share), y + round(down * share)
