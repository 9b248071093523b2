"""The command as a new user runs it: in a process of its own, from some other folder."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pygame
import pytest

import soapknights

ROOT = Path(soapknights.__file__).parents[1]


@pytest.fixture
def run(tmp_path):
    def command(*arguments, program=("-m", "soapknights"), **changes):
        environment = os.environ | {"PYTHONPATH": str(ROOT)} | changes
        environment = {key: value for key, value in environment.items() if value is not None}
        line = [sys.executable, *program, *arguments]
        return subprocess.run(
            line, capture_output=True, text=True, cwd=tmp_path, env=environment, timeout=120
        )

    return command


def one_line(result):
    assert result.returncode == 1
    (line,) = result.stderr.splitlines()
    return line


@pytest.mark.parametrize("arguments", [["--frames", "3"], ["play", "boss", "--frames", "3"]])
def test_it_runs_silently_with_no_sound_device(run, arguments):
    result = run(*arguments, SDL_AUDIODRIVER="none-such")
    assert (result.returncode, result.stdout, result.stderr) == (0, "", "")


def test_it_tells_its_version(run):
    result = run("--version")
    assert (result.returncode, result.stdout) == (0, f"soapknights {soapknights.__version__}\n")


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere there is always a display")
def test_no_display_is_one_line(run):
    nowhere = dict.fromkeys(("SDL_VIDEODRIVER", "DISPLAY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR"))
    assert "needs a display" in one_line(run("--frames", "1", **nowhere))


def test_plain_pygame_is_one_line_with_the_cure(run, tmp_path):
    (tmp_path / "pygame.py").write_text("__version__ = '2.6.1'\n")
    assert "--force-reinstall pygame-ce" in one_line(run())


@pytest.mark.parametrize("arguments", [["play", "level9"], ["solve", "level9", "-o", "run"]])
def test_an_unknown_level_is_one_line_that_lists_the_known(run, arguments):
    line = one_line(run(*arguments))
    assert "level9" in line
    assert "level1, level2, level3, boss" in line


def test_solve_writes_a_run_that_replays_to_a_win(run):
    assert run("solve", "level1", "-o", "run.replay").returncode == 0
    snapshot = json.loads(run("replay", "run.replay", "--headless").stdout)
    assert (snapshot["status"], "recorded" in snapshot) == ("won", False)


def test_the_python_names_need_no_display_and_print_nothing(run):
    program = """
from soapknights import *
import pygame
world = World(load_level("level1"), seed=0)
world.step(Controls(right=True, jump=True))
print(world.snapshot()["tick"], pygame.display.get_init(), issubclass(LevelError, Exception))
"""
    result = run(program=("-c", program), SDL_VIDEODRIVER=None, PYGAME_HIDE_SUPPORT_PROMPT=None)
    assert (result.stdout, result.stderr) == ("1 False True\n", "")


def in_a_shell(run, redirection, *arguments):
    line = f'exec "{sys.executable}" -m soapknights "$@" </dev/null {redirection}'
    program = "import os, sys; os.execlp('sh', 'sh', '-c', *sys.argv[1:])"
    return run(line, "sh", *arguments, program=("-c", program), PYTHONUNBUFFERED=None)


RUN = ROOT / "tests" / "data" / "released" / "home" / "replays" / "level1.replay"
PRINTING = [["--help"], ["levels"], ["check", "level1"], ["new", "mine"], ["text", "quest"]]
PRINTING += [["replay", str(RUN), "--headless"], ["text", "gauntlet"]]


@pytest.mark.skipif(sys.platform != "linux", reason="it needs /dev/full")
@pytest.mark.parametrize("redirection", [">&-", ">/dev/full"])
@pytest.mark.parametrize(
    "arguments",
    [["text", "tourney"], *(pytest.param(each, marks=pytest.mark.slow) for each in PRINTING)],
)
def test_a_closed_or_full_output_is_one_line(run, redirection, arguments):
    assert "cannot write the output" in one_line(in_a_shell(run, redirection, *arguments))


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="it needs a shell")
def test_the_game_needs_no_streams(run):
    assert in_a_shell(run, ">&- 2>&- <&-", "--frames", "3").returncode == 0


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere a path is always Unicode")
def test_it_runs_from_a_folder_whose_name_is_not_utf_8(run, tmp_path):
    folder = tmp_path / os.fsdecode("josé".encode("latin-1"))
    shutil.copytree(ROOT / "soapknights", folder / "soapknights")
    for name in ("assets", "levels"):
        (folder / name).symlink_to(ROOT / name)
    for installed in Path(pygame.__file__).parents[1].glob("pygame*"):
        (folder / installed.name).symlink_to(installed)
    program = """
from soapknights.cli import main
from soapknights.ui import text
text.SMALL.width("\\u042f")  # from pygame's own font
raise SystemExit(main(["--frames", "3"]))
"""
    result = run(program=("-c", program), PYTHONPATH=str(folder))
    assert (result.returncode, result.stderr) == (0, "")


def test_the_title_opens_without_importing_a_levels_rules_or_painters():
    check = (
        "import sys, soapknights.app, soapknights.cli, soapknights.scenes.title; "
        "print(*{'soapknights.world.classes', 'soapknights.view.painters'} & sys.modules.keys())"
    )
    ran = subprocess.run([sys.executable, "-c", check], capture_output=True, text=True, check=True)
    assert ran.stdout.split() == []
