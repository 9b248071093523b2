"""Finds the packs and the maps in a player's folder."""

import os
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from soapknights.loading.names import plain
from soapknights.loading.stock import Stock
from soapknights.packs import PACK_FILE, Pack, PackError, pack_at
from soapknights.tiled import MapError, Report
from soapknights.tiled.files import Files
from soapknights.tiled.problems import FlawError

SAMPLES = ("examples", "playgrounds")  # the folders of maps that `new` writes
_DEEPEST = 3
_LONGEST_TITLE = 200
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
    shelf.loose = [path for path in maps_in(folder) if path not in listed and not is_a_sample(path)]
    return shelf


def is_a_sample(path: Path) -> bool:
    """One of ours, which its owner has not changed."""
    return path.parent.name in SAMPLES and Stock(path.parent.parent).has(path)


def own_maps_in(folder: Path) -> list[Path]:
    """Less the samples, and less the starter if it is untouched and not the only one."""
    maps = [
        path for path in maps_in(folder) if path.is_relative_to(folder) and not is_a_sample(path)
    ]
    stock = Stock(folder)
    return [path for path in maps if not stock.has(path)] or maps


def title_of(path: Path) -> str:
    """A map's own, or else its file's name. Only the map's text is read, so this is quick."""
    try:
        root = Files(Report(path)).document(path, "map")
    except (FlawError, MapError):
        return path.stem
    titles = [
        p for p in root.iterfind("properties/property") if plain(p.get("name", "")) == "title"
    ]
    words = titles[-1].get("value", titles[-1].text or "") if titles else ""
    return " ".join(words[:_LONGEST_TITLE].split()) or path.stem


def maps_in(folder: Path) -> list[Path]:
    """In it and in its subfolders, by name. They are not read, so a broken one is listed too."""
    found = {_real(path) for path in _files_in(folder) if _is_map(path)}
    return sorted(found, key=lambda path: (path.stem.casefold(), path))


def _real(path: Path) -> Path:
    try:
        return Path(os.path.realpath(path))
    except OSError:  # Only on Windows, for a path that its drive cannot give the true name of.
        return path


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
