"""Lets a game save when its terminal is closed, or when it is told to end."""

import signal
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, Self

# Windows has no SIGHUP, and sends SIGBREAK when a console closes.
_SIGNALS = [each for each in signal.Signals if each.name in ("SIGHUP", "SIGTERM", "SIGBREAK")]


class Hangups:
    """Inside it, such a signal is held back until `allowed`, and is then a `SystemExit`."""

    def __init__(self) -> None:
        self._allowed = False
        self._heard = 0
        self._before: dict[int, Any] = {}

    def __enter__(self) -> Self:
        for number in _SIGNALS:
            if signal.getsignal(number) is not signal.SIG_IGN:  # as under nohup
                self._before[number] = signal.signal(number, self._hear)
        return self

    def __exit__(self, *_error: object) -> None:
        for number, handler in self._before.items():
            signal.signal(number, handler)
        self._obey()

    @contextmanager
    def allowed(self) -> Iterator[None]:
        self._allowed = True
        try:
            self._obey()
            yield
        finally:
            self._allowed = False

    def _hear(self, number: int, _frame: object) -> None:
        self._heard = number
        if self._allowed:
            self._obey()

    def _obey(self) -> None:
        if self._heard:
            self._allowed = False  # A shell passes on a second hangup, which must spoil no save.
            raise SystemExit(128 + self._heard)
