"""pygame's own icon and font."""

import io
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import BinaryIO

from pygame import pkgdata


@contextmanager
def from_any_folder() -> Iterator[None]:
    """pygame opens them again by name, and garbles one that is not UTF-8. These have no name."""
    named: Callable[[str, str], BinaryIO] = pkgdata.getResource

    def nameless(identifier: str, pkgname: str = "pygame") -> io.BytesIO:
        with named(identifier, pkgname) as file:
            return io.BytesIO(file.read())

    pkgdata.getResource = nameless
    try:
        yield
    finally:
        pkgdata.getResource = named  # type: ignore[assignment]
