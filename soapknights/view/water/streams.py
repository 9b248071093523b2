"""What shows that water is moving: a current's streaks and foam, and the fall from an open side."""

import math
import random
from collections.abc import Iterator
from functools import lru_cache

import pygame
from pygame import Rect, Surface

from soapknights.devices import images
from soapknights.devices.images import Blit, Clip
from soapknights.ui import colours
from soapknights.view.painters import strips
from soapknights.view.water.bodies import Spill
from soapknights.world.geometry import Point, Vector

_WEAVE = 160  # the side of the square in which streaks repeat
_CLEAN = (
    (colours.BLUE, colours.WATER, colours.WATER),
    (colours.WATER, colours.FOAM, colours.WHITE),
)
_FOUL = ((colours.GRASS,) * 3, (colours.GRASS, colours.LEAF, colours.CREAM))
_PACES = (0.7, 1)  # of the dim streaks and the bright, as shares of the current's own
_CAP_GAP = 46


def tile(target: Surface, image: Surface, area: Rect, origin: Point) -> None:
    """Fill an area with a picture that repeats from an origin."""
    (width, height), was = image.size, target.get_clip()
    target.set_clip(area.clip(was))
    columns = range(area.left - (area.left - origin[0]) % width, area.right, width)
    rows = range(area.top - (area.top - origin[1]) % height, area.bottom, height)
    target.fblits([(image, (x, y)) for x in columns for y in rows])
    target.set_clip(was)


def draw_streaks(
    target: Surface, area: Rect, view: Rect, flow: Vector, foul: bool, tick: int
) -> None:
    for layer, pace in enumerate(_PACES):
        origin = round(flow[0] * pace * tick) - view.x, round(flow[1] * pace * tick) - view.y
        tile(target, _streaks(flow, layer, foul), area, origin)


@images.derived
@lru_cache(maxsize=64)
def _streaks(flow: Vector, layer: int, foul: bool) -> Surface:
    """Each is longer in faster water, and brightest at its head."""
    image, dice = images.blank((_WEAVE, _WEAVE)), random.Random(layer)
    speed, tones = math.hypot(*flow), (_FOUL if foul else _CLEAN)[layer]
    way, count = pygame.Vector2(flow) / speed, 55 - 21 * layer
    for number in range(count):
        along, across = (number * 0.618 + dice.random() / 9) % 1, (number + layer / 2) / count
        head = pygame.Vector2((along, across) if abs(way.x) > abs(way.y) else (across, along))
        length = min(7 + speed * dice.uniform(3, 7), _WEAVE / 2)
        for wrap in ((x, y) for x in (-1, 0, 1) for y in (-1, 0, 1)):
            tip = (head + wrap) * _WEAVE
            for colour, share, width in zip(tones, (1, 0.5, 0.16), (1, 1, 1 + layer), strict=True):
                pygame.draw.line(image, colour, tip, tip - way * length * share, width)
    return images.finished(image)


def whitecaps(left: int, right: int, speed: float, tick: int) -> Iterator[tuple[int, int]]:
    """Where each is along a surface, and its own number."""
    gone = round(speed * tick)
    for number in range((left - gone) // _CAP_GAP - 1, (right - gone) // _CAP_GAP + 1):
        x = number * _CAP_GAP + number * 17 % 23 + gone
        if left + 6 <= x <= right - 6:
            yield x, number


def paint_spill(spill: Spill, foul: bool, view: Rect, tick: int) -> Iterator[Blit]:
    x, top, foot, way = spill
    lip, fall = (clip_of("Pool", name, foul).frame(tick, way < 0) for name in ("lip", "fall"))
    yield from strips.down(lip, x, top, min(top + lip.image.height, foot), view)
    yield from strips.down(fall, x, top + lip.image.height, foot, view)


def clip_of(kind: str, name: str, foul: bool) -> Clip:
    return images.sprites(kind)[f"foul_{name}" if foul else name]
