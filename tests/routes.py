"""Makes the stored routes again: `python -m tests.routes [ID...]`, for those levels or for all.

A route that still wins, such as a scripted one, is replaced only by a better.
"""

import argparse
import sys
from pathlib import Path

from soapknights import load_level
from soapknights.autopilot import solve
from soapknights.packs import Stage, shipped
from soapknights.storage.replays import load_replay, save_replay
from soapknights.ui.text import clock_time
from soapknights.world.level import Level
from soapknights.world.recording import record


def routes_of(stage: Stage) -> list[Path]:
    """`ID.replay`, and the likes of `ID.ducks.replay`."""
    return sorted(stage.route.parent.glob(f"{stage.id}.*replay"))


def ducks_missed(stage: Stage, level: Level) -> list[int]:
    """The object ids of the ducks that no stored route collects."""
    worlds = filter(None, (load_replay(path).played_on(level) for path in routes_of(stage)))
    found = {number for world in worlds if world.status == "won" for number in world.ducks}
    return [e.id for n, e in enumerate(level.placements) if e.kind == "Duck" and n not in found]


def remake(stage: Stage) -> bool:
    """Returns whether its routes now win it and collect every duck."""
    level = load_level(stage.name)
    wanted = {stage.route: False}
    if stage.ducks:
        wanted[stage.route.with_suffix(".ducks.replay")] = True
    for path, ducks in wanted.items():
        outcome = solve(level, ducks=ducks)
        if outcome.won:
            route = record(level, 0, outcome.controls)
            kept = _merit(load_replay(path), level, ducks) if path.exists() else ()
            if _merit(route, level, ducks) >= kept:
                save_replay(route, path)
                print(f"{path.name}: won in {clock_time(len(route.controls))}")
    won = stage.route.exists() and load_replay(stage.route).wins(level)
    if not won:
        print(f"{stage.id}: no win; play it, and copy your replay to {stage.route}")
    if missed := ducks_missed(stage, level):
        spare = stage.route.with_suffix(".ducks-2.replay")
        print(f"{stage.id}: no route has the ducks {missed}; copy a replay that does to {spare}")
    return won and not missed


def _merit(route, level, ducks):
    """More ducks if they count, and then fewer ticks. Nothing, if it no longer wins."""
    if not route.wins(level):
        return ()
    return len(route.played_on(level).ducks) * ducks, -len(route.controls)


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m tests.routes", description=__doc__)
    parser.add_argument("ids", nargs="*", metavar="ID")
    ids = parser.parse_args().ids or [stage.id for stage in shipped().stages]
    if unknown := [each for each in ids if not shipped().stage(each)]:
        parser.error(f"levels/pack.toml has no level {unknown[0]!r}")
    failures = sum(not remake(shipped().stage(each)) for each in ids)
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main())
