"""In clean water. Afloat, the surface crosses him 8 pixels above his feet."""

from dataclasses import replace

import numpy as np

from assets.source.kit.canvas import Canvas
from assets.source.kit.motion import looped, phases, swing
from assets.source.kit.output import Clip
from assets.source.kit.palette import WATER, WHITE
from assets.source.knight.cape import Cape
from assets.source.knight.head import FACING, LEVEL, RAISED, Eyes
from assets.source.knight.movement import STRIDE
from assets.source.knight.rig import Boot, Foot, KnightPose, at, blank, draw

_MIDDLE = at(0, -14)  # about which he turns


def _lolling(phase: float) -> KnightPose:
    """He leans back and treads water, and his cape lies on the surface."""
    bob, kick = round(swing(phase)), round(2 * swing(2 * phase))
    return KnightPose(
        hips=(0, bob),
        lean=-1,
        nod=(0, round(swing(phase - 0.12)) - bob),
        plume=(swing(phase - 0.3), -swing(phase - 0.2)),
        cape=Cape(lift=70 + 4 * bob, ripple=1.2, phase=phase),
        feet=(Foot(-2 + kick, 1 - bob, Boot.TOE), Foot(4 - kick, 1 - bob, Boot.TOE)),
        free_hand=(-7 + kick // 2, -10 - bob),
        sword_hand=(11, -12),
        sword=-63.4,
    )


def _float() -> Clip:
    poses = [_lolling(2 * phase) for phase in phases(24)]
    poses[7] = replace(poses[7], eyes=Eyes.SHUT)
    for frame in range(15, 22):
        poses[frame] = replace(poses[frame], helmet=RAISED, eyes=Eyes.HAPPY)
    return Clip([draw(pose) for pose in poses], 7)


def _paddle(frame: int) -> Canvas:
    """One arm whirls like a paddle wheel, and the other keeps the sword dry."""
    phase = frame / 8
    pose = KnightPose(
        hips=(1, (0, 1, 0, -1)[frame % 4]),
        lean=3,
        twist=round(1.5 * swing(phase)),
        plume=(-2.2, swing(2 * phase)),
        cape=Cape(lift=84, ripple=1.8, phase=2 * phase),
        feet=(STRIDE[frame * 2 % 8], STRIDE[(frame * 2 + 4) % 8]),
        free_hand=(round(6 * swing(phase)) - 1, -10 - round(4 * swing(phase + 0.25))),
        sword_hand=(12, -13),
        sword=-45,
    )
    return draw(pose)


def _arrow(phase: float) -> KnightPose:
    """As thin as he can be, behind the point of his sword."""
    kick = round(1.4 * swing(phase))
    return KnightPose(
        hips=(0, -2),
        helmet=RAISED,
        eyes=Eyes.KEEN,
        plume=(-3 - swing(phase), 3),
        cape=Cape(lift=14, ripple=2, phase=phase),
        feet=(Foot(-1 + kick, -1, Boot.KICK), Foot(2 - kick, -1, Boot.KICK)),
        free_hand=(-5, -6),
        sword_hand=(9, -22),
        sword=-90,
    )


def _darting(quarters: int) -> Clip:
    """The arrow, turned clockwise from straight up."""
    x, y = _MIDDLE

    def turned(phase: float) -> Canvas:
        square = draw(_arrow(phase)).cropped(x - 32, y - 32, 65, 65)
        canvas = blank()
        canvas.centre(Canvas.of(np.rot90(square.pixels, -quarters)), x, y)
        return canvas

    return Clip(looped(turned, 4), 3)


def _pop(frame: int) -> Canvas:
    """He corkscrews, in a ribbon of water."""
    phase = frame / 6
    helmet = (RAISED, LEVEL, FACING, FACING, LEVEL, RAISED)[frame]
    body = draw(replace(_arrow(phase), helmet=helmet, eyes=Eyes.HAPPY))
    behind, before = blank(), blank()
    for step in range(90):
        turn = step / 45 + phase
        x, y = at(round((13 - step / 11) * swing(turn)), round(-19 + step / 3))
        near = swing(turn + 0.25) > 0
        layer = before if near else behind
        layer[layer.rect(x, y + 1, 2, 1) & ~layer.painted] = WATER[2] if near else WATER[1]
        layer[layer.rect(x, y, 2, 1)] = WHITE if near else WATER[2]
    behind.put(body)
    behind.put(before)
    return behind


def clips() -> dict[str, Clip]:
    return {
        "float": _float(),
        "paddle": Clip([_paddle(frame) for frame in range(8)], 4),
        "surge": _darting(0),
        "dart": _darting(1),
        "plunge": _darting(2),
        "pop": Clip([_pop(frame) for frame in range(6)], 2),
    }
