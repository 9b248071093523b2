"""The shipped pack, a player's, and the one that a level belongs to."""

import os
from collections.abc import Callable
from contextlib import suppress
from functools import cache, lru_cache
from pathlib import Path

from soapknights import paths
from soapknights.packs.pack import LOOSE_ID, SHIPPED_ID, Pack, Stage
from soapknights.packs.reading import read_pack
from soapknights.packs.tables import PackError
from soapknights.paths import PACK_FILE


@cache
def shipped() -> Pack:
    return read_pack(paths.LEVELS)


def pack_at(folder: Path) -> Pack:
    """A player's pack. Raises PackError."""
    try:
        status = (folder / PACK_FILE).stat()
    except OSError:
        pack = read_pack(folder)  # for its words on what is wrong
    else:
        pack = _as_saved(folder, status.st_mtime_ns, status.st_size)
    # Or an edited copy of the game's levels would set the records of the real ones.
    if pack.id in (SHIPPED_ID, LOOSE_ID):
        raise PackError(f"{folder / PACK_FILE}: the id {pack.id!r} is the game's; choose another")
    return pack


@lru_cache(maxsize=64)
def _as_saved(folder: Path, *stamp: int) -> Pack:
    return read_pack(folder)


def stage_of(name: str) -> tuple[Pack, Stage] | None:
    """By a Level's name: a shipped level's id, or the path of a map that a pack above it lists."""
    if stage := shipped().stage(name):
        return shipped(), stage
    for file in filter(os.path.isfile, (folder / PACK_FILE for folder in Path(name).parents)):
        with suppress(PackError):  # The Levels screen explains it, and its maps still play.
            pack = pack_at(file.parent)
            if stage := next((each for each in pack.stages if each.name == name), None):
                return pack, stage
    return None


def translator_of(name: str) -> Callable[[str], str]:
    """For the words of the Level with that name. A map in no pack stays as it was written."""
    found = stage_of(name)
    return found[0].translate if found else str
