"""Sixty ticks a second, whatever the frames do. pygame's own Clock runs at 61.8."""

from collections import deque

from soapknights.world.tuning import TICKS_PER_SECOND

_MOST_CATCH_UP = 4  # ticks in one frame; any longer gap is a stall, and that time is let go
_EARLY = 0.1  # of a tick: a frame that wakes a hair early still counts
_FASTEST = 1 / 360  # seconds from frame to frame, in case a display holds nothing back
_FRAMES_JUDGED = 60
_TRUST = 0.03  # the share of the clock's disagreement with the display that is taken up in a frame


class Pacer:
    """It sleeps from tick to tick, unless the display paces the frames."""

    def __init__(self, now: float) -> None:
        self.deadline = now  # when the next tick is due
        self.wake = now  # and the next frame
        self.share = 1.0  # how much of the last tick's move this frame should show
        self._last = self._shown = now
        self._gaps: deque[float] = deque(maxlen=_FRAMES_JUDGED)

    def ticks_due(self, now: float, speed: float = 1, vsync: bool = False) -> int:
        period, shown = 1 / (TICKS_PER_SECOND * speed), self._when_shown(now)
        time, early = (shown, 0.0) if vsync else (now, _EARLY)
        due = max(int((time - self.deadline) / period + 1 + early), 0)
        if due > _MOST_CATCH_UP:
            self.deadline, due = time + period, 1
        else:
            self.deadline += due * period
        self.share = min(max(1 - (self.deadline - time) / period, 0), 1) if vsync else 1
        self.wake = now + _FASTEST if vsync else self.deadline
        return due

    def _when_shown(self, now: float) -> float:
        """The loop wakes unevenly, but frames are seen a whole number of refreshes apart."""
        gap, self._last = now - self._last, now
        self._gaps.append(gap)
        odd = len(self._gaps) // 4
        usual = sorted(self._gaps)[odd : len(self._gaps) - odd]
        refresh = max(sum(usual) / len(usual), _FASTEST)
        self._shown += max(round(gap / refresh), 1) * refresh
        self._shown += (now - self._shown) * _TRUST
        return self._shown
