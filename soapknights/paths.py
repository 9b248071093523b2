"""Where the assets, the levels and the user's data are."""

import os
from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
# A wheel carries the data inside the package; a clone keeps it at the top of the repository.
_DATA = _PACKAGE / "_data" if (_PACKAGE / "_data").is_dir() else _PACKAGE.parent

ASSETS = _DATA / "assets"
LEVELS = _DATA / "levels"


def user_folder() -> Path:
    """The folder for what the player keeps. It may not exist yet."""
    if home := os.environ.get("SOAPKNIGHTS_HOME"):
        return Path(home).expanduser()
    import pygame.system

    try:
        return Path(pygame.system.get_pref_path("", "soapknights"))
    except pygame.error:
        return Path.home() / ".soapknights"
