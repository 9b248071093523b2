"""What appears in more than one of the story's pictures."""

import random

import numpy as np

from assets.source.kit import land
from assets.source.kit.canvas import Canvas
from assets.source.kit.liquids import bubble, sparkle
from assets.source.kit.masks import Mask, grow, shift
from assets.source.kit.palette import (
    BRASS,
    DARKER,
    LEAF,
    LIGHTER,
    PINK,
    WATER,
    WHITE,
    Ramp,
)
from assets.source.kit.paths import Place, path

SIZE = 640, 272
CLEAR_WATER = (*WATER, WHITE)


def enter(canvas: Canvas, figure: Canvas, x: int, y: int, leap: int = 0) -> None:
    """Place an actor on, or above, its shadow."""
    canvas.remap(canvas.ellipse(x + 1, y - 1, 19 - leap / 3, 3), DARKER)
    canvas.centre(figure, x, y - leap)


def afloat(canvas: Canvas, picture: Canvas, x: float, y: float) -> None:
    """Stand a picture in water, with a ring around it."""
    picture = picture.trimmed()
    sunk = picture.cropped(0, 0, picture.width, picture.height - 1 - picture.height // 12)
    ring = canvas.ellipse(x, y, sunk.width * 0.62, sunk.width * 0.09)
    canvas[ring] = WATER[0]
    canvas[ring & ~shift(ring, 0, -1)] = WATER[3]
    canvas.stand(sunk, x, y + 1)


def cascade(canvas: Canvas, lip: Place, drop: int, widths: tuple[int, int], ramp: Ramp) -> None:
    """A fall caught in one instant: ropes of water that fan from one half-width to another."""
    rng = random.Random(drop)
    narrow, wide = widths
    radius = 2 + wide / 11
    lanes = np.linspace(-1, 1, int(1.4 * wide / radius) + 1)
    for lane in sorted(lanes, key=abs, reverse=True):
        bow = lane * rng.uniform(0.92, 1.05)
        course = [
            (
                *lip.point(bow * (narrow + (wide - narrow) * fallen**0.7 - radius), drop * fallen),
                radius * (0.7 + 0.4 * fallen),
            )
            for fallen in (0.03 * abs(lane), 0.12, 0.5, 1)
        ]
        land.torrent(canvas, course, ramp, phase=rng.random())


def bubbles(canvas: Canvas, places: str) -> None:
    """At x,y,radius. A large one lightens what is behind its rim and shows a window's glint."""
    for x, y, radius in path(places):
        if radius > 5:
            ball = canvas.ellipse(x, y, radius)
            canvas.remap(ball & ~canvas.ellipse(x - 1, y - 1, radius * 0.76), LIGHTER)
            canvas[ball & ~canvas.ellipse(x - 1, y - 1, radius * 0.97)] = PINK[2]
            canvas[ball & ~canvas.ellipse(x + 1.6, y, radius)] = WATER[2]
            glint = Place(x, y, scale=radius)("-.63,-.3,.04 -.5,-.5,.1 -.24,-.66,.05")
            canvas[canvas.limb(glint)] = WHITE
        canvas.put(bubble(int(radius)), x - radius - 1, y - radius - 1)


def sparkles(canvas: Canvas, places: str, colour: int = BRASS[3]) -> None:
    for x, y, reach in path(places):
        sparkle(canvas, int(x), int(y), int(reach), colour)


def rainbow(canvas: Canvas, x: int, y: int, radius: int, within: Mask) -> None:
    band = (np.hypot(canvas.x - x, canvas.y - y) - radius) // 3
    for ring, colour in enumerate((WATER[2], LEAF[3], BRASS[3], PINK[2])):
        canvas[within & (band == ring)] = colour


def rays(canvas: Canvas, x: float, y: float, count: int) -> Mask:
    """Wedges that fan out from a point."""
    angle = np.arctan2(canvas.y - y, canvas.x - x)
    wedges: Mask = np.sin(angle * count + np.sin(angle * 5)) > 0.25
    return wedges


def paving(canvas: Canvas, top: int, ramp: Ramp) -> None:
    """Flagstones in (joint, stone, light) that run from a row down toward us."""
    rng = random.Random(top)
    depth = np.maximum(canvas.y - top, 0)
    row = (np.sqrt(depth + 6) * 1.15).astype(int)
    column = np.floor((canvas.x - canvas.width / 2) / (26 + depth * 0.55) + row % 2 / 2).astype(int)
    floor = canvas.y >= top
    canvas[floor] = ramp[0]
    for slab in np.unique((row * 100 + column)[floor]):
        stone = floor & (row * 100 + column == slab)
        stone &= ~shift(~stone, 0, -1) & ~shift(~stone, -2, 0)
        canvas[stone] = ramp[1]
        if rng.random() < 0.7:
            canvas[stone & ~shift(stone, 1, 1) & ~grow(canvas.x % 23 == slab % 23, 2)] = ramp[2]
