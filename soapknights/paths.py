"""Where the program, the assets, the levels and the user's data are."""

import os
import sys
from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
# A wheel or a build carries the data inside the package; a clone keeps it beside the package.
_DATA = _PACKAGE / "_data" if (_PACKAGE / "_data").is_dir() else _PACKAGE.parent

ASSETS = _DATA / "assets"
LEVELS = _DATA / "levels"
PACK_FILE = "pack.toml"
BUILT = bool(getattr(sys, "frozen", False))  # by PyInstaller, so there is no Python to run


def launcher() -> list[str]:
    """The words with which another program starts this copy of the game, and reads its output."""
    if not BUILT:
        return [sys.executable, "-m", "soapknights"]
    # Of a build's two programs, this is the one with a console.
    return [str(Path(sys.executable).with_stem("soapknights"))]


def user_folder() -> Path:
    """The folder for what the player keeps. It may not exist yet."""
    if home := os.environ.get("SOAPKNIGHTS_HOME"):
        return Path(home).expanduser()
    try:
        return _system_folder()
    except (OSError, RuntimeError):  # pygame.error is the latter
        return _spare_folder()


def _spare_folder() -> Path:
    return Path.home() / ".soapknights"


def _system_folder() -> Path:
    if sys.platform in ("win32", "darwin"):
        import pygame.system

        return Path(pygame.system.get_pref_path("", "soapknights"))
    # SDL takes an empty or relative XDG_DATA_HOME at its word, against the specification.
    named = Path(os.environ.get("XDG_DATA_HOME", ""))
    folder = (named if named.is_absolute() else Path.home() / ".local" / "share") / "soapknights"
    if not named.is_absolute() and _spare_folder().is_dir() and not folder.exists():
        return _spare_folder()  # It stood in once, and has the player's files.
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    return folder


def for_sdl(path: Path) -> bytes:
    """pygame would encode a path as UTF-8, whatever the file system's names are in."""
    return os.fsencode(path)
