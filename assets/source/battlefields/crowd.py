"""Spectators, who bob and wave. `phase` loops at 1."""

import random

from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.palette import (
    BRASS,
    DARKER,
    DUSK,
    FIRE,
    INK,
    LEAF,
    MUD,
    PEARL,
    PINK,
    STONE,
    WATER,
)

ROW = 13
# In these grids F and f are skin, H is hair, and C and c are clothes.
_HATS = (
    "......... ......... ...HHH... ..HHHHH.. ..H...H..",
    "....C.... ...CCc... ...CCc... ..CCCcc.. .........",
    "......... ...qqp... ...qqp... .qqqpppp. .........",
    "....H.... ...HHH... ..HHHHH.. .HH...HH. .H.....H. .H.....H. .H.....H.",
    "......... ...CCc... ..CCCcc.. .CC...cc. .C.....c. .C.....c.",
    "....3.... ...wls... ..wllss.. ..l...s..",
)
_FACE = "..FFFFf.. ..FKFKf.. ..FFFFf.. ...Fff... .CCCCccc. CCCCCcccc CCCCCcccc CCCCCcccc"
_ARMS = "F.........f F.........f C.........c C.........c .C.......c."
_FLAGS = ("dCCC. dCCcc dC... d.... d.... F.... C....", "dCC.c dCCcc d.Cc. d.... d.... F.... C....")
_SKINS = ((DUSK[1], DUSK[0]), (DUSK[1], DUSK[0]), (MUD[4], MUD[3]), (MUD[3], MUD[2]))
_HAIR = (MUD[1], MUD[2], BRASS[1], INK[0], PEARL[0], FIRE[1])
_CLOTHES = (PINK[1], WATER[1], LEAF[1], BRASS[1], STONE[2], FIRE[0], PEARL[0], PINK[0])


def crowd(width: int, rows: int, seed: int, phase: float) -> Canvas:
    """Tiers of benches. The top one is in the awning's shade."""
    rng = random.Random(seed)
    canvas = Canvas(width, rows * ROW + 8)
    for row in range(rows):
        y = row * ROW + 4
        for x in range(row % 2 * 5, width - 10, 11):
            canvas.put(_spectator(rng, phase), x + rng.randint(-1, 1), y - 3 + rng.randint(0, 1))
        canvas.bevel(canvas.rect(0, y + ROW, width, 4), MUD[1], MUD[2], MUD[0])
        if row == 0:
            canvas = canvas.recoloured(DARKER)
    return canvas


def _spectator(rng: random.Random, phase: float) -> Canvas:
    skin, cloth = rng.choice(_SKINS), rng.choice(_CLOTHES)
    colours = {"F": skin[0], "f": skin[1], "H": rng.choice(_HAIR), "C": cloth, "c": DARKER[cloth]}
    excitement, up = rng.random(), (phase + rng.random()) % 1 < 0.5
    lift = 2 - up * ((excitement > 0.35) + (excitement > 0.7))
    canvas = Canvas(15, 18)
    canvas.put(grid(_FACE, **colours), 1, lift + 6)
    canvas.put(grid(rng.choice(_HATS), **colours), 1, lift + 2)
    if excitement > 0.88:
        canvas.put(grid(_FLAGS[up], **colours), 10, lift + 3)
    elif excitement > 0.6 and up:
        canvas.put(grid(_ARMS, **colours), 0, lift + 5)
    return canvas
