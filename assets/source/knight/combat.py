"""Slashing, and the bodies that carry the gun."""

from collections.abc import Sequence
from dataclasses import replace

from assets.source.kit.canvas import Canvas
from assets.source.kit.motion import WET, Burst, blow_bubbles, fling, phases
from assets.source.kit.output import Clip
from assets.source.knight import movement
from assets.source.knight.cape import Cape
from assets.source.knight.head import FACING, LEVEL, LOWERED, RAISED, Eyes
from assets.source.knight.movement import (
    BRACED_FEET,
    LUNGING_FEET,
    RISING_FEET,
    STRIDE,
    TUCKED_FEET,
)
from assets.source.knight.rig import Boot, Foot, KnightPose, at, blank, draw
from assets.source.knight.sword import Arc, draw_arc

_COIL = KnightPose(
    hips=(-1, 1),
    lean=-2,
    twist=2,
    helmet=RAISED,
    eyes=Eyes.KEEN,
    plume=(1.5, 0),
    cape=Cape(lift=24),
    free_hand=(4, -10),
    sword_hand=(-7, -24),
    sword=-153.4,
    blade=13,
)
_CUT = KnightPose(
    hips=(3, 1),
    lean=2,
    twist=-2,
    eyes=Eyes.KEEN,
    plume=(-2.4, 0),
    cape=Cape(lift=84, ripple=2),
    free_hand=(-7, -10),
    sword_hand=(14, -12),
    sword=0,
    blade=14,
)
_FOLLOW = replace(
    _CUT,
    hips=(3, 2),
    lean=3,
    helmet=LOWERED,
    plume=(-1, -2),
    cape=Cape(lift=112, ripple=2.4, phase=0.3),
    free_hand=(-7, -12),
    sword_hand=(13, -10),
    sword=26.6,
    blade=12,
)
_SWING = (
    replace(_COIL, hips=(0, 1), lean=-1, helmet=LEVEL, sword_hand=(6, -22), sword=-90),
    _COIL,
    _CUT,
    _FOLLOW,
    replace(_FOLLOW, plume=(1.5, -1), cape=Cape(lift=98, ripple=2.4, phase=0.6)),
    replace(_FOLLOW, hips=(2, 1), lean=2, helmet=LEVEL, plume=(1, 1), cape=Cape(68, 2, 0.9)),
    KnightPose(
        hips=(1, 1), lean=1, cape=Cape(lift=46, ripple=1.4), free_hand=(-5, -8), sword=-26.6
    ),
)
_SWING_TICKS = (1, 2, 2, 2, 3, 3, 3)
_SWING_ARCS = (
    None,
    None,
    Arc(-130, 72, 0.5),
    Arc(-105, 92, 0.4),
    Arc(-80, 98, 0.22),
    Arc(-35, 95, 0.08, spent=True),
    None,
)
_SPRAY = Burst(count=6, reach=20, size=1.5, fan=(-90, 50), sink=4, seed=4)
_BUBBLES = Burst(count=3, reach=20, size=3.2, fan=(-120, 20), sink=-5, seed=2)

_Feet = tuple[Foot, Foot]
_LEAP = (Foot(-5, 3, Boot.KICK), Foot(8, 2, Boot.HEEL))


def _slash(footwork: Sequence[_Feet], rise: int = 0) -> Clip:
    """`rise` lifts him out of his lunge: he is moving, so the wind stays in his cape."""
    frames = []
    for frame, (pose, arc, feet) in enumerate(zip(_SWING, _SWING_ARCS, footwork, strict=True)):
        water = blank()
        if frame > 2:
            fling(water, _SPRAY, at(22, -19), frame / 7, WET)
            blow_bubbles(water, _BUBBLES, at(22, -22), frame / 7)
        if arc:
            draw_arc(water, at(8, -19), (29, 19.5), arc)
        hips = (pose.hips[0], pose.hips[1] - rise)
        cape = replace(pose.cape, lift=max(pose.cape.lift, 72), ripple=2) if rise else pose.cape
        frames.append(draw(replace(pose, feet=feet, hips=hips, cape=cape), water))
    return Clip(frames, _SWING_TICKS, loop=False)


def _slash_down() -> Clip:
    stab = KnightPose(
        hips=(0, -1),
        lean=2,
        nod=(0, 1),
        helmet=LOWERED,
        eyes=Eyes.KEEN,
        plume=(0, -2.5),
        feet=(Foot(-6, 5, Boot.KICK), Foot(6, 4, Boot.HEEL)),
        free_hand=(-8, -13),
        sword_hand=(2, -3),
        sword=90,
        blade=14,
        sword_in_front=True,
    )
    beats = (
        (replace(stab, helmet=FACING, lean=0, sword_hand=(11, -11), sword=26.6, blade=11), None),
        (replace(stab, sword_hand=(4, -4), sword=63.4), Arc(-15, 150, 0.55)),
        (stab, Arc(-10, 195, 0.5)),
        (stab, Arc(15, 198, 0.36)),
        (replace(stab, sword_hand=(2, -4)), Arc(35, 198, 0.2)),
        (replace(stab, sword_hand=(6, -6), sword=63.4, blade=11), Arc(60, 190, 0.09, spent=True)),
        (replace(movement.floating(0), sword=0, sword_hand=(10, -9)), None),
    )
    frames = []
    for frame, (pose, arc) in enumerate(beats):
        water = blank()
        if frame > 2:
            blow_bubbles(water, replace(_BUBBLES, fan=(0, 180)), at(0, 8), frame / 7)
        if arc:
            draw_arc(water, at(0, -2), (17, 24), arc)
        cape = Cape((90, 120, 135, 135, 130, 115, 95)[frame], 2.2, frame / 3)
        frames.append(draw(replace(pose, cape=cape), water))
    return Clip(frames, (1, 2, 3, 3, 3, 2, 2), loop=False)


def _armed(pose: KnightPose) -> Canvas:
    """The pose without sword or near arm, squared up so that the gun's pivot is on a shoulder."""
    return draw(replace(pose, free_hand=None, sword=None, sword_hand=(4, -9), eyes=Eyes.KEEN))


def _recoil(pose: KnightPose) -> Clip:
    """Three frames that rock with the gun's kick, spurt and settle."""
    frames = []
    for kick, phase in zip((1, 1, 0), phases(3), strict=True):
        nod = (pose.nod[0] - kick, pose.nod[1])
        plume = (pose.plume[0] + 1 - 3 * phase, pose.plume[1])
        frames.append(
            _armed(replace(pose, nod=nod, plume=plume, cape=replace(pose.cape, phase=phase)))
        )
    return Clip(frames, 2)


def _shoot_run() -> Clip:
    strides = [movement.running(frame) for frame in range(8)]
    steady = [
        replace(pose, hips=(0, -(pose.hips[1] < 0)), lean=1, nod=(0, 0), helmet=LEVEL, twist=1)
        for pose in strides
    ]
    return Clip([_armed(pose) for pose in steady], 4)


def clips() -> dict[str, Clip]:
    strides = [(STRIDE[step], STRIDE[(step + 4) % 8]) for step in (2, 3, 4, 5, 6, 7, 0)]
    braced = KnightPose(twist=1, plume=(-1, 0), feet=BRACED_FEET, cape=Cape(lift=52, ripple=1.3))
    airborne = replace(braced, feet=RISING_FEET, cape=Cape(lift=84, ripple=1.8))
    hovering = replace(
        braced,
        helmet=LOWERED,
        plume=(0, -2),
        feet=(Foot(-6, 4, Boot.KICK), Foot(6, 3, Boot.HEEL)),
        cape=Cape(lift=108, ripple=2),
    )
    return {
        "slash": _slash([BRACED_FEET] * 2 + [LUNGING_FEET] * 4 + [BRACED_FEET]),
        "slash_air": _slash([TUCKED_FEET] * 2 + [_LEAP] * 3 + [TUCKED_FEET] * 2, rise=2),
        "slash_run": _slash(strides, rise=1),
        "slash_down": _slash_down(),
        "shoot": _recoil(braced),
        "shoot_run": _shoot_run(),
        "shoot_air": _recoil(airborne),
        "hover": _recoil(hovering),
    }
