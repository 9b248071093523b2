"""Thrown mud, on its way in and knocked back."""

from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.liquids import foam
from assets.source.kit.motion import mud_shot, phases, toward
from assets.source.kit.output import Clip
from assets.source.kit.palette import WATER


def _soaped(radius: int, phase: float) -> Canvas:
    centre = radius + 3
    canvas = Canvas(2 * centre + 1, 2 * centre + 1)
    canvas.form(canvas.ellipse(centre, centre, radius + 0.1), WATER[1:], puff=30)
    for clump in range(3):
        x, y = toward((centre, centre), 120 * (clump + phase), radius * 0.75)
        foam(canvas, [(round(x), round(y), radius * 0.3 + 0.3)])
    canvas.put(grid(".w ww"), centre - radius // 2, centre - radius // 2)
    return canvas.outline(WATER[0], WATER[1])


def clips(radius: int) -> dict[str, Clip]:
    centre = (radius + 3, radius + 3)
    return {
        "fly": Clip([mud_shot(radius, phase) for phase in phases(6)], 3, anchor=centre),
        "batted": Clip([_soaped(radius, phase) for phase in phases(4)], 2, anchor=centre),
    }
