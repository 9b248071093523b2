"""The usual way to draw a thing, and what a painter with a way of its own is given."""

import math
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field
from functools import lru_cache, singledispatch
from typing import NamedTuple

from pygame import Rect, Surface, transform

from soapknights.devices import images
from soapknights.devices.images import Blit, Frame, Tint
from soapknights.world.geometry import Point, Vector
from soapknights.world.terrain import AIR, TILE
from soapknights.world.thing import Thing
from soapknights.world.world import World


class Pluck(NamedTuple):
    """Where a knight last hung from a clothesline."""

    line: int
    x: int
    y: int
    way: int
    caught: int  # the first tick of it
    held: int  # and the last


@dataclass(frozen=True)
class Easel:
    world: World
    view: Rect
    tick: int
    overtime: int  # ticks since the world finished; its last clips play on
    tints: dict[int, Tint]  # by a thing's number
    plucks: Collection[Pluck] = ()
    flashes: bool = True
    bounces: Mapping[int, int] = field(default_factory=dict)  # when he last sprang off each toy

    def ground_under(self, at: Point, reach: int) -> int | None:
        """The height of the first floor that a post could stand on, if one is within reach."""
        (x, y), terrain = at, self.world.level.terrain
        rows = range(-(-y // TILE) * TILE, y + reach + 1, TILE)
        return next((top for top in rows if terrain.floor(x, 1, top).strip(AIR)), None)


@singledispatch
def paint(thing: Thing, easel: Easel) -> Iterable[Blit]:
    """Its pictures behind the knight, placed in the level: usually its clip, at its feet."""
    if thing.seen:
        # Idlers start at different points, so that they do not all breathe as one.
        stagger = thing.number * 13 if thing.clip == thing.clips[0] else 0
        clip, tint = (
            images.sprites(thing.kind)[thing.clip],
            easel.tints.get(thing.number, Tint.NONE),
        )
        yield clip.frame(thing.frame + easel.overtime + stagger, thing.facing < 0, tint).at(
            *thing.feet
        )


@singledispatch
def paint_in_front(thing: Thing, easel: Easel) -> Iterable[Blit]:
    return ()


def ninth(direction: Vector) -> int:
    """Which of nine pictures, from straight up to straight down, points this way."""
    return round(math.atan2(abs(direction[0]), -direction[1]) / math.pi * 8)


@images.derived
@lru_cache(maxsize=128)
def squashed(frame: Frame, amount: float) -> Frame:
    """Wider and lower by that share, or the opposite if it is negative."""
    wide, high = 1 + amount, 1 - amount
    image = frame.image
    scaled = transform.scale(image, (round(image.width * wide), round(image.height * high)))
    return Frame(scaled, round(frame.anchor_x * wide), round(frame.anchor_y * high))


def cropped(blit: Blit, area: Rect) -> Blit:
    """Only the part of a placed picture that is within an area of the level."""
    image, at = blit
    whole = image.get_rect(topleft=at)
    if area.contains(whole):
        return blit
    # Not a subsurface, which would point at pixels that SDL frees when it packs the image.
    shown = whole.clip(area)
    part: Surface = images.blank(shown.size)
    part.blit(image, (whole.x - shown.x, whole.y - shown.y))
    return part, shown.topleft
