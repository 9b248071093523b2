"""A wall of ice bricks, starred where it will break."""

import random

from assets.source.harbour_toys.glass import BLUE, CYAN, FOAM, NAVY, WETTER, hang_spike, sheen
from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.masks import grow, shift, shrink
from assets.source.kit.motion import toward
from assets.source.kit.output import Clip, save_sheet
from assets.source.kit.palette import CLEAR, INK, WHITE

_WIDTH, _HEIGHT, _COURSE = 48, 48, 16
_STUMP = """
    ..e.........e...
    .ehe..e....ege..
    .ehge.ee..ehge..
    ehggeehge.ehgfe.
    eggffeggfeeggffe
"""


def build() -> None:
    clips = {
        "bricks": Clip([_bricks(wet) for wet in range(4)], 15, loop=False),
        "star": Clip.centred([_star()]),
        "stump": Clip([grid(_STUMP)], anchor=(0, 5)),
        "trickle": Clip([_trickle(length) for length in range(2, 18, 2)], 3, anchor=(3, 0)),
    }
    save_sheet("sprites/ice_wall", clips)


def _bricks(wet: int) -> Canvas:
    """As it melts they darken and round, like sucked sweets."""
    canvas = Canvas(_WIDTH, _HEIGHT, BLUE if wet < 2 else NAVY)
    for row, top in enumerate(range(0, _HEIGHT, _COURSE)):
        for left in range(-8 * (row % 2), _WIDTH, 16) if row < 2 else range(0, _WIDTH, 16):
            brick = canvas.rect(left + 1, top + 1, 15, 15) & (canvas.x < _WIDTH - 1)
            brick = grow(shrink(brick, 1 + wet + (wet > 1)), 1 + wet)
            canvas.bevel(brick, FOAM, WHITE, CYAN, 2)
            canvas[shrink(brick, 2) & (canvas.x - left + canvas.y - top > 19)] = CYAN
            canvas[shrink(brick, 2) & sheen(canvas, 32, (left + top + 9, 2))] = WHITE
    if wet:
        canvas.remap(canvas.y > _HEIGHT * (wet < 2), WETTER)
    canvas[canvas.y < 3] = WHITE
    canvas[~canvas.rect(1, 1, _WIDTH - 2, _HEIGHT - 2)] = INK[1]
    canvas[(canvas.y == 0) & (canvas.x % (_WIDTH - 1) == 0)] = CLEAR
    return canvas


def _star() -> Canvas:
    """It fits a wall of one cell."""
    canvas, rng, middle = Canvas(15, 33), random.Random(2), (7, 16)
    for degrees, reach in ((-95, 15), (-50, 10), (-5, 7), (50, 10), (98, 15), (145, 8), (215, 9)):
        bend = toward(middle, degrees + rng.choice((-20, 20)), reach / 2)
        canvas[canvas.line([middle, bend, toward(middle, degrees, reach)])] = NAVY
    canvas[canvas.polygon([(7, 12), (9, 16), (7, 19), (5, 16)])] = INK[1]
    canvas[shift(canvas.painted, 1, 0) & ~canvas.painted] = WHITE
    canvas[canvas.x > 12] = CLEAR
    return canvas


def _trickle(length: int) -> Canvas:
    canvas = Canvas(7, 22)
    hang_spike(canvas, 3, max(length - 8, 0), 0.4, min(length, 8))
    canvas.put(grid(".h. hwh ehe .e."), 2, length)
    return canvas
