"""Prepares a map to be played in: its edges, and which of its layers the view draws where."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from soapknights.loading.ground import cell_of, first_cell
from soapknights.loading.placements import game_class
from soapknights.loading.properties import read_properties
from soapknights.tiled import (
    ImageLayer,
    Layer,
    ObjectLayer,
    Report,
    TileLayer,
    TileMap,
    limits,
    quoted,
)
from soapknights.world.classes import PLACEABLE
from soapknights.world.level import Placement, Property
from soapknights.world.terrain import TILE

_DRIFT = Property("drift", float, 0, "Pixels a second that a repeating image moves", -1000, 1000)
_HALF_VIEW = (320, 180)  # pixels
_HEADROOM = 4  # rows kept above an infinite map's highest object, so that a jump stays in view


def crop(
    tile_map: TileMap, placements: Sequence[Placement], report: Report
) -> tuple[TileMap, list[Placement]]:
    """Give an infinite map edges, around its tiles and objects, and start it at 0, 0."""
    cells = [*_tile_extremes(tile_map), *_object_extremes(placements)] or [(0, 0)]
    columns, rows = zip(*cells, strict=True)
    left, top = min(columns), min(rows)
    width, height = max(columns) - left + 1, max(rows) - top + 1
    report.check(limits.LAYER_CELLS, width * height, f"its tiles and objects span {width}x{height}")

    def moved(point: tuple[float, float]) -> tuple[float, float]:
        return point[0] - left * tile_map.tile_size[0], point[1] - top * tile_map.tile_size[1]

    cropped = replace(
        tile_map,
        columns=width,
        rows=height,
        layers=tuple(replace(layer, offset=moved(layer.offset)) for layer in tile_map.layers),
        parallax_origin=moved(tile_map.parallax_origin),
    )
    return cropped, [
        replace(each, feet=(each.feet[0] - left * TILE, each.feet[1] - top * TILE))
        for each in placements
    ]


def _tile_extremes(tile_map: TileMap) -> Iterator[tuple[int, int]]:
    """The first and last cell of every row. Layers with parallax have no fixed place."""
    for layer in tile_map.layers:
        if isinstance(layer, TileLayer) and layer.parallax == (1, 1):
            left, top = first_cell(layer, tile_map)
            for row, tiles in enumerate(layer.rows, top):
                if any(tiles):
                    filled = bytes(map(bool, tiles))
                    yield from ((left + filled.find(1), row), (left + filled.rfind(1), row))


def _object_extremes(placements: Sequence[Placement]) -> Iterator[tuple[int, int]]:
    for each in placements:
        x, y = each.feet
        yield x // TILE, (y - PLACEABLE[each.kind].size[1]) // TILE - _HEADROOM
        yield x // TILE, (y - 1) // TILE
        for across, down in each.path if each.kind == "MovingPlatform" else ():
            yield from (((x + across) // TILE, (y + down) // TILE - up) for up in (0, _HEADROOM))


def stage(tile_map: TileMap, report: Report) -> TileMap:
    """The map as scenery: without the game's objects, and split where the actors go."""
    actors = max((n for n, layer in enumerate(tile_map.layers) if _is_played_on(layer)), default=0)
    return replace(
        tile_map,
        layers=tuple(_as_scenery(layer, report) for layer in tile_map.layers),
        front_layers=len(tile_map.layers) - actors - 1,
    )


def measure_from_corner(tile_map: TileMap) -> TileMap:
    """The same scene, with its layers lined up when the view's corner is on the parallax origin.

    Each layer is moved by whole pixels, so that a map needs no fractions in its offsets.
    """

    def moved(point: tuple[float, float], parallax: tuple[float, float]) -> tuple[float, float]:
        x, y = (
            start + round(half * (1 - factor)) / tile_map.zoom
            for start, half, factor in zip(point, _HALF_VIEW, parallax, strict=True)
        )
        return x, y

    layers = (replace(each, offset=moved(each.offset, each.parallax)) for each in tile_map.layers)
    origin = moved(tile_map.parallax_origin, (0, 0))
    return replace(tile_map, layers=tuple(layers), parallax_origin=origin)


def _is_played_on(layer: Layer) -> bool:
    if isinstance(layer, ObjectLayer):
        return any(game_class(thing) == "Entrance" for thing in layer.objects)
    return cell_of(layer) is not None


def _as_scenery(layer: Layer, report: Report) -> Layer:
    if isinstance(layer, ObjectLayer):
        props = tuple(each for each in layer.objects if each.tile and not game_class(each))
        return replace(layer, objects=props)
    if isinstance(layer, ImageLayer):
        where = f"layer {quoted(layer.name)}"
        drift = read_properties(layer.properties, [_DRIFT], where, report).get("drift", 0)
        if layer.repeat[0]:
            return replace(layer, drift=drift)
        if drift:
            report.warn(where, "its drift is ignored; tick Repeat X")
    return layer
