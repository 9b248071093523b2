"""Where Continue would go."""

import os
from collections.abc import Iterator
from pathlib import PureWindowsPath

from soapknights.packs import shipped
from soapknights.scenes.game import Game
from soapknights.storage.level_keys import path_at
from soapknights.storage.sightings import Sightings
from soapknights.storage.unfinished import Unfinished


def can_continue(game: Game) -> bool:
    return any(unfinished_levels(game)) or shipped().stage(game.progress.resume_at) is not None


def unfinished_levels(game: Game) -> Iterator[tuple[str, Unfinished]]:
    """Each with its Level's name, the newest first. One whose map is away is passed over."""
    for each in game.unfinished.newest_first():
        if shipped().stage(each.level):
            yield each.level, each
        elif os.path.isfile(path := path_at(each.level, game.folder)):  # noqa: PTH113 (never raises)
            yield path, each
        elif moved := _seek(game, each):
            yield moved, each


def _seek(game: Game, unfinished: Unfinished) -> str | None:
    """Its folder may have been renamed."""
    from soapknights.loading.shelf import maps_in  # Most launches need no map.

    for path in maps_in(game.folder / "levels"):
        seen = path.name == PureWindowsPath(unfinished.level).name and Sightings().of(str(path))
        if seen and unfinished.fingerprint in seen.fingerprints:
            return str(path)
    return None
