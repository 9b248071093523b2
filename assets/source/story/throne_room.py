"""The throne room by day, scrubbed bright, and what is left of the Dragon in a tub."""

import numpy as np

from assets.source.battlefields import throne
from assets.source.kit import land
from assets.source.kit.canvas import Canvas
from assets.source.kit.duck import duck
from assets.source.kit.finished import actor
from assets.source.kit.floors import chequer, seams
from assets.source.kit.furnishings import banner
from assets.source.kit.halls import leaded_glass, pillar
from assets.source.kit.lather import lather
from assets.source.kit.masks import shift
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
    WIND,
    lookup,
)
from assets.source.kit.paths import Place
from assets.source.kit.skies import banded_sky, cloud
from assets.source.kit.stonework import masonry, stone_arch
from assets.source.story import laundry, things
from assets.source.story.things import SIZE

_FLOOR = 204
_TUB, _THRONE = 340, 98
_MARBLE = (STONE[1], STONE[2], *PEARL)
_PANES = (WATER[2], PINK[2], WATER[3], BRASS[2], WATER[1], LEAF[3], WATER[2])


def bath_time() -> Canvas:
    canvas = Canvas(*SIZE)
    masonry(canvas, canvas.y < _FLOOR, STONE[2:], 6, (18, 9), 0.45)
    _great_window(canvas)
    _lancet(canvas, 570)
    _floor(canvas)
    _seat(canvas)
    for x in (8, 190, 490, 644):
        pillar(canvas, x, 26, _FLOOR + 6, _MARBLE, 12)
    for x in (190, 490):
        canvas.put(banner(18, 70, PINK[:3], x / 9).outline(PINK[0]), x - 14, 44)
    _sunbeams(canvas)
    _bathers(canvas)
    for foot, reach in ((Place(24, 274), 64), (Place(616, 274), 56)):
        laundry.heap(canvas, foot, reach, reach // 3)
    things.bubbles(canvas, "286,140,9 270,116,5 398,128,12 420,100,5 382,96,4 226,92,7 540,170,6")
    things.sparkles(canvas, "112,130,5 184,150,4 496,132,5 150,240,4 540,236,5 366,150,4", WHITE)
    return canvas


def _great_window(canvas: Canvas) -> None:
    view = banded_sky(*SIZE, (*WATER[1:], BRASS[3]), (30, 96, 160), 3)
    land.sun(view, 286, 74, 14)
    things.rainbow(view, _TUB + 20, 190, 96, view.y < _FLOOR)
    for x, y, width in ((250, 140, 90), (430, 126, 80)):
        view.stand(cloud(width, 24, (PEARL[1], PEARL[1], WHITE), x), x, y)
    land.mountains(view, "250,146,.6 420,140,.6", PEARL[0], PEARL[1])
    land.pines(view, "220,166 340,174 460,164", WIND[0], 2)
    stone_arch(canvas, _TUB, 14, 112, 186, 10, PEARL, 10, 25)
    opening = canvas.arch(_TUB, 14, 112, 186, 10)
    leaded_glass(canvas, opening, _TUB, _PANES, STONE[1])
    canvas[canvas.arch(_TUB, 30, 96, 186, 10)] = BRASS[1]
    canvas[canvas.arch(_TUB, 32, 94, 186, 10)] = view.pixels
    canvas.bevel(canvas.rect(-2, 186, 644, 18), STONE[2], STONE[2], STONE[1], 2)
    for x in range(7, 640, 15):
        canvas[canvas.arch(x, 192, 4, 202, 2)] = STONE[1]
    canvas.bevel(canvas.rect(-2, 184, 644, 5), PEARL[1], WHITE, PEARL[0])


def _lancet(canvas: Canvas, x: int) -> None:
    stone_arch(canvas, x, 44, 22, 156, 6, PEARL, 10, 9)
    leaded_glass(canvas, canvas.arch(x, 44, 22, 156, 10), x, _PANES, STONE[1])
    canvas.bevel(canvas.rect(x - 31, 156, 63, 5), PEARL[1], WHITE, STONE[2])


def _floor(canvas: Canvas) -> None:
    floor, tiles = canvas.y >= _FLOOR, chequer(canvas, 48, _TUB)
    canvas[floor] = np.where(tiles % 2, PEARL[0], STONE[2])
    canvas.remap(floor & seams(tiles) & (tiles % 2 == 1), LIGHTER)
    canvas.remap(floor & ~shift(floor, 0, 2), DARKER)


def _seat(canvas: Canvas) -> None:
    """The same canopy and steps as by night, a tone brighter."""
    state = Canvas(*SIZE)
    throne.canopy(state, _THRONE, 46, _FLOOR)
    throne.dais(state, _THRONE, _FLOOR + 7)
    state.remap(state.holds(*INK, *STONE), LIGHTER)
    stone_arch(state, _THRONE, 46, 42, _FLOOR - 15, 7, PEARL, 14, 15)
    canvas.put(state.recoloured(lookup({PINK[0]: PINK[1], PINK[1]: PINK[2], WATER[0]: WATER[1]})))
    chair = throne.throne().trimmed()
    # Mud runs down its right side only, so the left side's reflection is the chair washed.
    chair[chair.x > chair.width // 2] = chair.flipped().pixels
    canvas.stand(chair, _THRONE, _FLOOR - 13)


def _sunbeams(canvas: Canvas) -> None:
    for x, width in ((252, 22), (292, 34), (350, 18), (392, 26)):
        beam = canvas.polygon(Place(x, 189)(f"0,0 {width},0 {width * 1.4 + 60},83 60,83"))
        canvas.remap(beam & canvas.holds(*STONE, PEARL[0]), LIGHTER)


def _bathers(canvas: Canvas) -> None:
    puddle = canvas.ellipse(_TUB + 4, 255, 74, 7) | canvas.ellipse(_TUB - 44, 262, 30, 4)
    canvas.bevel(puddle, WATER[2], WATER[3], WATER[1])
    land.ripples(canvas, puddle, (WATER[3], WHITE), 14)
    canvas.stand(laundry.barrel_tub(104, 32), _TUB, 256)
    canvas.centre(actor("dragon", "dragonet", 2), _TUB - 10, 204)
    lather(canvas, Place(_TUB, 206)("-34,2,6 -25,0,6 -16,0,5 -7,1,5 3,2,5 12,3,5 21,4,4"), PEARL[0])
    canvas.stand(duck(0.6).flipped(), _TUB + 38, 213)
    things.enter(canvas, actor("knight", "cheer", 7), 238, 256)
    things.enter(canvas, actor("wizard", "cheer", 5).flipped(), 440, 254)
    things.enter(canvas, actor("assassin", "cheer", 1).flipped(), 500, 260, leap=8)
    laundry.soap_stack(canvas, 160, 262, 2)
