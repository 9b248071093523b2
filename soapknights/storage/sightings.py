"""What a map is known again by, once it has moved."""

import os
from dataclasses import dataclass

from soapknights.world.level import Level


@dataclass(frozen=True)
class Sighting:
    marks: list[str]  # a digest of its terrain, and one of its objects in any order
    fingerprints: set[str]  # as its replays have them
    ducks: tuple[int, ...]  # their ids, in the map's order


def duck_ids(level: Level) -> dict[int, int]:
    """By each duck's number. Where a map not saved by Tiled has no sound ids, -1 is the first."""
    ids = {n: each.id for n, each in enumerate(level.placements) if each.kind == "Duck"}
    if len(set(ids.values())) == len(ids):
        return ids
    return {number: -place for place, number in enumerate(ids, 1)}


class Sightings:
    """A map is opened once for each time that it is saved."""

    def __init__(self) -> None:
        self._seen: dict[tuple[str, int, int], Sighting | None] = {}

    def note(self, level: Level) -> None:
        if stamp := _stamp(level.name):
            self._seen[stamp] = _sighting(level)

    def has(self, path: str) -> bool:
        return _stamp(path) in self._seen

    def of(self, path: str) -> Sighting | None:
        """None if the map is missing or broken."""
        from soapknights.loading import LevelError, load_level  # Most launches need no map.

        stamp = _stamp(path)
        if stamp and stamp not in self._seen:
            try:
                self._seen[stamp] = _sighting(load_level(path))
            except LevelError:
                self._seen[stamp] = None
        return self._seen[stamp] if stamp else None


def _sighting(level: Level) -> Sighting:
    from soapknights.world.recording import digest, fingerprints  # A launch needs no rules.

    objects = sorted((each.kind, each.feet) for each in level.placements if each.kind != "Sign")
    marks = [digest(level.terrain.rows), digest(objects)]
    return Sighting(marks, fingerprints(level), tuple(duck_ids(level).values()))


def _stamp(path: str) -> tuple[str, int, int] | None:
    try:
        status = os.stat(path)  # noqa: PTH116 (the path is text, as a Level's name is)
    except (OSError, ValueError):
        return None
    return path, status.st_mtime_ns, status.st_size
