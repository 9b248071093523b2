"""Postcards for the level-select screen."""

from assets.source.kit import land
from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.duck import duck
from assets.source.kit.liquids import drip
from assets.source.kit.masks import grow, shift
from assets.source.kit.palette import (
    BRASS,
    DARKER,
    DEEP,
    DUSK,
    INK,
    LEAF,
    MUD,
    PEARL,
    PINK,
    WATER,
    WHITE,
)
from assets.source.kit.paths import Place, path
from assets.source.kit.plants import ivy
from assets.source.kit.stonework import masonry
from assets.source.queen import lady_moves
from assets.source.story import cistern, laundry, things

_SIZE = 144, 96
_POOL = 84
_PLAN_DOOR = "..www.. .w...w. w.....w w.....w w...w.w w.....w w.....w w.....w"
_PLAN_SLIME = "...ccc... .cc...cc. .c.c.c.c. c.......c ccccccccc"
_PLAN_KNIGHT = ".ww... .4444. 4..ww4 4....4 .4444. .4..4. .4..4."


def _hall() -> Canvas:
    canvas = Canvas(*_SIZE)
    masonry(canvas, canvas.y < _POOL, DEEP[:3], 8, (12, 6))
    cistern.nave(canvas, 72, _POOL + 30, (64, 52, 42, 32))
    return canvas


def cistern_clean() -> Canvas:
    canvas = _hall()
    cistern.fish_head(canvas, Place(72, 24, scale=0.62))
    water = canvas.y >= _POOL
    canvas[water] = WATER[1]
    land.ripples(canvas, water, (WATER[0], *WATER[2:]), 30)
    things.cascade(canvas, Place(72, 34), _POOL - 36, (13, 24), things.CLEAR_WATER)
    land.froth(canvas, Place(72, _POOL + 2), 32, things.CLEAR_WATER[2:])
    for x, length in ((5, 44), (15, 22), (130, 26), (139, 50)):
        ivy(canvas, x, 0, length, LEAF, x, bloom=True)
    things.afloat(canvas, duck(0.42).flipped(), 122, 92)
    things.bubbles(canvas, "30,58,6 22,42,3 112,50,4")
    return canvas


def cistern_grimy() -> Canvas:
    canvas = _hall()
    mud = canvas.y >= _POOL
    canvas[mud] = MUD[0]
    land.ripples(canvas, mud, MUD[1:3], 30)
    for x, length in ((6, 30), (14, 12), (24, 20), (122, 14), (136, 34)):
        drip(canvas, x, 0, length, MUD[:3], 2)
    canvas.stand(lady_moves.clips()["idle"].frames[0].flipped(), 76, 96)
    return canvas


def custom() -> Canvas:
    """A level on the drafting table."""
    canvas = Canvas(*_SIZE)
    for plank in range(-6, canvas.height, 20):
        laundry.timber(canvas, canvas.rect(-2, plank, canvas.width + 4, 20))
    sheet = canvas.rect(10, 9, 121, 73)
    canvas.remap(shift(sheet, 2, 3), DARKER[DARKER])
    canvas[grow(sheet)] = PEARL[1]
    canvas[sheet] = WATER[0]
    canvas[
        sheet & ((canvas.x % 8 == 2) | (canvas.y % 8 == 1)) & ((canvas.x + canvas.y) % 2 == 1)
    ] = WATER[1]
    _plan(canvas)
    for x, y in path("11,10 128,10 11,79"):
        canvas.form(canvas.ellipse(x, y, 2), BRASS, edge=MUD[0], cast=2)
    square = canvas.polygon(path("-2,70 40,98 -2,98")) & ~canvas.polygon(path("5,83 20,93 5,93"))
    canvas.remap(shift(square, 1, -1), DARKER)
    canvas.bevel(square, BRASS[2], BRASS[3], BRASS[1])
    _pencil(canvas, Place(98, 58, 36))
    return canvas


def _plan(canvas: Canvas) -> None:
    ground = canvas.polygon(path("14,57 42,57 42,77 14,77"))
    ground |= canvas.polygon(path("58,65 74,65 74,57 98,57 98,77 58,77"))
    ground |= canvas.rect(98, 33, 29, 9) | canvas.rect(58, 41, 25, 3)
    canvas[ground] = WATER[1]
    canvas[ground & ((canvas.x + canvas.y) % 4 == 0)] = WATER[2]
    canvas[ground & grow(~ground)] = WHITE
    leap = canvas.line(path("32,48 42,32 54,27 66,37"), smooth=True)
    leap |= canvas.line(path("74,37 84,19 95,17 104,29"), smooth=True)
    canvas[leap & (canvas.x % 4 < 2)] = PINK[3]
    for mark, x, y in ((_PLAN_KNIGHT, 26, 57), (_PLAN_SLIME, 84, 57), (_PLAN_DOOR, 117, 33)):
        canvas.stand(grid(mark), x, y)


def _pencil(canvas: Canvas, tip: Place) -> None:
    pencil = Canvas(*_SIZE)
    for outline, colour in (
        ("0,0 10,-3 10,3", DUSK[1]),
        ("0,0 3,-1 3,1", INK[1]),
        ("10,-3 42,-3 42,3 10,3", PINK[1]),
        ("10,-3 42,-3 42,-1 10,-1", PINK[2]),
        ("42,-3 46,-3 46,3 42,3", BRASS[2]),
        ("46,-3 51,-3 51,3 46,3", PEARL[1]),
    ):
        pencil[pencil.polygon(tip(outline))] = colour
    canvas.remap(shift(pencil.painted, 1, 4), DARKER)
    canvas.put(pencil.outline())
