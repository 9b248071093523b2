"""Marble and gold: the drowned temple, the sluice-house, the water gate and the heron's statue."""

from dataclasses import replace

import numpy as np

from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.land import crag
from assets.source.kit.masks import Mask, grow, shift
from assets.source.kit.palette import (
    BRASS,
    CLEAR,
    DARKER,
    INK,
    LEAF,
    MUD,
    PEARL,
    STONE,
    WATER,
    WHITE,
)
from assets.source.kit.paths import Place, path
from assets.source.river import air
from assets.source.river.stretch import PANE
from assets.source.settings.marsh.flora import befoul, lotus
from assets.source.settings.marsh.landmarks import carve_frog
from assets.source.settings.marsh.life import wader
from assets.source.settings.marsh.moods import CLEAN
from assets.source.settings.marsh.temple import dome

# Paler than it is in a level, where it must stay behind the knight.
_SUNLIT = replace(CLEAN, marble=(STONE[0], STONE[2], *PEARL))


def _shaft(canvas: Canvas, x: int, top: int, foot: int) -> None:
    tones = np.array((PEARL[1], WHITE, PEARL[1], PEARL[0], STONE[2]))
    canvas[canvas.rect(x - 2, top, 5, foot - top)] = tones[(canvas.x - x + 2).clip(0, 4)]


def _frieze(canvas: Canvas, left: int, top: int, width: int) -> None:
    """A gold wave on blue, under a cornice."""
    band = canvas.rect(left, top + 2, width, 3)
    canvas.remap(shift(band, 0, 2) & ~band, DARKER)
    canvas[band] = WATER[0]
    canvas[band & ((canvas.x + canvas.y) % 4 < 2) & (canvas.y < top + 4)] = BRASS[2]
    canvas[band & (canvas.y == top + 4)] = BRASS[1]
    canvas.bevel(canvas.rect(left - 1, top, width + 2, 2), PEARL[1], WHITE, PEARL[0])


def _ashlar(canvas: Canvas, wall: Mask, tone: int) -> None:
    canvas[wall] = tone
    joints = (canvas.y % 4 == 0) | ((canvas.x + canvas.y // 4 * 4) % 8 == 0)
    canvas.remap(wall & joints & ((canvas.x // 7 + canvas.y // 5 * 2) % 3 > 0), DARKER)


def _finished(canvas: Canvas, grimy: bool) -> Canvas:
    canvas.outline(INK[1])
    if grimy:
        befoul(canvas, 3, 5)
    return canvas


def column(height: int) -> Canvas:
    """Snapped off."""
    canvas = Canvas(7, height + 1)
    _shaft(canvas, 3, 1, height + 1)
    canvas[canvas.y < (1 + canvas.x * 2 // 3)] = CLEAR
    return canvas.outline(INK[1])


def colonnade() -> Canvas:
    """One end has fallen."""
    canvas = Canvas(100, 70)
    for x, top in path("6,26 17,26 28,26 71,26 82,26 93,44"):
        _shaft(canvas, int(x), int(top), 70)
    canvas.bevel(canvas.polygon(path("1,22 50,3 99,22")), PEARL[1], WHITE, PEARL[0])
    canvas[canvas.polygon(path("15,20 50,7 85,20"))] = WATER[0]
    canvas.centre(grid("c...d...c .c.dcd.c. bbcdcdcbb .bbcccbb."), 50, 15)
    _frieze(canvas, 3, 22, 90)
    canvas[canvas.polygon(path("74,8 100,8 100,30 88,30 86,22 80,20 79,15"))] = CLEAR
    return canvas.outline(INK[1])


def sunken_dome() -> Canvas:
    canvas = Canvas(23, 25)
    dome(canvas, 11, 20, 8, _SUNLIT)
    _frieze(canvas, 3, 20, 17)
    return canvas.outline(INK[1])


def frog_idol(grimy: bool) -> Canvas:
    canvas = Canvas(82, 70)
    carve_frog(canvas, Place(41, 64, scale=0.44), replace(_SUNLIT, clean=not grimy))
    _frieze(canvas, 3, 64, 76)
    return _finished(canvas, grimy)


def sluice_house(grimy: bool) -> Canvas:
    """The road runs along its terrace, over three gates."""
    canvas = Canvas(104, 88)
    _ashlar(canvas, canvas.rect(33, 32, 39, 23), PEARL[0])
    for x in (43, 52, 61):
        canvas[canvas.arch(x, 39, 3, 52)] = BRASS[1]
        canvas[canvas.arch(x, 40, 2, 51)] = PANE if grimy else BRASS[3]
        canvas[canvas.rect(x - 2, 45, 5, 1)] = BRASS[1]
    for x in (35, 69):
        _shaft(canvas, x, 32, 55)
    dome(canvas, 52, 30, 14, _SUNLIT)
    _frieze(canvas, 32, 29, 41)
    _ashlar(canvas, canvas.rect(2, 63, 100, 25), STONE[2])
    for x in (26, 52, 78):
        canvas.bevel(canvas.arch(x, 67, 9, 88), PEARL[0], PEARL[1], STONE[1])
        mouth = canvas.arch(x, 70, 6, 88)
        canvas[mouth] = INK[1]
        canvas[mouth & (canvas.y < (88 if grimy else 76))] = np.where(canvas.x % 3, MUD[3], MUD[2])
    terrace = canvas.rect(1, 55, 102, 9)
    canvas.remap(shift(terrace, 0, 2) & ~terrace, DARKER)
    canvas.bevel(terrace, PEARL[1], WHITE, PEARL[0])
    canvas[terrace & ((canvas.x + canvas.y // 3 * 3) % 6 < 3) & (abs(canvas.y - 59) < 3)] = WHITE
    return _finished(canvas, grimy)


def water_gate(grimy: bool) -> Canvas:
    canvas = Canvas(101, 66)
    for side in (Place(50, 65, side=-1), Place(50, 65)):
        rock = canvas.polygon(side("22,0 22,-34 32,-38 42,-35 46,-20 49,0"))
        crag(canvas, rock, (INK[1], *STONE[:4]), (9, 11), 3)
        for x, y, radius in side("28,-37,4 41,-35,4 34,-39,4.5 46,-17,2.6"):
            canvas.form(canvas.ellipse(x, y, radius, radius * 0.7), LEAF[1:], edge=LEAF[0])
    opening = canvas.arch(50, 29, 14, 66)
    _ashlar(canvas, canvas.rect(28, 20, 45, 46) & ~opening, PEARL[0])
    canvas[grow(opening, 3) & ~opening] = PEARL[1]
    canvas[grow(opening) & ~opening] = BRASS[1]
    for x in (28, 72):
        _shaft(canvas, x, 20, 66)
        dome(canvas, x, 18, 5, _SUNLIT)
    lotus(canvas, Place(50, 18, scale=12), _SUNLIT.metal[:4], not grimy)
    _frieze(canvas, 24, 18, 53)
    return _finished(canvas, grimy)


def rainbow() -> Canvas:
    canvas = Canvas(97, 52)
    air.rainbow(canvas, Place(48, 52), 48, 2, 48)
    return canvas


def heron_statue(grimy: bool) -> Canvas:
    """It hunches under the scum, and spreads golden wings when it is clean."""
    canvas = Canvas(60, 66)
    for shoulder in () if grimy else (Place(31, 32, 32, scale=0.8), Place(28, 33)):
        for quill in range(6):
            feather = Place(*shoulder.point(0, -quill * 2.4), shoulder.turn - 88 + quill * 15)
            reach = (14 + quill) * shoulder.scale
            canvas.form(
                canvas.limb(feather(f"0,0,2 0,{-reach * 0.7},2 0,{-reach},.4")),
                BRASS[1:],
                puff=8,
                edge=BRASS[0],
            )
        canvas.form(canvas.limb(shoulder("0,1,3.4 -2,-7,3.4 -1,-13,1.6")), PEARL, puff=10)
    wader(canvas, Place(30, 57, scale=1.05), _SUNLIT.marble[1:], BRASS[1:], 0.85 * grimy)
    canvas.bevel(canvas.rect(17, 62, 27, 3), PEARL[0], PEARL[1], STONE[2])
    _frieze(canvas, 20, 57, 21)
    return _finished(canvas, grimy)
