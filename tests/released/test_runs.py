"""Runs recorded with the release play exactly, by the rules, to the same snapshots."""

import hashlib
import json
from pathlib import Path

import pytest

from soapknights.paths import LEVELS
from soapknights.storage.replays import load_replay
from tests.levels.runs import level

RELEASED = Path(__file__).parents[1] / "data" / "released"
DIGESTS = json.loads((RELEASED / "snapshots.json").read_text(encoding="utf-8"))
KEYS = ("tick", "status", "prompt", "prompt_id", "knight", "entities")  # later ones only add
EVERY = 300


def level_of(run):
    name = run.partition("-")[0]
    return level(LEVELS / "starter.tmx" if name == "starter" else name)


@pytest.mark.parametrize("run", DIGESTS)
def test_a_released_run_plays_by_the_rules(run):
    replay = load_replay(RELEASED / "runs" / f"{run}.replay")
    world = replay.played_on(level_of(run))
    assert world is not None
    assert {key: world.snapshot()[key] for key in KEYS} == replay.result


@pytest.mark.parametrize(
    "run", [pytest.param(run, marks=() if "rough" in run else pytest.mark.slow) for run in DIGESTS]
)
def test_every_snapshot_on_the_way_is_the_released_one(run):
    replay = load_replay(RELEASED / "runs" / f"{run}.replay")
    digest, marks = hashlib.sha256(), []

    def note(world):
        snapshot = world.snapshot()
        digest.update(json.dumps({key: snapshot[key] for key in KEYS}, sort_keys=True).encode())
        if world.tick % EVERY == 0 or world.tick == len(replay.controls):
            marks.append(digest.hexdigest()[:8])

    replay.played_on(level_of(run), note)
    assert marks == DIGESTS[run].split()
