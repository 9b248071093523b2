"""Writes terrain.tsx, with the terrain brushes that Tiled paints with."""

from collections.abc import Mapping, Sequence
from itertools import product
from xml.etree.ElementTree import Element

from assets.source.kit.markup import VERSION, element, write
from assets.source.kit.output import ASSETS
from assets.source.terrain import atlas
from assets.source.terrain.atlas import TILE, Shape

# Tiled lists a tile's colours clockwise from the top edge: edge, corner, edge, corner...
WangId = tuple[int, ...]
_HARDLY_EVER = 0.00001
_DEPTH_COLOURS = {"Stone": "#bd97ab", "Dim": "#9075a2", "Dark": "#665289", "Black": "#2d2145"}


def save_tileset(setting: str) -> None:
    tileset = element(
        "tileset",
        version=VERSION,
        name=f"{setting} terrain",
        tilewidth=TILE,
        tileheight=TILE,
        tilecount=atlas.COLUMNS * atlas.ROWS,
        columns=atlas.COLUMNS,
    )
    width, height = atlas.COLUMNS * TILE, atlas.ROWS * TILE
    element("image", tileset, source="terrain.png", width=width, height=height)
    # Depth tiles are in the Ledge brush only so that it knows them for stone.
    for tile_id, _ in _with_variants({s: _outline(s) for s in atlas.SHAPES if max(s.corners) > 1}):
        element("tile", tileset, id=tile_id, probability=_HARDLY_EVER)
    # Tiled's "Show Tile Collision Shapes" then reveals where the unseen tile is.
    shapes = element("objectgroup", element("tile", tileset, id=atlas.UNSEEN), draworder="index")
    element("object", shapes, id=1, x=0, y=0, width=TILE, height=TILE)
    _add_brushes(element("wangsets", tileset))
    write(tileset, ASSETS / "settings" / setting / "terrain.tsx")


def _add_brushes(brushes: Element) -> None:
    masses = {shape: _shading(shape) for shape in atlas.SHAPES if _is_massive(shape)}
    add_brush(brushes, "Ground", "corner", _DEPTH_COLOURS, _with_variants(masses))
    outlines = {shape: _outline(shape) for shape in atlas.SHAPES}
    add_brush(brushes, "Ledge", "mixed", {"Ledge": "#e8bfb0"}, _with_variants(outlines))
    add_brush(brushes, "Platform", "edge", {"Platform": "#d68f30"}, _planks())
    add_brush(brushes, "Tufts", "edge", {"Tufts": "#6abe30"}, _tufts())


def _is_massive(shape: Shape) -> bool:
    """Whether its corners alone tell its shape, as they do wherever stone is two cells thick."""
    sides = (
        shape.top_left or shape.top_right,
        shape.top_right or shape.bottom_right,
        shape.bottom_left or shape.bottom_right,
        shape.top_left or shape.bottom_left,
    )
    return (shape.above, shape.right, shape.below, shape.left) == tuple(map(bool, sides))


def _outline(shape: Shape) -> WangId:
    top_half = (shape.above, shape.top_right, shape.right, shape.bottom_right)
    bottom_half = (shape.below, shape.bottom_left, shape.left, shape.top_left)
    return tuple(min(int(each), 1) for each in (*top_half, *bottom_half))


def _shading(shape: Shape) -> WangId:
    return 0, shape.top_right, 0, shape.bottom_right, 0, shape.bottom_left, 0, shape.top_left


def _with_variants(shapes: Mapping[Shape, WangId]) -> list[tuple[int, WangId]]:
    return [
        (atlas.stone_id(shape, variant), colours)
        for shape, colours in shapes.items()
        for variant in range(atlas.VARIANTS)
    ]


def _planks() -> list[tuple[int, WangId]]:
    return [
        (atlas.plank_id(left, right, variant), _sideways(left, right))
        for left, right in product((False, True), repeat=2)
        for variant in range(atlas.PLANK_VARIANTS)
    ]


def _tufts() -> list[tuple[int, WangId]]:
    trims = [trim for trim in atlas.TRIMS if trim.name in ("flowers", "tuft")]
    *middles, first, last = (
        atlas.trim_id(trim, variant, 0, 0) for trim in trims for variant in range(trim.variants)
    )
    ends = [(first, _sideways(False, True)), (last, _sideways(True, False))]
    return ends + [(tile_id, _sideways(True, True)) for tile_id in middles]


def _sideways(left: bool, right: bool) -> WangId:
    return 0, 0, int(right), 0, 0, 0, int(left), 0


def add_brush(
    brushes: Element,
    name: str,
    kind: str,
    colours: Mapping[str, str],
    tiles: Sequence[tuple[int, WangId]],
) -> None:
    brush = element("wangset", brushes, name=name, type=kind, tile=tiles[0][0])
    for colour_name, colour in colours.items():
        element("wangcolor", brush, name=colour_name, color=colour, tile=-1, probability=1)
    for tile_id, wang_id in tiles:
        # Tiled reads a tile of no colours as not belonging to the brush.
        if any(wang_id):
            element("wangtile", brush, tileid=tile_id, wangid=",".join(map(str, wang_id)))
