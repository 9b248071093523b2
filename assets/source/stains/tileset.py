"""Writes stains.png and stains.tsx. Players' maps use its tile ids, so only ever append."""

from collections.abc import Callable
from functools import partial
from itertools import product

from assets.source.kit.canvas import Canvas
from assets.source.kit.markup import VERSION, element, write
from assets.source.kit.output import ASSETS, save
from assets.source.stains import paint
from assets.source.stains.paint import TILE
from assets.source.terrain.tileset import WangId, add_brush

COLUMNS, ROWS = 16, 26
_PATCH = TILE // 2
_LEAST_PAINT = 22  # pixels that make a quarter of a splat's tile worth wiping
# A run's tiles, by whether it goes on before and after: alone, the start, middles, the end.
RUN = ((False, False), (False, True), *[(True, True)] * 5, (True, False))
FLOOR, CEILING, LEFT_WALL, RIGHT_WALL, BLOB = 0, 8, 16, 24, 32
BLOB_VARIANTS = 3  # a row for each, in which a tile's column is its corners, as bits
# Each splat's column, row, width and height in the sheet.
SPLATS = (
    *((column, 5, 1, 1) for column in range(4)),
    (0, 6, 2, 1), (2, 6, 2, 1), (0, 7, 2, 2), (2, 7, 2, 2), (4, 5, 1, 2), (4, 7, 1, 2),
    (5, 5, 3, 2), (5, 7, 3, 2), (8, 5, 4, 3), (12, 5, 4, 3), (8, 8, 3, 1), (11, 8, 3, 1),
)  # fmt: skip
# Splats that hide a mural two tiles smaller each way.
COVERS = ((0, 9, 5, 4), (5, 9, 5, 5), (10, 9, 6, 5), (0, 14, 7, 5), (7, 14, 5, 6), (0, 20, 6, 6))
# Each run's first tile, brush, drawing, patches, and whether it goes across.
_RUNS: tuple[tuple[int, str, Callable[[bool, bool, int], Canvas], int, bool], ...] = (
    (FLOOR, "Floor stain", paint.floor, 0b0011, True),
    (CEILING, "Ceiling stain", paint.ceiling, 0b0011, True),
    (LEFT_WALL, "Left wall stain", partial(paint.wall, right=False), 0b0101, False),
    (RIGHT_WALL, "Right wall stain", partial(paint.wall, right=True), 0b1010, False),
)

Brushes = dict[tuple[str, str], list[tuple[int, WangId]]]


class _Sheet(Canvas):
    def __init__(self) -> None:
        super().__init__(COLUMNS * TILE, ROWS * TILE)
        self.patches: dict[int, int] = {}

    def add(self, tile_id: int, tile: Canvas, patches: int) -> None:
        self.put(tile, tile_id % COLUMNS * TILE, tile_id // COLUMNS * TILE)
        self.patches[tile_id] = patches


def save_stains() -> None:
    sheet = _Sheet()
    brushes = _add_runs(sheet) | _add_blobs(sheet)
    _add_splats(sheet)
    save(sheet, "tilesets/stains")
    size = {"tilewidth": TILE, "tileheight": TILE, "tilecount": COLUMNS * ROWS, "columns": COLUMNS}
    tileset = element("tileset", version=VERSION, name="stains", **size)
    element("image", tileset, source="stains.png", width=sheet.width, height=sheet.height)
    for tile_id, patches in sorted(sheet.patches.items()):
        properties = element("properties", element("tile", tileset, id=tile_id, type="Stain"))
        element("property", properties, name="patches", type="int", value=patches)
    wangsets = element("wangsets", tileset)
    for (name, kind), tiles in brushes.items():
        add_brush(wangsets, name, kind, {name: "#d5528e"}, tiles)
    write(tileset, ASSETS / "tilesets" / "stains.tsx")


def _add_runs(sheet: _Sheet) -> Brushes:
    brushes: Brushes = {}
    for first, name, draw, patches, across in _RUNS:
        tiles = brushes[name, "edge"] = []
        for tile_id, (before, after) in enumerate(RUN, first):
            sheet.add(tile_id, draw(before, after, tile_id), patches)
            edges = (0, after, 0, before) if across else (before, 0, after, 0)
            tiles.append((tile_id, tuple(n for edge in edges for n in (int(edge), 0))))
    return brushes


def _add_blobs(sheet: _Sheet) -> Brushes:
    tiles: list[tuple[int, WangId]] = []
    for variant, bits in product(range(BLOB_VARIANTS), range(15, 0, -1)):
        tile_id, corners = BLOB + variant * COLUMNS + bits, [bits >> bit & 1 for bit in range(4)]
        sheet.add(tile_id, paint.blob(tuple(map(bool, corners)), tile_id), bits)
        tiles.append((tile_id, tuple(n for bit in (1, 3, 2, 0) for n in (0, corners[bit]))))
    return {("Blob", "corner"): tiles}


def _add_splats(sheet: _Sheet) -> None:
    for seed, (left, top, columns, rows) in enumerate(SPLATS + COVERS):
        splat = paint.splat(columns, rows, seed, hides=seed >= len(SPLATS))
        for row, column in product(range(rows), range(columns)):
            tile = splat.cropped(column * TILE, row * TILE, TILE, TILE)
            quarters = tile.painted.reshape(2, _PATCH, 2, _PATCH).sum(axis=(1, 3)).flatten()
            patches = sum(1 << bit for bit, count in enumerate(quarters) if count >= _LEAST_PAINT)
            sheet.add((top + row) * COLUMNS + left + column, tile, patches)
