"""A .tmx file's own elements: its layers, its tilesets and its tile numbers.

Only what is asked for is changed, so whatever else Tiled saved is written back as it came.
"""

import base64
import os
from collections.abc import Iterator
from pathlib import Path
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

import numpy as np
from numpy.typing import NDArray

from assets.source.kit.markup import Value, element, write
from assets.source.terrain.atlas import TILE
from soapknights.loading.names import plain
from soapknights.tiled import MapError, Report
from soapknights.tiled.cells import Area, Cells

Gids = NDArray[np.int64]
FLIPPED = 1 << 31  # from left to right
UNTURNED = (1 << 28) - 1  # the bits of a gid that name its tile
_SPARE_GIDS = 2000  # left after a tileset, for it to grow into


class UnfitMapError(ValueError):
    """A file that cannot be changed in place."""


class Document:
    def __init__(self, path: Path, root: Element) -> None:
        self.path, self.root = path, root
        self.columns, self.rows = int(root.attrib["width"]), int(root.attrib["height"])
        self._saved = b""

    @classmethod
    def read(cls, path: Path) -> "Document":
        parser = ElementTree.XMLParser(target=ElementTree.TreeBuilder(insert_comments=True))
        try:
            root = ElementTree.parse(path, parser).getroot()
        except ElementTree.ParseError as error:
            raise UnfitMapError(f"it is not a .tmx file: {error}") from None
        if root.tag != "map" or root.get("infinite") == "1" or root.get("tilewidth") != str(TILE):
            raise UnfitMapError(f"it is not a finite map with {TILE}-pixel tiles")
        document = cls(path, root)
        document._saved = ElementTree.tostring(root)
        return document

    def save(self) -> None:
        """Write the file, unless nothing has changed."""
        if ElementTree.tostring(self.root) != self._saved:
            write(self.root, self.path)
            self._saved = ElementTree.tostring(self.root)

    def link(self, file: Path) -> str:
        """How the map refers to a file."""
        return Path(os.path.relpath(file, self.path.resolve().parent)).as_posix()

    def linked(self, node: Element) -> Path:
        """The file that an image or a tileset refers to."""
        return (self.path.resolve().parent / node.get("source", "").replace("\\", "/")).resolve()

    def next_id(self, counter: str) -> int:
        number = int(self.root.get(counter, 1))
        self.root.set(counter, str(number + 1))
        return number

    def layer(self, tag: str, name: str) -> Element | None:
        """The layer of that name, in any group, and spelt in any way that the game accepts."""
        found = [each for each in self.root.iter(tag) if plain(each.get("name", "")) == plain(name)]
        if len(found) > 1:
            raise UnfitMapError(f"it has {len(found)} layers named {name}; merge them")
        return found[0] if found else None

    def add_layer(
        self, tag: str, name: str, before: Element | None = None, **attributes: Value | None
    ) -> Element:
        """A new layer, under `before` or else on top."""
        made = element(tag, id=self.next_id("nextlayerid"), name=name, **attributes)
        if before is None:
            self.root.append(made)
        else:
            parent = self.parent(before)
            parent.insert(list(parent).index(before), made)
        return made

    def parent(self, node: Element) -> Element:
        return next(each for each in self.root.iter() if node in list(each))

    def gids(self, layer: Element | None) -> Gids:
        """A tile layer's numbers, by row and column."""
        data = None if layer is None else layer.find("data")
        if layer is None or data is None:
            return np.zeros((self.rows, self.columns), np.int64)
        report, decoded = Report(self.path), Element("layer")
        area = Area(0, 0, self.columns, self.rows)
        Cells(data, area, f"layer {layer.get('name')}", report).write(decoded)
        if report.problems:
            raise MapError(report.problems)
        block = base64.b64decode(decoded.findtext("data", ""))
        return np.frombuffer(block, "<u4").reshape(self.rows, self.columns).astype(np.int64)

    def set_gids(self, layer: Element, gids: Gids) -> None:
        if (data := layer.find("data")) is None:
            data = element("data", layer)
        elif np.array_equal(gids, self.gids(layer)):
            return
        data.clear()
        data.set("encoding", "csv")
        data.text = "\n" + ",\n".join(",".join(map(str, row)) for row in gids.tolist()) + "\n"

    def tilesets(self) -> Iterator[tuple[int, Path]]:
        """Each one's first gid and file, in order."""
        for each in self.root.findall("tileset"):
            yield int(each.attrib["firstgid"]), self.linked(each)

    def tile_of(self, gid: int) -> tuple[Path, int]:
        """A gid's tileset, and its id there."""
        first, file = max(each for each in self.tilesets() if each[0] <= gid & UNTURNED)
        return file, (gid & UNTURNED) - first

    def gid(self, tileset: Path, tile_id: int) -> int:
        """The map's number for a tile. Its tileset is added if the map lacks it."""
        nodes = self.root.findall("tileset")
        files = [self.linked(each) for each in nodes]
        if tileset not in files:
            first = int(nodes[-1].attrib["firstgid"]) if nodes else 0
            first += _span(nodes[-1], files[-1]) + _SPARE_GIDS if nodes else 1
            place = list(self.root).index(nodes[-1]) + 1 if nodes else len(self.root)
            self.root.insert(place, element("tileset", firstgid=first, source=self.link(tileset)))
            return first + tile_id
        first, *later = (int(each.attrib["firstgid"]) for each in nodes[files.index(tileset) :])
        # Tiled leaves no gaps, so a tile appended to a tileset since has the next one's number.
        if later and first + tile_id >= later[0]:
            self._renumber(later[0], first + tile_id + 1 - later[0])
        return first + tile_id

    def _renumber(self, start: int, step: int) -> None:
        for layer in self.root.iter("layer"):
            gids = self.gids(layer)
            self.set_gids(layer, gids + step * (gids & UNTURNED >= start))
        for tag, key in (("tileset", "firstgid"), ("object", "gid")):
            for node in self.root.iter(tag):
                if (gid := int(node.get(key, 0))) & UNTURNED >= start:
                    node.set(key, str(gid + step))


def _span(node: Element, file: Path) -> int:
    """How many gids a tileset takes up."""
    tileset = ElementTree.parse(file).getroot() if node.get("source") else node
    ids = [int(tile.attrib["id"]) + 1 for tile in tileset.iter("tile")]
    return max([int(tileset.get("tilecount", 0)), *ids])
