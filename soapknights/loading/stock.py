"""Tells the files that `soapknights new` wrote, of any version, from a maker's own work."""

import hashlib
from collections.abc import Iterable
from contextlib import suppress
from functools import cache
from pathlib import Path

from soapknights import paths

LEDGER = ".soapknights-stock"  # in a folder that `new` has written: a digest on each line


def digest_of(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:10]


@cache
def _released() -> frozenset[str]:
    """The first release wrote no ledger, so the game keeps the one that it would have."""
    return frozenset((paths.ASSETS / "tilesets" / "released.txt").read_text("ascii").split())


class Stock:
    def __init__(self, folder: Path) -> None:
        self._digests = set(_released())
        with suppress(OSError):
            self._digests.update((folder / LEDGER).read_text("ascii", "replace").split())

    def has(self, path: Path) -> bool:
        """Whether it is as it was written."""
        try:
            return path.is_file() and digest_of(path.read_bytes()) in self._digests
        except OSError:
            return False

    def ledger_with(self, contents: Iterable[bytes]) -> bytes:
        digests = (self._digests - _released()).union(map(digest_of, contents))
        return "".join(f"{each}\n" for each in sorted(digests)).encode()
