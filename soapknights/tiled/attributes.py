"""The attributes that are read from each kind of element, and the values that they may take."""

import re
from dataclasses import dataclass
from xml.etree.ElementTree import Element, SubElement

from soapknights.tiled import limits
from soapknights.tiled.model import Colour, Reference
from soapknights.tiled.problems import Report, quoted

# PyTMX mixes custom properties with its own attributes; a prefix keeps the two apart.
CUSTOM = "custom:"
ANCHORS = {
    "unspecified": (0, 1),
    "topleft": (0, 0),
    "top": (0.5, 0),
    "topright": (1, 0),
    "left": (0, 0.5),
    "center": (0.5, 0.5),
    "right": (1, 0.5),
    "bottomleft": (0, 1),
    "bottom": (0.5, 1),
    "bottomright": (1, 1),
}


@dataclass(frozen=True)
class Text:
    """Any text. Each kind of value can `clean` one: respell it for PyTMX, or raise ValueError."""

    default: str = ""

    def clean(self, text: str) -> str:
        return text

    def __str__(self) -> str:
        return f"at most {limits.TEXT_LENGTH:,} characters long"


@dataclass(frozen=True)
class Number(Text):
    default: str = "0"
    least: int = -limits.COORDINATE
    most: int = limits.COORDINATE
    whole: bool = False

    def clean(self, text: str) -> str:
        value = float(text)
        if not self.least <= value <= self.most or (self.whole and value % 1):
            raise ValueError(text)
        return str(int(value)) if self.whole else text

    def __str__(self) -> str:
        return f"a {'whole ' * self.whole}number from {self.least:,} to {self.most:,}"


@dataclass(frozen=True)
class Choice(Text):
    others: tuple[str, ...] = ()

    def clean(self, text: str) -> str:
        if text != self.default and text not in self.others:
            raise ValueError(text)
        return text

    def __str__(self) -> str:
        return "one of " + ", ".join(dict.fromkeys((self.default, *self.others)))


class Flag(Text):
    def clean(self, text: str) -> str:
        return str(("0", "1", "false", "true").index(text.strip().lower()) % 2)

    def __str__(self) -> str:
        return "0 or 1"


class HexColour(Text):
    def clean(self, text: str) -> str:
        if not re.fullmatch(r"(#?([0-9a-fA-F]{2}){3,4})?", text):
            raise ValueError(text)
        return text.removeprefix("#")

    def __str__(self) -> str:
        return "a colour such as #80c0ff"


def colour(cleaned: str) -> Colour | None:
    """The colour that Tiled writes as RRGGBB or AARRGGBB."""
    if not cleaned:
        return None
    alpha, red, green, blue = bytes.fromhex(cleaned.rjust(8, "f"))
    return red, green, blue, alpha


def _whole(least: int, most: int = limits.COORDINATE) -> Number:
    return Number(str(max(least, 0)), least, most, whole=True)


def _all(names: str, rule: Text) -> dict[str, Text]:
    return dict.fromkeys(names.split(), rule)


_SIDE = limits.IMAGE_SIDE.most
_OPACITY = Number("1", 0, 1)
_LAYER = {
    "name": Text(),
    "visible": Flag("1"),
    "opacity": _OPACITY,
    "tintcolor": HexColour(),
    **_all("offsetx offsety", Number()),
    **_all("parallaxx parallaxy", Number("1", -1000, 1000)),
}
_GRID = _all("width height", _whole(0))
_RULES: dict[str, dict[str, Text]] = {
    "map": {
        "infinite": Flag("0"),
        "backgroundcolor": HexColour(),
        "renderorder": Choice("right-down", ("right-up", "left-down", "left-up")),
        **_GRID,
        **_all("tilewidth tileheight", Number("16", 1, _SIDE, whole=True)),
        **_all("parallaxoriginx parallaxoriginy", Number()),
    },
    "group": _LAYER,
    "layer": _LAYER | _GRID,
    "chunk": _GRID | _all("x y", _whole(-limits.COORDINATE)),
    "imagelayer": _LAYER | _all("repeatx repeaty", Flag("0")),
    "objectgroup": _LAYER | {"draworder": Choice("topdown", ("index",))},
    "object": {
        "visible": Flag("1"),
        "opacity": _OPACITY,
        **_all("name type class", Text()),
        **_all("id gid", _whole(0, 2**32 - 1)),
        **_all("x y width height rotation", Number()),
    },
    "tileset": {
        "name": Text(),
        "firstgid": _whole(1, 2**27 - limits.TILE_ID),
        "objectalignment": Choice("unspecified", tuple(ANCHORS)),
        "tilerendersize": Choice("tile", ("grid",)),
        "fillmode": Choice("stretch", ("preserve-aspect-fit",)),
        **_all("tilewidth tileheight margin spacing", _whole(0, _SIDE)),
    },
    "tileoffset": _all("x y", _whole(-_SIDE, _SIDE)),
    "tile": {
        "id": _whole(0, limits.TILE_ID),
        **_all("type class", Text()),
        **_all("x y width height", _whole(0, _SIDE)),
    },
    "frame": {"tileid": _whole(0, limits.TILE_ID), "duration": _whole(0, 2**31)},
    "image": {"trans": HexColour()},
}
_DEFAULTS = {tag: {name: of.default for name, of in rules.items()} for tag, rules in _RULES.items()}


def tidy(node: Element, where: str, report: Report) -> Element:
    """A childless copy, but for properties, with every known attribute valid and no others."""
    rules = _RULES[node.tag]
    values = _DEFAULTS[node.tag].copy()
    for name, text in node.items():
        rule = rules.get(name)
        if rule is None or text == rule.default:
            continue
        try:
            if len(text) > limits.TEXT_LENGTH:
                raise ValueError(text)
            values[name] = rule.clean(text)
        except ValueError:
            report.problem(where, f"{name} is {quoted(text)}; make it {rule}")
    if "class" in values:
        values["type"] = values["type"] or values["class"]  # as Tiled 1.9 spelt it
    copy = Element(node.tag, values)
    for properties in node.findall("properties"):
        report.spend(limits.PROPERTIES, len(properties), where)
        copy.append(_as_text(properties))
    return copy


def _as_text(properties: Element) -> Element:
    """Properties as text: whoever uses one knows best what it must be."""
    copy = Element("properties")
    for each in properties.findall("property"):
        kind = each.get("type")
        value = f"(a {kind})" if kind in ("class", "list") else each.get("value", each.text or "")
        name = each.get("name", "")[: limits.TEXT_LENGTH]
        value = Reference(value) if kind == "object" else value
        SubElement(copy, "property", name=CUSTOM + name, value=value)
    return copy
