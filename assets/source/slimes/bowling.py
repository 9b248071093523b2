"""A slime bowled over by a slide: it turns a somersault, lands flat and sees stars."""

from collections.abc import Callable

import numpy as np

from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.motion import swing, toward
from assets.source.kit.output import Clip
from assets.source.kit.palette import PEARL, WHITE
from assets.source.slimes.jelly import Wobble, at, blank

_STAR = grid("..d.. .ddc. ddwcc .dcc. ..c..").outlined()
_FAR_STAR = grid(".c. cdb .b.").outlined()
_REELING = (Wobble(0.66), Wobble(1.08, -3), Wobble(0.92, 3), Wobble(0.96, -2), Wobble(0.98, 1))


def bowled(struck: Canvas, ball: Canvas, dazed: Callable[[Wobble], Canvas]) -> Clip:
    """`ball` is what spins. Quarter turns keep its pixels whole, and arcs fill in between them."""
    ball = ball.trimmed()
    spin = [_spinning(ball, quarter) for quarter in range(1, 8)]
    reeling = [_seeing_stars(dazed(wobble), frame / 7) for frame, wobble in enumerate(_REELING)]
    return Clip([struck, *spin, *reeling], (2, *[3] * 7, 3, 3, 3, 4, 4), loop=False)


def _spinning(ball: Canvas, quarter: int) -> Canvas:
    canvas = blank()
    radius = max(ball.width, ball.height) // 2
    centre = at(0, -radius)
    for side, colour in ((0, WHITE), (180, PEARL[1])):
        start = side - quarter * 50
        arc = [toward(centre, start + step * 14, radius + 3) for step in range(5)]
        canvas[canvas.line(arc)] = colour
    canvas.centre(Canvas.of(np.rot90(ball.pixels, quarter)), *centre)
    return canvas


def _seeing_stars(slime: Canvas, phase: float) -> Canvas:
    canvas, (x, y) = blank(), at(1, 1 - slime.trimmed().height)
    for star in range(3):
        turn = phase + star / 3
        near = swing(turn + 0.25)
        (slime if near > 0 else canvas).centre(
            _STAR if near > 0 else _FAR_STAR, x + round(12 * swing(turn)), y + round(3 * near)
        )
    canvas.put(slime)
    return canvas
