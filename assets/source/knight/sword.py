"""The sword at any angle, and the arc of water that it throws."""

import math
from dataclasses import dataclass

import numpy as np

from assets.source.kit.canvas import Canvas
from assets.source.kit.masks import shift, shrink
from assets.source.kit.motion import Axis, Point
from assets.source.kit.palette import BRASS, INK, PEARL, STONE, WATER, WHITE
from assets.source.knight.guise import GUISE


def draw_sword(canvas: Canvas, hand: Point, degrees: float, length: int) -> None:
    if guise := GUISE.get():
        guise.weapon(canvas, hand, degrees)
    else:
        draw_blade(canvas, hand, degrees, length)


def draw_blade(canvas: Canvas, hand: Point, degrees: float, length: int) -> None:
    layer = Canvas(canvas.width, canvas.height)
    axis = Axis(layer, hand, degrees)
    blade = axis.bar(3, length + 3, 1.1) & (abs(axis.across) <= (length + 3.2 - axis.along) * 0.7)
    shaded_side = math.copysign(1, math.cos(math.radians(degrees + 40)))
    layer[blade] = WATER[3] if degrees % 90 == 0 else WHITE
    layer[blade & (axis.across * shaded_side < -0.5)] = WHITE
    layer[blade & (axis.across * shaded_side > 0.3)] = PEARL[0]
    layer[axis.bar(-3.2, 3, 0.6)] = BRASS[1]
    layer[axis.bar(-3.2, -1.8, 1.1)] = BRASS[2]
    guard = axis.bar(2.7, 3.7, 3.2)
    layer[guard] = BRASS[2]
    layer[guard & (abs(axis.across) < 0.75)] = WATER[2]
    canvas.put(layer.outline(INK[0], STONE[0]))


@dataclass(frozen=True)
class Arc:
    """Part of an ellipse's rim, swept clockwise between two angles and fattest near its head."""

    tail: float
    head: float
    depth: float  # as a share of the radius
    spent: bool = False  # a spent arc has lost its white edge and is breaking up


def draw_arc(canvas: Canvas, centre: Point, radii: Point, arc: Arc) -> None:
    across, down = (canvas.x - centre[0]) / radii[0], (canvas.y - centre[1]) / radii[1]
    swept = (np.degrees(np.arctan2(down, across)) - arc.tail) % 360 / (arc.head - arc.tail)
    depth = arc.depth * np.sin(np.pi * np.minimum(swept, 1) ** 1.6) ** 0.9
    inset = 1 - np.hypot(across, down)
    body = (swept < 1) & (inset > 0) & (inset < depth)
    if arc.spent:
        body &= swept * 4.5 % 1 < 0.72
        canvas[body] = WATER[2]
        canvas[body & ~shift(body, 0, 1)] = WATER[3]
        return
    canvas[body] = WATER[1]
    canvas[shrink(body) | body & (inset < depth * 0.8)] = WATER[2]
    canvas[body & (inset < depth * 0.58)] = WATER[3]
    canvas[body & (inset < depth * (0.12 + 0.3 * swept))] = WHITE
