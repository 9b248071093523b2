"""A column of steam of any size, heaped from billows. Each picture of it is made once."""

import math
import random
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import product
from typing import NamedTuple

from pygame import Rect

from soapknights.devices import images
from soapknights.devices.images import Blit, Frame

SHEET = "sprites/steam"
STEPS = 16  # pictures in its loop
SPREAD = 22  # the most by which it stands out at each side
_CLIMB = 64  # pixels that it rises in a loop
_SIZES = (1.2, 0.75, 0.9, 1.1, 0.7, 0.85, 0.8)  # of the billows that a lane has in so many
_LANE, _CROWN_GAP = 12, 12  # pixels from one to the next
_NARROW = 5  # lanes; a wider column needs highlights in its core
_FOOT, _FULL, _CROWN = 6, 12, 15  # a billow's radius at the plate, once swollen, and at the top
_SWELLING = 48  # pixels that that takes
_SHAPES = 3

Wall = tuple[int, int, int, int]  # from the left end of the column's foot


class Plume(NamedTuple):
    width: int
    height: int
    spent: float  # from 0 at full blast to 1 when nothing is left; it thins from the foot up
    bright: bool
    walls: tuple[Wall, ...]  # which it passes behind


class _Billow(NamedTuple):
    x: float
    up: float
    radius: float
    shape: int
    bright: bool


def load_billows() -> None:
    for tone, shape in product(("rim", "dim", "bright"), range(_SHAPES)):
        _sizes(tone, shape)


@images.derived
@lru_cache(maxsize=512)
def picture(plume: Plume, step: int) -> Frame:
    """Anchored at the left end of its foot. Its top row is the column's."""
    phase, size = step / STEPS, (plume.width + 2 * SPREAD, plume.height)
    core, sides = _stem(plume, phase)
    front = [*sides, *_crown(plume, phase)]
    tones = ("dim", "bright" if plume.bright else "dim")
    heap = [
        *(_placed(each, "rim") for each in front),
        *(_placed(each, tones[each.bright]) for each in core),
        *_streaks(plume, phase),
        *(_placed(each, tones[each.bright]) for each in front),
    ]
    image = images.blank(size)
    image.fblits([(billow, (x + SPREAD, y + plume.height)) for billow, (x, y) in heap])
    for wall in plume.walls:
        images.erase(image, Rect(wall).move(SPREAD, plume.height))
    return Frame(images.finished(image), SPREAD, plume.height)


def _placed(billow: _Billow, tone: str) -> Blit:
    x, up, radius, shape, _ = billow
    return _sizes(tone, shape)[round(radius)].at(round(x), -round(up))


@images.derived
@cache
def _sizes(tone: str, shape: int) -> list[Frame]:
    return images.sheet(SHEET)[f"{tone}{shape % _SHAPES}"].by_tick


@cache
def _lane(number: int) -> list[tuple[float, float, float]]:
    """Each billow's start in the loop, how far it strays sideways, and its share of full size."""
    dice = random.Random(number)
    return [
        (
            (each + dice.uniform(0, 0.3) + 1.5 * number) * _CLIMB / len(_SIZES),
            dice.uniform(-2, 2),
            size,
        )
        for each, size in enumerate(_SIZES)
    ]


def _stem(plume: Plume, phase: float) -> tuple[list[_Billow], list[_Billow]]:
    """Its core and its sides. The core is dim, so that a white knight shows against it."""
    lanes = max(round(plume.width / _LANE), 2)
    full = min(_FULL, plume.width * 0.3 + 3)
    core: list[_Billow] = []
    sides: list[_Billow] = []
    for lane in range(lanes):
        side = (lane == lanes - 1) - (lane == 0)
        x = _FOOT + lane * (plume.width - 2 * _FOOT) / (lanes - 1)
        for shape, (start, stray, size) in enumerate(_lane(lane)):
            for up in range(round(start + phase * _CLIMB) % _CLIMB, plume.height, _CLIMB):
                swollen = min(up / _SWELLING, 1)
                left = min(1, 1 - plume.spent * (1.5 - 0.6 * up / plume.height))
                radius = (_FOOT + (full * size - _FOOT) * swollen) * left
                if radius > 0 and up + radius < plume.height - 2:
                    sway = swollen * (stray + 2 * math.sin(up / 15 + lane)) - side * radius / 4
                    bright = bool(side) or (lanes > _NARROW and size > 1)
                    (sides if side else core).append(_Billow(x + sway, up, radius, shape, bright))
    return sorted(core, key=_from_the_top), sorted(sides, key=_from_the_top)


def _from_the_top(billow: _Billow) -> float:
    return -billow.up


def _streaks(plume: Plume, phase: float) -> Iterator[Blit]:
    """They outrun the billows, and show how hard it blows."""
    streak = images.sheet(SHEET)["streak"].frame()
    for number, x in enumerate(range(4, plume.width - 3, 5) if plume.bright else ()):
        start = round(number * 49 + phase * 2 * _CLIMB) % (2 * _CLIMB)
        for up in range(start, round((plume.height - _FULL) * (1 - plume.spent)), 2 * _CLIMB):
            yield streak.at(x, -up)


def _crown(plume: Plume, phase: float) -> Iterator[_Billow]:
    """Billows well up in the middle, roll out level with the top, and curl under at the ends."""
    half = plume.width / 2
    largest = min(_CROWN, plume.height / 2 + 1, half + 3) * (1 - plume.spent**1.5)
    # Large and small take turns, so each moves two places in a loop.
    for place in range(int((half + 2 * SPREAD) / _CROWN_GAP), -4, -1):
        for way in (-1, 1):
            out = (place + 2 * phase + way / 3) * _CROWN_GAP
            curl = max(out - half + largest / 2, 0) / (2 * SPREAD)
            if curl < 1 and out > -_CROWN_GAP:
                swollen = min(1 + out / _CROWN_GAP, 1) * (1 - curl**2)
                radius = largest * swollen * (1, 0.75)[place % 2]
                turn, roll = curl * math.pi * 1.1, largest * 0.8
                across = max(min(out, half - largest / 2), 0) + roll * math.sin(turn)
                up = plume.height - 1 - radius - roll * (1 - math.cos(turn)) + min(out, 0)
                yield _Billow(half + way * across, up, radius, place % 2 + way, True)
