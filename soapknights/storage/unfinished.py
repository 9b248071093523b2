"""The levels that were left in the middle, for Continue. docs/formats.md describes the file."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

from soapknights.storage import files
from soapknights.storage.document import Change, Data, Document
from soapknights.storage.files import expect
from soapknights.storage.records import Splits, read_splits, read_ticks

VERSION = 1
_MOST_KEPT = 8


@dataclass(frozen=True)
class Unfinished:
    level: str  # a shipped level's id, or a map's place
    run_ticks: int | None = None  # on the whole run's clock, if it is part of one
    run_assisted: bool = False
    fingerprint: str = ""
    legs: tuple[Data, ...] = ()  # the inputs from one save to the next; none at a level's start
    outline: str = ""  # of the world that they lead to
    run_trial: str = ""
    run_paired: bool = False
    run_splits: Splits = field(default_factory=dict)


class UnfinishedFile:
    """It is written in play, so another thread waits for the disk."""

    def __init__(self, folder: Path, tell: Callable[[str], None]) -> None:
        # In a folder of its own, so that no other save ever waits for its lock.
        path = folder / "unfinished" / "unfinished.json"
        self._document = Document(path, "soapknights-unfinished", VERSION, _check, tell)
        self._document.load()
        self._scribe = ThreadPoolExecutor(max_workers=1)
        self._writing: list[Future[None]] = []

    def newest_first(self) -> list[Unfinished]:
        self.flush()
        return _read_all(self._document.data)

    def keep(self, unfinished: Unfinished) -> None:
        def change(data: Data) -> None:
            stored = asdict(unfinished) | {"legs": list(unfinished.legs)}
            data["levels"] = [stored, *_without(data, unfinished.level)][:_MOST_KEPT]

        self._write(change)

    def forget(self, level: str) -> None:
        if any(each.level == level for each in self.newest_first()):
            self._write(lambda data: data.update(levels=_without(data, level)))

    def set_aside(self, level: str) -> None:
        """Forget one that cannot be played again, and keep a copy of the file as it was."""
        self.flush()
        with suppress(OSError):
            files.set_aside(self._document.path, "earlier")
        self.forget(level)

    def flush(self) -> None:
        """Wait until all is written. An unexpected error in the writing is raised here."""
        while self._writing:
            self._writing.pop(0).result()

    def save(self) -> None:
        """Try again to write what could not be written."""
        self.flush()
        self._document.save()

    def _write(self, change: Change) -> None:
        self._writing.append(self._scribe.submit(self._document.change, change))


def _without(data: Data, level: str) -> list[Data]:
    return [each for each in data.get("levels", []) if each["level"] != level]


def _check(data: Data) -> None:
    _read_all(data)


def _read_all(data: Data) -> list[Unfinished]:
    return [_read(each) for each in expect(data.get("levels", []), list, "its levels")]


def _read(stored: Any) -> Unfinished:
    ticks = expect(stored, dict, "a level").get("run_ticks")
    return Unfinished(
        expect(stored.get("level"), str, "a level's name"),
        None if ticks is None else read_ticks(ticks),
        expect(stored.get("run_assisted", False), bool, "run_assisted"),
        expect(stored.get("fingerprint", ""), str, "a fingerprint"),
        tuple(expect(leg, dict, "a leg") for leg in expect(stored.get("legs", []), list, "legs")),
        expect(stored.get("outline", ""), str, "an outline"),
        expect(stored.get("run_trial", ""), str, "run_trial"),
        expect(stored.get("run_paired", False), bool, "run_paired"),
        read_splits(stored.get("run_splits", {})),
    )
