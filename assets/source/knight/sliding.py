"""The poses of a hero on his belly, which all three share. Each must fit under 16 px."""

import math
from collections.abc import Callable
from dataclasses import dataclass, replace

from assets.source.kit.canvas import Canvas
from assets.source.kit.masks import Mask, Points
from assets.source.kit.motion import phases, swing
from assets.source.kit.output import Clip
from assets.source.kit.palette import CLEAR, WATER, WHITE
from assets.source.kit.posing import Pose
from assets.source.knight import movement
from assets.source.knight.cape import Cape
from assets.source.knight.head import LEVEL, LOWERED, RAISED, Eyes, Helmet
from assets.source.knight.movement import BRACED_FEET
from assets.source.knight.rig import FEET, Boot, Foot, KnightPose, Spot, at


@dataclass(frozen=True)
class Sprawl(Pose):
    """Positions are in pixels from the point on the floor under his middle."""

    chin: Spot = (3, 0)  # the bottom centre of his head
    hips: Spot = (-12, -4)
    ankles: tuple[Spot, Spot] = ((-19, -3), (-18, -6))  # near, far
    hand: Spot = (13, -3)
    helmet: Helmet = LEVEL
    eyes: Eyes = Eyes.KEEN
    wind: float = 1  # 0 lets cloth lie on his back, and 1 streams it out
    phase: float = 0
    wake: float = 0  # the size of the lather that he ploughs up, from 0 to 1

    @property
    def shoulder(self) -> Spot:
        return self.chin[0] - 7, self.chin[1] - 5

    def streamer(self, root: Spot, length: float, droop: float) -> list[tuple[float, float]]:
        """Canvas points down a cloth that flaps in the wind, and sinks by `droop` without it."""
        x, y = at(*root)
        return [
            (
                x - along * length * (0.8 + 0.2 * self.wind),
                y
                + droop * (1 - self.wind) * along**0.6
                + swing(along * 1.1 - self.phase) * along * (0.4 + 1.4 * self.wind),
            )
            for along in (step / 6 for step in range(7))
        ]


def tapered(canvas: Canvas, points: Points, start: float, end: float) -> Mask:
    """A stroke through the points, from one radius to another."""
    last = len(points) - 1
    return canvas.limb(
        [(x, y, start + (end - start) * index / last) for index, (x, y) in enumerate(points)]
    )


def _skimming(phase: float) -> Sprawl:
    kick = round(swing(phase))
    return Sprawl(ankles=((-21, -4 - max(kick, 0)), (-22, -5 + kick)), phase=phase, wake=0.8)


def _gliding(phase: float) -> Sprawl:
    """He kicks his heels for joy, and the cloth flaps twice to each kick."""
    kick = round(2 * swing(phase))
    return Sprawl(
        chin=(3, -1),
        ankles=((-21 + kick // 2, -5 - kick), (-22 - kick // 2, -6 + kick)),
        hand=(13, -4),
        helmet=RAISED,
        eyes=Eyes.HAPPY,
        phase=phase * 2,
        wake=1,
    )


def _leaping(phase: float) -> Sprawl:
    """Both legs beat together, as a salmon's tail does."""
    tail = round(2.4 * swing(phase))
    return Sprawl(
        chin=(4, -1),
        hips=(-11, -6 + round(swing(phase + 0.25))),
        ankles=((-20, -4 + tail), (-21, -6 + tail)),
        hand=(14, -6),
        helmet=RAISED,
        eyes=Eyes.OPEN,
        phase=phase,
    )


def _crawling(phase: float) -> Sprawl:
    """He reaches, then hauls himself up to his hand with his rump in the air."""
    reach, hump = math.cos(phase * math.tau), max(0, -math.cos(phase * math.tau))
    step = round(2 * swing(phase))
    return Sprawl(
        chin=(3 + round(swing(phase)), -round(hump * 0.8)),
        hips=(-12 + round(hump * 2), -4 - round(hump * 2)),
        ankles=((-17 + step, -3), (-17 - step, -4)),
        hand=(11 + round(4 * reach), -3 - (swing(phase) < -0.5)),
        eyes=Eyes.OPEN,
        wind=0.15,
        phase=phase,
    )


def _lying(frame: int) -> Sprawl:
    """He idly swings a foot, and blinks once."""
    foot = ((-19, -3), (-18, -6), (-16, -9), (-18, -6))[frame % 4]
    eyes = Eyes.SHUT if frame == 9 else Eyes.OPEN
    return Sprawl(ankles=(foot, (-19, -3)), hand=(12, -3), eyes=eyes, wind=0, phase=frame / 4)


def lathered(canvas: Canvas, pose: Sprawl) -> Canvas:
    """A film of water under him, and lather that rolls back along it and swells at his heels."""
    if not pose.wake:
        return canvas
    film = canvas.rect(*at(-24, -1), 36, 1)
    canvas[film] = WATER[2]
    canvas[film & ((canvas.x + round(pose.phase * 12)) % 12 < 7)] = WATER[3]
    for bead in range(4):
        along = (bead + pose.phase % 1) / 4
        size = pose.wake * (0.6 + 2.8 * math.sin(along**3 * 2.6))
        ball = canvas.ellipse(*at(round(8 - 41 * along), -1), size + 0.8, size)
        canvas.bevel(ball, WATER[3], WHITE, WATER[2])
    canvas[canvas.y >= FEET[1]] = CLEAR
    return canvas


_LUNGE = KnightPose(
    hips=(-1, 3),
    lean=5,
    nod=(1, 2),
    helmet=LOWERED,
    eyes=Eyes.KEEN,
    plume=(-3, 2),
    cape=Cape(lift=104, ripple=2),
    feet=(Foot(-9, 1, Boot.KICK), Foot(-4, 0, Boot.TOE)),
    free_hand=(8, -8),
    sword_hand=(10, -9),
    sword=0,
)
_FLOP = Sprawl(chin=(5, -1), hips=(-9, -7), ankles=((-16, -10), (-14, -12)), hand=(15, -3))
_SMACK = Sprawl((5, 1), (-11, -4), ((-20, -6), (-20, -8)), (16, -3), eyes=Eyes.SHUT, wake=1.3)
_PUSH = Sprawl((3, -5), (-8, -6), ((-13, -3), (-11, -3)), (5, -3), eyes=Eyes.OPEN, wind=0.5)
_SQUAT = replace(
    _LUNGE, hips=(0, 3), lean=2, nod=(0, 1), eyes=Eyes.OPEN, feet=BRACED_FEET, sword=-26.6
)


def clips(
    upright: Callable[[KnightPose], Canvas], low: Callable[[Sprawl], Canvas]
) -> dict[str, Clip]:
    """A hero's clips, from his two ways of being drawn."""

    def loop(pose_at: Callable[[float], Sprawl], count: int) -> list[Canvas]:
        return [lathered(low(pose_at(phase)), pose_at(phase)) for phase in phases(count)]

    dive = [upright(_LUNGE), low(_FLOP), lathered(low(_SMACK), _SMACK)]
    risen = replace(movement.standing(4), plume=(1, -2), cape=Cape(lift=60), sword=-63.4)
    return {
        "slide": Clip(dive + loop(_skimming, 4) * 3, (1, 2, *[2] * 13), loop=False),
        "glide": Clip(loop(_gliding, 8), 2),
        "slide_air": Clip(loop(_leaping, 6), 3),
        "crawl": Clip(loop(_crawling, 6), 4),
        "prone": Clip([low(_lying(frame)) for frame in range(12)], 10),
        "get_up": Clip([low(_PUSH), upright(_SQUAT), upright(risen)], 2, loop=False),
    }
