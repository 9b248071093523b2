"""Wood and brass, as the props share them."""

from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.masks import Mask, grow
from assets.source.kit.palette import BRASS, INK, MUD


def edged(text: str, colour: int = INK[0]) -> Canvas:
    """A text grid with an outline round it."""
    bare = grid(text)
    return bare.cropped(-1, -1, bare.width + 2, bare.height + 2).outline(colour)


def timber(canvas: Canvas, mask: Mask) -> Mask:
    canvas[grow(mask)] = MUD[0]
    return canvas.bevel(mask, MUD[3], MUD[4], MUD[2])


def brass(canvas: Canvas, mask: Mask) -> Mask:
    return canvas.bevel(mask, BRASS[2], BRASS[3], BRASS[1])
