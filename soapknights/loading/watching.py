"""Notices when a level's files are saved."""

from pathlib import Path

from soapknights.loading.error import LevelError
from soapknights.loading.levels import load_level, source_files
from soapknights.world.level import Level


class Watcher:
    def __init__(self, level: Level) -> None:
        self.problem: str | None = None  # what is wrong with the last save
        self._name = level.name
        self._files = source_files(level)
        self._seen = self._stamps()

    def poll(self) -> Level | None:
        """The level again, if it has been saved since the last call and loads."""
        stamps = self._stamps()
        if stamps == self._seen:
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
