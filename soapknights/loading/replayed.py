"""Finds the level that a replay was made on."""

import os
from pathlib import Path, PureWindowsPath

from soapknights import paths
from soapknights.loading.error import LevelError
from soapknights.loading.levels import load_level
from soapknights.loading.shelf import maps_in
from soapknights.packs import shipped
from soapknights.world.level import Level
from soapknights.world.recording import Replay


def level_of(replay: Replay, replay_path: Path) -> Level:
    """A player's map is sought where it was, beside the replay, and in the levels folder.

    Of several with that name, the one that has not changed is taken.
    """
    if shipped().stage(replay.level):
        return load_level(replay.level)
    name = PureWindowsPath(replay.level).name  # This splits at either kind of slash.
    levels = paths.user_folder() / "levels"
    places = [replay_path.parent / name, *(each for each in maps_in(levels) if each.name == name)]
    # A replay may come from anyone, so it is never followed to another computer.
    if not replay.level.replace("\\", "/").startswith("//"):
        places.insert(0, Path(replay.level))
    fix = f"put it beside the replay or in {levels}"
    failure = LevelError(f"{replay_path.name}: its level {name!r} is missing; {fix}")
    namesakes = []
    for place in filter(os.path.isfile, places):
        try:
            level = load_level(place)
        except LevelError as error:
            failure = error
            continue
        if replay.fits(level):
            return level
        namesakes.append(level)
    if not namesakes:
        raise failure
    return namesakes[0]
