"""The village, washed clean, turns out on the quay."""

import random

from assets.source.kit import land
from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.duck import duck
from assets.source.kit.finished import prop
from assets.source.kit.masks import shift
from assets.source.kit.palette import (
    BRASS,
    DARKER,
    FIRE,
    LEAF,
    MUD,
    PEARL,
    PINK,
    STONE,
    WATER,
    WHITE,
)
from assets.source.kit.paths import Place, path
from assets.source.kit.stonework import masonry
from assets.source.story import folk, laundry, things, valley
from assets.source.story.folk import AKIMBO, DARK, FAIR, OUTSTRETCHED, RAISED, TAN, WAVING, Villager

_STREET, _QUAY, _CANAL = 190, 226, 236
_BLACK, _GINGER, _RED = (MUD[0], MUD[0], MUD[1]), (BRASS[0], FIRE[1], BRASS[1]), (PINK[0], *FIRE)
_HOUSES = (("fuller", 34), ("bakery", 150), ("soapery", 492), ("chandler", 610))
_CROWD = (
    (46, 214, Villager(TAN, PEARL, LEAF[1:], "cap", (AKIMBO, WAVING), beard=True, lean=4)),
    (
        104,
        220,
        Villager(FAIR, _GINGER, WATER[:3], "kerchief", (RAISED, OUTSTRETCHED), skirt=True, lean=-7),
    ),
    (158, 220, Villager(DARK, _BLACK, PEARL, "toque", (OUTSTRETCHED, RAISED), lean=7)),
    (216, 208, Villager(TAN, _BLACK, _RED, "cap", (RAISED, WAVING), size=0.66, lean=-9)),
    (
        442,
        212,
        Villager(
            FAIR, BRASS[1:], LEAF[1:], "pigtails", (WAVING, WAVING), skirt=True, size=0.66, lean=8
        ),
    ),
    (492, 220, Villager(DARK, _BLACK, BRASS[:3], "bun", (RAISED, RAISED), skirt=True, lean=-5)),
    (548, 216, Villager(FAIR, _GINGER, _RED, "cap", (WAVING, OUTSTRETCHED), beard=True, lean=-6)),
    (
        602,
        220,
        Villager(
            TAN, PEARL, PINK[:3], "bun", (OUTSTRETCHED, WAVING), skirt=True, size=0.92, lean=6
        ),
    ),
)
_RIDER = Villager(
    DARK, _BLACK, PINK[:3], "pigtails", (RAISED, WAVING), skirt=True, size=0.66, lean=-8
)


def celebration() -> Canvas:
    canvas = valley.shining().cropped(0, 30, *things.SIZE)
    for name, x in _HOUSES:
        canvas.stand(prop("village", name), x, _STREET + 2)
    _quay(canvas)
    for line in ("-10,2 80,22 190,20 280,-4", "380,-4 460,22 560,24 650,2"):
        bunting(canvas, line)
    for x, y, villager in _CROWD:
        canvas.remap(canvas.ellipse(x + 3, max(y, 216) - 1, 17 * villager.size, 2.5), DARKER)
        canvas.stand(folk.draw(villager), x, y)
    _parade(canvas)
    _confetti(canvas)
    things.bubbles(canvas, "280,140,8 294,118,4 400,146,7 390,108,4")
    return canvas


def _quay(canvas: Canvas) -> None:
    things.paving(canvas, _STREET, STONE[2:])
    wall = canvas.y >= _QUAY
    masonry(canvas, wall, STONE[:3], 3, (16, 5), 1)
    canvas.bevel(canvas.rect(-1, _QUAY - 1, canvas.width + 2, 3), STONE[4], BRASS[3], STONE[2])
    water = canvas.y >= _CANAL
    canvas[water] = WATER[1]
    canvas[water & (canvas.y < _CANAL + 4)] = WATER[0]
    land.ripples(canvas, water, (WATER[0], WATER[2], WATER[2], WATER[3]), 190)


def bunting(canvas: Canvas, line: str) -> None:
    cord = canvas.line(path(line), smooth=True)
    for flag, x in enumerate(range(4, canvas.width - 10, 15)):
        if cord[:, x].any() and cord[:, x + 10].any():
            left, right = int(cord[:, x].argmax()), int(cord[:, x + 10].argmax())
            ramp = (PINK, BRASS, LEAF, (STONE[1], *PEARL))[flag % 4]
            cloth = canvas.polygon([(x, left), (x + 10, right), (x + 5, (left + right) / 2 + 13)])
            canvas[shift(cloth, 1, 1)] = ramp[0]
            canvas.bevel(cloth, ramp[2], ramp[3], ramp[1])
    canvas[cord] = STONE[0]


def _parade(canvas: Canvas) -> None:
    canvas.stand(folk.draw(_RIDER), 306, 231)
    things.afloat(canvas, duck(2.3), 334, 262)
    laundry.heap(canvas, Place(282, 262), 18, 6)
    for x, y, scale in path("226,256,.8 182,264,.7 140,252,.6 96,266,.75 50,254,.6"):
        things.afloat(canvas, duck(scale), x, y)
    for x, y, scale in path("424,254,.65 470,266,.85 528,254,.62 586,265,.75"):
        things.afloat(canvas, duck(scale).flipped(), x, y)


def _confetti(canvas: Canvas) -> None:
    rng = random.Random(4)
    for _ in range(70):
        scrap = rng.choice(("kk. .kk", ".k kk k.", "kk kk"))
        colour = rng.choice((PINK[2], BRASS[2], WHITE, LEAF[3]))
        canvas.put(grid(scrap, k=colour), rng.randrange(canvas.width), rng.randrange(130))
