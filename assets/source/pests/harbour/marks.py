"""The oil that they are all fouled with, and the strokes that show speed and noise."""

from collections.abc import Iterable

from assets.source.kit.canvas import Canvas
from assets.source.kit.masks import Mask, shift
from assets.source.kit.motion import Point, toward
from assets.source.kit.palette import AURORA, BRASS, INK, PEARL, PINK, STONE
from assets.source.pests.stage import at

OIL = (INK[1], STONE[1], PINK[2])
_SHEEN = (PINK[1], BRASS[1], AURORA[0], STONE[1])


def slick(canvas: Canvas, mask: Mask, phase: float = 0) -> None:
    """Black, with a rainbow creeping along it, and a pale top to show against the night."""
    canvas[mask] = INK[1]
    canvas[mask & ~shift(mask, 0, -1)] = INK[0]
    canvas[mask & ~shift(mask, 0, 1)] = PEARL[0]
    band = mask & shift(mask, 0, 2) & ~shift(mask, 0, 3) & shift(mask, 0, -1)
    for number, colour in enumerate(_SHEEN):
        canvas[band & ((canvas.x + round(12 * phase)) // 3 % len(_SHEEN) == number)] = colour


def shout(
    canvas: Canvas, mouth: Point, headings: Iterable[float], far: float, colour: int = BRASS[3]
) -> None:
    for heading in headings:
        canvas[canvas.line([toward(mouth, heading, far + step) for step in (0, 3)])] = colour


def streaks(canvas: Canvas, x: float, heights: Iterable[float], phase: float) -> None:
    """They trail from `x`, behind whatever is there."""
    clear = ~canvas.painted
    for number, y in enumerate(heights):
        age = (phase + number * 0.4) % 1
        length = round(12 - 7 * age)
        canvas[canvas.rect(*at(x - length - 10 * age, y), length, 1) & clear] = PEARL[1]
