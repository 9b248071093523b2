"""The Fatberg, seen from the shore."""

from assets.source.fatberg import body, scenery, washed
from assets.source.kit.canvas import Canvas
from assets.source.kit.liquids import foam
from assets.source.kit.palette import CLEAR, INK, PEARL, SLUSH
from assets.source.river.stretch import Stretch


def moor(stretch: Stretch, x: int, y: int) -> None:
    """Over the slush, so that it keeps its own colours."""
    picture = _draw(not stretch.grimy)
    stretch.flying.append(lambda canvas, phase: canvas.stand(picture, x, y + (phase < 0.5)))


def _draw(clean: bool) -> Canvas:
    whole = washed.soapberg() if clean else scenery.surfaced(body.berg())
    whole[whole.y >= washed.FEET[1]] = CLEAR
    whole = whole.cropped(0, -3, 560, 343)
    canvas = washed.reduced(Canvas.of(whole.pixels.repeat(2, 0).repeat(2, 1)), 7)
    canvas.outline(INK[1])
    lap = [(x, 95, 2 + x % 3 / 2) for x in range(12, 150, 5)]
    foam(canvas, lap, PEARL if clean else SLUSH[1:4])
    return canvas
