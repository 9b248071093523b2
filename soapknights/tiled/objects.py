"""Rewrites objects as plain rectangles and tile objects, with their templates applied."""

from pathlib import Path
from xml.etree.ElementTree import Element

from soapknights.tiled import limits
from soapknights.tiled.attributes import Number, tidy
from soapknights.tiled.files import Files
from soapknights.tiled.model import box_around, turned
from soapknights.tiled.problems import FlawError
from soapknights.tiled.tilesets import Tilesets

_GID_BITS = 2**28 - 1
_COORDINATE = Number()


class Objects:
    def __init__(self, files: Files, tilesets: Tilesets) -> None:
        self._files, self._tilesets, self._report = files, tilesets, files.report
        self._templates: dict[str, Element | None] = {}

    def normalise(self, node: Element) -> Element:
        """The normal form. Its `form` is "text", "polygon", "polyline", "broken" or empty."""
        where = f"object {node.get('id', 'without an id')[:20]}"
        form = ""
        if reference := node.get("template"):
            template = self._template(reference, where)
            if template is None:
                form = "broken"
            else:
                node = self._overlay(template, node)
        plain = tidy(node, where, self._report)
        for child in node:
            if child.tag == "text":
                form = "text"
            elif child.tag in ("polygon", "polyline"):
                form = form or child.tag
                self._box_in(plain, child.get("points", ""), where)
        plain.set("form", form)
        return plain

    def _template(self, reference: str, where: str) -> Element | None:
        if reference not in self._templates:
            try:
                found = self._read_template(self._files.locate(reference, self._report.path))
            except FlawError as flaw:
                self._report.problem(where, f"template {flaw}")
                found = None
            self._templates[reference] = found
        return self._templates[reference]

    def _read_template(self, path: Path) -> Element:
        root, label = self._files.document(path, "template"), self._files.label(path)
        node, tileset = root.find("object"), root.find("tileset")
        if node is None or node.get("template"):
            raise FlawError(f"{label} holds no object of its own; save it again from Tiled")
        self._files.rebase(node, path)
        if gid := int(tidy(node, f"template {label}", self._report).attrib["gid"]):
            if tileset is None:
                raise FlawError(f"{label} has a tile but no tileset; save it again from Tiled")
            own_first = int(tidy(tileset, f"template {label}", self._report).attrib["firstgid"])
            if not 0 <= (gid & _GID_BITS) - own_first <= limits.TILE_ID:
                raise FlawError(f"{label} has a tile that is not in its tileset; choose another")
            node.set("gid", str(gid - own_first + self._tilesets.first_gid(tileset, path)))
        return node

    def _overlay(self, template: Element, instance: Element) -> Element:
        self._report.spend(limits.ELEMENTS, sum(1 for _ in template.iter()))
        self._report.spend(limits.ATTRIBUTES, len(template.attrib))
        merged = Element("object", template.attrib | instance.attrib)
        classes = (node.get(name) for node in (instance, template) for name in ("type", "class"))
        merged.set("type", next(filter(None, classes), ""))
        own_shape = any(child.tag != "properties" for child in instance)
        merged.extend([each for each in template if each.tag == "properties" or not own_shape])
        merged.extend(instance)
        return merged

    def _box_in(self, plain: Element, points: str, where: str) -> None:
        """Make a polygon into the upright rectangle around it, and note its points."""
        self._report.spend(limits.ELEMENTS, len(points) // 4, where)
        x, y, rotation = (float(plain.attrib[name]) for name in ("x", "y", "rotation"))
        try:
            pairs = (map(_COORDINATE.clean, pair.split(",")) for pair in points.split() or ["0,0"])
            given = [(float(px), float(py)) for px, py in pairs]
        except ValueError:
            self._report.problem(where, "its points are not all pairs of numbers; draw it again")
            return
        box, path = box_around(given, (x, y), rotation), turned(given, (x, y), rotation)
        plain.set("path", " ".join(f"{px},{py}" for px, py in path))
        plain.attrib |= zip(("x", "y", "width", "height"), map(str, box), strict=True)
        plain.set("rotation", "0")
