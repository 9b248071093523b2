"""Under the castle, the lever is thrown and clean water bursts from the carved fish."""

import random

from assets.source.kit import land
from assets.source.kit.canvas import Canvas
from assets.source.kit.lather import lather
from assets.source.kit.masks import shift, wave
from assets.source.kit.motion import Point
from assets.source.kit.palette import (
    DARKER,
    DEEP,
    FIRE,
    INK,
    LEAF,
    LIGHTER,
    MUD,
    PINK,
    STONE,
    WATER,
    WHITE,
    WIND,
)
from assets.source.kit.paths import Place, path
from assets.source.kit.plants import ivy
from assets.source.kit.stonework import masonry, stone_arch
from assets.source.story import laundry, things
from assets.source.story.things import CLEAR_WATER
from assets.source.title import armour, knight, queen

_POOL = 230
_FALL_X = 420
_CARVED = (*DEEP[2:], *WIND)
_TRIUMPHANT = knight.Limbs(
    sword_arm=((147, 106), Place(163, 88, -64)),
    gun_arm=((76, 112), Place(60, 98, 72, side=-1)),
    near_leg=((95, 152), Place(77, 178)),
    far_leg=((137, 147), Place(129, 178)),
)


def burst() -> Canvas:
    canvas = Canvas(*things.SIZE)
    _hall(canvas)
    fish_head(canvas, Place(_FALL_X, 62, scale=1.6))
    _pool(canvas)
    _gush(canvas)
    crown = Canvas(60, 60)
    queen.crown(crown, Place(26, 48, 12, scale=0.6))
    things.afloat(canvas, crown, 562, 266)
    _ledge(canvas)
    canvas.put(knight.whole(_TRIUMPHANT, "happy"), 0, 58)
    things.sparkles(canvas, "200,70,8 350,108,4 496,128,5 404,150,5 316,170,3", WHITE)
    things.bubbles(canvas, "276,108,10 296,76,5 556,96,12 574,64,5 594,130,7 46,108,5 34,88,3")
    return canvas


def nave(canvas: Canvas, x: int, floor: int, radii: tuple[int, ...]) -> None:
    """Four arches, from the outermost in, that recede into luminous mist."""
    for radius, glow in zip(radii, (*DEEP[2:], *WIND), strict=True):
        top, shade = floor - radius * 2.1, int(DARKER[glow])
        opening = canvas.arch(x, top, radius, floor, radius // 4)
        masonry(
            canvas, opening, (shade, glow, glow), radius, (11, 6), 0.25 * (glow != WIND[1]) - 0.2
        )
        ramp = (int(DARKER[shade]), shade, glow)
        stone_arch(canvas, x, top, radius, floor, 2 + radius // 12, ramp, radius // 4, 13)


def _hall(canvas: Canvas) -> None:
    masonry(canvas, canvas.y < _POOL, DEEP[:3], 8, (20, 10), 0.55)
    nave(canvas, 128, _POOL, (102, 78, 54, 30))
    niche = canvas.arch(_FALL_X, -10, 112, _POOL)
    canvas[niche] = DEEP[0]
    stone_arch(canvas, _FALL_X, -10, 112, _POOL, 13, (DEEP[0], *DEEP[2:]), stones=17)
    canvas.remap(things.rays(canvas, _FALL_X, 96, 13) & (canvas.x > 244), LIGHTER)
    canvas.remap(niche & (canvas.y > 130 + wave(canvas.x, 1, (37, 6), (17, 3))), LIGHTER)
    for x, length in ((250, 60), (264, 34), (22, 44), (8, 70), (592, 40), (610, 74), (626, 50)):
        ivy(canvas, x, 0, length, LEAF, x, bloom=True)


def fish_head(canvas: Canvas, at: Place) -> None:
    """About 90 across at full scale, with its mouth 17 below its centre."""

    def carve(x: float, y: float, rx: float, ry: float, cast: int = 2) -> None:
        shape = canvas.ellipse(*at.point(x, y), rx * at.scale, ry * at.scale)
        canvas.form(shape, _CARVED, puff=int(30 * rx * at.scale), edge=DEEP[0], cast=cast)

    for angle in (160, 20, 182, -2, 204, -24, 232, -52, 258, -78):
        fin = canvas.limb(Place(at.x, at.y, angle, scale=at.scale)("26,0,6 38,0,4.4 49,0,1"))
        canvas.form(fin, _CARVED, puff=30, edge=DEEP[0], cast=2)
    carve(0, 0, 33, 31)
    for x, y in path("-8,-25 0,-26 8,-25 -4,-19 4,-19 0,-12"):
        scale = canvas.ellipse(*at.pixel(x, y), 4 * at.scale)
        canvas.remap(scale & ~shift(scale, 0, -1), DARKER)
    for side in (-1, 1):
        carve(side * 20, -12, 9, 9)
        for x, y, radius, colour in (
            (0, 0, 5.4, DEEP[0]),
            (0, 1, 3.6, WATER[2]),
            (-1.4, -1, 1.6, WHITE),
        ):
            canvas[canvas.ellipse(*at.pixel(side * 19 + x, y - 12), radius * at.scale)] = colour
    carve(0, 16, 28, 18, cast=3)
    canvas[canvas.ellipse(*at.point(0, 18), 22 * at.scale, 12 * at.scale)] = INK[0]


def _pool(canvas: Canvas) -> None:
    """The last of the mud is driven to the far wall."""
    water = canvas.y >= _POOL
    mud = water & (canvas.x > 590 + (canvas.y - _POOL) * 0.7 + wave(canvas.y, 1, (9, 6)))
    canvas[water] = WATER[0]
    for reach, colour in ((210, WATER[1]), (140, WATER[2])):
        swell = wave(canvas.y, reach, (5, 9), (13, 9))
        canvas[water & (abs(canvas.x - _FALL_X) < reach + swell)] = colour
    land.ripples(canvas, water, WATER[1:], 200)
    canvas[mud] = MUD[1]
    land.ripples(canvas, mud, MUD[2:4], 12)
    lather(canvas, [(590 + down * 0.7, _POOL + down, 4 + down % 3) for down in range(0, 46, 5)])


def _gush(canvas: Canvas) -> None:
    things.cascade(canvas, Place(_FALL_X, 88), _POOL - 88, (32, 76), CLEAR_WATER)
    _spray(canvas, (_FALL_X, 118), 62, 112)
    _spray(canvas, (_FALL_X, 200), 86, 128)
    land.froth(canvas, Place(_FALL_X, _POOL + 8), 122, CLEAR_WATER[2:])
    for x, reach, height in ((-76, 44, 22), (74, 46, 26), (0, 50, 10)):
        laundry.heap(canvas, Place(_FALL_X + x, _POOL + 10 - height // 4), reach, height)


def _spray(canvas: Canvas, centre: Point, near: int, far: int) -> None:
    """Separate drops flung to both sides: unbroken jets read as legs."""
    rng = random.Random(far)
    for angle in (*range(-26, 16, 9), *range(170, 212, 9)):
        reach = rng.uniform(near, far)
        x, y = Place(*centre, angle).point(reach, 0)
        drop = Place(x, y, angle, scale=rng.uniform(0.55, 1.15))("-13,0,0.3 -6,0,1.6 0,0,3.4")
        canvas.form(canvas.limb(drop), CLEAR_WATER[2:], (0.3, 0.8), puff=10, edge=WATER[1])


def _ledge(canvas: Canvas) -> None:
    wall = canvas.polygon(path("0,236 268,236 268,246 256,256 256,272 0,272"))
    canvas[shift(wall, 1, -1)] = INK[0]
    masonry(canvas, wall, (*INK[1:], *STONE[:2]), 3, (24, 11), 1)
    for x in range(-2, 268, 27):
        canvas.bevel(canvas.rect(x, 236, 27, 9), STONE[3], STONE[4], STONE[1], depth=2)
    pivot = Place(208, 234, 58)
    armour.plate(canvas, canvas.limb(pivot("0,0,2.4 0,-44,2.4")))
    knob = (PINK[0], *FIRE, WHITE), (0.1, 0.6, 0.95)
    armour.plate(canvas, canvas.ellipse(*pivot.pixel(0, -48), 7), knob)
    armour.plate(canvas, canvas.ellipse(208, 234, 16) & (canvas.y < 233), armour.GILT)
    armour.plate(canvas, canvas.rect(186, 231, 45, 5), armour.GILT, cast=0)
    armour.plate(canvas, canvas.ellipse(208, 225, 3), armour.GLASS, cast=0)
