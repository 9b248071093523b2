"""`soapknights solve`: the autopilot's run, as a replay."""

import sys
from dataclasses import replace
from pathlib import Path

from soapknights.commands import CommandError
from soapknights.commands.common import failures, level_named, refuse_to_replace_a_map, solve_aloud
from soapknights.storage.replays import ReplayError, save_replay
from soapknights.storage.routes import stored_route
from soapknights.ui.text import clock_time
from soapknights.world.recording import record


def run(level: str, output: Path, seed: int) -> int:
    loaded = level_named(level)
    refuse_to_replace_a_map(output)
    outcome = solve_aloud(loaded, seed)
    if outcome.won:
        replay = record(loaded, seed, outcome.controls)
    elif (route := stored_route(loaded.name)) and route.seed == seed and route.wins(loaded):
        print(f"{level}: the search found no way, so this is the stored route", file=sys.stderr)
        replay = replace(route, level=loaded.name)
    else:
        print(*failures(level, outcome), sep="\n", file=sys.stderr)
        return 1
    try:
        save_replay(replay, output)
    except ReplayError as error:
        raise CommandError(str(error)) from None
    print(f"{level}: won in {clock_time(len(replay.controls))}; the run is in {output}")
    return 0
