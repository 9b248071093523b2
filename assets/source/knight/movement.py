"""Standing, running and jumping."""

import math
from dataclasses import replace

from assets.source.kit.output import Clip
from assets.source.knight.cape import Cape
from assets.source.knight.head import FACING, LEVEL, LOWERED, RAISED, Eyes
from assets.source.knight.rig import Boot, Foot, KnightPose, draw

# One foot through a stride, from its footfall. The other is half a stride behind.
STRIDE = (
    Foot(6, 0, Boot.HEEL),
    Foot(2),
    Foot(-3, 1, Boot.TOE),
    Foot(-6, 2, Boot.TOE),
    Foot(-7, 4, Boot.KICK),
    Foot(-4, 3, Boot.KICK),
    Foot(3, 3, Boot.TOE),
    Foot(7, 3, Boot.HEEL),
)
RISING_FEET = (Foot(-3, 0, Boot.TOE), Foot(5, 3, Boot.TOE))
TUCKED_FEET = (Foot(-4, 3, Boot.KICK), Foot(4, 3, Boot.TOE))
FALLING_FEET = (Foot(-4, 2, Boot.TOE), Foot(4, 0, Boot.TOE))
BRACED_FEET = (Foot(-5), Foot(5))
LUNGING_FEET = (Foot(-4, 1, Boot.TOE), Foot(8))


def standing(frame: int) -> KnightPose:
    """One breath takes eight frames. The head, sword and plume each trail the chest."""

    def sunk(delay: int) -> int:
        return int((frame - delay) % 8 in (3, 4, 5, 6))

    return KnightPose(
        hips=(0, sunk(0)),
        nod=(0, sunk(1) - sunk(0)),
        plume=(-0.7 * sunk(3), sunk(2) - sunk(1)),
        cape=Cape(lift=34 + 3 * math.sin(frame / 8 * math.tau), ripple=0.8, phase=frame / 8),
        sword_hand=(12, -8 + sunk(2) - sunk(0)),
    )


def running(frame: int) -> KnightPose:
    step = frame % 4
    swing = -math.cos(frame / 8 * math.tau)  # the near arm goes back as the near leg lands
    return KnightPose(
        hips=(1, (0, 1, -1, -2)[step]),
        lean=2,
        twist=round(swing * 1.6),
        nod=(0, (-1, 0, 1, 0)[step]),
        helmet=LOWERED if step == 1 else LEVEL,
        plume=(-1.4, (-1, -1.4, 0.6, 1.2)[step]),
        cape=Cape(lift=(86, 92, 88, 82)[step], ripple=2, phase=step / 4),
        feet=(STRIDE[frame], STRIDE[(frame + 4) % 8]),
        free_hand=(round(swing * 4) - 1, -8 - round(abs(swing))),
        sword_hand=(11 - round(swing * 1.4), -9 + round(swing)),
        sword=(-63.4, -63.4, -45, -26.6, -26.6, -26.6, -45, -45)[frame],
    )


def rising(phase: float) -> KnightPose:
    return KnightPose(
        hips=(0, -1),
        helmet=RAISED,
        twist=-1,
        plume=(-phase * 2, 1.6),
        cape=Cape(lift=24, ripple=1.6, phase=phase),
        feet=RISING_FEET,
        free_hand=(-6, -7),
        sword_hand=(11, -12),
        sword=-63.4,
    )


def floating(phase: float) -> KnightPose:
    return KnightPose(
        hips=(0, -1),
        lean=1,
        plume=(-1, -phase * 3),
        cape=Cape(lift=76, ripple=1.8, phase=phase),
        feet=TUCKED_FEET,
        free_hand=(-6, -9),
        sword_hand=(11, -11),
        sword=-45,
    )


def falling(phase: float) -> KnightPose:
    return KnightPose(
        hips=(0, -1),
        helmet=LOWERED,
        nod=(0, -1),
        plume=(1 - phase * 4, -2.4),
        cape=Cape(lift=120, ripple=2.2, phase=phase),
        feet=FALLING_FEET,
        free_hand=(-7, -16),
        sword_hand=(12, -13),
        sword=-45,
    )


def _idle() -> Clip:
    """Four breaths, with a blink in the second and a glance at the player in the last."""
    poses = [standing(frame) for frame in range(32)]
    for frame in (12, 23):
        poses[frame] = replace(poses[frame], eyes=Eyes.SHUT)
    for frame in range(24, 31):
        poses[frame] = replace(poses[frame], helmet=FACING, twist=-1)
    poses[31] = replace(poses[31], eyes=Eyes.HALF)
    return Clip([draw(pose) for pose in poses], 8)


def _land() -> Clip:
    squat = KnightPose(
        hips=(0, 2),
        lean=1,
        nod=(0, 1),
        helmet=LOWERED,
        eyes=Eyes.HALF,
        plume=(-1, 2),
        cape=Cape(lift=80, ripple=2),
        feet=BRACED_FEET,
        free_hand=(-7, -9),
        sword_hand=(12, -9),
        sword=-26.6,
    )
    recover = replace(standing(4), feet=BRACED_FEET, cape=Cape(lift=52), sword=-63.4, plume=(0, 1))
    return Clip([draw(squat), draw(recover)], 3, loop=False)


def clips() -> dict[str, Clip]:
    airborne = {"rise": rising, "apex": floating, "fall": falling}
    return {
        "idle": _idle(),
        "run": Clip([draw(running(frame)) for frame in range(8)], 4),
        **{name: Clip([draw(pose(0)), draw(pose(0.3))], 4) for name, pose in airborne.items()},
        "land": _land(),
    }
