"""Decodes a tile layer's cells, in any encoding and in chunks or whole, to one plain form."""

import base64
import sys
import zlib
from array import array
from collections.abc import Iterable
from typing import NamedTuple
from xml.etree.ElementTree import Element, SubElement

from soapknights.tiled import limits
from soapknights.tiled.attributes import tidy
from soapknights.tiled.problems import FlawError, Report, quoted
from soapknights.tiled.zstandard import zstd

_CELL_BYTES = 4
_ZLIB_OR_GZIP = 32 + zlib.MAX_WBITS
_FIX = "save the map again from Tiled"


class Area(NamedTuple):
    """A rectangle of cells."""

    x: int = 0
    y: int = 0
    width: int = 0
    height: int = 0

    @classmethod
    def of(cls, tidied: Element) -> "Area":
        return cls(*(int(tidied.get(name, 0)) for name in cls._fields))

    @classmethod
    def around(cls, areas: Iterable["Area"]) -> "Area":
        edges = [(x, y, x + w, y + h) for x, y, w, h in areas if w and h]
        if not edges:
            return cls()
        lefts, tops, rights, bottoms = zip(*edges, strict=True)
        return cls(min(lefts), min(tops), max(rights) - min(lefts), max(bottoms) - min(tops))

    @property
    def cells(self) -> int:
        return self.width * self.height

    def check(self, where: str, report: Report) -> None:
        size = f"{self.width}x{self.height} tiles"
        if self.cells > limits.LAYER_CELLS.most:
            raise report.fatal(where, f"{size} is {limits.LAYER_CELLS}")
        if max(self.width, self.height) > limits.SIDE_CELLS:
            raise report.fatal(where, f"{size} is too long; keep to {limits.SIDE_CELLS:,} a side")


class Cells:
    """One layer's data. It is measured at once, and decoded when all layers have been."""

    def __init__(self, data: Element, size: Area, where: str, report: Report) -> None:
        self._where, self._report = where, report
        self._encoding = data.get("encoding", "")
        self._compression = data.get("compression", "")
        nodes = data.findall("chunk")
        report.spend(limits.CHUNKS, len(nodes), where)
        chunks = [(Area.of(tidy(each, where, report)), each) for each in nodes]
        self._pieces = [piece for piece in chunks or [(size, data)] if piece[0].cells]
        self.area = Area.around(area for area, _ in self._pieces)
        self.area.check(where, report)
        in_pieces = sum(area.cells for area, _ in self._pieces)
        report.spend(limits.CELLS, max(self.area.cells, in_pieces), where)

    def write(self, layer: Element) -> None:
        """Give a tidied layer its cells, as one block of uncompressed Base64."""
        area = self.area
        try:
            block = self._joined()
        except FlawError as flaw:
            self._report.problem(self._where, str(flaw))
            block = bytearray()
        layer.attrib |= {"column": str(area.x), "row": str(area.y), "width": str(area.width or 1)}
        SubElement(layer, "data", encoding="base64").text = base64.b64encode(block).decode()

    def _joined(self) -> bytearray:
        whole = self.area
        block = bytearray(whole.cells * _CELL_BYTES)
        for area, node in self._pieces:
            piece = self._decode(node, area)
            length = area.width * _CELL_BYTES
            for row in range(area.height):
                start = ((area.y - whole.y + row) * whole.width + area.x - whole.x) * _CELL_BYTES
                block[start : start + length] = piece[row * length : (row + 1) * length]
        return block

    def _decode(self, node: Element, area: Area) -> bytes:
        text = (node.text or "").strip()
        if self._encoding == "base64":
            data = _expand(text, self._compression, area.cells * _CELL_BYTES)
            _check_count(len(data) / _CELL_BYTES, area)
            return data
        if self._encoding == "csv":
            text = text.removesuffix(",")
            _check_count(text.count(",") + bool(text), area)
            return _pack(text.split(","))
        if self._encoding:
            raise FlawError(f"unknown encoding {quoted(self._encoding)}; {_FIX} as CSV")
        _check_count(len(node), area)
        return _pack(tile.get("gid", "0") for tile in node)


def _check_count(count: float, area: Area) -> None:
    if count > area.cells:
        raise FlawError(f"has more data than its {area.width}x{area.height} cells; {_FIX}")
    if count % area.width:
        raise FlawError(f"has {int(count):,} cells of data, not {area.cells:,}; {_FIX}")
    if count < area.cells:
        raise FlawError(f"has {int(count) // area.width} rows of data, not {area.height}; {_FIX}")


def _pack(numbers: Iterable[str]) -> bytes:
    try:
        cells = array("I", map(int, numbers))
    except (ValueError, OverflowError):
        raise FlawError(f"a cell holds something other than a tile number; {_FIX}") from None
    if sys.byteorder == "big":
        cells.byteswap()
    return cells.tobytes()


def _expand(text: str, compression: str, size: int) -> bytes:
    """Decode Base64 and decompress it, to at most one byte more than the `size` expected."""
    if compression not in ("", "zlib", "gzip", "zstd"):
        raise FlawError(f"unknown compression {quoted(compression)}; {_FIX} as CSV")
    try:
        data = base64.b64decode(text)
        if not compression:
            return data
        is_zstd = compression == "zstd"
        stream = zstd.ZstdDecompressor() if is_zstd else zlib.decompressobj(_ZLIB_OR_GZIP)
        data = stream.decompress(data, size + 1)
    except (ValueError, zlib.error, zstd.ZstdError):
        raise FlawError(f"its {compression or 'Base64'} data is damaged; {_FIX}") from None
    if len(data) <= size and not stream.eof:
        raise FlawError(f"its {compression} data is cut short; {_FIX}")
    return data
