"""Guesses of how high and how far the knight can get from where he is."""

import math

from soapknights.world.course import Course
from soapknights.world.knight import tuning
from soapknights.world.knight.knight import Knight
from soapknights.world.terrain import TILE
from soapknights.world.tuning import GRAVITY, MAX_FALL

_SLIDE_RISE = tuning.SLIDE_JUMP_SPEED**2 / (2 * tuning.SLIDE_JUMP_GRAVITY)
_SLIDE_AIR_TICKS = 2 * tuning.SLIDE_JUMP_SPEED / tuning.SLIDE_JUMP_GRAVITY
_RUN_UP = 3 * TILE
_BREEZE = 16 * TILE, 8 * TILE


def peak(knight: Knight) -> int:
    """The highest floor that he can get his feet onto."""
    return knight.box.bottom - int(_rise(knight)) - tuning.CORNER_NUDGE + 1


def reach(knight: Knight, floor: int) -> float:
    """How far across he can get before he falls to a floor, with a little to spare."""
    rising = math.sqrt(2 * _rise(knight) / tuning.RISE_GRAVITY)
    return (rising + _falling(floor - peak(knight)) + 4) * _speed(knight) + TILE


def hover_reach(knight: Knight) -> float:
    """How much further a hover takes him."""
    return tuning.HOVER_TICKS * _speed(knight)


def slide_jump_reach(knight: Knight, floor: int) -> float:
    """As `reach`, by a slide-jump from the edge. It is 0 if the floor is too high for one."""
    drop = floor - knight.box.bottom
    if -drop > _SLIDE_RISE + tuning.CORNER_NUDGE:
        return 0
    speed = max(abs(knight.vx) + tuning.CHAIN_BOOST * knight.sliding, tuning.SLIDE_SPEED)
    return (_SLIDE_AIR_TICKS + max(drop, 0) / tuning.SLIDE_JUMP_SPEED) * speed + _RUN_UP + TILE


def help_from_winds(knight: Knight, course: Course) -> tuple[float, int]:
    """At most: how many times as far the gusts nearby take him, and how many pixels higher."""
    near = knight.box.inflate(_BREEZE)
    winds = [wind for wind in course.winds if near.colliderect(wind.box)]
    across = max((abs(wind.velocity[0]) for wind in winds), default=0)
    tops = [wind.box.top - 2 * TILE for wind in winds if wind.velocity[1] < 0]
    higher = max(peak(knight) - min(tops, default=knight.box.bottom), 0)
    return 1 + across / tuning.RUN_SPEED + bool(tops), higher


def _speed(knight: Knight) -> float:
    return max(abs(knight.vx), tuning.RUN_SPEED)


def _rise(knight: Knight) -> float:
    speed = tuning.JUMP_SPEED if knight.supported else max(-knight.vy, 0)
    return speed * speed / (2 * tuning.RISE_GRAVITY)


def _falling(drop: float) -> float:
    drop = max(drop, 0)
    return max(math.sqrt(2 * drop / GRAVITY), drop / MAX_FALL + 8 * (drop > 56))
