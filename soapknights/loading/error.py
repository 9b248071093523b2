"""The one error that loading a level raises."""

from collections.abc import Iterable

from soapknights.tiled import MapError


class LevelError(MapError):
    """A level that cannot be played.

    Each of `problems` and `warnings` is one line that names the file, the layer or object, the
    cause and the fix. `str()` gives the first problem, and says how many more there are.
    """

    def __init__(self, problems: str | Iterable[str], warnings: Iterable[str] = ()) -> None:
        super().__init__([problems] if isinstance(problems, str) else problems)
        self.warnings = tuple(warnings)
