"""Has PyTMX parse a normalised map, and copies the result into the model."""

import os
from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from itertools import chain
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element

import pytmx

from soapknights.tiled import limits
from soapknights.tiled.attributes import colour
from soapknights.tiled.catalogue import BLANK, Catalogue, custom
from soapknights.tiled.drawing_cost import check_drawing_cost
from soapknights.tiled.files import Files
from soapknights.tiled.images import Shelf
from soapknights.tiled.model import (
    WHITE,
    ImageLayer,
    Layer,
    MapObject,
    ObjectLayer,
    Tile,
    TileLayer,
    TileMap,
)
from soapknights.tiled.normalise import LAYER_TAGS, normalise
from soapknights.tiled.problems import FlawError, MapError, Report, quoted

_HEXAGONAL_TURN = 1 << 28  # a flag that means nothing on a square grid


def read_map(path: str | os.PathLike[str]) -> TileMap:
    """Read any orthogonal Tiled map, or raise a MapError that lists all that is wrong with it."""
    report = Report(Path(os.path.normpath(Path(path).absolute())))
    files = Files(report)
    shelf = Shelf(files)
    root = normalise(files, shelf)
    parsed = _parse(root, report)
    tile_map = _Copier(parsed, shelf, report).tile_map(root, tuple(files.paths))
    vars(parsed).clear()  # Its parts all point back at it, and would wait for the collector.
    check_drawing_cost(tile_map, report)
    if report.problems:
        raise MapError(report.problems, tile_map)
    return tile_map


def _parse(root: Element, report: Report) -> Any:
    parsed = pytmx.TiledMap(invert_y=False)

    @cache  # PyTMX asks once for every cell
    def register(gid: int) -> int:
        report.check(limits.TILES, parsed.maxgid)
        return int(pytmx.TiledMap.register_gid_check_flags(parsed, gid & ~_HEXAGONAL_TURN))

    parsed.register_gid_check_flags = register
    # Images are on the shelf, and a tile's properties stay with the tile.
    parsed.reload_images = lambda: None
    parsed.get_tile_properties_by_gid = lambda _gid: None
    return parsed.parse_xml(root)


class _Copier:
    def __init__(self, parsed: Any, shelf: Shelf, report: Report) -> None:
        self._parsed, self._report = parsed, report
        self._catalogue = Catalogue(parsed, shelf)
        # PyTMX sorts layers by kind and forgets their groups; the tree still has both.
        self._layers = {str(layer.id): layer for layer in parsed.layers}

    def tile_map(self, root: Element, files: tuple[Path, ...]) -> TileMap:
        parsed = self._parsed
        x, y = -int(parsed.column) * parsed.tilewidth, -int(parsed.row) * parsed.tileheight
        return TileMap(
            path=self._report.path,
            columns=parsed.width,
            rows=parsed.height,
            tile_size=(parsed.tilewidth, parsed.tileheight),
            layers=tuple(self._flatten(root, Layer(offset=(x, y)))),
            infinite=parsed.infinite == "1",
            render_order=parsed.renderorder,
            background=colour(parsed.backgroundcolor),
            parallax_origin=(float(parsed.parallaxoriginx) + x, float(parsed.parallaxoriginy) + y),
            properties=custom(parsed.properties),
            files=files,
        )

    def _flatten(self, parent: Element, group: Layer) -> Iterator[Layer]:
        for node in parent:
            if node.tag not in LAYER_TAGS:
                continue
            source = self._layers[node.attrib["id"]]
            layer = _within(group, source)
            if node.tag == "group":
                yield from self._flatten(node, layer)
            elif node.tag == "layer":
                yield self._tile_layer(source, layer)
            elif node.tag == "objectgroup":
                objects = tuple(map(self._object, source))
                top_down = source.draworder == "topdown"
                yield ObjectLayer(**vars(layer), objects=objects, top_down=top_down)
            elif source.source is not None:
                picture = self._catalogue.whole_image(source.source)
                repeat = (source.repeatx == "1", source.repeaty == "1")
                yield ImageLayer(**vars(layer), picture=picture, repeat=repeat)

    def _tile_layer(self, source: Any, layer: Layer) -> TileLayer:
        column, row = int(source.column), int(source.row)
        tiles: dict[int, Tile] = {}
        for number in sorted(set(chain.from_iterable(source.data)) - {0}):
            try:
                tiles[number] = self._catalogue.tile(number)
            except FlawError as flaw:
                y = next(y for y, cells in enumerate(source.data) if number in cells)
                cell = f"cell {column + source.data[y].index(number)},{row + y}"
                self._report.problem(f"layer {quoted(layer.name)}, {cell}", str(flaw))
                break  # one lost tileset can leave thousands
        rows = tuple(tuple(map(tiles.get, cells)) for cells in source.data)
        source.data.clear()  # PyTMX's objects form cycles, which are freed late
        x = layer.offset[0] + column * self._parsed.tilewidth
        y = layer.offset[1] + row * self._parsed.tileheight
        layer = replace(layer, offset=(x, y))
        return TileLayer(**vars(layer), rows=rows, tiles=tuple(tiles.values()))

    def _object(self, source: Any) -> MapObject:
        tile, size = None, (source.width, source.height)
        if source.gid:
            try:
                tile = self._catalogue.tile(source.gid)
            except FlawError as flaw:
                self._report.problem(f"object {source.id}", str(flaw))
                tile = Tile(BLANK)
            size = (size[0] or tile.picture.size[0], size[1] or tile.picture.size[1])
        return MapObject(
            id=source.id,
            name=source.name,
            kind=source.type or (tile.kind if tile else ""),
            position=(source.x, source.y),
            size=size,
            rotation=source.rotation,
            tile=tile,
            visible=source.visible,
            opacity=source.opacity,
            is_text=source.form == "text",
            intact=source.form != "broken" and not (tile and tile.picture is BLANK),
            properties=custom(source.properties),
            path=tuple(map(_point, getattr(source, "path", "").split())),
            closed=source.form == "polygon",
        )


def _point(text: str) -> tuple[float, float]:
    x, y = text.split(",")
    return float(x), float(y)


def _within(group: Layer, source: Any) -> Layer:
    """A layer's settings, combined with those of the group that holds it."""
    tints = zip(group.tint, colour(source.tintcolor) or WHITE, strict=True)
    red, green, blue, alpha = (round(outer * own / 255) for outer, own in tints)
    return Layer(
        name=source.name or "",
        offset=(group.offset[0] + source.x, group.offset[1] + source.y),
        parallax=(
            group.parallax[0] * float(source.parallaxx),
            group.parallax[1] * float(source.parallaxy),
        ),
        opacity=group.opacity * float(source.opacity),
        tint=(red, green, blue, alpha),
        visible=group.visible and bool(int(source.visible)),
        properties=custom(source.properties),
    )
