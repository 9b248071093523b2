"""A level's stored route: the winning replay that comes with its pack."""

from soapknights.packs import stage_of
from soapknights.storage.replays import ReplayError, load_replay
from soapknights.world.recording import Replay


def stored_route(name: str) -> Replay | None:
    """By a Level's name. A level plays without one, so one that cannot be read is none."""
    listed = stage_of(name)
    try:
        return load_replay(listed[1].route) if listed else None
    except ReplayError:
        return None
