"""Brushes for made things: boxes, turned work, chains and wheels."""

import math
from collections.abc import Sequence

import numpy as np

from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.masks import Mask, Points, grow, spline
from assets.source.kit.palette import INK, LIGHTER, Ramp
from assets.source.kit.stonework import masonry
from assets.source.settings.castle.tones import IRON

Box = tuple[float, float, float, float]  # left, top, width, height


def plate(canvas: Canvas, mask: Mask, ramp: Ramp) -> Mask:
    """Any flat shape in four tones, bevelled and outlined."""
    canvas[grow(mask)] = INK[0]
    return canvas.bevel(mask, ramp[1], ramp[2], ramp[0])


def slab(canvas: Canvas, box: Box, ramp: Ramp) -> Mask:
    return plate(canvas, canvas.rect(*box), ramp)


def panel(canvas: Canvas, box: Box, ramp: Ramp) -> None:
    """A sunken field, so its light and shade are the other way round."""
    canvas.bevel(canvas.rect(*box), ramp[1], ramp[0], ramp[2])


def tread(canvas: Canvas, x: float, y: float, width: float, ramp: Ramp) -> None:
    """A board with the pale top edge that says it can be stood on."""
    slab(canvas, (x, y, width, 5), ramp)
    canvas[canvas.rect(x, y, width, 2)] = ramp[3]
    canvas[canvas.rect(x, y, width, 1)] = int(LIGHTER[ramp[3]])


def swell(canvas: Canvas, mask: Mask, ramp: Ramp, puff: int = 40) -> Mask:
    return canvas.form(mask, ramp, puff=puff, edge=INK[0])


def turned(ramp: Ramp, *profile: tuple[float, float], smooth: bool = True) -> Canvas:
    """Something off a lathe or a potter's wheel, from (y, radius) points, top first."""
    heights, radii = np.array(spline(profile, closed=False) if smooth else profile).T
    half = math.ceil(radii.max()) + 1
    canvas = Canvas(2 * half + 1, int(heights[-1]) + 3)
    across = (canvas.x - half) / (np.interp(canvas.y - 1, heights, radii) + 0.4)
    body = (abs(across) < 1) & (canvas.y > 0) & (canvas.y < canvas.height - 1)
    tones = np.array(ramp)[[1, 2, 3, 2, 1, 0, 1]]
    canvas[body] = tones[np.digitize(across, (-0.85, -0.62, -0.42, -0.05, 0.5, 0.9))]
    return canvas.outline()


def ring(canvas: Canvas, x: float, y: float, radius: float, thickness: float = 1) -> Mask:
    return canvas.ellipse(x, y, radius) & ~canvas.ellipse(x, y, radius - thickness)


def around(x: float, y: float, radius: float, count: int, turn: float = 0) -> Points:
    angles = (math.tau * (step + turn) / count for step in range(count))
    return [(x + radius * math.cos(angle), y + radius * math.sin(angle)) for angle in angles]


def rod(canvas: Canvas, start: Sequence[float], end: Sequence[float], radius: float) -> Mask:
    return canvas.limb([(*start, radius), (*end, radius)])


def chain(canvas: Canvas, start: Sequence[float], end: Sequence[float], ramp: Ramp = IRON) -> None:
    link = grid(".c. c.b b.b .a.", a=ramp[1], b=ramp[2], c=ramp[3])
    canvas[canvas.line([start, end])] = ramp[1]
    for x, y in np.linspace(start, end, int(math.dist(start, end) / 5) + 1):
        canvas.put(link, round(x) - 1, round(y) - 2)


def wheel(canvas: Canvas, x: float, y: float, radius: float, ramp: Ramp, turn: float = 0) -> None:
    """Eight spokes with handles. `turn` counts spokes."""
    spokes = [rod(canvas, (x, y), tip, 1) for tip in around(x, y, radius * 1.25, 8, turn)]
    plate(canvas, np.logical_or.reduce(spokes), ramp)
    plate(canvas, ring(canvas, x, y, radius, max(radius / 6, 3)), ramp)
    swell(canvas, canvas.ellipse(x, y, max(radius / 5, 2)), ramp)


def rivets(canvas: Canvas, places: Points, ramp: Ramp) -> None:
    head = grid("ab b.", a=ramp[3], b=ramp[0])
    for x, y in places:
        canvas.put(head, x, y)


def brickwork(canvas: Canvas, wall: Mask, ramp: Ramp, brick: tuple[int, int]) -> None:
    """Close-set masonry, laid only as far as the wall reaches, which is quicker in a wide room."""
    rows, columns = np.nonzero(wall)
    left, top = int(columns.min()), int(rows.min())
    part = wall[top : rows.max() + 1, left : columns.max() + 1]
    patch = Canvas(part.shape[1], part.shape[0])
    masonry(patch, part, ramp, left, brick, 1)
    canvas.put(patch, left, top)
