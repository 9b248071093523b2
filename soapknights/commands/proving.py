"""The proof that a pack's level can be won."""

from pathlib import Path

from soapknights import paths
from soapknights.commands.common import failures, solve_aloud
from soapknights.packs import Stage
from soapknights.storage.progress import Progress
from soapknights.storage.records import Way
from soapknights.storage.replays import ReplayError, load_replay
from soapknights.world.level import Level
from soapknights.world.recording import Replay, record


def proof_of(stage: Stage, level: Level, in_prose: bool) -> tuple[Replay | None, list[str]]:
    """Its stored route, the autopilot's run, or else the maker's best; and if none, why not."""
    if route := _winner(stage.route, level):
        return route, []
    outcome = solve_aloud(level, in_prose=in_prose)
    if outcome.won:
        return record(level, 0, outcome.controls), []
    best = Progress(paths.user_folder(), lambda _notice: None).replay_path(level.name, Way.PLAIN)
    if run := _winner(best, level):
        return run, []
    advice = (
        f"{stage.map.name}: or win it yourself, alone and with no assists: your run is the proof"
    )
    return None, [*failures(stage.map.name, outcome), advice]


def _winner(path: Path, level: Level) -> Replay | None:
    try:
        replay = load_replay(path)
    except ReplayError:
        return None
    fair = not (replay.assisted or replay.second_track)
    return replay if fair and replay.wins(level) else None
