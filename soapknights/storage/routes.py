"""A level's stored route: the winning replay that comes with its pack."""

from contextlib import suppress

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


def duck_routes(name: str) -> list[Replay]:
    """Those beside it, such as `ID.ducks.replay`."""
    listed, found = stage_of(name), []
    for path in listed[1].route.parent.glob(f"{listed[1].id}.ducks*.replay") if listed else ():
        with suppress(ReplayError):
            found.append(load_replay(path))
    return found
