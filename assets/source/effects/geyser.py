"""The Queen's geyser: a patch that boils, then a column of mud."""

import math
import random

import numpy as np

from assets.source.kit.canvas import Canvas
from assets.source.kit.liquids import foam, waterfall
from assets.source.kit.masks import Mask, grow, shift
from assets.source.kit.motion import MUDDY, Burst, Point, ages, fling, toward
from assets.source.kit.output import Clip
from assets.source.kit.palette import BRASS, CLEAR, DUSK, FIRE, INK, MUD

FEET = (36, 92)
_X, _FLOOR = FEET


def _blank() -> Canvas:
    return Canvas(73, 96)


def _finish(canvas: Canvas, rim: int | None) -> Canvas:
    """Cut at the floor and outlined, inside that with the colour of danger while it hurts."""
    if rim is not None:
        canvas[grow(canvas.painted) & ~canvas.painted] = rim
    canvas.outline(INK[0], MUD[0])
    canvas[canvas.y >= _FLOOR] = CLEAR
    return canvas


def _mud(canvas: Canvas, mask: Mask) -> None:
    canvas.form(mask, MUD[1:], (0, 0.4, 0.8), puff=30, cast=2)


def _boiling(frame: int, age: float) -> Canvas:
    canvas = _blank()
    patch = canvas.ellipse(_X, _FLOOR, 7 + 5 * min(1, age * 2), 2 + age * 2)
    blisters = []
    for index, across in enumerate((-7, 6, -1)):
        swell = (frame + index * 1.4) % 4 / 3
        blisters.append(
            (
                _X + round(across * (0.6 + age * 0.4)),
                _FLOOR - 2 - round(swell * (1 + age * 3)),
                1 + swell * (1 + age * 2),
            )
        )
        patch |= canvas.ellipse(*blisters[-1])
    _mud(canvas, patch)
    for x, y, radius in blisters:
        canvas.dot(x - radius // 2, y - radius // 2, DUSK[1])
    spit = Burst(4, 10 + age * 22, 1.5, (-130, -50), seed=frame // 4)
    # The rim flickers yellow just before it blows.
    _finish(canvas, BRASS[2] if age > 0.6 and frame % 2 else FIRE[1])
    if age > 0.2:
        fling(canvas, spit, (_X, _FLOOR - 6), frame % 4 / 4, (FIRE[1], FIRE[1], BRASS[3]))
    return canvas


def _crown(canvas: Canvas, root: Point, reach: float, dip: float, rng: random.Random) -> None:
    """Ragged jets that splay from `root`, the middle ones shorter by the share `dip`."""
    for side in (1, -1, 0.72, -0.72, 0.42, -0.42, 0.14, -0.14):
        heading = -90 + side * 52 + rng.uniform(-6, 6)
        length = reach * rng.uniform(0.6, 1.05) * (1 - dip + dip * abs(side))
        start = (root[0] + side * 5, root[1] + rng.uniform(3, 10), 0.6)
        belly = (*toward(root, heading, length * 0.55), reach * 0.15)
        tip = (*toward(root, heading + side * 12, length), 0.5)
        jet = canvas.limb([start, belly, tip])
        tone = 2 if side > 0.3 else 3
        canvas[jet] = MUD[tone]
        canvas[jet & ~shift(jet, 1, 2) & (canvas.y < root[1])] = MUD[tone + 1]


def _churn(canvas: Canvas, y: int, half_width: float, rng: random.Random) -> None:
    """Pale froth, without which a brown column is a tree trunk."""
    balls = [
        (
            round(_X + side * half_width),
            y + rng.randint(-2, 2) + round(3 * side**2),
            2 + half_width * rng.uniform(0.04, 0.22),
        )
        for side in (-0.25, 0.3, -0.65, 0.65, -1, 1, 0)
    ]
    foam(canvas, balls, (MUD[3], MUD[4], DUSK[1]))


def _column(frame: int, height: int, girth: float, live: bool) -> Canvas:
    """A waterfall turned upside down, which flares into a crown of jets."""
    fall = _blank()
    waterfall(fall, _X, -8, height - 8, girth * 0.72, (*MUD[1:], DUSK[1]), frame / 5, seed=3)
    rows = [
        np.roll(row, round(1.3 * math.sin(y / 4 - frame * 1.6)))
        for y, row in enumerate(fall.pixels)
    ]
    canvas = _blank()
    canvas.put(Canvas.of(np.array(rows[::-1])), 0, _FLOOR - fall.height)
    canvas[canvas.holds(MUD[0])] = CLEAR
    rng = random.Random(frame)
    _crown(canvas, (_X, _FLOOR - height + 12), girth * 2.1, 0, rng)
    _crown(canvas, (_X, _FLOOR + 2), 19, 0.6, rng)
    for below, spread in ((4, 0.95), (9, 1.35), (14, 0.8)):
        _churn(canvas, _FLOOR - height + below, girth * spread, rng)
    _churn(canvas, _FLOOR - 2, 13, rng)
    return _spray(frame, height, _finish(canvas, FIRE[1] if live else None))


def _spray(frame: int, height: int, column: Canvas) -> Canvas:
    canvas = _blank()
    drops = Burst(10, 30, 2.1, (-205, 25), sink=16, seed=frame // 3)
    fling(canvas, drops, (_X, _FLOOR - height * 0.82), 0.3 + frame % 3 * 0.22, MUDDY)
    _finish(canvas, None).put(column)
    return canvas


def _puddle(width: float) -> Canvas:
    canvas = _blank()
    _mud(canvas, canvas.ellipse(_X, _FLOOR, width, width / 5))
    return _finish(canvas, None)


def clips() -> dict[str, Clip]:
    live = [
        _column(frame, height, 10, True)
        for frame, height in enumerate((59, 68, 65, 63, 65, 63, 64, 62))
    ]
    falling = [_column(8, 46, 7, False), _column(9, 24, 7, False), _puddle(15), _puddle(8)]
    return {
        "warn": Clip([_boiling(frame, age) for frame, age in enumerate(ages(16))], 3, loop=False),
        "erupt": Clip(live + falling, (2, 3, 3, 3, 3, 3, 4, 4, 3, 3, 3, 2), loop=False),
    }
