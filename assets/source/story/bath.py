"""The knight at rest, at sunset, on a terrace above the kingdom."""

import numpy as np

from assets.source.kit import land, town
from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.duck import duck
from assets.source.kit.lather import lather
from assets.source.kit.masks import shift, wave
from assets.source.kit.palette import (
    BRASS,
    DARKER,
    DUSK,
    INK,
    LEAF,
    LUMINANCE,
    PEARL,
    PINK,
    STONE,
    WATER,
    WHITE,
)
from assets.source.kit.paths import Place, path
from assets.source.kit.plants import foliage, ivy
from assets.source.kit.skies import banded_sky, cloud
from assets.source.story import laundry, things
from assets.source.story.things import SIZE
from assets.source.title import armour, knight, queen
from assets.source.title.armour import GILT, plate

_FLOOR = 226
_RIM = 180


def rest() -> Canvas:
    canvas = _sunset()
    _terrace(canvas)
    canvas.remap(canvas.ellipse(372, 258, 140, 9), DARKER)
    _bather(canvas)
    _tub(canvas)
    _lather_and_duck(canvas)
    armour.sword(canvas, Place(212, 178, 104))
    canvas.put(laundry.linen(30, 40, PINK[:3], BRASS[2]), 72, 180)
    canvas.stand(laundry.bottle(WATER, 8, 24), 530, 256)
    laundry.soap_stack(canvas, 542, 260, 2)
    things.bubbles(
        canvas, "380,100,11 376,62,6 340,48,4 466,84,8 490,52,13 520,92,4 200,74,5 430,30,3"
    )
    return canvas


def _sunset() -> Canvas:
    canvas = banded_sky(*SIZE, (*STONE[:3], PINK[2], *DUSK), (16, 44, 74, 100, 130), 6)
    things.sparkles(canvas, "150,10,1 250,20,2 330,8,1 400,24,1 560,12,2 610,34,1", PEARL[1])
    land.sun(canvas, 128, 142, 24)
    for x, y, width, seed in path("40,96,120,4 590,84,140,2 420,118,90,7"):
        canvas.stand(cloud(int(width), 24, (STONE[3], DUSK[0], DUSK[1]), int(seed)), x, y)
    land.mountains(canvas, "10,128,.5 236,136,.45 400,134,.5 520,120,.6", STONE[2], STONE[3])
    lake = canvas.y > 170
    canvas[lake] = DUSK[0]
    land.ripples(canvas, lake, (STONE[3], PINK[2]), 260)
    land.ripples(canvas, lake & (abs(canvas.x - 128) < 26), (DUSK[1], BRASS[3]), 90)
    homes = Canvas(*SIZE)
    homes[homes.ellipse(600, 182, 96, 22) & (homes.y < 182)] = STONE[0]
    town.castle(homes, 584, 164, 0.7)
    town.street(homes, "520,180 640,180", 5, 4)
    dusky = np.array(STONE[:4])[np.digitize(LUMINANCE[homes.pixels], (130, 225, 250))]
    canvas[homes.painted] = dusky
    canvas[homes.holds(INK[1])] = BRASS[2]
    return canvas


def _terrace(canvas: Canvas) -> None:
    things.paving(canvas, _FLOOR, STONE[1:4])
    for x in range(6, canvas.width, 22):
        post = canvas.limb(Place(x, 190)("0,0,4 0,7,2.4 0,20,5.6 0,28,2.6 0,33,4"))
        canvas.form(post, (*STONE[:3], DUSK[0]), (0.1, 0.55, 0.86), puff=30)
        canvas.remap(
            canvas.polygon(Place(x, _FLOOR)(f"-4,0 5,0 {x / 22},10 {x / 22 - 9},10")), DARKER
        )
    for y, height in ((184, 8), (_FLOOR - 5, 6)):
        canvas.bevel(canvas.rect(-1, y, canvas.width + 2, height), STONE[2], DUSK[1], STONE[0], 2)
    evening = (INK[1], *LEAF[:3])
    for x in (14, 38, 66, 98):
        ivy(canvas, x, 10, 74 - x // 2, LEAF[:3], x, bloom=True)
    leaves = "0,10,30 44,2,24 88,-4,20 10,190,20 0,226,26 34,240,18 636,200,20 630,240,28"
    foliage(canvas, path(leaves), evening, 3)
    for rose in path("12,14 40,8 76,4 8,184 22,226 4,214 38,238 628,194 616,232 632,224"):
        canvas.put(grid(".343. 34432 34232 23321 .221."), rose[0], rose[1])


def _bather(canvas: Canvas) -> None:
    laundry.heap(canvas, Place(346, _RIM - 4), 112, 12)
    plate(
        canvas,
        canvas.limb(path("458,180,3 458,130,3"))
        | canvas.limb(path("458,130,3 453,120,3 442,120,3 438,129,3.6")),
        GILT,
    )
    canvas.put(grid(".g. .h. hwg hgf .f."), 437, 137)
    armour.leg(canvas, (372, 186), (390, 162), Place(424, 172, -84))
    plate(canvas, canvas.limb(path("266,172,14 292,174,15")))
    plate(canvas, canvas.limb(path("256,156,4 270,162,5 286,163,4.6 298,158,3.4")), armour.SOAP)
    head = knight.plume(0.3)
    head.put(knight.helmet("resting").outline())
    canvas.put(head, 162, 58)


def _tub(canvas: Canvas) -> None:
    for side in (-1, 1):
        foot = Place(346, 0, side=side)("74,236,9 82,248,4.5 88,255,5 94,257,3")
        plate(canvas, canvas.limb(foot), GILT)
    bowl = canvas.blob(path("226,166 236,214 270,242 346,246 422,242 452,216 464,170 346,160"))
    bowl &= canvas.y > _RIM - np.maximum(290 - canvas.x, 0) ** 2 / 260
    canvas.form(bowl, (STONE[2], *PEARL), (-0.1, 0.34, 0.74), puff=900, edge=INK[1], bounce=PINK[3])
    canvas[bowl & ~shift(bowl, 2, 0)] = DUSK[1]
    frieze = bowl & (abs(canvas.y - 208 - wave(canvas.x, 1, (22, 2.6))) < 1.6)
    canvas[frieze] = WATER[1]
    canvas[shift(frieze, 0, 6) & shift(frieze, 0, 7) & bowl] = WATER[2]
    plate(canvas, canvas.limb(path("222,164,4 250,175,4 292,181,4 380,181,4 466,180,4")), GILT, 3)


def _lather_and_duck(canvas: Canvas) -> None:
    lather(canvas, path("296,176,7 308,174,8 322,178,7 334,176,6 346,180,6 358,178,5"), PEARL[0])
    lather(canvas, path("396,178,6 408,178,8 420,182,7 412,192,5 414,202,3.5 414,210,2"), PEARL[0])
    armour.arm(canvas, (260, 170), (254, 184), (274, 196))
    armour.fist(canvas, Place(274, 196, 30))
    plate(canvas, canvas.blob(path("248,172 250,163 260,160 269,165 270,175 259,176")))
    plate(canvas, canvas.limb(path("248,173,1.6 259,177,1.8 270,175,1.6")), armour.SOAP, cast=1)
    lather(canvas, path("268,100,4 276,97,6 284,99,4"), PEARL[0])
    canvas.stand(duck(1.1).flipped(), 346, 174)
    queen.crown(canvas, Place(339, 133, 12, scale=0.52))
    things.sparkles(canvas, "352,110,4", WHITE)
    lather(canvas, path("432,258,5 441,255,7 451,258,5 459,260,3"), STONE[1])
