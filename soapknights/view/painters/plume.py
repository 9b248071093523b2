"""A column of steam of any size, heaped from billows. Each picture of it is made once."""

import math
import random
from collections.abc import Iterator
from functools import cache, lru_cache
from typing import NamedTuple

from pygame import Rect

from soapknights.devices import images
from soapknights.devices.images import Blit, Frame

SHEET = "sprites/steam"
STEPS = 16  # pictures in its loop
SPREAD = 20  # the most by which it stands out at each side
_CLIMB, _BILLOWS = 64, 6  # pixels that it rises in a loop, and billows to a lane in those
_LANE, _CROWN_GAP = 15, 13  # pixels from one to the next
_FOOT, _FULL = 4, 10  # a billow's radius at the plate, and once it has swelled
_SWELLING = 44  # pixels that that takes
_SHAPES = 3

Wall = tuple[int, int, int, int]  # from the left end of the column's foot


class Plume(NamedTuple):
    width: int
    height: int
    spent: float  # from 0 at full blast to 1 when nothing is left; it thins from the foot up
    bright: bool
    walls: tuple[Wall, ...]  # which it passes behind


@lru_cache(maxsize=512)
def picture(plume: Plume, step: int) -> Frame:
    """Anchored at the left end of its foot. Its top row is the column's."""
    image = images.blank((plume.width + 2 * SPREAD, plume.height))
    phase = step / STEPS
    heap = [*_stem(plume, phase), *_streaks(plume, phase), *_crown(plume, phase)]
    image.fblits([(billow, (x + SPREAD, y + plume.height)) for billow, (x, y) in heap])
    for wall in plume.walls:
        image.fill(
            image.get_colorkey() or 0, Rect(wall).move(SPREAD, plume.height).clip(image.get_rect())
        )
    return Frame(images.finished(image), SPREAD, plume.height)


def _billow(bright: bool, shape: int, radius: float, x: float, up: float) -> Blit:
    sizes = images.sheet(SHEET)[f"{'bright' if bright else 'dim'}{shape % _SHAPES}"].by_tick
    return sizes[min(max(round(radius), 0), len(sizes) - 1)].at(round(x), -round(up))


@cache
def _lane(number: int) -> list[tuple[float, float, float]]:
    """Each billow's start in the loop, how far it strays sideways, and its share of full size."""
    dice = random.Random(number)
    return [
        (
            (each + dice.uniform(0, 0.5) + number / 2) * _CLIMB / _BILLOWS,
            dice.uniform(-2.5, 2.5),
            dice.uniform(0.8, 1.0) + 0.25 * (each % 3 == number % 3),
        )
        for each in range(_BILLOWS)
    ]


def _stem(plume: Plume, phase: float) -> Iterator[Blit]:
    """Its middle is dim and lies behind its sides, so that a white knight shows against it."""
    lanes, heap = max(round(plume.width / _LANE), 2), []
    for lane in range(lanes):
        outer = lane in (0, lanes - 1)
        x = 6 + lane * (plume.width - 12) / (lanes - 1)
        for shape, (start, stray, size) in enumerate(_lane(lane)):
            for up in range(round(start + phase * _CLIMB) % _CLIMB, plume.height - _FULL, _CLIMB):
                swollen = min(up / _SWELLING, 1)
                left = min(1, 1 - plume.spent * (1.5 - 0.6 * up / plume.height))
                radius = (_FOOT + (_FULL - _FOOT) * swollen) * size * left
                sway = swollen * (stray + 2 * math.sin(up / 13 + lane * 2))
                bright = plume.bright and (outer or (lanes > 4 and shape % 3 == lane % 3))
                heap.append((outer, -up, _billow(bright, shape, radius, x + sway, up)))
    return (billow for *_, billow in sorted(heap, key=lambda each: each[:2]))


def _streaks(plume: Plume, phase: float) -> Iterator[Blit]:
    """They outrun the billows, and show how hard it blows."""
    streak = images.sheet(SHEET)["streak"].frame()
    for number, x in enumerate(range(5, plume.width - 3, 9) if plume.bright else ()):
        start = round(number * 49 + phase * 2 * _CLIMB) % (2 * _CLIMB)
        for up in range(start, round((plume.height - _FULL) * (1 - plume.spent)), 2 * _CLIMB):
            yield streak.at(x, -up)


def _crown(plume: Plume, phase: float) -> Iterator[Blit]:
    """Billows roll out from the middle, level with the top, and curl under at the ends."""
    half = plume.width / 2
    largest = min(_FULL + 1, plume.height / 2 + 1) * (1 - plume.spent**2)
    for place in range(int((half + SPREAD) / _CROWN_GAP), -2, -1):
        for way in (-1, 1):
            out = (place + (phase + way / 4) % 1) * _CROWN_GAP
            curl = max(out - half + 2, 0) / (SPREAD - 2)
            if curl < 1:
                radius = largest * (1 - curl**2) * min(1 + out / _CROWN_GAP, 1)
                up = plume.height - radius - 14 * curl**2 + min(out, 0)
                yield _billow(plume.bright, way, radius, half + way * max(out, 0), up)
