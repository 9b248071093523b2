"""Which columns of the map are clean, and the wave that is washing more."""

from collections.abc import Iterable

_WAIT_TICKS = 30  # for the screen's wipe to finish
_SPEED = 2  # pixels a tick
_EBB = 36  # the last pixels, over which the wave dies down
_LONGEST_TICKS = 240  # many wins at once make a quicker wave


class Tide:
    def __init__(self, washed: Iterable[range], to_wash: Iterable[range]) -> None:
        self.clean = _joined(washed)
        self._to_wash = _joined(to_wash)
        self._speed = max(_SPEED, sum(map(len, self._to_wash)) // _LONGEST_TICKS)
        self._wait = _WAIT_TICKS

    @property
    def front(self) -> int | None:
        """Where the wave is, until it has finished."""
        return self._to_wash[0].start if self._to_wash else None

    @property
    def rolling(self) -> bool:
        return bool(self._to_wash) and not self._wait

    @property
    def swell(self) -> float:
        """From 1 in full flood to 0 at rest."""
        return min(len(self._to_wash[0]) / _EBB, 1) if self.rolling else 0

    def update(self) -> None:
        if self._wait:
            self._wait -= 1
        elif self._to_wash:
            columns = self._to_wash.pop(0)
            self.clean = _joined([*self.clean, columns[: self._speed]])
            self._to_wash = _joined([columns[self._speed :], *self._to_wash])


def _joined(spans: Iterable[range]) -> list[range]:
    joined: list[range] = []
    for span in sorted(filter(None, spans), key=lambda span: span.start):
        if joined and joined[-1].stop == span.start:
            joined[-1] = range(joined[-1].start, span.stop)
        else:
            joined.append(span)
    return joined
