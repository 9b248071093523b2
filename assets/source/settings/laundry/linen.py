"""Washing: billowing when clean, limp and stained in the dust. `phase` loops at 1."""

import math
from enum import Enum, auto
from typing import NamedTuple

import numpy as np

from assets.source.kit.canvas import Canvas
from assets.source.kit.masks import grow, shift, wave
from assets.source.kit.moods import Mood
from assets.source.kit.palette import DARKER, DEEP, OCHRE, STONE, WATER, WIND, Ramp

BLUE, SAGE, ROSE = WATER[:3], (DEEP[3], *WIND), STONE[2:]
_FADED = (DEEP[2], DEEP[3], DEEP[3])
MARGIN = 6  # pixels to the left of a sheet's first peg
_SAG = 7  # pixels


class Weave(Enum):
    PLAIN = auto()
    BORDER = auto()
    STRIPES = auto()
    CHECKS = auto()
    PATCHES = auto()


class Sheet(NamedTuple):
    width: int
    height: int
    weave: Weave = Weave.PLAIN
    dye: Ramp = BLUE


def cloth(sheet: Sheet, ramp: Ramp, clean: bool, phase: float, wind: float = 1) -> Canvas:
    """Laid thread by thread: `u` runs along the line and `v` down to the hem."""
    width, height = sheet.width, sheet.height
    canvas = Canvas(width + height * 2 // 3 + 2 * MARGIN, height + 10)
    v, u = np.mgrid[0 : 1 : height * 3j, 0 : 1 : width * 3j]
    turn = math.tau * phase
    if clean:
        ripple = math.tau * (u * width / 34 - v * 0.62) - turn
        gust = wind * (0.8 + 0.2 * np.sin(turn - v * 2))
        x = u * width + gust * height * 0.4 * v**1.7 + np.sin(ripple) * v * 2.6
        y = v * height * (1 - gust * v * (0.06 + 0.22 * u)) + np.cos(ripple) * v**2 * 3.2
        light = np.sin(ripple + 0.9) * (0.3 + v) + 0.5 - u * 0.4
    else:
        ripple = math.tau * (u * width / 13) + np.sin(u * 9 + width)
        x = width * (u + (0.5 - u) * 0.2 * np.sin(v * 2)) + math.sin(turn) * v**2 * 1.4
        rags = abs((u * width / 11 + width) % 1 - 0.5) * 0.3 + wave(u, width, (0.8, 0.09))
        y = v * height * (0.92 - rags * v)
        light = np.sin(ripple) * (0.25 + v) + 0.35 - v * 0.55
    y += np.sin(u * math.pi) * (1 - v) * 2.5
    dye = sheet.dye if clean else _FADED
    tones = np.digitize(light, (0.05, 1.1) if clean else (-0.62, 0.3))
    colours = np.where(
        _dyed(sheet.weave, u * width, v * height), np.array(dye)[tones], np.array(ramp)[tones]
    )
    if not clean:
        stain = v + wave(u * width, width, (47, 0.22), (17, 0.12), (7, 0.06)) > 0.72
        blot = np.hypot((u - width % 7 / 14 - 0.25) * width, (v - 0.3) * height)
        stain |= blot + wave(u * width + v * 7, height, (6, 1.5)) < width / 7
        colours = np.where(stain, DARKER[colours], colours)
    canvas.pixels[(y + 1).astype(int), (x + MARGIN).astype(int)] = colours
    canvas.declump()
    return canvas


def _dyed(weave: Weave, across: np.ndarray, down: np.ndarray) -> np.ndarray:
    hem = down.max() - down
    return np.asarray(
        {
            Weave.PLAIN: hem < 0,
            Weave.BORDER: (abs(hem - 5) < 1.8) | (abs(hem - 10) < 0.7),
            Weave.STRIPES: across % 10 > 6,
            Weave.CHECKS: (across // 8 + down // 8) % 2 == 1,
            Weave.PATCHES: abs(across % 16 - 8) + abs(down % 16 - 8) < 6.5,
        }[weave]
    )


def post(mood: Mood, height: int) -> Canvas:
    """A forked prop, such as holds up a line."""
    canvas = Canvas(13, height)
    wood = canvas.rect(5, 8, 3, height)
    wood |= canvas.limb([(6, 9, 1), (2, 2, 0.6)]) | canvas.limb([(6, 9, 1), (10, 2, 0.6)])
    canvas.bevel(wood, mood.wood[2], mood.wood[3], mood.wood[1])
    return canvas.outline(mood.wood[0])


def line(sheets: tuple[Sheet, ...], stands: int, mood: Mood, phase: float) -> Canvas:
    """A slack cord between posts that are `stands` high, or with no posts at all."""
    span = sum(sheet.width + 9 for sheet in sheets) + 30
    canvas = Canvas(span + 16, stands or max(sheet.height for sheet in sheets) + 24)
    sag = (6 + _SAG * np.sin((canvas.x[0] - 6) / span * math.pi)).astype(int)
    canvas[(canvas.y == sag) & (canvas.x >= 6) & (canvas.x <= span + 6)] = OCHRE[2]
    for x in (0, span) if stands else ():
        canvas.put(post(mood, stands), x)
    left = span - 8
    for number, sheet in enumerate(reversed(sheets)):
        left -= sheet.width + 9
        hung = cloth(sheet, mood.linen, mood.clean, phase + number * 0.23)
        body = hung.painted
        hung[grow(body) & ~body & ~shift(body, 0, -1)] = int(DARKER[DARKER[mood.linen[0]]])
        for x in range(hung.width):
            column = min(left + x - MARGIN, canvas.width - 1)
            canvas.put(hung.cropped(x, 0, 1, hung.height), column, sag[column] - 1)
        for x in (left + 1, left + sheet.width - 2):
            canvas[canvas.rect(x, sag[x] - 2, 1, 4)] = mood.wood[2]
    return canvas
