"""Opens the files that a map names, within the limits, and parses XML and JSON into one form."""

import json
import os
import stat
from pathlib import Path
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from soapknights import paths
from soapknights.tiled import limits
from soapknights.tiled.bounds import game_file, is_within, pack_around
from soapknights.tiled.json_form import to_element
from soapknights.tiled.limits import Limit
from soapknights.tiled.problems import FlawError, Report, quoted

_SAVE_AGAIN = "save it again from Tiled"
_LONGEST_PATH = 200


class Files:
    """Every file that one map has asked for."""

    def __init__(self, report: Report) -> None:
        self.report = report
        self.paths: dict[Path, None] = {}
        self._pack = pack_around(report.path)

    def locate(self, reference: str, owner: Path) -> Path:
        """The file that `owner` means by a path, which may have been written on Windows.

        Art that the game ships need not be there, so a map can travel without it.
        """
        path = Path(os.path.normpath(owner.parent / reference.replace("\\", "/")))
        return path if self._may_read(path) and os.path.lexists(path) else game_file(path) or path

    def rebase(self, node: Element, owner: Path) -> None:
        """Make each file property within it mean the same file, when it is read from the map."""
        for each in node.iterfind("properties/property[@type='file']"):
            if (reference := each.get("value")) and owner != self.report.path:
                each.set("value", str(owner.parent / reference.replace("\\", "/")))

    def _may_read(self, path: Path) -> bool:
        return not self._pack or is_within(path, self._pack) or is_within(path, paths.ASSETS)

    def label(self, path: Path) -> str:
        """How a message names a file: from the map's folder."""
        if path == self.report.path:
            return "the file"
        try:
            return os.path.relpath(path, self.report.path.parent)[-_LONGEST_PATH:]
        except ValueError:  # on another drive
            return str(path)[-_LONGEST_PATH:]

    def read(self, path: Path, limit: Limit) -> bytes:
        self.report.spend(limits.FILES, 1)
        if not self._may_read(path):
            raise FlawError(
                f"{self.label(path)} is outside the pack; move it into the pack's folder"
            )
        self.paths[path] = None
        try:
            status = path.stat()
            # Opening a pipe or a device could wait, or read, for ever.
            if not stat.S_ISREG(status.st_mode):
                raise FlawError(f"{self.label(path)} is a folder or a device; name a file")
            self.report.spend(limit, status.st_size, self._where(path))
            with path.open("rb") as file:
                return file.read(status.st_size)
        except (FileNotFoundError, NotADirectoryError, ValueError):
            fix = "put it there or correct the path"
            raise FlawError(f"{self.label(path)} does not exist; {fix}") from None
        except OSError as error:
            cause = f"{self.label(path)} cannot be read ({error.strerror})"
            raise FlawError(f"{cause}; check its path and permissions") from None

    def document(self, path: Path, tag: str) -> Element:
        """The root of a map, tileset or template. Content decides the format, not the name."""
        data = self.read(path, limits.TEXT_BYTES)
        try:
            root = self._parse(data, self._where(path))
        except FlawError as flaw:
            raise FlawError(f"{self.label(path)} {flaw}") from None
        if root.tag != tag:
            known = root.tag in ("map", "tileset", "template", "world", "project")
            found = f"a {root.tag}" if known else f"a {quoted(root.tag)} document"
            raise FlawError(f"{self.label(path)} is {found}, not a {tag}; choose a Tiled {tag}")
        return root

    def _where(self, path: Path) -> str:
        return "" if path == self.report.path else self.label(path)

    def _parse(self, data: bytes, where: str) -> Element:
        # An editor that saves UTF-16, or adds a byte order mark, leaves the declaration as it was.
        encoding = json.detect_encoding(data)
        as_declared = encoding == "utf-8"
        data = (data if as_declared else data.decode(encoding, "replace").encode()).lstrip()
        if not data:
            raise FlawError(f"is empty; {_SAVE_AGAIN}")
        # Counting punctuation bounds the tree before any of it is built.
        if data.startswith(b"<"):
            self.report.spend(limits.ELEMENTS, data.count(b"<") - data.count(b"</"), where)
            self.report.spend(limits.ATTRIBUTES, data.count(b"="), where)
            return _parse_xml(data, None if as_declared else "utf-8")
        if data.startswith(b"{"):
            self.report.spend(limits.ELEMENTS, data.count(b"{") + data.count(b"["), where)
            self.report.spend(limits.ATTRIBUTES, data.count(b'"') // 4, where)
            return _parse_json(data)
        raise FlawError("is neither XML nor JSON; save it from Tiled in one of those formats")


def _refuse_definitions(_name: str, _system: str | None, _public: str | None, own: int) -> None:
    if own:  # entities and default attributes can grow a small file without bound
        raise FlawError(f"has definitions in its DOCTYPE; remove them or {_SAVE_AGAIN}")


def _parse_xml(data: bytes, encoding: str | None) -> Element:
    builder = TreeBuilder()
    parser = expat.ParserCreate(encoding)
    parser.buffer_text = True
    parser.StartDoctypeDeclHandler = _refuse_definitions
    parser.StartElementHandler = builder.start
    parser.EndElementHandler = builder.end
    parser.CharacterDataHandler = builder.data
    try:
        parser.Parse(data, True)
    except (expat.ExpatError, LookupError, ValueError) as error:
        raise FlawError(f"is damaged or cut short (XML: {error!s:.80}); {_SAVE_AGAIN}") from None
    return builder.close()


def _parse_json(data: bytes) -> Element:
    try:
        return to_element(json.loads(data))
    except ValueError as error:
        raise FlawError(f"is damaged or cut short (JSON: {error!s:.80}); {_SAVE_AGAIN}") from None
    except RecursionError:
        raise FlawError(f"is {limits.NESTING}") from None
