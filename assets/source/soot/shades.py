"""What each colour becomes in the dark: a row for each shade, over the colours themselves."""

import numpy as np

from assets.source.kit.canvas import Canvas
from assets.source.kit.output import save
from assets.source.kit.palette import (
    AURORA,
    BRASS,
    BRICK,
    DARKER,
    DEEP,
    DUSK,
    FIRE,
    GRIME,
    INK,
    LEAF,
    LUMINANCE,
    MUD,
    OCHRE,
    PEARL,
    PINK,
    RGB,
    SLUSH,
    SOOT,
    STONE,
    WATER,
    WIND,
    Pixels,
    Ramp,
)

# The game has room for 50 colours, and takes each of these for a near neighbour.
_LEFT_OUT = (
    *(DEEP[0], DEEP[2], SOOT[0], GRIME[0], GRIME[1], GRIME[2], OCHRE[0], OCHRE[1], OCHRE[5]),
    *(OCHRE[6], MUD[1], DUSK[0], PINK[3], WATER[3], WIND[1], *SLUSH, *AURORA),
)
# Each family of colours, the ramp that it takes at dusk, and the lights at which that steps up.
_DUSKS: tuple[tuple[Ramp, Ramp, tuple[int, ...]], ...] = (
    ((*PINK, *BRICK, *BRASS, *MUD), (*INK, BRICK[0], STONE[1]), (40, 70, 190)),
    ((*WATER, *LEAF, *DEEP, *WIND), (*DEEP[:3], STONE[1]), (60, 130, 210)),
    ((*SOOT, *GRIME, *OCHRE), (INK[0], *SOOT[:3]), (50, 80, 140)),
)
# What burns gives its own light, and so does the orange rim of all that hurts.
_BURNING = [FIRE[1], BRASS[2]]


def _by_light(ramp: Ramp, *cuts: int) -> Pixels:
    return np.array([ramp[step] for step in np.digitize(LUMINANCE, cuts)])


def _no_darker(shade: Pixels, than: Pixels) -> Pixels:
    return np.where(LUMINANCE[shade] < LUMINANCE[than], than, shade)


def build() -> None:
    colours = np.arange(len(RGB))
    night = _by_light((INK[0], DEEP[0], INK[1], STONE[0]), 58, 100, 200)
    dusk = _by_light((*INK, *STONE[:2]), 50, 110, 190)
    for family, ramp, cuts in _DUSKS:
        dusk[list(family)] = _by_light(ramp, *cuts)[list(family)]
    dim = _no_darker(DARKER[DARKER[colours]], dusk)
    soft = _no_darker(DARKER[colours], dim)
    glow = _by_light((*MUD[:3], BRASS[0], BRASS[1], DUSK[1]), 30, 56, 88, 150, 215)
    table = np.array([night, dusk, dim, glow, soft, colours])
    table[:, _BURNING] = _BURNING
    table[0, BRASS[2]] = BRASS[0]  # or a field of buttercups would blaze
    # The last column is the outline of whatever lurks there.
    rim = [[STONE[1]], [STONE[2]], [STONE[2]], [BRASS[1]], [PEARL[0]], [PEARL[0]]]
    save(Canvas.of(np.hstack([np.delete(table, _LEFT_OUT, 1), rim])), "sprites/darkness")
