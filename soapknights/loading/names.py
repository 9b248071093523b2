"""Matches the names that a map maker types with the game's own."""

from collections.abc import Iterable
from difflib import get_close_matches
from functools import lru_cache

_LONGEST_NAME = 60
_LIKENESS = 0.75


def plain(name: str) -> str:
    """A name without its letter case, spaces and underscores."""
    return "".join(name.split()).replace("_", "").casefold()


def closest(name: str, known: Iterable[str]) -> str | None:
    """The known name that this one looks like a misspelling of."""
    return _closest(plain(name[:_LONGEST_NAME]), tuple(known))


@lru_cache(maxsize=256)
def _closest(name: str, known: tuple[str, ...]) -> str | None:
    spellings = {plain(each): each for each in known}
    matches = get_close_matches(name, spellings, n=1, cutoff=_LIKENESS)
    return spellings[matches[0]] if matches else None
