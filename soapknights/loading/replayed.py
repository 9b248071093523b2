"""Finds the level that a replay was made on."""

import os
from pathlib import Path, PureWindowsPath

from soapknights import paths
from soapknights.loading.error import LevelError
from soapknights.loading.levels import CAMPAIGN, load_level
from soapknights.world.level import Level
from soapknights.world.recording import Replay


def level_of(replay: Replay, replay_path: Path) -> Level:
    """A player's map is sought where it was, beside the replay, and in the levels folder."""
    if replay.level in CAMPAIGN:
        return load_level(replay.level)
    name = PureWindowsPath(replay.level).name  # This splits at either kind of slash.
    levels = paths.user_folder() / "levels"
    places = [replay_path.parent / name, levels / name]
    # A replay may come from anyone, so it is never followed to another computer.
    if not replay.level.replace("\\", "/").startswith("//"):
        places.insert(0, Path(replay.level))
    if found := next(filter(os.path.isfile, places), None):
        return load_level(found)
    fix = f"put it beside the replay or in {levels}"
    raise LevelError(f"{replay_path.name}: its level {name!r} is missing; {fix}")
