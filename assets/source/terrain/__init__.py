"""The terrain tilesets of the settings, and the tileset of game objects."""

from collections.abc import Iterator
from itertools import product

from assets.source.kit.canvas import Canvas
from assets.source.kit.output import save
from assets.source.kit.palette import GRIME, SILT, lookup
from assets.source.terrain import atlas
from assets.source.terrain.atlas import TILE
from assets.source.terrain.berg import berg_tile
from assets.source.terrain.bricks import brick_tile
from assets.source.terrain.ironwork import plate_tile
from assets.source.terrain.objects import save_objects
from assets.source.terrain.peat import peat_tile
from assets.source.terrain.planks import plank_tile
from assets.source.terrain.quay import quay_tile, tarred_plank, timber_tile
from assets.source.terrain.stones import stone_tile
from assets.source.terrain.styles import STYLES, Style, Top
from assets.source.terrain.tileset import save_tileset
from assets.source.terrain.trim import draw_trim

_MADE_GROUND = {
    Top.KERB: brick_tile,
    Top.TREAD: plate_tile,
    Top.SNOW: quay_tile,
    Top.DECK: timber_tile,
    Top.BERG: berg_tile,
}


def build() -> None:
    for setting, (clean, grimy) in STYLES.items():
        save_terrain(setting, clean, grimy)
    save_objects()


def save_terrain(setting: str, clean: Style, grimy: Style) -> None:
    save(_sheet(clean), f"settings/{setting}/terrain", _sheet(grimy))
    save_tileset(setting)


def _sheet(style: Style) -> Canvas:
    sheet = Canvas(atlas.COLUMNS * TILE, atlas.ROWS * TILE)
    for tile_id, tile in _tiles(style):
        row, column = divmod(tile_id, atlas.COLUMNS)
        sheet.put(tile, column * TILE, row * TILE)
    own = zip((*GRIME, *SILT[:2]), (*style.grime, *style.silt), strict=True)
    return sheet.recoloured(lookup(dict(own)))


def _tiles(style: Style) -> Iterator[tuple[int, Canvas]]:
    """Tiles are seeded by their ids, so both moods have the same stones."""
    solid_tile = peat_tile if style.roots else _MADE_GROUND.get(style.top, stone_tile)
    for shape, variant in product(atlas.SHAPES, range(atlas.VARIANTS)):
        tile_id = atlas.stone_id(shape, variant)
        yield tile_id, solid_tile(shape, variant, style, tile_id)
    plank = tarred_plank if style.frozen else plank_tile
    for left, right in product((False, True), repeat=2):
        for variant in range(atlas.PLANK_VARIANTS):
            yield atlas.plank_id(left, right, variant), plank(left, right, variant, style)
    for trim in atlas.TRIMS:
        for variant in range(trim.variants):
            picture = draw_trim(trim, variant, style, atlas.trim_id(trim, variant, 0, 0))
            for x, y in trim.cells():
                tile = picture.cropped(x * TILE, y * TILE, TILE, TILE)
                yield atlas.trim_id(trim, variant, x, y), tile
