"""The great extractor fan that waits for the wall of soot at the end of its line."""

import numpy as np

from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.masks import shift
from assets.source.kit.motion import phases, toward
from assets.source.kit.output import Clip, save_sheet
from assets.source.kit.palette import BRASS, BRICK, DEEP, DUSK, INK, LEAF, MUD, WIND, Ramp

_MIDDLE, _THROAT, _RIM = 56, 35, 44
_BLADES = 5
_DUCT = 15  # half its width
_IRON = (DEEP[1], LEAF[0], LEAF[1], WIND[0])
_COPPER = (*BRICK, DUSK[0])


def _fan(phase: float, fast: bool = False, swell: float = 0) -> Canvas:
    canvas, middle = Canvas(2 * _MIDDLE + 1, 2 * _MIDDLE + 1), (_MIDDLE, _MIDDLE)
    spot = canvas.x - _MIDDLE + 1j * (canvas.y - _MIDDLE)
    throat = canvas.ellipse(*middle, _THROAT + swell / 2)
    canvas[throat] = DEEP[1]
    canvas[throat & ~shift(throat, 7, 9)] = INK[0]
    turn = (np.angle(spot, deg=True) * _BLADES / 360 - phase + abs(spot) / 70) % 1
    blades = throat & (abs(spot) < _THROAT - 2) & (turn < 0.62)
    if fast:
        blades &= (turn < 0.3) | (abs(spot).astype(int) % 4 < 2)
    for colour, start in ((BRASS[2], 0), (BRASS[1], 0.1), (BRASS[0], 0.36), (MUD[1], 0.54)):
        canvas[blades & (turn >= start)] = colour
    canvas.declump(throat)
    canvas.form(canvas.ellipse(*middle, 7), BRASS, puff=30, edge=MUD[0])
    cowl = canvas.ellipse(*middle, _RIM + swell) & ~throat
    canvas.form(cowl, _COPPER, puff=24, edge=INK[0])
    for rivet in range(12):
        x, y = toward(middle, 30 * rivet + 15, (_THROAT + _RIM + 1.5 * swell + 1) / 2)
        canvas.put(grid("dc ca"), round(x) - 1, round(y) - 1)
    return canvas


def _pipe(half_width: int, height: int, ramp: Ramp = _IRON) -> Canvas:
    """Upright, and shaded as a cylinder."""
    canvas = Canvas(2 * half_width + 1, height)
    across = canvas.x / (canvas.width - 1)
    for tone, start in ((1, 0), (2, 0.08), (3, 0.18), (2, 0.3), (1, 0.58), (0, 0.84)):
        canvas[across >= start] = ramp[tone]
    return canvas


def _duct(*flanges: tuple[int, int]) -> Canvas:
    """Each flange is its top and its half width."""
    canvas = Canvas(61, 32)
    canvas.put(_pipe(_DUCT, 34).outlined(), 29 - _DUCT, -2)
    for top, half_width in flanges:
        canvas.put(_pipe(half_width, 5, _COPPER).outlined(), 29 - half_width, top)
        for x in range(33 - half_width, 30 + half_width, 6):
            canvas.dot(x, top + 3, BRASS[2])
    return canvas


def build() -> None:
    gulps = [_fan(step / 3, True, swell) for step, swell in enumerate((4, 9, 10, 6, -3, -2, 2, 0))]
    clips = {
        "idle": Clip.centred([_fan(phase) for phase in phases(6)], 7),
        "spin": Clip.centred([_fan(phase, True) for phase in phases(3)], 2),
        "gulp": Clip(gulps, 3, loop=False, anchor=(_MIDDLE, _MIDDLE)),
        "duct": Clip([_duct((14, _DUCT + 2))], anchor=(30, 0)),
        "foot": Clip([_duct((13, 19), (19, 23), (25, 27))], anchor=(30, 32)),
    }
    save_sheet("sprites/fan", clips, shared=True)
