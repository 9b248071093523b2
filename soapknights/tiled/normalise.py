"""Checks a map in any form that Tiled saves, and rewrites it in the one that PyTMX reads right.

In that form the tilesets are embedded, the templates applied and the cells uncompressed; every
attribute is present and valid; and each layer's `id` is unique.
"""

from xml.etree.ElementTree import Element

from soapknights.tiled import limits
from soapknights.tiled.attributes import tidy
from soapknights.tiled.cells import Area, Cells
from soapknights.tiled.files import Files
from soapknights.tiled.images import Shelf
from soapknights.tiled.objects import Objects
from soapknights.tiled.problems import FlawError, quoted
from soapknights.tiled.tilesets import Tilesets

LAYER_TAGS = ("layer", "imagelayer", "objectgroup", "group")


def normalise(files: Files, shelf: Shelf) -> Element:
    """The map's normal form. Its `column` and `row` say where an infinite map's chunks start."""
    try:
        source = files.document(files.report.path, "map")
    except FlawError as flaw:
        raise files.report.fatal("", str(flaw)) from None
    if (orientation := source.get("orientation", "orthogonal")) != "orthogonal":
        cause = f"the map is {quoted(orientation)}, not orthogonal"
        raise files.report.fatal("", f"{cause}; set Orientation to Orthogonal in Map Properties")
    return _Normaliser(source, files, shelf).run()


class _Normaliser:
    def __init__(self, source: Element, files: Files, shelf: Shelf) -> None:
        self._source, self._shelf, self._report = source, shelf, files.report
        self._root = tidy(source, "", self._report)
        self._infinite = self._root.get("infinite") == "1"
        self._tilesets = Tilesets(files, shelf)
        self._objects = Objects(files, self._tilesets)
        self._tile_layers: list[tuple[Element, Cells]] = []
        self._object_layers: list[tuple[Element, list[Element]]] = []
        self._layer_count = 0

    def run(self) -> Element:
        # Whatever can be counted is held against the limits before anything is decoded.
        if not self._infinite:
            self._set_area(Area.of(self._root))
        self._copy_layers(self._source, self._root, depth=0)
        if self._infinite:
            used = Area.around(cells.area for _, cells in self._tile_layers)
            self._set_area(used if used.cells else Area(0, 0, 1, 1))
        for node in self._source.findall("tileset"):
            self._tilesets.add(node, self._report.path)
        for layer, nodes in self._object_layers:
            layer.extend([self._objects.normalise(node) for node in nodes])
        for layer, cells in self._tile_layers:
            cells.write(layer)
        self._root.extend(self._tilesets.elements)
        return self._root

    def _set_area(self, area: Area) -> None:
        if not area.cells:
            raise self._report.fatal("", "the map has no size; give it one with Map > Resize Map")
        area.check("", self._report)
        self._root.attrib |= zip(("column", "row", "width", "height"), map(str, area), strict=True)

    def _copy_layers(self, source: Element, parent: Element, depth: int) -> None:
        for node in source:
            if node.tag in LAYER_TAGS:
                parent.append(self._layer(node, depth))

    def _layer(self, node: Element, depth: int) -> Element:
        where = f"layer {quoted(node.get('name', ''))}"
        self._layer_count += 1
        self._report.check(limits.LAYERS, self._layer_count)
        self._report.check(limits.NESTING, depth, where)
        layer = tidy(node, where, self._report)
        layer.set("id", str(self._layer_count))
        # PyTMX reads an offset as a whole number, but x and y as fractions.
        layer.attrib |= {"x": layer.attrib.pop("offsetx"), "y": layer.attrib.pop("offsety")}
        if node.tag == "group":
            self._copy_layers(node, layer, depth + 1)
        elif node.tag == "layer":
            self._tile_layers.append((layer, self._cells(node, layer, where)))
        elif node.tag == "objectgroup":
            objects = node.findall("object")
            self._report.spend(limits.OBJECTS, len(objects), where)
            self._object_layers.append((layer, objects))
        else:
            layer.append(self._image(node, where))
        return layer

    def _cells(self, node: Element, layer: Element, where: str) -> Cells:
        data = node.find("data")
        if data is None:
            data = Element("data")
        size = Area(0, 0, int(layer.attrib["width"]), int(layer.attrib["height"]))
        if not size.cells:
            size = Area.of(self._root)
        is_blank = self._infinite and not len(data) and not (data.text or "").strip()
        return Cells(data, Area() if is_blank else size, where, self._report)

    def _image(self, layer: Element, where: str) -> Element:
        """An image layer's image, which has no `source` if there is nothing to draw."""
        node, image = layer.find("image"), None
        if node is not None and (node.get("source") or len(node)):
            image = self._shelf.add(node, self._report.path, where)
        return Element("image") if image is None else image
