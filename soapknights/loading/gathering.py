"""What a pack must carry: the files that its levels use, less those that the game ships."""

import os
from collections.abc import Iterable
from pathlib import Path

from soapknights import paths
from soapknights.loading.levels import source_files
from soapknights.loading.listing import listing_of
from soapknights.loading.stock import Stock
from soapknights.packs import PACK_FILE, PackError
from soapknights.packs.catalogues import catalogues_in
from soapknights.tiled import twin_of
from soapknights.tiled.bounds import game_file, is_within
from soapknights.world.level import Level

_NOTES = ("readme", "licence", "license", "credits")  # which travel with it, as .txt or .md


def gathered(folder: Path, levels: Iterable[Level]) -> dict[str, bytes]:
    """By path within the folder, which must be a real path. Raises PackError."""
    used = {Path(os.path.realpath(path)) for level in levels for path in source_files(level)}
    stock = Stock(folder)
    own = {path for path in used if not _is_the_games(path, stock)}
    # The game's copy of a tileset would lead to the game's pictures, and not to his changed ones.
    changed = {path for path in own if game_file(path)}
    own |= {
        t for t in used if t.suffix == ".tsx" and any(p.is_relative_to(t.parent) for p in changed)
    }
    # And a picture's grimy twin is looked for beside it.
    own |= {path for path in used if twin_of(path, "grimy") in own}
    own |= used.intersection(twin_of(path, "grimy") for path in own)
    for path in sorted(own):
        if not path.is_relative_to(folder):
            raise PackError(
                f"{path} is outside {folder}; move it in, and mend the map's path to it"
            )
    own.update(filter(_is_a_note, folder.iterdir()))
    own.update(path for path in catalogues_in(folder) if is_within(path, folder))
    listing = folder / PACK_FILE
    contents = {path.relative_to(folder).as_posix(): path.read_bytes() for path in own}
    text = listing.read_bytes() if listing.exists() else listing_of(folder, folder.name).encode()
    return contents | {PACK_FILE: text}


def _is_the_games(path: Path, stock: Stock) -> bool:
    if path.is_relative_to(paths.ASSETS):
        return True
    shipped = game_file(path)
    return bool(shipped and (stock.has(path) or path.read_bytes() == shipped.read_bytes()))


def _is_a_note(path: Path) -> bool:
    plain = path.is_file() and not path.is_symlink()
    return plain and path.stem.lower() in _NOTES and path.suffix.lower() in (".txt", ".md")
