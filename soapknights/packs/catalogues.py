"""A player's pack may bring its own words in other languages, as `locale/CODE.po`.

They may be a stranger's. Only plain entries are read, so no plural rule is ever evaluated.
"""

import os
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path

from soapknights.tiled.bounds import is_within

FOLDER, SUFFIX = "locale", ".po"
MOST_BYTES = 512_000
_MOST_GROWTH, _ALWAYS_ROOM_FOR = 3, 60  # times as long as what it translates; letters
# polib opens any text that names a file, and no name holds a NUL.
_NO_FILE = "# \0\n"


@dataclass(frozen=True)
class Catalogue:
    words: Mapping[str, str] = field(default_factory=dict)
    problem: str = ""  # the file, the cause and the fix, if it cannot be used


def catalogue_in(pack: Path, code: str) -> Catalogue:
    """One for the language will do, if there is none for the country."""
    for name in dict.fromkeys((code, code.partition("_")[0])):
        path = pack / FOLDER / f"{name}{SUFFIX}"
        if os.path.isfile(path):  # noqa: PTH113 (never raises)
            return catalogue_at(path, pack)
    return Catalogue()


def catalogues_in(pack: Path) -> list[Path]:
    return sorted(filter(os.path.isfile, (pack / FOLDER).glob(f"*{SUFFIX}")))


def catalogue_at(path: Path, pack: Path) -> Catalogue:
    try:
        status = path.stat()
        return _as_saved(path, pack, status.st_mtime_ns, status.st_size)
    except OSError as error:
        return Catalogue(problem=f"{path}: it cannot be read: {error.strerror}")


@lru_cache(maxsize=64)
def _as_saved(path: Path, pack: Path, _saved: int, size: int) -> Catalogue:
    try:
        if not is_within(path, pack):
            raise ValueError("it is a link to a file outside the pack; copy that in")
        if size > MOST_BYTES:
            raise ValueError(f"it is too large: the limit is {MOST_BYTES:,} bytes")
        return Catalogue(_entries(path.read_text(encoding="utf-8-sig")))
    except UnicodeError:
        return Catalogue(problem=f"{path}: it is not UTF-8 text; save it as UTF-8")
    except ValueError as error:
        return Catalogue(problem=f"{path}: {error}")


def _entries(text: str) -> dict[str, str]:
    import polib  # Most launches meet no such pack.

    try:
        entries = polib.pofile(_NO_FILE + text, encoding="utf-8").translated_entries()
    except Exception:  # It has no error of its own, and a bad line can raise any.
        raise ValueError("it is not a sound .po file; Poedit can show the fault") from None
    for entry in entries:
        if len(entry.msgstr) > max(_MOST_GROWTH * len(entry.msgid), _ALWAYS_ROOM_FOR):
            raise ValueError(f"its words for {entry.msgid[:40]!r} are too long; shorten them")
    plain = ((e.msgid, _tidied(e.msgstr, e.msgid)) for e in entries if not e.msgctxt)
    return {original: words for original, words in plain if words}


def _tidied(words: str, original: str) -> str:
    """A title or a spoken line stays on one line."""
    words = words if "\n" in original else words.replace("\n", " ")
    return "".join(each for each in words if each.isprintable() or each in "\n\u00a0\u202f").strip()
