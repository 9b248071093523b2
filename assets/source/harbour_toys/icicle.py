"""A great spike with the orange rim of danger, and the step that it makes."""

import numpy as np

from assets.source.harbour_toys.glass import BLUE, CYAN, FOAM, NAVY, hang_spike
from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.masks import grow, shift
from assets.source.kit.motion import ages
from assets.source.kit.output import Clip, save_sheet
from assets.source.kit.palette import CLEAR, FIRE, INK, SOOT, WHITE

_SIDE, _X, _TOP, _LENGTH = 48, 24, 20, 48
_HEIGHT, _STANDS, _NECK = 92, 40, 7
_SHAKE = (-1, 1, -2, 2, -2, 2, -1)


def build() -> None:
    clips = {
        "idle": Clip([_hanging(), *(_dripping(age) for age in ages(7))], [70, 12, 12, *[3] * 5]),
        "shake": Clip([_hanging(lean=lean) for lean in _SHAKE], 2, loop=False),
        "fall": Clip([_falling()]),
        "grow": Clip([_hanging(0.1 + 0.82 * age) for age in ages(12)], 10, loop=False),
        "stand": Clip([_step(afloat=False)], anchor=(_X, _TOP)),
        "float": Clip([_step(afloat=True)], anchor=(_X, _TOP)),
    }
    save_sheet("sprites/icicle", clips, (_X, _TOP + _LENGTH), shared=True)


def _spike(size: float = 1, lean: int = 0, length: int = _LENGTH) -> Canvas:
    """Three long facets, ringed where it grew in fits, between two lesser spikes."""
    canvas = Canvas(_SIDE, _HEIGHT)
    y, middle = canvas.y - _TOP, _X - 0.5 + lean
    for x, short in ((-12.5, 21), (12.5, 27)):
        hang_spike(canvas, middle + x * size, _TOP, 3.6 * size, short * size)
    down = np.clip(y / (length * size), 0, 1)
    half = (11.5 * (1 - down) ** 1.1 + (y % 11 / 7) * (down < 0.8)) * size**0.5 + 0.5
    across = (canvas.x - middle - np.sin(down * 6) * size) / half
    spike = (y >= 0) & (down < 1) & (abs(across) <= 1)
    canvas[grow(spike) & canvas.painted] = NAVY
    for colour, start, stop in ((BLUE, -1, 1), (CYAN, -1, 0.4), (FOAM, -0.8, -0.1)):
        canvas[spike & (across >= start) & (across <= stop)] = colour
    canvas[spike & (abs(across + 0.42) < 0.14) & (y % 11 < 8)] = WHITE
    canvas[spike & (y % 11 == 0) & (across > -0.1) & (down < 0.75)] = BLUE
    canvas[spike & (down > 0.8) & (across < 0.3)] = WHITE
    return canvas


def _rimmed(canvas: Canvas, below: int) -> Canvas:
    rim = grow(canvas.painted) & ~canvas.painted
    canvas[rim] = INK[1]
    canvas[rim & (canvas.y >= _TOP + below)] = FIRE[1]
    canvas[grow(canvas.holds(FIRE[1])) & ~canvas.painted] = INK[0]
    return canvas


def _hanging(size: float = 1, lean: int = 0) -> Canvas:
    """It hangs by a cracked neck from an iron gutter. Until it is grown it has no rim."""
    canvas = _spike(size, lean)
    if size == 1:
        zigzag = [(x + lean, _TOP + _NECK + 2 * (x // 4 % 2)) for x in range(8, 41, 4)]
        crack = canvas.line(zigzag)
        canvas[shift(crack, 0, 1) & canvas.painted] = WHITE
        canvas[crack & canvas.painted] = INK[1]
    _rimmed(canvas, _LENGTH * 2 if size < 1 else _NECK if lean else 16)
    canvas[canvas.y < _TOP] = CLEAR
    gutter = canvas.rect(_X - 17, _TOP, 34, 4)
    canvas[grow(gutter) & (canvas.y >= _TOP)] = INK[0]
    canvas.bevel(gutter, SOOT[2], SOOT[3], SOOT[1])
    canvas[gutter & (canvas.y == _TOP + 2) & (canvas.x % 9 == 1)] = SOOT[5]
    return canvas


def _dripping(age: float) -> Canvas:
    """The drip shows where it will fall."""
    canvas = _hanging()
    drop = grid("h e" if age == 0 else ".h. hwg .g. .e.")
    canvas.put(drop, _X - 1 - (age > 0), _TOP + _LENGTH + 2 + 24 * max(age - 0.17, 0) ** 2)
    return canvas


def _falling() -> Canvas:
    canvas = _rimmed(_spike(), 1)
    for x, length in ((-12, 10), (-4, 17), (5, 12), (12, 15)):
        canvas[canvas.rect(_X + x, _TOP - 3 - length, 1, length)] = FOAM
        canvas[canvas.rect(_X + x + 1, _TOP - 3 - length // 2, 1, length // 2)] = BLUE
    return canvas


def _step(afloat: bool) -> Canvas:
    """Its point is in the floor, among its own chips, or else under water."""
    canvas = _spike(length=_STANDS if afloat else 58)
    cap = canvas.rect(_X - 16, _TOP, 32, 9) & (canvas.y < _TOP + 3 + abs(canvas.x % 9 - 4) * 0.9)
    canvas[shift(cap, 0, 1) & canvas.painted] = BLUE
    canvas[cap] = FOAM
    canvas[cap & (canvas.y < _TOP + 3)] = WHITE
    flaw = canvas.line([(_X + x, _TOP + y) for x, y in ((1, 7), (4, 12), (0, 17), (3, 23))])
    canvas[shift(flaw, 1, 0)] = FOAM
    canvas[flaw] = NAVY
    floor = _TOP + _STANDS
    for foot, tip, height in () if afloat else ((-9, -15, 6), (9, 14, 7), (-4, -8, 9), (4, 7, 5)):
        chip = canvas.polygon(
            [(_X + foot - 4, floor), (_X + tip, floor - height), (_X + foot + 3, floor)]
        )
        canvas[grow(chip) & canvas.painted] = NAVY
        canvas.bevel(chip, CYAN, FOAM, BLUE)
    canvas.outline(INK[1])
    canvas[canvas.y >= floor] = CLEAR
    return canvas
