"""Work on Tiled maps in place: `python -m assets.source.maps COMMAND`."""

import argparse
import sys
from pathlib import Path

from assets.source.maps.draft import LEVELS, Draft
from soapknights.commands.tiled_project import project_files
from soapknights.tiled import MapError

_RULER_STEP = 10  # columns


def main(words: list[str] | None = None) -> None:
    arguments = _parser().parse_args(words)
    if arguments.command == "project":
        for name, text in project_files().items():
            (LEVELS / name).write_text(text, encoding="utf-8", newline="\n")
        return
    for path in arguments.maps:
        try:
            arguments.run(path, arguments)
        except MapError as error:
            sys.exit(str(error))
        except (OSError, ValueError) as error:
            sys.exit(f"{path}: {error}")


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="python -m assets.source.maps", description=__doc__)
    commands = parser.add_subparsers(dest="command", required=True)
    made = {}
    for run in (dress, cells, show, stamp, new):
        command = made[run] = commands.add_parser(run.__name__, help=run.__doc__)
        command.add_argument("maps", type=Path, nargs="+" if run is dress else 1, metavar="MAP")
        command.set_defaults(run=run)
    for name in ("column", "row"):
        made[stamp].add_argument(name, type=int, nargs="?", default=0)
    for name, kind in (("setting", str), ("columns", int), ("rows", int), ("title", str)):
        made[new].add_argument(name, type=kind)
    commands.add_parser("project", help="Write the Tiled project in levels/ again.")
    return parser


def dress(path: Path, _: argparse.Namespace) -> None:
    """Choose the terrain's tiles, shading and trim."""
    Draft.open(path).save()


def cells(path: Path, _: argparse.Namespace) -> None:
    """Print the cells, as `stamp` reads them."""
    print(Draft.open(path).text())


def show(path: Path, _: argparse.Namespace) -> None:
    """Print the cells with their numbers, then each layer and its objects."""
    draft = Draft.open(path)
    ruler = (f"{column:<{_RULER_STEP}}" for column in range(0, draft.columns, _RULER_STEP))
    print("   ", "".join(ruler).rstrip())
    for row, line in enumerate(draft.text().splitlines()):
        print(f"{row:>3}", line)
    things = {thing.node: thing for thing in draft.things()}
    for node in draft.document.root.iter():
        if node in things:
            print(things[node])
        elif node.tag in ("layer", "imagelayer", "objectgroup"):
            factors = [node.get(f"parallax{axis}", "1") for axis in "xy"]
            print(node.get("name"), *(["parallax", *factors] if factors != ["1", "1"] else []))


def stamp(path: Path, arguments: argparse.Namespace) -> None:
    """Copy a grid of cells from standard input, with its top left at a column and row."""
    draft = Draft.open(path)
    draft.stamp(arguments.column, arguments.row, sys.stdin.read())
    draft.save()


def new(path: Path, arguments: argparse.Namespace) -> None:
    """Start an empty map in a setting."""
    if path.exists():
        raise ValueError("it exists already")
    Draft.blank(path, arguments.setting, arguments.columns, arguments.rows, arguments.title).save()


if __name__ == "__main__":
    main()
