"""Paints stains on a map, and hangs the murals that they hide."""

from collections.abc import Iterable
from itertools import product

from assets.source.kit.output import ASSETS
from assets.source.kit.props import pictures_in
from assets.source.maps.document import FLIPPED
from assets.source.maps.draft import Draft
from assets.source.maps.things import add_thing
from assets.source.stains import tileset
from assets.source.stains.tileset import BLOB, BLOB_VARIANTS, COLUMNS, COVERS, RUN, SPLATS
from assets.source.terrain.atlas import TILE

_MURALS = ASSETS / "tilesets" / "murals.tsx"

Corner = tuple[int, int]  # the top left one of a cell


def floor(draft: Draft, column: int, row: int, length: int) -> None:
    """On the ground's own top row."""
    _run(draft, tileset.FLOOR, [(column + step, row) for step in range(length)])


def ceiling(draft: Draft, column: int, row: int, length: int) -> None:
    """In the row of air under it."""
    _run(draft, tileset.CEILING, [(column + step, row) for step in range(length)])


def wall(draft: Draft, column: int, row: int, length: int, right: bool = False) -> None:
    """Down the left face of the wall's own cells, or the right."""
    first = tileset.RIGHT_WALL if right else tileset.LEFT_WALL
    _run(draft, first, [(column, row + step) for step in range(length)])


def splat(draft: Draft, column: int, row: int, width: int, height: int) -> None:
    choices = [each[:2] for each in SPLATS + COVERS if each[2:] == (width, height)]
    if not choices:
        sizes = ", ".join(sorted({f"{each[2]}x{each[3]}" for each in SPLATS + COVERS}))
        raise ValueError(f"no splat is {width}x{height}; there are {sizes}")
    left, top = choices[(column + row) % len(choices)]
    for x, y in product(range(width), range(height)):
        _paint(draft, column + x, row + y, (top + y) * COLUMNS + left + x)


def blob(draft: Draft, corners: Iterable[Corner]) -> None:
    """Paint for half a cell round each corner."""
    painted, around = set(corners), ((0, 0), (1, 0), (0, 1), (1, 1))
    for column, row in {(x - dx, y - dy) for x, y in painted for dx, dy in around}:
        bits = sum(
            1 << bit for bit, (dx, dy) in enumerate(around) if (column + dx, row + dy) in painted
        )
        variant = (column + row * 2 + column * row) % BLOB_VARIANTS
        _paint(draft, column, row, BLOB + variant * COLUMNS + bits)


def mural(draft: Draft, name: str, column: int, row: int, flip: bool = False) -> None:
    """Hang one by its top left cell, under a splat that is a cell larger all round."""
    tile = pictures_in(_MURALS)[name]
    box = {"x": column * TILE, "y": row * TILE + tile.height}
    gid = draft.document.gid(_MURALS, tile.id) | FLIPPED * flip
    layer = draft.scenery("Murals").node
    add_thing(draft.document, layer, gid=gid, **box, width=tile.width, height=tile.height)
    splat(draft, column - 1, row - 1, tile.width // TILE + 2, tile.height // TILE + 2)


def _run(draft: Draft, first: int, cells: list[tuple[int, int]]) -> None:
    for step, (column, row) in enumerate(cells):
        joins = step > 0, step < len(cells) - 1
        choices = [number for number, each in enumerate(RUN) if each == joins]
        along = column + row
        _paint(draft, column, row, first + choices[(along * 2 + along // 5) % len(choices)])


def _paint(draft: Draft, column: int, row: int, tile_id: int) -> None:
    draft.paint("Stains", column, row, "tilesets/stains", tile_id)
