"""What his spray freezes into, and a pool's lid: a cell at a time, from birth to melting."""

from itertools import product

import numpy as np

from assets.source.harbour_toys.glass import BLUE, CYAN, FOAM, NAVY, WETTER, hang_spike, sheen
from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.masks import grow, shift
from assets.source.kit.motion import ages
from assets.source.kit.output import Clip, save_sheet
from assets.source.kit.palette import CLEAR, PEARL, WHITE

_CELL, _SPAN, _TOP, _HEIGHT = 16, 48, 8, 36  # a bridge has an arch to each span
# Each icicle's place in a span, half its width, and its length.
_SPIKES = (
    (0, 3, 10),
    (6, 1.4, 5),
    (13, 1.4, 4),
    (21, 1.6, 7),
    (27, 1, 3),
    (35, 1.4, 5),
    (42, 1.4, 6),
)
_GROWTH = (0.1, 0.35, 0.7, 1.2, 1)
_CRYSTALS = ((3, 4, -1), (8, 7, 0), (12, 5, 1))  # each one's place, height and lean


def build() -> None:
    clips = {}
    for part, left, right in product(range(_SPAN // _CELL), (False, True), (False, True)):
        name, ends = f"{part}{'[' * left}{']' * right}", (left, right)
        clips[f"grow{name}"] = Clip([_cell(part, ends, each) for each in _GROWTH], 2, loop=False)
        clips[f"weak{name}"] = Clip(
            [_cell(part, ends, 1 - 0.18 * stage, stage) for stage in (1, 2, 3, 4)], 15, loop=False
        )
    for part in range(_SPAN // _CELL):
        clips[f"lid{part}"] = Clip([_lid(part, each) for each in (2, 4, 6, 9)], 3, loop=False)
    clips["riser"] = Clip([_riser()], anchor=(_CELL, _TOP))
    clips["melt"] = Clip([*map(_melting, ages(8))], 3, loop=False)
    save_sheet("sprites/ledge", clips, (1, _TOP), shared=True)


def _cell(part: int, ends: tuple[bool, bool], grown: float, weak: int = 0) -> Canvas:
    """It is cut from a longer bridge, so that its outline joins its neighbours'."""
    canvas = Canvas(3 * _CELL, _HEIGHT)
    x, y = canvas.x - _CELL, canvas.y - _TOP
    along = (x + part * _CELL) % _SPAN
    inward = np.minimum(x if ends[0] else _SPAN, _CELL - 1 - x if ends[1] else _SPAN) + 0 * x
    arch = abs(along / _SPAN * 2 - 1) ** 2.6
    depth = np.minimum(3 + min(grown, 1) * (3.6 + 5 * arch), 3.5 + inward * 0.9)
    for place, half_width, length in _SPIKES:
        at = (place - part * _CELL + _CELL) % _SPAN
        if inward[0, at] > 2:
            root = _TOP + depth[0, at] - 1
            hang_spike(canvas, at, root, half_width, length * grown**2 + 1)
    deck = (y >= 0) & (y < depth) & (inward >= 0)
    canvas[deck] = CYAN
    canvas[deck & (y >= depth - 2) & (y > 3)] = BLUE
    canvas[deck & (y < 2)] = FOAM
    canvas[deck & (y < depth - 2) & np.isin((along + y) % 24, (4, 5, 6, 9))] = FOAM
    if weak > 1:
        canvas.remap(y > 0, WETTER)
    canvas[deck & (y < 1 + (weak == 0))] = WHITE
    if weak:
        _crack(canvas, part, weak)
    canvas.outline(NAVY)
    if not weak and grown < 1:
        _crackle(canvas, grown)
    canvas[(x < -ends[0]) | (x >= _CELL + ends[1])] = CLEAR
    return canvas.cropped(_CELL - 1, 0, _CELL + 2, _HEIGHT)


def _crack(canvas: Canvas, part: int, weak: int) -> None:
    """Hairs at first, and at last gaps that show the air."""
    for x in (_CELL + 4 + part, _CELL + 12 - part % 2)[: 1 + (weak > 1)]:
        way = 1 if (x + part) % 2 else -1
        crack = canvas.line([(x, _TOP), (x + 2 * way, _TOP + 2), (x - way, _TOP + 6), (x, 22)])
        canvas[crack & canvas.painted & (canvas.y >= _TOP + (weak == 1))] = NAVY
        if weak > 2:
            canvas[crack | shift(crack, 1, 0) | (shift(crack, -1, 0) & (weak > 3))] = CLEAR


def _crackle(canvas: Canvas, grown: float) -> None:
    """Needles shoot out of it as it sets."""
    for x, height, lean in _CRYSTALS:
        reach = height * (0.6 + grown if grown < 0.5 else 0.5)
        for way, root in ((-1, _TOP - 1), (1, _TOP + 4)):
            tip = _CELL + x + lean * reach / 2, root + way * reach
            canvas[canvas.line([(_CELL + x, root), tip])] = FOAM
            canvas.dot(*tip, WHITE)


def _riser() -> Canvas:
    """A bracket under a ledge's end, which comes down to the ledge one step below it."""
    canvas = Canvas(2 * _CELL, _HEIGHT)
    x, y = canvas.x - _CELL, canvas.y - _TOP
    bracket = (x >= -3) & (x < 14) & (y > 3) & (y < 22) & ((x >= 0) | (y > 16))
    bracket &= ~canvas.ellipse(_CELL + 15, _TOP + 22, 12, 16)
    canvas.bevel(bracket, CYAN, FOAM, BLUE)
    return canvas.outline(NAVY)


def _lid(part: int, depth: int) -> Canvas:
    """Thicker than a ledge and milky, since it does not melt."""
    canvas = Canvas(_SPAN, _HEIGHT)
    y = canvas.y - _TOP
    lid = (y >= 0) & (y < depth + abs(canvas.x % 12 - 6) * depth / 18)
    canvas[lid] = CYAN
    canvas[lid & (y < 6)] = FOAM
    canvas[lid & ~shift(lid, 0, -2) & (y > 5)] = BLUE
    canvas[lid & (y > 2) & (y < 8) & sheen(canvas, _SPAN, (20, 4), (26, 1), (46, 2))] = WHITE
    canvas[lid & (y == 2)] = PEARL[0]
    canvas[lid & (y < 2)] = WHITE
    for x, down in ((5, 4), (24, 5), (43, 4)) if depth > 6 else ():
        canvas.put(grid("gg.. ..g. ..gg"), x, _TOP + down - 1)
    canvas[grow(lid) & ~lid] = NAVY
    return canvas.cropped(part * _CELL, 0, _CELL, _HEIGHT).cropped(-1, 0, _CELL + 1, _HEIGHT)


def _melting(age: float) -> Canvas:
    """It beads, and the beads stretch and fall."""
    canvas = Canvas(_CELL + 2, 56)
    for x, pace in ((3, 26), (9, 38), (14, 19)):
        y, size = _TOP + 2 + pace * age**1.6, 2.2 - 1.7 * age
        drop = canvas.limb([(x, y - 1 - 6 * age * (1.2 - age), 0.3), (x, y, size)])
        canvas[shift(drop, 0, 1)] = NAVY
        canvas[drop] = CYAN
        canvas.dot(x - (size > 1.4), y - 1, FOAM)
    return canvas
