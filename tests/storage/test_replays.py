import base64
import json
import random
import zlib
from dataclasses import replace

import pytest

from soapknights import Controls, World
from soapknights.storage import files
from soapknights.storage.replays import (
    ReplayError,
    keep_if_best,
    keep_if_stale,
    load_replay,
    save_replay,
)
from soapknights.world.controls import Assists
from soapknights.world.knight import tuning
from soapknights.world.recording import Recorder, record
from tests.scenes_in_text import level

ROOM = level("..........\n.KC...b..E\n##########", BasicSlime={"damage": 9, "health": 99})


def packed(text):
    return base64.b64encode(zlib.compress(text.encode())).decode()


def walk(ticks):
    return record(ROOM, 0, (Controls(left=True),) * ticks)


@pytest.fixture
def path(tmp_path):
    save_replay(walk(20), tmp_path / "run.replay")
    return tmp_path / "run.replay"


def test_a_run_with_assists_and_checkpoint_restarts_plays_again_from_a_small_file(path):
    dice, recorder = random.Random(0), Recorder(World(ROOM, seed=5))
    for stretch in range(120):
        aim = dice.choice([None, (dice.randrange(160), 0)])
        assists = Assists(extra_health=stretch // 60)
        controls = Controls(right=True, shoot=bool(aim), aim=aim, assists=assists)
        for _ in range(15):
            recorder.step(replace(controls, revive=recorder.world.can_revive))
    save_replay(recorder.replay(), path)
    read = load_replay(path)
    assert read == recorder.replay()
    assert read.assisted
    assert any(controls.revive for controls in read.controls)
    assert read.played_on(ROOM).snapshot() == recorder.world.snapshot()
    assert path.stat().st_size < 6000


def test_a_change_of_level_tuning_or_code_makes_a_run_stale(monkeypatch):
    run = record(ROOM, 0, (Controls(left=True),) * 60)
    assert run.played_on(ROOM)
    assert run.played_on(level(".........#\n.KC...b..E\n##########")) is None
    monkeypatch.setattr(tuning, "UNUSED", 1, raising=False)
    assert run.played_on(ROOM)
    # He ends against the same wall, so only the track can show that the play differs.
    monkeypatch.setattr(tuning, "RUN_SPEED", tuning.RUN_SPEED / 2)
    assert run.played_on(ROOM) is None


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"version": 2}, "newer version"),
        ({"format": "soapknights-progress"}, "not a Soap Knights replay"),
        ({"seed": "7"}, "its seed"),
        ({"result": {"tick": float("nan")}}, "its result"),
        ({"inputs": "@@@@x"}, "cannot be unpacked"),
        ({"inputs": packed("[[20,1]]")[:-8]}, "its inputs"),
        ({"inputs": packed("[[0,1]]")}, "malformed"),
        ({"inputs": packed('[[20,"a"]]')}, "whole numbers"),
        ({"inputs": packed("[[9999999,1]]")}, "longer than two hours"),
        ({"inputs": packed(" " * 17_000_000)}, "longer than two hours"),
        ({"track": packed("[[1],[1],[0]]")}, "not as long"),
        ({"clips": []}, "track is malformed"),
        ({"assists": [[0, 1, 0, False, False, False]]}, "out of range"),
    ],
)
def test_a_damaged_replay_is_refused_with_its_name_and_the_cause(path, change, cause):
    path.write_text(json.dumps(json.loads(path.read_text()) | change))
    with pytest.raises(ReplayError, match=rf"run\.replay.*{cause}"):
        load_replay(path)


def test_an_oversized_file_is_refused(path):
    path.write_bytes(bytes(files.MOST_BYTES + 1))
    with pytest.raises(ReplayError, match="larger than 16 MB"):
        load_replay(path)


def test_any_key_of_any_type_either_loads_or_is_refused_plainly(path):
    good = json.loads(path.read_text())
    for key in good:
        for value in (None, [], {}, "", -1, [[]], [None], True):
            path.write_text(json.dumps(good | {key: value}))
            try:
                assert len(load_replay(path).controls) == 20
            except ReplayError as error:
                assert path.name in str(error)


def test_only_a_quicker_run_replaces_the_best(path):
    keep_if_best(walk(30), path)
    assert len(load_replay(path).controls) == 20
    keep_if_best(walk(10), path)
    assert len(load_replay(path).controls) == 10
    assert list(path.parent.glob("*.replay")) == [path]


def test_retuning_costs_no_replay_even_when_it_is_beaten(path):
    keep_if_best(replace(walk(10), level_fingerprint="redrawn"), path)
    assert len(load_replay(path).controls) == 10
    assert load_replay(path.with_name("run.earlier-1.replay")) == walk(20)


def test_a_beaten_run_is_kept_only_if_the_rules_no_longer_give_it(path):
    beaten = keep_if_best(walk(10), path)
    keep_if_stale(beaten, ROOM, path)
    assert list(path.parent.glob("*.replay")) == [path]
    stale = replace(beaten, track=beaten.track[::-1])
    keep_if_stale(stale, ROOM, path)
    assert load_replay(path.with_name("run.earlier-1.replay")) == stale


def test_the_slide_and_continue_are_in_the_file(path):
    run = record(ROOM, 0, (Controls(right=True, slide=True),) * 20 + (Controls(resume=True),))
    save_replay(run, path)
    assert load_replay(path) == run
    assert json.loads(path.read_text())["version"] == 1


@pytest.mark.parametrize(
    ("kind", "change", "stale"),
    [
        ("BasicSlime", {"health": 98}, True),
        ("BasicSlime", {"feet": [0, 0]}, True),
        ("BasicSlime", {"animation": "renamed"}, False),
    ],
)
def test_the_entities_are_compared_as_well_as_the_track(kind, change, stale):
    run = walk(20)
    entities = [each | change if each["class"] == kind else each for each in run.result["entities"]]
    run = replace(run, result=run.result | {"entities": entities})
    assert (run.played_on(ROOM) is None) == stale


def test_a_damaged_best_is_set_aside_and_a_newer_one_left(path):
    path.write_text("[")
    keep_if_best(walk(30), path)
    assert path.with_name("run.damaged-1.replay").read_text() == "["
    path.write_text('{"version": 2}')
    with pytest.raises(ReplayError, match="newer version"):
        keep_if_best(walk(10), path)
    assert path.read_text() == '{"version": 2}'
