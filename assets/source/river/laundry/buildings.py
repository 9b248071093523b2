"""Whitewash, timber and thatch: the mills, the wash-house, and the great mangle."""

import math

import numpy as np

from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.masks import Mask, grow, shift
from assets.source.kit.motion import looped, toward
from assets.source.kit.palette import (
    BRASS,
    CLEAR,
    DARKER,
    DEEP,
    GRIME,
    INK,
    MUD,
    OCHRE,
    PEARL,
    PINK,
    STONE,
    WATER,
    WHITE,
    WIND,
)
from assets.source.kit.paths import Place, path
from assets.source.river.stretch import FRAMES, PANE
from assets.source.river.village import thatch

_COPPER = (MUD[2], BRASS[0], BRASS[1], BRASS[2])
_ENAMEL = (DEEP[2], DEEP[3], *WIND)


def _whitewash(canvas: Canvas, wall: Mask) -> None:
    canvas[wall] = WHITE
    canvas[wall & ~shift(wall, -3, 0)] = PEARL[1]
    canvas[wall & ~shift(wall, 0, -2)] = PEARL[0]


def _window(canvas: Canvas, x: int, y: int) -> None:
    canvas.put(grid("fxxf fxxf exxe", x=PANE), x, y)


def cottage(width: int) -> Canvas:
    canvas = Canvas(width + 8, 25)
    right = width + 3
    _whitewash(canvas, canvas.rect(4, 13, width, 11))
    canvas[canvas.arch(9, 18, 1, 24)] = WATER[1]
    for x in range(13, right - 3, 7):
        _window(canvas, x, 18)
    eaves = [(1, 14), (3, 8), (7, 4), (right - 3, 4), (right + 1, 8), (right + 3, 14)]
    thatch(canvas, canvas.polygon(eaves))
    canvas.put(grid("ooo wwl wwl wls wls"), right - 5, 1)
    return canvas.outline(INK[1])


def haycock() -> Canvas:
    canvas = Canvas(13, 12)
    canvas.form(canvas.ellipse(6, 9, 5, 8) & (canvas.y < 11), OCHRE[3:6])
    return canvas.outline(MUD[1])


def far_mill(turning: bool, lead: float) -> list[Canvas]:
    """On the skyline. `lead` keeps it out of step with its neighbours."""

    def draw(phase: float) -> Canvas:
        canvas = Canvas(23, 24)
        tower = canvas.polygon(path("9,11 13,11 15,23 7,23"))
        canvas[tower] = np.where(canvas.x < 12, WHITE, PEARL[0])
        canvas[canvas.ellipse(11, 11, 3, 3) & (canvas.y < 13)] = OCHRE[4]
        canvas[canvas.rect(10, 21, 2, 3)] = STONE[1]
        canvas.outline(STONE[2])
        for arm in range(4):
            sail = Place(11, 10, (arm + phase) * 90 + lead)
            canvas[canvas.polygon(sail("4,0 9,0 9,2 4,2"))] = PEARL[0]
            canvas[canvas.line(sail("0,0 9,0"))] = STONE[1]
        return canvas

    return looped(draw, FRAMES if turning else 1)


def windmill(grimy: bool) -> list[Canvas]:
    """In the dust it is torn, and only strains at its brake."""
    tower = Canvas(83, 106)
    wall = tower.polygon(path("32,44 50,44 58,102 41,104 24,102"))
    across = (tower.x - 41) / (9 + (tower.y - 44).clip(0) / 7)
    tower[wall] = np.array((PEARL[1], WHITE, PEARL[1], PEARL[0]))[
        np.digitize(across, (-0.85, 0.15, 0.65))
    ]
    tower.remap(wall & (tower.y % 5 == 0) & ((tower.x + tower.y * 3) % 17 < 3), DARKER)
    tower[wall & (tower.y > 99) & ((tower.x + tower.y * 2) % 5 > 0)] = STONE[3]
    tower[tower.arch(40, 90, 5, 104)] = MUD[2]
    tower[tower.arch(40, 91, 4, 104)] = np.where(tower.x % 3, WATER[1], WATER[0])
    for x, y in ((39, 56), (34, 68), (45, 68), (49, 90)):
        _window(tower, x, y)
    tower.remap(tower.rect(0, 82, 83, 3), DARKER)
    for strut in ("22,82 27,89", "60,82 55,89"):
        tower[tower.line(path(strut))] = MUD[2]
    thatch(tower, tower.blob(path("28,47 31,36 41,27 51,36 54,47 41,49")))
    tower.bevel(tower.rect(20, 79, 43, 3), MUD[3], MUD[4], MUD[1])
    tower.outline(INK[1])
    tower[tower.rect(20, 74, 43, 5) & ((tower.x % 3 == 2) | (tower.y == 74))] = MUD[2]

    def draw(phase: float) -> Canvas:
        canvas = tower.copy()
        turn = 40 + 2 * math.sin(phase * math.tau) if grimy else 40 + phase * 90
        for arm in range(4):
            sail = Place(41, 41, arm * 90 + turn)
            frame = canvas.polygon(sail("9,0 37,0 37,9 10,7"))
            canvas.remap(shift(frame, 2, 3) & tower.painted, DARKER)
            cloth = frame & ~(grimy & canvas.polygon(sail(f"{18 + arm * 4},11 30,1 39,1 39,11")))
            canvas[cloth] = WHITE
            for rib in (16, 23, 30):
                bar = canvas.line(sail(f"{rib},0 {rib},8")) & frame
                canvas[bar] = np.where(cloth, PEARL[0], MUD[2])
            canvas[grow(frame) & ~frame] = MUD[1]
            canvas[canvas.limb(sail("0,0,1.2 39,0,.7"))] = MUD[2]
        canvas.form(canvas.ellipse(41, 41, 2.6), BRASS[:3], edge=MUD[1])
        return canvas

    return looped(draw, FRAMES)


def wash_house() -> Canvas:
    """Two wings, and a hall whose round window has a load in it."""
    canvas = Canvas(80, 63)
    for x, top in ((12, 2), (62, 7)):
        canvas.form(canvas.rect(x, top, 7, 24), _COPPER)
        canvas.bevel(canvas.rect(x - 1, top, 9, 3), BRASS[1], BRASS[3], MUD[2])
    wings = canvas.rect(4, 40, 72, 21)
    _whitewash(canvas, wings)
    canvas[wings & np.isin(canvas.x, (4, 14, 24, 55, 65, 75))] = MUD[2]
    for x in (8, 18, 58, 68):
        _window(canvas, x, 49)
        canvas.put(grid("3C2C oooo"), x, 52)
    thatch(canvas, canvas.polygon(path("1,43 4,30 10,22 69,22 75,30 78,43")))
    hall = canvas.polygon(path("25,61 25,30 40,13 55,30 55,61"))
    canvas.remap(shift(hall, 3, 0) & ~hall, DARKER)
    _whitewash(canvas, hall)
    canvas[hall & (np.isin(canvas.x, (25, 55)) | (canvas.y == 44))] = MUD[2]
    thatch(canvas, canvas.polygon(path("20,35 24,22 40,5 56,22 60,35 55,34 40,17 25,34")))
    canvas.form(canvas.ellipse(40, 34, 7), _COPPER[1:], edge=MUD[1])
    glass = canvas.ellipse(40, 34, 5)
    canvas[glass] = PANE
    canvas.put(
        grid("..ww....... wwhhw..www. gghhgwwhhgg .gg3gggggf. .fg33ggcff. ...fffff..."), 35, 34
    )
    canvas[canvas.arch(40, 47, 7, 62)] = MUD[2]
    canvas[canvas.arch(40, 48, 6, 62)] = np.where(canvas.x % 3 == 1, WATER[0], WATER[1])
    return canvas.outline(INK[1])


def mangle(grimy: bool) -> list[Canvas]:
    """It chews a rag and glares, or turns out a striped sheet."""
    iron = (INK[0], *GRIME[:3]) if grimy else _ENAMEL

    def draw(phase: float) -> Canvas:
        canvas = Canvas(70, 62)
        for x, side in ((14, -1), (50, 1)):
            canvas.form(canvas.limb([(x, 14, 3), (x, 42, 3), (x + side * 5, 57, 2.6)]), iron)
        canvas.form(canvas.limb(path("14,15,3 22,9,3 32,7,3.4 42,9,3 50,15,3")), iron)
        canvas.put(grid("dcccccccb ...cba... ...cba..."), 28, 1)
        canvas[canvas.rect(17, 12, 31, 9) & ~canvas.painted] = INK[0]
        chew = round(math.sin(phase * math.tau)) if grimy else 0
        for top in (20 - chew, 31):
            roller = canvas.rect(18, top, 29, 10)
            tones = np.array((3, 4, 4, 4, 3, 3, 3, 2, 2, 1))[(canvas.y - top).clip(0, 9)]
            canvas[roller] = np.array((*MUD[1:], BRASS[3]))[tones]
            grain = (canvas.y - top == int(phase * 8) + 1) & ((canvas.x + top) % 11 < 6)
            canvas.remap(roller & grain, DARKER)
        if grimy:
            eye = grid("xx..... xxxx... xxxkxx. .xxxxxx", x=PANE)
            canvas.put(eye, 22, 14 - chew)
            canvas.put(eye.flipped(), 36, 14 - chew)
        else:
            canvas[canvas.holds(INK[0])] = CLEAR
        _feed(canvas, grimy, phase)
        wheel = canvas.ellipse(57, 30, 10) & ~canvas.ellipse(57, 30, 7.6)
        for spoke in range(5):
            wheel |= canvas.line([(57, 30), toward((57, 30), (spoke + phase) * 72, 9)])
        canvas.bevel(wheel, PINK[1], PINK[2], PINK[0])
        canvas[canvas.ellipse(57, 30, 1.6)] = BRASS[2]
        return canvas.outline(INK[1])

    return looped(draw, FRAMES)


def _feed(canvas: Canvas, ragged: bool, phase: float) -> None:
    """The sheet that comes through the rollers."""
    down = canvas.y - 30
    across = canvas.x - 32 - np.sin(down / 5 - phase * math.tau) * down / 18
    hem = 27 - (canvas.x * 5 % 7 if ragged else np.sin(across / 2))
    sheet = (abs(across) < 10 + down / 7) & (down >= 0) & (down < hem)
    canvas[sheet] = np.where(np.sin(across / (1.3 + down.clip(0) / 50)) > 0.55, PEARL[1], WHITE)
    canvas[sheet & ((down - int(phase * 8)) % 8 < 2) & (down > 2)] = WATER[2]
    canvas[sheet & (down < 2)] = PEARL[0]
