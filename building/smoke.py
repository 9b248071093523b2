"""`python -m building.smoke BUILD`: uses a built folder or archive as a player would.

It gets nothing on PATH, and a home of its own. With no SDL_VIDEODRIVER set, it opens real windows.
"""

import argparse
import json
import os
import shutil
import subprocess
import tempfile
from dataclasses import dataclass
from pathlib import Path

from building import CONSOLE, WINDOWED, notices
from languages.catalogues import translations
from soapknights import __version__, cli, paths
from soapknights.commands.tiled_project import OBJECT_TYPES, PROJECT, project_files

_SECONDS = 300
_FRAMES = ("--frames", "30")
# What a desktop gives every program. Nothing here leads to a Python.
_INHERITED = ("SDL_", "DISPLAY", "XAUTHORITY", "WAYLAND", "XDG_", "HOME", "SYSTEMROOT", "WINE")


@dataclass(frozen=True)
class Trial:
    build: Path
    scratch: Path

    def run(self, *words: str | Path, program: str = CONSOLE, typed: str = "") -> str:
        """Its output. It must end with 0, and complain of nothing."""
        kept = {name: value for name, value in os.environ.items() if name.startswith(_INHERITED)}
        ended = subprocess.run(
            [self.build / program, *words],
            input=typed,
            capture_output=True,
            text=True,
            errors="replace",
            cwd=self.scratch,
            env=kept | {"PATH": "", "SOAPKNIGHTS_HOME": str(self.scratch / "home")},
            timeout=_SECONDS,
        )
        require(not (ended.returncode or ended.stderr), f"{ended}")
        return ended.stdout


def require(holds: object, otherwise: str) -> None:
    if not holds:
        raise SystemExit(f"FAILED: {otherwise}")


def the_version_and_licences(trial: Trial) -> None:
    require(trial.run("--version") == f"soapknights {__version__}\n", "it is another version")
    for name in ("README.txt", "python.txt", *(path.name for path in notices.KEPT.iterdir())):
        require((trial.build / "licences" / name).is_file(), f"licences/{name} is missing")


def the_title_and_a_level(trial: Trial) -> None:
    for program in (CONSOLE, WINDOWED):
        trial.run(*_FRAMES, program=program)
        trial.run("play", "level1", *_FRAMES, program=program)


def the_same_picture_as_from_source(trial: Trial) -> None:
    """A painter that was not found would be no error: its thing would only look wrong."""
    shot = ["replay", str(paths.LEVELS / "routes" / "boss.replay"), "--screenshot", "600"]
    built, source = trial.scratch / "built.png", trial.scratch / "source.png"
    trial.run(*shot, built)
    cli.main([*shot, str(source)])
    require(built.read_bytes() == source.read_bytes(), "the build draws differently")


def a_save_that_survives_a_restart(trial: Trial) -> None:
    trial.run("text", "quest", typed="1\nAnn\n1\n1\n")
    require("Saved: Ann" in trial.run("text", "quest"), "the Quest was forgotten")


def the_other_terminal_modes(trial: Trial) -> None:
    for mode in ("gauntlet", "tourney"):
        require("Farewell" in trial.run("text", mode), f"the {mode} did not begin")


def every_language(trial: Trial) -> None:
    for code in (path.stem for path in translations()):
        said = trial.run("text", "tourney", "--language", code)
        require("Farewell" not in said, f"the build has no {code}")


def a_new_folder_and_its_tiled_commands(trial: Trial) -> None:
    folder = trial.scratch / "my levels"
    trial.run("new", folder)
    classes = (folder / OBJECT_TYPES).read_text("utf-8")
    require(classes == project_files()[OBJECT_TYPES], "the build lacks a class")
    commands = json.loads((folder / PROJECT).read_text("utf-8"))["commands"]
    by_key = {each["shortcut"]: each for each in commands}

    def press(key: str, *more: str) -> str:
        written = by_key[key]["arguments"].split()
        words = [folder / "starter.tmx" if word == "%mapfile" else word for word in written]
        return trial.run(*words, *more, program=by_key[key]["command"])

    press("F5", *_FRAMES)
    require("the autopilot wins" in press("F6"), "check --prove found no win")


_STEPS = (
    the_version_and_licences,
    the_title_and_a_level,
    the_same_picture_as_from_source,
    a_save_that_survives_a_restart,
    the_other_terminal_modes,
    every_language,
    a_new_folder_and_its_tiled_commands,
)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m building.smoke", description=__doc__)
    parser.add_argument("build", type=Path, metavar="BUILD")
    build = parser.parse_args().build.resolve()
    with tempfile.TemporaryDirectory() as scratch:
        if build.is_file():
            unpacked = Path(scratch, "José's games")
            shutil.unpack_archive(build, unpacked)
            (build,) = unpacked.iterdir()
        for step in _STEPS:
            step(Trial(build, Path(scratch)))
            print(f"ok: {step.__name__.replace('_', ' ')}", flush=True)


if __name__ == "__main__":
    main()
