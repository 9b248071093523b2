"""What hangs over a land: a grime of its own colours, a rainbow, fireflies."""

from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.masks import Points, wave
from assets.source.kit.palette import BRASS, LEAF, PEARL, PINK, WATER, Pixels
from assets.source.kit.paths import Place
from assets.source.river.stretch import Stretch

_RAINBOW = (PINK[2], BRASS[2], LEAF[3], WATER[2], PEARL[0])
_CLEAR_OF_JOINS = 24  # pixels, about which a veil's edge is torn


def veil(stretch: Stretch, table: Pixels) -> None:
    """Recolour all that is drawn so far, but for a wind-torn margin that meets any neighbour."""
    ground = stretch.ground
    torn = _CLEAR_OF_JOINS + wave(ground.y // 2, 5, (23, 6), (7.3, 7), (2.7, 8))
    drift = (ground.x > torn) & (ground.x < stretch.width - 1 - torn)
    stretch.flying.append(lambda canvas, _: canvas.remap(drift, table))


def rainbow(canvas: Canvas, centre: Place, radius: int, stripe: int, foot: int) -> None:
    for band, colour in enumerate(_RAINBOW):
        outer, inner = (
            canvas.ellipse(centre.x, centre.y, radius - each * stripe) for each in (band, band + 1)
        )
        canvas[outer & ~inner & (canvas.y < foot)] = colour


def fireflies(stretch: Stretch, places: Points) -> None:
    def glimmer(canvas: Canvas, phase: float) -> None:
        for number, (across, down) in enumerate(places):
            age = (phase + number * 0.29) % 1
            if age < 0.7:
                spark = ".c. cdc .c." if 0.2 < age < 0.45 else "x"
                canvas.centre(grid(spark, x=BRASS[2]), across + age * 3, down - age * 4)

    stretch.flying.append(glimmer)
