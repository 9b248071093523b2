"""Long things made from a short picture: chains, posts, beams, ropes and blocks."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import product

import pygame
from pygame import Rect, Surface

from soapknights.devices import images
from soapknights.devices.images import Blit, Frame
from soapknights.world.geometry import Point

_BORDER = 8  # of a block; what lies between its borders repeats


def across(strip: Frame, left: int, right: int, y: int, view: Rect) -> Iterator[Blit]:
    width, height = strip.image.size
    if view.top - height < y < view.bottom + height:
        for x, length in _lengths(left, right, width, view.left, view.right):
            yield _start_of(strip.image, (length, height)), (x, y - strip.anchor_y)


def down(strip: Frame, x: int, top: int, bottom: int, view: Rect) -> Iterator[Blit]:
    width, height = strip.image.size
    if view.left - width < x < view.right + width:
        for y, length in _lengths(top, bottom, height, view.top, view.bottom):
            yield _start_of(strip.image, (width, length)), (x - strip.anchor_x, y)


def between(strip: Frame, start: Point, end: Point) -> Blit:
    """A level strip, slanted to join two points. The start is the one to the left."""
    return _slanted(strip, end[0] - start[0], end[1] - start[1]).at(*start)


def filled(source: Surface, size: Point) -> Surface:
    """A block of any size with the source's borders, to draw more on."""
    block = images.blank(size)
    columns, rows = map(_slices, size, source.size)
    for (x, left, width), (y, top, height) in product(columns, rows):
        block.blit(source, (x, y), (left, top, width, height))
    return block


@images.derived
@lru_cache(maxsize=256)
def stretched(source: Surface, size: Point) -> Surface:
    """The same, made once and ready to show."""
    return images.finished(filled(source, size))


def _slices(length: int, whole: int) -> list[tuple[int, int, int]]:
    """Where each slice of a block goes, where it is cut from, and how long it is."""
    if length == whole:
        return [(0, 0, whole)]
    border, repeat = min(_BORDER, length // 2), whole - 2 * _BORDER
    end = length - border
    middle = [(at, _BORDER, min(repeat, end - at)) for at in range(border, end, repeat)]
    return [(0, 0, border), *middle, (end, whole - border, border)]


def _lengths(start: int, stop: int, step: int, low: int, high: int) -> Iterator[tuple[int, int]]:
    """Where each piece that shows between low and high begins, and how long it is."""
    for at in range(start + max(low - start, 0) // step * step, min(stop, high), step):
        yield at, min(step, stop - at)


@images.derived
@lru_cache(maxsize=1024)
def _start_of(image: Surface, size: Point) -> Surface:
    part = images.blank(size)
    part.blit(image)
    return images.finished(part)


@images.derived
@lru_cache(maxsize=256)
def _slanted(strip: Frame, run: int, fall: int) -> Frame:
    """Its columns are slid, not turned, which keeps its pixels whole."""
    if abs(fall) > run:
        level = _slanted(strip, abs(fall), run if fall < 0 else -run)
        (width, height), (_, x, y) = level.image.size, level
        turned = images.keyed(pygame.transform.rotate(level.image, 90 if fall < 0 else -90))
        return Frame(turned, y, width - x) if fall < 0 else Frame(turned, height - 1 - y, x)
    (width, height), rise = strip.image.size, max(-fall, 0)
    image = images.blank((run, height + abs(fall)))
    for x in range(run):
        image.blit(strip.image, (x, rise + round(fall * x / run)), (x % width, 0, 1, height))
    return Frame(images.finished(image), 0, strip.anchor_y + rise)
