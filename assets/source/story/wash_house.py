"""The knight takes up his sword and water gun in the last clean room of the castle."""

import numpy as np

from assets.source.kit import land, town
from assets.source.kit.canvas import Canvas
from assets.source.kit.duck import duck
from assets.source.kit.furnishings import banner
from assets.source.kit.lather import lather
from assets.source.kit.liquids import drip
from assets.source.kit.masks import shift
from assets.source.kit.palette import (
    BRASS,
    DARKER,
    GRIME,
    INK,
    LEAF,
    LIGHTER,
    MUD,
    PEARL,
    PINK,
    STONE,
    WATER,
    WHITE,
)
from assets.source.kit.paths import Place, path
from assets.source.kit.skies import cloud
from assets.source.kit.stonework import masonry, stone_arch
from assets.source.story import laundry, things
from assets.source.story.things import SIZE
from assets.source.title import armour, knight

_FLOOR = 218
_SWORN = knight.Limbs(
    sword_arm=((148, 108), Place(162, 88, -78)),
    gun_arm=((74, 118), Place(56, 110, 48, side=-1)),
    near_leg=((97, 153), Place(80, 178)),
    far_leg=((128, 153), Place(122, 178)),
)


def arming() -> Canvas:
    canvas = Canvas(*SIZE)
    _room(canvas)
    _window(canvas, 92)
    _shelves(canvas)
    _boiler(canvas, 574)
    _washing_line(canvas)
    laundry.timber(canvas, canvas.rect(-2, -2, 644, 15))
    beam = canvas.polygon(path("296,14 350,14 430,246 216,246")) | canvas.ellipse(323, 246, 107, 17)
    canvas.remap(beam & canvas.holds(*INK, *STONE), LIGHTER)
    glory = things.rays(canvas, 378, 74, 9) & canvas.ellipse(378, 74, 58) | canvas.ellipse(
        378, 74, 16
    )
    canvas.remap(glory & canvas.holds(*INK, *STONE), LIGHTER)
    for x, y, width in path("322,249,56 140,242,62 478,238,40"):
        canvas.remap(canvas.ellipse(x + 5, y, width, 6), DARKER)
    canvas.stand(laundry.barrel_tub(104, 40), 136, 244)
    canvas.stand(duck(0.7), 150, 178)
    canvas.stand(laundry.barrel_tub(60, 28), 474, 240)
    canvas.put(knight.whole(_SWORN, "keen", wind=0.45), 200, 70)
    things.sparkles(canvas, "378,76,9 398,104,3 356,92,3 392,136,2", WHITE)
    things.bubbles(canvas, "226,140,4 214,124,7 226,104,3 196,112,4 176,128,10 424,168,7 420,60,4")
    for foot, reach in ((Place(20, 274), 60), (Place(610, 276), 70)):
        laundry.heap(canvas, foot, reach, 22)
    lather(canvas, path("392,256,3 398,254,4 405,257,2"), STONE[1])
    return canvas


def _room(canvas: Canvas) -> None:
    masonry(canvas, canvas.y < _FLOOR, (INK[1], STONE[0], STONE[1]), 4, (22, 11), 0.55)
    alcove = canvas.arch(322, 44, 88, _FLOOR, 10)
    canvas.remap(alcove & ~shift(alcove, 9, 6), DARKER)
    stone_arch(canvas, 322, 44, 88, _FLOOR, 12, STONE[:3], 10, 19)
    tiles = (canvas.y >= 184) & (canvas.y < _FLOOR) & ~canvas.arch(322, 32, 100, _FLOOR, 10)
    canvas[tiles] = np.where((canvas.x // 11 + (canvas.y - 184) // 11) % 2, WATER[0], STONE[1])
    canvas[tiles & ((canvas.x % 11 == 0) | ((canvas.y - 184) % 11 == 0))] = INK[1]
    things.paving(canvas, _FLOOR, (STONE[0], STONE[1], STONE[2]))
    canvas.remap(canvas.rect(0, _FLOOR, canvas.width, 4), DARKER)
    vault = 84 - 74 * np.sqrt(1 - (canvas.x / 321 - 1) ** 2)
    canvas.remap(canvas.y // 11 * 11 + canvas.x // 22 % 3 * 5 < vault, DARKER)
    for brace in ("-4,56,5 46,8,5", "644,56,5 594,8,5"):
        laundry.timber(canvas, canvas.limb(path(brace)))
    canvas.put(banner(22, 74, PINK[:3]), 178, 14)


def _window(canvas: Canvas, x: int) -> None:
    """The blight is at the glass, and seeping over the sill."""
    view = Canvas(*SIZE, GRIME[3])
    land.smog(view, x + 16, 96, GRIME[4:], (54, 36, 20))
    view.stand(cloud(70, 20, GRIME[1:4], 3), x - 16, 66)
    roofs = Canvas(*SIZE)
    town.castle(roofs, x - 28, 142, 0.55)
    town.street(roofs, f"{x - 40},140 {x + 40},140", 7, 2)
    view.put(town.blighted(roofs))
    pane = canvas.arch(x, 46, 32, 136, 8)
    stone_arch(canvas, x, 46, 32, 136, 8, STONE[:3], 8, 9)
    canvas[pane] = view.pixels
    canvas[pane & ((abs(canvas.x - x) < 1.5) | (abs(canvas.y - 88) < 1) | ~shift(pane, 3, 2))] = (
        INK[1]
    )
    canvas.bevel(canvas.rect(x - 45, 136, 91, 7), STONE[2], STONE[3], INK[1], depth=2)
    canvas.form(
        canvas.limb(path(f"{x - 32},135,3 {x - 16},135,4 {x + 6},136,2")), MUD[1:4], edge=MUD[0]
    )
    for across, length in ((-30, 14), (-19, 30), (-4, 9)):
        drip(canvas, x + across, 137, length, radius=2)


def _shelves(canvas: Canvas) -> None:
    for y in (112, 154):
        for x in (446, 514):
            laundry.timber(canvas, canvas.polygon(Place(x, y)("0,0 6,0 6,6 0,14")))
        canvas.bevel(canvas.rect(436, y, 94, 5), MUD[3], MUD[4], MUD[1])
    laundry.soap_stack(canvas, 440, 154, 3)
    laundry.soap_stack(canvas, 494, 112, 2)
    for ramp, belly, height, x, y in (
        (WATER, 7, 22, 450, 112),
        (PINK, 6, 28, 467, 112),
        (LEAF, 6, 17, 483, 112),
        (BRASS, 8, 22, 504, 154),
        (WATER, 5, 16, 521, 154),
    ):
        canvas.stand(laundry.bottle(ramp, belly, height), x, y + 1)


def _boiler(canvas: Canvas, x: int) -> None:
    copper = (MUD[1], *BRASS), (-0.2, 0.3, 0.68, 0.93)
    at = Place(x + 12, 150)
    armour.plate(canvas, canvas.limb(at("0,-40,6 0,-150,6")), copper, cast=4)
    for y in (-112, -66):
        armour.plate(canvas, canvas.rect(*at.point(-8, y), 17, 5), copper)
    hearth = canvas.rect(*at.point(-42, 34), 84, 46)
    masonry(canvas, hearth, STONE[:3], 2, (14, 8), 1)
    canvas[hearth & ~shift(hearth, 2, 2)] = STONE[2]
    for radius, colour in ((19, INK[0]), (16, PINK[0])):
        canvas[canvas.arch(at.x, 217 - radius, radius, 230)] = colour
    for colour, size in ((BRASS[1], 1), (BRASS[2], 0.7), (BRASS[3], 0.36)):
        for across, height in ((-9, 15), (0, 24), (9, 17)):
            flame = [(at.x + across, 225, 5 * size), (at.x + across + 2, 225 - height * size, 0.3)]
            canvas[canvas.limb(flame) & (canvas.y < 230)] = colour
    kettle = canvas.blob(at("0,-46 26,-36 39,-8 36,34 0,37 -36,34 -39,-8 -26,-36")) & ~hearth
    armour.plate(canvas, kettle, copper, cast=4)
    armour.plate(canvas, canvas.limb(at("-37,-16,2 0,-10,2.4 37,-16,2")), copper)
    armour.plate(canvas, canvas.ellipse(*at.point(-6, 11), 10), armour.GILT)
    canvas[canvas.ellipse(*at.point(-6, 11), 7)] = PEARL[1]
    canvas[canvas.line(at("-6,11 -2,6"))] = PINK[0]


def _washing_line(canvas: Canvas) -> None:
    canvas[canvas.line(path("424,14 470,27 530,28 580,16"), smooth=True)] = MUD[4]
    canvas.put(laundry.linen(30, 44, PEARL, WATER[2]), 440, 19)
    canvas.put(laundry.linen(22, 32, PINK[:3], WHITE), 480, 25)
    canvas.put(laundry.linen(28, 40, WATER[:3], BRASS[3]), 512, 24)
