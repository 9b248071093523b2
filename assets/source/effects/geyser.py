"""The Queen's geyser: a patch that boils, then a column of mud."""

import math
import random

from assets.source.kit.canvas import Canvas
from assets.source.kit.masks import Mask, grow
from assets.source.kit.motion import MUDDY, Burst, ages, fling
from assets.source.kit.output import Clip
from assets.source.kit.palette import BRASS, CLEAR, DUSK, FIRE, INK, MUD

FEET = (32, 84)
_X, _FLOOR = FEET


def _blank() -> Canvas:
    return Canvas(65, 88)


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
    spit = Burst(3, 8 + age * 18, 1.5, (-118, -62), seed=frame // 4)
    if age > 0.2:
        fling(canvas, spit, (_X, _FLOOR - 5), frame % 4 / 4, (FIRE[0], FIRE[1], BRASS[2]))
    # The rim flickers yellow just before it blows.
    return _finish(canvas, BRASS[2] if age > 0.6 and frame % 2 else FIRE[1])


def _column(frame: int, height: int, girth: float, live: bool) -> Canvas:
    canvas = _blank()
    rng = random.Random(frame)
    top = _FLOOR - height
    # Gouts stacked from the floor up, each overhanging the last, climb as the frames pass.
    _mud(canvas, canvas.limb([(_X, _FLOOR, girth * 0.8), (_X, top + 8, girth * 0.7)]))
    for index, y in enumerate(range(top + 16 - frame * 5 % 14, _FLOOR + 8, 14)):
        side = math.cos((index + frame * 5 // 14) * math.pi)
        for lane, drop in ((side * 0.45, 0), (-side * 0.45, 7)):
            x, tip = _X + lane * girth, max(y + drop, top + 8)
            _mud(
                canvas,
                canvas.limb([(x, tip, girth * 0.52), (_X + lane * 4, tip + 15, girth * 0.25)]),
            )
    crown = canvas.nothing()
    for across, down in ((-0.9, 9), (0.9, 9), (-0.45, 5), (0.45, 5), (0, 4)):
        crown |= canvas.ellipse(_X + across * girth, top + down + rng.randint(-1, 1), girth * 0.46)
    _mud(canvas, crown)
    skirt = canvas.ellipse(_X, _FLOOR, 13, 3)
    for across in (-9, -3, 4, 10):
        skirt |= canvas.ellipse(_X + across, _FLOOR - rng.randint(1, 3), 3)
    _mud(canvas, skirt)
    _finish(canvas, FIRE[1] if live else None)
    spray = _blank()
    fling(
        spray,
        Burst(6, 22, 2.2, (-200, 20), 12, frame // 3),
        (_X, top + 6),
        0.3 + frame % 3 * 0.22,
        MUDDY,
    )
    spray = _finish(spray, None)
    spray.put(canvas)
    return spray


def _puddle(width: float) -> Canvas:
    canvas = _blank()
    _mud(canvas, canvas.ellipse(_X, _FLOOR, width, width / 5))
    return _finish(canvas, None)


def clips() -> dict[str, Clip]:
    live = [
        _column(frame, height, 10, True)
        for frame, height in enumerate((50, 68, 65, 63, 65, 63, 64, 62))
    ]
    falling = [_column(8, 46, 7, False), _column(9, 24, 7, False), _puddle(15), _puddle(8)]
    return {
        "warn": Clip([_boiling(frame, age) for frame, age in enumerate(ages(16))], 3, loop=False),
        "erupt": Clip(live + falling, (2, 3, 3, 3, 3, 3, 4, 4, 3, 3, 3, 2), loop=False),
    }
