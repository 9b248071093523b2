"""The pictures of a pose, placed in the level."""

import math
from collections.abc import Iterator
from functools import cache

from pygame import Rect, Surface

from soapknights.devices import images
from soapknights.devices.images import Blit, Frame
from soapknights.view.fatberg.pose import Hand, Pose
from soapknights.world.geometry import Point, Vector, distance, heading

SHEET = "sprites/fatberg"
_EYES = ((-52, -30), (50, -27))  # from its nose
_GLANCE = (11, 8)  # how far a pupil moves
_STRIP = 10  # rows that wobble as one
_ROLL_GAP, _ELBOW = 19, 46
_WRISTS = {"fist": (0, -58), "frozen": (0, -58), "edge": (-22, -24)}  # or else under a palm


def eyes(pose: Pose, watched: Point, tick: int) -> Iterator[Blit]:
    sheet, (x, y), startled = images.sheet(SHEET), pose.nose, pose.look.eyes == "wide"
    yield sheet["whites"].frame().at(x, y)
    for number, (across, down) in enumerate(_EYES):
        dx, dy = heading((x + across, y + down), watched)
        at = x + across + round(dx * _GLANCE[0]), y + down + round(dy * _GLANCE[1])
        yield sheet["pupil"].frame(number + 2 * startled).at(*at)
    yield sheet[f"eyes_{pose.look.eyes}"].frame(tick).at(x, y)


def arm(hand: Hand) -> Iterator[Blit]:
    """As many rolls of fat as it takes."""
    rolls, (x, y) = images.sheet(SHEET)["arm"], hand.shoulder
    across, down = _WRISTS.get(hand.clip, (0, 30))
    end_x, end_y = (
        hand.at[0] + across * (-hand.side if hand.clip == "edge" else 1),
        hand.at[1] + down,
    )
    if hand.clip in _WRISTS:
        elbow: Vector = (x + 3 * end_x) / 4 + hand.side * _ELBOW / 2, min(y, end_y - 2 * _ELBOW)
    else:
        elbow = (x + end_x) / 2 + hand.side * _ELBOW, max(y, end_y) + _ELBOW / 4
    length = (distance((x, y), elbow) + distance(elbow, (end_x, end_y))) * 0.85
    count = max(round(length / _ROLL_GAP), 2)
    for number in range(count + 1):
        gone = number / count
        first, middle, last = (1 - gone) ** 2, 2 * gone * (1 - gone), gone**2
        at = (
            first * x + middle * elbow[0] + last * end_x,
            first * y + middle * elbow[1] + last * end_y,
        )
        yield rolls.frame(round((rolls.ticks - 1) * (1 - gone))).at(round(at[0]), round(at[1]))


def hand_of(hand: Hand, tick: int) -> Blit:
    mirrored = (hand.side > 0) if hand.clip == "edge" else (hand.side < 0)
    return images.sheet(SHEET)[hand.clip].frame(tick, mirrored).at(*hand.at)


def jelly(frame: Frame, at: Point, wobble: float, view: Rect, tick: int) -> Iterator[Blit]:
    """Only the strips that are in view, each pushed aside by a wave that runs down it."""
    strips, (_, (left, top)) = strips_of(frame), frame.at(*at)
    pace = tick / (14 if wobble <= 1 else 3.4)
    rows = range(max((view.top - top) // _STRIP, 0), (view.bottom - top) // _STRIP + 1)
    for number in rows[: max(len(strips) - rows.start, 0)]:
        aside = round(wobble * math.sin(pace - number / 6))
        yield strips[number], (left + aside, top + number * _STRIP)


@images.derived
@cache
def strips_of(frame: Frame) -> list[Surface]:
    strips = []
    for top in range(0, frame.image.height, _STRIP):
        strip = images.blank((frame.image.width, _STRIP))
        strip.blit(frame.image, (0, -top))
        strips.append(images.finished(strip))
    return strips
