"""Finds the maps in a player's folder."""

import os
from pathlib import Path

_DEEPEST = 3


def maps_in(folder: Path) -> list[Path]:
    """In it and in its subfolders, by name. They are not read, so a broken one is listed too."""
    found = []
    for parent, subfolders, names in os.walk(folder):
        if len(Path(parent).relative_to(folder).parts) >= _DEEPEST:
            subfolders.clear()
        subfolders[:] = [name for name in subfolders if not name.startswith(".")]
        paths = (Path(parent, name) for name in names if not name.startswith("."))
        found += [path.resolve() for path in paths if _is_map(path)]
    return sorted(found, key=lambda path: (path.stem.casefold(), path))


def _is_map(path: Path) -> bool:
    if path.suffix.lower() != ".json" or not path.is_file():
        return path.suffix.lower() in (".tmx", ".tmj")
    # Tilesets and templates may be .json too. Tiled writes its keys in order, so `type` is late.
    try:
        with path.open("rb") as file:
            file.seek(max(path.stat().st_size - 4096, 0))
            return b'"map"' in file.read()
    except OSError:
        return False
