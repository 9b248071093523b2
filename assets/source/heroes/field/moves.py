"""The clips of a small hero."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from assets.source.kit.canvas import Canvas
from assets.source.kit.liquids import sparkle
from assets.source.kit.motion import Burst, blow_bubbles
from assets.source.kit.output import Clip
from assets.source.kit.palette import Pixels
from assets.source.knight import movement, sliding, zipping
from assets.source.knight.cape import Cape
from assets.source.knight.head import FACING, LOWERED, RAISED, Eyes
from assets.source.knight.movement import (
    BRACED_FEET,
    FALLING_FEET,
    LUNGING_FEET,
    STRIDE,
    TUCKED_FEET,
)
from assets.source.knight.rig import Boot, Foot, KnightPose, at, blank
from assets.source.knight.sliding import Sprawl
from assets.source.knight.sword import Arc, draw_arc

_Feet = tuple[Foot, Foot]

_KEEN = KnightPose(hips=(0, 1), eyes=Eyes.KEEN, feet=BRACED_FEET)
_BACK = replace(_KEEN, lean=-2, helmet=RAISED, plume=(1, 0), sword_hand=(-9, -17), sword=-135)
_OUT = replace(_KEEN, hips=(3, 1), lean=3, plume=(-2, -1), free_hand=(-6, -11), sword=0)
_SLASH = (
    (1, replace(_BACK, lean=-1, sword_hand=(12, -16), sword=-90), None),
    (2, _BACK, None),
    (2, replace(_OUT, sword_hand=(14, -14), sword=-26.6), Arc(-125, 60, 0.46)),
    (2, replace(_OUT, hips=(3, 2), sword_hand=(13, -11)), Arc(-100, 90, 0.36)),
    (3, replace(_OUT, hips=(3, 2), helmet=LOWERED, sword_hand=(12, -10)), Arc(-75, 98, 0.2)),
    (3, replace(_OUT, lean=2, plume=(1, 0), sword=-26.6), Arc(-30, 95, 0.08, spent=True)),
    (3, replace(_KEEN, hips=(1, 1), lean=1, sword=-63.4), None),
)
_DIVE = replace(
    _KEEN,
    hips=(0, -1),
    lean=1,
    helmet=LOWERED,
    plume=(-1, -3),
    feet=(Foot(-6, 5, Boot.KICK), Foot(-2, 3, Boot.KICK)),
    free_hand=(-7, -14),
    sword_hand=(4, -4),
    sword=90,
    sword_in_front=True,
)
_SLASH_DOWN = (
    (1, replace(_DIVE, sword_hand=(10, -10), sword=0), None),
    (2, replace(_DIVE, sword_hand=(7, -6), sword=63.4), Arc(-15, 150, 0.5)),
    (3, _DIVE, Arc(-10, 195, 0.46)),
    (3, _DIVE, Arc(15, 198, 0.32)),
    (3, replace(_DIVE, sword_hand=(4, -5)), Arc(35, 198, 0.18)),
    (2, replace(_DIVE, sword_hand=(8, -7), sword=45), Arc(60, 190, 0.09, spent=True)),
    (2, replace(movement.floating(0), sword=-26.6), None),
)
_BUBBLES = Burst(count=3, reach=15, size=2.6, fan=(-130, 10), sink=-4, seed=6)


@dataclass(frozen=True)
class SmallHero:
    draw: Callable[[KnightPose], Canvas]
    draw_low: Callable[[Sprawl], Canvas]
    stance: Callable[[KnightPose], KnightPose]  # his own way of standing
    gait: Callable[[KnightPose], KnightPose]  # and of running
    trail: Pixels  # recolours the arc of a blow

    def clips(self) -> dict[str, Clip]:
        airborne = {"rise": movement.rising, "apex": movement.floating, "fall": movement.falling}
        strides = [(STRIDE[step % 8], STRIDE[(step + 4) % 8]) for step in range(2, 9)]
        return {
            "idle": self._idle(),
            "run": Clip([self.draw(self.gait(movement.running(frame))) for frame in range(8)], 4),
            **{
                name: Clip([self.draw(pose(phase)) for phase in (0, 0.4)], 4)
                for name, pose in airborne.items()
            },
            "land": self._land(),
            "slash": self._slash([BRACED_FEET] * 2 + [LUNGING_FEET] * 4 + [BRACED_FEET], 0),
            "slash_run": self._slash(strides, 1),
            "slash_air": self._slash([TUCKED_FEET] * len(_SLASH), 2),
            "slash_down": self._slash_down(),
            "hurt": self._hurt(),
            "cheer": self._cheer(),
            "zip": zipping.hanging(self.draw),
            **sliding.clips(self.draw, self.draw_low),
        }

    def _idle(self) -> Clip:
        poses = [self.stance(movement.standing(frame)) for frame in range(24)]
        poses[12] = replace(poses[12], eyes=Eyes.SHUT)
        return Clip([self.draw(pose) for pose in poses], 8)

    def _land(self) -> Clip:
        low = KnightPose(
            hips=(0, 2), lean=1, nod=(0, 1), eyes=Eyes.SHUT, feet=BRACED_FEET, sword=-45
        )
        rising = replace(low, hips=(0, 1), nod=(0, 0), eyes=Eyes.OPEN, sword=-63.4)
        return Clip([self.draw(low), self.draw(rising)], 3, loop=False)

    def _blow(self, pose: KnightPose, frame: int, trail: Canvas) -> Canvas:
        canvas = trail.recoloured(self.trail)
        lift = 40 if frame < 2 else 125 - 10 * frame
        canvas.put(self.draw(replace(pose, cape=Cape(lift, phase=frame / 4))))
        return canvas

    def _slash(self, footwork: Sequence[_Feet], rise: int) -> Clip:
        frames = []
        for frame, ((_, pose, arc), feet) in enumerate(zip(_SLASH, footwork, strict=True)):
            trail = blank()
            if frame > 3:
                blow_bubbles(trail, _BUBBLES, at(24, -21), frame / 8)
            if arc:
                draw_arc(trail, at(8, -19), (29, 19.5), arc)
            hips = (pose.hips[0], pose.hips[1] - rise)
            frames.append(self._blow(replace(pose, hips=hips, feet=feet), frame, trail))
        return Clip(frames, [ticks for ticks, _, _ in _SLASH], loop=False)

    def _slash_down(self) -> Clip:
        frames = []
        for frame, (_, pose, arc) in enumerate(_SLASH_DOWN):
            trail = blank()
            if arc:
                draw_arc(trail, at(0, -2), (17, 24), arc)
            frames.append(self._blow(pose, frame, trail))
        return Clip(frames, [ticks for ticks, _, _ in _SLASH_DOWN], loop=False)

    def _hurt(self) -> Clip:
        kicking = (Foot(1, 1, Boot.HEEL), Foot(6, 3, Boot.HEEL))
        jolt = KnightPose((-1, -1), -2, eyes=Eyes.WIDE, plume=(1, -5), feet=kicking, sword=-45)
        jolt = replace(jolt, free_hand=(-8, -13), sword_hand=(10, -13))
        poses = (
            jolt,
            replace(jolt, eyes=Eyes.WINCE, plume=(0, -7), cape=Cape(70, phase=0.3)),
            replace(jolt, lean=-1, eyes=Eyes.WINCE, plume=(-1, -3), cape=Cape(90, phase=0.6)),
            KnightPose(helmet=LOWERED, eyes=Eyes.HALF, feet=FALLING_FEET, sword=-63.4),
        )
        return Clip([self.draw(pose) for pose in poses], (3, 6, 5, 4), loop=False)

    def _cheer(self) -> Clip:
        """A hop on each foot in turn."""
        frames = []
        for frame, height in enumerate((-1, 2, 4, 2) * 2):
            lift = max(height, 0)
            feet = (Foot(-3, lift), Foot(6, lift + 2, Boot.HEEL))
            if frame > 3:
                feet = (Foot(-5, lift + 2, Boot.KICK), Foot(3, lift))
            pose = KnightPose(
                (0, -height), frame // 4 * 2 - 1, helmet=FACING, eyes=Eyes.HAPPY, feet=feet
            )
            pose = replace(pose, plume=(0, -lift), cape=Cape(70, phase=frame / 4))
            canvas = self.draw(replace(pose, free_hand=(-8, -13), sword_hand=(14, -12 - lift // 2)))
            if height == 4:
                sparkle(canvas, *at(18 - frame // 4 * 32, -36), 3)
            frames.append(canvas)
        return Clip(frames, 6)
