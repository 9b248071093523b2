"""`soapknights new`: a folder to make levels in."""

import os
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path

from soapknights import paths
from soapknights.commands import CommandError
from soapknights.commands.tiled_project import PROJECT, SESSION, first_session, project_files
from soapknights.packs import shipped
from soapknights.storage import files

STARTER = "starter.tmx"


def run(folder: Path) -> int:
    contents = dict(_contents())
    if taken := next(_in_the_way(folder, contents), None):
        raise CommandError(f"{taken} exists, so nothing was written; name a new folder")
    try:
        for name, content in contents.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            with (folder / name).open("xb") as file:
                file.write(content)
    except OSError as error:
        raise CommandError(f"cannot write in {folder}: {files.reason(error)}") from None
    starter = _as_argument(folder / STARTER)
    print(
        f"Wrote a starter map, the tilesets and a Tiled project in {folder}. Next:",
        f"  1. In Tiled (mapeditor.org), open {folder / PROJECT}",
        f"  2. Play it as you edit:  soapknights play {starter} --watch",
        f"  3. Prove it can be won:  soapknights check {starter} --prove",
        f"Copy the folder into {paths.user_folder() / 'levels'} to see it under Levels.",
        sep="\n",
    )
    return 0


def _in_the_way(folder: Path, names: Iterable[Path]) -> Iterator[Path]:
    for name in names:
        if os.path.lexists(folder / name):
            yield folder / name
        yield from filter(os.path.isfile, (folder / parent for parent in name.parents))


def _contents() -> Iterator[tuple[Path, bytes]]:
    yield Path(STARTER), _one_folder_up(paths.LEVELS / STARTER)
    for name, text in project_files(sys.executable).items():
        yield Path(name), text.encode()
    yield Path(SESSION), first_session(paths.LEVELS / STARTER).encode()
    # The shipped levels show each setting's backdrops in place, ready to copy.
    for stage in shipped().road:
        yield Path("examples", stage.map.name), _one_folder_up(stage.map)
    for part in ("settings", "tilesets"):
        for path in sorted((paths.ASSETS / part).rglob("*")):
            if path.suffix in (".png", ".tsx"):
                yield path.relative_to(paths.ASSETS.parent), path.read_bytes()


def _one_folder_up(path: Path) -> bytes:
    """A map for the new folder, which holds its assets inside it instead of beside it."""
    return path.read_bytes().replace(b'source="../', b'source="')


def _as_argument(path: Path) -> str:
    return f'"{path}"' if " " in str(path) else str(path)
