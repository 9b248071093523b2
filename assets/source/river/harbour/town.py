"""Painted houses under snow, fishing boats, firs, and the small life of the quay."""

import random
from functools import cache

from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.masks import Mask, grow, shift
from assets.source.kit.palette import BRASS, FIRE, INK, LEAF, MUD, PEARL, WHITE
from assets.source.kit.paths import path
from assets.source.river import woods
from assets.source.river.harbour.winter import LIT
from assets.source.settings.boilerworks.brushes import block
from assets.source.settings.harbour.moods import CLEAN

TRINKETS = {
    "snowman": "..KKK.. .KKKKK. ..www.. .wkwkl. .wwRRl. ..rrr.. .wwwrl. wwwkwll wwwwlll .wllls.",
    "igloo": "....wwwwl.... ..wwlwwwlll.. .wwwwwlwllls. .lllllllssss. wwlwwKKKlllss wwwwlKYKllsss"
    " llllsKYKsssss",
    "barrels": "...qpo... ...nnn... ...qpo... qpo.nn.qp nnn.qpo.n qpo.nnn.p qpo.qpo.o",
    "seal": "......UUU. .....UVkUk T...UUUUT. TT.UUUUTT. .TTTTTTT..",
    "puffin": ".KK.. KwkRR KKw.. KKww. KKww. .R.R.",
}
_HOUSE = 13  # pixels wide


def snow_roof(canvas: Canvas, roof: Mask, ridge: float) -> None:
    canvas[grow(roof)] = INK[1]
    canvas[roof] = WHITE
    canvas[roof & (canvas.x > ridge)] = PEARL[1]
    canvas[roof & ~shift(roof, 0, -1)] = PEARL[0]


def street(houses: int, seed: int) -> Canvas:
    """Gable ends, shoulder to shoulder, each in its own paint."""
    canvas, rng = Canvas(houses * _HOUSE + 5, 32), random.Random(seed)
    for number in range(houses):
        left, eave = 2 + number * _HOUSE, rng.choice((11, 14, 17))
        middle, paint = left + 6, CLEAN.paints[(seed + number) % 4]
        gable = canvas.polygon([(left, eave), (middle, eave - 6), (left + 12, eave)])
        block(canvas, gable | canvas.rect(left, eave, _HOUSE, 31 - eave), paint)
        for y in range(eave + 1, 24, 5):
            for x in (left + 3, left + 8):
                canvas[canvas.rect(x, y, 2, 3)] = LIT
        canvas[canvas.rect(left + 5, 26, 3, 5)] = MUD[1]
        eaves = canvas.line([(left - 1, eave), (middle, eave - 7), (left + 13, eave)])
        snow_roof(canvas, eaves | shift(eaves, 0, -1) | shift(eaves, 0, -2), middle)
    return canvas


@cache
def fir(size: int) -> Canvas:
    tree = woods.pine(size).copy()
    lit = tree.holds(LEAF[2])
    tree[shift(lit, 1, 0) & tree.holds(LEAF[1])] = PEARL[1]
    tree[lit] = WHITE
    return tree


def lamp() -> Canvas:
    return grid(".w. wwl KYK YYY KKK" + " .K." * 9 + " KKK")


def smack(paint: int) -> Canvas:
    canvas = Canvas(31, 27)
    for sail in ("14,3 14,17 3,17 7,6", "17,4 27,17 17,17"):
        block(canvas, canvas.polygon(path(sail)), CLEAN.sail if paint % 2 else CLEAN.paints[0])
    canvas[canvas.rect(15, 1, 1, 20)] = MUD[1]
    hull = block(canvas, canvas.polygon(path("2,20 24,20 29,18 25,25 5,25")), CLEAN.paints[paint])
    canvas[hull & ~shift(hull, 0, 1)] = WHITE
    return canvas


def buoy() -> Canvas:
    rows = "...c... ..rrr.. ..r.r.. .r.c.r. .rcccr. .r...r. wwwwlll xxxxrrr .xxrrr."
    return grid(rows, x=FIRE[1], c=BRASS[2]).outlined()
