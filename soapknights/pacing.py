"""Sixty ticks a second, whatever the frames do. pygame's own Clock runs at 61.8."""

from soapknights.world.tuning import TICKS_PER_SECOND

_MOST_CATCH_UP = 4  # ticks in one frame; any longer gap is a stall, and that time is let go
_EARLY = 0.1  # of a tick: a frame that wakes a hair early still counts


class Pacer:
    def __init__(self, now: float) -> None:
        self.deadline = now  # when the next tick is due

    def ticks_due(self, now: float, speed: float = 1) -> int:
        period = 1 / (TICKS_PER_SECOND * speed)
        due = max(int((now - self.deadline) / period + 1 + _EARLY), 0)
        if due > _MOST_CATCH_UP:
            self.deadline = now + period
            return 1
        self.deadline += due * period
        return due
