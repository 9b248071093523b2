"""Turns a plan and its scenery into the elements of a .tmx file."""

import os
from collections.abc import Mapping, Sequence
from itertools import count
from pathlib import Path
from xml.etree.ElementTree import Element

from PIL import Image

from assets.source.kit.markup import VERSION, Value, add_properties, element
from assets.source.kit.output import ASSETS
from assets.source.maps.plan import Plan
from assets.source.maps.scenery import Backdrop, Depth, PropLayer
from assets.source.maps.tiling import TileIds, platform_tiles, terrain_tiles
from assets.source.maps.trimming import trim_tiles
from assets.source.terrain.atlas import TILE
from assets.source.terrain.objects import PICTURES

_TERRAIN_GID, _OBJECTS_GID, _PROPS_GID = 1, 2001, 2101
_FLIPPED = 1 << 31
# Half a screen, which makes Tiled's preview of parallax agree with the game.
_PARALLAX_ORIGIN = (320, 180)


class MapWriter:
    """Composes one map, numbering its layers and objects as it goes."""

    def __init__(
        self, plan: Plan, setting: str, properties: Mapping[str, Value], folder: Path
    ) -> None:
        self._assets = Path(os.path.relpath(ASSETS, folder)).as_posix()
        self._plan, self._setting = plan, setting
        self._layer_ids, self._object_ids = count(1), count(1)
        self._map = element(
            "map",
            version=VERSION,
            orientation="orthogonal",
            renderorder="right-down",
            width=plan.columns,
            height=plan.rows,
            tilewidth=TILE,
            tileheight=TILE,
            infinite=0,
            parallaxoriginx=_PARALLAX_ORIGIN[0],
            parallaxoriginy=_PARALLAX_ORIGIN[1],
        )
        add_properties(self._map, properties)

    def compose(self, scenery: Sequence[Backdrop | PropLayer]) -> Element:
        self._add_tileset(_TERRAIN_GID, f"settings/{self._setting}/terrain")
        self._add_tileset(_OBJECTS_GID, "tilesets/objects")
        if any(isinstance(layer, PropLayer) for layer in scenery):
            self._add_tileset(_PROPS_GID, f"settings/{self._setting}/props")
        self._add_scenery(scenery, Depth.BEHIND)
        self._add_tiles("Platforms", platform_tiles(self._plan))
        self._add_tiles("Terrain", terrain_tiles(self._plan))
        self._add_tiles("Trim", trim_tiles(self._plan))
        self._add_scenery(scenery, Depth.OVER)
        self._add_objects()
        if self._plan.marks:
            self._add_marks()
        self._add_scenery(scenery, Depth.FRONT)
        self._map.set("nextlayerid", str(next(self._layer_ids)))
        self._map.set("nextobjectid", str(next(self._object_ids)))
        return self._map

    def _add_tileset(self, first_gid: int, name: str) -> None:
        element("tileset", self._map, firstgid=first_gid, source=f"{self._assets}/{name}.tsx")

    def _add_layer(self, tag: str, name: str, **attributes: Value | None) -> Element:
        return element(tag, self._map, id=next(self._layer_ids), name=name, **attributes)

    def _add_tiles(self, name: str, tiles: TileIds) -> None:
        columns, rows = self._plan.columns, self._plan.rows
        gids = [[0] * columns for _ in range(rows)]
        for (column, row), tile_id in tiles.items():
            gids[row][column] = _TERRAIN_GID + tile_id
        layer = self._add_layer("layer", name, width=columns, height=rows)
        lines = ",\n".join(",".join(map(str, line)) for line in gids)
        element("data", layer, encoding="csv").text = f"\n{lines}\n"

    def _add_objects(self) -> None:
        layer = self._add_layer("objectgroup", "Objects")
        gids = dict(zip(PICTURES, count(_OBJECTS_GID)))
        for each in self._plan.objects():
            box = {"x": each.x, "y": each.y, "width": each.width, "height": each.height}
            number, gid = next(self._object_ids), gids.get(each.kind)
            made = element("object", layer, id=number, type=each.kind, gid=gid, **box)
            add_properties(made, each.properties)

    def _add_marks(self) -> None:
        layer = self._add_layer("objectgroup", "Marks")
        for name, (x, y) in self._plan.marks.items():
            point = element("object", layer, id=next(self._object_ids), name=name, x=x, y=y)
            element("point", point)

    def _add_scenery(self, scenery: Sequence[Backdrop | PropLayer], depth: Depth) -> None:
        for layer in (each for each in scenery if each.depth is depth):
            if isinstance(layer, Backdrop):
                self._add_backdrop(layer)
            else:
                self._add_props(layer)

    def _add_backdrop(self, backdrop: Backdrop) -> None:
        layer = self._add_layer(
            "imagelayer",
            backdrop.name.replace("_", " ").capitalize(),
            locked=1,
            offsetx=backdrop.offset[0],  # even if 0: without it Tiled ignores offsety
            offsety=backdrop.offset[1],
            **_parallax(backdrop),
            repeatx=1 if backdrop.repeat_x else None,
            repeaty=1 if backdrop.repeat_y else None,
        )
        path = f"settings/{self._setting}/{backdrop.name}.png"
        with Image.open(ASSETS / path) as image:
            width, height = image.size
        element("image", layer, source=f"{self._assets}/{path}", width=width, height=height)
        add_properties(layer, {"drift": float(backdrop.drift)} if backdrop.drift else {})

    def _add_props(self, props: PropLayer) -> None:
        layer = self._add_layer("objectgroup", props.name, draworder="index", **_parallax(props))
        for tile, left, top, flip in props.placed:
            gid = _PROPS_GID + tile.id | (_FLIPPED if flip else 0)
            box = {"x": left, "y": top + tile.height, "width": tile.width, "height": tile.height}
            element("object", layer, id=next(self._object_ids), gid=gid, **box)


def _parallax(layer: Backdrop | PropLayer) -> dict[str, float]:
    factors = zip(("parallaxx", "parallaxy"), layer.parallax, strict=True)
    return {name: factor for name, factor in factors if factor != 1}
