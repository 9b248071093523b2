"""One table of a TOML file, read key by key, with errors that say where and how to mend them."""

import difflib
import re
from collections.abc import Sequence
from typing import Any, NoReturn

_ID = re.compile(r"[a-z0-9][a-z0-9_-]{0,39}")
_TYPE_NAMES = {str: "text in quotes", int: "a whole number", list: "a list", bool: "true or false"}


class PackError(ValueError):
    """A pack that cannot be used. The message is one line: the file, the cause and the fix."""


class Table:
    def __init__(self, data: dict[str, Any], where: str, keys: Sequence[str]) -> None:
        self._data, self.where = data, where
        for key in data:
            if key not in keys:
                meant = difflib.get_close_matches(key, keys, 1)
                fix = f"did you mean {meant[0]}?" if meant else f"use {', '.join(keys)}"
                self.refuse(f"unknown key {key!r}; {fix}")

    def __contains__(self, key: str) -> bool:
        return key in self._data

    def refuse(self, problem: str) -> NoReturn:
        raise PackError(f"{self.where}: {problem}")

    def get(self, key: str, kind: type, default: object = None) -> Any:
        """With no default, the key must be there."""
        value = self._data.get(key, default)
        if value is None:
            self.refuse(f"it has no {key}; add one")
        if type(value) is not kind:
            self.refuse(f"its {key} must be {_TYPE_NAMES[kind]}")
        return value

    def id(self) -> str:
        """Ids name files, so they hold only what every system spells alike."""
        given: str = self.get("id", str)
        if not _ID.fullmatch(given):
            self.refuse(f"its id {given!r} must be up to 40 of a-z, 0-9, _ and -")
        return given

    def words(self, key: str, default: str | None = None) -> str:
        """On one line, and with nothing that a terminal would obey."""
        return "".join(filter(str.isprintable, " ".join(self.get(key, str, default).split())))

    def tables(self, key: str, noun: str, keys: Sequence[str]) -> list["Table"]:
        rows = self._data.get(key)
        if not (rows and type(rows) is list and all(type(row) is dict for row in rows)):
            self.refuse(f"it has no {key}; give each {noun} a heading in double brackets")
        return [
            Table(row, f"{self.where}: {noun} {row.get('id', number)!r}", keys)
            for number, row in enumerate(rows, 1)
        ]
