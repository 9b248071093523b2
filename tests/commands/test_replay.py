import json
from dataclasses import replace
from pathlib import Path

import pygame
import pytest

from soapknights import Controls, World, load_level
from soapknights.cli import main
from soapknights.storage.replays import save_replay
from soapknights.world.controls import Assists
from soapknights.world.recording import Recorder
from tests.text_maps import CORRIDOR, corridor_run, write_map

SAMPLE = Path(__file__).parents[1] / "data" / "stored" / "run-1.replay"


@pytest.fixture
def level(tmp_path):
    return write_map(tmp_path / "maker" / "corridor.tmx")


@pytest.fixture
def path(level, tmp_path):
    save_replay(corridor_run(level), tmp_path / "shared" / "run.replay")
    return tmp_path / "shared" / "run.replay"


@pytest.fixture
def headless(capsys):
    def run(path):
        assert main(["replay", str(path), "--headless"]) == 0
        printed = capsys.readouterr()
        return json.loads(printed.out), printed.err

    return run


def test_headless_prints_the_last_snapshot(headless, path, level):
    assert headless(path) == (corridor_run(level).result, "")


def test_a_stale_run_prints_what_it_recorded_and_says_so(headless):
    result, said = headless(SAMPLE)
    assert (result["tick"], result["recorded"]) == (31, True)
    assert "have changed" in said


def test_a_run_whose_map_is_gone_still_gives_its_result(headless, path, level):
    level.unlink()
    result, said = headless(path)
    assert (result["status"], result["recorded"]) == ("won", True)
    assert "'corridor.tmx' is in no installed pack" in said


@pytest.mark.parametrize("place", ["shared", "home/levels/pack"])
def test_a_shared_run_finds_the_unchanged_map_among_namesakes(
    headless, path, level, tmp_path, place
):
    write_map(level, CORRIDOR.replace("u", "d"))
    write_map(tmp_path / place / level.name)
    assert "recorded" not in headless(path)[0]


@pytest.mark.parametrize("content", [None, "", "[]", '{"format": "soapknights-replay"}'])
def test_a_missing_or_damaged_replay_gets_one_line(tmp_path, capsys, content):
    path = tmp_path / "bad.replay"
    if content is not None:
        path.write_text(content)
    assert main(["replay", str(path), "--headless"]) == 1
    printed = capsys.readouterr()
    assert (printed.out, printed.err.count("\n")) == ("", 1)
    assert "bad.replay" in printed.err


def test_a_screenshot_is_of_a_tick_within_the_run(path, tmp_path, capsys):
    picture = tmp_path / "tick.png"
    assert main(["replay", str(path), "--screenshot", "9999", str(picture)]) == 1
    assert "the tick must be from 0 to" in capsys.readouterr().err
    assert main(["replay", str(path), "--screenshot", "30", str(picture)]) == 0
    assert pygame.image.load(picture).size == (640, 360)


def test_a_stale_run_opens_in_the_window():
    assert main(["replay", str(SAMPLE), "--frames", "3"]) == 0


def traced(path, capsys):
    assert main(["replay", str(path), "--trace"]) == 0
    return [json.loads(line) for line in capsys.readouterr().out.splitlines()]


def test_a_trace_has_a_line_for_each_tick_with_the_public_controls(path, level, capsys):
    lines, run = traced(path, capsys), corridor_run(level)
    assert [line["snapshot"]["tick"] for line in lines] == [*range(1, len(run.controls) + 1)]
    assert lines[-1]["snapshot"] == run.result
    released = dict.fromkeys(("left", "up", "down", "jump", "shoot", "slash", "slide"), False)
    assert lines[0]["controls"] == released | {"right": True, "interact": True, "aim": None}


def test_a_traces_controls_give_its_snapshots_through_revivals_and_assists(tmp_path, capsys):
    level = load_level(write_map(tmp_path / "pit.tmx", ".......\n.KC...E\n###...#"))
    recorder = Recorder(World(level))
    for tick in range(700):
        helped = Assists(extra_health=tick // 600)
        controls = Controls(right=True, shoot=True, aim=(tick, 5), assists=helped)
        recorder.step(replace(controls, revive=recorder.world.can_revive, resume=tick == 650))
    save_replay(recorder.replay(), tmp_path / "run.replay")
    lines, world = traced(tmp_path / "run.replay", capsys), World(level)
    assert {"revive", "resume", "assists"} < {name for line in lines for name in line["controls"]}
    for line in lines:
        world.step(Controls(**line["controls"]))
        assert world.snapshot() == line["snapshot"]


def test_a_stale_run_is_not_traced(capsys):
    assert main(["replay", str(SAMPLE), "--trace"]) == 1
    printed = capsys.readouterr()
    assert (printed.out, printed.err.count("\n")) == ("", 1)
