"""What stays on a fighter: wards, stars, shadows and pointers."""

import math

import numpy as np

from assets.source.battle_effects.charms import great_bubble
from assets.source.battle_effects.shapes import CENTRE, blank, off
from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.liquids import sparkle
from assets.source.kit.masks import grow
from assets.source.kit.motion import looped, swing
from assets.source.kit.output import Clip
from assets.source.kit.palette import BRASS, INK, MUD, WHITE

_STAR = "....d.... ...ddc... ddddwcccb .ddwwccb. ..dcccb.. ..dcbcb.. .dcb.bba."
_FAR_STAR = "..c.. ccccb .cbb. .b.a."
_ARROW = """
    ...wwddc... ...wdccb... ...dcccb... wwwdcccbbbb .wdccccccb. ..dcccccb..
    ...dcccb... ....ccb.... .....b....."""


def clips() -> dict[str, Clip]:
    arrow = grid(_ARROW).outlined()
    return {
        "shield": Clip(looped(_ward, 12), 5),
        "stun": Clip(looped(_stars, 8), 3),
        "shadow_small": _shadow(17, 4),
        "shadow_medium": _shadow(30, 6),
        "shadow_large": _shadow(84, 10),
        "ring": Clip(looped(_ring, 8), 4),
        "marker": Clip(
            [arrow.cropped(0, lift - 4, 13, 15) for lift in (0, 1, 3, 4, 3, 1)],
            (8, 4, 4, 8, 4, 4),
            anchor=(6, 9),
        ),
    }


def _ward(phase: float) -> Canvas:
    canvas = blank()
    wobble = 1.4 * swing(phase)
    great_bubble(canvas, off(0, -33 + wobble), (35 + wobble, 39 - wobble), phase)
    sparkle(canvas, CENTRE[0] + 24, CENTRE[1] - 60, round(2 + wobble), WHITE)
    return canvas


def _stars(phase: float) -> Canvas:
    canvas = blank()
    for turn in sorted(((phase + star) / 3 * math.tau for star in range(3)), key=math.sin):
        trail = [turn - back * 0.3 for back in range(5)]
        orbit = [off(16 * math.cos(at), 5 * math.sin(at) - 2 * math.cos(at)) for at in trail]
        canvas[canvas.line(orbit)] = BRASS[3]
        star = grid(_STAR if math.sin(turn) > -0.3 else _FAR_STAR).outlined()
        canvas.centre(star, orbit[0][0], orbit[0][1])
    return canvas


def _shadow(rx: int, ry: int) -> Clip:
    canvas = Canvas(2 * rx + 3, 2 * ry + 3)
    canvas[canvas.ellipse(rx + 1, ry + 1, rx, ry) & ((canvas.x + canvas.y) % 2 == 0)] = INK[0]
    canvas[canvas.ellipse(rx + 1, ry + 1, rx * 0.78, ry * 0.65)] = INK[0]
    return Clip([canvas], anchor=(rx + 1, ry + 1))


def _ring(phase: float) -> Canvas:
    canvas = blank()
    band = canvas.ellipse(*CENTRE, 26, 7) & ~canvas.ellipse(*off(0, -0.5), 23, 5.2)
    turn = np.arctan2((canvas.y - CENTRE[1]) / 7, (canvas.x - CENTRE[0]) / 26) / math.pi
    canvas[grow(band)] = MUD[1]
    canvas[band] = BRASS[2]
    canvas[band & ((turn - phase) % 1 < 0.3)] = BRASS[3]
    canvas[band & ((turn - phase - 0.1) % 1 < 0.14)] = WHITE
    return canvas
