"""How the village looks under grime: faded paint, damp stains and lamps lit against the smog."""

import random

from assets.source.kit.canvas import Canvas
from assets.source.kit.furnishings import LANTERN
from assets.source.kit.masks import Mask
from assets.source.kit.palette import (
    BRASS,
    DARKER,
    DEEP,
    DUSK,
    FIRE,
    GRIME,
    INK,
    LEAF,
    LIGHTER,
    MUD,
    PEARL,
    PINK,
    STONE,
    WATER,
    WIND,
    lookup,
)

# Blues fade to teal and reds to plum, so that a grimy street is still a row of different houses.
FADED = lookup(
    {
        colour: faded
        for ramp, faded_ramp in (
            (STONE, GRIME[1:6]),
            (INK, (INK[0], GRIME[0])),
            (PEARL, GRIME[3:6]),
            (PINK, (INK[1], STONE[0], GRIME[2], GRIME[3])),
            (BRASS, GRIME[2:6]),
            (DUSK, GRIME[3:5]),
            (WATER, (*DEEP[1:], GRIME[4])),
            (LEAF, (*DEEP[1:3], *GRIME[3:5])),
            (MUD, (INK[0], GRIME[0], GRIME[1], GRIME[3], GRIME[4])),
            (DEEP, (DEEP[0], DEEP[0], DEEP[1], DEEP[2])),
            (FIRE, (INK[1], STONE[0])),
            (WIND, (DEEP[3], GRIME[4])),
        )
        for colour, faded in zip(ramp, faded_ramp, strict=True)
    }
)
_LAMPLIT = lookup(
    dict(zip(GRIME, (MUD[1], MUD[1], MUD[2], MUD[3], MUD[4], DUSK[1], BRASS[3]), strict=True))
    | dict(zip(DEEP, (MUD[0], MUD[1], MUD[2], MUD[3]), strict=True))
)
_UNLIT = lookup({BRASS[3]: WATER[2], PEARL[2]: WATER[3], FIRE[1]: WATER[1]})


def in_mood(picture: Canvas, grimy: bool) -> Canvas:
    return picture.recoloured(FADED) if grimy else picture


def stain(canvas: Canvas, wall: Mask, seed: int) -> None:
    """Run streaks of damp down a wall."""
    rng = random.Random(seed)
    streaks = canvas.nothing()
    for _ in range(int(wall.sum()) // 900):
        x, y = rng.randrange(canvas.width), rng.randrange(canvas.height)
        length = rng.randint(14, 34)
        run = canvas.limb([(x, y, 3), (x, y + length * 0.4, 1.5), (x, y + length, 1)])
        run |= canvas.limb([(x + 4, y, 3), (x + 5, y + length / 2, 0.8)])
        streaks |= run
    canvas.remap(streaks & wall & ~canvas.holds(GRIME[0], DEEP[0]), DARKER)


def lamplight(canvas: Canvas, x: float, y: float, radius: float) -> None:
    """Warm a faded wall around a flame. The edge breaks along the courses, so it is no disc."""
    ragged = canvas.y // 3 % 2 == 0
    outer = canvas.ellipse(x, y, radius * 1.3) | canvas.ellipse(x, y, radius * 1.6) & ragged
    inner = canvas.ellipse(x, y, radius * 0.8) | canvas.ellipse(x, y, radius) & ~ragged
    canvas.remap(outer & canvas.holds(*GRIME, *DEEP[:3]), LIGHTER)
    canvas.remap(inner, _LAMPLIT)


def hang_lantern(canvas: Canvas, x: int, y: int, lit: bool) -> None:
    """A lantern whose ring is at (x, y)."""
    if lit:
        lamplight(canvas, x, y + 7, 10)
    canvas.put(LANTERN if lit else LANTERN.recoloured(_UNLIT), x - 4, y)
