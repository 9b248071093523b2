"""A jointed figure in three-quarter view, facing right. Its near side is on the left."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from assets.source.kit.canvas import Canvas
from assets.source.kit.palette import PEARL, WHITE, Ramp
from assets.source.monsters.pen import Pen
from assets.source.queen.motion import Pose, joint, turn

FEET = (64, 104)
_CANVAS = (150, 108)
_HEAD_STEP = 6  # degrees; a head that turned by less would only shimmer
_MAX_DRAG = 4


@dataclass(frozen=True)
class Stance(Pose):
    """Hands are measured from their shoulders in arm's lengths, so a stance fits any build."""

    hip: complex = 0
    lean: float = 0
    nod: float = 0
    near_hand: complex = -0.3 + 0.8j
    far_hand: complex = 0.4 + 0.7j
    near_foot: complex = -7
    far_foot: complex = 7
    aim: float = -90  # where the weapon points, in degrees below level
    slide: float = 0  # how far the weapon is pushed out through the hand
    trail: float = 0  # degrees of smear behind a swing
    streak: float = 0  # pixels of speed lines behind a thrust
    hat: float = 0  # how far the hat has jumped off the head
    face: str = "calm"  # or "shout" or "hurt"


@dataclass(frozen=True)
class Build:
    leg: float
    torso: float
    arm: float
    shoulders: float
    hips: float
    neck: complex  # from the top of the torso to the middle of the head
    reach: float = 0  # from the hand to the tip of the weapon


class Limb(NamedTuple):
    root: complex
    middle: complex
    tip: complex


def _bent(root: complex, tip: complex, length: float, bend: float) -> Limb:
    return Limb(root, *joint(root, tip, length / 2, bend))


def _crown(build: Build, stance: Stance) -> complex:
    return stance.hip + (build.neck - 1j * build.torso) * turn(stance.lean)


class Figure:
    """A stance worked out into joints, with a pen for each part."""

    def __init__(
        self, floor: Pen, build: Build, stance: Stance, earlier: Stance, phase: float
    ) -> None:
        self.floor, self.canvas, self.stance, self.phase = floor, floor.canvas, stance, phase
        hip = stance.hip - 1j * (build.leg + 1)
        near, far = (
            hip + complex(side * build.shoulders, 3 - build.torso) * turn(stance.lean)
            for side in (-1, 0.8)
        )
        self.near_arm = _bent(near, near + stance.near_hand * build.arm, build.arm, 1)
        if stance.near_hand.real < -0.5 or stance.near_hand.imag < -0.3 > stance.near_hand.real:
            self.near_arm = _bent(near, self.near_arm.tip, build.arm, -1)
        self.far_arm = _bent(far, far + stance.far_hand * build.arm, build.arm, 1)
        self.near_leg = _bent(hip - build.hips, stance.near_foot - 3j, build.leg, -1)
        self.far_leg = _bent(hip + build.hips, stance.far_foot - 3j, build.leg, -1)
        self.body = floor.moved(hip, stance.lean)
        tilt = _HEAD_STEP * round(stance.nod / _HEAD_STEP)
        self.head = self.body.moved(build.neck - 1j * build.torso, tilt - stance.lean)
        self.hat = self.head.moved(stance.hat * (-0.3 - 1j), -3 * stance.hat)
        grip = self.near_arm.tip + stance.slide * turn(stance.aim)
        self.weapon = floor.moved(grip, stance.aim)
        self.weapon_tip = grip + build.reach * turn(stance.aim)
        # How far loose things (ears, hems, plumes) have been left behind.
        drag = _crown(build, earlier) - _crown(build, stance)
        self.drag = drag * min(1, _MAX_DRAG / (abs(drag) or 1))

    def limb(self, limb: Limb, radii: tuple[float, float, float], ramp: Ramp) -> None:
        upper = self.floor.limb((limb.root, radii[0]), (limb.middle, radii[1]))
        lower = self.floor.limb((limb.middle, radii[1]), (limb.tip, radii[2]))
        self.floor.slim(upper | lower, ramp)

    def hand(self, arm: Limb, radius: float, ramp: Ramp) -> None:
        self.floor.slim(self.floor.moved(arm.tip).ellipse(0, radius), ramp)

    def foot(self, leg: Limb, length: float, ramp: Ramp) -> Pen:
        """A foot that points its toe once it leaves the ground."""
        pen = self.floor.moved(leg.tip, min(50, max(0, -3 - leg.tip.imag) * 9))
        pen.slim(pen.polygon(-2 - 2j, 2 - 2j, length - 1 - 0.6j, length + 1j, -2 + 1j), ramp)
        return pen


@dataclass(frozen=True)
class Character:
    build: Build
    rest: Stance
    paint: Callable[[Figure], None]
    scale: float = 1

    def draw(self, stance: Stance, earlier: Stance, phase: float) -> Canvas:
        figure = self._figure(stance, earlier, phase)
        self.paint(figure)
        picture = Canvas(*_CANVAS)
        _smear(Pen(picture, figure.floor.origin, self.scale), figure)
        picture.put(figure.canvas.outline())
        return picture

    def portrait(self, centre: complex) -> Canvas:
        """The 20 px square round a point of the head."""
        x, y = self._figure(self.rest, self.rest, 0).head.at(centre)
        return self.draw(self.rest, self.rest, 0).cropped(round(x) - 10, round(y) - 10, 20, 20)

    def floor(self) -> Pen:
        """A pen between the feet, on an empty frame."""
        return Pen(Canvas(*_CANVAS), complex(*FEET), self.scale)

    def _figure(self, stance: Stance, earlier: Stance, phase: float) -> Figure:
        return Figure(self.floor(), self.build, stance, earlier, phase)


def _smear(pen: Pen, figure: Figure) -> None:
    """The air that the weapon has just cut."""
    stance, pivot, tip = figure.stance, figure.near_arm.root, figure.weapon_tip
    if stance.trail:
        shares = [step / 12 for step in range(13)]
        rim = [(tip - pivot) * turn(-stance.trail * share) for share in shares]
        for depth, colour in ((0.42, PEARL[1]), (0.24, WHITE)):
            inner = [
                ray * (1 - depth * (1 - share)) for ray, share in zip(rim, shares, strict=True)
            ]
            pen.canvas[pen.polygon(*(pivot + ray for ray in rim + inner[::-1]))] = colour
    if stance.streak:
        along = turn(stance.aim)
        for side, lag in ((-9, 10), (-6, 2), (6, 4), (9, 14)):
            start = tip + complex(-lag, side) * along
            pen.canvas[pen.line(start, start - stance.streak * along)] = WHITE
