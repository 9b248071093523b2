"""The objects of a map: the game's own, its props and its marks."""

from dataclasses import dataclass
from pathlib import Path
from xml.etree.ElementTree import Element

from assets.source.kit.markup import Value, element
from assets.source.kit.props import pictures_in
from assets.source.maps.document import Document
from assets.source.maps.plan import Block
from assets.source.terrain.atlas import TILE


@dataclass(frozen=True)
class Thing:
    """One object. Given as the value of a property, it makes a link to itself."""

    document: Document
    node: Element

    @property
    def id(self) -> int:
        return int(self.node.attrib["id"])

    @property
    def kind(self) -> str:
        """Its class, or its tile's, or else its name or its picture's."""
        named = self.node.get("type") or self.node.get("class")
        if not named and (tile := self._tile) and tile[0].suffix == ".tsx":
            pictures = pictures_in(tile[0]).items()
            named = next((name for name, each in pictures if each.id == tile[1]), None)
        return named or self.node.get("name", "")

    @property
    def feet(self) -> tuple[int, int]:
        """Its bottom centre, in pixels."""
        x, y, width, height = self._box
        if not (tile := self._tile):
            return round(x + width // 2), round(y + height)
        return round(x if tile[0].stem == "objects" else x + width // 2), round(y)

    @property
    def head(self) -> tuple[int, int]:
        """Its top centre."""
        x, y = self.feet
        return x, y - round(self._box[3])

    @property
    def block(self) -> Block:
        """The cells that a rectangle covers."""
        x, y, width, height = (each / TILE for each in self._box)
        column, row = round(x), round(y)
        return Block(column, row, round(x + width) - column, round(y + height) - row)

    @property
    def properties(self) -> dict[str, str]:
        found = self.node.iterfind("properties/property")
        return {each.attrib["name"]: each.get("value", each.text or "") for each in found}

    def set(self, **properties: "Value | Thing | None") -> None:
        set_properties(self.node, **properties)

    def move(self, columns: float, rows: float) -> None:
        x, y, *_ = self._box
        self.node.attrib |= element("object", x=x + columns * TILE, y=y + rows * TILE).attrib

    def remove(self) -> None:
        self.document.parent(self.node).remove(self.node)

    def __str__(self) -> str:
        if "gid" in self.node.attrib or "width" not in self.node.attrib:
            place = f"{self.feet[0] / TILE - 0.5:g},{self.feet[1] / TILE - 1:g}"
        else:
            place = "{:g},{:g} {:g}x{:g}".format(*(each / TILE for each in self._box))
        told = (f"{name}={value!r}" for name, value in self.properties.items())
        return " ".join((f"{self.id:>4}", self.kind, place, *told))

    @property
    def _box(self) -> list[float]:
        return [float(self.node.get(name, 0)) for name in ("x", "y", "width", "height")]

    @property
    def _tile(self) -> tuple[Path, int] | None:
        gid = int(self.node.get("gid", 0))
        return self.document.tile_of(gid) if gid else None


def add_thing(document: Document, layer: Element, **attributes: Value | None) -> Thing:
    node = element("object", layer, id=document.next_id("nextobjectid"), **attributes)
    if "width" not in attributes:
        element("point", node)
    return Thing(document, node)


def set_properties(node: Element, /, **properties: Value | Thing | None) -> None:
    """Set custom properties, typed as their values are. None removes one."""
    if (group := node.find("properties")) is None:
        node.insert(0, group := element("properties"))
    kept = [each for each in group if each.get("name") not in properties]
    made = [_property(name, value) for name, value in properties.items() if value is not None]
    group[:] = sorted(kept + made, key=lambda each: each.get("name", ""))
    if not len(group):
        node.remove(group)


def _property(name: str, value: Value | Thing) -> Element:
    if isinstance(value, Thing):
        return element("property", name=name, type="object", value=value.id)
    if isinstance(value, bool):
        return element("property", name=name, type="bool", value=str(value).lower())
    kind = None if isinstance(value, str) else "float" if isinstance(value, float) else "int"
    return element("property", name=name, type=kind, value=value)
