"""The poses of a hero on his belly, which all three share. Each must fit under 16 px."""

import math
from collections.abc import Callable
from dataclasses import dataclass, replace

from assets.source.kit.canvas import Canvas
from assets.source.kit.masks import Mask, Points
from assets.source.kit.motion import phases, swing
from assets.source.kit.output import Clip
from assets.source.kit.palette import CLEAR, PEARL, WATER, WHITE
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
    hand: Spot | None = (13, -3)  # None leaves room for the gun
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
    return Sprawl(ankles=((-20, -3 - max(kick, 0)), (-19, -5 + kick)), phase=phase, wake=0.8)


def _gliding(phase: float) -> Sprawl:
    """He kicks his heels for joy, and the cloth flaps twice to each kick."""
    kick = round(2 * swing(phase))
    return Sprawl(
        chin=(3, -1),
        ankles=((-19 + kick // 2, -5 - kick), (-18 - kick // 2, -6 + kick)),
        hand=(14, -4),
        helmet=RAISED,
        eyes=Eyes.HAPPY,
        phase=phase * 2,
        wake=1,
    )


def _leaping(phase: float) -> Sprawl:
    """Both legs beat together, as a salmon's tail does."""
    tail = round(2.4 * swing(phase))
    return Sprawl(
        chin=(4, -2),
        hips=(-11, -5 + round(swing(phase + 0.25))),
        ankles=((-20, -3 + tail), (-20, -5 + tail)),
        hand=(15, -6),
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
        hand=(7 + round(6 * reach), -2 - (swing(phase) < -0.5)),
        eyes=Eyes.OPEN,
        wind=0.15,
        phase=phase,
    )


def _lying(frame: int) -> Sprawl:
    """He idly swings a foot, and blinks once."""
    foot = ((-19, -3), (-18, -6), (-16, -9), (-18, -6))[frame % 4]
    eyes = Eyes.SHUT if frame == 9 else Eyes.OPEN
    return Sprawl(ankles=(foot, (-19, -3)), hand=(9, -2), eyes=eyes, wind=0, phase=frame / 4)


def aiming(phase: float) -> Sprawl:
    """His head is up and back, to see over the gun."""
    return replace(_skimming(phase), chin=(0, -2), hips=(-14, -4), helmet=RAISED, hand=None)


def lathered(canvas: Canvas, pose: Sprawl) -> Canvas:
    """A bow wave under his chin, and beads of lather that run back along his belly."""
    if pose.wake:
        foam = canvas.nothing()
        for bead in range(4):
            along = (bead + pose.phase % 1) / 4
            size = pose.wake * (1 + 1.6 * along)
            foam |= canvas.ellipse(*at(round(8 - 29 * along), -1), size + 1.4, size - 0.4)
        canvas[foam] = WHITE
        canvas[foam & (canvas.y == FEET[1] - 1) & (canvas.x % 5 < 3)] = PEARL[1]
        for drop in range(2):
            age = (pose.phase + drop / 2) % 1
            x, y = at(round(17 + drop * 2 - age * 4), -1 - round(age * 9 * pose.wake))
            canvas[canvas.rect(x, y - 1, 1 + (age < 0.5), 1 + (age < 0.5))] = (WHITE, WATER[3])[
                drop
            ]
    canvas[canvas.y >= FEET[1] + 3 * (pose.chin[1] < -1 and not pose.wake)] = CLEAR
    return canvas


_LUNGE = KnightPose(
    hips=(-1, 4),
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
_FLOP = Sprawl(chin=(5, -1), hips=(-9, -7), ankles=((-16, -10), (-14, -12)), hand=(15, -2))
_SMACK = Sprawl((5, 1), (-11, -4), ((-18, -8), (-16, -10)), (16, -2), eyes=Eyes.SHUT, wake=1.3)
_PUSH = Sprawl((3, -5), (-8, -6), ((-13, -3), (-11, -3)), (3, -2), eyes=Eyes.OPEN, wind=0.5)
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
