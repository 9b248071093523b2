"""The carved fish whose mouth the waterfall pours from."""

from itertools import pairwise

from assets.source.kit.canvas import Canvas
from assets.source.kit.liquids import drip, sparkle
from assets.source.kit.masks import shift
from assets.source.kit.palette import BRASS, DARKER, DEEP, FIRE, INK, MUD, WATER, WHITE, WIND, Ramp
from assets.source.settings.cistern.light import lit

LIP = 68  # how far below the top of the picture the water leaves the mouth
_X = 58
_CARVED = (*DEEP[1:], WIND[0])


def gargoyle(clean: bool) -> Canvas:
    canvas = Canvas(2 * _X + 1, 104)
    fins = BRASS if clean else _CARVED
    _fin(canvas, (_X, 44), [(_X + i * 12, 5 + i * i * 3) for i in (-2, -1, 0, 1, 2)], fins)
    for side in (-1, 1):
        tips = [(_X + side * reach, y) for reach, y in ((48, 40), (54, 55), (53, 71), (46, 86))]
        _fin(canvas, (_X + side * 24, 66), tips, fins)
    head = canvas.form(canvas.ellipse(_X, 60, 35, 33), _CARVED, puff=500, edge=DEEP[0], cast=3)
    for row in range(3):
        for x in range(_X - 16 + row % 2 * 4, _X + 17, 8):
            scale = canvas.ellipse(x, 32 + row * 6, 4)
            canvas.remap(scale & ~shift(scale, 0, -1) & head, DARKER)
    for side in (-1, 1):
        _eye(canvas, side, clean)
        canvas[canvas.rect(_X + side * 5 - 1, 54, 2, 2)] = DEEP[1]
    mouth = canvas.ellipse(_X, LIP + 10, 25, 12)
    canvas.form(canvas.ellipse(_X, LIP + 9, 32, 18) & ~mouth, _CARVED, edge=DEEP[0], cast=3)
    canvas[mouth] = INK[0]
    for side in (-1, 1):
        barbel = [(30, 74, 2.4), (37, 82, 2), (35, 93, 1.4), (40, 99, 0.8)]
        whisker = canvas.limb([(_X + side * dx, y, radius) for dx, y, radius in barbel])
        canvas.form(whisker, fins[1:], puff=10, edge=DEEP[0])
    if clean:
        sparkle(canvas, _X - 24, 17, 4)
        sparkle(canvas, _X + 52, 54, 2)
    return lit(canvas, clean)


def _fin(canvas: Canvas, root: tuple[int, int], tips: list[tuple[int, int]], ramp: Ramp) -> None:
    """Spines with scalloped webbing between them."""
    for (x, y), (next_x, next_y) in pairwise(tips):
        dip = ((x + next_x) * 0.41 + root[0] * 0.18, (y + next_y) * 0.41 + root[1] * 0.18)
        canvas.bevel(
            canvas.polygon([root, (x, y), dip, (next_x, next_y)]), ramp[1], ramp[2], ramp[0]
        )
    for tip in tips:
        canvas.form(canvas.limb([(*root, 3.5), (*tip, 1)]), ramp[1:], puff=12, edge=ramp[0])


def _eye(canvas: Canvas, side: int, clean: bool) -> None:
    x, y = _X + side * 22, 47
    ball = canvas.form(canvas.ellipse(x, y, 9), _CARVED, edge=DEEP[1], cast=2)
    if clean:
        canvas[canvas.ellipse(x, y, 7)] = WHITE
        canvas[canvas.ellipse(x - side, y, 4.5)] = WATER[1]
        canvas[canvas.ellipse(x - side, y - 0.5, 3)] = INK[0]
        canvas[canvas.rect(x - side - 3, y - 3, 3, 2)] = WHITE
        return
    canvas[canvas.ellipse(x - side, y + 1, 5)] = DEEP[0]
    canvas[canvas.ellipse(x - side, y + 2, 3, 2)] = FIRE[0]
    canvas[canvas.ellipse(x - side, y + 2, 2, 1)] = FIRE[1]
    canvas.dot(x - side, y + 2, BRASS[2])
    scowl = ball & (canvas.y < y - 1 - (canvas.x - x) * side * 0.5)
    canvas.form(scowl, _CARVED[1:], puff=20, edge=DEEP[0])
    drip(canvas, x + side * 2, y + 8, 7, MUD[:3], 1)
