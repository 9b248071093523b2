"""A stone duck in a headdress, couched on a plinth."""

import math

import numpy as np

from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.liquids import sparkle
from assets.source.kit.masks import grow
from assets.source.kit.motion import phases
from assets.source.kit.output import Clip
from assets.source.kit.palette import BRASS, DARKER, DUSK, FIRE, INK, MUD, STONE, WATER, Ramp
from assets.source.quest_props.joinery import brass, edged

_SANDSTONE = (*STONE[2:], DUSK[1])
_EYES = ("kkkk kffk .kk.", "kkkk kggf .ff.", "kkkk ghhg .gg.", "kggk hwwh .hh.")
_CONTENT = ".kk. k..k"
_QUERY = ".hhh. hg.hg ...hg ..hg. ..g.. ..... ..h.."


def clips() -> dict[str, Clip]:
    return {
        "idle": Clip([_asking(phase) for phase in phases(12)], 8),
        "solved": Clip([_satisfied(phase) for phase in phases(12)], 8),
    }


def _asking(phase: float) -> Canvas:
    glow = 0.5 - 0.5 * math.cos(math.tau * phase)
    canvas = _statue(_SANDSTONE, BRASS[:3], _EYES[round(glow * 3)])
    canvas.put(edged(_QUERY, WATER[0]), 44, 3 - round(glow * 2))
    return canvas


def _satisfied(phase: float) -> Canvas:
    """Answered, it turns to gold."""
    canvas = _statue(BRASS, (FIRE[0], FIRE[1], DUSK[0]), _CONTENT)
    for number, (x, y) in enumerate(((12, 17), (46, 9), (48, 30))):
        if reach := (1, 2, 3, 2, 1, 0, 0, 0, 0, 0, 0, 0)[round(phase * 12 + number * 4) % 12]:
            sparkle(canvas, x, y, reach)
    return canvas


def _statue(hide: Ramp, bill: Ramp, eye: str) -> Canvas:
    canvas = Canvas(56, 52)
    _plinth(canvas)
    body = canvas.blob([(6, 22), (13, 27), (28, 25), (39, 28), (39, 39), (14, 40), (7, 33)])
    canvas.form(body & (canvas.y < 40), hide, puff=40, edge=INK[0])
    for y, tip in ((34, 14), (32, 11), (29, 12)):
        feather = canvas.limb([(24, y + 1, 2), (18, y + 1, 1.8), (tip, y - 1, 0.5)])
        canvas.form(feather, hide[1:], puff=6, edge=hide[0])
    paw = canvas.limb([(31, 37, 2.4), (45, 37.5, 1.8)])
    canvas.form(paw, hide, puff=8, edge=INK[1])
    canvas.put(grid("k.k k.k", k=hide[0]), 43, 38)
    cloth = canvas.blob([(31, 6), (38, 9), (37, 22), (33, 31), (27, 30), (19, 25), (23, 12)])
    canvas[grow(cloth)] = INK[0]
    canvas[cloth] = np.where((canvas.y - canvas.x // 6) // 2 % 2, BRASS[2], WATER[1])
    canvas.remap(cloth & (canvas.x + canvas.y // 2 > 39) & (canvas.y > 20), DARKER)
    canvas.form(canvas.ellipse(35, 17, 6.4), hide, (0, 0.3, 0.8), puff=30, edge=INK[1])
    canvas.form(canvas.limb([(40, 22, 1), (45, 22, 0.8)]), bill[:2], puff=4, edge=INK[0])
    upper = canvas.limb([(40, 19, 1.8), (44, 20, 1.2), (48, 19, 1)])
    canvas.form(upper, bill, puff=6, edge=INK[1])
    brass(canvas, canvas.rect(30, 10, 10, 2))
    canvas.put(edged(".h. hhg ggf"), 36, 5)
    canvas.put(grid(eye), 34, 14)
    return canvas


def _plinth(canvas: Canvas) -> None:
    canvas.bevel(canvas.rect(8, 42, 40, 7), STONE[1], STONE[0], STONE[0])
    for y in (40, 48):
        canvas.bevel(canvas.rect(5, y, 46, 3), STONE[2], STONE[3], STONE[1])
    for x in range(11, 44, 7):
        canvas.put(grid(".bb... b..b.b ....b.", b=MUD[4]), x, 44)
    canvas.outline()
