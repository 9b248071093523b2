"""What flies off ice, and the prow of air round a slide that is fast enough to smash it."""

import numpy as np

from assets.source.harbour_toys.glass import BLUE, CYAN, FOAM, NAVY, shadowed
from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.masks import Points
from assets.source.kit.motion import Axis, ages, looped, phases, swing, toward
from assets.source.kit.output import Clip, save_sheet
from assets.source.kit.palette import BRASS, WHITE

# Each corner's direction and distance from the middle.
_OUTLINES: dict[str, Points] = {
    "block": ((0, 7), (70, 6), (150, 7.5), (215, 5), (280, 6.5)),
    "blade": ((0, 9), (120, 3), (180, 6), (270, 3)),
    "shard": ((0, 4.5), (130, 3), (230, 3)),
}


def build() -> None:
    clips = {
        name: Clip.centred([_tumbling(corners, phase) for phase in phases(8)], 3)
        for name, corners in _OUTLINES.items()
    }
    clips |= {
        "chip": Clip.centred([grid("wh ge"), grid(".w hg e."), grid("h e")], 3),
        "crackle": Clip([_burst(age, 15, 6) for age in ages(5)], 2, False, (48, 48)),
        "smash": Clip([_burst(age, 46, 11) for age in ages(7)], 2, False, (48, 48)),
        "prow": Clip(looped(_prow, 4), 2, anchor=(48, 32)),
    }
    save_sheet("sprites/shards", clips)


def _tumbling(corners: Points, phase: float) -> Canvas:
    canvas, middle = Canvas(23, 23), (11, 11)
    points = [toward(middle, degrees + 360 * phase, reach) for degrees, reach in corners]
    piece = canvas.bevel(canvas.polygon(points), CYAN, FOAM, BLUE)
    canvas[piece & canvas.polygon([middle, *points[:2]])] = FOAM
    canvas[canvas.line(points[:2])] = WHITE
    return canvas.outline(NAVY)


def _burst(age: float, reach: int, count: int) -> Canvas:
    """Needles that fly apart and thin."""
    canvas = Canvas(97, 97)
    for needle in range(count):
        axis = Axis(canvas, (48, 48), 360 * needle / count + 30)
        tip = reach * (0.5 + 0.5 * age**0.6) * (1, 0.72)[needle % 2]
        root = tip * age * 0.92
        share = (axis.along - root) / (tip - root)
        half = np.minimum(share * 3, (1 - share) * 1.5) * reach / 15 * (1 - 0.7 * age)
        spike = (share >= 0) & (share <= 1) & (abs(axis.across) <= half + 0.3)
        canvas[spike] = WHITE
        canvas[spike & (axis.across > 0.4)] = FOAM if age < 0.5 else CYAN
    return shadowed(canvas, BLUE)


def _prow(phase: float) -> Canvas:
    """A golden arrowhead, since all else here is blue. It is placed by his feet."""
    canvas = Canvas(84, 44)
    x, off = canvas.x - 48, abs(canvas.y - 23)
    behind = 27 + swing(phase) - x - off**1.7 * 0.27
    band = (behind >= 0) & (behind < 5.5 - off * 0.12) & (off < 14) & (canvas.y < 32)
    canvas[band] = BRASS[2]
    canvas[band & (behind < 2.6)] = WHITE
    canvas.outline(NAVY)
    for number, y in enumerate((10, 16, 24, 29)):
        gone = (phase + number * 0.4) % 1
        line = canvas.rect(48 - (14 if number else 4) - 14 - 18 * gone, y, 16 - 8 * gone, 1)
        canvas[np.roll(line, 1, 0)] = NAVY
        canvas[line] = BRASS[2] if number % 2 else WHITE
    return canvas
