"""Opens a pack that is named by its folder or its zip."""

import os
from pathlib import Path

from soapknights import paths
from soapknights.loading.error import LevelError
from soapknights.loading.gathering import gathered
from soapknights.loading.levels import load_level
from soapknights.loading.listing import pack_in
from soapknights.loading.parcels import install, unzipped
from soapknights.packs import PACK_FILE, Pack, PackError


def installed() -> Path:
    return paths.user_folder() / "levels" / "packs"


def unpacked() -> Path:
    """Where a pack is kept that has been played and not installed, so that Continue finds it."""
    return paths.user_folder() / "unpacked"


def open_pack(path: Path, scratch: Path) -> Pack:
    """To look at. A zip is unpacked in `scratch`. Raises PackError."""
    if path.is_dir():
        return pack_in(Path(os.path.realpath(path)))
    return install(unzipped(path), path.name, scratch, keep_earlier=False)


def pack_to_play(path: Path) -> Pack:
    """Its levels lead one to another, so each must lie under a `pack.toml`. Raises PackError."""
    pack = open_pack(path, unpacked())
    if not path.is_dir() or (path / PACK_FILE).exists():
        return pack
    try:
        levels = [load_level(stage.map) for stage in pack.stages]
    except LevelError as error:
        raise PackError(str(error)) from None
    contents = gathered(Path(os.path.realpath(path)), levels)
    return install(contents, path.name, unpacked(), keep_earlier=False)
