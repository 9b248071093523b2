"""Finds the packs and the maps in a player's folder."""

import os
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from soapknights.packs import PACK_FILE, Pack, PackError, pack_at

_DEEPEST = 3
_GLANCE = 4096  # bytes
_MAP_TYPE = re.compile(rb'"type"\s*:\s*"map"')


@dataclass
class Shelf:
    packs: list[Pack] = field(default_factory=list)
    loose: list[Path] = field(default_factory=list)  # the maps that no pack lists
    problems: list[str] = field(default_factory=list)  # a line for each pack that cannot be used


def shelf_in(folder: Path) -> Shelf:
    shelf = Shelf()
    for file in sorted(path for path in _files_in(folder) if path.name == PACK_FILE):
        try:
            shelf.packs.append(pack_at(file.parent))
        except PackError as error:
            shelf.problems.append(str(error))
    listed = {stage.map for pack in shelf.packs for stage in pack.stages}
    shelf.loose = [path for path in maps_in(folder) if path not in listed]
    return shelf


def maps_in(folder: Path) -> list[Path]:
    """In it and in its subfolders, by name. They are not read, so a broken one is listed too."""
    found = {Path(os.path.realpath(path)) for path in _files_in(folder) if _is_map(path)}
    return sorted(found, key=lambda path: (path.stem.casefold(), path))


def _files_in(folder: Path) -> Iterator[Path]:
    for parent, subfolders, names in os.walk(folder):
        if len(Path(parent).relative_to(folder).parts) >= _DEEPEST:
            subfolders.clear()
        subfolders[:] = [name for name in subfolders if not name.startswith(".")]
        yield from (Path(parent, name) for name in names if not name.startswith("."))


def _is_map(path: Path) -> bool:
    if path.suffix.lower() != ".json":
        return path.suffix.lower() in (".tmx", ".tmj")
    # Tilesets and templates may be .json too. A map's `type` is near one end or the other.
    try:
        if not path.is_file():
            return False
        with path.open("rb") as file:
            head = file.read(_GLANCE)
            file.seek(max(path.stat().st_size - _GLANCE, 0))
            return bool(_MAP_TYPE.search(head + file.read()))
    except OSError:
        return False
