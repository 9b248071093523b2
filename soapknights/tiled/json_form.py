"""Rewrites Tiled's JSON as the XML tree that says the same. A wrong shape is a ValueError."""

from typing import Any
from xml.etree.ElementTree import Element, SubElement

Record = dict[str, Any]

_LAYER_TAGS = {"tilelayer": "layer"} | {tag: tag for tag in ("objectgroup", "imagelayer", "group")}
# Old versions of Tiled wrote no "type"; a telling key does as well.
_TELLING_KEYS = {
    "layers": "map",
    "object": "template",
    "tilewidth": "tileset",
    "maps": "world",
    "folders": "project",
}


def to_element(document: Record) -> Element:
    tag = next((tag for key, tag in _TELLING_KEYS.items() if key in document), "JSON")
    if document.get("type") in ("map", "tileset", "template"):
        tag = document["type"]
    if tag == "tileset":
        return _tileset(document)
    root = _element(tag, document)
    root.extend([_tileset(each) for each in _records(document, "tilesets", "tileset")])
    root.extend([_layer(each) for each in _records(document, "layers")])
    root.extend([_object(each) for each in _records(document, "object")])
    return root


def _text(value: object) -> str:
    if isinstance(value, str):
        return value.encode(errors="replace").decode()  # JSON can spell half a character
    if isinstance(value, list | dict):
        return "(a list)" if isinstance(value, list) else "(a class)"
    return str(value).lower()


def _records(parent: Record, *keys: str) -> list[Record]:
    """The records under some keys, each of which may hold one record, a list or nothing."""
    found: list[Record] = []
    for key in keys:
        value = parent.get(key) or []
        records = value if isinstance(value, list) else [value]
        if not all(isinstance(each, dict) for each in records):
            raise ValueError(f'"{key}" holds something that Tiled does not write')
        found += records
    return found


def _element(tag: str, record: Record) -> Element:
    """A record's plain values as attributes, with its properties and its image."""
    plain = {key: _text(value) for key, value in record.items() if value is not None}
    element = Element(tag, plain)
    if isinstance(properties := record.get("properties"), dict):  # before Tiled 1.2
        listed = [{"name": name, "value": value} for name, value in properties.items()]
    else:
        listed = _records(record, "properties")
    if listed:
        holder = SubElement(element, "properties")
        for each in listed:
            name, value = _text(each.get("name")), _text(each.get("value"))
            kind = each["type"] if each.get("type") in ("object", "file") else ""
            SubElement(holder, "property", name=name, value=value, type=kind)
    if record.get("image"):
        SubElement(element, "image", source=plain["image"], trans=plain.get("transparentcolor", ""))
    return element


def _tileset(record: Record) -> Element:
    tileset = _element("tileset", record)
    tileset.extend([_element("tileoffset", each) for each in _records(record, "tileoffset")])
    if isinstance(tiles := record.get("tiles"), dict):  # before Tiled 1.2
        listed = [each | {"id": key} for key in tiles for each in _records(tiles, key)]
    else:
        listed = _records(record, "tiles")
    for each in listed:
        tile = _element("tile", each)
        frames = [_element("frame", frame) for frame in _records(each, "animation")]
        SubElement(tile, "animation").extend(frames)
        shapes = (
            one for group in _records(each, "objectgroup") for one in _records(group, "objects")
        )
        SubElement(tile, "objectgroup").extend([_object(shape) for shape in shapes])
        tileset.append(tile)
    return tileset


def _layer(record: Record) -> Element:
    kind = _text(record.get("type"))
    if kind not in _LAYER_TAGS:
        raise ValueError(f"a layer has the unknown type {kind}")
    layer = _element(_LAYER_TAGS[kind], record)
    layer.extend([_layer(each) for each in _records(record, "layers")])
    layer.extend([_object(each) for each in _records(record, "objects")])
    if kind == "tilelayer":
        layer.append(_data(record))
    return layer


def _data(layer: Record) -> Element:
    encoding = _text(layer.get("encoding") or "csv")
    data = Element("data", encoding=encoding, compression=_text(layer.get("compression") or ""))
    data.text = _cells(layer)
    for record in _records(layer, "chunks"):
        chunk = _element("chunk", record)
        chunk.text = _cells(record)
        data.append(chunk)
    return data


def _cells(record: Record) -> str:
    cells = record.get("data", "")
    return repr(cells)[1:-1] if isinstance(cells, list) else _text(cells)


def _object(record: Record) -> Element:
    element = _element("object", record)
    if "text" in record:
        SubElement(element, "text")
    if corners := _records(record, "polygon", "polyline"):
        points = " ".join(f"{_text(each.get('x'))},{_text(each.get('y'))}" for each in corners)
        SubElement(element, "polygon" if record.get("polygon") else "polyline", points=points)
    return element
