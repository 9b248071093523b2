"""Taking turns on the clock, and what comes of it."""

import statistics
import time
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

_TURN = 30  # calls in a row: half a second of play


@dataclass(frozen=True)
class Timing:
    """Milliseconds."""

    median: float
    p99: float
    mean: float
    worst: float

    @classmethod
    def of(cls, times: Sequence[float]) -> "Timing":
        ordered = sorted(times)
        p99 = ordered[len(ordered) * 99 // 100]
        return cls(statistics.median(ordered), p99, statistics.fmean(ordered), ordered[-1])


@dataclass(frozen=True)
class Figure:
    what: str
    value: float
    unit: str = "x"
    least: float | None = None
    most: float | None = None

    @property
    def met(self) -> bool | None:
        """None if it has no target."""
        if self.least is not None:
            return self.value >= self.least
        return None if self.most is None else self.value <= self.most


@dataclass(frozen=True)
class Result:
    timings: Mapping[str, Timing]
    figures: Sequence[Figure]


def race(
    contenders: Mapping[str, Callable[[int], object]],
    calls: int,
    turn: int = _TURN,
    clock: Callable[[], float] = time.thread_time,
    before: Callable[[str], None] = lambda _: None,
) -> dict[str, list[float]]:
    """Call each with 0, 1, 2 and so on, and return the milliseconds that each call took.

    They take turns, in an order that rotates, so that a busy spell falls on all of them alike.
    `before` is given a contender's name ahead of each call, off the clock.
    """
    times: dict[str, list[float]] = {name: [] for name in contenders}
    order = list(contenders)
    for first in range(0, calls, turn):
        for name in order:
            contender = contenders[name]
            for number in range(first, min(first + turn, calls)):
                before(name)
                began = clock()
                contender(number)
                times[name].append((clock() - began) * 1000)
        order.append(order.pop(0))
    return times


def summarise(times: Mapping[str, Sequence[float]]) -> dict[str, Timing]:
    return {name: Timing.of(each) for name, each in times.items()}
