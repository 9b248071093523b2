"""The near arm and its brass water gun, at nine aims."""

import numpy as np

from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.motion import AIMS, Axis, toward
from assets.source.kit.output import Clip
from assets.source.kit.palette import BRASS, WATER, WHITE
from assets.source.knight.rig import draw_arm

PIVOT = (26, 26)
_RESERVOIR = grid("whg hgg ggf")


def _blank() -> Canvas:
    return Canvas(53, 53)


def _gun(grip: tuple[int, int], aim: float) -> Canvas:
    """Slim, because it crosses his face when he aims high."""
    canvas = _blank()
    axis = Axis(canvas, grip, aim)
    x, y = map(round, toward(toward(grip, aim, 5), aim - 90, 3))
    canvas.put(_RESERVOIR, x - 1, y - 1)
    barrel = axis.bar(1, 10.7, 1.45)
    toward_shade = axis.across * (1 if aim < 50 else -1)
    canvas[barrel] = np.array(BRASS[:0:-1])[np.digitize(toward_shade, (-0.8, 0.6))]
    canvas[barrel & axis.bar(7.6, 8.9, 2)] = BRASS[0]
    canvas.bevel(barrel & axis.bar(8.95, 11, 2), WATER[2], WATER[3], WATER[2])
    return canvas.outline()


def _frame(aim: float, kick: float, spurt: int) -> Canvas:
    canvas = _blank()
    x, y = map(round, toward(PIVOT, aim, 5 - kick))
    canvas.put(_gun((x, y), aim))
    draw_arm(canvas, (PIVOT[0] - 1, PIVOT[1]), (x, y))
    if spurt:
        x, y = map(round, toward((x, y), aim, 11 + spurt))
        canvas[canvas.ellipse(x, y, spurt)] = WATER[3]
        canvas[canvas.ellipse(x, y, spurt - 1)] = WHITE
        for splay in (-65, 65):
            drop_x, drop_y = map(round, toward((x, y), aim + splay, 2 + spurt * 1.4))
            canvas[canvas.rect(drop_x, drop_y, spurt, spurt)] = WATER[3]
    return canvas


def clips() -> dict[str, Clip]:
    return {
        f"aim{index}": Clip([_frame(aim, 2, 1), _frame(aim, 1, 2), _frame(aim, 0, 0)], 2)
        for index, aim in enumerate(AIMS)
    }
