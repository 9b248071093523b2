"""What they are made of, and how something black is shown against black."""

from assets.source.kit.canvas import Canvas
from assets.source.kit.liquids import foam
from assets.source.kit.masks import Mask, shift
from assets.source.kit.motion import Burst, Point
from assets.source.kit.palette import BRASS, FIRE, INK, PEARL, STONE, WHITE, Ramp

_BLACK = (INK[0], INK[1], STONE[0])
SMUTS = (INK[1], STONE[1], PEARL[0])
SPARKS = (FIRE[1], BRASS[2], BRASS[3])
STEAM = (PEARL[0], PEARL[1], WHITE)
SMOKE = (STONE[1], STONE[2], PEARL[0])


def sooty(canvas: Canvas, mask: Mask, edge: int | None = None) -> None:
    """A black shape with a pale rim all round, which is palest on top."""
    canvas.form(mask, _BLACK, (0.05, 0.62), puff=60, edge=edge)
    canvas[mask & ~(shift(mask, 1, 0) & shift(mask, -1, 0) & shift(mask, 0, -1))] = PEARL[0]
    canvas[mask & ~shift(mask, 0, 1)] = PEARL[1]


def billow(canvas: Canvas, burst: Burst, origin: Point, age: float, ramp: Ramp = STEAM) -> None:
    """Steam or smoke, which as air has no outline."""
    foam(canvas, list(burst.pieces(origin, age)), ramp)
