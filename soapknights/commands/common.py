"""What several commands do, with each failure put into one line."""

import io
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import pygame

from soapknights.autopilot import Outcome, Progress, solve
from soapknights.commands import CommandError
from soapknights.loading import LevelError, load_level
from soapknights.loading.packed import open_pack
from soapknights.loading.parcels import is_a_pack
from soapknights.packs import Pack, shipped
from soapknights.storage import files
from soapknights.world.level import Level, Placement
from soapknights.world.terrain import TILE
from soapknights.world.world import Status


def names_a_pack(name: str) -> bool:
    """A shipped level's id comes before a folder of that name."""
    return not shipped().stage(name) and is_a_pack(Path(name))


@contextmanager
def pack_named(path: Path) -> Iterator[Pack]:
    """A zip is unpacked only for as long as this lasts. Raises PackError."""
    with tempfile.TemporaryDirectory() as scratch:
        yield open_pack(path, Path(scratch))


def level_named(name: str) -> Level:
    try:
        return load_level(name)
    except LevelError as error:
        raise CommandError(str(error)) from None


def save_picture(picture: pygame.Surface, path: Path) -> None:
    content = io.BytesIO()
    pygame.image.save(picture, content, "png")
    refuse_to_replace_a_map(path)
    try:
        files.write_atomically(path, content.getvalue())
    except OSError as error:
        raise CommandError(f"cannot write {path}: {files.reason(error)}") from None


def refuse_to_replace_a_map(path: Path) -> None:
    """Two paths given in the wrong order must not cost anyone their work."""
    if path.suffix.lower() in (".tmx", ".tmj", ".tsx", ".tsj", ".tx", ".tj") and path.exists():
        raise CommandError(f"{path} is a Tiled file, and will not be overwritten; name another")


def solve_aloud(level: Level, seed: int = 0, *, in_prose: bool = False) -> Outcome:
    """Run the autopilot, with its progress on standard error.

    Tiled shows all of that as errors, so with no terminal it goes to standard output instead,
    if the command answers there `in_prose` and not in data.
    """
    said: Progress | None = None
    live = sys.stderr.isatty()
    stream = sys.stdout if in_prose and not live else sys.stderr

    def report(progress: Progress) -> None:
        nonlocal said
        if progress != said:
            said = progress
            words = (
                f"{level.title}: the autopilot has cleaned {progress.cleaned} of {progress.total}"
            )
            print(
                f"\r{words} " if live else words,
                end="" if live else "\n",
                file=stream,
                flush=True,
            )

    outcome = solve(level, seed, report)
    if live:
        print(file=sys.stderr)
    return outcome


def found_no_way(name: str, to: Placement) -> str:
    """Never that there is none, since a player may find one that it misses."""
    tile = f"{to.feet[0] // TILE}, {(to.feet[1] - 1) // TILE}"
    return f"{name}: object {to.id}: the autopilot found no way to the {to.kind} at tile {tile}"


def failures(name: str, outcome: Outcome) -> list[str]:
    """Why a run is no win, a line for each cause."""
    left = "".join(f"; {each.kind} (object {each.id}) is left" for each in outcome.unreached)
    if outcome.status is Status.LOST:
        return [f"{name}: the autopilot ran out of health{left}; make the way less deadly"]
    if outcome.gave_up:
        return [
            f"{name}: the autopilot gave up before it had tried every way{left}; "
            "make the way plainer, or play it yourself"
        ]
    lines = [
        f"{found_no_way(name, each)}; make the way plainer, or play it yourself"
        for each in outcome.unreached
    ]
    return lines or ([] if outcome.won else [f"{name}: the autopilot found no win"])
