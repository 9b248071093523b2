"""Reading and writing JSON so that nothing is lost."""

import errno
import filecmp
import json
import os
import shutil
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import Any, BinaryIO, TypeVar

from soapknights.language import _

T = TypeVar("T")
_LOCK_SECONDS = 2
_RETRY_SECONDS = (0.01, 0.02, 0.04, 0.08, 0.15, 0.25)
_NO_LOCKS = (errno.ENOLCK, errno.ENOSYS, errno.EOPNOTSUPP, errno.ENOTSUP, errno.EINVAL)
_DRAFT_SECONDS = 600
MOST_BYTES = 16 * 1024 * 1024


class DamagedError(ValueError):
    """A stored file does not hold what it should. The message gives the cause."""


class NewerError(ValueError):
    """A stored file comes from a later version of the game."""


def read_json(path: Path, kind: str, version: int) -> dict[str, Any]:
    """Raises OSError, DamagedError or NewerError."""
    _require_plain_file(path)
    with patiently(lambda: path.open("rb")) as file:
        raw = file.read(MOST_BYTES + 1)
    if len(raw) > MOST_BYTES:
        # Translators: "it" is a file. These stand for {cause} or {damage} in a sentence.
        raise DamagedError(_("it is larger than {size} MB").format(size=MOST_BYTES >> 20))
    if not raw.strip():
        raise DamagedError(_("it is empty"))
    try:
        # From bytes, json copes with a BOM and with UTF-16.
        data = json.loads(raw, parse_float=_number)
    except json.JSONDecodeError as error:
        words = _("it is cut off or is not JSON, at line {line}")
        raise DamagedError(words.format(line=error.lineno)) from None
    except (ValueError, RecursionError):
        raise DamagedError(_("it is not JSON text")) from None
    if not data or not isinstance(data, dict) or data.get("format", kind) != kind:
        raise DamagedError(f"it is not a Soap Knights {kind.rpartition('-')[2]} file")
    if expect(data.get("version", version), int, "its version") > version:
        raise NewerError(_("it comes from a newer version of the game"))
    return data


def _number(text: str) -> float:
    """Some editors write 80 as 80.0."""
    value = float(text)
    return int(value) if value.is_integer() else value


def expect(value: Any, kind: type, what: str) -> Any:
    """The value, if it is exactly of that JSON type."""
    if type(value) is not kind:
        raise DamagedError(f"{what} is missing or of the wrong type")
    return value


def write_json(path: Path, kind: str, version: int, data: dict[str, Any]) -> None:
    write_atomically(path, as_json(kind, version, data, indent=2))


def as_json(kind: str, version: int, data: dict[str, Any], indent: int | None) -> bytes:
    header = {"format": kind, "version": version}
    return f"{json.dumps(header | data | header, indent=indent)}\n".encode()


def write_atomically(path: Path, content: bytes) -> None:
    """Whenever the program dies, the file is wholly the old one or wholly the new."""
    with _replacing(path) as draft:
        draft.write(content)


def set_aside(path: Path, why: str) -> Path:
    """Keep a copy of a file under another name, unless there is one already, and say where.

    It is copied, not moved: if the game dies now, the next start finds the same file to mend.
    """
    for number in count(1):
        aside = path.with_name(f"{path.stem}.{why}-{number}{path.suffix}")
        if not aside.exists():
            with path.open("rb") as file, _replacing(aside) as draft:
                shutil.copyfileobj(file, draft)
            break
        if filecmp.cmp(path, aside, shallow=False):
            break
    return aside


@contextmanager
def _replacing(path: Path) -> Iterator[BinaryIO]:
    path = Path(os.path.realpath(path))  # A link to a synced folder stays a link.
    _require_plain_file(path)
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".soapknights-{os.getpid()}.tmp")
    try:
        with draft.open("wb") as file:
            yield file
            file.flush()
            os.fsync(file.fileno())
        patiently(lambda: draft.replace(path))
    finally:
        with suppress(OSError):
            draft.unlink()


def patiently(attempt: Callable[[], T]) -> T:
    """Windows denies access to a file while a scanner, an indexer or a sync program has it open."""
    for seconds in _RETRY_SECONDS:
        with suppress(PermissionError):
            return attempt()
        time.sleep(seconds)
    return attempt()


def _require_plain_file(path: Path) -> None:
    if path.exists() and not path.is_file():
        raise OSError(0, _("it is not a file"))


def unused_path(folder: Path, stem: str, suffix: str) -> Path:
    return next(path for n in count(1) if not (path := folder / f"{stem}-{n}{suffix}").exists())


@contextmanager
def taking_turns(folder: Path) -> Iterator[None]:
    """Keep other copies of the game out of the folder. Raises OSError if that takes too long."""
    from filelock import FileLock  # It is slow to import, and most launches save nothing.

    folder.mkdir(parents=True, exist_ok=True)
    with ExitStack() as turn:
        try:
            # A marker file in place of a lock could outlive a crash, and bar every later save.
            turn.enter_context(FileLock(folder / ".lock", _LOCK_SECONDS, fallback_to_soft=False))
        except OSError as error:
            if error.errno not in _NO_LOCKS:
                raise
        _sweep(folder)
        yield


def _sweep(folder: Path) -> None:
    """Remove the drafts left by copies of the game that were killed."""
    for draft in folder.glob(".soapknights-*.tmp"):
        with suppress(OSError):
            if time.time() - draft.stat().st_mtime > _DRAFT_SECONDS:
                draft.unlink()


def reason(error: Exception) -> str:
    if isinstance(error, TimeoutError):
        return _("another copy of the game is using the folder")
    cause = error.strerror if isinstance(error, OSError) and error.strerror else str(error)
    return cause[:1].lower() + cause[1:]
