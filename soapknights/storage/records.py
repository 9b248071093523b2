"""The best of every finished run of one level. A record only ever gets better."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass
from enum import IntEnum
from pathlib import Path
from typing import Any

from soapknights.packs.pack import LOOSE_ID
from soapknights.storage.document import Data
from soapknights.storage.files import DamagedError, expect

Splits = dict[str, int]  # a run's clock at the end of each level, by its id

MEDALS = ("", "bronze", "silver", "gold")
BY_ORDER = "ducks_by_order"  # as version 1 counted them, until the map is there to give their ids


class Way(IntEnum):
    """How a level was played. Each way has records of its own."""

    PLAIN = 0
    ASSISTED = 1
    PAIR = 2
    PAIR_ASSISTED = 3

    @classmethod
    def of(cls, assisted: bool, paired: bool) -> "Way":
        return cls(assisted + 2 * paired)


KINDS = tuple(way.name.lower() for way in Way)  # as they are stored


@dataclass(frozen=True)
class Record:
    best_ticks: int
    medal: str = ""  # kept as won, so that new medal times never take one away
    ducks: tuple[int, ...] = ()  # their ids
    no_damage: bool = False
    shine: int | None = None  # the percent of its stains wiped, if it has any

    def merged(self, other: "Record") -> "Record":
        return Record(
            min(self.best_ticks, other.best_ticks),
            max(self.medal, other.medal, key=MEDALS.index),
            tuple(sorted({*self.ducks, *other.ducks})),
            self.no_damage or other.no_damage,
            max((each.shine for each in (self, other) if each.shine is not None), default=None),
        )


def read_record(stored: Any) -> Record:
    """Raises DamagedError."""
    expect(stored, dict, "a record")
    medal, shine = stored.get("medal", ""), stored.get("shine")
    if medal not in MEDALS:
        raise DamagedError("a record has an unknown medal")
    if shine is not None and not 0 <= expect(shine, int, "a shine") <= 100:
        raise DamagedError("a shine is out of range")
    _ducks(stored, BY_ORDER)
    return Record(
        read_ticks(stored.get("best_ticks")),
        medal,
        _ducks(stored, "ducks"),
        expect(stored.get("no_damage", False), bool, "no_damage"),
        shine,
    )


def read_ticks(value: Any) -> int:
    if not 0 <= expect(value, int, "a time") < 10**9:
        raise DamagedError("a time is out of range")
    return int(value)


def read_splits(stored: Any) -> Splits:
    return {level: read_ticks(ticks) for level, ticks in expect(stored, dict, "splits").items()}


def add_record(data: Data, key: str, kind: str, record: Record) -> None:
    records = data.setdefault("levels", {}).setdefault(key, {})
    stored = records.get(kind)
    best = record if stored is None else record.merged(read_record(stored))
    known = {name: value for name, value in asdict(best).items() if value is not None}
    records[kind] = (stored or {}) | known | {"ducks": list(best.ducks)}


def with_duck_ids(stored: Data, ids: Sequence[int]) -> Data:
    """`ids` are those of the map's ducks, in its order."""
    named = {ids[place] for place in stored.get(BY_ORDER, ()) if 0 <= place < len(ids)}
    rest = {key: value for key, value in stored.items() if key != BY_ORDER}
    return rest | {"ducks": sorted({*stored.get("ducks", ()), *named})}


def ghost_path(folder: Path, key: str, way: Way) -> Path:
    """Where the best run is. An id has no dot, so a pack's level cannot be taken for another."""
    pack, _, level = key.rpartition("/")
    loose = pack in ("", LOOSE_ID)
    mark = f"{'-' if loose else '.'}{KINDS[way]}" if way else ""
    return folder / "replays" / ("" if loose else pack) / f"{level}{mark}.replay"


def _ducks(stored: Data, key: str) -> tuple[int, ...]:
    return tuple(expect(duck, int, "a duck") for duck in expect(stored.get(key, []), list, "ducks"))
