"""Notices when a level's files are saved."""

from pathlib import Path

from soapknights.loading.error import LevelError
from soapknights.loading.levels import load_level, source_files
from soapknights.world.level import Level

_RETRY_POLLS = 8


class Watcher:
    def __init__(self, level: Level) -> None:
        self.problem: str | None = None  # what is wrong with the last save
        self._name = level.name
        self._polls = 0
        self._files = source_files(level)
        self._seen = self._stamps()

    def poll(self) -> Level | None:
        """The level again, if it has been saved since the last call and loads."""
        stamps = self._stamps()
        self._polls += 1
        # What mends a broken save may be a file that the last good one never named.
        retry = self.problem and self._polls % _RETRY_POLLS == 0
        if stamps == self._seen and not retry:
            return None
        self._seen = stamps
        try:
            level = load_level(self._name)
        except LevelError as error:
            self.problem = str(error)
            return None
        self.problem = None
        if (files := source_files(level)) != self._files:
            self._files = files
            self._seen = self._stamps()
        return level

    def _stamps(self) -> list[tuple[int, int] | None]:
        return [_stamp(path) for path in self._files]


def _stamp(path: Path) -> tuple[int, int] | None:
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_mtime_ns, status.st_size
