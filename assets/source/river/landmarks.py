"""The kingdom's great buildings, each the place of a level."""

import math

import numpy as np

from assets.source.kit import land, town
from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.masks import Mask, grow, shift
from assets.source.kit.motion import looped
from assets.source.kit.palette import (
    BRASS,
    CLEAR,
    DARKER,
    DEEP,
    DUSK,
    INK,
    LEAF,
    PEARL,
    PINK,
    STONE,
    WATER,
    WHITE,
    WIND,
    Ramp,
)
from assets.source.kit.paths import path
from assets.source.kit.plants import ivy
from assets.source.kit.stonework import masonry
from assets.source.river.stretch import FRAMES, PANE

_SANDSTONE = (STONE[3], STONE[4], DUSK[1])
_GARGOYLE = """
    .z...z.z...z. .zz.zZZZz.zx. ..zZZZZzzzx.. zzZZzzzzzzxxx .zZhgzzzhgxx. ..zgfzZzgfx..
    zzzzzzxzzxxxv .zzxuuuuuxxv. ..zuuuuuuuv.. ...uuuuuuu...
"""


def castle() -> Canvas:
    """Without its flags, which do not fly."""
    canvas = Canvas(140, 92)
    town.castle(canvas, 70, 90, 0.86)
    canvas[town.windows(canvas)] = PANE
    flags = canvas.holds(*BRASS)
    canvas[flags] = np.where(canvas.y > 48, np.roll(canvas.pixels, 6, axis=1), CLEAR)
    return canvas.outline(STONE[1])


def fountain(water: Ramp) -> list[Canvas]:
    def draw(phase: float) -> Canvas:
        canvas = Canvas(23, 22)
        canvas[canvas.ellipse(11, 17, 10, 3.4)] = STONE[2]
        canvas[canvas.ellipse(11, 15, 10, 3.4)] = STONE[4]
        canvas[canvas.ellipse(11, 15, 8, 2)] = water[1]
        canvas.put(grid("XXXXV .VVU. ..V.. ..V.. .XVU."), 9, 11)
        canvas.outline(STONE[0])
        canvas[canvas.rect(11, 4, 1, 7)] = water[3]
        for drop in range(4):
            age = (drop + phase * 2 % 1) / 4
            for side in (-1, 1):
                y = 5 - 14 * age + 24 * age**2
                canvas[canvas.rect(11.5 + side * age * 7, y, 1, 2)] = water[3 + drop % 2]
        return canvas

    return looped(draw, FRAMES)


def aqueduct(length: int) -> Canvas:
    """Two tiers of arches under a channel."""
    canvas = Canvas(length, 60)
    masonry(canvas, canvas.rect(0, 6, length, 53), _SANDSTONE, 3, (7, 4), 0.35)
    for pitch, top, radius, foot in ((13, 13, 3, 25), (26, 32, 8, 60)):
        for x in range(pitch // 2 + 2, length - radius, pitch):
            opening = canvas.arch(x, top, radius, foot)
            canvas[grow(opening, 2) & (canvas.y < top + radius + 1)] = BRASS[3]
            canvas[opening] = STONE[1]
            canvas[opening & ~shift(opening, 0, 2)] = STONE[0]
            canvas[opening & shift(opening, -1 - radius // 4, 2)] = CLEAR
    for y in (1, 7, 25):
        canvas[canvas.rect(0, y, length, 2)] = BRASS[3]
        canvas[canvas.rect(0, y + 2, length, 1)] = STONE[2]
    canvas.outline(STONE[0])
    _creepers(canvas, "28,9,14 55,27,20 132,9,12 159,27,16 184,9,22")
    return canvas


def _creepers(canvas: Canvas, strands: str) -> None:
    for x, y, length in path(strands):
        ivy(canvas, int(x), int(y), int(length), LEAF[1:], int(x), bloom=True)


def _drum(canvas: Canvas, x: int, top: int, foot: int, radius: int, ramp: Ramp) -> Mask:
    """A round wall in four tones, whose courses curve toward us."""
    across = (canvas.x - x) / (radius + 0.5)
    level = canvas.y - np.sqrt(np.maximum(1 - across**2, 0)) * radius / 6
    wall: Mask = (abs(across) < 1) & (level >= top) & (level < foot)
    tones = np.array((ramp[2], ramp[3], ramp[2], ramp[1], ramp[0]))
    canvas[wall] = tones[np.digitize(across, (-0.85, -0.35, 0.3, 0.75))]
    course = level.astype(int)
    canvas.remap(wall & (course % 5 == 4) & ((canvas.x + course * 3) % 11 < 6), DARKER)
    canvas[wall & (level < top + 1)] = ramp[3]
    return wall


def spring() -> Canvas:
    """The crag that the aqueduct draws from."""
    canvas = Canvas(62, 84)
    rock = canvas.polygon(
        path("2,80 5,58 10,54 12,30 18,26 21,8 36,4 44,10 47,28 54,34 56,60 60,80 30,82")
    )
    land.crag(canvas, rock, STONE, (12, 18), 7)
    for ledge in ("29,7,10,4", "15,29,5,2.4", "8,57,5,2.4"):
        canvas.bevel(canvas.ellipse(*path(ledge)[0]), LEAF[2], LEAF[3], LEAF[1])
    _creepers(canvas, "24,10,16 12,32,14")
    return canvas.outline(INK[1])


def cistern() -> Canvas:
    """A copper dome on a round hall, with the gargoyle that the river runs from."""
    canvas = Canvas(100, 100)
    stone, copper = STONE[1:], (DEEP[2], DEEP[3], *WIND)
    canvas[canvas.ellipse(46, 56, 39, 7)] = STONE[3]
    dome = canvas.ellipse(46, 42, 29, 27) & (canvas.y < 47)
    canvas.form(dome, copper, puff=300)
    for reach in (9, 20):
        ribs = canvas.ellipse(46, 44, reach, 29)
        canvas.remap(ribs & grow(~ribs) & dome, DARKER)
    _drum(canvas, 46, 39, 53, 30, stone)
    for x, y in path("21,45 29,47 40,48 51,48 62,47 70,45"):
        canvas[canvas.rect(x, y, 2, 5)] = PANE
    _drum(canvas, 46, 38, 41, 32, BRASS)
    _drum(canvas, 46, 56, 91, 39, stone)
    _drum(canvas, 46, 55, 58, 41, (*STONE[2:], BRASS[3]))
    canvas.put(
        grid("...d... ..ddc.. .dddcb. .dccbb. ..cbb.. ...b... .cccbb. .c.b.a. cccbbaa"), 43, 7
    )
    for radius, colour in ((11, STONE[1]), (10, BRASS[3]), (7, INK[0])):
        canvas[canvas.arch(36, 83 - radius, radius, 97)] = colour
    canvas[canvas.arch(36, 76, 7, 97) & (canvas.x % 3 == 0) & (canvas.y < 85)] = BRASS[1]
    canvas[canvas.arch(16, 70, 3, 82)] = BRASS[3]
    canvas[canvas.arch(16, 71, 2, 81)] = PANE
    canvas[canvas.arch(68, 66, 10, 95)] = STONE[0]
    canvas.put(grid(_GARGOYLE).outlined(DEEP[1]), 61, 65)
    _creepers(canvas, "9,60,24 53,65,16 83,60,26")
    return canvas.outline(INK[1]).cropped(0, 0, 93, 98)


def folly() -> Canvas:
    """A bit of castle and a bit of aqueduct, with a golden duck for a weathercock."""
    canvas = Canvas(46, 58)
    ruin = canvas.polygon(path("20,33 36,33 36,37 40,37 40,43 43,43 43,54 20,54"))
    masonry(canvas, ruin, _SANDSTONE, 1, (6, 3), 0.5)
    canvas[ruin & ~shift(ruin, 0, 1)] = BRASS[3]
    canvas[canvas.arch(31, 41, 5, 56)] = STONE[1]
    canvas[canvas.arch(30, 43, 3, 56)] = CLEAR
    _drum(canvas, 14, 26, 55, 8, (STONE[2], *PEARL))
    cone = canvas.polygon(path("3,27 10,18 14,9 18,18 25,27 14,29"))
    canvas[cone] = np.array(WATER[2::-1])[
        np.digitize((canvas.x - 14) / (canvas.y + 1), (-0.08, 0.1))
    ]
    canvas[canvas.rect(13, 33, 2, 4)] = PANE
    canvas[canvas.arch(13, 47, 2, 57)] = PINK[0]
    canvas.put(grid("....dc.. ...dckRR d..ccc.. cdccccb. .cbbbb.. ...b...."), 11, 3)
    _creepers(canvas, "21,32,18")
    return canvas.outline(INK[1])


def lighthouse() -> list[Canvas]:
    def draw(phase: float) -> Canvas:
        canvas = Canvas(41, 64)
        tower = canvas.polygon(path("15,20 25,20 28,61 20,62 12,61"))
        lit = np.digitize(canvas.x, (19, 24))
        banded = (canvas.y + abs(canvas.x - 20) // 4) // 9 % 2 == 1
        canvas[tower] = np.where(banded, np.array(PINK[2::-1])[lit], np.array(PEARL[::-1])[lit])
        canvas[canvas.arch(19, 55, 2, 63) | canvas.rect(19, 37, 2, 3)] = INK[1]
        canvas.bevel(canvas.rect(12, 19, 17, 3), STONE[2], STONE[4], STONE[0])
        canvas[canvas.rect(16, 12, 9, 7)] = PANE
        canvas[canvas.rect(17, 12, 7, 6)] = BRASS[2]
        canvas.form(canvas.polygon(path("14,11 20,4 26,11")), WATER[:3])
        canvas.outline(INK[1])
        flash = round(9 * max(math.sin(phase * math.tau), 0)) + 2
        canvas[canvas.ellipse(20, 15, flash * 1.6, 0.5) | canvas.ellipse(20, 15, 2)] = WHITE
        return canvas

    return looped(draw, FRAMES)
