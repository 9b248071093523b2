"""What the player has achieved. A level is asked for by a Level's name: an id, or a map's path."""

from collections.abc import Callable
from pathlib import Path

from soapknights.packs import Pack
from soapknights.storage.arena import ArenaBests, check_arena
from soapknights.storage.document import Data, Document
from soapknights.storage.files import expect
from soapknights.storage.level_keys import LevelKeys, check_maps
from soapknights.storage.migration import from_version_1
from soapknights.storage.records import (
    KINDS,
    Record,
    Splits,
    Way,
    add_record,
    ghost_path,
    read_record,
    read_splits,
    read_ticks,
)

VERSION = 2


class Progress:
    def __init__(self, folder: Path, tell: Callable[[str], None]) -> None:
        self._folder = folder
        self._was_older = False
        self._document = Document(
            folder / "progress.json", "soapknights-progress", VERSION, self._accept, tell
        )
        self._document.load()
        self.arena = ArenaBests(self._document)
        self.keys = LevelKeys(folder, self._document)
        if self._was_older:
            self.keys.look_for_every_map()

    @property
    def resume_at(self) -> str | None:
        """The shipped level that Continue starts, if none is unfinished."""
        level: str | None = self._document.data.get("continue")
        return level

    @property
    def washed(self) -> list[str]:
        """The ids of the shipped levels whose wave has rolled over the map of the river."""
        levels: list[str] = self._document.data.get("washed", [])
        return levels

    def record(self, level: str, way: Way) -> Record | None:
        key = self.keys.key_of(level)
        stored = self._document.data.get("levels", {}).get(key, {}).get(KINDS[way])
        return None if stored is None else read_record(stored)

    def records(self, level: str) -> dict[Way, Record]:
        return {way: record for way in Way if (record := self.record(level, way))}

    def wins(self, pack: Pack) -> dict[str, int]:
        """The id of each level won, in any way, and how many ducks it has given."""
        return {
            stage.id: len({duck for each in records.values() for duck in each.ducks})
            for stage in pack.stages
            if (records := self.records(stage.name))
        }

    def best_run(self, way: Way) -> int | None:
        """The ticks of the quickest whole run of the levels that Play runs."""
        ticks: int | None = self._document.data.get("campaign", {}).get(KINDS[way])
        return ticks

    def best_splits(self, trial: str, way: Way) -> Splits:
        """Those of its quickest run. There are none until it has been finished."""
        return dict(self._document.data.get("trials", {}).get(trial, {}).get(KINDS[way], {}))

    def replay_path(self, level: str, way: Way) -> Path:
        return ghost_path(self._folder, self.keys.key_of(level), way)

    def save(self) -> None:
        """Try again to write what could not be written."""
        self._document.save()

    def set_resume_at(self, level: str | None) -> None:
        if level != self.resume_at:
            self._document.change(lambda data: data.update({"continue": level}))

    def add_washed(self, levels: list[str]) -> None:
        if levels:
            self._document.change(
                lambda data: data.update(washed=sorted({*data.get("washed", []), *levels}))
            )

    def add(self, level: str, way: Way, record: Record) -> None:
        key = self.keys.key_of(level)
        maps = self.keys.entry_for(key, level)

        def change(data: Data) -> None:
            add_record(data, key, KINDS[way], record)
            if maps:
                data.setdefault("maps", {}).setdefault(key, {}).update(maps)

        self._document.change(change)

    def add_run(self, way: Way, ticks: int) -> None:
        def change(data: Data) -> None:
            runs = data.setdefault("campaign", {})
            runs[KINDS[way]] = min(runs.get(KINDS[way], ticks), ticks)

        self._document.change(change)

    def add_splits(self, trial: str, way: Way, splits: Splits) -> None:
        """A run of other levels, from before the trial changed, always gives way."""

        def change(data: Data) -> None:
            bests = data.setdefault("trials", {}).setdefault(trial, {})
            best = bests.get(KINDS[way], {})
            if best.keys() != splits.keys() or max(splits.values()) < max(best.values()):
                bests[KINDS[way]] = dict(splits)

        self._document.change(change)

    def _accept(self, data: Data) -> None:
        """Check what has been read, and bring it up to this version."""
        _check(data)
        if data.get("version", 1) < VERSION:
            self._was_older = True
            from_version_1(data)


def _check(data: Data) -> None:
    check_arena(data)
    for level in expect(data.get("washed", []), list, "washed"):
        expect(level, str, "a washed level")
    check_maps(data)
    if data.get("continue") is not None:
        expect(data["continue"], str, "continue")
    for kind, ticks in expect(data.get("campaign", {}), dict, "campaign").items():
        if kind in KINDS:
            read_ticks(ticks)
    for bests in expect(data.get("trials", {}), dict, "trials").values():
        for kind in KINDS:
            read_splits(expect(bests, dict, "a trial").get(kind, {}))
    for records in expect(data.get("levels", {}), dict, "levels").values():
        for kind in KINDS:
            if kind in expect(records, dict, "a level's records"):
                read_record(records[kind])
