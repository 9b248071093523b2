"""The wash-house wall behind full-screen menus: dim at the sides, and bare where the menus go."""

import numpy as np

from assets.source.kit import land
from assets.source.kit.canvas import Canvas
from assets.source.kit.duck import duck
from assets.source.kit.floors import chance, halo
from assets.source.kit.masks import Mask, shift
from assets.source.kit.palette import (
    BRASS,
    DARKER,
    INK,
    LEAF,
    LIGHTER,
    PEARL,
    PINK,
    STONE,
    WATER,
    WHITE,
    Ramp,
    lookup,
)
from assets.source.kit.paths import Place, path
from assets.source.story import fittings, laundry, things

_SIZE = 640, 360
_RAIL, _DADO = 40, 260
_LANTERN = Place(124, 88)
_DIMMED = DARKER[lookup({WHITE: PEARL[1], PEARL[1]: STONE[3], PEARL[0]: STONE[2]})]


def paint() -> Canvas:
    canvas = Canvas(*_SIZE)
    _tiling(canvas)
    for radius in (42, 26):
        canvas.remap(halo(canvas, _LANTERN.x, _LANTERN.y, radius) & (canvas.y > _RAIL), LIGHTER)
    for furnish in (_plumbing, _left, _right):
        layer = Canvas(*_SIZE)
        furnish(layer)
        canvas.remap(shift(layer.painted, 3, 4), DARKER)
        canvas.put(layer.recoloured(_DIMMED))
    canvas.stand(duck(0.8), 112, 281)
    fittings.lantern(canvas, _LANTERN, _RAIL)
    _band(canvas)
    return canvas


def _tiles(canvas: Canvas, area: Mask, size: tuple[int, int], ramp: Ramp) -> None:
    """Glazed tiles in (joint, face, rim), a few of which catch the light."""
    width, height = size
    row, down = np.divmod(canvas.y, height)
    column, across = np.divmod(canvas.x + row % 2 * width // 2, width)
    luck = chance(row * 37 + column, width)
    glint = ((down == 4) & (across >= 4) & (across < 5 + luck * 20)) | (
        (across == 4) & (down >= 4) & (down < 8)
    )
    canvas[area] = ramp[1]
    canvas[area & ((down == 1) | (across == 1) | (glint & (luck < 0.3)))] = ramp[2]
    canvas[area & ((down == 0) | (across == 0))] = ramp[0]


def _tiling(canvas: Canvas) -> None:
    _tiles(canvas, canvas.y < _DADO, (40, 20), (*INK, STONE[0]))
    middle = abs(canvas.x - 320) + abs(canvas.y % 20 - 10) < 170
    lozenges = ((canvas.x + canvas.y) // 20 + (canvas.x - canvas.y) // 20) % 2
    joints = ((canvas.x + canvas.y) % 20 == 0) | ((canvas.x - canvas.y) % 20 == 0)
    dado = canvas.y >= _DADO
    canvas[dado] = INK[1]
    canvas[dado & (lozenges == 1) & ~middle] = STONE[0]
    canvas[dado & joints] = INK[0]
    for x in range(0, canvas.width, 20):
        canvas.bevel(canvas.rect(x, _DADO, 20, 6), INK[1], STONE[0], INK[0])


def _band(canvas: Canvas) -> None:
    _tiles(canvas, canvas.y < _RAIL, (40, 20), (INK[1], WATER[0], WATER[0]))
    canvas[(canvas.y % 20 == 1) & (canvas.y < _RAIL) & canvas.holds(WATER[0])] = WATER[1]
    for x in (20, 60, 100, 140):
        fittings.painted_tile(canvas, Place(x, 10), drop=x % 80 == 20)
    canvas.remap(canvas.rect(0, _RAIL + 3, canvas.width, 4), DARKER)
    for y, colour in enumerate((INK[0], BRASS[2], BRASS[1], BRASS[0]), _RAIL - 1):
        canvas[canvas.y == y] = colour
    for x in range(40, canvas.width, 80):
        canvas.bevel(canvas.rect(x - 2, _RAIL - 1, 5, 5), BRASS[1], BRASS[3], BRASS[0])


def _plumbing(canvas: Canvas) -> None:
    fittings.pipe(canvas, "12,30 12,214 20,222 62,222 70,230 70,240", "12,64 12,196 40,222")
    fittings.pipe(canvas, "628,30 628,360", "628,120 628,230")
    fittings.pipe(canvas, "628,62 506,62 498,54 498,30", "610,62 524,62")
    fittings.valve(canvas, Place(12, 140))
    fittings.valve(canvas, Place(50, 210))
    fittings.gauge(canvas, Place(568, 62))


def _left(canvas: Canvas) -> None:
    fittings.shelf(canvas, 26, 100, 78)
    fittings.shelf(canvas, 30, 164, 118)
    for ramp, belly, height, x, y in (
        (WATER, 8, 28, 40, 100),
        (PINK, 6, 36, 58, 100),
        (LEAF, 7, 20, 75, 100),
        (BRASS, 6, 26, 92, 100),
        (PINK, 9, 26, 114, 164),
        (WATER, 6, 18, 136, 164),
    ):
        canvas.stand(laundry.bottle(ramp, belly, height), x, y + 1)
    laundry.soap_stack(canvas, 34, 164, 4)
    fittings.brush(canvas, Place(112, 182))
    fittings.brush(canvas, Place(136, 184))
    land.torrent(canvas, path("70,247,2.4 70,260,2.6 71,280,3.4"), things.CLEAR_WATER)
    canvas.stand(laundry.barrel_tub(116, 48), 80, 344)


def _right(canvas: Canvas) -> None:
    fittings.shelf(canvas, 492, 122, 122)
    fittings.folded(canvas, 498, 122, (WATER[1:], PEARL, PINK[1:], PEARL))
    laundry.soap_stack(canvas, 546, 122, 2)
    for ramp, belly, height, x in ((LEAF, 6, 30, 588), (WATER, 6, 20, 604)):
        canvas.stand(laundry.bottle(ramp, belly, height), x, 123)
    fittings.pipe(canvas, "492,152 622,152", "494,152", radius=1)
    canvas.put(laundry.linen(32, 52, PEARL, WATER[2]), 498, 146)
    canvas.put(laundry.linen(26, 38, PINK[:3], PEARL[2]), 540, 146)
    canvas.put(laundry.linen(32, 46, WATER[:3], BRASS[3]), 574, 146)
    fittings.mangle(canvas, Place(544, 256))
