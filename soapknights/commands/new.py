"""`soapknights new`: a folder to make levels in."""

import os
import secrets
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path

from soapknights import paths
from soapknights.commands import CommandError
from soapknights.commands.tiled_project import (
    PROJECT,
    SESSION,
    first_session,
    merged,
    project_files,
)
from soapknights.loading.listing import id_for, pack_in, quoted
from soapknights.loading.stock import LEDGER, Stock
from soapknights.loading.template import TEMPLATE, template_of
from soapknights.packs import PACK_FILE, PackError, shipped
from soapknights.storage import files
from soapknights.tiled.bounds import ART

STARTER = "starter.tmx"
_LISTING = paths.LEVELS / "starter.toml"


def run(folder: Path, refresh: bool) -> int:
    try:
        (_refresh if refresh else _start)(folder)
    except OSError as error:
        raise CommandError(f"cannot write in {folder}: {files.reason(error)}") from None
    return 0


def _start(folder: Path) -> None:
    contents = dict(_stock()) | {Path(STARTER): _one_folder_up(paths.LEVELS / STARTER)}
    contents[Path(LEDGER)] = Stock(folder).ledger_with(contents.values())
    contents |= {Path(name): text.encode() for name, text in _first_texts(folder)}
    if taken := next(_in_the_way(folder, [*contents, TEMPLATE]), None):
        fix = "name a new folder, or add --refresh to bring this one's tilesets up to date"
        raise CommandError(f"{taken} exists, so nothing was written; {fix}")
    for name, content in contents.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        with (folder / name).open("xb") as file:
            file.write(content)
    _write_template(folder)
    starter, whole = _as_argument(folder / STARTER), _as_argument(folder)
    game = _as_argument(Path(paths.launcher()[0])) if paths.BUILT else "soapknights"
    print(
        f"Wrote a starter map, {PACK_FILE}, the tilesets and a Tiled project in {folder}. Next:",
        f"  1. In Tiled (mapeditor.org), open {folder / PROJECT}",
        f"  2. Play it as you edit:  {game} play {starter} --watch",
        f"  3. Prove it can be won:  {game} check {starter} --prove",
        f"  4. Share it as one file: {game} pack {whole} -o my-pack.zip",
        f"Copy the folder into {paths.user_folder() / 'levels'} to see it under Levels.",
        sep="\n",
    )


def _first_texts(folder: Path) -> Iterator[tuple[str, str]]:
    yield from project_files(paths.launcher()).items()
    yield SESSION, first_session(paths.LEVELS / STARTER)
    name = Path(os.path.realpath(folder)).name
    # Many folders are called my-levels, and one pack would replace another with its id.
    own_id = f"{id_for(name)}-{secrets.token_hex(3)}"
    listing = _LISTING.read_text(encoding="utf-8")
    yield PACK_FILE, listing.replace('"my-id"', quoted(own_id)).replace('"My Title"', quoted(name))


def _refresh(folder: Path) -> None:
    """Only what is missing, or is still as some version wrote it, is written."""
    if not ((folder / PROJECT).exists() or (folder / "assets").is_dir() or _has_maps(folder)):
        raise CommandError(f"{folder} is no folder of levels; to start one, leave out --refresh")
    project = {
        name: _merged(folder / name, text) for name, text in project_files(paths.launcher()).items()
    }
    stock, contents = Stock(folder), dict(_stock())
    # First, so that if this is cut short, the next try knows what this one wrote.
    files.write_atomically(folder / LEDGER, stock.ledger_with(contents.values()))
    written = _write_stock(folder, contents, stock)
    for name, text in project.items():
        files.write_atomically(folder / name, text.encode())
    _write_template(folder)
    print(f"Refreshed the Tiled project and {written} files in {folder}. No map was changed.")


def _write_template(folder: Path) -> None:
    try:
        pack = pack_in(Path(os.path.realpath(folder)))
    except PackError as error:
        print(f"{TEMPLATE} is not written, because of {error}")
    else:
        files.write_atomically(folder / TEMPLATE, template_of(pack))


def _has_maps(folder: Path) -> bool:
    return any(folder.glob("*.tm[xj]")) or (folder / PACK_FILE).exists()


def _merged(path: Path, fresh: str) -> str:
    try:
        return merged(path.name, path.read_bytes(), fresh) if path.exists() else fresh
    except ValueError:
        raise CommandError(f"{path} is damaged, so nothing was written; move it away") from None


def _write_stock(folder: Path, contents: Mapping[Path, bytes], stock: Stock) -> int:
    written = 0
    for name, content in contents.items():
        path = folder / name
        if os.path.lexists(path) and (name.suffix == ".tmx" or path.read_bytes() == content):
            continue
        if os.path.lexists(path) and not stock.has(path):
            print(
                f"Kept {path}, which has been changed. Delete it to have ours at the next refresh."
            )
            continue
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)
        written += 1
    return written


def _in_the_way(folder: Path, names: Iterable[Path]) -> Iterator[Path]:
    for name in names:
        if os.path.lexists(folder / name):
            yield folder / name
        yield from filter(os.path.isfile, (folder / parent for parent in name.parents))


def _stock() -> Iterator[tuple[Path, bytes]]:
    # The shipped levels show each setting's backdrops in place, ready to copy.
    for stage in shipped().road:
        yield Path("examples", stage.map.name), _one_folder_up(stage.map)
    for path in sorted((paths.LEVELS / "playgrounds").glob("*.tmx")):
        yield Path("playgrounds", path.name), _one_folder_up(path)
    for part in ART:
        for path in sorted((paths.ASSETS / part).rglob("*")):
            if path.suffix in (".png", ".tsx"):
                yield path.relative_to(paths.ASSETS.parent), path.read_bytes()


def _one_folder_up(path: Path) -> bytes:
    """A map for the new folder, which holds its assets inside it instead of beside it."""
    return path.read_bytes().replace(b'source="../', b'source="')


def _as_argument(path: Path) -> str:
    return f'"{path}"' if " " in str(path) else str(path)
