"""Soap Knights. The four names below are the public interface; every submodule is internal."""

import importlib
import os
from typing import TYPE_CHECKING

# Importing pygame prints a banner, which would spoil the commands' JSON output.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

if TYPE_CHECKING:
    from soapknights.loading import LevelError, load_level
    from soapknights.world.controls import Controls
    from soapknights.world.world import World

__all__ = ["Controls", "LevelError", "World", "load_level"]
__version__ = "0.1.0"

_HOMES = {
    "Controls": "world.controls",
    "LevelError": "loading",
    "World": "world.world",
    "load_level": "loading",
}


# Imported on first use, so that the command can explain a broken pygame instead of crashing on it.
def __getattr__(name: str) -> object:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(importlib.import_module(f"{__name__}.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
