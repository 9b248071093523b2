"""The skeleton that all three heroes share at battle size, and the brushes that clothe it."""

import math
from dataclasses import dataclass, replace
from enum import Enum, auto

import numpy as np

from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.masks import Mask, shift, shrink
from assets.source.kit.motion import Point, toward
from assets.source.kit.palette import BRASS, CLEAR, INK, MUD, PINK, Ramp
from assets.source.kit.paths import Place
from assets.source.kit.posing import Pose

FEET = (66, 118)
_SLOPES = (0, 14, 26.6, 45, 63.4, 76, 90)
Grip = tuple[float, float, float]  # x, y and degrees clockwise


class Face(Enum):
    CALM = auto()
    SHUT = auto()
    FIERCE = auto()
    WIDE = auto()
    HAPPY = auto()
    WINCE = auto()
    OUT = auto()


@dataclass(frozen=True)
class HeroPose(Pose):
    """Hips and feet are measured from the ground, hands from the hips. Angles are clockwise."""

    hips: Point
    near: Grip
    far: Grip
    feet: tuple[Grip, Grip]
    lean: float = 0
    tilt: float = 0  # of the head
    nod: Point = (0, 0)
    face: Face = Face.CALM
    squash: float = 1  # above 1, the head is wider and lower
    hat: float = 0  # how far the knight's visor has dropped, or the wizard's hat has jumped
    wind: float = 0  # at 1, cloth streams level
    spin: float = 0  # of the whole body, about the hips
    drink: bool = False  # a flask takes the place of what the near hand holds
    armed: bool = True  # whether the far hand holds his weapon


@dataclass(frozen=True)
class Squashed(Place):
    squash: float = 1

    def point(self, x: float, y: float) -> Point:
        return super().point(x * self.squash, y / self.squash)


class Body:
    """A pose laid out on the canvas. Loose things trail by `lag` and ripple with `phase`."""

    def __init__(self, pose: HeroPose, neck: float, lag: Point = (0, 0), phase: float = 0) -> None:
        self.pose, self.lag, self.phase = pose, lag, phase
        x, y = pose.hips
        self.root = Place(*at(round(x), round(y)), pose.spin)
        self.chest = Place(self.root.x, self.root.y, pose.spin + pose.lean)
        crown = self.chest.pixel(1 + pose.nod[0], pose.nod[1] - neck + (pose.squash - 1) * 9)
        self.head = Squashed(*crown, pose.spin + pose.tilt, squash=pose.squash)
        self.near, self.far = (_snapped(self._place(*hand)) for hand in (pose.near, pose.far))
        self.near_foot, self.far_foot = (
            self._place(across - round(x), down - round(y), turn)
            for across, down, turn in pose.feet
        )

    def _place(self, x: float, y: float, turn: float) -> Place:
        return Place(*self.root.pixel(x, y), self.pose.spin + turn)


def _snapped(hand: Place) -> Place:
    """Turned to a slope that makes a clean line, so that many frames share a weapon's picture."""
    quarters, rest = divmod(hand.turn, 90)
    slope = min(_SLOPES, key=lambda each: abs(each - rest))
    return replace(hand, turn=(quarters * 90 + slope) % 360)


@dataclass(frozen=True)
class Finish:
    ramp: Ramp
    cuts: tuple[float, ...]
    edge: int


SOAP = Finish(PINK, (0.0, 0.42, 0.84), PINK[0])
GILT = Finish(BRASS, (0.05, 0.42, 0.84), MUD[1])


def blank() -> Canvas:
    return Canvas(152, 126)


def at(x: float, y: float) -> Point:
    """Where on the canvas a position is."""
    return FEET[0] + x, FEET[1] + y


def mould(canvas: Canvas, mask: Mask, finish: Finish, cast: int = 0) -> Mask:
    return canvas.form(mask, finish.ramp, finish.cuts, puff=24, edge=finish.edge, cast=cast)


def joint(start: Point, end: Point, length: float, side: int) -> Point:
    """The elbow or knee of a limb, which stretches when it cannot reach."""
    bend = math.sqrt(max(length**2 - math.dist(start, end) ** 2, 0)) / 2
    middle = Place.aimed(start, ((start[0] + end[0]) / 2, (start[1] + end[1]) / 2))
    return toward((middle.x, middle.y), middle.turn + 90 * side, bend)


def elbow_of(shoulder: Point, hand: Place, length: float) -> Point:
    """It hangs below the arm, even when the hand is raised behind him."""
    raised_behind = hand.x < shoulder[0] and hand.y < shoulder[1] + 3
    return joint(shoulder, (hand.x, hand.y), length, -1 if raised_behind else 1)


def stamp(canvas: Canvas, place: Place, x: float, y: float, text: str) -> None:
    """Centre a text grid on a point of a part. It turns only by quarters, so it stays crisp."""
    picture = Canvas.of(np.rot90(grid(text).pixels, -round(place.turn / 90)))
    across, down = place.pixel(x, y)
    canvas.centre(picture, across, down)


def mirrored(text: str) -> str:
    return " ".join(row[::-1] for row in text.split())


def inked(canvas: Canvas) -> Canvas:
    """Cut a figure off at the floor, and darken the coloured edges that form its silhouette."""
    canvas[canvas.y >= FEET[1]] = CLEAR
    body = canvas.painted
    rim = body & ~shrink(body)
    canvas[rim] = INK[0]
    canvas[rim & shift(body, -1, 0) & shift(body, 0, -1)] = INK[1]
    return canvas
