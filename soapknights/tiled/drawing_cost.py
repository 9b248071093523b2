"""Refuses a small file that would take vast memory or time to draw."""

from collections import Counter
from collections.abc import Iterator
from itertools import chain
from typing import NamedTuple

from soapknights.tiled import limits
from soapknights.tiled.model import ImageLayer, Layer, ObjectLayer, Point, TileLayer, TileMap
from soapknights.tiled.problems import Report, quoted


class _Use(NamedTuple):
    look: object  # equal for uses that can share their pictures
    size: Point
    frames: int = 1
    times: int = 1
    where: str = ""


def check_drawing_cost(tile_map: TileMap, report: Report) -> None:
    kept: dict[object, float] = {}
    painted = 0.0
    for layer in tile_map.layers:
        for look, size, frames, times, where in _uses(layer, tile_map):
            width, height = (max(abs(length) * tile_map.zoom, 1) for length in size)
            if max(width, height) > limits.DRAWN_SIDE.most:
                raise report.fatal(where or f"layer {quoted(layer.name)}", str(limits.DRAWN_SIDE))
            kept[look, size, layer.tint, layer.opacity] = width * height * frames
            painted += width * height * times
    report.check(limits.DRAWN_PIXELS, sum(kept.values()))
    report.check(limits.PAINTED_PIXELS, painted)


def _uses(layer: Layer, tile_map: TileMap) -> Iterator[_Use]:
    if isinstance(layer, ImageLayer):
        yield _Use(layer.picture, layer.picture.size)
    elif isinstance(layer, TileLayer):
        sizes = {tile: tile_map.size_in_cell(tile) for tile in layer.tiles}
        # Tiles that keep to their cells are bounded by the limit on cells, so go uncounted.
        overhang = any(size != tile_map.tile_size for size in sizes.values())
        times = Counter(chain.from_iterable(layer.rows) if overhang else ())
        for tile, size in sizes.items():
            yield _Use(tile, size, len(tile.frames) or 1, times[tile])
    elif isinstance(layer, ObjectLayer):
        for each in layer.objects:
            if each.tile:
                box = each.bounds[2:] if each.rotation else each.size
                look = (each.tile, each.rotation, each.opacity)
                yield _Use(look, box, len(each.tile.frames) or 1, where=f"object {each.id}")
