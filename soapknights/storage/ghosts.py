"""The best runs, one for each way of playing, that are kept under a level's key."""

from contextlib import suppress
from pathlib import Path

from soapknights.storage.records import Way, ghost_path
from soapknights.storage.replays import ReplayError, keep_if_best, load_replay


def fingerprints_of(folder: Path, key: str) -> set[str]:
    found = set()
    for way in Way:
        with suppress(ReplayError):
            found.add(load_replay(ghost_path(folder, key, way)).level_fingerprint)
    return found


def copy_ghosts(folder: Path, source: str, target: str) -> None:
    """Where they are quicker. The files stay, so one that cannot be copied is not lost."""
    for way in Way:
        with suppress(ReplayError):
            ghost = load_replay(ghost_path(folder, source, way))
            keep_if_best(ghost, ghost_path(folder, target, way))
