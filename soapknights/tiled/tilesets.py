"""Rewrites every tileset of a map, its templates' included, as an embedded one."""

from pathlib import Path
from xml.etree.ElementTree import Element, SubElement

from soapknights.tiled import limits
from soapknights.tiled.attributes import tidy
from soapknights.tiled.files import Files
from soapknights.tiled.images import Shelf
from soapknights.tiled.outlines import outline_of
from soapknights.tiled.problems import FlawError, quoted

# A tileset that only a template uses is numbered from here, clear of the map's own.
_FIRST_SPARE_GID = 2**27
_FIRST_PRIVATE_GID = 2**32
_GIDS_EACH = limits.TILE_ID + 1


class Tilesets:
    """The normal forms, in `elements`. One that could not be read whole is marked `broken`."""

    def __init__(self, files: Files, shelf: Shelf) -> None:
        self._files, self._shelf, self._report = files, shelf, files.report
        self._first_gids: dict[Path, int] = {}
        self.elements: list[Element] = []

    def add(self, node: Element, owner: Path, first_gid: int | None = None) -> None:
        self._report.spend(limits.TILESETS, 1)
        first_gid = first_gid or int(tidy(node, "a tileset", self._report).attrib["firstgid"])
        try:
            if source := node.get("source"):
                owner = self._files.locate(source, owner)
                self._first_gids[owner] = first_gid
                node = self._external(owner)
            tileset = self._embedded(node, owner)
        except FlawError as flaw:
            self._report.problem("tileset", str(flaw))
            tileset = tidy(Element("tileset"), "", self._report)
            tileset.set("broken", "1")
        # A tileset that grew after the map was saved runs into the next one's numbers, and PyTMX
        # would mix their tiles up. So it gets a range apart, and `start` keeps the map's number.
        tileset.set("start", str(first_gid))
        tileset.set("firstgid", str(_FIRST_PRIVATE_GID + len(self.elements) * _GIDS_EACH))
        self.elements.append(tileset)

    def first_gid(self, node: Element, template: Path) -> int:
        """Where the tileset that a template names starts, in the map's numbering."""
        path = self._files.locate(node.get("source", ""), template)
        if path in self._first_gids:
            return self._first_gids[path]
        spare = _FIRST_SPARE_GID + len(self.elements) * _GIDS_EACH
        self.add(node, template, spare)
        return spare

    def _external(self, path: Path) -> Element:
        root = self._files.document(path, "tileset")
        if root.get("source"):
            cause = f"{self._files.label(path)} only points to another tileset"
            raise FlawError(f"{cause}; use the real one")
        return root

    def _embedded(self, node: Element, owner: Path) -> Element:
        where = f"tileset {quoted(node.get('name', ''))}"
        tileset = tidy(node, where, self._report)
        tileset.set("broken", "")
        tileset.extend([tidy(each, where, self._report) for each in node.findall("tileoffset")])
        if (source := node.find("image")) is not None:
            image = self._shelf.add(source, owner, where)
            if "0" in (tileset.get("tilewidth"), tileset.get("tileheight")):
                self._report.problem(where, "its tiles have no size; give it a tile size")
                image = None
            if image is None:
                tileset.set("broken", "1")
            else:
                tileset.append(image)
        tiles = node.findall("tile")
        self._report.spend(limits.TILES, len(tiles) + len(node.findall("tile/*/frame")), where)
        area = int(tileset.attrib["tilewidth"]) * int(tileset.attrib["tileheight"])
        tileset.extend([self._tile(each, owner, where, area) for each in tiles])
        return tileset

    def _tile(self, node: Element, owner: Path, tileset: str, area: int) -> Element:
        """A tile without its collision shapes, which PyTMX would take for the map's objects."""
        where = f"{tileset}, tile {node.get('id', '')[:10]}"
        self._files.rebase(node, owner)
        tile = tidy(node, where, self._report)
        frames = [tidy(each, where, self._report) for each in node.findall("animation/frame")]
        SubElement(tile, "animation").extend(frames)
        if (source := node.find("image")) is not None:
            image = self._shelf.add(source, owner, where)
            if image is not None and self._crop(image, tile, where):
                tile.append(image)
                area = int(image.attrib["width"]) * int(image.attrib["height"])
            else:
                tile.set("broken", "1")
        tile.set("outline", outline_of(node, area))
        return tile

    def _crop(self, image: Element, tile: Element, where: str) -> bool:
        """Give the image the size of the tile's part of it, which is the size that PyTMX keeps."""
        for start, length in (("x", "width"), ("y", "height")):
            room = int(image.attrib[length]) - int(tile.attrib[start])
            if room < 1:
                self._report.problem(where, "its rectangle is outside its image; move it inside")
                return False
            image.set(length, str(min(int(tile.attrib[length]) or room, room)))
        return True
