"""The autopilot at work in the background, while the window stays alive."""

import sys
import threading
from concurrent.futures import CancelledError, Future

from soapknights.autopilot import Progress, solve
from soapknights.view.playback import Playback
from soapknights.world.level import Level
from soapknights.world.recording import record

# The window waits this long for its turn after each call into SDL. Python's own wait is 5 ms.
_TURN_SECONDS = 0.0002


class Solving:
    def __init__(self, level: Level) -> None:
        self.progress = Progress(0, 0)
        self._cancelled = False
        self._future: Future[Playback | None] = Future()
        sys.setswitchinterval(_TURN_SECONDS)
        threading.Thread(target=self._work, args=(level,), daemon=True).start()

    @property
    def done(self) -> bool:
        return self._future.done()

    def result(self) -> Playback | None:
        """Its winning run, or None if it found none. An error in the work is raised here."""
        return self._future.result()

    def cancel(self) -> None:
        self._cancelled = True

    def _report(self, progress: Progress) -> None:
        if self._cancelled:
            raise CancelledError
        self.progress = progress

    def _work(self, level: Level) -> None:
        try:
            outcome = solve(level, report=self._report)
            self._future.set_result(
                Playback(record(level, 0, outcome.controls), level) if outcome.won else None
            )
        except Exception as error:
            self._future.set_exception(error)
