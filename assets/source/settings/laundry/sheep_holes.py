"""Daylight, to stand behind a gap one cell high so that it shows against a dark hedge."""

from assets.source.kit.canvas import Canvas
from assets.source.kit.masks import shift
from assets.source.kit.moods import Mood
from assets.source.kit.palette import LEAF, WATER
from assets.source.kit.props import Prop
from assets.source.maps import TILE
from assets.source.settings.laundry.moods import TWINS


def sheep_hole(mood: Mood, cells: int) -> Canvas:
    """A low arch, with chevrons. It is blue in the grime too, since cream passes for a sponge."""
    canvas = Canvas(cells * TILE, TILE, mood.stone[1])
    middle = canvas.width / 2
    hole = canvas.ellipse(middle, 7, middle - 1, 8) | canvas.rect(1, 7, canvas.width - 2, TILE)
    canvas[hole] = WATER[2]
    canvas[hole & shift(hole, 1, 2)] = WATER[3]
    canvas[hole & (canvas.y >= TILE - 3)] = LEAF[2]
    for x in range(TILE - 7, canvas.width - 8, 12):
        slant = canvas.x - x + abs(canvas.y - 7) - 3
        canvas[(slant >= 0) & (slant < 2) & (canvas.x >= x) & (abs(canvas.y - 7) < 4)] = WATER[1]
    return canvas


def props() -> dict[str, Prop]:
    return {f"sheep_hole_{cells}": TWINS.still(sheep_hole, cells) for cells in (2, 3)}
