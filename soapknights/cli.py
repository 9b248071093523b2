"""The commands. Each hands over at once to its module in `commands`."""

import argparse
import errno
import importlib
import io
import os
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import TextIO

from soapknights import __version__, language, paths
from soapknights.commands import CommandError

_LEVEL = "an id that `soapknights levels` lists, or the path of a Tiled map"
_LEVEL_OR_PACK = f"{_LEVEL}, or of a pack's folder or zip"
_UNWRITABLE = (errno.EPIPE, errno.EBADF, errno.ENOSPC, errno.EFBIG, errno.EDQUOT, errno.EIO)
_MEND_PYGAME = (
    "unpack the whole of the game's folder again"
    if paths.BUILT
    else "run: pip uninstall -y pygame && pip install --force-reinstall pygame-ce"
)


def main(argv: Sequence[str] | None = None) -> int:
    _prepare_streams()
    try:
        try:
            return _run(argv)
        finally:
            sys.stdout.flush()
    except CommandError as error:
        return _fail(str(error))
    except KeyboardInterrupt:
        return 130
    except OSError as error:
        if error.filename is None and error.errno in _UNWRITABLE:
            _abandon(sys.stdout)
            # A reader that has had enough, such as `head`, needs no telling.
            quiet = error.errno == errno.EPIPE
            return 1 if quiet else _fail(f"cannot write the output ({error.strerror})")
        return _fail(str(error))


def _run(argv: Sequence[str] | None) -> int:
    arguments = vars(_parser().parse_args(argv))
    command = arguments.pop("command") or "menu"
    if command not in ("menu", "play", "replay"):
        del arguments["frames"]
    if command != "text":
        _require_pygame_ce()
    status: int = importlib.import_module(f"soapknights.commands.{command}").run(**arguments)
    return status


def _prepare_streams() -> None:
    """One that the shell has closed is None. Only a command with something to print should mind."""
    if sys.stdout is None:
        sys.stdout = os.fdopen(os.open(os.devnull, os.O_RDONLY), "w")  # Writing to it fails.
    if sys.stderr is None:
        sys.stderr = os.fdopen(os.open(os.devnull, os.O_WRONLY), "w")
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # A map's name may be more than a console can show.
            stream.reconfigure(errors="backslashreplace")


def _fail(message: str) -> int:
    try:
        print(f"soapknights: {message}", file=sys.stderr)
    except OSError:
        _abandon(sys.stderr)
    return 1


def _abandon(stream: TextIO) -> None:
    """Or Python would try to flush it once more on leaving, and complain."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def _require_pygame_ce() -> None:
    try:
        import pygame
    except Exception as error:  # Half of each pygame can fail in any way at all.
        raise CommandError(f"pygame-ce cannot be imported ({error}); {_MEND_PYGAME}") from None
    if not getattr(pygame, "IS_CE", False):
        raise CommandError(f"plain pygame is installed over pygame-ce; {_MEND_PYGAME}")


def _count(text: str) -> int:
    if not text.isdecimal():
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number of 0 or more")
    return int(text)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="soapknights", description="With no command, opens the main menu."
    )
    parser.add_argument("--version", action="version", version=f"%(prog)s {__version__}")
    parser.add_argument("--frames", type=_count, metavar="N", help="quit after N frames")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")

    play = commands.add_parser("play", help="play a built-in level, a Tiled map or a pack")
    play.add_argument("level", metavar="LEVEL", help=_LEVEL_OR_PACK)
    play.add_argument(
        "--watch", action="store_true", help="load the map again whenever it is saved"
    )

    levels = commands.add_parser("levels", help="list the shipped levels, or a pack's, in order")
    levels.add_argument("path", nargs="?", type=Path, metavar="PACK", help="its folder or zip")
    levels.add_argument(
        "--json", action="store_true", dest="as_json", help="print a line of JSON for each"
    )

    solve = commands.add_parser("solve", help="let the autopilot play a level, and write its run")
    solve.add_argument("level", metavar="LEVEL", help=_LEVEL)
    solve.add_argument("-o", "--output", type=Path, required=True, metavar="REPLAY")
    solve.add_argument("--seed", type=int, default=0, metavar="N")

    replay = commands.add_parser("replay", help="show a run")
    replay.add_argument("path", type=Path, metavar="REPLAY")
    replay.add_argument("--headless", action="store_true", help="print the last snapshot as JSON")
    replay.add_argument(
        "--trace", action="store_true", help="print each tick's controls and snapshot as JSON"
    )
    replay.add_argument(
        "--screenshot", nargs=2, metavar=("TICK", "PNG"), help="draw one tick, with no window"
    )

    for windowed in (play, replay):
        windowed.add_argument(
            "--frames",
            type=_count,
            default=argparse.SUPPRESS,
            metavar="N",
            help="quit after N frames",
        )

    check = commands.add_parser("check", help="report a map's problems")
    check.add_argument("levels", nargs="+", metavar="LEVEL", help=_LEVEL_OR_PACK)
    check.add_argument(
        "--json", action="store_true", dest="as_json", help="print a line of JSON for each"
    )
    check.add_argument("--prove", action="store_true", help="have the autopilot win it")
    check.add_argument(
        "--rate", action="store_true", help="have a model of an ordinary player try it"
    )
    check.add_argument("--tries", type=int, metavar="N", help="how many tries --rate has")
    check.add_argument(
        "--picture",
        type=Path,
        metavar="PNG",
        help="draw the map with the route, which implies --prove; or with --rate, a heat map",
    )

    preview = commands.add_parser("preview", help="draw any orthogonal map as Tiled does")
    preview.add_argument("source", metavar="MAP")
    preview.add_argument("picture", type=Path, metavar="PNG")

    new = commands.add_parser("new", help="write a starter map, the tilesets and a Tiled project")
    new.add_argument("folder", type=Path, metavar="FOLDER")
    new.add_argument(
        "--refresh", action="store_true", help="update its tilesets, project and template; no map"
    )

    pack = commands.add_parser("pack", help="check and prove a folder's levels, and zip them")
    pack.add_argument("folder", type=Path, metavar="FOLDER")
    pack.add_argument("-o", "--output", type=Path, required=True, metavar="FILE.zip")

    text = commands.add_parser("text", help="play a turn-based mode in the terminal")
    text.add_argument("mode", choices=("gauntlet", "tourney", "quest"))
    text.add_argument("--seed", type=int, metavar="N", help="the same seed gives the same game")
    text.add_argument(
        "--language",
        type=_language_code,
        metavar="CODE",
        help="such as de or pt-BR; without it, the game's setting on a terminal, or else English",
    )
    return parser


def _language_code(typed: str) -> str:
    known = {code.casefold(): code for code in language.codes()}
    if code := known.get(typed.replace("-", "_").casefold()):
        return code
    raise argparse.ArgumentTypeError(
        f"no language {typed!r}; there are {', '.join(known.values())}"
    )
