"""Which files a map may use. One in a pack may be a stranger's, so it keeps to that pack."""

import os
from pathlib import Path

from soapknights import paths

ART = ("settings", "tilesets")  # the folders of `assets` that maps draw on


def game_file(path: Path) -> Path | None:
    """The game's own file that a path stands for, wherever its `assets` folder was."""
    for start in reversed(range(len(path.parts) - 1)):
        if path.parts[start] == "assets" and path.parts[start + 1] in ART:
            own = paths.ASSETS.joinpath(*path.parts[start + 1 :])
            return own if os.path.isfile(own) else None  # noqa: PTH113 (never raises)
    return None


def pack_around(path: Path) -> Path | None:
    """The folder of the player's pack that a file is in."""
    folders = (each for each in path.parents if each != paths.LEVELS)
    return next((each for each in folders if os.path.lexists(each / paths.PACK_FILE)), None)


def is_within(path: Path, folder: Path) -> bool:
    """By its name first, so that no link is followed, nor another computer asked, outside it."""
    if not path.is_relative_to(folder) or "\0" in str(path):
        return False
    return Path(os.path.realpath(path)).is_relative_to(os.path.realpath(folder))
