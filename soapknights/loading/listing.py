"""Writes a `pack.toml`: for a new folder, and for one that has only maps."""

import json
import re
import unicodedata
from collections.abc import Sequence
from pathlib import Path

from soapknights.loading.shelf import own_maps_in, title_of
from soapknights.loading.stock import digest_of
from soapknights.packs import PACK_FILE, Pack, PackError, Stage, pack_at
from soapknights.packs.pack import LOOSE_ID, SHIPPED_ID
from soapknights.packs.reading import read_pack
from soapknights.world.level import Level

_LONGEST_ID = 30  # which leaves room for a number


def pack_in(folder: Path) -> Pack:
    """Its own, or else its maps in the order of their names. Raises PackError."""
    if (folder / PACK_FILE).exists():
        return pack_at(folder)
    return read_pack(folder, listing_of(folder, folder.name))


def listing_of(folder: Path, name: str) -> str:
    maps = own_maps_in(folder)
    if not maps:
        raise PackError(f"{name}: it has no {PACK_FILE} and no Tiled map")
    lines = [f"id = {quoted(id_for(name))}", f"title = {quoted(name)}"]
    taken: list[str] = []
    for path in sorted(maps, key=lambda each: _in_order(each.relative_to(folder).as_posix())):
        taken.append(id_for(path.stem, taken))
        lines += [
            "",
            "[[levels]]",
            f"id = {quoted(taken[-1])}",
            f"title = {quoted(title_of(path))}",
        ]
        lines.append(f"map = {quoted(path.relative_to(folder).as_posix())}")
    return "\n".join(lines) + "\n"


def doubts_about(stage: Stage, level: Level) -> list[str]:
    """Where its block and its map disagree. One that does not count its ducks is let be."""
    ducks = sum(each.kind == "Duck" for each in level.placements)
    if stage.ducks in (0, ducks):
        return []
    return [f"{stage.map.name}: {PACK_FILE} says ducks = {stage.ducks}, and the map has {ducks}"]


def id_for(name: str, taken: Sequence[str] = ()) -> str:
    """The same for the same name, so that a newer copy finds the records of an older."""
    letters = unicodedata.normalize("NFKD", name).casefold()
    stem = "-".join(re.findall(r"[a-z0-9_]+", letters.encode("ascii", "ignore").decode()))
    stem = stem.lstrip("_-")[:_LONGEST_ID] or digest_of(name.encode(errors="replace"))
    ids = (stem, *(f"{stem}-{number}" for number in range(2, len(taken) + 4)))
    return next(each for each in ids if each not in (*taken, LOOSE_ID, SHIPPED_ID))


def quoted(words: str) -> str:
    """TOML's strings are JSON's, less what cannot be printed."""
    return json.dumps("".join(filter(str.isprintable, words)), ensure_ascii=False)


def _in_order(name: str) -> list[str]:
    """As a file manager has them, with level2 before level10."""
    return [
        part.zfill(12) if part.isdigit() else part for part in re.split(r"(\d+)", name.casefold())
    ]
