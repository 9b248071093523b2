"""Reading and writing JSON so that nothing is lost."""

import json
import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import Any

_LOCK_SECONDS = 2
MOST_BYTES = 16 * 1024 * 1024


class DamagedError(ValueError):
    """A stored file does not hold what it should. The message gives the cause."""


class NewerError(ValueError):
    """A stored file comes from a later version of the game."""


def read_json(path: Path, kind: str, version: int) -> dict[str, Any]:
    """Raises OSError, DamagedError or NewerError."""
    if path.exists() and not path.is_file():
        raise OSError(0, "it is not a file")
    with path.open("rb") as file:
        raw = file.read(MOST_BYTES + 1)
    if len(raw) > MOST_BYTES:
        raise DamagedError(f"it is larger than {MOST_BYTES >> 20} MB")
    if not raw.strip():
        raise DamagedError("it is empty")
    try:
        data = json.loads(raw)  # From bytes, json copes with a BOM and with UTF-16.
    except json.JSONDecodeError as error:
        raise DamagedError(f"it is cut off or is not JSON, at line {error.lineno}") from None
    except (ValueError, RecursionError):
        raise DamagedError("it is not JSON text") from None
    if not isinstance(data, dict) or data.get("format", kind) != kind:
        raise DamagedError(f"it is not a {kind.replace('-', ' ')} file")
    if expect(data.get("version", version), int, "its version") > version:
        raise NewerError("it comes from a newer version of the game")
    return data


def expect(value: Any, kind: type, what: str) -> Any:
    """The value, if it is exactly of that JSON type."""
    if type(value) is not kind:
        raise DamagedError(f"{what} is missing or of the wrong type")
    return value


def write_json(
    path: Path, kind: str, version: int, data: dict[str, Any], indent: int | None = 2
) -> None:
    header = {"format": kind, "version": version}
    write_atomically(path, f"{json.dumps(header | data | header, indent=indent)}\n".encode())


def write_atomically(path: Path, content: bytes) -> None:
    """Whenever the program dies, the file is wholly the old one or wholly the new."""
    path = path.resolve()  # A link to a synced folder stays a link.
    if path.exists() and not path.is_file():
        raise OSError(0, "it is not a file")
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{os.getpid()}.tmp")
    try:
        with draft.open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        with suppress(OSError):
            draft.unlink()


def unused_path(folder: Path, stem: str, suffix: str) -> Path:
    return next(path for n in count(1) if not (path := folder / f"{stem}-{n}{suffix}").exists())


@contextmanager
def taking_turns(folder: Path) -> Iterator[None]:
    """Keep other copies of the game out of the folder. Raises OSError if that takes too long."""
    from filelock import FileLock  # It is slow to import, and most launches save nothing.

    folder.mkdir(parents=True, exist_ok=True)
    with FileLock(folder / ".lock", timeout=_LOCK_SECONDS):
        yield


def reason(error: Exception) -> str:
    if isinstance(error, TimeoutError):
        return "another copy of the game is using the folder"
    cause = error.strerror if isinstance(error, OSError) and error.strerror else str(error)
    return cause[:1].lower() + cause[1:]
