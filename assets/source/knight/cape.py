"""The cape: a fan of threads from the shoulders, with a wave running down to a gold hem."""

import math
from dataclasses import dataclass

import numpy as np

from assets.source.kit.canvas import Canvas
from assets.source.kit.masks import grow
from assets.source.kit.motion import Point, toward
from assets.source.kit.palette import BRASS, CLEAR, INK, PINK


@dataclass(frozen=True)
class Cape:
    lift: float = 34  # degrees from hanging straight down, at the outer edge
    spread: float = 36  # degrees between the outer and inner edges
    ripple: float = 0.6  # the wave's height at the hem, in pixels
    phase: float = 0
    length: float = 15


def _thread(cape: Cape, neck: Point, inward: float) -> list[Point]:
    """One line of the cloth from collar to hem. `inward` is 0 at the outer edge, 1 at the inner."""
    heading = 90 + cape.lift - cape.spread * inward
    root = toward(neck, heading - 90, inward * 5 - 2)
    points = []
    for down in np.linspace(0, 1, 7):
        wave = math.sin(math.tau * (down * 0.9 - cape.phase + inward * 0.2))
        billow = 1.6 * math.sin(down * math.pi) * (1 - inward)
        spine = toward(root, heading, down * cape.length)
        points.append(toward(spine, heading + 90, cape.ripple * down * wave + billow))
    return points


def draw_cape(canvas: Canvas, neck: Point, cape: Cape, floor: int) -> None:
    cloth = Canvas(canvas.width, canvas.height)
    pleats = ((1, 0.78, PINK[0]), (0.78, 0.5, PINK[1]), (0.5, 0.42, PINK[0]), (0.42, 0, PINK[1]))
    for inner, outer, colour in pleats:
        edges = _thread(cape, neck, inner), _thread(cape, neck, outer)
        cloth[cloth.polygon(edges[0] + edges[1][::-1])] = colour
    cloth[cloth.line(_thread(cape, neck, 0))] = PINK[2]
    hem = cloth.line([_thread(cape, neck, inward)[-1] for inward in (0, 0.42, 0.78, 1)])
    hem = grow(hem) & cloth.painted & grow(~cloth.painted) | hem
    shaded = cloth.holds(PINK[0])
    cloth[hem] = BRASS[2]
    cloth[hem & shaded] = BRASS[1]
    cloth[cloth.y >= floor - 1] = CLEAR
    canvas.put(cloth.outline(INK[0], INK[1]))
