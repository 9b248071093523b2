"""Work that is too long for one frame, and that no screen waits for."""

from collections import deque
from collections.abc import Iterator
from itertools import islice

_STEPS_A_TICK = 40


class Chores:
    def __init__(self) -> None:
        self._waiting: deque[Iterator[object]] = deque()

    def add(self, steps: Iterator[object]) -> None:
        """Each step should be about as much work as a tick of the rules."""
        self._waiting.append(steps)

    def update(self) -> None:
        if self._waiting and len([*islice(self._waiting[0], _STEPS_A_TICK)]) < _STEPS_A_TICK:
            self._waiting.popleft()

    def finish(self) -> None:
        while self._waiting:
            self.update()
