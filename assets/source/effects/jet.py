"""Streaks of water that overlap into one jet. They have no outline, so no seams show."""

import numpy as np

from assets.source.kit.canvas import Canvas
from assets.source.kit.masks import shift
from assets.source.kit.motion import AIMS, Axis
from assets.source.kit.output import Clip
from assets.source.kit.palette import WATER, WHITE

HEAD = (24, 24)


def _streak(aim: float, girth: float, frame: int) -> Canvas:
    canvas = Canvas(49, 49)
    axis = Axis(canvas, HEAD, aim)
    profile = np.interp(axis.along, (-19, -13, -3 - 2 * frame, 0, 2.4), (0.42, 0.66, 1, 0.9, 0.4))
    body = axis.bar(-19, 2.4, girth) & (abs(axis.across) <= girth * profile)
    # Light falls on the top of a level jet and on the left of a steep one.
    dx, dy = (1, 0) if abs(aim) > 50 else (0, 1)
    canvas[body] = WATER[2]
    canvas[body & ~shift(body, 2 * dx, 2 * dy)] = WATER[3]
    canvas[body & ~shift(body, -dx, -dy) & shift(body, 2 * dx, 2 * dy)] = WATER[1]
    canvas[body & ~shift(body, dx, dy) & axis.bar(-7 - 4 * frame, 2 - 4 * frame, girth)] = WHITE
    return canvas


def clips() -> dict[str, Clip]:
    return {
        f"{name}{index}": Clip([_streak(aim, girth, frame) for frame in range(2)], 3)
        for name, girth in (("dir", 3.5), ("thin", 2.5))
        for index, aim in enumerate(AIMS)
    }
