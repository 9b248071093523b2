"""Work that is too long for one frame."""

from collections import deque
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor


class Background:
    """One job at a time, in order. Until the loop has `begun`, each is done at once."""

    def __init__(self) -> None:
        self.begun = False
        self._worker = ThreadPoolExecutor(max_workers=1)
        self._jobs: deque[Future[object]] = deque()

    @property
    def busy(self) -> bool:
        return bool(self._jobs)

    def add(self, job: Callable[[], object]) -> None:
        if self.begun:
            self._jobs.append(self._worker.submit(job))
        else:
            job()

    def update(self) -> None:
        """An unexpected error in a job is raised here."""
        while self._jobs and self._jobs[0].done():
            self._jobs.popleft().result()

    def finish(self) -> None:
        while self._jobs:
            self._jobs.popleft().result()
