"""Finds the level that a replay was made on."""

import os
from collections.abc import Iterator
from pathlib import Path, PureWindowsPath

from soapknights import paths
from soapknights.loading.error import LevelError
from soapknights.loading.levels import load_level
from soapknights.loading.packed import unpacked
from soapknights.loading.shelf import maps_in, shelf_in
from soapknights.packs import PACK_FILE, shipped
from soapknights.world.level import Level
from soapknights.world.recording import Replay


def level_of(replay: Replay, replay_path: Path) -> Level:
    """Of the maps with its level's name, one that has not changed is taken before one that has."""
    if shipped().stage(replay.level):
        return load_level(replay.level)
    name = PureWindowsPath(replay.level).name  # This splits at either kind of slash.
    namesakes, faults = [], []
    for place in filter(os.path.isfile, _places(name, replay, replay_path)):
        try:
            level = load_level(place)
        except LevelError as error:
            faults.append(
                f"{replay_path.name}: its level is at {place}, but cannot be used: {error}"
            )
            continue
        if replay.fits(level):
            return level
        namesakes.append(level)
    if namesakes:
        return namesakes[0]
    zips = sorted(replay_path.parent.glob("*.zip"))[:1]
    fix = (
        f"install {zips[0].name}, if it is in that" if zips else "install its pack, or put it there"
    )
    missing = f"its level {name!r} is in no installed pack, nor in a folder beside it; {fix}"
    raise LevelError(*faults or [f"{replay_path.name}: {missing}"])


def _places(name: str, replay: Replay, replay_path: Path) -> Iterator[Path]:
    """Where it was, then among the player's own, and then round the replay."""
    # A replay may come from anyone, so it is never followed to another computer.
    if not replay.level.replace("\\", "/").startswith("//") and Path(replay.level).is_absolute():
        yield Path(replay.level)
    beside = replay_path.absolute().parent
    yield beside / name
    in_a_pack = [beside.parent] if (beside.parent / PACK_FILE).exists() else []  # as its routes are
    for folder in (paths.user_folder() / "levels", unpacked(), *in_a_pack, beside):
        shelf = shelf_in(folder)
        maps = *(stage.map for pack in shelf.packs for stage in pack.stages), *maps_in(folder)
        yield from (path for path in maps if path.name == name)
