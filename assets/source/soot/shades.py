"""What each colour becomes in the dark: a row for each shade, over the colours themselves."""

import numpy as np

from assets.source.kit.canvas import Canvas
from assets.source.kit.output import save
from assets.source.kit.palette import (
    BRASS,
    BRICK,
    DARKER,
    DEEP,
    FIRE,
    INK,
    LEAF,
    LUMINANCE,
    PEARL,
    PINK,
    RGB,
    STONE,
    WATER,
    WIND,
    Pixels,
    Ramp,
)

_WARM, _COOL = (*PINK, *BRICK, *BRASS), (*WATER, *LEAF, *DEEP, *WIND)
# What burns gives its own light, and so does the orange rim of all that hurts.
_GLOWING = (FIRE[1], BRASS[2])


def _by_light(ramp: Ramp, *cuts: int) -> Pixels:
    return np.take(ramp, np.digitize(LUMINANCE, cuts))


def _dusk() -> Pixels:
    """Hue is all but gone: what was warm leans to plum, and what was cool to teal."""
    shade = _by_light((*INK, *STONE[:2]), 50, 110, 190)
    shade[list(_WARM)] = _by_light((*INK, BRICK[0], STONE[1]), 40, 70, 190)[list(_WARM)]
    shade[list(_COOL)] = _by_light((*DEEP[:3], STONE[1]), 60, 130, 210)[list(_COOL)]
    shade[list(_GLOWING)] = _GLOWING
    return shade


def _night() -> Pixels:
    shade = _by_light((INK[0], DEEP[0], INK[1], STONE[0]), 56, 92, 200)
    shade[list(_GLOWING)] = FIRE[1], BRASS[0]
    return shade


def build() -> None:
    colours = np.arange(len(RGB))
    once = DARKER[colours]
    twice = DARKER[once]
    # Two steps down most ramps is ink, which would be darker than the dusk beyond it.
    dusk = _dusk()
    twice = np.where(LUMINANCE[twice] < LUMINANCE[dusk], dusk, twice)
    once = np.where(LUMINANCE[once] < LUMINANCE[twice], twice, once)
    for shade in (once, twice):
        shade[list(_GLOWING)] = _GLOWING
    table = np.array([_night(), dusk, twice, once, colours])
    # The last column is the outline of whatever lurks there.
    rim = np.array([[STONE[1]], [STONE[2]], [STONE[2]], [PEARL[0]], [PEARL[0]]])
    save(Canvas.of(np.hstack([table, rim])), "sprites/darkness")
