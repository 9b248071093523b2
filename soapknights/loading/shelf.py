"""Finds the maps in a player's folder."""

import os
import re
from pathlib import Path

_DEEPEST = 3
_GLANCE = 4096  # bytes
_MAP_TYPE = re.compile(rb'"type"\s*:\s*"map"')


def maps_in(folder: Path) -> list[Path]:
    """In it and in its subfolders, by name. They are not read, so a broken one is listed too."""
    found = set()
    for parent, subfolders, names in os.walk(folder):
        if len(Path(parent).relative_to(folder).parts) >= _DEEPEST:
            subfolders.clear()
        subfolders[:] = [name for name in subfolders if not name.startswith(".")]
        paths = (Path(parent, name) for name in names if not name.startswith("."))
        found |= {Path(os.path.realpath(path)) for path in paths if _is_map(path)}
    return sorted(found, key=lambda path: (path.stem.casefold(), path))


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
