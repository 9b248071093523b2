"""The ranged slime: a one-eyed squatter in a mop bucket."""

import numpy as np

from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.liquids import drip, sparkle
from assets.source.kit.motion import Axis, Burst, Point, froth, mud_shot, phases
from assets.source.kit.output import Clip
from assets.source.kit.palette import FIRE, INK, MUD, PEARL, STONE
from assets.source.slimes.bowling import bowled
from assets.source.slimes.jelly import Wobble, at, blank, burst, flesh, grounded

_BODY = ((-8, -11), (-8, -19), (-5, -25), (1, -27), (6, -25), (9, -18), (8, -11), (0, -10))
_WATCHING = """
    ......... .mmmmmm.. mwwwwRwm. mwwRkkwm. mlwRkkwm. .mlwRwm.. ..mmmm... ......... ..mmmmm..
    .mwmmwm..
"""
_LOOKING_BACK = """
    ......... .mmmmmm.. mwRwwwwm. mkkRwwwm. mkkRwwlm. .mRwwlm.. ..mmmm... ......... ..mmmmm..
    .mwmmwm..
"""
_SHUT = """
    ......... ......... ..qqqq... .qppppp.. mppppppm. .mmmmmm.. ......... ......... ..mmmmm..
    .mwmmwm..
"""
_AIMING = """
    mmm...... .mmmmm... mwwwmmmmm mwwRkkwm. mlwRkkwm. .mlwRwm.. ..mmmm... m.......m .mmmmmmm.
    .mwwlwwm. ..mmmmm..
"""
_SHOCKED = """
    ..mmmm... .mwwwwm.. mwwwwwwm. mwwwkwwm. mwwwwwwm. mlwwwwlm. .mllllm.. ..mmmm... ...mmm...
    ..mrrrm.. ...mmm...
"""
_DAZED = """
    ..mmmm... .mwwwwm.. mwRRRRwm. mwRwwRwm. mwRwRRwm. mlRwwwlm. .mlRRRm.. ..mmmm... .mm.mmm..
    m..mrRm..
"""

# The base and tilt of the bucket in each frame of its fall.
_TOPPLE = (
    ((0, -3), 0),
    ((1, -7), -10),
    ((1, -10), -26.6),
    ((1, -11), -45),
    ((0, -10), -75),
    ((-1, -9), -106),
)


def _bucket(base: Point, tilt: float = 0) -> Canvas:
    """A tin pail that stands on `base`, tilted clockwise in degrees."""
    canvas = blank()
    axis = Axis(canvas, at(*base), tilt - 90)
    side = axis.across / (6.6 + abs(axis.along) * 0.3)
    pail = axis.bar(-0.4, 10, 12) & (abs(side) <= 1)
    tones = np.array((PEARL[0], PEARL[1], PEARL[0], STONE[1], STONE[0], STONE[1]))
    canvas[pail] = tones[np.digitize(side, (-0.8, -0.5, 0.15, 0.6, 0.86))]
    canvas[pail & axis.bar(8.6, 10, 12)] = STONE[0]
    canvas.bevel(axis.bar(9.6, 11.5, 11), PEARL[0], PEARL[1], PEARL[0])
    canvas[pail & (abs(axis.along - 2 - 6 * side**2) < 0.55 + abs(side) * 0.4)] = INK[1]
    canvas[axis.bar(1.5, 3.4, 2)] = FIRE[0]
    return canvas


def _squatter(wobble: Wobble, face: str, hand: Point | None = None, shot: int = 0) -> Canvas:
    canvas = blank()
    body = wobble.shape(canvas, _BODY) & (canvas.y < at(0, -11)[1])
    if hand:
        shoulder = wobble.at(5 if hand[0] > 0 else -5, -17)
        x, y = at(*hand)
        elbow = (x + (x - shoulder[0]) * 0.1, (shoulder[1] * 2 + y) / 3)
        canvas.form(canvas.limb([(*shoulder, 2.4), (*elbow, 1.6), (x, y, 2.2)]), MUD[1:], puff=12)
    flesh(canvas, body)
    wobble.place(canvas, grid(".YY Yd. Y.."), -4, -22)
    wobble.place(canvas, grid(face), 3, -19.5)
    canvas.put(_bucket((0, -2)))
    drip(canvas, *at(-5, -13), 5 + (1 - wobble.stretch) * 12, MUD[1:], 1.3)
    drip(canvas, *at(7, -13), 3, MUD[1:], 1)
    grounded(canvas)
    if hand and shot:
        canvas.stand(mud_shot(shot), *at(hand[0], hand[1] + 1))
    return canvas


def _gently(wobble: Wobble) -> Wobble:
    """Half as much, or his eye would sink into the bucket."""
    return Wobble((1 + wobble.stretch) / 2, wobble.lean / 2)


def _windup() -> Clip:
    """He scoops a shot from the bucket, rears back with it, trembles, and whips it overhead."""
    frames = [
        _squatter(Wobble(0.92, -1), _LOOKING_BACK, (-13, -15)),
        _squatter(Wobble(0.9, -1), _LOOKING_BACK, (-16, -17), 2),
        _squatter(Wobble(1.02, -1), _AIMING, (-14, -22), 3),
        _squatter(Wobble(1.12, -2), _AIMING, (-14, -28), 4),
    ]
    for frame, glint in enumerate((2, 5, 3, 0)):
        canvas = _squatter(Wobble(1.1, -2.6 - frame % 2 * 0.6), _AIMING, (-15 - frame % 2, -29), 4)
        if glint:
            sparkle(canvas, *at(-12, -38), glint, FIRE[1])
        frames.append(canvas)
    frames.append(_squatter(Wobble(0.86, 1), _AIMING, (-1, -21), 4))
    return Clip(frames, (4, 5, 5, 5, 4, 5, 5, 5, 2), loop=False)


def _toppling_bucket(age: float) -> Canvas:
    """It hops, lands on its side and goes under the last of the suds."""
    frame = round(age * 8)
    canvas = blank()
    if frame < len(_TOPPLE):
        canvas = grounded(_bucket(*_TOPPLE[frame]))
    if frame > 4:
        froth(canvas, Burst(6, 11, 5.4, seed=4), at(-7, -11), (frame - 5) * 0.4)
    return canvas


def clips() -> dict[str, Clip]:
    faces = [_WATCHING] * 9 + [_SHUT] + [_LOOKING_BACK] * 4 + [_WATCHING] * 2
    idle = [
        _squatter(Wobble.cycle(phase * 2, 0.05, 0.8), face)
        for phase, face in zip(phases(16), faces, strict=True)
    ]
    throw = [
        _squatter(Wobble(1.04, 3), _AIMING, (18, -26)),
        _squatter(Wobble(0.92, 3), _AIMING, (20, -19)),
        _squatter(Wobble(1.05, -0.5), _WATCHING, (15, -15)),
        _squatter(Wobble(0.98), _WATCHING),
    ]
    hurt = [
        _squatter(Wobble(1.18, -3), _SHOCKED),
        _squatter(Wobble(0.84, -1), _SHUT),
        _squatter(Wobble(1.06, 1.5), _SHUT),
        _squatter(Wobble(0.97), _AIMING),
    ]
    swelling = [_squatter(Wobble(0.84), _SHUT), _squatter(Wobble(0.98, 0, 1.25), _SHOCKED)]
    return {
        "idle": Clip(idle, 8),
        "windup": _windup(),
        "throw": Clip(throw, (3, 4, 4, 3), loop=False),
        "hurt": Clip(hurt, 3, loop=False),
        "bowled": bowled(
            hurt[0],
            _squatter(Wobble(0.95), _SHOCKED),
            lambda wobble: _squatter(_gently(wobble), _DAZED),
        ),
        "death": burst(swelling, 20, _toppling_bucket),
    }
