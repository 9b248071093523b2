"""What is wrong with a map, gathered so that all of it can be told at once."""

from collections import Counter
from collections.abc import Iterable
from pathlib import Path

from soapknights.tiled import limits
from soapknights.tiled.limits import Limit
from soapknights.tiled.model import TileMap

_LONGEST_QUOTE = 60


class MapError(Exception):
    """A map that cannot be used. `remains` is the part that could be read, if any."""

    def __init__(self, problems: Iterable[str], remains: TileMap | None = None) -> None:
        self.problems = tuple(problems)
        self.remains = remains
        super().__init__(self.problems)

    def __str__(self) -> str:
        more = len(self.problems) - 1
        return self.problems[0] + (f" (and {more} more)" if more else "")


class FlawError(Exception):
    """One part of a map is unusable, and the rest can still be checked. Says "cause; fix"."""


def quoted(text: str) -> str:
    """Text from a map, short enough for a message."""
    return f'"{text[:_LONGEST_QUOTE]}..."' if len(text) > _LONGEST_QUOTE else f'"{text}"'


class Report:
    """The problems and warnings of one map, and how much of each limit it has used."""

    def __init__(self, path: Path, problems: Iterable[str] = ()) -> None:
        self.path = path
        self.problems = list(problems)
        self.warnings: list[str] = []
        self._spent: Counter[Limit] = Counter()

    def problem(self, where: str, text: str) -> None:
        message = self._message(where, text)
        if message in self.problems:
            return
        if len(self.problems) >= limits.PROBLEMS:
            raise self.fatal("", "there are more problems; mend these first")
        self.problems.append(message)

    def warn(self, where: str, text: str) -> None:
        if len(self.warnings) < limits.PROBLEMS:
            self.warnings.append(self._message(where, text))

    def fatal(self, where: str, text: str) -> MapError:
        """The error to raise when reading cannot go on."""
        return MapError([*self.problems, self._message(where, text)])

    def check(self, limit: Limit, amount: float, where: str = "") -> None:
        if amount > limit.most:
            raise self.fatal(where, str(limit))

    def spend(self, limit: Limit, amount: int, where: str = "") -> None:
        """Count towards a limit on the whole map, before doing the work that it bounds."""
        self._spent[limit] += amount
        self.check(limit, self._spent[limit], where)

    def _message(self, where: str, text: str) -> str:
        line = ": ".join(filter(None, (self.path.name or str(self.path), where, text)))
        return "".join(letter if letter.isprintable() else "?" for letter in line)
