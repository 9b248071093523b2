"""The shape of a surface: a slow swell, and the waves that run from whatever touches it."""

import math
from collections import deque
from collections.abc import Iterator
from itertools import cycle, islice
from operator import add
from typing import NamedTuple

from pygame.math import clamp

from soapknights.view.water.bodies import Reach
from soapknights.world.geometry import Point

STEP = 2  # pixels from one height to the next
TALLEST = 8  # no wave goes further from the level, up or down
_SPEED = 1.9
_HALF_LIFE, _LIFE = 34, 130
_MOST = 28
_SPREAD = 22  # steps from a wave's middle to its ends
_WAVE = [
    math.cos(step * STEP * math.tau / 42) * math.exp(-((step / 12) ** 2))
    for step in range(-_SPREAD, _SPREAD + 1)
]
_SWELL = [0.55 * math.sin(step * math.tau / 47) for step in range(47)]
_CROSS_SWELL = [0.45 * math.sin(step * math.tau / 29) for step in range(29)]


class _Ripple(NamedTuple):
    at: Point
    depth: float
    began: int


class Ripples:
    def __init__(self) -> None:
        self._live: deque[_Ripple] = deque(maxlen=_MOST)

    def start(self, at: Point, depth: float, tick: int) -> None:
        """Push the surface down by so many pixels, or if that is negative, pull it up."""
        while self._live and tick - self._live[0].began >= _LIFE:
            self._live.popleft()
        if len(self._live) == _MOST:  # A patter of drops must not cut a great wave short.
            self._live.remove(min(self._live, key=lambda each: abs(_left_of(each, tick))))
        self._live.append(_Ripple(at, depth, tick))

    def dips(self, reach: Reach, left: int, right: int, tick: int) -> list[int]:
        """How far under its level the surface is, at each step from left to right."""
        first, count = left // STEP, -(-(right - left) // STEP)
        ahead, back = first - tick // 4, first + tick // 7
        dips = [*map(add, _looped(_SWELL, ahead, count), _looped(_CROSS_SWELL, back, count))]
        for ripple in self._live:
            age = tick - ripple.began
            if age >= _LIFE or not reach.holds(ripple.at):
                continue
            depth = _left_of(ripple, tick) / 2
            for way in (-1, 1):
                middle = _between_banks(ripple.at[0] + way * _SPEED * age, reach)
                start = middle // STEP - first - _SPREAD
                if -len(_WAVE) < start < count:
                    for step in range(max(start, 0), min(start + len(_WAVE), count)):
                        dips[step] += depth * _WAVE[step - start]
        if dips and max(map(abs, dips)) > TALLEST:
            dips = [clamp(dip, -TALLEST, TALLEST) for dip in dips]
        return [*map(round, dips)]


def _looped(heights: list[float], start: int, count: int) -> Iterator[float]:
    start %= len(heights)
    return islice(cycle(heights), start, start + count)


def _left_of(ripple: _Ripple, tick: int) -> float:
    return ripple.depth * math.pow(0.5, (tick - ripple.began) / _HALF_LIFE)


def _between_banks(x: float, reach: Reach) -> int:
    """A wave comes back from each."""
    width = reach.right - reach.left
    return reach.right - abs(int(x - reach.left) % (2 * width) - width)
