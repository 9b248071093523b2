"""The two best runs, plain and assisted, that are kept under a level's key."""

from contextlib import suppress
from pathlib import Path

from soapknights.storage.records import ghost_path
from soapknights.storage.replays import ReplayError, keep_if_best, load_replay


def fingerprints_of(folder: Path, key: str) -> set[str]:
    found = set()
    for assisted in (False, True):
        with suppress(ReplayError):
            found.add(load_replay(ghost_path(folder, key, assisted)).level_fingerprint)
    return found


def copy_ghosts(folder: Path, source: str, target: str) -> None:
    """Where they are quicker. The files stay, so one that cannot be copied is not lost."""
    for assisted in (False, True):
        with suppress(ReplayError):
            ghost = load_replay(ghost_path(folder, source, assisted))
            keep_if_best(ghost, ghost_path(folder, target, assisted))
