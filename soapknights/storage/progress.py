"""What the player has achieved. A record only ever gets better."""

import hashlib
import re
from collections.abc import Callable
from dataclasses import asdict, dataclass
from pathlib import Path, PurePath
from typing import Any

from soapknights.packs import Pack
from soapknights.storage.arena import ArenaBests, check_arena
from soapknights.storage.document import Data, Document
from soapknights.storage.files import DamagedError, expect

VERSION = 1
MEDALS = ("", "bronze", "silver", "gold")
_KINDS = ("plain", "assisted")


@dataclass(frozen=True)
class Record:
    """The best of every finished run of one level."""

    best_ticks: int
    medal: str = ""  # kept as won, so that new medal times never take one away
    ducks: tuple[int, ...] = ()  # counted in the map's order, from 0
    no_damage: bool = False

    def merged(self, other: "Record") -> "Record":
        return Record(
            min(self.best_ticks, other.best_ticks),
            max(self.medal, other.medal, key=MEDALS.index),
            tuple(sorted({*self.ducks, *other.ducks})),
            self.no_damage or other.no_damage,
        )


class Progress:
    def __init__(self, folder: Path, tell: Callable[[str], None]) -> None:
        self._folder = folder
        self._document = Document(
            folder / "progress.json", "soapknights-progress", VERSION, _check, tell
        )
        self._document.load()
        self.arena = ArenaBests(self._document)

    @property
    def resume_at(self) -> str | None:
        """The campaign level that Continue starts."""
        level: str | None = self._document.data.get("continue")
        return level

    @property
    def washed(self) -> list[str]:
        """The ids of the shipped levels whose wave has rolled over the map of the river."""
        levels: list[str] = self._document.data.get("washed", [])
        return levels

    def record(self, level: str, assisted: bool) -> Record | None:
        stored = self._document.data.get("levels", {}).get(level, {}).get(_KINDS[assisted])
        return None if stored is None else _record(stored)

    def wins(self, pack: Pack) -> dict[str, int]:
        """The id of each level won, with assists or without, and how many ducks it has given."""
        wins = {}
        for stage in pack.stages:
            records = [self.record(stage.name, assisted) for assisted in (False, True)]
            if any(records):
                wins[stage.id] = len({duck for each in records if each for duck in each.ducks})
        return wins

    def best_run(self, assisted: bool) -> int | None:
        """The ticks of the quickest whole campaign."""
        ticks: int | None = self._document.data.get("campaign", {}).get(_KINDS[assisted])
        return ticks

    def replay_path(self, level: str, assisted: bool) -> Path:
        name = level
        if PurePath(level).is_absolute():
            # A player's own map: its name, and a digest of its path to tell it from namesakes.
            stem = re.sub(r"[^\w-]+", "_", PurePath(level).stem)[:40]
            name = f"{stem}-{hashlib.sha256(level.encode(errors='replace')).hexdigest()[:8]}"
        return (
            self._folder / "replays" / (f"{name}-assisted.replay" if assisted else f"{name}.replay")
        )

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

    def add(self, level: str, assisted: bool, record: Record) -> None:
        def change(data: Data) -> None:
            records = data.setdefault("levels", {}).setdefault(level, {})
            stored = records.get(_KINDS[assisted])
            best = record if stored is None else record.merged(_record(stored))
            records[_KINDS[assisted]] = (stored or {}) | asdict(best) | {"ducks": list(best.ducks)}

        self._document.change(change)

    def add_run(self, assisted: bool, ticks: int) -> None:
        def change(data: Data) -> None:
            runs = data.setdefault("campaign", {})
            runs[_KINDS[assisted]] = min(runs.get(_KINDS[assisted], ticks), ticks)

        self._document.change(change)


def _ticks(value: Any) -> int:
    if not 0 <= expect(value, int, "a time") < 10**9:
        raise DamagedError("a time is out of range")
    return int(value)


def _record(stored: Any) -> Record:
    expect(stored, dict, "a record")
    medal = stored.get("medal", "")
    if medal not in MEDALS:
        raise DamagedError("a record has an unknown medal")
    return Record(
        _ticks(stored.get("best_ticks")),
        medal,
        tuple(
            expect(duck, int, "a duck") for duck in expect(stored.get("ducks", []), list, "ducks")
        ),
        expect(stored.get("no_damage", False), bool, "no_damage"),
    )


def _check(data: Data) -> None:
    check_arena(data)
    for level in expect(data.get("washed", []), list, "washed"):
        expect(level, str, "a washed level")
    if data.get("continue") is not None:
        expect(data["continue"], str, "continue")
    for kind, ticks in expect(data.get("campaign", {}), dict, "campaign").items():
        if kind in _KINDS:
            _ticks(ticks)
    for records in expect(data.get("levels", {}), dict, "levels").values():
        for kind in _KINDS:
            if kind in expect(records, dict, "a level's records"):
                _record(records[kind])
