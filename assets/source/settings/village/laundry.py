"""Washing lines: bright and flapping when clean, limp rags under grime."""

import math
from typing import NamedTuple

import numpy as np

from assets.source.kit.canvas import Canvas
from assets.source.kit.masks import shift
from assets.source.kit.motion import swing
from assets.source.kit.palette import (
    BRASS,
    DARKER,
    FIRE,
    GRIME,
    LEAF,
    MUD,
    PEARL,
    PINK,
    STONE,
    WATER,
    Ramp,
)

_CUTS = {
    "shirt": (
        *((0, 0), (5, 1), (8, 3), (11, 1), (15, 0), (19, 7), (15, 9), (14, 7)),
        *((15, 17), (4, 17), (3, 7), (1, 9), (-3, 6)),
    ),
    "sheet": ((0, 0), (20, 0), (21, 12), (22, 25), (16, 24), (10, 26), (1, 25), (0, 12)),
    "hose": ((0, 0), (11, 0), (13, 18), (8, 18), (6, 7), (5, 18), (0, 18)),
    "sock": ((0, 0), (4, 0), (4, 7), (8, 8), (8, 11), (1, 11)),
    "frock": ((2, 0), (10, 0), (9, 8), (15, 22), (6, 23), (-2, 22), (3, 8)),
    "flag": ((0, 0), (8, 0), (4, 10)),
}
_RED, _YELLOW, _GREEN, _BLUE = (PINK[0], *FIRE), BRASS[1:], LEAF[1:], WATER[:3]
_VIOLET, _ROSE = (STONE[1], PEARL[0], PEARL[1]), PINK[:3]
_RAG = GRIME[3:6]
_SAG = 9


class Line(NamedTuple):
    columns: int
    garments: str  # names of cuts
    dyes: tuple[Ramp, ...]


LINES = {
    "washing": Line(9, "shirt sheet hose sock sock shirt", (_ROSE, _VIOLET, _BLUE, _RED, _RED)),
    "smalls": Line(5, "shirt sock frock", (_YELLOW, _BLUE, _GREEN)),
    "sunday_best": Line(7, "frock hose shirt sock sheet", (_RED, _GREEN, _BLUE, _YELLOW, _VIOLET)),
    "dyed_cloth": Line(8, "sheet sheet sheet sheet", (_RED, _YELLOW, _BLUE, _GREEN)),
    "bunting": Line(9, "flag " * 11, (_RED, _YELLOW, _BLUE, _GREEN, _ROSE)),
}


def washing_line(line: Line, grimy: bool, phase: float) -> Canvas:
    canvas = Canvas(line.columns * 16, 42)
    sag = (2 + _SAG * np.sin(canvas.x[0] / canvas.width * math.pi)).astype(int)
    canvas[canvas.y == sag] = GRIME[4] if grimy else STONE[3]
    names = line.garments.split()
    widths = [max(x for x, _ in _CUTS[name]) for name in names]
    gap = (canvas.width - 12 - sum(widths)) / (len(names) + 1)
    for place, name in enumerate(names):
        left = round(6 + gap * (place + 1) + sum(widths[:place]))
        dye = line.dyes[place % len(line.dyes)]
        cloth = _garment(name, dye, phase - place * 0.17, grimy)
        canvas.put(cloth, left - 5, sag[left + widths[place] // 2])
        for x in (left + x for x, y in _CUTS[name] if y == 0):
            canvas[canvas.rect(x, sag[x] - 1, 1, 4)] = GRIME[4] if grimy else BRASS[2]
    return canvas


def _garment(name: str, dye: Ramp, phase: float, grimy: bool) -> Canvas:
    canvas = Canvas(36, 30)
    cloth = canvas.polygon([(x + 5, y + 1) for x, y in _CUTS[name]])
    if grimy:
        for x, reach in ((11, 13), (21, 10)):
            cloth &= ~canvas.polygon([(x - 4, 29), (x, reach), (x + 4, 29)])
        dye = _RAG
    canvas.bevel(cloth, dye[1], dye[2], dye[0])
    ripple = swing(phase)
    for x in (11, 20):
        canvas[canvas.limb([(x, 6, 0.3), (x + 1 + ripple * 2, 27, 1.4)]) & cloth] = dye[0]
    if name == "sheet":
        canvas[cloth & ~shift(cloth, 0, -6) & shift(cloth, 0, -4)] = dye[2]
    canvas.outline(GRIME[0] if grimy else int(DARKER[dye[0]]))
    if grimy and name != "flag":
        canvas[(canvas.ellipse(9, 6, 3, 2) | canvas.ellipse(8, 9, 1, 3)) & cloth] = MUD[2]
    wind = 0.5 if grimy else 1
    for y in range(canvas.height):
        blown = wind * y / 9 * (0.8 + math.sin(phase * math.tau - y / 7))
        canvas.pixels[y] = np.roll(canvas.pixels[y], round(blown))
    return canvas
