"""Ground of riveted plates, and the gantries that serve the works as platforms."""

import random
from bisect import bisect

from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.masks import grow
from assets.source.terrain.atlas import TILE, Shape
from assets.source.terrain.bricks import depth_at, outline_sides
from assets.source.terrain.styles import Style

_SHADE_DEPTHS = (0.8, 1.8, 2.8, 3.7)
_JOINTS = (7, 0, 9, 0, 8, 0, 0, 8)  # for each variant; at 0 the plate runs on, if it can
_LATTICE = "c......b .c....b. ..c..b.. ...cb..."
_SCROLL = """
    kcbbbbbbbbbbk kckkkkkkkbak. kck.cb..bak.. kckc..bbak... kckb..bak.... kck.bbak.....
    kck.bak...... kckbak....... kcbak........ kcak......... kbk.......... .k...........
"""


def plate_tile(shape: Shape, variant: int, style: Style, seed: int) -> Canvas:
    tile = Canvas(TILE, TILE, style.stone[1])
    left, right = (bisect(_SHADE_DEPTHS, depth_at(shape, x, TILE / 2)) for x in (0, TILE))
    joint = _JOINTS[variant] or (8 if left != right else 0)
    if joint:
        _plate(tile, -TILE, joint, left, style)
    _plate(tile, joint or -TILE, 2 * TILE, right, style)
    if shape.above and not joint and left < 3 and random.Random(seed).random() < 0.35:
        _patch(tile, left, variant, style)
    for x in [1] * (not shape.left) + [TILE - 5] * (not shape.right):
        _strap(tile, (x, -1, 4, TILE + 2), style)
    if not shape.below:
        _strap(tile, (-1, TILE - 5, TILE + 2, 4), style)
    if not shape.above:
        tile[tile.y < 10] = style.stone[1]
        _strap(tile, (-1, 5, TILE + 2, 4), style)
        _tread(tile, style)
    outline_sides(tile, shape, style.stone[0])
    return tile


def _plate(tile: Canvas, start: int, end: int, shade: int, style: Style) -> None:
    dark, body, light = (style.stone[max(tone - shade, 1)] for tone in (4, 5, 6))
    if shade == 4:
        body = dark
    plate = tile.rect(start, 0, end - start - 1, TILE - 1)
    if shade < 3:
        tile.bevel(plate, body, light, dark)
    else:
        tile[plate] = body
    seams = (tile.x == start + 2) | (tile.x == end - 4)
    for y in (3, 7, 11):
        tile[seams & (tile.y == y)] = light
        tile[seams & (tile.y == y + 1)] = dark


def _patch(tile: Canvas, shade: int, variant: int, style: Style) -> None:
    """A louvre, or a riveted mend in copper."""
    if variant != 3 or shade > 1:
        tile[tile.rect(3, 4, 10, 8) & (tile.y % 3 == 1)] = style.stone[max(3 - shade, 1)]
        tile[tile.rect(3, 4, 10, 8) & (tile.y % 3 == 2)] = style.stone[6 - shade]
        return
    dark, mid, light = style.odd_stone
    tile.bevel(tile.rect(3, 3, 10, 9), mid, light, dark)
    tile[(abs(tile.x - 7.5) == 2.5) & (abs(tile.y - 7) == 2)] = dark


def _strap(tile: Canvas, box: tuple[int, int, int, int], style: Style) -> None:
    dark, mid, light = style.inlay
    strap = tile.rect(*box)
    tile[grow(strap)] = style.stone[1]
    tile.bevel(strap, mid, light, dark)
    x, y, width, _ = box
    along, across = (tile.x, tile.y - y) if width > TILE else (tile.y, tile.x - x)
    tile[(along % 8 == 3) & (across == 1)] = light
    tile[(along % 8 == 4) & (across == 2)] = dark


def _tread(tile: Canvas, style: Style) -> None:
    shadow, body, light, glint = style.coping
    for y, colour in enumerate((glint, light, body, shadow)):
        tile[tile.y == y] = colour
    tile[(tile.y == 2) & (tile.x % 4 == 1)] = shadow


def gantry(left: bool, right: bool, style: Style) -> Canvas:
    """A pale deck on an open girder. `left` and `right` say where it carries on."""
    tile = Canvas(TILE, TILE)
    ink, dark, mid, light = style.iron
    for x in (0, 8):
        tile.put(grid(_LATTICE, b=mid, c=light), x, 3)
    _, grain, body, glint = style.plank
    for y, colour in ((0, glint), (1, body), (2, grain), (3, ink), (7, mid), (8, ink)):
        tile[tile.y == y] = colour
    for x in [0] * (not left) + [TILE - 4] * (not right):
        tile[tile.rect(x, 3, 4, 6)] = ink
        tile.bevel(tile.rect(x + 1, 3, 2, 5), mid, light, dark)
    return tile


def scroll(style: Style) -> Canvas:
    """The cast bracket under a gantry's left end."""
    return grid(_SCROLL, **dict(zip("kabc", style.iron, strict=True)))


def buried_main(canvas: Canvas, x: int, y: int, variant: int, style: Style) -> None:
    """A pipe that comes out of the depths of a wall, and goes back in."""
    ink, _, dark, mid, light = style.stone[:5]
    ends = ((-9, 8), (9, 8)) if variant == 1 else ((-9, 8), (9, -8))
    pipe = canvas.rect(x - 11, y - 2, 23, 5)
    for dx, dy in ends:
        pipe |= canvas.rect(x + dx - 2, y + min(dy, 0), 5, 9)
    canvas[grow(pipe)] = ink
    canvas.bevel(pipe, mid, light, dark)
    for dx, dy in ends:
        canvas.bevel(canvas.rect(x + dx - 4, y + dy - 1, 9, 3), mid, light, dark)
    canvas.bevel(canvas.rect(x - 1, y - 4, 3, 9), mid, light, dark)
