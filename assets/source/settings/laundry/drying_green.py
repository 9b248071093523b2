"""The drying green's largest washing, and the masts that carry its long lines."""

from functools import partial

from assets.source.kit.canvas import Canvas
from assets.source.kit.moods import Mood
from assets.source.kit.props import Prop
from assets.source.settings.laundry import linen
from assets.source.settings.laundry.linen import ROSE, SAGE, Sheet, Weave
from assets.source.settings.laundry.moods import TWINS

_LASHED_EVERY = 56  # pixels
_LINES = {
    "giant_quilt": ((Sheet(176, 128, Weave.PATCHES, ROSE),), 184),
    "long_sheets": ((Sheet(58, 76), Sheet(52, 70, Weave.STRIPES), Sheet(60, 78)), 112),
    "tablecloths": ((Sheet(56, 62, Weave.CHECKS, ROSE), Sheet(62, 66, Weave.BORDER, SAGE)), 96),
}


def mast(mood: Mood) -> Canvas:
    """Props lashed end to end. A map sinks as much of it in the ground as it has no use for."""
    canvas = linen.post(mood, 6 * _LASHED_EVERY)
    for y in range(_LASHED_EVERY, canvas.height, _LASHED_EVERY):
        canvas[canvas.rect(3, y - 1, 7, 7)] = mood.wood[0]
        for turn in (0, 2, 4):
            canvas[canvas.rect(4, y + turn, 5, 1)] = mood.straw[2]
    return canvas


def props() -> dict[str, Prop]:
    lines = {name: TWINS.moving(partial(linen.line, *how), 8, 110) for name, how in _LINES.items()}
    return lines | TWINS.stills(mast)
