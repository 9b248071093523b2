"""The cape: a fan of threads from the shoulders, with a wave running down to a gold hem."""

import math
from dataclasses import dataclass

from assets.source.kit.canvas import Canvas
from assets.source.kit.masks import shift
from assets.source.kit.motion import Point, toward
from assets.source.kit.palette import BRASS, CLEAR, INK, PINK

_STEPS = 9


@dataclass(frozen=True)
class Cape:
    lift: float = 34  # degrees from hanging straight down, at the outer edge
    ripple: float = 0.6  # the wave's height at the hem, in pixels
    phase: float = 0


def _thread(cape: Cape, neck: Point, inward: float) -> list[Point]:
    """One line of the cloth from collar to hem. `inward` is 0 at the outer edge, 1 at the inner."""
    # Wind narrows the cloth, draws it out and curls its end upward.
    wind = min(max((cape.lift - 34) / 50, 0), 1)
    spread, length = 24 - 5 * wind, 13.6 + 4.9 * wind
    curl = (cape.lift - 75) * (1.2 - 0.6 * wind)
    spine = toward(neck, cape.lift * wind, inward * 5 - 2 - 3 * (1 - wind) * (1 - inward))
    points = [spine]
    for step in range(1, _STEPS + 1):
        down = step / _STEPS
        heading = 90 + cape.lift - spread * inward + curl * (down - 0.5)
        spine = toward(spine, heading, length / _STEPS)
        wave = math.sin(math.tau * (down * 0.95 - cape.phase + inward * 0.12))
        points.append(toward(spine, heading + 90, cape.ripple * down**0.8 * wave))
    return points


def draw_cape(canvas: Canvas, neck: Point, cape: Cape, floor: int) -> None:
    cloth = Canvas(canvas.width, canvas.height)
    outer, crease, inner = (_thread(cape, neck, inward) for inward in (0, 0.68, 1))
    cloth[cloth.polygon(crease + inner[::-1])] = PINK[0]
    face = cloth.polygon(outer + crease[::-1])
    cloth[face] = PINK[1]
    # A fold that opens toward the hem, lit along its upper side.
    upper, lower = _thread(cape, neck, 0.3), _thread(cape, neck, 0.4)
    fold = cloth.polygon(upper[5:] + lower[:6:-1]) & face
    cloth[face & ~shift(cloth.painted, 0, 1) | cloth.line(outer) & face] = PINK[2]
    cloth[shift(fold, 0, 1) & face] = PINK[2]
    cloth[fold] = PINK[0]
    cloth[cloth.line([crease[-1], inner[-1]])] = BRASS[1]
    cloth[cloth.line([outer[-1], crease[-1]])] = BRASS[2]
    cloth[cloth.y >= floor - 1] = CLEAR
    canvas.put(cloth.outline(INK[0], INK[1]))
