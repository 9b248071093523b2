"""The near arm and its brass water gun, at nine aims."""

from assets.source.kit.canvas import Canvas
from assets.source.kit.masks import grow
from assets.source.kit.motion import AIMS, Axis, toward
from assets.source.kit.output import Clip
from assets.source.kit.palette import BRASS, INK, MUD, WATER, WHITE
from assets.source.knight.rig import FIST, PAULDRON, draw_arm

PIVOT = (26, 26)


def _blank() -> Canvas:
    return Canvas(53, 53)


def _gun(grip: tuple[int, int], aim: float) -> Canvas:
    canvas = _blank()
    axis = Axis(canvas, grip, aim)
    x, y = map(round, toward(toward(grip, aim, 4), aim - 90, 3.4))
    canvas.bevel(canvas.ellipse(x, y, 2), WATER[2], WATER[3], WATER[1])
    canvas.dot(x - 1, y - 1, WHITE)
    barrel = axis.bar(1, 9, 1.45) | axis.bar(1, 6, 1.9) | axis.bar(9, 10.7, 2.3)
    canvas.bevel(barrel, BRASS[2], BRASS[3], BRASS[1])
    canvas[barrel & axis.bar(7.6, 8.9, 3)] = BRASS[0]
    return canvas.outline(INK[0], MUD[1])


def _frame(aim: float, kick: float, spurt: float) -> Canvas:
    canvas = _blank()
    x, y = map(round, toward(PIVOT, aim, 5 - kick))
    draw_arm(canvas, PIVOT, (x, y))
    canvas.put(PAULDRON, PIVOT[0] - 3, PIVOT[1] - 2)
    canvas.put(_gun((x, y), aim))
    canvas.put(FIST, x - 2, y - 1)
    if spurt:
        muzzle = toward((x, y), aim, 12.5)
        jets = canvas.nothing()
        for splay in (-55, 0, 55):
            jets |= canvas.line([muzzle, toward(muzzle, aim + splay, spurt)])
        canvas[grow(jets) & ~canvas.painted] = WATER[2]
        canvas[jets] = WHITE
    return canvas


def clips() -> dict[str, Clip]:
    return {
        f"aim{index}": Clip([_frame(aim, 2, 2), _frame(aim, 1, 4), _frame(aim, 0, 0)], 2)
        for index, aim in enumerate(AIMS)
    }
