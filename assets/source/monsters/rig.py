"""A jointed figure in three-quarter view, facing right. Its near side is on the left."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple, Self

from assets.source.kit.canvas import Canvas
from assets.source.kit.motion import ages
from assets.source.kit.palette import CLEAR, PEARL, WHITE, Ramp
from assets.source.kit.posing import Pose, joint, turn
from assets.source.monsters.pen import Pen

FEET = (74, 112)
_CANVAS = (172, 112)
_HEAD_STEP = 6  # degrees; a head that turned by less would only shimmer
_MAX_DRAG = 4
_ANKLE = 3
_STRETCH = 1.25  # how far a limb may lengthen to keep a foot planted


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
    cuts: int = 1  # smears that a swing leaves: one for a blade, more for claws


class Limb(NamedTuple):
    root: complex
    middle: complex
    tip: complex


def _bent(root: complex, tip: complex, length: float, bend: float) -> Limb:
    stretched = min(max(length, abs(tip - root)), length * _STRETCH)
    return Limb(root, *joint(root, tip, stretched / 2, bend))


def _arm(build: Build, stance: Stance, hip: complex, side: float, hand: complex) -> Limb:
    """The shoulders twist as the near hand comes forward. Elbows hang down."""
    twist = max(0, stance.near_hand.real)
    offset = complex(side * build.shoulders * (1 - twist), 3 + 2 * twist - build.torso)
    shoulder = hip + offset * turn(stance.lean)
    return _bent(shoulder, shoulder + hand * build.arm, build.arm, -1 if hand.real < -0.5 else 1)


def _crown(build: Build, stance: Stance) -> complex:
    return stance.hip + (build.neck - 1j * build.torso) * turn(stance.lean)


class Figure:
    """A stance worked out into joints, with a pen for each part."""

    def __init__(
        self, floor: Pen, build: Build, stance: Stance, earlier: Stance, phase: float
    ) -> None:
        self.floor, self.canvas, self.stance, self.phase = floor, floor.canvas, stance, phase
        hip = stance.hip - 1j * (build.leg + _ANKLE)
        self.near_arm = _arm(build, stance, hip, -1, stance.near_hand)
        self.far_arm = _arm(build, stance, hip, 0.8, stance.far_hand)
        self.near_leg = _bent(hip - build.hips, stance.near_foot - _ANKLE * 1j, build.leg, -1)
        self.far_leg = _bent(hip + build.hips, stance.far_foot - _ANKLE * 1j, build.leg, -1)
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

    def top(self, head: Callable[[Self], None], near_arm: Callable[[Self], None]) -> None:
        """Paint the last two parts. A raised arm goes behind the head, to leave the face clear."""
        raised = self.stance.near_hand.imag < 0.1
        for paint in (near_arm, head) if raised else (head, near_arm):
            paint(self)

    def limb(self, limb: Limb, radii: tuple[float, float, float], ramp: Ramp) -> None:
        upper = self.floor.limb((limb.root, radii[0]), (limb.middle, radii[1]))
        lower = self.floor.limb((limb.middle, radii[1]), (limb.tip, radii[2]))
        self.floor.slim(upper | lower, ramp)

    def hand(self, arm: Limb, radius: float, ramp: Ramp) -> None:
        self.floor.slim(self.floor.moved(arm.tip).ellipse(0, radius), ramp)

    def foot(self, leg: Limb, length: float, ramp: Ramp) -> Pen:
        """A foot that points its toe once it leaves the ground."""
        pen = self.floor.moved(leg.tip, min(50, max(0, -_ANKLE - leg.tip.imag) * 9))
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
        figure.canvas[figure.canvas.y >= FEET[1] - 1] = CLEAR
        picture = Canvas(*_CANVAS)
        air = Pen(picture, figure.floor.origin, self.scale)
        if stance.trail:
            _smear(air, figure, self.build.cuts)
        if stance.streak:
            _speed_lines(air, figure)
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


def _smear(pen: Pen, figure: Figure, cuts: int) -> None:
    """Crescents of air that the weapon has just cut."""
    pivot, shares = figure.near_arm.root, ages(13)
    for cut in range(cuts):
        radius = (figure.weapon_tip - pivot) * (1 + 0.15 * (cut - cuts // 2))
        rim = [radius * turn(-figure.stance.trail * share) for share in shares]
        for depth, colour in ((0.34 / cuts**1.3, PEARL[1]), (0.2 / cuts**1.3, WHITE)):
            inner = [
                ray * (1 - depth * (1 - share)) for ray, share in zip(rim, shares, strict=True)
            ]
            pen.canvas[pen.polygon(*(pivot + ray for ray in rim + inner[::-1]))] = colour


def _speed_lines(pen: Pen, figure: Figure) -> None:
    along = turn(figure.stance.aim)
    for offset in (-10 - 9j, -2 - 6j, -4 + 6j, -14 + 9j):
        start = figure.weapon_tip + offset * along
        pen.canvas[pen.line(start, start - figure.stance.streak * along)] = WHITE
